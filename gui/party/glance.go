package party

import (
	"cmp"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// glance is the stats and combat figures of each Roan as they stand, for setting a T# or building a creature.
func (p *Page) glance(s *sheet.Sheet) kit.Node {
	const nameShare, figureShare = 2.2, 1.25
	head := kit.Row(4, kit.GrowBy(nameShare, parts.Caption("As they stand")))
	for _, stat := range rules.Stats {
		head.Add(kit.Grow(parts.Caption(stat.String()).Centre()))
	}
	for _, figure := range sheet.CombatFigures {
		head.Add(kit.GrowBy(figureShare, parts.Caption(figure.String()).Centre()))
	}
	table := kit.Column(7, head, kit.Rule())
	for _, m := range s.Party.Shown(true) {
		if m.Dead() {
			continue
		}
		row := kit.Row(4, kit.GrowBy(nameShare, kit.Text(m.Name()).Size(12)))
		for _, stat := range rules.Stats {
			row.Add(kit.Grow(statCell(&m, stat)))
		}
		for _, figure := range sheet.CombatFigures {
			row.Add(kit.GrowBy(figureShare, figureCell(&m, s.Settings, figure)))
		}
		table.Add(row)
	}
	return parts.Card(kit.Pad(rowPad, 3, kit.Column(8, table, kit.Space(), p.pasteHint())))
}

func cell(text string, ink kit.Ink) kit.Node {
	if text == "" {
		ink = kit.Muted
	}
	return kit.Text(cmp.Or(parts.Minus(text), "?")).Size(12).Ink(ink).Centre()
}

func statCell(m *sheet.Member, stat rules.Stat) kit.Node {
	spot := sheet.Spot{Slot: m.Acting(), Stat: stat}
	switch {
	case m.Roan.Lost:
		return cell("0 DIS", kit.Hurt)
	case !spot.Chosen():
		return cell("", kit.Muted)
	case m.Roan.Score(spot).Injured.Filled:
		return cell(cmp.Or(m.Current(spot).Signed(), "?")+" DIS", kit.Hurt)
	}
	return cell(m.Current(spot).Signed(), kit.Strong)
}

// figureCell leaves out a figure that powers or gear might change, until those are known.
func figureCell(m *sheet.Member, settings rules.Settings, figure sheet.Figure) kit.Node {
	expected, known := m.ExpectFigure(settings, figure, false)
	if !known || !m.Knows(sheet.AboutGear.Fact()) {
		return cell("", kit.Muted)
	}
	return cell(figure.Format(expected.Usual.Total()), kit.Strong)
}
