package sheet

import (
	"errors"
	"fmt"

	"roan/rules"
	"roan/rules/roller"
)

// target finds a living creature to fight.
func (s *Sheet) target(name string) (Creature, error) {
	if err := s.CanRoll(); err != nil || name == "" {
		return Creature{}, err
	}
	creature, ok := s.Encounter.Creature(name)
	switch {
	case !ok:
		return Creature{}, fmt.Errorf("there is no creature named %s", name)
	case creature.Dead():
		return Creature{}, fmt.Errorf("%s is dead: choose another creature", creature.Name)
	}
	return creature, nil
}

// exchange deals damage before it is taken: both dice were rolled before any injury.
func (o *Outcome) exchange(name string, deals, takes bool, on Spot) (Exchange, error) {
	creature, _ := o.Encounter.Creature(name)
	exchange := Exchange{Target: creature.Name}
	if deals {
		exchange.Dealt = rules.Filled(o.Now(Damage))
		exchange.Killed = o.wound(name, exchange.Dealt.Value)
	}
	if !takes {
		return exchange, nil
	}
	var err error
	if exchange.Blow, err = o.suffer(creature.Damage, o.Now(Defense), on); err != nil {
		return Exchange{}, err
	}
	o.note("%s %s.", o.Name, exchange.Blow)
	return exchange, nil
}

// MeleeAttack is one melee exchange.
type MeleeAttack struct {
	Target                      string // empty for no creature
	HitModifier, DefendModifier int
	DefendOnly                  bool
	Throw                       roller.Throw
	On                          Spot
}

// Plan implements Roll.
func (a MeleeAttack) Plan(s *Sheet) (Plan, error) {
	creature, err := s.target(a.Target)
	if err != nil {
		return Plan{}, err
	}
	melee := rules.Melee{
		Hit:    rules.Check{Modifier: s.Now(ToHit) + a.HitModifier},
		Defend: rules.Check{Modifier: s.Now(ToDefend) + a.DefendModifier},
	}
	if a.Target != "" {
		melee.Hit.Target, melee.Defend.Target = rules.Filled(creature.ToHit), rules.Filled(creature.ToDefend)
	}
	if a.DefendOnly {
		melee.Hit = rules.Check{}
		return Plan{Dice: rules.OneD6, Melee: &melee, Modifier: melee.Defend.Modifier}, nil
	}
	return Plan{Dice: rules.ThreeD6, Melee: &melee, Modifier: melee.Hit.Modifier}, nil
}

func (a MeleeAttack) apply(o *Outcome) error {
	plan, err := a.Plan(&o.Sheet)
	if err != nil {
		return err
	}
	faces, err := a.Throw.Faces(plan.Dice)
	if err != nil {
		return err
	}
	o.Title, o.Throws = "Melee", []roller.Throw{a.Throw}
	fought := Fought{Melee: *plan.Melee, DefendOnly: a.DefendOnly}
	if a.DefendOnly {
		fought.Melee.Defend.Die = faces[0]
		o.note("To Defend %d.", fought.Melee.Defend.Total())
	} else {
		fought.Melee = fought.Melee.With([3]int(faces))
		o.note("Melee %s.", rules.List(faces))
	}
	fought.Exchange, err = o.exchange(a.Target, fought.Melee.Hit.Passes(), fought.Melee.Defend.Fails(), a.On)
	o.Events = append(o.Events, fought)
	return err
}

// RangedAttack is a shot at a creature.
type RangedAttack struct {
	Target            string
	OneAreaAway, Seen bool
	Terms             Terms // its TN is the creature's to set
	Throw             roller.Throw
	On                Spot
}

// Plan implements Roll.
func (a RangedAttack) Plan(s *Sheet) (Plan, error) {
	creature, err := s.target(a.Target)
	switch {
	case err != nil:
		return Plan{}, err
	case !s.HasRangedWeapon():
		return Plan{}, fmt.Errorf("%s has no ranged weapon: add one to the gear", s.Name)
	case a.Target == "":
		return Plan{}, errors.New("choose a creature: its To-Hit sets the T#")
	case !a.OneAreaAway:
		return Plan{}, errors.New("the target must be exactly one Area away")
	case !a.Seen:
		return Plan{}, errors.New("the target must be seen")
	}
	a.Terms.TN = rules.Filled(rules.RangedTN(creature.ToHit))
	return testPlan(s.Test(rules.ACC, a.Terms)), nil
}

func (a RangedAttack) apply(o *Outcome) error {
	result, err := o.resolve(a, a.Throw)
	if err != nil {
		return err
	}
	o.Title = "Ranged attack"
	o.note("Ranged attack: %s.", verdict(result))
	creature, _ := o.Encounter.Creature(a.Target)
	hit := result.Verdict == rules.Success
	exchange, err := o.exchange(a.Target, hit, !hit && creature.Ranged, a.On)
	o.Events = append(o.Events, Shot{result, exchange})
	return err
}
