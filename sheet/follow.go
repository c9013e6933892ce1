package sheet

import (
	"cmp"
	"errors"
	"slices"

	"roan/rules"
)

// How many of a GM's notices a Roan remembers, and of its own spells and extra tests before the first.
const (
	maxPassages = 400
	maxRecent   = 8
)

// Following is how far a player's Roan has followed the time in the GM's notices.
type Following struct {
	Taken []string // the keys of passages, whether they were counted or declined
	// Own is the time that the player has counted without a notice, which the next must not bring again.
	Own []Spell
	// Extra is the T# of each Mind Gap test since the last notice that was not rolled as an owed one.
	Extra []int
}

// Has reports whether a passage has been offered and answered.
func (f *Following) Has(passage Passage) bool { return slices.Contains(f.Taken, passage.Key()) }

func latest[T any](list []T, most int) []T { return list[max(len(list)-most, 0):] }

func (f *Following) countOwn(hours int, place rules.Place, before, after rules.Clock) {
	if hours == 0 {
		return
	}
	f.Own = latest(put(f.Own, Add, Spell{Hours: hours, Place: place}), maxPassages)
	if f.Taken != nil {
		return
	}
	// A Roan may never get a notice, so only what is recent is kept.
	isStale := func(tn int) bool { return tn < before.NextTN() || tn > after.NextTN() }
	f.Own, f.Extra = latest(f.Own, maxRecent), nilIfEmpty(slices.DeleteFunc(slices.Clone(f.Extra), isStale))
}

func (f *Following) countExtra(tn int) { f.Extra = latest(put(f.Extra, Add, tn), maxRecent) }

func hoursIn(spells []Spell) int {
	hours := 0
	for _, spell := range spells {
		hours += spell.Hours
	}
	return hours
}

// offset cancels time that was counted against time that is due: that of the same place first, and then any.
// It gives what is still due, spell for spell, and what was counted beyond it.
func offset(due, counted []Spell) (left, beyond []Spell) {
	left, beyond = slices.Clone(due), slices.Clone(counted)
	for _, anywhere := range []bool{false, true} {
		for i := range left {
			for j := range beyond {
				if anywhere || left[i].Place == beyond[j].Place {
					both := min(left[i].Hours, beyond[j].Hours)
					left[i].Hours -= both
					beyond[j].Hours -= both
				}
			}
		}
	}
	return left, withTime(beyond)
}

func withTime(spells []Spell) []Spell {
	return nilIfEmpty(slices.DeleteFunc(spells, func(spell Spell) bool { return spell.Hours == 0 }))
}

// TakeTime spends the time of a GM's notices, each once.
type TakeTime struct {
	Passages, Declined []Passage
	// LastTN is the last test that the notices ask of this Roan, or 0.
	LastTN int
	// InFull spends all their hours, though the player has counted some already.
	InFull bool
	// Apart is the T# of the extra tests that were not for this time.
	Apart []int
	// Heal is the stat to heal if a Deep Sleep ends on the way.
	Heal Spot
}

func spellsOf(passages []Passage) []Spell {
	var spells []Spell
	for _, passage := range passages {
		spells = append(spells, Spell{Hours: passage.Hours, Place: passage.Place})
	}
	return spells
}

// own is the player's own time that is set against the passages. Before a first notice that is only the latest which fits it.
func (a TakeTime) own(s *Sheet) []Spell {
	own := s.Following.Own
	if a.InFull {
		return nil
	}
	if s.Following.Taken != nil { // what is declined is what they say that they counted
		_, rest := offset(spellsOf(a.Declined), own)
		return rest
	}
	for len(own) > 0 && !a.fits(s.Clock, own) {
		own = own[1:]
	}
	return own
}

