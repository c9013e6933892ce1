// Package gear is the card of a Roan's items, and the dialogs for an item and for a power.
package gear

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
)

// Page shows the desk's sheet. It has no tab of its own.
type Page struct{ desk *desk.Desk }

// New makes the page.
func New(d *desk.Desk) Page { return Page{d} }

// Card lists the items.
func (p *Page) Card() kit.Node {
	items := p.desk.Sheet().Items
	add := parts.Named("Add item", parts.Link("+ Add", func() { p.ItemDialog(sheet.Add) }))
	return parts.ListCard("Gear", add, len(items), "Nothing carried yet. Add a weapon, an Artifact or a scrap.", func(i int) kit.Node {
		return kit.Button{
			ID:      "Item " + items[i].Name,
			Look:    kit.Bare,
			Content: parts.EntryLabel(items[i].Name, items[i].Detail(), items[i].Works()),
			OnTap:   func() { p.ItemDialog(i) },
		}
	})
}
