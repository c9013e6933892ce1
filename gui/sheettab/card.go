package sheettab

import (
	"fmt"

	"roan/export/typeset"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// card is all of an Identity, to be edited in place.
func (p *Page) card(slot sheet.Slot) kit.Node {
	s := p.desk.Sheet()
	identity := s.Identity(slot)
	retitle := desk.TextEdit(func(text string) sheet.Action { return sheet.SetTitle{Slot: slot, Title: text} })
	title := kit.Field{
		Input: p.desk.InPlace(fmt.Sprint("Title ", slot), identity.Title, retitle),
		Look:  parts.InPlaceLook,
		Font:  kit.Font{Face: typeset.Serif, Size: 16},
	}
	shape, tag := parts.Dress(&s.Roan, slot)
	if !identity.Alive() {
		title.Look.Ink = kit.Muted
	}

	count := kit.Text(identity.Scores.Tally() + " injured").Size(11).Ink(kit.Muted)
	stats := kit.Column(3, parts.BoxCaptions())
	for _, stat := range rules.Stats {
		stats.Add(p.statRow(sheet.Spot{Slot: slot, Stat: stat}))
	}
	return kit.Box{Shape: shape, PadX: 8, PadY: 8, Child: kit.Column(4,
		kit.Row(4, p.thumbnail(slot), kit.Grow(title), tag),
		kit.Pad(4, 0, kit.Column(5, kit.Row(5, injuryPips(identity, 5), kit.Grow(count), p.aboutLink(slot)), stats)),
		kit.Pad(4, 2, kit.Rule()),
		p.figures(slot),
		kit.Pad(4, 0, kit.Rule()),
		p.links.Powers(slot))}
}

func (p *Page) thumbnail(slot sheet.Slot) kit.Node {
	face := p.links.Thumbnail(slot, 24)
	if face == nil {
		return nil
	}
	return kit.Button{ID: fmt.Sprint("Face ", slot), Look: kit.Look{PadX: 2, PadY: 2}, Content: face, OnTap: func() { p.showPeople(slot) }}
}

// aboutLink is no taller than the line of pips that it ends.
func (p *Page) aboutLink(slot sheet.Slot) kit.Node {
	about := parts.Named(fmt.Sprint("About ", slot), parts.Link("About", func() { p.showPeople(slot) }))
	about.Look.PadX, about.Look.PadY = 2, 0
	return about
}

// grave is a dead Identity, folded away until it is clicked.
func (p *Page) grave(slot sheet.Slot) kit.Node {
	s := p.desk.Sheet()
	shape, tag := parts.Dress(&s.Roan, slot)
	content := kit.Column(8,
		kit.Text(s.Identity(slot).Title).Serif().Size(14).Ink(kit.Muted).Lines(6),
		kit.Row(0, tag),
		injuryPips(s.Identity(slot), 5),
		kit.Text("Show").Size(12).Bold().Ink(kit.Blue))
	open := func() { p.lookingAt = slot }
	return kit.Box{Shape: shape, Child: kit.Button{ID: lookID(slot), Look: kit.Look{PadX: 10, PadY: 12}, Content: content, OnTap: open}}
}

func (p *Page) statRow(spot sheet.Spot) kit.Node {
	s := p.desk.Sheet()
	score, id := s.Score(spot), fmt.Sprint(spot.Stat, " ", spot.Slot)
	setBase := desk.ParsedEdit(rules.ParseNumber, func(n int) sheet.Action { return sheet.SetBase{Spot: spot, Base: n} })
	setInjured := desk.ParsedEdit(rules.ParseBox, func(box rules.Box) sheet.Action { return sheet.SetInjured{Spot: spot, Injured: box} })
	base := p.desk.NumberInPlace("BASE "+id, parts.Minus(rules.Signed(score.Base)), setBase)
	injured := p.desk.NumberInPlace("INJURED "+id, parts.Minus(score.Injured.Signed()), setInjured)

	baseLook, injuredLook, remark := parts.BaseLook, parts.InjuredLook(score.Injured.Filled), ""
	if kills(s.Identity(spot.Slot), spot.Stat) {
		injured.Hint, injuredLook.Stroke = "kills", kit.Red
	}
	switch {
	case s.Lost:
		baseLook, injuredLook.Ink = kit.Look{Stroke: kit.Border, Ink: kit.Muted}, kit.Muted
		remark = "0, DIS"
	case score.Injured.Filled:
		remark = "DIS"
	}
	row := parts.StatRow(spot.Stat, parts.StatBox(base, baseLook), parts.StatBox(injured, injuredLook))
	return row.Add(
		kit.Grow(kit.Text(remark).Size(10).Bold().Ink(kit.Hurt)),
		kit.When(spot.Slot == s.Active, p.testLink(spot.Stat)))
}

func (p *Page) testLink(stat rules.Stat) kit.Node {
	test := parts.LinkUnless(p.desk.Sheet().CanRoll(), "Test", func() { p.links.TestStat(stat) })
	test.Look.PadX = 2
	return parts.Named("Test "+stat.String(), test)
}

func (p *Page) figures(slot sheet.Slot) kit.Node {
	row := kit.Row(0)
	for _, figure := range sheet.CombatFigures {
		row.Add(kit.Grow(p.figureButton(slot, figure, func(value string) kit.Node {
			return kit.Column(-2,
				kit.Text(value).Bold().Size(18).Ink(figureInk(figure)).Centre(),
				kit.Fit(kit.Text(figure.String()).Size(11).Ink(kit.Muted).Centre()))
		})))
	}
	return row
}
