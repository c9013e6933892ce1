// Package parts is the small pieces that pages and dialogs are built from. The packages
// below it are the larger ones that more than one page shows.
package parts

import (
	"path/filepath"
	"runtime"
	"strings"
	"unicode"
	"unicode/utf8"

	"roan/gui/kit"
	"roan/sheet"
)

// Gap is the room between cards, and SideWidth the width of the panel beside a wide page.
const (
	Gap       = 10
	SideWidth = 412
)

// ShortcutKey is the name of the key that shortcuts are held with.
var ShortcutKey = func() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}()

// CardShape is the shape of a Card.
var CardShape = kit.Shape{Fill: kit.Card, Stroke: kit.Border, Radius: 10}

// Card is a raised panel.
func Card(child kit.Node) kit.Box { return kit.Box{Shape: CardShape, PadX: 12, PadY: 10, Child: child} }

// Well is a sunken panel.
func Well(child kit.Node) kit.Box {
	return kit.Box{Shape: kit.Shape{Fill: kit.Well, Radius: 8}, PadX: 10, PadY: 7, Child: child}
}

// Caption is a small heading in capitals.
func Caption(text string) *kit.Label { return kit.Text(strings.ToUpper(text)).Size(10).Ink(kit.Muted) }

// Prose is text that wraps.
func Prose(text string) *kit.Label { return kit.Text(text).Wrap() }

// Aside is quieter text that wraps.
func Aside(text string) *kit.Label { return kit.Text(text).Size(12).Ink(kit.Muted).Wrap() }

// Warning is text that says what is wrong.
func Warning(text string) *kit.Label { return kit.Text(text).Size(12).Ink(kit.Hurt).Lines(4) }

// Strong is a span in bold.
func Strong(text string) kit.Span { return kit.Span{Text: text, Bold: true, Ink: kit.Strong} }

// Muted is a quiet span.
func Muted(text string) kit.Span { return kit.Span{Text: text, Ink: kit.Muted} }

// Minus sets a number with a true minus sign. Posts keep the ASCII one.
func Minus(number string) string { return strings.ReplaceAll(number, "-", "−") }

// Pill is a word on a rounded patch.
func Pill(text string, fill, ink kit.Ink) kit.Node {
	return kit.Box{Shape: kit.Shape{Fill: fill, Radius: 9}, PadX: 8, PadY: 2, Child: kit.Text(strings.ToUpper(text)).Size(10).Bold().Ink(ink)}
}

// Button is an ordinary button.
func Button(label string, tap func()) kit.Button { return kit.Button{Label: label, OnTap: tap} }

// Primary is the main button of a panel.
func Primary(label string, tap func()) kit.Button {
	return kit.Button{Label: label, Look: kit.Primary, OnTap: tap}
}

// Small is a button that fits in a bar.
func Small(label string, tap func()) kit.Button {
	return kit.Button{ID: label, Content: kit.Text(label).Size(12).Bold(), Look: kit.Look{Fill: kit.Raised, PadX: 9, PadY: 4}, OnTap: tap}
}

// Link is a button that looks like a link.
func Link(label string, tap func()) kit.Button {
	return kit.Button{ID: label, Content: kit.Text(label).Size(12).Bold().Ink(kit.Blue), Look: kit.Link, OnTap: tap}
}

// LinkUnless is a Link, or a grey word that says why it is forbidden.
func LinkUnless(forbidden error, label string, tap func()) kit.Button {
	link := Link(label, tap)
	link.Forbidden = forbidden
	if forbidden != nil {
		link.Content = kit.Text(label).Size(12).Ink(kit.Muted)
	}
	return link
}

// Named gives a button an ID other than its label.
func Named(id string, b kit.Button) kit.Button {
	b.ID = id
	return b
}

// Picked is the look of one of several choices.
func Picked(chosen bool, padX, padY float32) kit.Look {
	if chosen {
		return kit.Look{Fill: kit.Chosen, Stroke: kit.Accent, PadX: padX, PadY: padY}
	}
	return kit.Look{PadX: padX, PadY: padY}
}

// Empty is what a page shows before it has anything in it: what to do next.
func Empty(title, advice string, buttons ...kit.Node) kit.Node {
	return kit.Align(0.5, 0.4, kit.AtMost(440, kit.Column(8,
		kit.Text(title).Serif().Size(17).Centre(), Aside(advice).Centre(), kit.Align(0.5, 0, kit.Flow(8, buttons...)))))
}

// Sentence is an error as a player reads it. A file's name at its start keeps its case.
func Sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, ":"); filepath.Ext(word) == "" {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if strings.HasSuffix(text, `."`) {
		return text
	}
	return strings.TrimSuffix(text, ".") + "."
}

// Bar is a message across the page, with what can be done about it.
func Bar(ink kit.Ink, lead, text string, buttons ...kit.Node) kit.Node {
	words := kit.Rich(kit.Span{Text: lead + "  ", Bold: true, Ink: ink}, kit.Span{Text: text}).Size(12).Lines(8)
	content := kit.Row(6, kit.Grow(words), kit.Flow(6, buttons...)).FoldUnder(440)
	return kit.Box{Shape: kit.Shape{Fill: kit.Card, Stroke: ink, Radius: 8}, PadX: 10, PadY: 4, Child: content}
}

// Numbered shortens the name of one of several of a kind before its number, which tells it from the others.
func Numbered(name string, most int) string {
	if kind := sheet.KindOf(name); kind != name {
		return kit.Short(kind, most) + name[len(kind):]
	}
	return name
}

// HiddenNote is a creature's note, which no post shows.
func HiddenNote(note string) kit.Node {
	return kit.Rich(kit.Span{Text: "Never posted  ", Ink: kit.Gold, Bold: true}, Muted(kit.Short(note, 400))).Size(12).Lines(3)
}
