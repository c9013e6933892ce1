package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// fresh is the creature as it enters a fight.
func (c Creature) fresh() Creature {
	c.Name, c.FullHP = strings.TrimSpace(c.Name), max(c.FullHP, c.HP)
	c.Moved, c.Acted, c.Reacts = false, false, nil
	return c
}

// KindOf is a creature's name without its number: "Hound" for "Hound 2".
func KindOf(name string) string {
	if kind, ok := strings.CutSuffix(strings.TrimRight(name, "0123456789"), " "); ok && kind != "" {
		return kind
	}
	return name
}

// SameKind reports whether two creatures' names differ at most in their numbers.
func (c Creature) SameKind(other Creature) bool { return SameName(KindOf(c.Name), KindOf(other.Name)) }

// AddCreature brings in one creature, or several of a kind, numbered.
type AddCreature struct {
	Creature Creature
	Count    int
	Numbered bool // even if it is only one, and its name is free
}

func (a AddCreature) apply(o *Outcome) error {
	o.Title = "Add creature"
	if err := rules.InRange(a.Count, 1, MaxCombatants); err != nil {
		return fmt.Errorf("how many: %w", err)
	}
	creature := a.Creature.fresh()
	if creature.Name == "" {
		return errors.New("the creature needs a name")
	}
	kind, number := creature.Name, 0
	_, taken := o.Encounter.seat(kind)
	if taken {
		number = 1 // the one that is there counts as the first
	}
	var names []string
	for len(names) < a.Count {
		if taken || a.Count > 1 || a.Numbered {
			number++
			creature.Name = fmt.Sprintf("%s %d", kind, number)
			if _, used := o.Encounter.seat(creature.Name); used {
				continue
			}
		}
		o.Encounter.bringIn(creature)
		names = append(names, creature.Name)
	}
	o.note("Added %s.", strings.Join(names, ", "))
	return nil
}

// EditCreature rewrites the creature with the given name.
type EditCreature struct {
	Name     string
	Creature Creature
}

func (a EditCreature) apply(o *Outcome) error {
	seat, ok := o.Encounter.seat(a.Name)
	if !ok || !seat.Enemy {
		return errGone
	}
	was := o.Encounter.Creatures[seat.Index]
	o.typed("creature", seat.Index)
	if a.Creature.HP != was.HP {
		a.Creature.Overkill = 0
	}
	a.Creature.FullHP = max(a.Creature.FullHP, a.Creature.HP)
	o.Encounter.Creatures = put(o.Encounter.Creatures, seat.Index, a.Creature)
	o.Encounter.rename(was.Name, a.Creature.Name)
	o.note("Edited %s: HP %d.", a.Creature.Name, a.Creature.HP)
	return nil
}

// KeepFavourite puts a creature, at full HP, in the reusable list.
type KeepFavourite struct{ Name string }

func (a KeepFavourite) apply(o *Outcome) error {
	creature, ok := o.Encounter.Creature(a.Name)
	if !ok {
		return errGone
	}
	creature.Name, creature.HP = KindOf(creature.Name), creature.FullHP
	index := slices.IndexFunc(o.Encounter.Favourites, func(c Creature) bool { return SameName(c.Name, creature.Name) })
	return PutFavourite{index, creature}.apply(o)
}

// PutFavourite adds a creature to the reusable list, or rewrites one there.
type PutFavourite struct {
	Index    int
	Creature Creature
}

func (a PutFavourite) apply(o *Outcome) error {
	creature := a.Creature.fresh()
	creature.FullHP, creature.Overkill, creature.Turn = creature.HP, 0, Turn{}
	creature.Area, creature.Condition = "", ""
	o.Encounter.Favourites = put(o.Encounter.Favourites, a.Index, creature)
	o.Title = "Keep favourite"
	o.note("Kept %s as a favourite.", creature.Name)
	return nil
}

// DeleteFavourite takes a creature off the reusable list.
type DeleteFavourite struct{ Index int }

func (a DeleteFavourite) apply(o *Outcome) error {
	return removeAt(o, &o.Encounter.Favourites, a.Index, "favourite", func(c Creature) string { return c.Name })
}
