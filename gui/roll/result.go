package roll

import (
	"fmt"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/rules"
	"roan/sheet"
)

const dieSide = 36

func saying(head string, ink kit.Ink, detail string) kit.Node {
	return kit.Column(-1, kit.Text(parts.Minus(head)).Bold().Ink(ink), kit.Text(parts.Minus(detail)).Size(11).Ink(kit.Muted).Lines(2))
}

// meleeDie names what a die did before any number, since "5 hits" reads as a count.
func meleeDie(check rules.Check, ink kit.Ink, name, passes, fails, effect string) kit.Node {
	against := fmt.Sprintf("%d against %d+", check.Total(), check.Target.Value)
	if effect != "" {
		against += ", " + effect
	}
	said := saying(name, kit.Strong, fmt.Sprint("total ", check.Total()))
	switch {
	case check.Passes():
		said = saying(passes, kit.Strong, against)
	case check.Fails():
		said = saying(fails, kit.Hurt, against)
	}
	return withFace(check.Die, ink, said)
}

func withFace(face int, ink kit.Ink, said kit.Node) kit.Node {
	return kit.Row(7, kit.Align(0, 0, dice.Face(face, true, ink, false, dieSide)), kit.Grow(said)).Top()
}

func testDice(result rules.Result) kit.Node {
	if result.Easy() {
		return nil
	}
	row := kit.Row(6)
	for i, face := range result.Faces {
		row.Add(dice.Face(face, true, kit.Blue, i == result.Dropped, dieSide))
	}
	head, ink, detail := fmt.Sprint("Total ", result.Total), kit.Strong, "the GM knows the T#"
	if result.Verdict != rules.NoVerdict {
		head, ink, detail = result.Verdict.String(), kit.Green, parts.Minus(fmt.Sprintf("%d against T#%d", result.Total, result.TN.Value))
	}
	if result.Verdict == rules.Failure {
		ink = kit.Hurt
	}
	return row.Add(kit.Pad(6, 0, saying(head, ink, detail)))
}

// rolledView draws the dice of a roll with what they mean. Several tests at once show in the post alone.
func rolledView(outcome *sheet.Outcome) kit.Node {
	switch event := outcome.Events[0].(type) {
	case sheet.Tested:
		return testDice(event.Result)
	case sheet.Shot:
		return testDice(event.Result)
	case sheet.MindGapTested:
		if len(outcome.Events) > 1 {
			if _, several := outcome.Events[1].(sheet.MindGapTested); several {
				return nil
			}
		}
		return testDice(event.Result)
	case sheet.RolledInitiative:
		return meleeDie(event.Check, kit.Gold, "Initiative", "", "", "")
	case sheet.Fought:
		return meleeDice(event)
	}
	return nil
}

func meleeDice(fought sheet.Fought) kit.Node {
	var deals, takes string
	if dealt := fought.Exchange.Dealt; dealt.Filled {
		deals = "deals " + dealt.String()
	}
	if blow := fought.Exchange.Blow; blow != nil {
		takes = fmt.Sprint("takes ", blow.Taken)
	}
	defend := meleeDie(fought.Melee.Defend, kit.Aqua, "To Defend", "Defended", "Not defended", takes)
	if fought.DefendOnly {
		return defend
	}
	hit := meleeDie(fought.Melee.Hit, kit.Accent, "To Hit", "Hit", "Missed", deals)
	react := withFace(fought.Melee.React, kit.Green, saying("React", kit.Strong, "for the GM"))
	return kit.Row(4, kit.GrowBy(1.1, hit), kit.GrowBy(1.2, defend), kit.Grow(react)).Top().FoldUnder(340)
}
