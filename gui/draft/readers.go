package draft

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
)

// readerChoice asks who may read a part, and hands the answer to choose.
type readerChoice struct {
	desk   *desk.Desk
	choose func(reader string)
}

// known are the GM, the other Roans in the fight, and whoever was written to lately.
func (c readerChoice) known() []string {
	s := c.desk.Sheet()
	names := []string{sheet.TheGM}
	add := func(name string) {
		known := slices.ContainsFunc(names, func(other string) bool { return sheet.SameName(name, other) })
		if name != "" && !known && !sheet.SameName(name, s.Name) && len(names) < 12 {
			names = append(names, name)
		}
	}
	for _, part := range slices.Concat(s.Draft.Parts, s.Last.Parts) {
		add(part.To)
	}
	for _, fighter := range s.Encounter.Roans {
		add(fighter.Name)
	}
	return names
}

func (c readerChoice) items() []*fyne.MenuItem {
	var items []*fyne.MenuItem
	for _, name := range c.known() {
		items = append(items, c.desk.View.Item("Private to "+readersName(name), func() { c.choose(name) }))
	}
	return append(items, c.desk.View.Item("Private to a player…", c.dialog))
}

func (c readerChoice) dialog() {
	name := ""
	dialog := &desk.Dialog{Title: "Private to a player", Width: 440, OK: "Make it private", Focus: "Name"}
	dialog.Body = func() kit.Node {
		input := parts.Input("Name", &name)
		input.Hint = "Mara"
		return kit.Column(8,
			parts.Labelled("Their character's name", kit.Field{Input: input}),
			parts.Aside("Spell it as RPoL does. Put commas between several names. The GM reads every private line."))
	}
	dialog.Check = func() error { return sheet.CheckReaders(name) }
	dialog.Accept = func() {
		c.desk.Close(dialog)
		c.choose(strings.TrimSpace(name))
	}
	c.desk.Open(dialog)
}

func readersName(to string) string {
	if to == sheet.TheGM {
		return "the GM"
	}
	return to
}

func readersLabel(to string) string {
	if to == "" {
		return "Public"
	}
	return "To " + kit.Short(readersName(to), 20)
}
