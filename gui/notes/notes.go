// Package notes is the Notes tab.
package notes

import (
	"cmp"
	"fmt"

	"roan/export/typeset"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
)

// Page lists the notes beside the open one.
type Page struct {
	desk   *desk.Desk
	opened int
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk) Page { return Page{desk: d} }

// Add begins a new note.
func (p *Page) Add() {
	if p.desk.Do(sheet.PutNote{Index: sheet.Add}) {
		p.opened = len(p.desk.Sheet().Notes) - 1
		p.desk.View.Focus("Note title")
	}
}

// Build is the tab.
func (p *Page) Build() kit.Node {
	notes := p.desk.Sheet().Notes
	if len(notes) == 0 {
		return parts.Card(parts.Empty("No notes yet", "Keep names, places and suspicions here. They are saved as you type.", parts.Primary("New note", p.Add)))
	}
	open := min(p.opened, len(notes)-1)
	list := kit.List{Count: len(notes), RowHeight: 46, Selected: open, Row: func(i int) kit.Node {
		return kit.Pad(0, 1, kit.Button{
			ID: fmt.Sprint("Note ", i+1), Look: parts.Picked(i == open, 8, 4), OnTap: func() { p.opened = i },
			Content: kit.Column(0, kit.Text(cmp.Or(notes[i].Title, "Untitled")).Bold(), kit.Text(notes[i].Text).Size(12).Ink(kit.Muted)),
		})
	}}
	edit := func(id, value string, set func(*sheet.Note, string)) kit.Input {
		return p.desk.InPlace(id, value, desk.TextEdit(func(text string) sheet.Action {
			note := notes[open]
			set(&note, text)
			return sheet.PutNote{Index: open, Note: note}
		}))
	}
	flipped := notes[open]
	flipped.OnSheet = !flipped.OnSheet
	title := edit("Note title", notes[open].Title, func(note *sheet.Note, text string) { note.Title = text })
	text := edit(fmt.Sprint("Text of note ", open+1), notes[open].Text, func(note *sheet.Note, text string) { note.Text = text })
	title.Hint, text.Hint, text.Limit = "Title", "Write here.", sheet.MaxText

	return kit.Row(parts.Gap,
		kit.Width(min(300, p.desk.Width()/3), parts.Card(kit.Column(8,
			kit.Row(0, parts.Caption(fmt.Sprint("Notes · ", len(notes))), kit.Space(), parts.Small("New note", p.Add)),
			kit.Grow(kit.Scroll{ID: "Notes", Child: list, Height: 100})))),
		kit.Grow(parts.Card(kit.Column(8,
			kit.Field{Input: title, Look: parts.InPlaceLook, Font: kit.Font{Face: typeset.Serif, Size: 18}, OnEnter: func() { p.desk.View.Focus(text.ID) }},
			kit.Grow(kit.Editor{Input: text, Height: 100}),
			kit.Apart(4, kit.Tick("Part of the sheet", notes[open].OnSheet, p.desk.Doing(sheet.PutNote{Index: open, Note: flipped})), parts.Link("Delete note", func() {
				if p.desk.Do(sheet.DeleteNote{Index: open}) {
					p.desk.Say("Deleted. Undo brings it back.")
				}
			})))))).Stretch().FoldUnder(560)
}
