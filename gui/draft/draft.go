// Package draft is the editor of the post: the player's prose, with the events of play in it.
package draft

import (
	"errors"
	"time"

	"roan/gui/desk"
	"roan/gui/parts"
	"roan/gui/parts/postpane"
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
	Tools Tools

	desk   *desk.Desk
	links  Links
	cursor *cursor
	prose  prose
	cards  cards

	writing bool
	// dying is the Identity whose Last Breath is still to be told.
	dying string
}

// New makes the editor for the desk's sheet.
func New(d *desk.Desk, links Links) Page {
	p := Page{desk: d, links: links, cursor: &cursor{desk: d}}
	p.Tools = Tools{desk: d, cursor: p.cursor}
	p.prose = prose{desk: d, cursor: p.cursor, menu: p.Tools.menu, onPaste: links.TakeRoll}
	p.cards = cards{desk: d, links: links, prose: p.prose}
	return p
}

func (p *Page) draft() *sheet.Draft { return &p.desk.Sheet().Draft }

// Update follows each gesture.
func (p *Page) Update() {
	p.takeKeptRolls()
	p.cursor.note(p.writing)
}

// Typing implements desk.Writer.
func (p *Page) Typing() bool { return p.cursor.hasKeyboard() }

// Writing implements desk.Writer.
func (p *Page) Writing() bool { return p.writing }

// Cursor implements desk.Writer.
func (p *Page) Cursor() sheet.Place {
	if !p.writing {
		return sheet.AtEnd
	}
	return p.cursor.place()
}

// Open implements desk.Writer.
func (p *Page) Open() {
	p.links.TurnHere()
	if !p.writing {
		p.cursor.forget()
		p.keepRollPlace(sheet.AtEnd)
	}
	p.writing = true
	p.cursor.resume()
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
		p.cursor.putAfter(outcome.Landed)
	}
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
	kept := p.keepRollPlace(p.Cursor())
	if !kept {
		return
	}
	p.cursor.putAfter(p.draft().RollPlace())
	if !typing { // the keyboard stays in the roll panel
		p.desk.View.Focus("")
	}
}

func (p *Page) keepRollPlace(at sheet.Place) bool {
	if !p.hasUnplacedRoll() {
		return false
	}
	return p.desk.Do(sheet.KeepRollPlace{At: at})
}

func (p *Page) hasUnplacedRoll() bool {
	return p.links.Pending() != parts.PendingRoll{} && p.draft().RollPlace() < 0
}

// CanChangeLast says why the last post cannot be opened again.
func (p *Page) CanChangeLast() error {
	s := p.desk.Sheet()
	switch {
	case s.Draft.Revises:
		return errors.New("the last post is open already")
	case s.Last.Blank():
		return errors.New("no post has been copied yet")
	}
	return nil
}

// ChangeLast opens the last post again, with whatever has come since at its end.
func (p *Page) ChangeLast() { postpane.ChangeLast(p.desk) }
