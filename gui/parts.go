package gui

import (
	"fmt"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

// Small pieces that the pages and dialogs are built from.

var cardShape = kit.Shape{Fill: kit.Card, Stroke: kit.Border, Radius: 10}

func card(child kit.Node) kit.Box { return kit.Box{Shape: cardShape, PadX: 12, PadY: 10, Child: child} }

func well(child kit.Node) kit.Box {
	return kit.Box{Shape: kit.Shape{Fill: kit.Well, Radius: 8}, PadX: 10, PadY: 7, Child: child}
}

func caption(text string) *kit.Label { return kit.Text(strings.ToUpper(text)).Size(10).Ink(kit.Muted) }

func prose(text string) *kit.Label { return kit.Text(text).Wrap() }

func aside(text string) *kit.Label { return kit.Text(text).Size(12).Ink(kit.Muted).Wrap() }

func warning(text string) *kit.Label { return kit.Text(text).Size(12).Ink(kit.Hurt).Lines(4) }

func strong(text string) kit.Span { return kit.Span{Text: text, Bold: true, Ink: kit.Strong} }

func muted(text string) kit.Span { return kit.Span{Text: text, Ink: kit.Muted} }

// minus sets a number with a true minus sign. Posts keep the ASCII one.
func minus(number string) string { return strings.ReplaceAll(number, "-", "−") }

func pill(text string, fill, ink kit.Ink) kit.Node {
	return kit.Box{Shape: kit.Shape{Fill: fill, Radius: 9}, PadX: 8, PadY: 2, Child: kit.Text(strings.ToUpper(text)).Size(10).Bold().Ink(ink)}
}

func button(label string, tap func()) kit.Button { return kit.Button{Label: label, OnTap: tap} }

func primary(label string, tap func()) kit.Button {
	return kit.Button{Label: label, Look: kit.Primary, OnTap: tap}
}

func small(label string, tap func()) kit.Button {
	return kit.Button{ID: label, Content: kit.Text(label).Size(12).Bold(), Look: kit.Look{Fill: kit.Raised, PadX: 9, PadY: 4}, OnTap: tap}
}

func link(label string, tap func()) kit.Button {
	return kit.Button{ID: label, Content: kit.Text(label).Size(12).Bold().Ink(kit.Blue), Look: kit.Link, OnTap: tap}
}

func named(id string, b kit.Button) kit.Button {
	b.ID = id
	return b
}

// picked is the look of one of several choices.
func picked(chosen bool, padX, padY float32) kit.Look {
	if chosen {
		return kit.Look{Fill: kit.Chosen, Stroke: kit.Accent, PadX: padX, PadY: padY}
	}
	return kit.Look{PadX: padX, PadY: padY}
}

// empty is what a page shows before it has anything in it: what to do next.
func empty(title, advice string, buttons ...kit.Node) kit.Node {
	return kit.Align(0.5, 0.4, kit.AtMost(440, kit.Column(8,
		kit.Text(title).Serif().Size(17).Centre(), aside(advice).Centre(), kit.Align(0.5, 0, kit.Row(8, buttons...)))))
}

// draft is an input for text that a form holds until it is accepted.
func draft(id string, text *string) kit.Input {
	return kit.Input{ID: id, Value: *text, Limit: sheet.MaxLine, OnChange: kit.Set(text)}
}

func labelled(label string, node kit.Node) kit.Node {
	return kit.Column(3, kit.Fit(caption(label)), node)
}

func textField(label string, text *string, hint string) kit.Node {
	input := draft(label, text)
	input.Hint = hint
	return labelled(label, kit.Field{Input: input})
}

func numberBox(input kit.Input) kit.Field { return kit.Field{Input: input, Number: true} }

func numberField(label string, text *string) kit.Node {
	return labelled(label, numberBox(draft(label, text)))
}

// inline is a small label before a number box.
func inline(label string, input kit.Input) kit.Node {
	return kit.Row(5, kit.Text(label).Size(12).Ink(kit.Muted), kit.Width(44, numberBox(input)))
}

func evenly(nodes ...kit.Node) *kit.Flex {
	row := kit.Row(8).Top()
	for _, node := range nodes {
		row.Add(kit.Grow(node))
	}
	return row
}

// form reads the numbers that were typed, and keeps the first fault.
type form struct{ err error }

func (f *form) keep(name string, err error) {
	if f.err == nil && err != nil {
		f.err = fmt.Errorf("%s: %w", name, err)
	}
}

func (f *form) number(name, text string) int {
	n, err := rules.ParseNumber(text)
	f.keep(name, err)
	return n
}

func (f *form) box(name, text string) rules.Box {
	box, err := rules.ParseBox(text)
	f.keep(name, err)
	return box
}

// amount is a number that cannot be negative, and is 0 when left blank.
func (f *form) amount(name, text string) int {
	n := f.box(name, text).Value
	f.keep(name, rules.InRange(n, 0, rules.MaxNumber))
	return n
}
