// Package sheettab is the Sheet tab: the three Identities, and where the panels that
// other packages build stand round them at each width.
package sheettab

import (
	"cmp"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// Links are the other pages' panels that the tab shows, and what it calls on them for.
type Links struct {
	Bars                    func() []kit.Node
	RollPanel, Gear, Lately func() kit.Node
	// Placing reports whether the roll panel is offering the stats for damage.
	Placing func() bool
	// Draft is the editor of the post, with more links for its heading. Post is the roll panel's foot alone.
	Draft      func(more ...kit.Node) kit.Node
	Post       func() kit.Node
	LeaveDraft func()
	// People is the three people and the backstory, with a link back. Describe gives one of them the keyboard.
	People    func(back kit.Node) kit.Node
	Describe  func(sheet.Slot)
	Thumbnail func(slot sheet.Slot, side float32) kit.Node
	TestStat  func(rules.Stat)
	Powers    func(sheet.Slot) kit.Node
}

// Page is the tab.
type Page struct {
	desk  *desk.Desk
	links Links

	lookingAt sheet.Slot // the Identity shown where there is room for one, or a dead one opened out
	whole     bool       // a narrow window shows all of the sheet, in place of the roll panel
	people    bool       // the people are shown, in place of the stats
	rolling   bool       // a narrow window shows the roll panel, though the player is writing
}

// New makes the page for the desk's sheet.
func New(d *desk.Desk, links Links) Page { return Page{desk: d, links: links} }

// The least widths of the window for three cards beside the roll panel, and for one.
const (
	threeCardsFit = 1220
	oneCardFits   = 920
)

// stripAndDamageFit is the least height, less the menu and any bars, for the strip above a roll whose damage is being placed.
const stripAndDamageFit = 680

// ShowRollPanel goes back to the roll panel and the active Identity.
func (p *Page) ShowRollPanel() {
	p.ShowDraft()
	p.rolling = true
}

// ShowDraft goes back to the draft and the active Identity.
func (p *Page) ShowDraft() { *p = New(p.desk, p.links) }

func (p *Page) showWholeSheet() {
	p.links.LeaveDraft()
	p.whole = true
}

// TogglePeople turns from the stats to the people, or back.
func (p *Page) TogglePeople() {
	if p.people {
		p.LeavePeople()
	} else {
		p.showPeople(p.shown())
	}
}

func (p *Page) showPeople(first sheet.Slot) {
	p.links.LeaveDraft()
	p.people = true
	p.links.Describe(first)
}

// LeavePeople goes back to the stats.
func (p *Page) LeavePeople() { p.people = false }

func (p *Page) peopleView() kit.Node {
	return kit.Grow(p.links.People(parts.Named("Back to the stats", parts.Link("← Back to the stats", p.LeavePeople))))
}

func (p *Page) shown() sheet.Slot { return cmp.Or(p.lookingAt, p.desk.Sheet().Active) }

// lookAt stores the active Identity as none, so that the page follows a swap.
func (p *Page) lookAt(slot sheet.Slot) {
	p.lookingAt = slot
	if slot == p.desk.Sheet().Active {
		p.lookingAt = sheet.NoSlot
	}
}

// Build is the tab.
func (p *Page) Build() kit.Node {
	page := kit.Column(8, p.links.Bars()...)
	switch width := p.desk.Width(); {
	case p.desk.Writer.Writing() && width >= oneCardFits:
		draft := p.links.Draft(parts.Link("Whole sheet", p.links.LeaveDraft))
		return p.besideRollPanel(page.Add(p.strip(), kit.Grow(draft)))
	case p.desk.Writer.Writing() && !p.rolling:
		draft := p.links.Draft(parts.Link("Roll", p.ShowRollPanel))
		tall := p.desk.View.Size().Height >= 660 // or else the strip is a click away, above the roll panel
		return page.Add(kit.When(tall, p.strip()), kit.GrowBy(6, draft), kit.Grow(parts.Card(p.links.Post())))
	case p.people && width >= oneCardFits:
		return p.besideRollPanel(page.Add(p.peopleView()))
	case p.people:
		return page.Add(p.peopleView())
	case width >= threeCardsFit:
		return p.besideRollPanel(page.Add(kit.Grow(p.threeCards())))
	case width >= oneCardFits:
		return p.besideRollPanel(page.Add(p.identityTabs(), kit.Grow(p.oneCard())))
	case p.whole:
		return page.Add(p.wholeSheet())
	}
	// Where both do not fit, the stats that the roll panel offers for damage stand in for the strip's.
	height := p.desk.View.Size().Height - kit.Measure(page, p.desk.Width()).Height
	crowded := p.links.Placing() && height < stripAndDamageFit
	return page.Add(kit.When(!crowded, p.strip()), kit.Grow(p.rollPanel()))
}

// rollPanel keeps its full height in a window so small that all of it scrolls anyway.
func (p *Page) rollPanel() kit.Node {
	if size := p.desk.View.Size(); size.Width < 600 || size.Height < 480 {
		return kit.AtLeast(500, p.links.RollPanel())
	}
	return p.links.RollPanel()
}

func (p *Page) besideRollPanel(left kit.Node) kit.Node {
	// The left side scrolls by itself, so that many powers never push the post out of sight.
	scrolled := kit.Scroll{ID: "Identities", Child: left, Height: 200}
	return kit.Row(parts.Gap+2, kit.Grow(scrolled), kit.Width(parts.SideWidth, p.rollPanel())).Stretch()
}

func (p *Page) threeCards() kit.Node {
	s := p.desk.Sheet()
	cards := kit.Row(parts.Gap).Stretch()
	for _, slot := range sheet.Slots {
		if s.Identity(slot).Alive() || slot == p.lookingAt || s.Dead() {
			cards.Add(kit.Grow(p.card(slot)))
		} else {
			cards.Add(kit.Width(104, p.grave(slot)))
		}
	}
	lists := kit.Row(parts.Gap, kit.Grow(p.links.Gear()), kit.Grow(p.links.Lately())).Stretch()
	return kit.Column(parts.Gap, cards, kit.Grow(lists))
}

func (p *Page) oneCard() kit.Node {
	lists := kit.Column(parts.Gap, kit.Grow(p.links.Gear()), kit.Grow(p.links.Lately()))
	return kit.Row(parts.Gap, kit.Width(262, p.card(p.shown())), kit.Grow(lists)).Stretch()
}

func (p *Page) wholeSheet() kit.Node {
	back := parts.Link("← Back to the roll", p.ShowRollPanel)
	lists := kit.Column(parts.Gap, kit.Grow(kit.AtLeast(150, p.links.Gear())), kit.Grow(kit.AtLeast(110, p.links.Lately())))
	return kit.Grow(kit.Column(8,
		kit.Row(8, kit.Grow(p.identityTabs()), kit.Align(0, 0.5, parts.Named("Back to the roll", back))).FoldUnder(560),
		kit.Grow(kit.Row(parts.Gap, kit.Width(280, p.card(p.shown())), kit.Grow(lists)).Stretch().FoldUnder(520))))
}

// identityTabs chooses which Identity's card is shown.
func (p *Page) identityTabs() kit.Node {
	s := p.desk.Sheet()
	row := kit.Row(4).Stretch()
	for _, slot := range sheet.Slots {
		look := parts.Picked(slot == p.shown(), 8, 4)
		look.Stroke = cmp.Or(look.Stroke, kit.Border)
		title := kit.Fit(kit.Text(s.Identity(slot).Title).Size(12).Bold())
		content := kit.Column(2, title, kit.Flow(6, injuryPips(s.Identity(slot), 4), standingWord(&s.Roan, slot)))
		row.Add(kit.Grow(kit.Button{ID: lookID(slot), Look: look, Content: content, OnTap: func() { p.lookAt(slot) }}))
	}
	return row
}
