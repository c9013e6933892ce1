package sheettab

import (
	"strconv"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// figureDialog shows where a number comes from. An Identity's own Defense is edited here.
func (p *Page) figureDialog(slot sheet.Slot, figure sheet.Figure) {
	identity := p.desk.Sheet().Identity(slot)
	dialog := &desk.Dialog{Title: identity.Title + ": " + figure.String(), Width: 400}
	if figure != sheet.Defense {
		dialog.Body = func() kit.Node { return workings(p.desk.Sheet(), slot, figure) }
		p.desk.Open(dialog)
		return
	}

	own := strconv.Itoa(identity.Defense)
	action := func() (sheet.Action, error) {
		var f parts.Form
		set := sheet.SetDefense{Slot: slot, Defense: f.Number("Its own Defense", own)}
		return set, f.Err
	}
	dialog.OK, dialog.Focus = "Apply", "Its own Defense"
	dialog.Body = func() kit.Node {
		s := p.desk.Sheet()
		if _, outcome, err := p.desk.Preview(action); err == nil {
			s = &outcome.Sheet
		}
		return workings(s, slot, figure).Add(parts.Inline("Its own Defense", parts.Input("Its own Defense", &own)))
	}
	p.desk.OpenForm(dialog, action, nil)
}

func workings(s *sheet.Sheet, slot sheet.Slot, figure sheet.Figure) *kit.Flex {
	line := func(name, value *kit.Label) kit.Node { return kit.Row(8, kit.Grow(name.Lines(2)), value) }
	sources, sum := s.Sum(slot, figure).Parts, kit.Column(5)
	for _, source := range sources {
		sum.Add(line(kit.Text(source.From), kit.Text(parts.Minus(rules.Signed(source.Value)))))
	}
	total := kit.Text(parts.Minus(figure.Format(s.Figure(slot, figure)))).Bold()
	sum.Add(
		kit.When(sources == nil, parts.Aside("No stat, power or item adds to it.")),
		kit.Rule(),
		line(kit.Text(figure.String()).Bold(), total))
	setting := parts.Aside("Which stat counts here is the GM's to decide, in Roan > Table settings.")
	return kit.Column(parts.Gap, parts.Well(sum), kit.When(figure != sheet.Damage, setting))
}
