package gui

import (
	"roan/gui/kit"
	"roan/sheet"
)

type tab int

const (
	sheetTab tab = iota
	notesTab
	journalTab
	encounterTab
	otherDiceTab
)

func (t tab) String() string {
	return [...]string{"Sheet", "Notes", "Journal", "Encounter", "Other dice"}[t]
}

// tabs are those that the open file has.
func (w *window) tabs() []tab {
	if w.desk.Sheet().Kind == sheet.GM {
		return []tab{notesTab, journalTab, encounterTab, otherDiceTab}
	}
	return []tab{sheetTab, notesTab, journalTab, encounterTab, otherDiceTab}
}

func (w *window) show(t tab) {
	w.desk.Unfocus()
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
	const statusRoom = 110
	tabs := w.tabButtons()
	toast, banner := w.desk.Toast(w.desk.Width() - kit.Measure(tabs, w.desk.Width()).Width - statusRoom)
	status := kit.Row(0, toast, kit.Pad(8, 5, w.files.Status()))
	page := kit.Column(8, w.files.TroubleBar(), w.desk.NoticeBar(), kit.Grow(w.page()))
	whole := kit.Column(0,
		w.header.Build(),
		kit.Pad(6, 0, kit.Apart(0, tabs, status)),
		kit.Rule(),
		kit.Grow(kit.Pad(12, 8, page)))
	return kit.Stack(kit.Scroll{ID: "window", Child: whole}, banner)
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
