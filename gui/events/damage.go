package events

import (
	"fmt"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/sheet"
)

// DamageDialog takes damage from outside the roll panel.
func (p *Page) DamageDialog() {
	var (
		amount string
		damage = sheet.TakeDamage{Calls: sheet.Calls{}}
	)
	action := func() (sheet.Action, error) {
		var f parts.Form
		damage.Damage = f.Number("Damage", amount)
		return damage, f.Err
	}
	p.openEvent(&desk.Dialog{Title: "Take damage", Width: 620, Focus: "Damage", Body: func() kit.Node {
		s := p.desk.Sheet()
		body := kit.Column(parts.Gap, kit.Apart(parts.Gap, kit.Row(parts.Gap,
			parts.Inline("Damage", parts.Input("Damage", &amount)),
			kit.Text(fmt.Sprint("less Defense ", damage.Defense(s).Total())).Size(12).Ink(kit.Muted)),
			kit.Check("The GM says Defense does not count", &damage.IgnoreDefense)))
		offers := parts.Offers(damage.Offers(s), func(at sheet.Source, on bool) { damage.Calls[at] = on })
		body.Add(kit.When(len(offers) > 0, kit.Flow(8, offers...)))
		choice := spots.Choice{Sheet: s, Chosen: &damage.On, Action: func(spot sheet.Spot) sheet.Action {
			placed := damage
			placed.On = spot
			return placed
		}}
		heading := "Put the damage on"
		_, notANumber := action()
		unplaced, err := s.Do(choice.Action(sheet.Spot{}))
		switch {
		case notANumber != nil || err != nil:
			choice.Action = nil
		case unplaced.Unplaced == 0:
			heading, choice.Action = "Defense stops it all", nil
		default:
			heading = fmt.Sprintf("Put %d damage on", unplaced.Unplaced)
		}
		if s.Dead() {
			return body
		}
		identities, offered := choice.Identities(s.Exposed(), rules.Stats[:]...)
		return body.Add(parts.Caption(heading), identities, choice.Rows(offered, false))
	}}, action)
}
