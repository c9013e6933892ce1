package roll

import (
	"fmt"
	"strings"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/sheet"
)

// oddsAndDamageFit is the least height of a window that keeps the odds in sight while damage is placed.
const oddsAndDamageFit = 660

// Build is the panel.
func (p *Panel) Build() kit.Node {
	r := p.readRoll()
	panel := kit.Column(7, kit.Segments(sheet.RollKinds, p.form.kind, sheet.RollKind.String, p.SetKind))
	panel.Add(p.form.controls(r.Plan.Offers, p.MindGapCheck)...)
	if !p.placing || p.desk.View.Size().Height >= oddsAndDamageFit {
		panel.Add(p.oddsLine(r))
	}
	if !r.Plan.Easy() {
		panel.Add(p.tray.dice.Row(p.desk.Clipboard, dice.Source{
			Typed: func(text string) { p.setDice(dice.Typed(text)) }, Pasted: p.pasteButton, Roll: p.RollHere, CannotRoll: r.PlanErr,
		}))
	}
	panel.Add(p.tray.dice.Picker(r.Choices, func() { p.tray.on = sheet.Spot{} }))
	for _, remark := range p.diceRemarks(r) {
		panel.Add(parts.Warning(remark))
	}
	if r.Outcome != nil {
		panel.Add(rolledView(r.Outcome))
	}
	return parts.Card(kit.Split{
		ID: "Roll", Gap: 7, LeastTop: 130,
		Top:  panel.Add(p.damageChoice(r)),
		Foot: p.post(r),
	})
}

// oddsLine gives the exact odds and what to enter on RPoL, or why there can be no roll.
func (p *Panel) oddsLine(r sheet.Reading) kit.Node {
	if r.PlanErr != nil {
		return parts.Warning(parts.Sentence(r.PlanErr))
	}
	plan := r.Plan
	if plan.Easy() {
		return kit.Rich(parts.Strong(fmt.Sprintf("T#%d is Easy: ", plan.Tests[0].TN.Value)), parts.Muted("it succeeds, and no roll is needed.")).Size(12).Wrap()
	}
	var odds []string
	switch {
	case plan.Melee != nil && plan.Melee.Defend.Target.Filled:
		if plan.Melee.Hit.Target.Filled {
			odds = append(odds, "Hits "+rules.Percent(plan.Melee.Hit.Chance()))
		}
		odds = append(odds, "Defends "+rules.Percent(plan.Melee.Defend.Chance()))
	case plan.Melee == nil:
		odds = append(odds, "MOD "+parts.Minus(rules.Signed(plan.Modifier)))
	}
	if plan.Tests != nil {
		test := plan.Tests[0]
		if test.DIS {
			odds[0] += " with DIS"
		}
		if test.TN.Filled {
			odds = append(odds, fmt.Sprintf("T#%d passes %s (%d in %d)", test.TN.Value, rules.Percent(float64(test.Ways())/rules.Outcomes), test.Ways(), rules.Outcomes))
		}
	}
	line := kit.Rich(parts.Muted(strings.Join(append(odds, "On RPoL roll "), " · ")), parts.Strong(plan.OnRPoL()), parts.Muted(", record each die")).Size(12).Wrap()
	return kit.Row(4, kit.Grow(line), kit.When(plan.Tests != nil, parts.Link("Chart", p.OddsDialog)))
}

func (p *Panel) diceRemarks(r sheet.Reading) []string {
	var remarks []string
	if r.DiceErr != nil {
		remarks = append(remarks, parts.Sentence(r.DiceErr))
	}
	remarks = append(remarks, r.Notices...)
	if earlier, used := p.desk.Session.Journal().Used(r.Throw.Keys()); used {
		remarks = append(remarks, "This roller line was already used on "+earlier.When()+".")
	}
	return remarks
}

func (p *Panel) damageChoice(r sheet.Reading) kit.Node {
	if p.tray.done() != nil || r.PlanErr != nil || r.Throw.Rolls == nil {
		return nil
	}
	request, _ := p.form.request() // it was read for the plan
	choice := spots.Choice{Sheet: p.desk.Sheet(), Chosen: &p.tray.on, Action: func(spot sheet.Spot) sheet.Action {
		request.On = spot
		return request.Roll(r.Throw)
	}}
	unplaced, err := p.desk.Sheet().Do(choice.Action(sheet.Spot{}))
	if err != nil || unplaced.Unplaced == 0 {
		return nil
	}
	identities, offered := choice.Identities(p.desk.Sheet().Exposed(), rules.Stats[:]...)
	return kit.Column(3, parts.Caption(fmt.Sprintf("Put %d damage on", unplaced.Unplaced)), identities, choice.Chips(offered))
}
