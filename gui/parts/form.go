package parts

import (
	"fmt"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

// InPlaceLook is the look of a field that reads as plain text until it is clicked.
var InPlaceLook = kit.Look{Ink: kit.Strong, PadX: 4}

// Input is an input for text that a form holds until it is accepted.
func Input(id string, text *string) kit.Input {
	return kit.Input{ID: id, Value: *text, Limit: sheet.MaxLine, OnChange: kit.Set(text)}
}

// Labelled puts a caption over a node.
func Labelled(label string, node kit.Node) kit.Node {
	return kit.Column(3, kit.Fit(Caption(label)), node)
}

// TextField is a labelled field of a form.
func TextField(label string, text *string, hint string) kit.Node {
	input := Input(label, text)
	input.Hint = hint
	return Labelled(label, kit.Field{Input: input})
}

// NumberBox is a field for a number.
func NumberBox(input kit.Input) kit.Field { return kit.Field{Input: input, Number: true} }

// NumberField is a labelled NumberBox of a form.
func NumberField(label string, text *string) kit.Node {
	return Labelled(label, NumberBox(Input(label, text)))
}

// Inline is a small label before a number box.
func Inline(label string, input kit.Input) kit.Node {
	return kit.Row(5, kit.Text(label).Size(12).Ink(kit.Muted), kit.Width(44, NumberBox(input)))
}

// Evenly gives nodes equal widths, on further rows if it must.
func Evenly(nodes ...kit.Node) kit.Node { return kit.Grid(8, 72, nodes...) }

// Form reads the numbers that were typed, and keeps the first fault.
type Form struct{ Err error }

// Keep notes a fault, unless there is one already.
func (f *Form) Keep(name string, err error) {
	if f.Err == nil && err != nil {
		f.Err = fmt.Errorf("%s: %w", name, err)
	}
}

// Number reads a number that must be given.
func (f *Form) Number(name, text string) int {
	n, err := rules.ParseNumber(text)
	f.Keep(name, err)
	return n
}

// Box reads a number that may be left blank.
func (f *Form) Box(name, text string) rules.Box {
	box, err := rules.ParseBox(text)
	f.Keep(name, err)
	return box
}

// Numbers reads a list such as "9, 10", which may be empty.
func (f *Form) Numbers(name, text string) []int {
	var numbers []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		numbers = append(numbers, f.Number(name, word))
	}
	return numbers
}

// Amount is a number that cannot be negative, and is 0 when left blank.
func (f *Form) Amount(name, text string) int {
	n := f.Box(name, text).Value
	f.Keep(name, rules.InRange(n, 0, rules.MaxNumber))
	return n
}
