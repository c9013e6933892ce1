package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Past is an event of the journal.
type Past struct {
	ID          int64
	Title, When string
	Change      *Change // nil if it changed nothing of play
}

// TakeBack reverses one event, and leaves those after it standing.
type TakeBack struct {
	Event   Past
	Later   []Past // oldest first
	Private bool   // the event was
}

// UnclearError says that later events have built on the one to be taken back.
type UnclearError struct {
	Why   string
	Later []Past
}

func (e *UnclearError) Error() string {
	const most = 4
	var names []string
	for _, past := range e.Later[:min(len(e.Later), most)] {
		names = append(names, past.Title+" of "+past.When)
	}
	if len(e.Later) > most {
		names = append(names, fmt.Sprint(len(e.Later)-most, " more"))
	}
	if names == nil {
		return e.Why
	}
	return e.Why + ": see " + strings.Join(names, "; ")
}

var errDamagedEntry = errors.New("the journal's entry is damaged")

// reversal is a TakeBack under way.
type reversal struct {
	*Outcome

	change *Change
	later  []Past
	said   []string
}

func (a TakeBack) apply(o *Outcome) error {
	if !a.Event.Change.Reversible() {
		return errors.New("this changed no injury, Mind Gap, time, HP, use or count")
	}
	r := &reversal{Outcome: o, change: a.Event.Change}
	r.later = slices.DeleteFunc(slices.Clone(a.Later), func(past Past) bool { return past.Change == nil })
	for _, step := range []func() error{r.stats, r.mindGap, r.tallies, r.hits, r.time, r.takeControl} {
		if err := step(); err != nil {
			return err
		}
	}
	if r.said == nil {
		return errors.New("nothing of this is left to take back")
	}
	if a.Event.Title == mindGapTestTitle {
		o.Following.Extra = nil
	}
	o.Title, o.TookBack, o.Confidential = "Take back", a.Event.ID, a.Private
	if o.Kind == Character {
		o.Actor = o.Styled()
	}
	o.tell("Taken back: %s. %s", a.Event.Title, strings.Join(r.said, " "))
	return nil
}

func (r *reversal) say(format string, args ...any) {
	r.said = append(r.said, fmt.Sprintf(format, args...))
}

// since lists the later events that did something.
func (r *reversal) since(did func(*Change) bool) []Past {
	return slices.DeleteFunc(slices.Clone(r.later), func(past Past) bool { return !did(past.Change) })
}

func changedControl(c *Change) bool { return c.Control != nil }

func (r *reversal) stats() error {
	for _, change := range r.change.Stats {
		spot := Spot{change.Slot, change.Stat}
		if !spot.Chosen() {
			return errDamagedEntry
		}
		was, wasAlive := *r.Score(spot), r.Identity(spot.Slot).Alive()
		wound := was.Wound() - (change.Wound[1] - change.Wound[0])
		if healings := r.needlessHealings(change); healings != nil || wound < 0 {
			return &UnclearError{r.whose(spot) + " has healed since, and that healing could have gone elsewhere", healings}
		}
		if !wasAlive && wound > was.Wound() {
			return &UnclearError{r.Identity(spot.Slot).Title + " has died since", r.since(func(c *Change) bool { return c.Stats != nil })}
		}
		now := rules.Wounded(was.Base-change.Base, wound)
		*r.Score(spot) = now
		if now.Base != was.Base {
			r.say("%s BASE %s to %s.", r.where(spot), rules.Signed(was.Base), rules.Signed(now.Base))
		}
		if now.Injured != was.Injured {
			r.say("%s %s.", r.where(spot), describeInjury(was.Injured, now.Injured))
		}
		if !wasAlive && r.Identity(spot.Slot).Alive() {
			if takeovers := r.since(changedControl); len(takeovers) > 0 {
				return &UnclearError{r.Identity(spot.Slot).Title + " would not have died, and play has gone on from that death", takeovers}
			}
			r.say("%s lives.", r.Identity(spot.Slot).Title)
		}
	}
	return nil
}

// needlessHealings lists the later events that healed what only this change had hurt.
func (r *reversal) needlessHealings(change StatChange) []Past {
	var healings []Past
	wound := change.Wound[0]
	for _, past := range r.later {
		for _, next := range past.Change.Stats {
			if next.Slot != change.Slot || next.Stat != change.Stat {
				continue
			}
			wound += next.Wound[1] - next.Wound[0]
			if wound < 0 {
				healings, wound = append(healings, past), 0
			}
		}
	}
	return healings
}

