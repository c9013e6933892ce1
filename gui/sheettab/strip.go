package sheettab

import (
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// strip is one Identity in three lines. The active one's stats test on a click.
func (p *Page) strip() kit.Node {
	s, slot := p.desk.Sheet(), p.shown()
	shape, tag := parts.Dress(&s.Roan, slot)

	var stats, figures []kit.Node
	for _, stat := range rules.Stats {
		stats = append(stats, p.statTile(sheet.Spot{Slot: slot, Stat: stat}))
	}
	for _, figure := range sheet.CombatFigures {
		figures = append(figures, p.figureButton(slot, figure, func(value string) kit.Node {
			return kit.Rich(kit.Span{Text: value, Bold: true, Ink: figureInk(figure)}, parts.Muted(" "+figure.String()))
		}))
	}
	heading := kit.ByWidth(func(width float32) kit.Node {
		title := kit.AtMost(max(width*0.27, 130), kit.Text(s.Identity(slot).Title).Serif().Size(16))
		return kit.Apart(4, kit.Row(8, title, tag, injuryPips(s.Identity(slot), 4)), p.others(slot, max(width*0.13, 66)))
	})
	links := kit.Row(2, parts.Link("People", p.TogglePeople), parts.Link("Powers and gear", p.showWholeSheet))
	return kit.Box{Shape: shape, PadX: 10, PadY: 6, Child: kit.Column(4,
		heading,
		kit.Grid(4, 62, stats...),
		kit.Apart(2, kit.Flow(4, figures...), links))}
}

// others are the two Identities that the strip does not show, each a click away.
func (p *Page) others(shown sheet.Slot, titleRoom float32) kit.Node {
	s := p.desk.Sheet()
	row := kit.Row(2)
	for _, slot := range sheet.Slots {
		if slot == shown {
			continue
		}
		identity := s.Identity(slot)
		title := kit.Span{Text: identity.Title, Ink: kit.Muted, Struck: !identity.Alive()}
		if slot == s.InControl() {
			title.Ink = kit.Accent
		}
		content := kit.Row(5, kit.AtMost(titleRoom, kit.Rich(title).Size(11)), injuryPips(identity, 4))
		row.Add(kit.Button{ID: lookID(slot), Look: kit.Bare, Content: content, OnTap: func() { p.lookAt(slot) }})
	}
	return row
}

func (p *Page) statTile(spot sheet.Spot) kit.Node {
	s := p.desk.Sheet()
	score := s.Score(spot)
	name, value, dis := spot.Stat.String(), score.Current(), score.Injured.Filled
	if s.Lost {
		value, dis = 0, true
	}

	look := kit.Look{Fill: kit.Raised, Ink: kit.Strong, PadY: 3}
	switch {
	case kills(s.Identity(spot.Slot), spot.Stat) && !s.Lost:
		name, look.Stroke, look.Ink = name+" · kills", kit.Red, kit.Red
	case dis:
		name, look.Fill, look.Stroke, look.Ink = name+" · DIS", kit.HurtFill, kit.Hurt, kit.Hurt
	}
	tile := kit.Button{
		ID:   "Test " + spot.Stat.String(),
		Look: look,
		Content: kit.Column(-1,
			kit.Text(name).Size(11).Ink(look.Ink).Centre(),
			kit.Text(parts.Minus(rules.Signed(value))).Size(14).Bold().Ink(look.Ink).Centre()),
		OnTap: func() { p.links.TestStat(spot.Stat) },
	}
	if spot.Slot != s.Active { // it cannot be tested, only edited
		tile.ID, tile.OnTap = "Edit "+spot.Stat.String(), p.showWholeSheet
	}
	return tile
}
