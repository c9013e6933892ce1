package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/roller"
)

// Roll is an action that needs dice.
type Roll interface {
	Action
	// Plan is what is known before the dice are thrown, or why they cannot be.
	Plan(s *Sheet) (Plan, error)
}

// Plan is a roll that has yet to be made.
type Plan struct {
	Dice  rules.Dice   // of each test
	Tests []rules.Test // more than one only for owed Mind Gap tests
	Melee *rules.Melee
	// Modifier is what a roller line might have added.
	Modifier int
	Offers   []Offer

	sums            []Sum // of the modifiers
	damage, defense Sum
	ammunition      int // of a shot
}

// HasDIS reports whether the highest die is left out.
func (p Plan) HasDIS() bool { return len(p.Tests) > 0 && p.Tests[0].DIS }

// TestsAtOnce is the most tests that RPoL records every die of in one roll.
const TestsAtOnce = roller.MaxRecorded / 3

// OnRPoL is what to enter in RPoL's roller. Tests past TestsAtOnce wait for another roll.
func (p Plan) OnRPoL() string {
	rolls := min(len(p.Handfuls()), TestsAtOnce)
	return strings.Join(slices.Repeat([]string{p.Dice.String()}, rolls), ",")
}

// Easy reports whether no dice are needed.
func (p Plan) Easy() bool { return len(p.Tests) == 1 && p.Tests[0].Easy() }

// Handfuls are all the dice that the plan can use.
func (p Plan) Handfuls() []rules.Dice {
	return slices.Repeat([]rules.Dice{p.Dice}, max(len(p.Tests), 1))
}

// Choices are what the player must pick from: whole lines if several tests are owed, else single rolls.
func (p Plan) Choices(throws []roller.Throw) []roller.Throw {
	if len(p.Tests) > 1 {
		return throws
	}
	return roller.Apart(throws)
}

func (s stance) testPlan(stat rules.Stat, terms Terms) Plan {
	test, sum := s.test(stat, terms)
	return Plan{Dice: rules.ThreeD6, Tests: []rules.Test{test}, Modifier: test.Modifier, Offers: s.offers(stat), sums: []Sum{sum}}
}

// resolve plans a roll of one test and reads the throw against it.
func (o *Outcome) resolve(roll Roll, throw roller.Throw) (Plan, rules.Result, error) {
	plan, err := roll.Plan(&o.Sheet)
	if err != nil {
		return Plan{}, rules.Result{}, err
	}
	var dice rules.Roll
	if !plan.Easy() {
		o.Throws = []roller.Throw{throw}
		dice, err = throw.Test(plan.HasDIS())
	}
	return plan, plan.Tests[0].Resolve(dice), err
}

// faces plans a roll that is no test, and reads the throw as its dice.
func (o *Outcome) faces(roll Roll, throw roller.Throw) (Plan, []int, error) {
	plan, err := roll.Plan(&o.Sheet)
	if err != nil {
		return Plan{}, nil, err
	}
	o.Throws = []roller.Throw{throw}
	faces, err := throw.Faces(plan.Dice)
	return plan, faces, err
}

func verdict(result rules.Result) string {
	switch {
	case result.Easy():
		return fmt.Sprintf("T#%d is Easy", result.TN.Value)
	case result.Verdict == rules.NoVerdict:
		return fmt.Sprintf("total %d", result.Total)
	}
	return fmt.Sprintf("%d vs T#%d, %s", result.Total, result.TN.Value, strings.ToLower(result.Verdict.String()))
}

// SkillTest tests one stat.
type SkillTest struct {
	Stat  rules.Stat
	Terms Terms
	Throw roller.Throw
}

// Plan implements Roll.
func (a SkillTest) Plan(s *Sheet) (Plan, error) {
	if err := s.CanRoll(); err != nil {
		return Plan{}, err
	}
	plan := s.stance(s.InControl(), a.Terms.Calls).testPlan(a.Stat, a.Terms)
	if plan.Easy() {
		plan.Offers, plan.sums = nil, nil
	}
	return plan, nil
}

func (a SkillTest) apply(o *Outcome) error {
	plan, result, err := o.resolve(a, a.Throw)
	if err != nil {
		return err
	}
	o.Title = a.Stat.String() + " test"
	o.Events = append(o.Events, Tested{a.Stat, result})
	o.note("%s: %s.", o.Title, verdict(result))
	o.account(plan.Offers, plan.sums...)
	return nil
}

// InitiativeRoll rolls for a place in the round.
type InitiativeRoll struct {
	Modifier int
	Calls    Calls
	Throw    roller.Throw
}

