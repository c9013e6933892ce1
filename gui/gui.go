// Package gui is Roan's window. It shows a sheet and turns gestures into actions;
// every number in it comes from package sheet.
//
// This package is the frame: the program, the window, its tabs and its one table of commands.
// Each page is a package below it, which returns kit nodes and is asked for them again after
// every gesture. Only handlers change state.
package gui

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/native"
	"roan/gui/parts"
	"roan/sheet/library"
)

const (
	busyTick = 500 * time.Millisecond // how soon typing is saved
	idleTick = 2 * time.Second        // how soon an outside change is noticed, or a failed save tried again
)

// program is Roan's windows.
type program struct {
	desk.Program

	system  kit.Theme // the desktop's, where Fyne does not know it
	known   library.Known
	absence *absence // while the launch waits for its library
	windows []*window
	timer   *time.Timer // of the next tick, once the program runs
	hurried bool
	ended   atomic.Bool
}

// Run opens a window on each file, or on the one last used, and returns when the last closes.
func Run(metadata fyne.AppMetadata, docs fs.FS, files []string) error {
	lib, err := library.Default()
	if err != nil {
		return err
	}
	for i, file := range files { // on macOS, GLFW moves into the app's bundle as it starts
		files[i], err = filepath.Abs(file)
		if err != nil {
			return err
		}
	}
	if err := checkDisplay(); err != nil {
		return err
	}
	app.SetMetadata(metadata)
	p := &program{Program: desk.Program{App: app.NewWithID(metadata.ID), Docs: docs, Library: lib}, known: library.UsersKnown()}
	p.Later = func(f func()) {
		fyne.Do(func() {
			if !p.ended.Load() { // once its loop is over, Fyne runs this on the caller's goroutine
				f()
			}
		})
	}
	p.launch(files, p.followSystem)
	p.App.Lifecycle().SetOnStarted(func() {
		kit.SteadyCursor() // any sooner, and Fyne would not watch the system's theme
		p.timer = time.AfterFunc(idleTick, func() { p.Later(p.tick) })
		p.tick()
		p.App.Lifecycle().SetOnEnteredForeground(p.tick) // another window may just have ticked Private
		p.SavePrefs()
		time.AfterFunc(time.Second, debug.FreeOSMemory) // reading the fonts leaves much behind
	})
	p.quitOnHangUp()
	p.App.Run()
	p.ended.Store(true)
	return p.finish()
}

// quitOnHangUp saves when the terminal closes, as Fyne has it do on an interrupt.
func (p *program) quitOnHangUp() {
	if signal.Ignored(syscall.SIGHUP) { // as under nohup
		return
	}
	hangUp := make(chan os.Signal, 1)
	signal.Notify(hangUp, syscall.SIGHUP)
	go func() {
		<-hangUp
		p.Later(p.App.Quit)
	}()
}

// checkDisplay refuses where Fyne would panic.
func checkDisplay() error {
	switch {
	case native.Connect():
		return nil
	case os.Getenv("WAYLAND_DISPLAY") != "":
		return errors.New("the window needs X11, and this Wayland session has none: install or turn on XWayland")
	}
	return errors.New("there is no display to open the window on; roan --help lists what works without one")
}

// launch opens the windows, or waits for a library that has gone. dress sets the theme.
func (p *program) launch(files []string, dress func()) {
	if !p.known.Gone(p.Library) {
		p.openWindows(files, dress)
		return
	}
	p.PrefsUnread = true
	dress()
	p.absence = p.newAbsence(files)
}

func (p *program) openWindows(files []string, dress func()) {
	p.PrefsUnread = p.known.Gone(p.Library)
	if !p.PrefsUnread && p.Library.Make() == nil { // one that cannot be made shows when a sheet is saved
		p.known.Add(p.Library)
	}
	var prefsErr error
	p.Prefs, prefsErr = p.Library.Preferences()
	if p.Prefs.Zoom != 0 {
		setZoom(p.Prefs.Zoom)
	}
	dress()
	if len(files) == 0 {
		files = []string{""}
	}
	for _, file := range files {
		p.windows = append(p.windows, p.newWindow(file))
	}
	if prefsErr != nil {
		p.windows[0].desk.Notices.Add(parts.Sentence(prefsErr))
		p.windows[0].redraw()
	}
}

func (p *program) tick() {
	p.hurried = false
	p.timer.Reset(idleTick)
	if p.absence != nil {
		p.absence.look()
	}
	for _, w := range p.windows {
		w.tick()
	}
}

// hurry brings the next tick forward. Further gestures do not put it off.
func (p *program) hurry() {
	if p.timer != nil && !p.hurried {
		p.hurried = true
		p.timer.Reset(busyTick)
	}
}

// quit closes each window in turn. One with unsaved changes asks first.
func (p *program) quit() {
	for _, w := range slices.Clone(p.windows) {
		w.requestClose()
	}
}

// finish saves what is left when the system, not the player, ends the program.
func (p *program) finish() error {
	var unsaved error
	for _, w := range p.windows {
		w.desk.View.FinishTyping()
		unsaved = cmp.Or(w.files.Flush(), unsaved)
	}
	p.SavePrefs()
	p.AwaitBackground()
	return unsaved
}
