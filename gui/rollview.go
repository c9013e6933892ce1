package gui

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

func (w *window) rollPanel() kit.Node {
	r := w.readRoll()
	panel := kit.Column(7, kit.Segments(rollKinds, w.roll.kind, rollKind.String, w.setRollKind))
	panel.Add(w.rollTerms()...).Add(w.oddsLine(r))
	if !r.plan.Easy() {
		panel.Add(w.diceRow(&w.roll.dice, diceSource{
			typed: func(text string) { w.roll.setDice(readDice(text)) }, pasted: w.pasteRoll, roll: w.rollHere, cannotRoll: r.planErr,
		}))
	}
	panel.Add(w.roll.dice.picker(r.choices, func() { w.roll.on, w.roll.revealed = sheet.Spot{}, false }))
	for _, remark := range w.diceRemarks(r) {
		panel.Add(warning(remark))
	}
	if r.outcome != nil {
		panel.Add(rolledView(r.outcome))
	}
	advice := "Roll on RPoL, copy the roller's line, and press " + shortcutKey + "+V here. The post appears at once."
	pane := postPane(w.rollPosts(r.outcome), w.roll.code, advice)
	if w.narrow() { // the panel then has no spare height to give it
		pane = kit.Height(130, pane)
	}
	return card(panel.Add(w.damageChoice(r), kit.Grow(pane), w.rollButtons(r)))
}

// term is an input that readies the panel for a new roll as it is typed in.
func (w *window) term(id string, text *string, hint string) kit.Input {
	return kit.Input{ID: id, Value: *text, Hint: hint, Limit: sheet.MaxLine, OnChange: func(typed string) {
		w.roll.moveOn()
		*text = typed
	}}
}

func (w *window) termTick(label string, on *bool) kit.Node {
	return kit.Tick(label, *on, func() {
		w.roll.moveOn()
		*on = !*on
	})
}

func (w *window) rollTerms() []kit.Node {
	r := &w.roll
	modifier, dis := inline("Modifier", w.term("Modifier", &r.modifier, "0")), w.termTick("GM's DIS", &r.dis)
	switch r.kind {
	case skillRoll:
		return []kit.Node{
			kit.Segments(rules.Stats[:], r.stat, rules.Stat.String, func(stat rules.Stat) { r.moveOn(); r.stat = stat }),
			kit.Row(12, inline("T#", w.term("T#", &r.tn, "?")), modifier, kit.Space(), dis),
		}
	case meleeRoll:
		return []kit.Node{w.targetChoice(), kit.Row(12,
			kit.When(!r.defendOnly, inline("Hit ±", w.term("Hit modifier", &r.modifier, "0"))),
			inline("Defend ±", w.term("Defend modifier", &r.defendModifier, "0")), kit.Space(), w.termTick("Defend only", &r.defendOnly))}
	case rangedRoll:
		weapon := kit.Tick("Ranged weapon", w.sheet().HasRangedWeapon(), func() { w.say("This follows the gear: mark an item as a ranged weapon.") })
		return []kit.Node{
			w.targetChoice(),
			kit.Row(8, w.termTick("One Area away", &r.near), w.termTick("Seen", &r.seen), weapon),
			kit.Row(12, modifier, kit.Space(), dis),
		}
	case initiativeRoll:
		return []kit.Node{kit.Row(12, modifier)}
	default:
		s := w.sheet()
		owed, next := s.Owing(rules.MindGapTest), s.Clock.NextTN()
		advice := "No test is owed. Use Time passes for days in the Vast; this one is extra, if the GM calls for it."
		if len(owed) > 0 {
			next = s.Owed[owed[0]].TN
			advice = rules.Count(len(owed), "test") + " owed. One roller line can settle several, in order."
			if strings.TrimSpace(r.tn) != "" {
				advice = "With a T# typed this is an extra test. Clear it to settle what is owed."
			}
		}
		check := link("Mind Gap Check", w.mindGapCheck)
		check.Forbidden = s.CanAct()
		return []kit.Node{
			kit.Row(8, kit.Grow(aside(advice)), check),
			kit.Row(12, inline("T#", w.term("T#", &r.tn, fmt.Sprint(next))), modifier, kit.Space(), dis),
		}
	}
}

