package gui

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/session"
)

const rollPanelWidth = 412

func (w *window) sheetPage() kit.Node {
	if w.sheet().Kind == sheet.GM {
		return card(empty("No Roan here", "This file is a GM's encounter. Run the fight on its own tab, or open a character.",
			primary("Go to the encounter", func() { w.show(encounterTab) }), button("Switch character", w.switcherDialog)))
	}
	identities := kit.Row(gap).Stretch()
	for _, slot := range sheet.Slots {
		identities.Add(kit.Grow(w.identityCard(slot)))
	}
	if w.narrow() {
		lists := kit.Column(gap, kit.Grow(w.gearCard()), kit.Grow(w.latelyCard()))
		return kit.Column(8, w.stateBars()...).Add(identities, kit.Grow(kit.Row(gap, kit.Grow(lists), kit.Grow(w.rollPanel())).Stretch()))
	}
	left := kit.Column(8, w.stateBars()...).Add(
		kit.Grow(identities),
		kit.GrowBy(2, kit.Row(gap, kit.Grow(w.gearCard()), kit.Grow(w.latelyCard())).Stretch()))
	return kit.Row(gap+2, kit.Grow(left), kit.Width(rollPanelWidth, w.rollPanel())).Stretch()
}

const listRow = 22

// listCard is a card with a caption, a link, and rows that scroll.
func listCard(title string, action kit.Node, count int, none string, row func(int) kit.Node) kit.Node {
	var rows kit.Node = kit.List{Count: count, RowHeight: listRow, Row: row}
	if count == 0 {
		rows = kit.Pad(4, 2, aside(none))
	}
	return kit.Box{Shape: cardShape, PadX: 8, PadY: 6, Child: kit.Column(0,
		kit.Row(0, kit.Pad(4, 0, caption(title)), kit.Space(), action),
		kit.Grow(kit.Scroll{ID: title, Child: rows, Height: listRow}))}
}

// entryLabel is a name in bold followed by its details.
func entryLabel(name, detail string, works bool) *kit.Label {
	lead := strong(cmp.Or(name, "Unnamed"))
	if !works {
		lead.Ink, lead.Struck = kit.Muted, true
	}
	return kit.Rich(lead, muted("  "+detail))
}

func (w *window) gearCard() kit.Node {
	items := w.sheet().Items
	return listCard("Gear", named("Add item", link("+ Add", func() { w.itemDialog(sheet.Add) })), len(items), "Nothing carried yet. Add a weapon, an Artifact or a scrap.",
		func(i int) kit.Node {
			return kit.Button{ID: "Item " + items[i].Name, Look: kit.Bare, OnTap: func() { w.itemDialog(i) }, Content: entryLabel(items[i].Name, items[i].Detail(), items[i].Works())}
		})
}

func (w *window) latelyCard() kit.Node {
	var lately []session.Entry
	for _, entry := range slices.Backward(w.session.Journal().Entries()) {
		if len(lately) == 20 {
			break
		}
		// A note that was edited again and again is listed once.
		if last := len(lately) - 1; last < 0 || entry.Post != "" || entry.Effect != lately[last].Effect {
			lately = append(lately, entry)
		}
	}
	return listCard("Lately", link("Journal", func() { w.show(journalTab) }), len(lately), "Rolls, injuries and days will be listed here.",
		func(i int) kit.Node {
			entry := lately[i]
			return kit.Button{
				ID: "Lately", Look: kit.Bare, OnTap: func() { w.showEntry(entry.ID) },
				Content: kit.Row(8, kit.Grow(kit.Text(strings.TrimSuffix(entry.Effect, "."))), kit.Text(ago(entry.Time)).Size(12).Ink(kit.Muted)),
			}
		})
}

// ago is a time as briefly as it can be told.
func ago(then time.Time) string {
	then, now := then.Local(), time.Now()
	switch {
	case then.YearDay() == now.YearDay() && then.Year() == now.Year():
		return then.Format("15:04")
	case now.Sub(then) < 6*24*time.Hour:
		return then.Format("Mon")
	case then.Year() == now.Year():
		return then.Format("2 Jan")
	}
	return then.Format("2 Jan 2006")
}
