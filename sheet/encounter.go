package sheet

import (
	"fmt"
	"slices"

	"roan/rules"
	"roan/rules/tidy"
)

// Encounter is a fight: who is in it, and how far the round has got.
// Names are unique across its Roans and creatures.
type Encounter struct {
	Title      string // of this fight; see Name
	PastFights int
	Round      int
	Roans      []Fighter
	Creatures  []Creature
	Favourites []Creature
	Order      []string // set by hand; empty means by initiative
	Notes      string   // the GM's own, never posted
	Recap      bool     // the notice opens with what happened last round

	// What is remembered of the thread.
	Seen    []string // see Seen
	Rolled  []string // see Rolled
	Taken   []Taken  // in this fight
	Start   Origin   // the first message that can be of this fight
	Notices []string // the latest that were made from this file
}

// Turn is a combatant's place in the round and what it has used.
type Turn struct {
	Initiative   rules.Box
	Moved, Acted bool
}

// Fighter is a player's Roan as the encounter knows it.
type Fighter struct {
	Turn

	Name    string
	MindGap rules.Box
	Posted  bool
	// What its last hit of each kind dealt.
	MeleeDamage, RangedDamage rules.Box
	Unknown                   Unknown
}

// Deals points at the damage that the Roan last dealt in melee, or with a shot.
func (f *Fighter) Deals(ranged bool) *rules.Box {
	if ranged {
		return &f.RangedDamage
	}
	return &f.MeleeDamage
}

// Creature is an enemy, and a target of the roll panel.
type Creature struct {
	Turn

	Name, Description       string
	ToHit, ToDefend, Damage int
	HP, FullHP              int
	Overkill                int // damage past 0 HP
	Ranged                  bool
	Area, Condition         string
	Hidden                  bool   // from the notice
	Note                    string // the GM's own, never posted
	Reacts                  []React
	Unknown                 Unknown
}

// React is a React die rolled against a creature. The GM reads it in the round after.
type React struct {
	By        string
	Die       int
	LastRound bool
	Unknown   Unknown
}

// Dead reports whether the creature is at 0 HP.
func (c Creature) Dead() bool { return c.HP == 0 }

// Numbers is the creature's stat block in one short line.
func (c Creature) Numbers() string {
	numbers := fmt.Sprintf("Hit %d+ · Defend %d+ · HP %d · Damage %d", c.ToHit, c.ToDefend, c.HP, c.Damage)
	if c.Ranged {
		return numbers + " · shoots"
	}
	return numbers
}

// SameName compares names as people retype them.
func SameName(a, b string) bool { return tidy.Same(a, b) }

// Seat is a combatant: an index into Creatures if it is an enemy, else into Roans.
type Seat struct {
	Enemy bool
	Index int
}

// seat prefers the exact spelling, since a file may hold both Grey and Gréy.
func (e *Encounter) seat(name string) (Seat, bool) {
	seat, found := e.seatWhere(func(other string) bool { return other == name })
	if found {
		return seat, true
	}
	folded := tidy.Fold(name)
	return e.seatWhere(func(other string) bool { return tidy.Fold(other) == folded })
}

func (e *Encounter) seatWhere(named func(string) bool) (Seat, bool) {
	if i := slices.IndexFunc(e.Creatures, func(c Creature) bool { return named(c.Name) }); i >= 0 {
		return Seat{true, i}, true
	}
	i := slices.IndexFunc(e.Roans, func(f Fighter) bool { return named(f.Name) })
	return Seat{false, i}, i >= 0
}

// Creature finds a creature by name.
func (e *Encounter) Creature(name string) (Creature, bool) {
	if seat, ok := e.seat(name); ok && seat.Enemy {
		return e.Creatures[seat.Index], true
	}
	return Creature{}, false
}

