package gui

import (
	"roan/gui/kit"
)

type tab int

const (
	sheetTab tab = iota
	notesTab
	journalTab
	encounterTab
	otherDiceTab
	partyTab
)

func (t tab) String() string {
	return [...]string{"Sheet", "Notes", "Journal", "Encounter", "Other dice", "Party"}[t]
}

// tabs are those that the open file has.
func (w *window) tabs() []tab {
	if w.isGM() {
		return []tab{partyTab, notesTab, journalTab, encounterTab, otherDiceTab}
	}
	return []tab{sheetTab, notesTab, journalTab, encounterTab, otherDiceTab}
}

func (w *window) show(t tab) {
	w.desk.Unfocus()
	if w.isGM() { // its draft has no tab, and lies over one
		w.draft.Leave()
	}
	w.tab = t
}

// on is a handler that first turns to a tab.
func (w *window) on(t tab, run func()) func() {
	return func() {
		if w.tab != t {
			w.show(t)
		}
		run()
	}
}

func (w *window) frame() kit.Node {
	tabs := w.tabButtons()
	top := kit.Column(0, w.header.Build(), kit.Pad(6, 0, kit.Apart(0, tabs, kit.Pad(8, 5, w.files.Saver.Status()))))
	corner := w.header.FreeCorner(kit.Measure(tabs, w.desk.Width()).AddWidthHeight(6, 0))
	page := kit.Column(8, w.files.TroubleBar(), w.desk.Notices.Bar(), kit.Grow(w.page()))
	whole := kit.Scroll{ID: "window", Child: kit.Column(0, top, kit.Rule(), kit.Grow(kit.Pad(12, 8, page)))}
	// The toast stays in sight when a small window has scrolled.
	topHeight := kit.Measure(top, w.desk.Width()).Height
	toast := kit.Height(topHeight, kit.Stack(kit.Drawing{}, w.desk.Toast(corner)))
	return kit.Stack(whole, kit.Column(0, toast))
}

func (w *window) tabButtons() kit.Node {
	var buttons []kit.Node
	for _, t := range w.tabs() {
		label, line := kit.Text(t.String()).Ink(kit.Muted), kit.Clear
		if t == w.tab {
			label.Bold().Ink(kit.Strong)
			line = kit.Accent
		}
		button := kit.Button{ID: t.String() + " tab", Content: label, Look: kit.Look{PadX: 8, PadY: 6}, OnTap: func() { w.show(t) }}
		underline := kit.Drawing{Paint: func(p *kit.Pen, box kit.Rect) {
			p.Rect(kit.Rect{X: box.X + 8, Y: box.Y + box.H - 2, W: box.W - 16, H: 2}, kit.Shape{Fill: line})
		}}
		buttons = append(buttons, kit.Stack(button, underline))
	}
	return kit.Flow(2, buttons...)
}
