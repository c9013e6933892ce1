package sheet

import (
	"slices"

	"roan/rules"
)

// time sets the clocks to where the later events alone would have brought them, and what is owed to match.
func (r *reversal) time() error {
	var charged, deserved []rules.Due
	for _, debt := range r.change.Fell {
		charged = append(charged, rules.Due{Toll: debt.Toll, TN: debt.TN})
	}
	if change := r.change.Time; change != nil {
		later := r.since(func(c *Change) bool { return c.Time != nil })
		reached, fell := replay(change.After, later)
		if reached != r.Clock {
			setByHand := r.since(func(c *Change) bool { return c.Time != nil && c.Time.Spells == nil })
			return &UnclearError{"the clocks have been set since", setByHand}
		}
		charged = append(charged, fell...)
		was := r.Clock
		r.Clock, deserved = replay(change.Before, later)
		if !slices.Contains(rules.Places, r.Clock.Place) {
			return errDamagedEntry
		}
		if r.Clock != was {
			r.Following.Own = nil
			place := r.Clock.Place.In()
			if r.Clock.ShelterHours > 0 {
				place += " for " + rules.LongSpan(r.Clock.ShelterHours)
			}
			r.say("Now %s and awake %s, with the next Vast test at T#%d in %s.",
				place, rules.LongSpan(r.Clock.HoursAwake), r.Clock.NextTN(), rules.LongSpan(r.Clock.HoursToTest()))
		}
	}
	before := r.Owed
	if err := r.forgive(without(charged, deserved)); err != nil {
		return err
	}
	fresh := r.charge(without(deserved, charged))
	if len(r.Owed) > fresh && !slices.Equal(r.Owed, before) {
		r.say("Owed in all: %s.", DescribeOwed(r.Owed))
	}
	return nil
}

// replay passes the time of some events on a clock.
func replay(clock rules.Clock, events []Past) (rules.Clock, []rules.Due) {
	var all []rules.Due
	for _, event := range events {
		for _, spell := range event.Change.Time.Spells {
			var due []rules.Due
			clock, due = clock.Pass(min(spell.Hours, MaxSpan), spell.Place, spell.Asleep)
			all = append(all, due...)
			if spell.Rested {
				clock.HoursAwake = 0
			}
		}
	}
	return clock, all
}

// forgive takes tolls off the end of the queue.
func (r *reversal) forgive(tolls []rules.Due) error {
	var forgiven []Owed
	queue := slices.Clone(r.Owed)
	slices.Reverse(queue)
	for _, toll := range tolls {
		at := slices.IndexFunc(queue, func(owed Owed) bool { return owed.Due == toll })
		if at < 0 {
			settlers := r.since(func(c *Change) bool {
				return slices.ContainsFunc(c.Settled, func(debt Debt) bool { return debt.Toll == toll.Toll && debt.TN == toll.TN })
			})
			return &UnclearError{"a test or loss from that time has been settled, so take that back first", settlers}
		}
		forgiven = append(forgiven, queue[at])
		queue = slices.Delete(queue, at, at+1)
	}
	if forgiven != nil {
		slices.Reverse(queue)
		r.Owed = queue
		r.say("No longer owed: %s.", DescribeOwed(forgiven))
	}
	return nil
}

// charge puts what the event settled back at the head of the queue, and new tolls at its end. It counts them.
func (r *reversal) charge(tolls []rules.Due) int {
	var first, last []Owed
	for _, debt := range r.change.Settled {
		first = append(first, Owed{Due: rules.Due{Toll: debt.Toll, TN: debt.TN}, On: debt.On})
	}
	for _, toll := range tolls {
		last = append(last, r.owe(toll))
	}
	if first != nil || last != nil {
		r.Owed = slices.Concat(first, r.Owed, last)
		r.say("Now owed: %s.", DescribeOwed(slices.Concat(first, last)))
	}
	return len(first) + len(last)
}
