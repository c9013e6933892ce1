package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/roller"
)

// RollKind is what a roll is for.
type RollKind int

// The kinds of roll.
const (
	ForSkill RollKind = iota
	ForMelee
	ForRanged
	ForInitiative
	ForMindGap
)

// RollKinds lists every kind of roll.
var RollKinds = []RollKind{ForSkill, ForMelee, ForRanged, ForInitiative, ForMindGap}

func (k RollKind) String() string {
	return [...]string{"Skill", "Melee", "Ranged", "Initiative", "Mind Gap"}[k]
}

// Request is a roll as the player asks for it, in the window or on the command line.
// Each kind of roll reads only the fields that it needs.
type Request struct {
	Terms // in melee, the modifier is to the To Hit die

	Kind              RollKind
	Stat              rules.Stat
	Target            string // empty for no creature
	Weapon            Grip
	DefendModifier    int
	DefendOnly        bool
	OneAreaAway, Seen bool
	On                Spot // where any damage goes
}

// Roll is the action that the request makes of a throw.
func (r Request) Roll(throw roller.Throw) Roll {
	switch r.Kind {
	case ForMelee:
		return MeleeAttack{
			Target: r.Target, Weapon: r.Weapon, HitModifier: r.Modifier, DefendModifier: r.DefendModifier,
			DefendOnly: r.DefendOnly, Calls: r.Calls, Throw: throw, On: r.On,
		}
	case ForRanged:
		return RangedAttack{Target: r.Target, Weapon: r.Weapon, OneAreaAway: r.OneAreaAway, Seen: r.Seen, Terms: r.Terms, Throw: throw, On: r.On}
	case ForInitiative:
		return InitiativeRoll{Modifier: r.Modifier, Calls: r.Calls, Throw: throw}
	case ForMindGap:
		return MindGapTest{Terms: r.Terms, Throw: throw}
	default:
		return SkillTest{Stat: r.Stat, Terms: r.Terms, Throw: throw}
	}
}

// Plan is what is known of the roll before the dice are thrown, or why they cannot be.
func (r Request) Plan(s *Sheet) (Plan, error) { return r.Roll(roller.Throw{}).Plan(s) }

// Calling is the request with bonuses called on by name.
func (r Request) Calling(s *Sheet, names ...string) (Request, error) {
	plan, err := r.Plan(s)
	if err != nil || plan.Easy() {
		return r, err
	}
	r.Calls = Calls{}
	for _, name := range names {
		at := slices.IndexFunc(plan.Offers, func(offer Offer) bool { return SameName(offer.Name, name) })
		if at < 0 {
			return r, fmt.Errorf("%.60q is not a bonus to call on for this roll (%.200s)", name, listOffers(plan.Offers))
		}
		offer := plan.Offers[at]
		if offer.Uses.Exhausted() {
			return r, s.CanUse(offer.Source)
		}
		r.Calls[offer.Source] = true
	}
	return r, nil
}

func listOffers(offers []Offer) string {
	if len(offers) == 0 {
		return "there are none"
	}
	names := make([]string, len(offers))
	for i, offer := range offers {
		names[i] = offer.Name
	}
	return strings.Join(names, ", ")
}

// Reading is a request with its dice, as far as they can be worked out.
type Reading struct {
	Plan    Plan
	PlanErr error
	Choices []roller.Throw // with more than one, the player must pick
	Throw   roller.Throw
	Roll    Roll
	Outcome *Outcome // nil until the dice are there and fit
	DiceErr error
	Notices []string // on the roller line; none stops the roll
}

// Read works out a request with the throws at hand. pick counts from 0, and is needed only among several.
func (s *Sheet) Read(request Request, throws []roller.Throw, pick rules.Box) Reading {
	var r Reading
	r.Plan, r.PlanErr = request.Plan(s)
	if r.PlanErr != nil {
		return r
	}
	if !r.Plan.Easy() {
		var chosen bool
		r.Choices = r.Plan.Choices(throws)
		r.Throw, chosen = roller.Pick(r.Choices, pick)
		if !chosen {
			return r
		}
	}
	r.Roll = request.Roll(r.Throw)
	outcome, err := s.Do(r.Roll)
	if err != nil {
		r.DiceErr = err
		return r
	}
	r.Outcome = &outcome
	r.Notices = s.LineNotices(r.Throw, r.Plan.HasDIS())
	if notice := r.Throw.ModifierNotice(r.Plan.Modifier); notice != "" {
		r.Notices = append(r.Notices, notice)
	}
	return r
}

// LineNotices say when a roller line is someone else's, or was rolled with options that change the odds.
func (s *Sheet) LineNotices(throw roller.Throw, hasDIS bool) []string {
	notices := []string{throw.OptionNotice(hasDIS)}
	if s.Kind == Character {
		notices = append(notices, throw.NameNotice(s.Name, s.Identities[0].Title, s.Identities[1].Title, s.Identities[2].Title))
	}
	return slices.DeleteFunc(notices, func(notice string) bool { return notice == "" })
}

// Blocked says why the roll cannot be applied yet.
func (r Reading) Blocked() error {
	switch {
	case r.Outcome != nil:
		return r.Outcome.Incomplete()
	case r.PlanErr != nil:
		return r.PlanErr
	case r.DiceErr != nil:
		return r.DiceErr
	case len(r.Choices) > 1:
		return errors.New("pick one of the pasted rolls")
	}
	return errors.New("there are no dice yet: paste a roller line, type the faces, or roll here")
}
