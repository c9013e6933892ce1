package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// MaxSpan is the most time that passes in one action.
const MaxSpan = 366 * rules.Day

// pass drives both clocks, and returns sentences on what came of it.
func (o *Outcome) pass(hours int, place rules.Place) string {
	before := o.Clock
	var due []rules.Due
	o.Clock, due = o.Clock.Pass(hours, place, o.Sleep.Asleep)
	if o.Sleep.Asleep {
		o.Sleep.Hours += hours
	}
	o.Following.countOwn(hours, place, before, o.Clock)
	owed := make([]Owed, len(due))
	for i := range due {
		owed[i] = o.owe(due[i])
	}
	o.spells = append(o.spells, Spell{Hours: hours, Place: place, Asleep: o.Sleep.Asleep})
	o.Owed = slices.Concat(o.Owed, owed)

	said := ""
	if o.Clock.VastHours < before.VastHours {
		said += fmt.Sprintf(" A full day in True Shelter puts the Vast's T# back to %d.", rules.FirstVastTN)
	}
	if len(owed) > 0 {
		said += " Now owed: " + DescribeOwed(owed) + "."
	}
	return said
}

// owe is a toll as it joins the queue now.
func (r *Roan) owe(due rules.Due) Owed {
	if due.Toll == rules.SleepLoss {
		return Owed{Due: due, On: r.InControl()}
	}
	return Owed{Due: due}
}

// MostTestsNamed is how many owed tests are listed one by one.
const MostTestsNamed = 6

// DescribeOwed puts tolls into words: "Mind Gap tests at T#9, T#10; 1 permanent point of INT or DUR".
func DescribeOwed(owed []Owed) string {
	var targets, said []string
	first, inSequence := 0, true
	for _, one := range owed {
		if one.Toll == rules.MindGapTest {
			if targets == nil {
				first = one.TN
			}
			inSequence = inSequence && one.TN == first+len(targets)
			targets = append(targets, fmt.Sprintf("T#%d", one.TN))
		}
	}
	switch tests := len(targets); {
	case tests == 1:
		said = append(said, "a Mind Gap test at "+targets[0])
	case tests > MostTestsNamed && inSequence:
		said = append(said, fmt.Sprintf("%d Mind Gap tests, the first at %s and the last at %s", tests, targets[0], targets[tests-1]))
	case tests > 1:
		said = append(said, "Mind Gap tests at "+strings.Join(targets, ", "))
	}
	if losses := len(owed) - len(targets); losses > 0 {
		said = append(said, rules.Count(losses, "permanent point")+" of INT or DUR")
	}
	return strings.Join(said, "; ")
}

// PassTime spends hours in a place. While asleep they count toward the sleep's 18.
type PassTime struct {
	Hours int
	Place rules.Place
}

func (a PassTime) apply(o *Outcome) error {
	o.Title = "Time passes"
	if err := o.CanAct(); err != nil {
		return err
	}
	left := rules.DeepSleep - o.Sleep.Hours
	switch {
	case a.Hours < 0 || a.Hours > MaxSpan:
		return fmt.Errorf("time passes forward, by at most %s at once", rules.LongSpan(MaxSpan))
	case a.Hours == 0 && a.Place == o.Clock.Place:
		return errors.New("give the days or hours that pass, or another place")
	case o.Sleep.Asleep && a.Hours > left:
		return fmt.Errorf("the Deep Sleep has %s left: finish it before more time passes", rules.LongSpan(left))
	case a.Hours == 0:
		o.tell("Is now %s.%s", a.Place.In(), o.pass(0, a.Place))
	case o.Sleep.Asleep:
		o.tell("Sleeps %s %s.%s", rules.LongSpan(a.Hours), a.Place.In(), o.pass(a.Hours, a.Place))
	default:
		o.tell("%s %s.%s", rules.LongSpan(a.Hours), a.Place.In(), o.pass(a.Hours, a.Place))
	}
	return nil
}

// LossFallsOn lists the Identities that may pay the oldest owed loss.
func (r *Roan) LossFallsOn() []Slot {
	if losses := r.Owing(rules.SleepLoss); len(losses) > 0 {
		if slot := r.Owed[losses[0]].On; slot != NoSlot && r.Identity(slot).Alive() {
			return []Slot{slot}
		}
	}
	return r.Living()
}

// PayLoss settles the oldest permanent loss from going without sleep.
type PayLoss struct{ On Spot }

func (a PayLoss) apply(o *Outcome) error {
	o.Title = "Permanent loss"
	losses := o.Owing(rules.SleepLoss)
	switch err := o.CanAct(); {
	case err != nil:
		return err
	case len(losses) == 0:
		return errors.New("no permanent loss is owed")
	case !a.On.Chosen() || a.On.Stat != rules.INT && a.On.Stat != rules.DUR:
		return errors.New("choose INT or DUR")
	case !slices.Contains(o.LossFallsOn(), a.On.Slot):
		return errors.New("the loss falls on the Identity that was awake when it fell due")
	}
	score := o.Score(a.On)
	*score = score.Wither()
	o.Owed = remove(o.Owed, losses[0])
	injured := ""
	if score.Injured.Filled {
		injured = ", INJURED " + score.Injured.Signed()
	}
	o.tell("Too long awake: %s drops for good, to BASE %s%s.", o.where(a.On), rules.Signed(score.Base), injured)
	return nil
}
