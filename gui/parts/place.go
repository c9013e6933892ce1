package parts

import (
	"roan/gui/kit"
	"roan/rules"
)

var placeAdvice = map[rules.Place]string{
	rules.Vast:    "Each 24 hours in the Vast calls for a Mind Gap test, asleep or awake.",
	rules.Covered: "Under cover the Vast's clock stops, but is not reset.",
	rules.Shelter: "24 unbroken hours in True Shelter put the Vast's T# back to 6.",
}

// PlaceChoice is the choice of where time is spent, with what that does.
func PlaceChoice(place *rules.Place) kit.Node {
	return Labelled("Where", kit.Column(4, kit.Segments(rules.Places, *place, rules.Place.Name, kit.Set(place)), Aside(placeAdvice[*place])))
}
