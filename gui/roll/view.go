package roll

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/gui/parts/preview"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/sheet"
)

// Build is the panel.
func (p *Panel) Build() kit.Node {
	r := p.readRoll()
	panel := kit.Column(7, kit.Segments(Kinds, p.kind, Kind.String, p.SetKind))
	panel.Add(p.rollTerms()...).Add(p.oddsLine(r))
	if !r.plan.Easy() {
		panel.Add(p.dice.Row(p.desk.Clipboard, dice.Source{
			Typed: func(text string) { p.setDice(dice.Typed(text)) }, Pasted: p.Paste, Roll: p.RollHere, CannotRoll: r.planErr,
		}))
	}
	panel.Add(p.dice.Picker(r.choices, func() { p.on, p.revealed = sheet.Spot{}, false }))
	for _, remark := range p.diceRemarks(r) {
		panel.Add(parts.Warning(remark))
	}
	if r.outcome != nil {
		panel.Add(rolledView(r.outcome))
	}
	advice := "Roll on RPoL, copy the roller's line, and press " + parts.ShortcutKey + "+V here. The post appears at once."
	pane := preview.Pane(p.rollPosts(r.outcome), p.desk.ShowCode, advice)
	return parts.Card(kit.Split{
		ID: "Roll", Gap: 7, LeastTop: 130,
		Top:  panel.Add(p.damageChoice(r)),
		Foot: kit.Column(7, kit.Grow(pane), p.rollButtons(r)),
	})
}

// term is an input that readies the panel for a new roll as it is typed in.
func (p *Panel) term(id string, text *string, hint string) kit.Input {
	return kit.Input{ID: id, Value: *text, Hint: hint, Limit: sheet.MaxLine, OnChange: func(typed string) {
		p.moveOn()
		*text = typed
	}}
}

func (p *Panel) termTick(label string, on *bool) kit.Node {
	return kit.Tick(label, *on, func() {
		p.moveOn()
		*on = !*on
	})
}

func (p *Panel) rollTerms() []kit.Node {
	modifier, dis := parts.Inline("Modifier", p.term("Modifier", &p.modifier, "0")), p.termTick("GM's DIS", &p.dis)
	switch p.kind {
	case Skill:
		return []kit.Node{
			kit.Segments(rules.Stats[:], p.stat, rules.Stat.String, func(stat rules.Stat) { p.moveOn(); p.stat = stat }),
			kit.Flow(12, parts.Inline("T#", p.term("T#", &p.tn, "?")), modifier, dis),
		}
	case Melee:
		return []kit.Node{kit.Row(7, kit.Grow(p.targetChoice()), kit.Flow(12,
			kit.When(!p.defendOnly, parts.Inline("Hit ±", p.term("Hit modifier", &p.modifier, "0"))),
			parts.Inline("Defend ±", p.term("Defend modifier", &p.defendModifier, "0")),
			p.termTick("Defend only", &p.defendOnly))).FoldUnder(590)}
	case Ranged:
		weapon := kit.Tick("Ranged weapon", p.desk.Sheet().HasRangedWeapon(), func() { p.desk.Say("This follows the gear: mark an item as a ranged weapon.") })
		return []kit.Node{
			p.targetChoice(),
			kit.Flow(8, p.termTick("One Area away", &p.near), p.termTick("Seen", &p.seen), weapon),
			kit.Row(12, modifier, kit.Space(), dis),
		}
	case Initiative:
		return []kit.Node{kit.Row(12, modifier)}
	default:
		s := p.desk.Sheet()
		owed, next := s.Owing(rules.MindGapTest), s.Clock.NextTN()
		advice := "No test is owed. Use Time passes for days in the Vast; this one is extra, if the GM calls for it."
		if len(owed) > 0 {
			next = s.Owed[owed[0]].TN
			advice = rules.Count(len(owed), "test") + " owed. One roller line can settle several, in order."
			if strings.TrimSpace(p.tn) != "" {
				advice = "With a T# typed this is an extra test. Clear it to settle what is owed."
			}
		}
		check := parts.Link("Mind Gap Check", p.MindGapCheck)
		check.Forbidden = s.CanAct()
		return []kit.Node{
			kit.Row(8, kit.Grow(parts.Aside(advice)), check),
			kit.Flow(12, parts.Inline("T#", p.term("T#", &p.tn, fmt.Sprint(next))), modifier, dis),
		}
	}
}

