package draft

import (
	"time"

	"fyne.io/fyne/v2"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts/preview"
	"roan/sheet"
)

const proseSize = 14

// prose makes the editors of the rows that are typed in.
type prose struct {
	desk    *desk.Desk
	cursor  *cursor
	menu    func() []*fyne.MenuItem
	onPaste func(text string) (taken bool)
}

func (p prose) editor(r row, hint string) kit.Node {
	input := kit.Input{ID: r.id(), Value: r.Text, Hint: hint, Limit: sheet.MaxText, Room: p.desk.Sheet().TextRoom, History: p.desk.History}
	input.OnChange = func(text string) { write(p.desk, r, text) }
	return kit.Editor{
		Input: input, Size: proseSize, Flowing: true, Runs: p.styler(r.DraftPart),
		OnEdge:      func(by int) { p.cursor.step(r, by) },
		OnEraseEdge: func() { p.eraseEdge(r) },
		OnPaste:     p.onPaste,
		Menu:        p.menu,
	}
}

// styler reads a text only once, however often the editor is measured.
func (p prose) styler(part sheet.DraftPart) func(string) []kit.Run {
	ink := kit.Strong
	if part.Kind == sheet.OutOfCharacter {
		ink = kit.Orange
	}
	var runs []kit.Run
	return func(text string) []kit.Run {
		if runs == nil || text != part.Text {
			part.Text = text
			runs = preview.Runs(post.ReadProse(p.desk.Sheet(), part), ink)
		}
		return runs
	}
}

// eraseEdge removes an aside that is empty. Backspace never removes an event or joins a private part to the story.
func (p prose) eraseEdge(r row) {
	if r.Flows() || r.Text != "" {
		return
	}
	editors := editorsOf(p.desk.Sheet())
	before := editors[placeOf(editors, r.id())-1]
	if p.desk.Do(sheet.DeletePart{Index: r.index}) {
		p.cursor.putAtEnd(before)
	}
}

// write commits the text of a row.
func write(d *desk.Desk, r row, text string) bool {
	current, found := editorNamed(d.Sheet(), r.id())
	if found { // the first letter turns a gap into story
		r = current
	}
	return d.Do(sheet.WriteProse{Index: r.index, New: r.gap, Text: text, Now: time.Now()})
}
