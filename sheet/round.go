package sheet

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"roan/rules"
)

// PutFighter adds a Roan to the encounter, or rewrites the one with the given name.
type PutFighter struct {
	Name    string // empty to add
	Fighter Fighter
}

func (a PutFighter) apply(o *Outcome) error {
	index := Add
	if a.Name != "" {
		seat, ok := o.Encounter.seat(a.Name)
		if !ok || seat.Enemy {
			return errGone
		}
		index = seat.Index
		o.Encounter.rename(o.Encounter.Roans[index].Name, a.Fighter.Name)
	}
	return putAt(o, &o.Encounter.Roans, index, a.Fighter, "Roan", a.Fighter.Name)
}

// Dismiss takes a Roan or a creature out of the encounter.
type Dismiss struct{ Name string }

func (a Dismiss) apply(o *Outcome) error {
	seat, ok := o.Encounter.seat(a.Name)
	switch {
	case !ok:
		return errGone
	case seat.Enemy:
		return removeAt(o, &o.Encounter.Creatures, seat.Index, "creature", func(c Creature) string { return c.Name })
	}
	return removeAt(o, &o.Encounter.Roans, seat.Index, "Roan", func(f Fighter) string { return f.Name })
}

// SetInitiative writes a combatant's initiative in place.
type SetInitiative struct {
	Name       string
	Initiative rules.Box
}

func (a SetInitiative) apply(o *Outcome) error {
	o.Encounter = *o.Fight()
	seat, ok := o.Encounter.seat(a.Name)
	if !ok {
		return errGone
	}
	o.typed(a.Name+"'s initiative", 0)
	o.Encounter.setInitiative(seat, a.Initiative)
	o.note("%s has initiative %s.", a.Name, cmp.Or(a.Initiative.String(), "still to roll"))
	return nil
}

// MarkTurn records what a combatant has used this round. Only Roans post.
type MarkTurn struct {
	Name                 string
	Moved, Acted, Posted bool
}

func (a MarkTurn) apply(o *Outcome) error {
	seat, ok := o.Encounter.seat(a.Name)
	if !ok {
		return errGone
	}
	_, turn := o.Encounter.At(seat)
	turn.Moved, turn.Acted = a.Moved, a.Acted
	o.Encounter.setTurn(seat, turn)
	if !seat.Enemy {
		o.Encounter.Roans[seat.Index].Posted = a.Posted // setTurn made this copy
	}
	var used []string
	for word, did := range map[string]bool{"moved": a.Moved, "acted": a.Acted, "posted": a.Posted && !seat.Enemy} {
		if did {
			used = append(used, word)
		}
	}
	slices.Sort(used)
	o.Title = "Mark turn"
	o.note("%s has %s.", a.Name, cmp.Or(strings.Join(used, ", "), "yet to take a turn"))
	return nil
}

// Reorder moves a combatant up (-1) or down (+1) the order by hand.
type Reorder struct {
	Name string
	By   int
}

func (a Reorder) apply(o *Outcome) error {
	var names []string
	for _, seat := range o.Encounter.Lineup() {
		name, _ := o.Encounter.At(seat)
		names = append(names, name)
	}
	from := slices.Index(names, a.Name)
	to := from + a.By
	if from < 0 || to < 0 || to >= len(names) {
		return errors.New("that is the end of the order")
	}
	names[from], names[to] = names[to], names[from]
	o.Title, o.Encounter.Order = "Reorder", names
	o.note("%s moves to place %d.", a.Name, to+1)
	return nil
}

// SetOrder takes the order of a GM's notice. Whoever it leaves out comes after.
type SetOrder struct{ Names []string }

func (a SetOrder) apply(o *Outcome) error {
	fight := &o.Encounter
	fight.Order = a.Names
	posted := fight.Lineup()
	fight.Order = nil
	if !slices.Equal(posted, fight.Lineup()) {
		fight.Order = a.Names
	}
	o.Title = "Reorder"
	o.note("The order is as posted.")
	return nil
}

// SortByInitiative drops an order set by hand.
type SortByInitiative struct{}

func (SortByInitiative) apply(o *Outcome) error {
	o.Title, o.Effect, o.Encounter.Order = "Sort by initiative", "The order follows initiative again.", nil
	return nil
}

// NextRound gives everyone their turn back.
type NextRound struct{}

func (NextRound) apply(o *Outcome) error {
	o.Title = "Next round"
	o.beginRound(o.Encounter.Round + 1)
	return nil
}

func (o *Outcome) beginRound(number int) {
	fight := &o.Encounter
	follows := number == fight.Round+1
	fight.Round = number
	fight.Roans, fight.Creatures = slices.Clone(fight.Roans), slices.Clone(fight.Creatures)
	for i := range fight.Roans {
		fighter := &fight.Roans[i]
		fighter.Moved, fighter.Acted, fighter.Posted = false, false, false
	}
	for i, creature := range fight.Creatures {
		fight.Creatures[i] = creature.fresh()
		for _, react := range creature.Reacts {
			if follows && !react.LastRound {
				react.LastRound = true
				fight.Creatures[i].Reacts = append(fight.Creatures[i].Reacts, react)
			}
		}
	}
	o.note("Round %d begins.", fight.Round)
}

// SetGMNotes writes the GM's notes on the encounter.
type SetGMNotes struct{ Notes string }

func (a SetGMNotes) apply(o *Outcome) error {
	o.typed("encounter notes", 0)
	o.Encounter.Notes, o.Effect = a.Notes, "Edited the encounter's notes."
	return nil
}
