package gui

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/session"
)

const gap = 10

type tab int

const (
	sheetTab tab = iota
	notesTab
	journalTab
	encounterTab
	otherDiceTab
)

var tabs = []tab{sheetTab, notesTab, journalTab, encounterTab, otherDiceTab}

func (t tab) String() string {
	return [...]string{"Sheet", "Notes", "Journal", "Encounter", "Other dice"}[t]
}

// leastWidth is the narrowest that a tab is laid out; a smaller window scrolls.
func (t tab) leastWidth() float32 {
	if t >= encounterTab {
		return 1160
	}
	return 920
}

// window shows one open sheet.
type window struct {
	*program
	opened

	fyne      fyne.Window
	view      *kit.View
	menus     menus
	tab       tab
	dialogs   []*dialog
	toast     toast
	unzoomed  fyne.Size // the size at a zoom of 1
	filing    int       // commands that are waiting for the disk
	ahead     ahead
	departure *departure // the latest
	// deleted is the character just deleted, which Undo brings back.
	deleted *library.Deleted
}

// opened is the state that belongs to the open sheet, and goes with it.
type opened struct {
	session  *session.Session
	notices  []string
	roll     rollPanel
	notes    notesPage
	journal  journalPage
	other    otherDice
	rows     []sheet.Seat // of the encounter's order, as shown
	portrait shownPortrait
	copied   string // the sheet as it was when the player saved a copy
}

func (p *program) newWindow(path string) *window {
	w := &window{program: p, fyne: p.app.NewWindow("Roan")}
	w.view = kit.NewView(w.fyne.Canvas())
	w.view.Changed, w.view.Refuse, w.view.OnShortcut = w.redraw, w.refuse, w.secondKey
	w.view.OnEscape = w.fyne.Canvas().Unfocus
	w.fyne.SetPadded(false)
	w.fyne.SetCloseIntercept(w.requestClose)
	w.fyne.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		for _, file := range files {
			w.dropped(file.Path())
		}
		w.redraw()
	})
	w.fyne.Canvas().SetOnTypedKey(func(event *fyne.KeyEvent) { w.key(event.Name) })

	// The window opens empty while another core reads the fonts and the sheet. Showing it again paints it at once.
	size := fyne.NewSize(min(cmp.Or(max(p.prefs.Width, 0), 1280), 8000), min(cmp.Or(max(p.prefs.Height, 0), 720), 8000))
	var (
		first        *session.Session
		explain      func()
		showPortrait func()
		loading      sync.WaitGroup
	)
	loading.Go(func() { // one after the other, since a third thread would slow the opening on two cores
		kit.LoadFonts()
		first, explain = w.findFirst(path)
		showPortrait = w.decodePortrait(first.Sheet().Portrait)
	})
	w.fyne.Resize(size)
	w.fyne.Show()
	fitScreen(w.fyne)
	loading.Wait()
	w.adopt(first)
	showPortrait()
	w.buildMenus()
	w.fyne.SetContent(w.view)
	w.view.Build = w.frame // only now, since Fyne tries the view at its least size first
	w.view.Refresh()
	w.retitle()
	w.fyne.Show()
	if explain != nil {
		explain()
	}
	return w
}

func (w *window) sheet() *sheet.Sheet { return w.session.Sheet() }

func (w *window) redraw() {
	w.view.Refresh()
	for _, d := range w.dialogs {
		d.view.Refresh()
	}
	w.retitle()
	w.menus.update()
	w.hurry()
}

func (w *window) retitle() {
	title := kit.Short(w.sheet().Name, 60)
	if state := w.sheet().State(); w.sheet().Kind == sheet.Character && state != "awake" {
		title += " (" + state + ")"
	}
	if title += " - Roan"; title != w.fyne.Title() {
		w.fyne.SetTitle(title)
	}
}

func (w *window) tick() {
	w.session.Sync()
	if !w.session.Saved() && w.session.Trouble() == nil {
		w.hurry() // typing that came while the last save was at work
	}
	if w.toast.text != "" && time.Now().After(w.toast.until) {
		w.toast = toast{}
		w.redraw()
	}
}

// collect takes in what the session's saver has finished.
func (w *window) collect() {
	if w.session.Collect() {
		w.redraw()
	}
}

// narrow reports whether the window is too narrow for the roll panel to stand beside the Identities, as it is next to a browser.
func (w *window) narrow() bool { return w.view.Size().Width < 1220 }

func (w *window) frame() kit.Node {
	w.notify(w.session.Notices()...)
	var page kit.Node
	switch w.tab {
	case sheetTab:
		page = w.sheetPage()
	case notesTab:
		page = w.notesPage()
	case journalTab:
		page = w.journalPage()
	case encounterTab:
		page = w.encounterPage()
	case otherDiceTab:
		page = w.otherDicePage()
	}
	body := kit.Column(gap, w.noticeBars()...).Add(kit.Grow(page))
	return kit.Stack(
		kit.Scroll{ID: "window", MinWidth: w.tab.leastWidth(), Child: kit.Column(0, w.header(), w.tabBar(), kit.Rule(), kit.Grow(kit.Pad(14, 11, body)))},
		w.toast.node())
}

func (w *window) show(t tab) {
	w.fyne.Canvas().Unfocus()
	w.tab = t
}

func (w *window) tabBar() kit.Node {
	row := kit.Row(6)
	for _, t := range tabs {
		label, line := kit.Text(t.String()).Ink(kit.Muted), kit.Clear
		if t == w.tab {
			label.Bold().Ink(kit.Strong)
			line = kit.Accent
		}
		underline := kit.Drawing{Paint: func(p *kit.Pen, box kit.Rect) {
			p.Rect(kit.Rect{X: box.X + 8, Y: box.Y + box.H - 2, W: box.W - 16, H: 2}, kit.Shape{Fill: line})
		}}
		row.Add(kit.Stack(kit.Button{ID: t.String() + " tab", Content: label, Look: kit.Look{PadX: 8, PadY: 6}, OnTap: func() { w.show(t) }}, underline))
	}
	status := kit.Text("Saved").Size(12).Ink(kit.Muted)
	switch {
	case w.session.Trouble() != nil:
		status = kit.Text("Not saved").Size(12).Bold().Ink(kit.Hurt)
	case !w.session.Saved():
		status = kit.Text("Saving…").Size(12).Ink(kit.Muted)
	case w.waiting():
		status = kit.Text("Working…").Size(12).Ink(kit.Muted)
	}
	if row.Add(kit.Space(), kit.Pad(8, 7, status)); w.narrow() && w.sheet().Kind == sheet.Character {
		row.Add(kit.Pad(8, 4, w.eventButtons()))
	}
	return kit.Pad(6, 0, row.Foot())
}

func (w *window) requestClose() {
	w.leaving(w.depart("Quit without saving"), func() {
		if size := w.fyne.Canvas().Size(); !w.fyne.FullScreen() {
			w.prefs.Width, w.prefs.Height = size.Width, size.Height
		}
		w.windows = slices.DeleteFunc(w.windows, func(other *window) bool { return other == w })
		w.savePrefs()
		w.ended.Store(len(w.windows) == 0)
		w.fyne.Close()
	})
	w.redraw()
}
