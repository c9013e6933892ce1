package events

import (
	"errors"
	"fmt"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/sheet"
)

// TimeDialog lets time pass.
func (p *Page) TimeDialog() {
	var span parts.TypedSpan
	place := p.desk.Sheet().Clock.Place
	action := func() (sheet.Action, error) {
		var f parts.Form
		return sheet.PassTime{Hours: span.Hours(&f), Place: place}, f.Err
	}
	p.openEvent(&desk.Dialog{Title: "Time passes", Width: 560, Focus: "Days", Body: func() kit.Node {
		return kit.Column(parts.Gap, span.Fields(), parts.PlaceChoice(&place), kit.AtLeast(36, p.fallingDue(action)))
	}}, action)
}

// fallingDue says what some time would bring.
func (p *Page) fallingDue(passing func() (sheet.Action, error)) kit.Node {
	_, after, err := p.desk.Preview(passing)
	if err != nil {
		return parts.Aside("What falls due will be listed here.")
	}
	due := "Nothing falls due."
	if fresh := after.Owed[len(p.desk.Sheet().Owed):]; len(fresh) > 0 {
		due = "Falls due: " + sheet.DescribeOwed(fresh) + "."
	}
	clocks := fmt.Sprintf(" Then awake %s; next Vast test T#%d.", rules.Span(after.Clock.HoursAwake), after.Clock.NextTN())
	return kit.Rich(parts.Strong(due), parts.Muted(clocks)).Wrap()
}

// CanPayLoss says why no permanent loss can be paid.
func (p *Page) CanPayLoss() error {
	if err := p.desk.Sheet().CanAct(); err != nil || len(p.desk.Sheet().Owing(rules.SleepLoss)) > 0 {
		return err
	}
	return errors.New("no permanent loss is owed: the first falls due after seven days awake")
}

// LossDialog pays a permanent loss.
func (p *Page) LossDialog() {
	var loss sheet.PayLoss
	p.openEvent(&desk.Dialog{Title: "A day too long awake", Width: 600, Body: func() kit.Node {
		if err := p.CanPayLoss(); err != nil {
			return parts.Prose(parts.Sentence(err))
		}
		choice := spots.Choice{Sheet: p.desk.Sheet(), Chosen: &loss.On, Action: func(spot sheet.Spot) sheet.Action { return sheet.PayLoss{On: spot} }}
		identities, offered := choice.Identities(p.desk.Sheet().LossFallsOn(), rules.INT, rules.DUR)
		rule := parts.Prose("One point of BASE INT or DUR is lost for good. It is no injury, and sleep does not bring it back.")
		return kit.Column(parts.Gap, rule, identities, choice.Rows(offered, true))
	}}, func() (sheet.Action, error) { return loss, nil })
}
