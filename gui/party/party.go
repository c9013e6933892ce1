// Package party is a GM's Party tab: a row for each Roan, the notice, and the dialogs that lead them through the Vast.
package party

import (
	"fmt"
	"reflect"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/rows"
	"roan/sheet"
)

// Links are what the tab calls on the window for.
type Links struct {
	TurnHere, TurnToFight func()
	// Open switches to another file.
	Open func(path string)
}

// Page is the party.
type Page struct {
	desk   *desk.Desk
	pasted *rows.Panel
	links  Links

	// reading says that a page was pasted here and is not weighed yet. creatures are the fight's from before it.
	reading   bool
	creatures []sheet.Creature
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk, pasted *rows.Panel, links Links) Page {
	return Page{desk: d, pasted: pasted, links: links}
}

func (p *Page) party() *sheet.Party { return &p.desk.Sheet().Party }

// Paste reads the clipboard into rows beside the party.
func (p *Page) Paste() {
	p.reading, p.creatures = true, p.desk.Sheet().Encounter.Creatures
	p.pasted.Paste()
}

// Update turns to the fight if the page that was pasted has news of one.
func (p *Page) Update() {
	if !p.reading || p.pasted.IsBusy() {
		return
	}
	p.reading = false
	if !reflect.DeepEqual(p.pasted.After().Encounter.Creatures, p.creatures) {
		p.links.TurnToFight()
	}
}

// twoAcross is the least width for a panel beside the party.
const twoAcross = 940

// Build is the tab. While a page is open the party is shown as it will be once that is taken.
func (p *Page) Build() kit.Node {
	return kit.ByWidth(func(width float32) kit.Node {
		roster := p.roster(p.pasted.After())
		isEmpty := len(p.party().Members) == 0
		switch {
		case p.pasted.IsOpen() && width >= twoAcross:
			left := kit.Split{ID: "Party", Gap: parts.Gap, Top: roster, Foot: p.noticeCard(), LeastTop: 150}
			return beside(left, p.pasted.Build(), width)
		case p.pasted.IsOpen():
			return kit.Column(parts.Gap, kit.GrowBy(1.25, p.pasted.Build()), kit.Grow(kit.Scroll{ID: "Party", Child: roster, Height: 90}))
		case isEmpty:
			return p.empty()
		case width >= twoAcross:
			whole := kit.Column(parts.Gap, roster, kit.Grow(p.glance(p.desk.Sheet())))
			return beside(kit.Scroll{ID: "Party", Child: whole, Height: 120}, p.noticeCard(), width)
		}
		return kit.Split{ID: "Party", Gap: parts.Gap, Top: roster, Foot: p.noticeCard(), LeastTop: 120}
	})
}

func beside(main, side kit.Node, width float32) kit.Node {
	return kit.Row(parts.Gap, kit.Grow(main), kit.Width(min(width*0.36, 450), side)).Stretch()
}

func pasteAdvice() string {
	return fmt.Sprintf("On the thread's page, press %[1]s+A and %[1]s+C. Then press %[1]s+V here.", parts.ShortcutKey)
}

func (p *Page) pasteHint() kit.Node {
	advice := parts.Aside(pasteAdvice() + " Click a Roan for all that is known.")
	return kit.Row(8, kit.Grow(advice), parts.Small("Paste a page", p.Paste))
}

func (p *Page) empty() kit.Node {
	advice := pasteAdvice() + " Each player who has posted joins the party. Or add a Roan by name, from a file, or from a sheet."
	return parts.Card(parts.Empty("No one is in the party yet", advice,
		parts.Primary("Paste a page", p.Paste), parts.Named("Add the first Roan", parts.Button("Add a Roan", p.AddDialog))))
}
