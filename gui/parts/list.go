package parts

import (
	"cmp"
	"errors"

	"roan/gui/kit"
)

// ListRow is the height of a row in a ListCard.
const ListRow = 22

// ListCard is a card with a caption, a link, and rows that scroll.
func ListCard(title string, action kit.Node, count int, none string, row func(int) kit.Node) kit.Node {
	var rows kit.Node = kit.List{Count: count, RowHeight: ListRow, Row: row}
	if count == 0 {
		rows = kit.Pad(4, 2, Aside(none))
	}
	return kit.Box{Shape: CardShape, PadX: 8, PadY: 6, Child: kit.Column(0,
		kit.Row(0, kit.Pad(4, 0, Caption(title)), kit.Space(), action),
		kit.Grow(kit.Scroll{ID: title, Child: rows, Height: ListRow}))}
}

// EntryLabel is a name in bold followed by its details.
func EntryLabel(name, detail string, works bool) *kit.Label {
	lead := Strong(cmp.Or(name, "Unnamed"))
	if !works {
		lead.Ink, lead.Struck = kit.Muted, true
	}
	if detail == "" {
		return kit.Rich(lead)
	}
	return kit.Rich(lead, Muted("  "+detail))
}

// Sign is a button of one character that fits a row.
func Sign(id, sign string, tap func()) kit.Button {
	mark := kit.Width(14, kit.Text(sign).Bold().Ink(kit.Blue).Centre())
	return kit.Button{ID: id, Look: kit.Look{PadX: 3, PadY: 2}, Content: mark, OnTap: tap}
}

// Arrows move the element at index one place up or down its list.
func Arrows(id string, index, length int, moveTo func(int)) kit.Node {
	arrow := func(name, sign string, to int) kit.Node {
		button := Sign(name+" "+id, sign, func() { moveTo(to) })
		if to < 0 || to >= length {
			button.Content, button.Forbidden = kit.Width(14, kit.Text(sign).Ink(kit.Muted).Centre()), errors.New("it can go no further")
		}
		return button
	}
	return kit.Row(0, arrow("Up", "↑", index-1), arrow("Down", "↓", index+1))
}
