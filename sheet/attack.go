package sheet

import (
	"errors"
	"fmt"
	"slices"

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
func (o *Outcome) exchange(plan Plan, name string, deals, takes bool, on Spot) (Exchange, error) {
	creature, _ := o.Encounter.Creature(name)
	exchange := Exchange{Target: creature.Name}
	if deals {
		exchange.Dealt = rules.Filled(plan.damage.Total())
		exchange.Killed = o.wound(name, exchange.Dealt.Value)
	}
	if !takes {
		return exchange, nil
	}
	var err error
	exchange.Blow, err = o.suffer(creature.Damage, plan.defense.Total(), on)
	if err != nil {
		return Exchange{}, err
	}
	o.note("%s %s.", o.Name, exchange.Blow)
	return exchange, nil
}

// accountAttack is account for an attack. With no creature chosen the GM works out
// the damage, and so is told what it would be.
func (o *Outcome) accountAttack(plan Plan, exchange Exchange) {
	sums := slices.Clone(plan.sums)
	if exchange.Dealt.Filled || exchange.Target == "" {
		sums = append(sums, plan.damage)
	}
	if exchange.Blow != nil && exchange.Blow.Damage > 0 {
		sums = append(sums, plan.defense)
	}
	o.account(plan.Offers, sums...)
}

// armed is the Roan's stance with the weapon that an attack names.
func (s *Sheet) armed(grip Grip, ranged bool, calls Calls) (stance, error) {
	armed := s.stance(s.InControl(), calls)
	var err error
	armed.weapon, err = s.weapon(grip, ranged)
	return armed, err
}

// MeleeAttack is one melee exchange.
type MeleeAttack struct {
	Target                      string // empty for no creature
	Weapon                      Grip
	Calls                       Calls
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
	armed, err := s.armed(a.Weapon, false, a.Calls)
	if err != nil {
		return Plan{}, err
	}
	hit, defend := armed.figure(ToHit).withGM(a.HitModifier), armed.figure(ToDefend).withGM(a.DefendModifier)
	melee := rules.Melee{Hit: rules.Check{Modifier: hit.Total()}, Defend: rules.Check{Modifier: defend.Total()}}
	if a.Target != "" {
		melee.Hit.Target, melee.Defend.Target = rules.Filled(creature.ToHit), rules.Filled(creature.ToDefend)
	}
	if a.DefendOnly {
		melee.Hit = rules.Check{}
		return Plan{
			Dice: rules.OneD6, Melee: &melee, Modifier: defend.Total(), Offers: armed.offers(rules.NoStat, ToDefend, Defense),
			sums: []Sum{defend}, defense: armed.figure(Defense),
		}, nil
	}
	return Plan{
		Dice: rules.ThreeD6, Melee: &melee, Modifier: hit.Total(), Offers: armed.offers(rules.NoStat, CombatFigures...),
		sums: []Sum{hit, defend}, damage: armed.figure(Damage), defense: armed.figure(Defense),
	}, nil
}

func (a MeleeAttack) apply(o *Outcome) error {
	plan, faces, err := o.faces(a, a.Throw)
	if err != nil {
		return err
	}
	o.Title = "Melee"
	fought := Fought{Melee: *plan.Melee, DefendOnly: a.DefendOnly}
	if a.DefendOnly {
		fought.Melee.Defend.Die = faces[0]
		o.note("To Defend %d.", fought.Melee.Defend.Total())
	} else {
		fought.Melee = fought.Melee.With([3]int(faces))
		o.note("Melee %s.", rules.List(faces))
	}
	fought.Exchange, err = o.exchange(plan, a.Target, fought.Melee.Hit.Passes(), fought.Melee.Defend.Fails(), a.On)
	o.Events = append(o.Events, fought)
	o.accountAttack(plan, fought.Exchange)
	return err
}

// RangedAttack is a shot at a creature.
type RangedAttack struct {
	Target            string
	Weapon            Grip
	OneAreaAway, Seen bool
	Terms             Terms // its TN is the creature's to set
	Throw             roller.Throw
	On                Spot
}

// Plan implements Roll.
func (a RangedAttack) Plan(s *Sheet) (Plan, error) {
	creature, err := s.target(a.Target)
	if err != nil {
		return Plan{}, err
	}
	armed, err := s.armed(a.Weapon, true, a.Terms.Calls)
	if err != nil {
		return Plan{}, err
	}
	ammunition, err := s.ammunition(armed.weapon)
	switch {
	case err != nil:
		return Plan{}, err
	case a.Target == "":
		return Plan{}, errors.New("choose a creature: its To-Hit sets the T#")
	case !a.OneAreaAway:
		return Plan{}, errors.New("the target must be exactly one Area away")
	case !a.Seen:
		return Plan{}, errors.New("the target must be seen")
	}
	a.Terms.TN = rules.Filled(rules.RangedTN(creature.ToHit))
	plan := armed.testPlan(rules.ACC, a.Terms)
	plan.damage, plan.defense, plan.ammunition = armed.figure(Damage), armed.figure(Defense), ammunition
	plan.Offers = armed.offers(rules.ACC, Damage)
	if creature.Ranged {
		plan.Offers = armed.offers(rules.ACC, Damage, Defense)
	}
	return plan, nil
}

func (a RangedAttack) apply(o *Outcome) error {
	plan, result, err := o.resolve(a, a.Throw)
	if err != nil {
		return err
	}
	o.Title = "Ranged attack"
	o.note("Ranged attack: %s.", verdict(result))
	creature, _ := o.Encounter.Creature(a.Target)
	hit := result.Verdict == rules.Success
	exchange, err := o.exchange(plan, a.Target, hit, !hit && creature.Ranged, a.On)
	o.Events = append(o.Events, Shot{result, exchange})
	o.accountAttack(plan, exchange)
	if plan.ammunition >= 0 {
		spent := o.Items[plan.ammunition]
		o.setCount(plan.ammunition, spent.Count-1)
		o.tell("Spends one of %s (%d left).", spent.Label(), spent.Count-1)
	}
	return err
}
