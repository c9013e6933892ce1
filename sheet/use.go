package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Offer is a bonus that the player may call on for a roll, or hold back to save its uses.
type Offer struct {
	Source
	Name   string
	Adds   string // to this roll
	Uses   Uses
	Ticked bool
}

// offers lists the bonuses to a stat's tests, or to the figures, that are the player's to decide on.
func (s stance) offers(stat rules.Stat, figures ...Figure) []Offer {
	var offers []Offer
	for at, power := range s.powers() {
		if !power.Called && !power.Uses.Limited() {
			continue
		}
		var counting Power
		for _, figure := range figures {
			counting.Bonuses[figure] = s.bonus(at, power, figure)
		}
		if stat != rules.NoStat {
			counting.Tests[stat] = power.Tests[stat]
		}
		if adds := counting.Adds(); adds != "" {
			offers = append(offers, Offer{at, power.Label(), adds, power.Uses, s.calls.on(at, power)})
		}
	}
	return offers
}

// account explains the sums that a roll came to use, and spends a use of each bonus in them.
// A bonus that was called on is spent even if the roll never came to it, as on a miss.
func (o *Outcome) account(offers []Offer, sums ...Sum) {
	var counted []Source
	for _, sum := range sums {
		if sum.NeedsTelling() && !slices.ContainsFunc(o.Sums, func(told Sum) bool { return told.String() == sum.String() }) {
			o.Sums = append(o.Sums, sum)
		}
		for _, part := range sum.Parts {
			if part.power != nil {
				counted = append(counted, *part.power)
			}
		}
	}
	for _, offer := range offers {
		if offer.Ticked && offer.Uses.Limited() && (o.Power(offer.Source).Called || slices.Contains(counted, offer.Source)) {
			o.spend(offer.Source)
		}
	}
}

func (o *Outcome) spend(at Source) {
	o.setUsesLeft(at, o.Power(at).Uses.Left-1)
	power := o.Power(at)
	o.tell("Uses %s (%s).", power.Label(), power.Uses)
}

// UsePower uses a power or an item with no roll.
type UsePower struct{ Source Source }

func (a UsePower) apply(o *Outcome) error {
	if err := o.CanUse(a.Source); err != nil {
		return err
	}
	power := o.Power(a.Source)
	o.Title = "Use " + power.Label()
	if power.Uses.Limited() {
		o.spend(a.Source)
	} else {
		o.tell("Uses %s.", power.Label())
	}
	return nil
}

// CanUse says why a power or an item cannot be used now.
func (s *Sheet) CanUse(at Source) error {
	power := s.Power(at)
	if power == nil {
		return errGone
	}
	if err := s.hasSomeoneToAct(); err != nil {
		return err
	}
	switch {
	case s.Sleep.Asleep:
		return fmt.Errorf("%s is in a Deep Sleep", s.Name)
	case at.Slot != NoSlot && s.Lost:
		return errors.New("powers are gone while Lost")
	case at.Slot != NoSlot && at.Slot != s.InControl():
		return errors.New("only the active Identity's powers can be used")
	case power.Off:
		return fmt.Errorf("%s is switched off", power.Label())
	case at.Slot == NoSlot && !s.Items[at.Index].Works():
		return fmt.Errorf("none of %s is left", power.Label())
	case power.Uses.Exhausted():
		return fmt.Errorf("%s has no use left: uses come %s", power.Label(), power.Uses.Return)
	}
	return nil
}

// sources lists every power of every Identity, and then every item.
func (r *Roan) sources() []Source {
	var all []Source
	for _, slot := range Slots {
		for i := range r.Identity(slot).Powers {
			all = append(all, Source{slot, i})
		}
	}
	for i := range r.Items {
		all = append(all, Source{NoSlot, i})
	}
	return all
}

// renewUses brings back what a finished Deep Sleep does, for every living Identity.
func (o *Outcome) renewUses() {
	var renewed []string
	for _, at := range o.sources() {
		power := o.Power(at)
		isDead := at.Slot != NoSlot && !o.Identity(at.Slot).Alive()
		if power.Uses.Return == WithSleep && power.Uses.Left < power.Uses.Full && !isDead {
			renewed = append(renewed, power.Label())
			o.setUsesLeft(at, power.Uses.Full)
		}
	}
	if renewed != nil {
		o.tell("Uses come back: %s.", strings.Join(renewed, ", "))
	}
}