func (r *reversal) mindGap() error {
	if r.change.MindGap == 0 {
		return nil
	}
	if r.MindGapWanted {
		return errMindGapWanted
	}
	was := r.MindGap
	r.MindGap -= r.change.MindGap
	if r.MindGap <= 0 && r.change.MindGap > 0 {
		return &UnclearError{"without it the Mind Gap would have run out", r.since(func(c *Change) bool { return c.MindGap != 0 })}
	}
	r.say("Mind Gap %d to %d.", was, r.MindGap)
	return nil
}

func (r *reversal) tallies() error {
	for _, tally := range r.change.Tallies {
		if err := r.tally(tally); err != nil {
			return err
		}
	}
	return nil
}

// step is a later event's change to a counter.
type step struct {
	Past
	Tally
}

// follow finds a counter's present name and the later changes to it, unless it has left the sheet.
func (r *reversal) follow(counter Counter) (now Counter, steps []step, gone bool) {
	for _, past := range r.later {
		if at := slices.IndexFunc(past.Change.Renames, func(rename Rename) bool { return rename.Counter == counter }); at >= 0 {
			if past.Change.Renames[at].Gone {
				return counter, nil, true
			}
			counter.Name, counter.Twin = past.Change.Renames[at].To, 0
		}
		for _, tally := range past.Change.Tallies {
			if tally.Counter == counter {
				steps = append(steps, step{past, tally})
			}
		}
	}
	return counter, steps, false
}

func (r *reversal) tally(tally Tally) error {
	counter, steps, gone := r.follow(tally.Counter)
	counts := r.readCounters(counter)
	at := slices.IndexFunc(counts, func(one count) bool { return one.Counter == counter })
	if gone || at < 0 {
		return nil // as when the fight is over: the rest can still be taken back
	}
	was := counts[at]
	now, running := was.value-(tally.To-tally.From), tally.From
	var touched []Past
	for _, next := range steps {
		touched, running = append(touched, next.Past), running+next.To-next.From
		switch {
		case counter.Of == CountedUses && next.To > next.From:
			return nil // they have come back already
		case counter.Of == CountedHP && next.To == 0:
			return &UnclearError{counter.Name + " has died since, and might not have", []Past{next.Past}}
		case running < 0:
			return &UnclearError{"more of " + counter.Name + " has been spent since than there would have been", touched}
		}
	}
	if now < 0 || now > was.most {
		return &UnclearError{counter.Name + " has changed since", touched}
	}
	switch counter.Of {
	case CountedHP:
		creature := r.Encounter.Creatures[at]
		creature.HP, creature.Overkill = now, 0
		r.Encounter.Creatures = put(r.Encounter.Creatures, at, creature)
		r.say("%s HP %d to %d.", counter.Name, was.value, now)
	case CountedItems:
		r.setCount(at, now)
		r.say("Count of %s %d to %d.", counter.Name, was.value, now)
	case CountedUses:
		r.setUsesLeft(Source{counter.Slot, at}, now)
		r.say("Uses of %s %d to %d.", counter.Name, was.value, now)
	default:
		return errDamagedEntry
	}
	return nil
}

func (r *reversal) takeControl() error {
	if r.change.Control == nil {
		return nil
	}
	before, after := r.change.Control[0], r.change.Control[1]
	if !before.Active.Valid() || before.Sleep.Into != NoSlot && !before.Sleep.Into.Valid() {
		return errDamagedEntry
	}
	swapped := before.Active != after.Active || before.Lost != after.Lost
	builtOn := r.since(func(c *Change) bool { return c.Control != nil || c.Time != nil || swapped && c.Stats != nil })
	if len(builtOn) > 0 || r.control() != after {
		return &UnclearError{"it changed who is awake, and play has gone on from there", builtOn}
	}
	r.Active, r.Sleep, r.Lost = before.Active, before.Sleep, before.Lost
	for i, slain := range before.Slain {
		r.Identities[i].Slain = slain
		if after.Slain[i] && !slain {
			r.say("%s lives.", r.Identities[i].Title)
		}
	}
	if before.Active != after.Active {
		r.say("%s is active again.", r.Identity(r.Active).Title)
	}
	switch {
	case before.Lost && !after.Lost:
		r.say("Is Lost again.")
	case after.Lost && !before.Lost:
		r.say("Is no longer Lost.")
	}
	switch {
	case before.Sleep == after.Sleep:
	case before.Sleep.Into != NoSlot:
		r.say("Is asleep, %s into a Deep Sleep, to wake as %s.", rules.LongSpan(r.Sleep.Hours), r.Identity(r.Sleep.Into).Title)
	case before.Sleep.Asleep:
		r.say("Is asleep, %s into a Deep Sleep.", rules.LongSpan(r.Sleep.Hours))
	default:
		r.say("Is awake.")
	}
	return nil
}
