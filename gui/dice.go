package gui

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

// diceInput is where dice come in, in the roll panel and on the Other dice tab: pasted, typed or rolled.
type diceInput struct {
	text   string
	throws []roller.Throw
	err    error
	pick   rules.Box // which of several
}

func readDice(text string) diceInput {
	if strings.TrimSpace(text) == "" {
		return diceInput{text: text}
	}
	d := diceInput{text: text}
	d.throws, d.err = roller.Read(text)
	return d
}

// pastedDice is readDice for the clipboard, which may be empty or far too long for a field.
func pastedDice(text string) diceInput {
	d := diceInput{}
	d.throws, d.err = roller.Read(text)
	if len(text) <= sheet.MaxLine {
		d.text = strings.Join(strings.Fields(text), " ")
	}
	return d
}

func rolledDice(handfuls ...rules.Dice) diceInput {
	throw := roller.Fair(rand.IntN, handfuls...)
	var faces []int
	for _, roll := range throw.Rolls {
		faces = append(faces, roll.Faces...)
	}
	return diceInput{text: "Rolled here: " + rules.List(faces), throws: []roller.Throw{throw}}
}

// chosen is the one throw among choices, or the one picked. Roan never guesses among several.
func (d *diceInput) chosen(choices []roller.Throw) (roller.Throw, bool) {
	if len(choices) == 1 {
		return choices[0], true
	}
	if d.pick.Filled && d.pick.Value < len(choices) {
		return choices[d.pick.Value], true
	}
	return roller.Throw{}, false
}

// diceSource is what a dice row does with each way of getting dice.
type diceSource struct {
	typed, pasted func(text string)
	roll, enter   func()
	cannotRoll    error
}

func (w *window) diceRow(d *diceInput, source diceSource) kit.Node {
	field := kit.Field{
		Input:   kit.Input{ID: "Dice", Value: d.text, Hint: "Roller line, or 3,2,6", OnChange: source.typed},
		OnPaste: source.pasted, OnEnter: source.enter,
	}
	return kit.Row(6, kit.Grow(field),
		button("Paste", func() { source.pasted(w.app.Clipboard().Content()) }),
		kit.Button{Label: "Roll here", OnTap: source.roll, Forbidden: source.cannotRoll}).Stretch()
}

// picker lists several pasted rolls for the player to choose from.
func (d *diceInput) picker(choices []roller.Throw, picked func()) kit.Node {
	if len(choices) < 2 {
		return nil
	}
	const row = 22
	rows := kit.List{Count: len(choices), RowHeight: row, Row: func(i int) kit.Node {
		return named(fmt.Sprint("Roll ", i+1), kit.Tick(choices[i].Summary(), d.pick == rules.Filled(i), func() {
			d.pick = rules.Filled(i)
			picked()
		}))
	}}
	return kit.Column(2, caption(fmt.Sprintf("Which of these %d? The newest is first", len(choices))),
		kit.Scroll{ID: "Rolls", Child: rows, Height: row * float32(min(len(choices), 3))})
}

// pips has a bit for each of the nine places on a face, by rows.
var pips = [...]uint16{0, 0b000_010_000, 0b100_000_001, 0b100_010_001, 0b101_000_101, 0b101_010_101, 0b101_101_101}

// dieFace draws a die: with pips if it is a d6's, else with its number. One left out is hollow and struck through.
func dieFace(face int, pipped bool, ink kit.Ink, leftOut bool, side float32) kit.Node {
	return kit.Drawing{Width: side, Height: side, Paint: func(p *kit.Pen, box kit.Rect) {
		shape, mark := kit.Shape{Fill: ink, Radius: side / 5}, kit.OnAccent
		if leftOut {
			shape.Fill, shape.Stroke, mark = kit.Clear, kit.Outline, kit.Muted
		}
		p.Rect(box, shape)
		if !pipped {
			p.Put(box, kit.Row(0, kit.Grow(kit.Text(strconv.Itoa(face)).Bold().Size(15).Ink(mark).Centre())))
			return
		}
		for place := range 9 {
			if pips[face]>>place&1 == 1 {
				p.Disc(box.X+side*(0.25+0.25*float32(place%3)), box.Y+side*(0.25+0.25*float32(place/3)), 3.5, mark, kit.Clear)
			}
		}
		if leftOut {
			p.Line(box.X+3, box.Y+side-3, box.X+side-3, box.Y+3, 1.5, kit.Hurt)
		}
	}}
}

const dieSide = 40

func saying(head string, ink kit.Ink, detail string) kit.Node {
	return kit.Column(-1, kit.Text(minus(head)).Bold().Ink(ink), kit.Text(detail).Size(12).Ink(kit.Muted))
}

func meleeDie(check rules.Check, ink kit.Ink, name, passes, fails, detail string) kit.Node {
	said := saying(strconv.Itoa(check.Total()), kit.Strong, name)
	switch {
	case check.Passes():
		said = saying(fmt.Sprint(check.Total(), " ", passes), kit.Strong, detail)
	case check.Fails():
		said = saying(fmt.Sprint(check.Total(), " ", fails), kit.Hurt, detail)
	}
	return kit.Grow(kit.Row(8, dieFace(check.Die, true, ink, false, dieSide), said))
}

func testDice(result rules.Result) kit.Node {
	if result.Easy() {
		return nil
	}
	row := kit.Row(6)
	for i, face := range result.Faces {
		row.Add(dieFace(face, true, kit.Blue, i == result.Dropped, dieSide))
	}
	head, ink, detail := fmt.Sprint("Total ", result.Total), kit.Strong, "the GM knows the T#"
	if result.Verdict != rules.NoVerdict {
		head, ink, detail = result.Verdict.String(), kit.Green, minus(fmt.Sprintf("%d against T#%d", result.Total, result.TN.Value))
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
		return kit.Row(0, meleeDie(event.Check, kit.Gold, "Initiative", "", "", ""))
	case sheet.Fought:
		deals, takes := "no damage", "unharmed"
		if dealt := event.Exchange.Dealt; dealt.Filled {
			deals = "deals " + dealt.String()
		}
		if blow := event.Exchange.Blow; blow != nil {
			takes = fmt.Sprint("take ", blow.Taken)
		}
		defend := meleeDie(event.Melee.Defend, kit.Aqua, "To Defend", "holds", "fails", takes)
		if event.DefendOnly {
			return kit.Row(0, defend)
		}
		return kit.Row(4, meleeDie(event.Melee.Hit, kit.Accent, "To Hit", "hits", "misses", deals), defend,
			kit.Grow(kit.Row(8, dieFace(event.Melee.React, true, kit.Green, false, dieSide), saying(fmt.Sprint("React ", event.Melee.React), kit.Strong, "for the GM"))))
	}
	return nil
}
