package draft

import (
	"slices"

	"roan/gui/desk"
	"roan/sheet"
)

// cursor is where the player is writing. It is kept here, since a button or a dialog takes the keyboard away.
type cursor struct {
	desk *desk.Desk
	// editor is the ID of the one that last had the keyboard, and from and to are its selection.
	editor   string
	from, to int
	// moved is set from when the cursor is put somewhere until the view has been asked to follow.
	moved bool
}

// note takes the cursor from the view, unless the view has yet to follow it.
func (c *cursor) note(writing bool) {
	moved := c.moved
	c.moved = false
	if !writing || moved {
		return
	}
	view := c.desk.View
	if c.hasKeyboard() && view.Control(view.Focused()) != nil { // one that is leaving the screen has the keyboard a moment longer
		c.editor = view.Focused()
	}
	if view.Control(c.editor) != nil {
		c.from, c.to = view.Selection(c.editor)
	}
}

func (c *cursor) hasKeyboard() bool {
	_, found := editorNamed(c.desk.Sheet(), c.desk.View.Focused())
	return found
}

// selected is the editor with the cursor and its selection, or else the end of the draft.
func (c *cursor) selected() (r row, from, to int) {
	r, found := editorNamed(c.desk.Sheet(), c.editor)
	if !found {
		return r, len(r.Text), len(r.Text)
	}
	from, to = c.from, c.to
	if c.desk.View.Control(c.editor) != nil {
		from, to = c.desk.View.Selection(c.editor)
	}
	return r, min(from, len(r.Text)), min(to, len(r.Text))
}

// putAfter puts the cursor in the first story after a part.
func (c *cursor) putAfter(index int) {
	rows := rowsOf(c.desk.Sheet())
	at := slices.IndexFunc(rows, func(r row) bool { return r.index > index && r.Flows() })
	if at < 0 {
		at = len(rows) - 1
	}
	c.put(rows[at], 0, 0)
}

func (c *cursor) place() sheet.Place {
	r, from, to := c.selected()
	return sheet.Place{Part: r.index, From: from, To: to, Before: r.gap}
}

func (c *cursor) put(r row, from, to int) {
	c.editor, c.from, c.to = r.id(), from, to
	c.moved = true
	c.desk.View.Select(r.id(), from, to)
}

func (c *cursor) putAtEnd(r row) { c.put(r, len(r.Text), len(r.Text)) }

// step takes the cursor on to the editor before or after.
func (c *cursor) step(from row, by int) {
	editors := editorsOf(c.desk.Sheet())
	next := placeOf(editors, from.id()) + by
	switch {
	case next < 0 || next >= len(editors):
	case by < 0:
		c.putAtEnd(editors[next])
	default:
		c.put(editors[next], 0, 0)
	}
}

// forget has the next resume choose a place afresh.
func (c *cursor) forget() { c.editor = "" }

// resume gives the keyboard back to where it was, or else to where the next words are likely to go.
func (c *cursor) resume() {
	if c.editor != "" {
		c.put(c.selected())
		return
	}
	s := c.desk.Sheet()
	editors := editorsOf(s)
	last := editors[len(editors)-1]
	emptyPrivate := slices.IndexFunc(editors, func(r row) bool { return r.To != "" && r.Text == "" })
	endsInRoll := last.gap && last.index > 0 && s.Draft.RollPlace() == last.index-1
	switch {
	case emptyPrivate >= 0:
		c.putAtEnd(editors[emptyPrivate])
	case endsInRoll: // story goes before the roll, as most games ask
		c.putAtEnd(editors[len(editors)-2])
	default:
		c.putAtEnd(last)
	}
}