// Plan implements Roll.
func (a InitiativeRoll) Plan(s *Sheet) (Plan, error) {
	if err := s.CanRoll(); err != nil {
		return Plan{}, err
	}
	ready := s.stance(s.InControl(), a.Calls)
	sum := ready.figure(Initiative).withGM(a.Modifier)
	sum.Name, sum.signed = "MOD", false
	return Plan{Dice: rules.OneD6, Modifier: sum.Total(), Offers: ready.offers(rules.NoStat, Initiative), sums: []Sum{sum}}, nil
}

func (a InitiativeRoll) apply(o *Outcome) error {
	plan, faces, err := o.faces(a, a.Throw)
	if err != nil {
		return err
	}
	check := rules.Check{Die: faces[0], Modifier: plan.Modifier}
	o.Encounter = *o.Fight()
	if seat, ok := o.Encounter.seat(o.Name); ok && !seat.Enemy {
		o.Encounter.setInitiative(seat, rules.Filled(check.Total()))
	}
	o.Title = "Initiative"
	o.Events = append(o.Events, RolledInitiative{check})
	o.note("Initiative %d.", check.Total())
	o.account(plan.Offers, plan.sums...)
	return nil
}

// MindGapTest settles owed tests, oldest first, one for each roll of the throw.
// With a T# given, or nothing owed, it is a single test that the GM called for.
type MindGapTest struct {
	Terms Terms
	Throw roller.Throw
}

const mindGapTestTitle = "Mind Gap test"

func (a MindGapTest) settles(s *Sheet) bool {
	return !a.Terms.TN.Filled && len(s.Owing(rules.MindGapTest)) > 0
}

// Plan implements Roll.
func (a MindGapTest) Plan(s *Sheet) (Plan, error) {
	if err := s.CanTestMindGap(); err != nil {
		return Plan{}, err
	}
	plan := s.stance(s.InControl(), a.Terms.Calls).testPlan(rules.CHA, a.Terms)
	test := plan.Tests[0]
	test.AlwaysRolled, test.TN = true, rules.Filled(a.Terms.TN.Or(s.Clock.NextTN()))
	plan.Tests[0] = test
	if !a.settles(s) {
		return plan, nil
	}
	plan.Tests = nil
	for _, place := range s.Owing(rules.MindGapTest) {
		test.TN.Value = s.Owed[place].TN
		plan.Tests = append(plan.Tests, test)
	}
	return plan, nil
}

func (a MindGapTest) apply(o *Outcome) error {
	plan, err := a.Plan(&o.Sheet)
	if err != nil {
		return err
	}
	rolls, err := a.Throw.Tests(plan.HasDIS())
	if err != nil {
		return err
	}
	if len(rolls) > len(plan.Tests) {
		return fmt.Errorf("there are %d rolls for %s", len(rolls), rules.Count(len(plan.Tests), "test"))
	}
	o.Title, o.Throws = mindGapTestTitle, []roller.Throw{a.Throw}
	settles := a.settles(&o.Sheet)
	for i := 0; i < len(rolls) && o.MindGap > 0; i++ {
		// Each test is planned afresh, since the last may have spent a bonus.
		plan, err = a.Plan(&o.Sheet)
		if err != nil {
			return err
		}
		tested := MindGapTested{Result: plan.Tests[0].Resolve(rolls[i]), Before: o.MindGap}
		if tn := tested.Result.TN.Value; tested.Result.Verdict == rules.Failure {
			o.MindGap--
			o.note("Mind Gap test T#%d failed: %d → %d.", tn, tested.Before, o.MindGap)
		} else {
			o.note("Mind Gap test T#%d passed.", tn)
		}
		tested.After = o.MindGap
		o.Events = append(o.Events, tested)
		o.account(plan.Offers, plan.sums...)
		if settles {
			o.Owed = remove(o.Owed, o.Owing(rules.MindGapTest)[0])
		} else {
			o.Following.countExtra(tested.Result.TN.Value)
		}
	}
	if !settles && o.Targets() != nil && !o.Dead() { // or a GM would take it for one of those
		o.tell("Still owed: %s.", DescribeOwed(o.Owed))
	}
	return nil
}

// MindGapCheck reports the score, with no roll.
type MindGapCheck struct{}

func (MindGapCheck) apply(o *Outcome) error {
	o.Title = "Mind Gap Check"
	if o.MindGapWanted {
		return errMindGapWanted
	}
	o.tell("Mind Gap Check: %d.", o.MindGap)
	return o.CanAct()
}

// OtherRoll records a roll of the other dice, which changes nothing on the sheet.
type OtherRoll struct {
	Title, Result string
	Throws        []roller.Throw
}

func (a OtherRoll) apply(o *Outcome) error {
	if len(a.Throws) == 0 {
		return errors.New("no dice have been rolled")
	}
	o.Title, o.Effect, o.Throws = a.Title, a.Result, a.Throws
	return nil
}
