// Package gui is Roan's window. It shows a sheet and turns gestures into actions;
// every number in it comes from package sheet.
//
// Each part of the window is a method that returns kit nodes, and is called again
// after every gesture. Handlers only change state.
package gui

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"roan/gui/kit"
	"roan/sheet/library"
)

const (
	busyTick = 500 * time.Millisecond // how soon typing is saved
	idleTick = 2 * time.Second        // how soon an outside change is noticed, or a failed save tried again
)

// program is what all of Roan's windows share.
type program struct {
	app     fyne.App
	docs    fs.FS
	library library.Library
	prefs   library.Preferences
	system  kit.Theme         // the desktop's, where Fyne does not know it
	listed  []library.Listing // as the switcher last saw them
	trash   []library.Deleted
	windows []*window
	timer   *time.Timer // of the next tick, once the program runs
	hurried bool

	// later runs a function on the window's goroutine.
	later   func(func())
	ended   atomic.Bool
	working sync.WaitGroup
	saving  sync.Mutex
	toSave  atomic.Pointer[library.Preferences]
}

// Run opens a window on each file, or on the one last used, and returns when the last closes.
func Run(metadata fyne.AppMetadata, docs fs.FS, files []string) error {
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" && os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
		return errors.New("there is no display to open the window on; roan --help lists what works without one")
	}
	lib, err := library.Default()
	if err != nil {
		return err
	}
	app.SetMetadata(metadata)
	p := &program{app: app.NewWithID(metadata.ID), docs: docs, library: lib}
	p.later = func(f func()) {
		fyne.Do(func() {
			if !p.ended.Load() { // once its loop is over, Fyne runs this on the caller's goroutine
				f()
			}
		})
	}
	p.launch(files, p.followSystem)
	p.app.Lifecycle().SetOnStarted(func() {
		kit.SteadyCursor() // any sooner, and Fyne would not watch the system's theme
		p.timer = time.AfterFunc(idleTick, func() { p.later(p.tick) })
		p.tick()
		p.savePrefs()
		debug.SetGCPercent(100)
		time.AfterFunc(time.Second, debug.FreeOSMemory) // reading the fonts leaves much behind
	})
	p.app.Run()
	p.ended.Store(true)
	return p.finish()
}

// launch opens the windows. dress sets the theme.
func (p *program) launch(files []string, dress func()) {
	var prefsErr error
	p.prefs, prefsErr = p.library.Preferences()
	if p.prefs.Zoom != 0 {
		setZoom(p.prefs.Zoom)
	}
	dress()
	if len(files) == 0 {
		files = []string{""}
	}
	for _, file := range files {
		p.windows = append(p.windows, p.newWindow(file))
	}
	if prefsErr != nil {
		p.windows[0].notify(sentence(prefsErr))
		p.windows[0].redraw()
	}
}

func (p *program) tick() {
	p.hurried = false
	p.timer.Reset(idleTick)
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

// background does slow work off the window's goroutine, then runs what it returns on it.
func (p *program) background(work func() (then func())) {
	p.working.Go(func() { p.later(work()) })
}

// savePrefs writes the preferences without holding up the window. The newest win.
func (p *program) savePrefs() {
	p.toSave.Store(new(p.prefs))
	p.working.Go(func() {
		p.saving.Lock()
		defer p.saving.Unlock()
		if prefs := p.toSave.Swap(nil); prefs != nil {
			_ = p.library.SavePreferences(*prefs) // only conveniences; a library that cannot be written shows when a sheet is saved
		}
	})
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
		if err := w.session.Flush(); err != nil {
			unsaved = errors.New(w.unsavedText(err))
		}
	}
	p.savePrefs()
	p.working.Wait()
	return unsaved
}
