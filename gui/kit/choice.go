package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"roan/export/typeset"
)

// Tick is a tick box that shows on, and calls flip when tapped.
func Tick(label string, on bool, flip func()) Button {
	mark := Drawing{Width: 14, Height: 14, Paint: func(p *Pen, box Rect) {
		if !on {
			p.Rect(box, Shape{Stroke: Muted, Radius: 3})
			return
		}
		p.Rect(box, Shape{Fill: Accent, Radius: 3})
		p.Line(box.X+3, box.Y+7, box.X+6, box.Y+10.5, 1.8, OnAccent)
		p.Line(box.X+5.5, box.Y+10.5, box.X+11, box.Y+3.5, 1.8, OnAccent)
	}}
	return Button{
		ID: label, Look: Look{PadX: 3, PadY: 3}, Choice: true, OnTap: flip,
		Content: Row(6, mark, When(label != "", Text(label).Size(12))),
	}
}

// Check is a Tick that flips a variable.
func Check(label string, on *bool) Button { return Tick(label, *on, func() { *on = !*on }) }

// Segments is a row of options of which one is chosen, or several rows if they need the room.
func Segments[T comparable](options []T, chosen T, name func(T) string, choose func(T)) Node {
	const longName = 80 // one past this is cut, and does not make a row of its own
	var (
		buttons []Node
		widest  float32
	)
	for _, option := range options {
		label, look := Text(name(option)).Size(12).Ink(Muted).Centre(), Look{PadX: 2, PadY: 5}
		if option == chosen {
			label.Bold().Ink(Strong)
			look.Fill, look.Stroke = Chosen, Outline
		}
		widest = max(widest, Text(name(option)).Size(12).measure(longName).Width+2*look.PadX)
		buttons = append(buttons, Button{ID: name(option), Content: Fit(label), Look: look, Choice: true, OnTap: func() { choose(option) }})
	}
	return Box{Shape{Fill: Well, Radius: radius + 2}, 2, 2, Grid(2, widest, buttons...)}
}

// Set is a handler that stores the choice in a variable.
func Set[T any](variable *T) func(T) { return func(value T) { *variable = value } }

// Dropdown shows content, and a menu under it when tapped.
func Dropdown(id string, content Node, menu func() []*fyne.MenuItem) Button {
	return Button{
		ID: id, Look: Look{Fill: Well, Stroke: Outline, PadX: 9, PadY: 5}, Choice: true, Menu: menu,
		Content: Row(6, Grow(content), Text("▼").Size(9).Ink(Muted)),
	}
}

// Select is a Dropdown of options.
func Select[T comparable](v *View, id string, options []T, chosen T, name func(T) string, choose func(T)) Node {
	return Dropdown(id, Text(name(chosen)), func() []*fyne.MenuItem {
		items := make([]*fyne.MenuItem, len(options))
		for i, option := range options {
			items[i] = v.Item(name(option), func() { choose(option) })
			items[i].Checked = option == chosen
		}
		return items
	})
}

// Item is an entry of a menu, cut to a length that fits one.
func (v *View) Item(label string, run func()) *fyne.MenuItem {
	return fyne.NewMenuItem(Short(label, 70), func() { v.run(run) })
}

// Short is text on one line, of at most so many letters.
func Short(text string, most int) string {
	letters := slices.Collect(typeset.Letters(shown(text)))
	if len(letters) > most {
		letters = append(letters[:most-1], "…")
	}
	return strings.Join(letters, "")
}
