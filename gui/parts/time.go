package parts

import (
	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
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

// TypedSpan is days and hours as they are typed.
type TypedSpan struct{ days, hours string }

// Fields are its two boxes.
func (s *TypedSpan) Fields() kit.Node {
	return kit.Row(16, Inline("Days", Input("Days", &s.days)), Inline("Hours", Input("Hours", &s.hours)))
}

// Hours reads it.
func (s *TypedSpan) Hours(f *Form) int {
	return f.Amount("Days", s.days)*rules.Day + f.Amount("Hours", s.hours)
}

// CountedAlready says that some of the time does not pass twice, with a tick to have all of it pass.
func CountedAlready(text string, inFull *bool) kit.Node {
	return kit.Column(2, Aside(text), kit.Align(0, 0, kit.Check("That was other time: pass all of this", inFull)))
}

// SwapChoice chooses the Identity that a sleep swaps to, if any.
func SwapChoice(view *kit.View, into *sheet.Slot, title func(sheet.Slot) string) kit.Node {
	label := func(slot sheet.Slot) string {
		if slot == sheet.NoSlot {
			return "No swap"
		}
		return title(slot)
	}
	return kit.Select(view, "Swap", append([]sheet.Slot{sheet.NoSlot}, sheet.Slots[:]...), *into, label, kit.Set(into))
}
