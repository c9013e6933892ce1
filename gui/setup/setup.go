// Package setup is the dialogs that begin a game: a new Roan, a GM's file, and the table's settings.
package setup

import (
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
)

// Page opens the dialogs. It has no tab of its own.
type Page struct {
	desk   *desk.Desk
	create func(name string, s sheet.Sheet)

	dialog *desk.Dialog // New Roan, if it has been opened
	form   *roanForm
}

// New makes the page. create saves a new sheet and opens it.
func New(d *desk.Desk, create func(name string, s sheet.Sheet)) Page {
	return Page{desk: d, create: create}
}

// NewEncounterDialog asks for a new GM's file.
func (p *Page) NewEncounterDialog() {
	name := "My table"
	p.desk.Open(&desk.Dialog{
		Title: "New GM's encounter", Width: 440, OK: "Create", Focus: "Name",
		Body: func() kit.Node {
			return kit.Column(parts.Gap, parts.Prose("A file for running fights, with creatures, notes and a journal but no character."), parts.TextField("Name", &name, ""))
		},
		Accept: func() { p.create(name, sheet.NewGM(strings.TrimSpace(name))) },
	})
}
