package parts

import (
	"fmt"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

// Offers are ticks for the bonuses that the player may call on.
func Offers(offers []sheet.Offer, call func(at sheet.Source, on bool)) []kit.Node {
	ticks := make([]kit.Node, len(offers))
	for i, offer := range offers {
		tick := kit.Tick("", offer.Ticked, func() { call(offer.Source, !offer.Ticked) })
		name, detail := kit.Span{Text: kit.Short(offer.Name, 24), Ink: kit.Strong}, Minus(offer.Adds)
		switch {
		case offer.Uses.Exhausted():
			name.Ink, detail = kit.Muted, "spent"
			tick.Forbidden = fmt.Errorf("%s has no use left: uses come %s", offer.Name, offer.Uses.Return)
		case offer.Uses.Limited():
			detail += " · " + rules.Count(offer.Uses.Left, "use")
		}
		tick.ID = "Call on " + offer.Name
		tick.Content = kit.Row(6, tick.Content, kit.AtMost(250, kit.Rich(name, Muted(" "+detail)).Size(12)))
		ticks[i] = tick
	}
	return ticks
}
