package draft

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
)

// cards show the parts that stand apart from the story: events, rolls and asides.
type cards struct {
	desk  *desk.Desk
	links Links
	prose prose
}

func (c cards) of(r row) kit.Node {
	switch r.Kind {
	case sheet.RollPlace:
		return c.roll(r)
	case sheet.Happened:
		return c.event(r)
	default:
		return c.aside(r)
	}
}

// edged is a card with a coloured bar down its left side.
func edged(ink kit.Ink, content kit.Node) kit.Node {
	bar := kit.Drawing{Paint: func(pen *kit.Pen, box kit.Rect) {
		box.W = 3
		pen.Rect(box, kit.Shape{Fill: ink, Radius: 1.5})
	}}
	return kit.Stack(kit.Box{Shape: kit.Shape{Fill: kit.Lit, Stroke: kit.Border, Radius: 5}, PadX: 11, PadY: 4, Child: content}, bar)
}

func edge(r row, public kit.Ink) kit.Ink {
	if r.To != "" {
		return kit.Gold
	}
	return public
}

func summary(title, text string, ink kit.Ink, struck bool) *kit.Label {
	text = strings.TrimLeft(strings.TrimPrefix(text, title), ": ")
	return kit.Rich(kit.Span{Text: title + "  ", Bold: true, Struck: struck}, kit.Span{Text: text, Ink: ink, Struck: struck}).Size(12).Lines(2)
}

func (c cards) event(r row) kit.Node {
	marks := c.desk.Sheet().Draft.Marks(r.index)
	marks.LeftOut = !r.LeftOut
	if r.LeftOut {
		back := parts.Named(r.id()+" put back", parts.Link("Put back", c.desk.Doing(marks)))
		undo := parts.Named(r.id()+" undo", parts.Link("Undo it", func() { c.undo(r) }))
		words := kit.Column(0, summary(r.Title, r.Text, kit.Muted, true).Lines(1), parts.Aside("Left out of the post. It still counts on the sheet.").Size(11))
		return edged(kit.Outline, kit.Row(6, kit.Grow(words), kit.When(c.canUndo(r), undo), back))
	}
	words := summary(r.Title, r.Text, kit.Muted, false)
	return edged(edge(r, kit.Accent), kit.Row(6, kit.Grow(words), c.readers(r), c.handles(r, c.desk.Doing(marks))))
}

func (c cards) roll(r row) kit.Node {
	roll, ink := c.links.Pending(), kit.Muted
	switch {
	case roll == parts.PendingRoll{}:
		roll = parts.PendingRoll{Title: "A roll", Text: "The next one goes here."}
	case roll.Blocked:
		ink = kit.Hurt
	default:
		roll.Text = strings.TrimSuffix(roll.Text, ".") + " · not applied yet"
	}
	words := kit.Button{ID: "Pending roll", Look: kit.Look{PadY: 2}, Content: summary(roll.Title, roll.Text, ink, false), OnTap: c.links.ShowRoll}
	card := kit.Row(6, kit.Grow(words))
	switch {
	case roll.Private:
		r.To = cmp.Or(r.To, sheet.TheGM)
		card.Add(kit.Text(readersLabel(r.To)).Size(11).Ink(kit.Gold))
	case !r.gap:
		card.Add(c.readers(r))
	}
	if r.gap {
		return edged(edge(r, kit.Aqua), card.Add(parts.Link("Drop it", c.links.DropRoll)))
	}
	return edged(edge(r, kit.Aqua), card.Add(c.handles(r, func() {
		c.links.DropRoll()
		c.desk.Do(sheet.DeletePart{Index: r.index})
	})))
}

func (c cards) aside(r row) kit.Node {
	title, hint := parts.Caption("Private").Ink(kit.Gold), "Only for "+readersName(r.To)+"."
	if r.To != "" && r.To != sheet.TheGM {
		hint = "Only for " + r.To + " and the GM."
	}
	if r.Kind == sheet.OutOfCharacter {
		title, hint = parts.Caption("Out of character").Ink(kit.Orange), "A word to the table."
	}
	remove := func() {
		if c.desk.Do(sheet.DeletePart{Index: r.index}) && r.Says() {
			c.desk.Say("Deleted. Undo brings it back.")
		}
	}
	heading := kit.Row(6, kit.Grow(title), c.readers(r), c.handles(r, remove))
	return edged(edge(r, kit.Orange), kit.Column(0, heading, kit.Pad(0, 2, c.prose.editor(r, hint))))
}

// handles move a card, and take it out.
func (c cards) handles(r row, remove func()) kit.Node {
	handle := func(name, sign string, tap func()) kit.Node {
		return kit.Button{ID: r.id() + " " + name, Look: kit.Look{PadX: 5, PadY: 1}, Content: kit.Text(sign).Size(14).Ink(kit.Muted), OnTap: tap}
	}
	return kit.Row(0,
		handle("up", "↑", c.desk.Doing(sheet.MovePart{Index: r.index, Up: true})),
		handle("down", "↓", c.desk.Doing(sheet.MovePart{Index: r.index})),
		handle("remove", "×", remove))
}

// readers says who may read a part, and changes it.
func (c cards) readers(r row) kit.Node {
	if r.To == "" && c.desk.Sheet().Private {
		return kit.Text(readersLabel(sheet.TheGM)).Size(11).Ink(kit.Gold)
	}
	choose := func(to string) {
		marks := c.desk.Sheet().Draft.Marks(r.index)
		marks.To = to
		if c.desk.Do(marks) && to != "" && r.Kind == sheet.Happened { // or a printed journal would give it away
			r.To = to
			c.desk.Session.RepostEvent(r.DraftPart, post.OfPart(c.desk.Sheet(), r.DraftPart).Markup())
		}
	}
	label := kit.Rich(kit.Span{Text: readersLabel(r.To) + " "}).Size(11).Ink(edge(r, kit.Muted))
	return kit.Button{
		ID: fmt.Sprint(r.id(), " readers"), Look: kit.Bare, Content: kit.Row(3, label, kit.Text("▼").Size(8).Ink(kit.Muted)),
		Menu: func() []*fyne.MenuItem {
			everyone := c.desk.View.Item("Everyone", func() { choose("") })
			return append([]*fyne.MenuItem{everyone}, readerChoice{c.desk, choose}.items()...)
		},
	}
}
