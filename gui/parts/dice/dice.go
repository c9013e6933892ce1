// Package dice is where dice come into the window, and how their faces are drawn.
package dice

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

// Input is where dice come in, in the roll panel and on the Other dice tab: pasted, typed or rolled.
type Input struct {
	Text   string
	Throws []roller.Throw
	Err    error
	Pick   rules.Box // which of several
}

// Typed reads what is in the field.
func Typed(text string) Input {
	if strings.TrimSpace(text) == "" {
		return Input{Text: text}
	}
	d := Input{Text: text}
	d.Throws, d.Err = roller.Read(text)
	return d
}

// Pasted is Typed for the clipboard, which may be empty or far too long for a field.
func Pasted(text string) Input {
	d := Input{}
	d.Throws, d.Err = roller.Read(text)
	if len(text) <= sheet.MaxLine {
		d.Text = strings.Join(strings.Fields(text), " ")
	}
	return d
}

// Rolled is a fair roll.
func Rolled(handfuls ...rules.Dice) Input {
	throw := roller.Fair(rand.IntN, handfuls...)
	var faces []int
	for _, roll := range throw.Rolls {
		faces = append(faces, roll.Faces...)
	}
	return Input{Text: "Rolled here: " + rules.List(faces), Throws: []roller.Throw{throw}}
}

// Chosen is the one throw among choices, or the one picked. Roan never guesses among several.
func (d *Input) Chosen(choices []roller.Throw) (roller.Throw, bool) {
	return roller.Pick(choices, d.Pick)
}

// Source is what a dice row does with each way of getting dice.
type Source struct {
	Typed, Pasted func(text string)
	Roll, Enter   func()
	CannotRoll    error
}

// Row is the field for dice, with its buttons.
func (d *Input) Row(clipboard func() string, source Source) kit.Node {
	field := kit.Field{
		Input:   kit.Input{ID: "Dice", Value: d.Text, Hint: "Roller line, or 3,2,6", OnChange: source.Typed},
		OnPaste: source.Pasted, OnEnter: source.Enter,
	}
	return kit.Row(6, kit.Grow(field),
		parts.Button("Paste", func() { source.Pasted(clipboard()) }),
		kit.Button{Label: "Roll here", OnTap: source.Roll, Forbidden: source.CannotRoll}).Stretch()
}

// Picker lists several pasted rolls for the player to choose from.
func (d *Input) Picker(choices []roller.Throw, picked func()) kit.Node {
	if len(choices) < 2 {
		return nil
	}
	const row = 22
	rows := kit.List{Count: len(choices), RowHeight: row, Row: func(i int) kit.Node {
		return parts.Named(fmt.Sprint("Roll ", i+1), kit.Tick(choices[i].Summary(), d.Pick == rules.Filled(i), func() {
			d.Pick = rules.Filled(i)
			picked()
		}))
	}}
	return kit.Column(2, parts.Caption(fmt.Sprintf("Which of these %d? The newest is first", len(choices))),
		kit.Scroll{ID: "Rolls", Child: rows, Height: row * float32(min(len(choices), 3))})
}

// pips has a bit for each of the nine places on a face, by rows.
var pips = [...]uint16{0, 0b000_010_000, 0b100_000_001, 0b100_010_001, 0b101_000_101, 0b101_010_101, 0b101_101_101}

// Face draws a die: with pips if it is a d6's, else with its number. One left out is hollow and struck through.
func Face(face int, pipped bool, ink kit.Ink, leftOut bool, side float32) kit.Node {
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
