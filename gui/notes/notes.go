// Package notes is the Notes tab.
package notes

import (
	"cmp"
	"fmt"
	"slices"

	"roan/export/typeset"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules/tidy"
	"roan/sheet"
)

// Page lists the notes beside the open one.
type Page struct {
	desk   *desk.Desk
	opened int
	query  string
	found  []int // the places of the notes that the query found, when there were so many notes
	among  int
	folded map[sheet.Note]string // what the last search looked in
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk) Page { return Page{desk: d} }

// Add begins a new note.
func (p *Page) Add() {
	if p.desk.Do(sheet.PutNote{Index: sheet.Add}) {
		p.query, p.opened = "", len(p.desk.Sheet().Notes)-1
		p.desk.View.Focus("Note title")
	}
}

// Search gives the keyboard to the search box.
func (p *Page) Search() {
	p.desk.Unfocus() // so that a search begun again replaces the last
	p.desk.View.Focus("Search notes")
}

// Update searches again when notes have come or gone. One that is only edited stays in the list, even if it no longer matches.
func (p *Page) Update() {
	if p.query != "" && p.among != len(p.desk.Sheet().Notes) {
		p.search(p.query)
	}
}

func (p *Page) search(query string) {
	notes := p.desk.Sheet().Notes
	p.query, p.found, p.among = query, nil, len(notes)
	if query == "" {
		p.folded = nil
		return
	}
	folded := make(map[sheet.Note]string, len(notes))
	for place, note := range notes {
		text, known := p.folded[note]
		if !known {
			text = tidy.Fold(note.Title + "\n" + note.Text)
		}
		folded[note] = text
		if tidy.FindsFolded(query, text) {
			p.found = append(p.found, place)
		}
	}
	p.folded = folded
	if len(p.found) > 0 && !slices.Contains(p.found, p.opened) {
		p.opened = p.found[0]
	}
}

// listed is the places of the notes in the list.
func (p *Page) listed() []int {
	notes := p.desk.Sheet().Notes
	if p.query != "" && p.among == len(notes) {
		return p.found
	}
	all := make([]int, len(notes))
	for place := range all {
		all[place] = place
	}
	return all
}

func (p *Page) open() int { return min(p.opened, len(p.desk.Sheet().Notes)-1) }

func (p *Page) step(by int) {
	listed := p.listed()
	next := slices.Index(listed, p.open()) + by
	if next >= 0 && next < len(listed) {
		p.opened = listed[next]
	}
}

// Build is the tab.
func (p *Page) Build() kit.Node {
	if len(p.desk.Sheet().Notes) == 0 {
		advice := "Keep names, places and suspicions here. They are saved as you type, and stay out of a copied or printed sheet."
		return parts.Card(parts.Empty("No notes yet", advice, parts.Primary("New note", p.Add)))
	}
	return kit.Row(parts.Gap,
		kit.Width(min(300, p.desk.Width()/3), parts.Card(p.list())),
		kit.Grow(parts.Card(p.editor(p.open())))).Stretch().FoldUnder(560)
}

func (p *Page) list() kit.Node {
	listed := p.listed()
	var rows kit.Node = kit.List{
		Count: len(listed), RowHeight: 46, Selected: max(slices.Index(listed, p.open()), 0),
		Row: func(i int) kit.Node { return p.row(listed[i]) },
	}
	if len(listed) == 0 {
		rows = parts.Aside("No note holds all of those words.")
	}
	query := kit.Input{ID: "Search notes", Value: p.query, Hint: "Search", Limit: sheet.MaxLine, OnChange: p.search}
	return kit.Column(8,
		kit.Row(0, parts.Caption(fmt.Sprint("Notes · ", len(listed))), kit.Space(), parts.Small("New note", p.Add)),
		kit.Field{Input: query, OnStep: p.step, OnEnter: func() { p.desk.View.Focus(textID(p.open())) }},
		kit.Grow(kit.Scroll{ID: "Notes", Child: rows, Height: 100}))
}

func (p *Page) row(place int) kit.Node {
	note := p.desk.Sheet().Notes[place]
	title := kit.Row(4, kit.Grow(kit.Text(cmp.Or(note.Title, "Untitled")).Bold()), kit.When(note.OnSheet, parts.Pill("sheet", kit.Raised, kit.Blue)))
	return kit.Pad(0, 1, kit.Button{
		ID:      fmt.Sprint("Note ", place+1),
		Look:    parts.Picked(place == p.open(), 8, 4),
		Content: kit.Column(0, title, kit.Text(note.Text).Size(12).Ink(kit.Muted)),
		OnTap:   func() { p.opened = place },
	})
}

func textID(place int) string { return fmt.Sprint("Text of note ", place+1) }

func (p *Page) editor(place int) kit.Node {
	notes := p.desk.Sheet().Notes
	note := notes[place]
	edit := func(id, value string, set func(*sheet.Note, string)) kit.Input {
		return p.desk.InPlace(id, value, desk.TextEdit(func(text string) sheet.Action {
			edited := note
			set(&edited, text)
			return sheet.PutNote{Index: place, Note: edited}
		}))
	}
	title := edit("Note title", note.Title, func(note *sheet.Note, text string) { note.Title = text })
	text := edit(textID(place), note.Text, func(note *sheet.Note, text string) { note.Text = text })
	title.Hint, text.Hint, text.Limit = "Title", "Write here.", sheet.MaxText
	heading := kit.Field{
		Input: title, Look: parts.InPlaceLook, Font: kit.Font{Face: typeset.Serif, Size: 18},
		OnEnter: func() { p.desk.View.Focus(text.ID) },
	}
	return kit.Column(8,
		kit.Row(4, kit.Grow(heading), kit.When(len(notes) > 1 && p.query == "", parts.Arrows("note", place, len(notes), p.move))),
		kit.Grow(kit.Editor{Input: text, Height: 100}),
		kit.Apart(4, p.sharing(place), parts.Link("Delete note", p.delete)))
}

func (p *Page) sharing(place int) kit.Node {
	onSheet := p.desk.Sheet().Notes[place].OnSheet
	who := "Private: never copied or printed unasked"
	if onSheet {
		who = "Goes out with Copy sheet and the PDF"
	}
	tick := kit.Tick("Part of the sheet", onSheet, p.desk.Doing(sheet.ShareNote{Index: place, OnSheet: !onSheet}))
	return kit.Row(8, tick, kit.When(p.desk.Width() >= 760, kit.Text(who).Size(11).Ink(kit.Muted)))
}

func (p *Page) move(to int) {
	if p.desk.Do(sheet.Move{List: sheet.List{Notes: true}, From: p.open(), To: to}) {
		p.opened = to
	}
}

func (p *Page) delete() {
	if p.desk.Do(sheet.DeleteNote{Index: p.open()}) {
		p.desk.Say("Deleted. Undo brings it back.")
	}
}
