package parts

import (
	"cmp"

	"roan/gui/kit"
)

const listRow = 22

// ListCard is a card with a caption, a link, and rows that scroll.
func ListCard(title string, action kit.Node, count int, none string, row func(int) kit.Node) kit.Node {
	var rows kit.Node = kit.List{Count: count, RowHeight: listRow, Row: row}
	if count == 0 {
		rows = kit.Pad(4, 2, Aside(none))
	}
	return kit.Box{Shape: CardShape, PadX: 8, PadY: 6, Child: kit.Column(0,
		kit.Row(0, kit.Pad(4, 0, Caption(title)), kit.Space(), action),
		kit.Grow(kit.Scroll{ID: title, Child: rows, Height: listRow}))}
}

// EntryLabel is a name in bold followed by its details.
func EntryLabel(name, detail string, works bool) *kit.Label {
	lead := Strong(cmp.Or(name, "Unnamed"))
	if !works {
		lead.Ink, lead.Struck = kit.Muted, true
	}
	return kit.Rich(lead, Muted("  "+detail))
}
