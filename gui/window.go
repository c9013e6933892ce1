package gui

import (
	"cmp"
	"slices"
	"sync"

	"fyne.io/fyne/v2"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/native"
	"roan/gui/people"
	"roan/sheet"
	"roan/sheet/session"
)

// window is the frame round the pages of one open sheet.
type window struct {
	pages

	program *program
	desk    *desk.Desk
	fyne    fyne.Window
	native  native.Window
	menus   *menus
	tab     tab
	zoom    zoom
}

func (p *program) newWindow(path string) *window {
	w := &window{program: p, fyne: p.App.NewWindow("Roan")}
	view := kit.NewView(w.fyne.Canvas())
	w.desk = &desk.Desk{Program: &p.Program, View: view, Redraw: w.redraw, Committed: w.files.ForgetDelete}
	w.desk.Writer, w.desk.History = &w.draft, history{w}
	w.files = w.newFiles()
	w.zoom = zoom{program: p, desk: w.desk, window: w.fyne}
	view.Changed = w.redraw
	view.Refuse = w.desk.Refuse
	view.OnShortcut = w.secondKey
	view.OnEscape = w.escape
	view.OnPress = w.desk.ClearRefusal

	w.fyne.SetPadded(false)
	w.fyne.SetCloseIntercept(w.requestClose)
	w.fyne.SetOnDropped(w.dropped)
	w.fyne.Canvas().SetOnTypedRune(writing{w}.strayLetter)
	w.fyne.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { w.desk.Key(event.Name) })

	// The window opens empty while another core reads the fonts and the sheet. Showing it again paints it at once.
	var (
		first   *session.Session
		explain func()
		face    people.Face
		loading sync.WaitGroup
	)
	loading.Go(func() { // one after the other, since a third thread would slow the opening on two cores
		kit.LoadFonts()
		first, explain = w.files.FindFirst(path)
		face = people.Decode(first.Sheet())
	})
	w.openEmpty()
	loading.Wait()

	w.adopt(first)
	w.people.Show(face)
	w.fyne.SetContent(view)
	view.Build = w.frame // only now, since Fyne tries the view at its least size first
	w.redraw()
	w.fyne.Show()
	if explain != nil {
		explain()
	}
	return w
}

func (w *window) openEmpty() {
	const largest = 8000
	prefs := w.program.Prefs
	size := fyne.NewSize(cmp.Or(max(prefs.Width, 0), 1280), cmp.Or(max(prefs.Height, 0), 720)).Min(fyne.NewSquareSize(largest))
	w.fyne.Resize(size)
	w.fyne.Show()

	w.native = native.Of(w.fyne)
	w.native.FitScreen(size)
	w.native.WatchKeys(w.layoutKey)
	if prefs.OnTop {
		w.native.KeepOnTop(true)
	}
}

// adopt makes a session the window's, with every page afresh.
func (w *window) adopt(s *session.Session) {
	w.desk.Take(s)
	w.makePages()
	w.tab = w.tabs()[0]
	if w.isGM() && w.isFighting() {
		w.tab = encounterTab
	}
}

// redraw follows every gesture. What it must change, it changes before any node is built.
func (w *window) redraw() {
	w.desk.Notices.Add(w.desk.Session.Notices()...)
	w.updatePages()
	w.updateMenus()
	w.desk.Refresh()
	w.retitle()
	w.program.hurry()
}

func (w *window) retitle() {
	s := w.desk.Sheet()
	title := kit.Short(s.Name, 60)
	if s.Kind == sheet.Character && s.State() != sheet.Awake {
		title += " (" + s.State().String() + ")"
	}
	title += " - Roan"
	if title != w.fyne.Title() {
		w.fyne.SetTitle(title)
	}
}

func (w *window) tick() {
	s := w.desk.Session
	w.files.Saver.WatchSaving()
	s.Sync()
	if !s.File().Saved() && s.File().Trouble() == nil {
		w.program.hurry() // typing that came while the last save was at work
	}
	w.desk.ExpireToast()
}

// wake has the window take in what the session has finished. It may be called from any goroutine.
func (w *window) wake() {
	w.program.Later(func() {
		if w.desk.Session.Collect() {
			w.redraw()
		}
	})
}

// escape drops a half-typed number, and leaves the field. From the draft, or from no field, it stops writing.
func (w *window) escape() {
	if (writing{w}).inSight() && (w.draft.Typing() || w.desk.View.Focused() == "") {
		w.draft.Leave()
	}
	if w.tab == sheetTab && w.desk.View.Focused() == "" {
		w.sheetTab.LeavePeople()
	}
	w.desk.View.DropNumber()
	w.desk.Unfocus()
}

func (w *window) dropped(_ fyne.Position, files []fyne.URI) {
	for _, file := range files {
		w.files.Dropped(file.Path())
	}
	w.redraw()
}

func (w *window) requestClose() {
	w.files.BeforeQuitting(func() {
		p := w.program
		if size := w.fyne.Canvas().Size(); !w.fyne.FullScreen() {
			p.Prefs.Width, p.Prefs.Height = size.Width, size.Height
		}
		p.windows = slices.DeleteFunc(p.windows, func(other *window) bool { return other == w })
		p.SavePrefs()
		p.ended.Store(len(p.windows) == 0)
		w.fyne.Close()
	})
	w.redraw()
}
