package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/rules"
	"roan/sheet/styled"
)

// Correct sets anything that the rules track, on the GM's word.
type Correct struct {
	Condition

	Scores [3]rules.Scores
	Slain  [3]bool
	Reason string
	// Private keeps its post to the GM, as when it mends a private event. So does a private line in the reason.
	Private bool
}

// Correction is a Correct that changes nothing yet.
func (r *Roan) Correction() Correct {
	correct := Correct{Condition: r.Condition}
	for i, identity := range r.Identities {
		correct.Scores[i], correct.Slain[i] = identity.Scores, identity.Slain
	}
	return correct
}

func (a Correct) apply(o *Outcome) error {
	o.Title, o.Confidential = "Correct the sheet", a.Private || styled.Hides(a.Reason)
	if o.Kind == GM {
		return o.CanAct()
	}
	before := o.correctables()
	o.Condition = a.Condition
	for i := range o.Identities {
		o.Identities[i].Scores, o.Identities[i].Slain = a.Scores[i], a.Slain[i]
	}
	if err := o.Validate(); err != nil {
		return err
	}
	var changes []string
	for i, now := range o.correctables() {
		switch was := before[i]; {
		case was == now:
		case now.isInjury:
			changes = append(changes, now.name+" "+describeInjury(was.injured, now.injured))
		default:
			changes = append(changes, fmt.Sprintf("%s from %s to %s", now.name, was.value, now.value))
		}
	}
	if changes == nil {
		return errors.New("nothing is changed yet")
	}
	reason := ""
	a.Reason = strings.TrimSpace(a.Reason)
	if a.Reason != "" {
		reason = " (" + a.Reason + ")"
	}
	o.Actor = o.Styled()
	o.tell("Corrected%s: %s.", reason, strings.Join(changes, "; "))
	return nil
}

// correctable is one thing that a correction can change, as it stands.
type correctable struct {
	name, value string

	isInjury bool
	injured  rules.Box
}

// correctables lists them all, always in the same order.
func (r *Roan) correctables() []correctable {
	sleep := rules.Either(r.Sleep.Asleep, "asleep for "+rules.Span(r.Sleep.Hours), "awake")
	if r.Sleep.Into != NoSlot {
		sleep += ", swapping to " + r.Identity(r.Sleep.Into).Title
	}
	all := []correctable{
		{name: "active Identity", value: r.Identity(r.Active).Title},
		{name: "Mind Gap", value: r.GapScore()},
		{name: "starting Mind Gap", value: r.orNotGiven(strconv.Itoa(r.MindGapStart))},
		{name: "place", value: r.Clock.Place.Name()},
		{name: "time awake", value: rules.Span(r.Clock.HoursAwake)},
		{name: "time in the Vast", value: rules.Span(r.Clock.VastHours)},
		{name: "time in True Shelter", value: rules.Span(r.Clock.ShelterHours)},
		{name: "sleep", value: sleep},
		{name: "state", value: rules.Either(r.Lost, "Lost", "not Lost")},
		{name: "what is owed", value: cmp.Or(DescribeOwed(r.Owed), "nothing")},
	}
	for _, slot := range Slots {
		identity := r.Identity(slot)
		for _, stat := range rules.Stats {
			score, name := identity.Scores[stat], r.whose(Spot{slot, stat})
			all = append(all,
				correctable{name: name + " BASE", value: rules.Signed(score.Base)},
				correctable{name: name, isInjury: true, injured: score.Injured})
		}
		all = append(all, correctable{name: identity.Title, value: rules.Either(identity.Alive(), "alive", "dead")})
	}
	return all
}

// SetOwed replaces the queue with tests at the given targets and a number of losses.
// Losses that were owed already keep their Identity.
func (c *Condition) SetOwed(targets []int, losses int) {
	var owed []Owed
	targets = slices.Clone(targets)
	for _, one := range c.Owed {
		switch {
		case one.Toll == rules.SleepLoss && losses > 0:
			owed, losses = append(owed, one), losses-1
		case one.Toll == rules.MindGapTest && len(targets) > 0:
			one.TN, targets = targets[0], targets[1:]
			owed = append(owed, one)
		}
	}
	for _, tn := range targets {
		owed = append(owed, Owed{Due: rules.Due{Toll: rules.MindGapTest, TN: tn}})
	}
	for range losses {
		owed = append(owed, Owed{Due: rules.Due{Toll: rules.SleepLoss}})
	}
	c.Owed = owed
}

// SetSettings changes the table's settings.
type SetSettings struct {
	Settings rules.Settings
	// MindGapStart is the table's starting Mind Gap. Left empty it is none in a GM's file, and stays as it is for a Roan.
	MindGapStart rules.Box
}

func (a SetSettings) apply(o *Outcome) error {
	o.Title, o.Settings = "Table settings", a.Settings
	if a.MindGapStart.Filled && a.MindGapStart.Value < 1 {
		return errors.New("the starting Mind Gap must be at least 1")
	}
	switch {
	case o.Kind == GM:
		o.MindGapStart = a.MindGapStart.Value
	case a.MindGapStart.Filled:
		o.PutMindGap(o.KnownMindGap(), a.MindGapStart)
	}
	differences := a.Settings.Differences()
	if differences == nil {
		differences = []string{"the defaults"}
	}
	if a.MindGapStart.Filled {
		differences = append(differences, "Mind Gap starts at "+a.MindGapStart.String())
	}
	o.note("Table settings: %s.", strings.Join(differences, ", "))
	return nil
}
