// Package spots lets the player pick the stat that is hurt or healed.
package spots

import (
	"slices"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// Choice lets the player pick a stat, and shows what each pick would do.
type Choice struct {
	Sheet  *sheet.Sheet
	Chosen *sheet.Spot
	// Action is nil while there is nothing to place.
	Action func(sheet.Spot) sheet.Action
}

// trial is what picking a spot would do.
type trial struct {
	change, consequences string
	kills                bool
	forbidden            error
}

func (c Choice) try(spot sheet.Spot) trial {
	was := parts.Minus(rules.Signed(c.Sheet.Score(spot).Current()))
	if c.Action == nil {
		return trial{change: was}
	}
	outcome, err := c.Sheet.Do(c.Action(spot))
	if err != nil {
		return trial{change: was, consequences: parts.Sentence(err), forbidden: err}
	}
	return trial{
		change:       was + " → " + parts.Minus(rules.Signed(outcome.Score(spot).Current())),
		consequences: parts.Minus(sheet.Consequences(c.Sheet, &outcome.Sheet, spot)),
		kills:        outcome.Dying != "",
	}
}

// Identities picks among several Identities, and returns the spots of the one picked.
func (c Choice) Identities(slots []sheet.Slot, stats ...rules.Stat) (kit.Node, []sheet.Spot) {
	shown := c.Chosen.Slot
	if !slices.Contains(slots, shown) {
		shown = slots[0]
	}
	spots := make([]sheet.Spot, len(stats))
	for i, stat := range stats {
		spots[i] = sheet.Spot{Slot: shown, Stat: stat}
	}
	return kit.When(len(slots) > 1, Identities(c.Sheet, slots, shown, func(slot sheet.Slot) {
		*c.Chosen = sheet.Spot{Slot: slot, Stat: rules.NoStat}
	})), spots
}

// Identities is a choice among Identities.
func Identities(s *sheet.Sheet, slots []sheet.Slot, chosen sheet.Slot, choose func(sheet.Slot)) kit.Node {
	return kit.Segments(slots, chosen, func(slot sheet.Slot) string { return s.Identity(slot).Title }, choose)
}

// ID names the button of a stat.
func ID(stat rules.Stat) string { return "On " + stat.String() }

func (c Choice) button(spot sheet.Spot, tried trial, look kit.Look, content kit.Node) kit.Node {
	look.Fill = kit.Raised
	if tried.kills {
		look.Fill, look.Stroke = kit.HurtFill, kit.Red
	}
	if spot == *c.Chosen {
		look.Fill, look.Stroke = kit.Chosen, kit.Accent
	}
	choose := func() { *c.Chosen = spot }
	return kit.Button{ID: ID(spot.Stat), Look: look, Content: content, Forbidden: tried.forbidden, Choice: true, OnTap: choose}
}

func (c Choice) name(spot sheet.Spot) string {
	if spot == *c.Chosen {
		return "✓ " + spot.Stat.String()
	}
	return spot.Stat.String()
}

// Chips is the compact form: one row, and the consequences of the chosen spot only.
func (c Choice) Chips(spots []sheet.Spot) kit.Node {
	var (
		chips []kit.Node
		said  string
	)
	for _, spot := range spots {
		tried := c.try(spot)
		if spot == *c.Chosen {
			said = tried.consequences
		}
		change := kit.Text(tried.change)
		if tried.kills {
			change = kit.Text("kills").Bold().Ink(kit.Red)
		}
		content := kit.Column(-1, kit.Text(c.name(spot)).Size(11).Bold().Centre(), kit.Fit(change.Size(11).Centre()))
		chips = append(chips, c.button(spot, tried, kit.Look{PadY: 3}, content))
	}
	return kit.Column(3, kit.Grid(4, 52, chips...), kit.When(said != "", parts.Aside(said).Size(11)))
}

// Rows is the full form: every spot with its consequences.
func (c Choice) Rows(spots []sheet.Spot, titled bool) kit.Node {
	rows := kit.Column(4)
	for _, spot := range spots {
		tried := c.try(spot)
		consequences := parts.Aside(tried.consequences)
		if tried.kills {
			consequences.Bold().Ink(kit.Red)
		}
		which := kit.Row(8,
			kit.When(titled, kit.Width(104, kit.Text(c.Sheet.Identity(spot.Slot).Title).Size(12).Lines(2))),
			kit.Width(48, kit.Text(c.name(spot)).Bold()),
			kit.Width(76, kit.Fit(kit.Text(tried.change).Bold())))
		content := kit.Row(8, which, kit.Grow(consequences)).FoldUnder(400)
		rows.Add(c.button(spot, tried, kit.Look{PadX: 10, PadY: 6}, content))
	}
	return rows
}
