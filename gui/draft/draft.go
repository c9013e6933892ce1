// Package draft is the editor of the post: the player's prose, with the events of play in it.
package draft

import (
	"fmt"
	"slices"
	"time"

	"roan/gui/desk"
	"roan/gui/parts"
	"roan/sheet"
)

// Links are what the editor calls on other pages for.
type Links struct {
	// TurnHere brings the editor into sight.
	TurnHere func()
	// Pending is the roll that is not yet applied.
	Pending func() parts.PendingRoll
	// ShowRoll brings the roll panel into sight.
	ShowRoll func()
	// DropRoll empties the roll panel.
	DropRoll func()
	// TakeRoll is offered pasted text, and reports whether it was a roller line.
	TakeRoll func(text string) bool
}

// Page is the editor. It is the desk's Writer.
type Page struct {
	desk  *desk.Desk
	links Links

	writing bool
	// editor is the ID of the one that last had the keyboard, and from and to are its selection.
	editor   string
	from, to int
	// moved is set from when the cursor is put somewhere until the view has been asked to follow.
	moved bool
	// dying is the Identity whose Last Breath is still to be told.
	dying string
}

// New makes the editor for the desk's sheet.
func New(d *desk.Desk, links Links) Page { return Page{desk: d, links: links} }

func (p *Page) draft() *sheet.Draft { return &p.desk.Sheet().Draft }

// row is a part of the draft, or a gap before one in which story can be begun.
type row struct {
	sheet.DraftPart

	index int
	gap   bool
}

// id names a row's editor. A gap has the name of the story that typing in it begins, so that it keeps the keyboard.
func (r row) id() string {
	if r.Flows() {
		return fmt.Sprint("Story ", r.index+1)
	}
	return fmt.Sprint("Part ", r.index+1)
}

// rows has somewhere to write on each side of every part.
func (p *Page) rows() []row {
	var rows []row
	parts, voice := p.draft().Parts, p.desk.Sheet().Voice()
	gap := func(index int) row { return row{sheet.DraftPart{Voice: voice}, index, true} }
	for i, part := range parts {
		if !part.Flows() && (i == 0 || !parts[i-1].Flows()) {
			rows = append(rows, gap(i))
		}
		rows = append(rows, row{DraftPart: part, index: i})
	}
	last := len(parts) - 1
	if last < 0 || !parts[last].Flows() || parts[last].Text != "" && parts[last].Voice != voice {
		rows = append(rows, gap(last+1))
	}
	return rows
}

// editors are the rows that can be typed in.
func (p *Page) editors() []row {
	return slices.DeleteFunc(p.rows(), func(r row) bool { return !r.IsProse() })
}

func (p *Page) editorNamed(id string) (row, bool) {
	editors := p.editors()
	at := slices.IndexFunc(editors, func(r row) bool { return r.id() == id })
	if at < 0 {
		return editors[len(editors)-1], false
	}
	return editors[at], true
}

// Update notes where the cursor is, since a button or a dialog takes the keyboard away.
func (p *Page) Update() {
	p.takeKeptRolls()
	moved := p.moved
	p.moved = false
	if !p.writing || moved {
		return
	}
	focused := p.desk.View.Focused()
	if p.Typing() && p.desk.View.Control(focused) != nil { // one that is leaving the screen has the keyboard a moment longer
		p.editor = focused
	}
	if p.desk.View.Control(p.editor) != nil {
		p.from, p.to = p.desk.View.Selection(p.editor)
	}
}

// Typing reports whether the keyboard is in the draft.
func (p *Page) Typing() bool {
	_, typing := p.editorNamed(p.desk.View.Focused())
	return typing
}

// selected is the editor with the cursor and its selection, or else the end of the draft.
func (p *Page) selected() (r row, from, to int) {
	r, found := p.editorNamed(p.editor)
	if !found {
		return r, len(r.Text), len(r.Text)
	}
	from, to = p.from, p.to
	if p.desk.View.Control(p.editor) != nil {
		from, to = p.desk.View.Selection(p.editor)
	}
	return r, min(from, len(r.Text)), min(to, len(r.Text))
}

func (p *Page) putCursor(r row, from, to int) {
	p.editor, p.from, p.to = r.id(), from, to
	p.moved = true
	p.desk.View.Select(r.id(), from, to)
}

// cursorAfter puts the cursor in the first story after a part.
func (p *Page) cursorAfter(index int) {
	rows := p.rows()
	at := slices.IndexFunc(rows, func(r row) bool { return r.index > index && r.Flows() })
	if at < 0 {
		at = len(rows) - 1
	}
	p.putCursor(rows[at], 0, 0)
}

// Writing implements desk.Writer.
func (p *Page) Writing() bool { return p.writing }

// Cursor implements desk.Writer.
func (p *Page) Cursor() sheet.Place {
	if !p.writing {
		return sheet.AtEnd
	}
	r, from, to := p.selected()
	return sheet.Place{Part: r.index, From: from, To: to, Before: r.gap}
}

// Follow implements desk.Writer.
func (p *Page) Follow(outcome *sheet.Outcome) {
	switch {
	case outcome.Posted:
		p.dying = ""
	case outcome.Dying != "":
		p.dying = outcome.Dying
		p.Open()
	}
	if p.writing {
		p.cursorAfter(outcome.Landed)
	}
}

// Open implements desk.Writer. Story goes before a roll that ends the post, as most games ask.
func (p *Page) Open() {
	p.links.TurnHere()
	if !p.writing {
		p.editor = ""
		p.keepRollPlace(sheet.AtEnd)
	}
	p.writing = true
	r, from, to := p.selected()
	editors := p.editors()
	if kept := p.draft().RollPlace(); p.editor == "" && r.gap && kept >= 0 && kept == r.index-1 {
		r = editors[len(editors)-2]
		from, to = len(r.Text), len(r.Text)
	}
	if begun := slices.IndexFunc(editors, func(r row) bool { return r.To != "" && r.Text == "" }); p.editor == "" && begun >= 0 {
		r, from, to = editors[begun], 0, 0 // a private line that waits for its words
	}
	p.putCursor(r, from, to)
}

// Leave gives the room back to the sheet. A last post that was opened and not changed is closed again.
func (p *Page) Leave() {
	s := p.desk.Sheet()
	if p.writing && s.CanSplitOffLast() && len(s.Draft.Parts) == len(s.Last.Parts) {
		p.desk.Do(sheet.SplitOffLast{Now: time.Now()})
	}
	p.writing, p.dying = false, ""
}

// DiceCame keeps a place at the cursor for a roll that comes while the player writes.
func (p *Page) DiceCame() {
	if !p.writing {
		return
	}
	typing := p.Typing()
	if !p.keepRollPlace(p.Cursor()) {
		return
	}
	p.cursorAfter(p.draft().RollPlace())
	if !typing { // the keyboard stays in the roll panel
		p.desk.View.Focus("")
	}
}

func (p *Page) keepRollPlace(at sheet.Place) bool {
	return p.links.Pending() != parts.PendingRoll{} && p.draft().RollPlace() < 0 && p.desk.Do(sheet.KeepRollPlace{At: at})
}