// fits reports whether some spells look like part of the passages: they lead to the notice's T#, or else make up whole passages.
func (a TakeTime) fits(clock rules.Clock, own []Spell) bool {
	due := spellsOf(a.Passages)
	left, _ := offset(due, own)
	var room [3]int // by place
	whole := true
	for i, spell := range left {
		room[spell.Place] += due[i].Hours
		whole = whole && (spell.Hours == 0 || spell.Hours == due[i].Hours)
		clock, _ = clock.Pass(min(spell.Hours, MaxSpan), spell.Place, true)
	}
	inVast := false
	for _, spell := range own {
		room[spell.Place] -= spell.Hours
		inVast = inVast || spell.Place == rules.Vast
	}
	switch {
	case slices.Min(room[:]) < 0:
		return false
	case inVast && a.LastTN > 0:
		return clock.NextTN() == a.LastTN+1
	}
	return whole
}

// Counted is the hours that the player has counted already, were they not to be spent in full.
func (a TakeTime) Counted(s *Sheet) int {
	a.InFull = false
	return hoursIn(a.own(s))
}

// Hours is the time that the action will spend.
func (a TakeTime) Hours(s *Sheet) int { return max(hoursIn(spellsOf(a.Passages))-hoursIn(a.own(s)), 0) }

// EndsSleep reports whether the time outlasts a Deep Sleep.
func (a TakeTime) EndsSleep(s *Sheet) bool {
	return s.Sleep.Asleep && a.Hours(s) > rules.DeepSleep-s.Sleep.Hours
}

// Early is the T# of each extra test that could be one which this time calls for, whether or not it is Apart.
func (a TakeTime) Early(s *Sheet) []int {
	own := a.own(s)
	left, _ := offset(spellsOf(a.Passages), own)
	var called, early []int
	if len(own) > 0 {
		called = s.Targets()
	}
	clock := s.Clock
	for _, spell := range left {
		var tolls []rules.Due
		clock, tolls = clock.Pass(min(spell.Hours, MaxSpan), spell.Place, true)
		for _, toll := range tolls {
			called = append(called, toll.TN)
		}
	}
	for _, tn := range s.Following.Extra {
		if slices.Contains(called, tn) && !slices.Contains(early, tn) {
			early = append(early, tn)
		}
	}
	return early
}

func (a TakeTime) apply(o *Outcome) error {
	if err := o.CanAct(); err != nil {
		return err
	}
	early := slices.DeleteFunc(a.Early(&o.Sheet), func(tn int) bool { return slices.Contains(a.Apart, tn) })
	left, beyond := offset(spellsOf(a.Passages), a.own(&o.Sheet))
	following := Following{Taken: o.Following.Taken, Own: beyond}
	for _, passage := range slices.Concat(a.Passages, a.Declined) {
		if following.Has(passage) {
			return errors.New("that time has been taken already")
		}
		following.Taken = latest(put(following.Taken, Add, passage.Key()), maxPassages)
	}
	for _, spell := range left {
		if err := a.spend(o, spell.Hours, spell.Place); err != nil {
			return err
		}
	}
	if early != nil {
		o.strikeTests(early)
		o.tell("Rolled already: %s. Still owed: %s.", DescribeTargets(early), cmp.Or(DescribeOwed(o.Owed), "nothing"))
	}
	o.Following, o.Title = following, "Time passes"
	if o.Events == nil {
		o.note("The notice's time is counted already.")
	}
	return nil
}

// strikeTests takes one owed test at each T# off the queue, and gives the T#s that were not on it.
func (c *Condition) strikeTests(targets []int) (unmet []int) {
	for _, tn := range targets {
		at := slices.IndexFunc(c.Owed, func(owed Owed) bool { return owed.Due == rules.Due{Toll: rules.MindGapTest, TN: tn} })
		if at < 0 {
			unmet = append(unmet, tn)
			continue
		}
		c.Owed = nilIfEmpty(remove(c.Owed, at))
	}
	return unmet
}

func (a TakeTime) spend(o *Outcome, hours int, place rules.Place) error {
	var steps []Action
	if left := rules.DeepSleep - o.Sleep.Hours; o.Sleep.Asleep && hours > left {
		if left > 0 {
			steps = append(steps, PassTime{left, place})
		}
		steps, hours = append(steps, FinishSleep{a.Heal}), hours-left
	}
	if hours > 0 {
		steps = append(steps, PassTime{hours, place})
	}
	for _, step := range steps {
		if err := step.apply(o); err != nil {
			return err
		}
	}
	return nil
}