func (p *Panel) targetChoice() kit.Node {
	creature, chosen := p.target()
	var shown kit.Node = kit.Text("No creature chosen").Ink(kit.Muted)
	if chosen {
		shown = kit.Row(6, kit.AtMost(110, kit.Text(parts.Numbered(creature.Name, 12)).Size(12).Bold()), kit.Grow(kit.Fit(kit.Text(creature.Numbers()).Size(11).Ink(kit.Muted))))
	}
	return kit.Row(2, kit.Grow(kit.Height(kit.ControlHeight, kit.Dropdown("Creature", shown, p.targetMenu))),
		kit.When(!chosen, parts.Link("+ New creature", p.NewTarget)))
}

func (p *Panel) targetMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{p.desk.View.Item("No creature", func() { p.SetTarget("") })}
	for _, creature := range p.desk.Sheet().Encounter.Creatures {
		if !creature.Dead() {
			items = append(items, p.desk.View.Item(kit.Short(parts.Numbered(creature.Name, 20), 26)+"   "+creature.Numbers(), func() { p.SetTarget(creature.Name) }))
		}
	}
	items = append(items, fyne.NewMenuItemSeparator(), p.desk.View.Item("New creature…", p.NewTarget))
	if creature, chosen := p.target(); chosen {
		items = append(items, p.desk.View.Item("Edit "+creature.Name+"…", func() { p.links.EditCreature(creature.Name, p.SetTarget) }))
	}
	return items
}

// oddsLine gives the exact odds and what to enter on RPoL, or why there can be no roll.
func (p *Panel) oddsLine(r reading) kit.Node {
	if r.planErr != nil {
		return parts.Warning(parts.Sentence(r.planErr))
	}
	plan := r.plan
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
	enter := plan.Dice.String()
	if more := len(plan.Tests) - 1; more > 5 {
		enter += fmt.Sprintf(", %d times", more+1)
	} else if more > 0 {
		enter += strings.Repeat(","+enter, more)
	}
	line := kit.Rich(parts.Muted(strings.Join(append(odds, "On RPoL roll "), " · ")), parts.Strong(enter), parts.Muted(", record each die")).Size(12).Wrap()
	return kit.Row(4, kit.Grow(line), kit.When(plan.Tests != nil, parts.Link("Chart", p.OddsDialog)))
}

func (p *Panel) diceRemarks(r reading) []string {
	var remarks []string
	if r.diceErr != nil {
		remarks = append(remarks, parts.Sentence(r.diceErr))
	}
	if notice := r.throw.ModifierNotice(r.plan.Modifier); notice != "" && r.outcome != nil {
		remarks = append(remarks, notice)
	}
	if earlier, used := p.desk.Session.Used(r.throw.Keys()); used {
		remarks = append(remarks, "This roller line was already used on "+earlier.When()+".")
	}
	return remarks
}

func (p *Panel) damageChoice(r reading) kit.Node {
	if p.done() != nil || r.planErr != nil || r.throw.Rolls == nil {
		return nil
	}
	choice := spots.Choice{Sheet: p.desk.Sheet(), Chosen: &p.on, Action: func(spot sheet.Spot) sheet.Action {
		roll, _ := p.rollAction(r.throw, spot)
		return roll
	}}
	unplaced, err := p.desk.Sheet().Do(choice.Action(sheet.Spot{}))
	if err != nil || unplaced.Unplaced == 0 {
		return nil
	}
	identities, offered := choice.Identities(p.desk.Sheet().Exposed(), rules.Stats[:]...)
	return kit.Column(3, parts.Caption(fmt.Sprintf("Put %d damage on", unplaced.Unplaced)), identities, choice.Chips(offered))
}

func (p *Panel) rollButtons(r reading) kit.Node {
	apply, gather := parts.Primary("Apply and copy", p.ApplyAndCopy), parts.Named("Add another roll", parts.Link("+ Roll", p.Gather))
	apply.ID = "Apply and copy"
	switch {
	case p.done() != nil:
		apply.Label = "Copy again"
	case p.onlyGathered(r):
		apply.Label = "Copy post"
	default:
		apply.Forbidden = r.blocked()
	}
	ticks := kit.Row(1, p.desk.StatusLineTick(), p.desk.PrivateTick(isSecret(r.outcome), &p.revealed), kit.Check("Code", &p.desk.ShowCode))
	return kit.Apart(1, ticks, kit.Row(1, gather, apply))
}
