package gui

import (
	"slices"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

// spotChoice lets the player pick a stat, and shows what each pick would do.
type spotChoice struct {
	sheet  *sheet.Sheet
	chosen *sheet.Spot
	action func(sheet.Spot) sheet.Action
}

func (c spotChoice) try(spot sheet.Spot) (change, consequences string, err error) {
	outcome, err := c.sheet.Do(c.action(spot))
	was := minus(rules.Signed(c.sheet.Score(spot).Current()))
	if err != nil {
		return was, sentence(err), err
	}
	return was + " → " + minus(rules.Signed(outcome.Score(spot).Current())), minus(sheet.Consequences(&c.sheet.Roan, &outcome.Roan, spot)), nil
}

// identities picks among several Identities, and returns the spots of the one picked.
func (c spotChoice) identities(slots []sheet.Slot, stats ...rules.Stat) (kit.Node, []sheet.Spot) {
	if !slices.Contains(slots, c.chosen.Slot) {
		*c.chosen = sheet.Spot{Slot: slots[0], Stat: rules.NoStat}
	}
	spots := make([]sheet.Spot, len(stats))
	for i, stat := range stats {
		spots[i] = sheet.Spot{Slot: c.chosen.Slot, Stat: stat}
	}
	return kit.When(len(slots) > 1, identitySegments(c.sheet, slots, c.chosen.Slot, func(slot sheet.Slot) {
		*c.chosen = sheet.Spot{Slot: slot, Stat: rules.NoStat}
	})), spots
}

func identitySegments(s *sheet.Sheet, slots []sheet.Slot, chosen sheet.Slot, choose func(sheet.Slot)) kit.Node {
	return kit.Segments(slots, chosen, func(slot sheet.Slot) string { return s.Identity(slot).Title }, choose)
}

func spotID(stat rules.Stat) string { return "On " + stat.String() }

func (c spotChoice) button(spot sheet.Spot, forbidden error, look kit.Look, content kit.Node) kit.Node {
	if look.Fill = kit.Raised; spot == *c.chosen {
		look.Fill, look.Stroke = kit.Chosen, kit.Accent
	}
	return kit.Button{ID: spotID(spot.Stat), Look: look, Content: content, Forbidden: forbidden, Choice: true, OnTap: func() { *c.chosen = spot }}
}

func (c spotChoice) name(spot sheet.Spot) string {
	if spot == *c.chosen {
		return "✓ " + spot.Stat.String()
	}
	return spot.Stat.String()
}

// chips is the compact form: one row, and the consequences of the chosen spot only.
func (c spotChoice) chips(spots []sheet.Spot) kit.Node {
	row, said := kit.Row(4), ""
	for _, spot := range spots {
		change, consequences, err := c.try(spot)
		if spot == *c.chosen {
			said = consequences
		}
		row.Add(kit.Grow(c.button(spot, err, kit.Look{PadY: 3}, kit.Column(-1, kit.Text(c.name(spot)).Size(11).Bold().Centre(), kit.Fit(kit.Text(change).Size(11).Centre())))))
	}
	return kit.Column(3, row, kit.When(said != "", aside(said).Size(11)))
}

// rows is the full form: every spot with its consequences.
func (c spotChoice) rows(spots []sheet.Spot, titled bool) kit.Node {
	rows := kit.Column(4)
	for _, spot := range spots {
		change, consequences, err := c.try(spot)
		rows.Add(c.button(spot, err, kit.Look{PadX: 10, PadY: 6}, kit.Row(8,
			kit.When(titled, kit.Width(104, kit.Text(c.sheet.Identity(spot.Slot).Title).Size(12).Lines(2))),
			kit.Width(48, kit.Text(c.name(spot)).Bold()), kit.Width(76, kit.Fit(kit.Text(change).Bold())), kit.Grow(aside(consequences)))))
	}
	return rows
}