// Fighter finds a Roan by name.
func (e *Encounter) Fighter(name string) (Fighter, bool) {
	if seat, ok := e.seat(name); ok && !seat.Enemy {
		return e.Roans[seat.Index], true
	}
	return Fighter{}, false
}

// TurnOf finds the turn of a Roan or a creature by name.
func (e *Encounter) TurnOf(name string) (Turn, bool) {
	seat, ok := e.seat(name)
	if !ok {
		return Turn{}, false
	}
	_, turn := e.At(seat)
	return turn, true
}

// At is the name and turn of whoever has a seat.
func (e *Encounter) At(seat Seat) (string, Turn) {
	if seat.Enemy {
		return e.Creatures[seat.Index].Name, e.Creatures[seat.Index].Turn
	}
	return e.Roans[seat.Index].Name, e.Roans[seat.Index].Turn
}

// Lineup is the Roans and living creatures in the order of their turns.
func (e *Encounter) Lineup() []Seat {
	var combatants []rules.Combatant
	seats := map[string]Seat{}
	for i, fighter := range e.Roans {
		combatants = append(combatants, rules.Combatant{Name: fighter.Name, Initiative: fighter.Initiative})
		seats[fighter.Name] = Seat{false, i}
	}
	for i, creature := range e.Creatures {
		if !creature.Dead() {
			combatants = append(combatants, rules.Combatant{Name: creature.Name, Enemy: true, Initiative: creature.Initiative})
			seats[creature.Name] = Seat{true, i}
		}
	}
	rules.SortByInitiative(combatants)

	names := slices.Clone(e.Order)
	for _, combatant := range combatants {
		names = append(names, combatant.Name)
	}
	var lineup []Seat
	for _, name := range names {
		if seat, ok := seats[name]; ok {
			lineup = append(lineup, seat)
			delete(seats, name)
		}
	}
	return lineup
}

// Awaited names the Roans that have yet to post this round, in turn order.
func (e *Encounter) Awaited() []string {
	var names []string
	for _, seat := range e.Lineup() {
		if !seat.Enemy && !e.Roans[seat.Index].Posted {
			names = append(names, e.Roans[seat.Index].Name)
		}
	}
	return names
}

func (e *Encounter) setTurn(seat Seat, turn Turn) {
	if seat.Enemy {
		creature := e.Creatures[seat.Index]
		creature.Turn = turn
		e.Creatures = put(e.Creatures, seat.Index, creature)
		return
	}
	fighter := e.Roans[seat.Index]
	fighter.Turn = turn
	e.Roans = put(e.Roans, seat.Index, fighter)
}

// setInitiative drops any order set by hand, which a new number makes stale.
func (e *Encounter) setInitiative(seat Seat, initiative rules.Box) {
	if _, turn := e.At(seat); turn.Initiative != initiative {
		turn.Initiative, e.Order = initiative, nil
		e.setTurn(seat, turn)
	}
}

func (e *Encounter) setCreature(creature Creature) {
	seat, _ := e.seat(creature.Name)
	e.Creatures = put(e.Creatures, seat.Index, creature)
}

// bringIn adds a creature. The first begins a fight, in which no one has posted yet.
func (e *Encounter) bringIn(creature Creature) {
	if len(e.Creatures) == 0 {
		e.Roans = slices.Clone(e.Roans)
		for i := range e.Roans {
			e.Roans[i].Posted = e.Roans[i].Acted
		}
	}
	e.Creatures = put(e.Creatures, Add, creature)
}

// rename keeps a combatant's place in an order set by hand, and in what was taken.
func (e *Encounter) rename(from, to string) {
	if from == to {
		return
	}
	if i := slices.Index(e.Order, from); i >= 0 {
		e.Order = put(e.Order, i, to)
	}
	e.Taken = slices.Clone(e.Taken)
	for i := range e.Taken {
		for _, name := range []*string{&e.Taken[i].Roan, &e.Taken[i].Creature} {
			if *name == from {
				*name = to
			}
		}
	}
}
