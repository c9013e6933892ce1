package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// join gives the place of a Roan in the encounter, adding it if it is new.
func (o *Outcome) join(name string) (int, error) {
	fight := &o.Encounter
	seat, known := fight.seat(name)
	switch {
	case strings.TrimSpace(name) == "":
		return 0, errors.New("say whose post it is")
	case seat.Enemy:
		return 0, fmt.Errorf("%s is a creature, not a Roan", name)
	case known:
		return seat.Index, nil
	}
	fight.Roans = put(fight.Roans, Add, Fighter{Name: strings.TrimSpace(name)})
	o.note("%s joins.", strings.TrimSpace(name))
	return len(fight.Roans) - 1, nil
}

// Heard is what a Roan's message says besides its rolls. A Roan that is new joins the encounter.
type Heard struct {
	Roan   string
	Posted bool // in this round
}

func (a Heard) apply(o *Outcome) error {
	at, err := o.join(a.Roan)
	if err != nil {
		return err
	}
	fighter := o.Encounter.Roans[at]
	if a.Posted && !fighter.Posted {
		fighter.Posted = true
		o.note("%s has posted.", fighter.Name)
	}
	o.Encounter.Roans = put(o.Encounter.Roans, at, fighter)
	return nil
}

// Strike takes a Roan's posted attack or defence: its damage, its React die and the turn that it used.
type Strike struct {
	Taken  Taken
	Ranged bool
}

func (a Strike) apply(o *Outcome) error {
	o.Title = "Attack"
	fight, attack := &o.Encounter, a.Taken
	creature, known := fight.Creature(attack.Creature)
	if !known {
		return fmt.Errorf("choose the creature that %s fought", attack.Roan)
	}
	if err := rules.InRange(attack.Damage, 0, rules.MaxNumber); err != nil {
		return fmt.Errorf("damage: %w", err)
	}
	at, err := o.join(attack.Roan)
	if err != nil {
		return err
	}
	fighter := fight.Roans[at]
	attack.Roan, attack.Creature = fighter.Name, creature.Name
	if attack.Attacked && attack.Round == fight.Round {
		fighter.Acted, fighter.Posted = true, true
	}
	if attack.Hit {
		*fighter.Deals(a.Ranged) = rules.Filled(attack.Damage)
	}
	fight.Roans = put(fight.Roans, at, fighter)
	o.note("%s fights %s.", fighter.Name, creature.Name)

	if react, counts := fight.reactOf(attack); counts {
		creature.Reacts = newest(put(creature.Reacts, Add, react), MaxCombatants)
		fight.setCreature(creature)
	}
	if attack.Hit && !attack.Counted {
		o.hurt(creature.Name, attack.Damage)
	}
	fight.remember(attack)
	return nil
}

// reactOf is an attack's React die, which counts in its round and the next.
func (e *Encounter) reactOf(attack Taken) (react React, counts bool) {
	react = React{By: attack.Roan, Die: attack.React, LastRound: attack.Round < e.Round}
	return react, attack.React > 0 && attack.Round >= e.Round-1
}

// Unstrike takes back a Strike.
type Unstrike struct{ Taken Taken }

func (a Unstrike) apply(o *Outcome) error {
	fight, attack := &o.Encounter, a.Taken
	if err := (Forget{attack}).apply(o); err != nil {
		return err
	}
	o.note("%s's attack on %s is taken back.", attack.Roan, attack.Creature)
	seat, seated := fight.seat(attack.Roan)
	if seated && attack.Attacked && attack.Round == fight.Round {
		_, turn := fight.At(seat)
		turn.Acted = fight.HasAttacked(attack.Roan, attack.Round)
		fight.setTurn(seat, turn)
	}
	creature, known := fight.Creature(attack.Creature)
	if !known {
		return nil
	}
	react, counts := fight.reactOf(attack)
	at := slices.Index(creature.Reacts, react)
	if counts && at >= 0 {
		creature.Reacts = remove(creature.Reacts, at)
	}
	if !attack.Counted {
		creature = creature.hurt(-attack.Damage)
	}
	fight.setCreature(creature)
	return nil
}

// HasAttacked reports whether a Roan's posted attack of a round has been taken.
func (e *Encounter) HasAttacked(roan string, round int) bool {
	return slices.ContainsFunc(e.Taken, func(taken Taken) bool {
		return taken.Attacked && taken.Round == round && taken.Roan == roan && taken.Message != ""
	})
}

// hurt is the creature after damage, or after damage is given back. What went past 0 is kept for that.
func (c Creature) hurt(damage int) Creature {
	left := c.HP - c.Overkill - damage
	c.HP, c.Overkill = min(max(left, 0), c.FullHP), min(max(-left, 0), rules.MaxNumber)
	return c
}

func (o *Outcome) hurt(name string, damage int) Creature {
	was, _ := o.Encounter.Creature(name)
	creature := was.hurt(damage)
	o.Encounter.setCreature(creature)
	o.note("%s takes %d: HP %d → %d.", creature.Name, damage, was.HP, creature.HP)
	return creature
}

// wound deals the sheet's own damage, and reports whether the creature died.
// It is remembered, so that the post does not deal it again when the page is pasted.
func (o *Outcome) wound(name string, damage int) bool {
	creature := o.hurt(name, damage)
	creature.Overkill = 0 // the journal takes this back, by the Hit Points alone
	o.Encounter.setCreature(creature)
	o.Encounter.remember(Taken{Round: o.Encounter.Round, Roan: o.Name, Creature: creature.Name, Hit: true, Damage: damage})
	return creature.Dead()
}

// SetReacts writes the React dice that a creature has from this round, or from the last.
type SetReacts struct {
	Name      string
	LastRound bool
	Dice      []int
}

func (a SetReacts) apply(o *Outcome) error {
	creature, known := o.Encounter.Creature(a.Name)
	if !known {
		return errGone
	}
	var kept, old []React
	for _, react := range creature.Reacts {
		if react.LastRound == a.LastRound {
			old = append(old, react)
		} else {
			kept = append(kept, react)
		}
	}
	for _, die := range a.Dice {
		react := React{Die: die, LastRound: a.LastRound}
		if at := slices.IndexFunc(old, func(r React) bool { return r.Die == die }); at >= 0 {
			react, old = old[at], remove(old, at) // it keeps who rolled it
		}
		kept = append(kept, react)
	}
	creature.Reacts = kept
	o.Encounter.setCreature(creature)
	o.Title = "React dice"
	o.note("%s has React dice: %s.", creature.Name, rules.List(a.Dice))
	return nil
}

// Attacks tells each posted attack of a round in a sentence.
func (e *Encounter) Attacks(round int) []string {
	var told []string
	for _, taken := range e.Taken {
		if taken.Kind == TookAttack && taken.Round == round && taken.Message != "" {
			told = append(told, taken.told())
		}
	}
	return told
}

func (t Taken) told() string {
	switch {
	case t.Hit && t.Struck:
		return fmt.Sprintf("%s hit %s for %d, and was hit.", t.Roan, t.Creature, t.Damage)
	case t.Hit:
		return fmt.Sprintf("%s hit %s for %d.", t.Roan, t.Creature, t.Damage)
	case t.Attacked && t.Struck:
		return fmt.Sprintf("%s missed %s, and was hit.", t.Roan, t.Creature)
	case t.Attacked:
		return fmt.Sprintf("%s missed %s.", t.Roan, t.Creature)
	case t.Struck:
		return fmt.Sprintf("%s was hit by %s.", t.Roan, t.Creature)
	}
	return fmt.Sprintf("%s held off %s.", t.Roan, t.Creature)
}