func (w *window) targetChoice() kit.Node {
	creature, chosen := w.target()
	var shown kit.Node = kit.Text("No creature chosen").Ink(kit.Muted)
	if chosen {
		shown = kit.Row(6, kit.AtMost(110, kit.Text(numbered(creature.Name, 12)).Size(12).Bold()), kit.Grow(kit.Fit(kit.Text(creature.Numbers()).Size(11).Ink(kit.Muted))))
	}
	return kit.Row(2, kit.Grow(kit.Height(kit.ControlHeight, kit.Dropdown("Creature", shown, w.targetMenu))),
		kit.When(!chosen, link("+ New creature", w.newTarget)))
}

func (w *window) targetMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{w.view.Item("No creature", func() { w.setTarget("") })}
	for _, creature := range w.sheet().Encounter.Creatures {
		if !creature.Dead() {
			items = append(items, w.view.Item(kit.Short(numbered(creature.Name, 20), 26)+"   "+creature.Numbers(), func() { w.setTarget(creature.Name) }))
		}
	}
	items = append(items, fyne.NewMenuItemSeparator(), w.view.Item("New creature…", w.newTarget))
	if creature, chosen := w.target(); chosen {
		items = append(items, w.view.Item("Edit "+creature.Name+"…", func() { w.creatureDialog(creature.Name, w.setTarget) }))
	}
	return items
}

// oddsLine gives the exact odds and what to enter on RPoL, or why there can be no roll.
func (w *window) oddsLine(r reading) kit.Node {
	if r.planErr != nil {
		return warning(sentence(r.planErr))
	}
	plan := r.plan
	if plan.Easy() {
		return kit.Rich(strong(fmt.Sprintf("T#%d is Easy: ", plan.Tests[0].TN.Value)), muted("it succeeds, and no roll is needed.")).Size(12).Wrap()
	}
	var odds []string
	switch {
	case plan.Melee != nil && plan.Melee.Defend.Target.Filled:
		if plan.Melee.Hit.Target.Filled {
			odds = append(odds, "Hits "+rules.Percent(plan.Melee.Hit.Chance()))
		}
		odds = append(odds, "Defends "+rules.Percent(plan.Melee.Defend.Chance()))
	case plan.Melee == nil:
		odds = append(odds, "MOD "+minus(rules.Signed(plan.Modifier)))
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
	line := kit.Rich(muted(strings.Join(append(odds, "On RPoL roll "), " · ")), strong(enter), muted(", record each die")).Size(12).Wrap()
	return kit.Row(4, kit.Grow(line), kit.When(plan.Tests != nil, link("Chart", w.oddsDialog)))
}

func (w *window) diceRemarks(r reading) []string {
	var remarks []string
	if r.diceErr != nil {
		remarks = append(remarks, sentence(r.diceErr))
	}
	if notice := r.throw.ModifierNotice(r.plan.Modifier); notice != "" && r.outcome != nil {
		remarks = append(remarks, notice)
	}
	if earlier, used := w.session.Used(r.throw.Keys()); used {
		remarks = append(remarks, "This roller line was already used on "+earlier.When()+".")
	}
	return remarks
}

func (w *window) damageChoice(r reading) kit.Node {
	if w.roll.done() != nil || r.planErr != nil || r.throw.Rolls == nil {
		return nil
	}
	choice := spotChoice{w.sheet(), &w.roll.on, func(spot sheet.Spot) sheet.Action {
		roll, _ := w.rollAction(r.throw, spot)
		return roll
	}}
	unplaced, err := w.sheet().Do(choice.action(sheet.Spot{}))
	if err != nil || unplaced.Unplaced == 0 {
		return nil
	}
	identities, spots := choice.identities(w.sheet().Exposed(), rules.Stats[:]...)
	return kit.Column(3, caption(fmt.Sprintf("Put %d damage on", unplaced.Unplaced)), identities, choice.chips(spots))
}

func (w *window) rollButtons(r reading) kit.Node {
	roll := &w.roll
	apply, gather := primary("Apply and copy", w.applyAndCopy), named("Add another roll", link("+ Roll", w.gather))
	apply.ID = "Apply and copy"
	switch {
	case roll.done() != nil:
		apply.Label = "Copy again"
	case w.onlyGathered(r):
		apply.Label = "Copy post"
	default:
		apply.Forbidden = r.blocked()
	}
	return kit.Row(1,
		w.statusLineTick(),
		w.privateTick(isSecret(r.outcome), &roll.revealed),
		kit.Check("Code", &roll.code), kit.Space(), gather, apply)
}
