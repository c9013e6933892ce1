package sheettab

import (
	"fmt"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// What the card and the strip of an Identity have in common.

func lookID(slot sheet.Slot) string { return fmt.Sprint("Identity ", slot) }

func standingWord(r *sheet.Roan, slot sheet.Slot) kit.Node {
	return parts.Caption(r.Standing(slot).String())
}

// injuryPips is the count toward a Last Breath.
func injuryPips(identity *sheet.Identity, radius float32) kit.Node {
	injuries, pitch := identity.Scores.Injuries(), 3*radius-1
	return kit.Drawing{Width: pitch * float32(len(rules.Stats)), Height: 2 * radius, Paint: func(p *kit.Pen, box kit.Rect) {
		for i := range rules.Stats {
			fill, stroke := kit.Clear, kit.Muted
			if i < injuries {
				fill, stroke = kit.Hurt, kit.Clear
			}
			p.Disc(box.X+radius+pitch*float32(i), box.Y+radius, radius, fill, stroke)
		}
	}}
}

// kills reports whether an injury to the stat would be the Identity's Last Breath.
func kills(identity *sheet.Identity, stat rules.Stat) bool {
	return identity.Alive() && identity.Scores.Kills(stat)
}

func figureInk(figure sheet.Figure) kit.Ink {
	switch figure {
	case sheet.ToHit:
		return kit.Accent
	case sheet.ToDefend:
		return kit.Aqua
	default:
		return kit.Strong
	}
}

func (p *Page) figureButton(slot sheet.Slot, figure sheet.Figure, lay func(value string) kit.Node) kit.Node {
	return kit.Button{
		ID:      fmt.Sprint(figure, " ", slot),
		Look:    kit.Look{PadX: 2, PadY: 2},
		Content: lay(parts.Minus(figure.Format(p.desk.Sheet().Figure(slot, figure)))),
		OnTap:   func() { p.figureDialog(slot, figure) },
	}
}
