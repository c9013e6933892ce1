package sheet

import (
	"errors"
	"fmt"

	"roan/rules"
)

// BeginSleep starts a Deep Sleep, declaring any swap.
type BeginSleep struct {
	Into  Slot
	Place rules.Place
}

func (a BeginSleep) apply(o *Outcome) error {
	o.Title = "Begin Deep Sleep"
	if err := o.CanAct(); err != nil {
		return err
	}
	if o.Sleep.Asleep {
		return fmt.Errorf("%s is asleep already", o.Name)
	}
	swap := ""
	if control := o.InControl(); control != NoSlot && (a.Into == control || a.Into == NoSlot) {
		a.Into = NoSlot
	} else {
		if err := o.checkLiving(a.Into); err != nil {
			return err
		}
		swap = ", to wake as " + o.Identity(a.Into).Title
	}
	if !o.Lost && o.InControl() == NoSlot {
		o.Actor = o.Name // not the dead Identity
	}
	o.Sleep = Sleep{Asleep: true, Into: a.Into}
	o.tell("Begins a Deep Sleep %s%s.%s", a.Place.In(), swap, o.pass(0, a.Place))
	return nil
}

func (s *Sheet) checkAsleep() error {
	if err := s.CanAct(); err != nil {
		return err
	}
	if !s.Sleep.Asleep {
		return fmt.Errorf("%s is not asleep", s.Name)
	}
	return nil
}

// Injuries lists the injured stats of the living Identities.
func (r *Roan) Injuries() []Spot {
	var spots []Spot
	for _, slot := range r.Living() {
		for _, stat := range rules.Stats {
			if spot := (Spot{slot, stat}); r.Score(spot).Injured.Filled {
				spots = append(spots, spot)
			}
		}
	}
	return spots
}

// FinishSleep sleeps out the 18 hours, heals one point and makes the swap.
type FinishSleep struct{ Heal Spot }

func (a FinishSleep) apply(o *Outcome) error {
	o.Title = "Finish Deep Sleep"
	if err := o.checkAsleep(); err != nil {
		return err
	}
	passed := o.pass(rules.DeepSleep-o.Sleep.Hours, o.Clock.Place)
	swap := ""
	if o.Sleep.Into != NoSlot {
		o.Active, swap = o.Sleep.Into, " as "+o.Identity(o.Sleep.Into).Title
	}
	if o.Lost {
		swap += ", no longer Lost"
	}
	o.wakeRested()
	o.spells[len(o.spells)-1].Rested = true
	o.Actor = o.Styled()

	healed, err := o.heal(a.Heal)
	o.tell("Wakes from a Deep Sleep%s.%s%s", swap, healed, passed)
	o.renewUses()
	return err
}

// wakeRested is what a finished Deep Sleep does, apart from healing and the swap.
func (c *Condition) wakeRested() {
	c.Sleep, c.Lost, c.Clock.HoursAwake = Sleep{}, false, 0
}

func (o *Outcome) heal(spot Spot) (string, error) {
	if len(o.Injuries()) == 0 {
		return "", nil
	}
	if !spot.Chosen() || !o.Score(spot).Injured.Filled {
		return "", errors.New("choose the injured stat to heal")
	}
	if err := o.checkLiving(spot.Slot); err != nil {
		return "", err
	}
	score := o.Score(spot)
	*score = score.Heal()
	whole := ""
	if !score.Injured.Filled {
		whole = " and no longer injured"
	}
	return fmt.Sprintf(" Heals 1 on %s, now %s%s.", o.where(spot), rules.Signed(score.Current()), whole), nil
}

// Interrupt ends a Deep Sleep early, after Hours more of it.
type Interrupt struct{ Hours int }

func (a Interrupt) apply(o *Outcome) error {
	o.Title = "Interrupt Deep Sleep"
	if err := o.checkAsleep(); err != nil {
		return err
	}
	if err := rules.InRange(a.Hours, 0, rules.DeepSleep-o.Sleep.Hours); err != nil {
		return fmt.Errorf("hours slept: %w", err)
	}
	if a.Hours > 0 {
		o.tell("Sleeps %s.%s", rules.LongSpan(a.Hours), o.pass(a.Hours, o.Clock.Place))
	}
	o.wake()
	return nil
}

// wake breaks a sleep: nothing heals, and a swap leaves the Roan Lost.
func (o *Outcome) wake() {
	switch {
	case o.Lost:
		o.tell("The Deep Sleep is broken: %s is still Lost.", o.Name)
	case o.Sleep.Into != NoSlot:
		o.Lost = true
		o.tell("Woken during a swap, %s is Lost: every stat counts as 0, every test has DIS, and powers are gone.", o.Name)
	default:
		o.tell("The Deep Sleep is broken: nothing heals.")
	}
	o.Sleep = Sleep{}
}

// TakeOver hands control from a dead Identity to a living one at once, on the GM's word.
type TakeOver struct{ By Slot }

func (a TakeOver) apply(o *Outcome) error {
	o.Title = "Take over"
	switch err := o.CanAct(); {
	case err != nil:
		return err
	case o.Lost || o.Sleep.Asleep || o.InControl() != NoSlot:
		return errors.New("an Identity takes over at once only after the active one's Last Breath")
	}
	if err := o.checkLiving(a.By); err != nil {
		return err
	}
	o.Active = a.By
	o.Actor = o.Styled()
	o.tell("%s takes over at once.", o.Identity(a.By).Title)
	return nil
}
