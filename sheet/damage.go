package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Spot is one stat of one Identity. The zero Spot is a choice not yet made.
type Spot struct {
	Slot Slot
	Stat rules.Stat
}

// Chosen reports whether the spot names a stat.
func (s Spot) Chosen() bool { return s.Slot.Valid() && s.Stat.Valid() }

// Score is the boxes at a spot.
func (r *Roan) Score(spot Spot) *rules.Score { return &r.Identity(spot.Slot).Scores[spot.Stat] }

// where names a spot, with its Identity unless that is the one in control.
func (r *Roan) where(spot Spot) string {
	if spot.Slot == r.InControl() {
		return spot.Stat.String()
	}
	return r.whose(spot)
}

func (r *Roan) whose(spot Spot) string {
	return r.Identity(spot.Slot).Title + "'s " + spot.Stat.String()
}

// Blow is damage aimed at the Roan.
type Blow struct {
	Damage, Taken int
	Where         string // empty until placed
	Now           int
}

// String is the blow as a post tells it: "takes 2 on INT, now -3".
func (b Blow) String() string {
	switch {
	case b.Damage == 0:
		return "takes no damage"
	case b.Taken == 0:
		return fmt.Sprintf("takes none, as Defense stops %d", b.Damage)
	case b.Where == "":
		return fmt.Sprintf("takes %d", b.Taken)
	}
	return fmt.Sprintf("takes %d on %s, now %s", b.Taken, b.Where, rules.Signed(b.Now))
}

// Exposed lists the Identities that damage may go on.
func (r *Roan) Exposed() []Slot {
	if slot := r.InControl(); slot != NoSlot {
		return []Slot{slot}
	}
	return r.Living()
}

// suffer puts damage, less defense, on a spot. With no spot chosen it is left as Unplaced.
func (o *Outcome) suffer(damage, defense int, spot Spot) (*Blow, error) {
	blow := &Blow{Damage: damage, Taken: rules.PastDefense(damage, defense)}
	if blow.Taken == 0 || !spot.Chosen() {
		o.Unplaced = blow.Taken
		return blow, nil
	}
	if err := o.checkLiving(spot.Slot); err != nil {
		return nil, err
	}
	if slot := o.InControl(); slot != NoSlot && slot != spot.Slot {
		return nil, errors.New("damage goes on the active Identity")
	}
	score := o.Score(spot)
	if o.Settings.DamageGoesTo == rules.UninjuredStat && score.Injured.Filled {
		return nil, fmt.Errorf("%s is injured already, and at this table each hit takes an uninjured stat", spot.Stat)
	}
	blow.Where = o.where(spot)
	*score = score.Hurt(blow.Taken)
	blow.Now = score.Current()
	return blow, nil
}

// TakeDamage is damage from outside the roll panel.
type TakeDamage struct {
	Damage        int
	IgnoreDefense bool // the GM gave the amount that gets through
	Calls         Calls
	On            Spot
}

// Defense is what comes off the damage.
func (a TakeDamage) Defense(s *Sheet) Sum {
	if a.IgnoreDefense {
		return Sum{}
	}
	return s.stance(s.InControl(), a.Calls).figure(Defense)
}

// Offers lists the bonuses to Defense that are the player's to decide on.
func (a TakeDamage) Offers(s *Sheet) []Offer {
	if a.IgnoreDefense || s.CanAct() != nil {
		return nil
	}
	offers := s.stance(s.InControl(), a.Calls).offers(rules.NoStat, Defense)
	// A sleeper calls on nothing.
	return slices.DeleteFunc(offers, func(offer Offer) bool { return s.Sleep.Asleep && s.Power(offer.Source).Called })
}

func (a TakeDamage) apply(o *Outcome) error {
	o.Title = "Take damage"
	if err := o.CanAct(); err != nil {
		return err
	}
	if err := rules.InRange(a.Damage, 1, rules.MaxNumber); err != nil {
		return fmt.Errorf("damage: %w", err)
	}
	guard := a.Defense(&o.Sheet)
	defense, offers := guard.Total(), a.Offers(&o.Sheet)
	blow, err := o.suffer(a.Damage, defense, a.On)
	if err != nil {
		return err
	}
	if defense > 0 && blow.Taken > 0 {
		o.tell("Damage %d, less Defense %d: %s.", a.Damage, defense, blow)
	} else {
		o.tell("Damage %d: %s.", a.Damage, blow)
	}
	o.account(offers, guard)
	if blow.Taken > 0 && o.Sleep.Asleep {
		o.wake()
	}
	return nil
}

// Consequences says what a change to one spot did to its Identity.
func Consequences(before, after *Sheet, spot Spot) string {
	var said []string
	was, now := *before.Score(spot), *after.Score(spot)
	switch {
	case now.Injured.Filled && !was.Injured.Filled:
		said = append(said, spot.Stat.String()+" tests gain DIS")
	case now.Injured.Filled:
		said = append(said, spot.Stat.String()+" keeps its DIS")
	case was.Injured.Filled:
		said = append(said, spot.Stat.String()+" loses its DIS")
	}
	injuries := after.Identity(spot.Slot).Scores.Tally() + " injured"
	if !after.Identity(spot.Slot).Alive() {
		return injuries + ": the Last Breath."
	}
	said = append(said, injuries)

	// While Lost the Identity's own figures are hidden, but they are what it will wake with.
	from, to := *before, *after
	from.Lost, to.Lost = false, false
	var changes []string
	for _, figure := range Figures {
		if was, now := from.Figure(spot.Slot, figure), to.Figure(spot.Slot, figure); was != now {
			changes = append(changes, fmt.Sprintf("%s %s → %s", figure, figure.Format(was), figure.Format(now)))
		}
	}
	if changes == nil {
		changes = []string{"Combat is unchanged"}
	}
	all := strings.Join(append(said, strings.Join(changes, ", ")), ". ") + "."
	if before.Lost && after.Lost {
		return "Once no longer Lost: " + all
	}
	return all
}
