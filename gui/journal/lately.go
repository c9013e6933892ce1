package journal

import (
	"slices"
	"strings"
	"time"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet/session"
)

// Lately is a card of the newest entries of play.
func (p *Page) Lately() kit.Node {
	var lately []session.Entry
	for _, entry := range slices.Backward(p.desk.Session.Journal().Entries()) {
		if len(lately) == 20 {
			break
		}
		if entry.IsPlay() && !p.desk.Session.Undone(entry.ID) {
			lately = append(lately, entry)
		}
	}
	return parts.ListCard("Lately", parts.Link("Journal", p.links.TurnHere), len(lately), "Rolls, injuries and days will be listed here.",
		func(i int) kit.Node {
			entry := lately[i]
			effect := kit.Span{Text: strings.TrimSuffix(entry.Effect, "."), Struck: p.fateOf(entry) != stands}
			return kit.Button{
				ID: "Lately", Look: kit.Bare, OnTap: func() { p.showEntry(entry.ID) },
				Content: kit.Row(8, kit.Grow(kit.Rich(effect)), kit.Text(ago(entry.Time)).Size(12).Ink(kit.Muted)),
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
