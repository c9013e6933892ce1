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

// damageForm is the form of "Take damage": the action, and the amount being typed for it.
type damageForm struct {
	sheet.TakeDamage

	amount string
}

func (d *damageForm) read() (sheet.TakeDamage, error) {
	var f parts.Form
	damage := d.TakeDamage
	damage.Damage = f.Number("Damage", d.amount)
	return damage, f.Err
}

// DamageDialog takes damage from outside the roll panel.
func (p *Page) DamageDialog() {
	form := &damageForm{TakeDamage: sheet.TakeDamage{Calls: sheet.Calls{}}}
	dialog := &desk.Dialog{Title: "Take damage", Width: 620, Focus: "Damage"}
	dialog.Body = func() kit.Node { return form.body(p.desk.Sheet()) }
	p.openEvent(dialog, func() (sheet.Action, error) { return form.read() })
}

func (d *damageForm) body(s *sheet.Sheet) kit.Node {
	damage, notANumber := d.read()
	amount := kit.Row(parts.Gap,
		parts.Inline("Damage", parts.Input("Damage", &d.amount)),
		kit.Text(fmt.Sprint("less Defense ", damage.Defense(s).Total())).Size(12).Ink(kit.Muted))
	offers := parts.Offers(damage.Offers(s), func(at sheet.Source, on bool) { d.Calls[at] = on })
	body := kit.Column(parts.Gap,
		kit.Apart(parts.Gap, amount, kit.Check("The GM says Defense does not count", &d.IgnoreDefense)),
		kit.When(len(offers) > 0, kit.Flow(8, offers...)))
	if s.Dead() {
		return body
	}

	placed := func(spot sheet.Spot) sheet.Action {
		placed := damage
		placed.On = spot
		return placed
	}
	heading, choice := "Put the damage on", spots.Choice{Sheet: s, Chosen: &d.On}
	unplaced, err := s.Do(placed(sheet.Spot{}))
	switch {
	case notANumber != nil || err != nil:
	case unplaced.Unplaced == 0:
		heading = "Defense stops it all"
	default:
		heading, choice.Action = fmt.Sprintf("Put %d damage on", unplaced.Unplaced), placed
	}
	identities, offered := choice.Identities(s.Exposed(), rules.Stats[:]...)
	return body.Add(parts.Caption(heading), identities, choice.Rows(offered, false))
}
