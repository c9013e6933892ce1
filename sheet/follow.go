package sheet

import (
	"errors"
	"slices"

	"roan/rules"
)

// maxPassages is how many of a GM's notices a Roan remembers.
const maxPassages = 400

// Following is how far a player's Roan has followed the time in the GM's notices.
type Following struct {
	Taken []string // the keys of passages, whether they were counted or declined
	// Lead is the hours that the player has counted on their own since the first of those.
	Lead int
}

// Has reports whether a passage has been offered and answered.
func (f *Following) Has(passage Passage) bool { return slices.Contains(f.Taken, passage.Key()) }

// countOwn notes time that came by no notice, which the next one must not bring again.
func (f *Following) countOwn(hours int) {
	if f.Taken != nil {
		f.Lead = min(max(f.Lead+hours, 0), MaxHours)
	}
}

// TakeTime spends the time of a GM's notices, each once.
type TakeTime struct {
	Passages, Declined []Passage
	// InFull spends all their hours, though the player has counted some already.
	InFull bool
	// Heal is the stat to heal if a Deep Sleep ends on the way.
	Heal Spot
}

// Hours is the time that the action will spend.
func (a TakeTime) Hours(s *Sheet) int {
	hours := 0
	for _, passage := range a.Passages {
		hours += passage.Hours
	}
	if a.InFull {
		return hours
	}
	return max(hours-s.Following.Lead, 0)
}

// EndsSleep reports whether the time outlasts a Deep Sleep.
func (a TakeTime) EndsSleep(s *Sheet) bool {
	return s.Sleep.Asleep && a.Hours(s) > rules.DeepSleep-s.Sleep.Hours
}

func (a TakeTime) apply(o *Outcome) error {
	if err := o.CanAct(); err != nil {
		return err
	}
	following := o.Following
	if a.InFull {
		following.Lead = 0
	}
	for i, passage := range slices.Concat(a.Passages, a.Declined) {
		if following.Has(passage) {
			return errors.New("that time has been taken already")
		}
		following.Taken = put(following.Taken, Add, passage.Key())
		if i >= len(a.Passages) {
			continue
		}
		counted := min(following.Lead, passage.Hours)
		following.Lead -= counted
		if err := a.spend(o, passage.Hours-counted, passage.Place); err != nil {
			return err
		}
	}
	following.Taken = following.Taken[max(len(following.Taken)-maxPassages, 0):]
	o.Following, o.Title = following, "Time passes"
	if o.Events == nil {
		o.note("The notice's time is counted already.")
	}
	return nil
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
