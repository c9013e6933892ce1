package sheet

import (
	"iter"
	"slices"
	"strings"

	"roan/rules"
)

// Part is one source of a number.
type Part struct {
	From  string
	Value int

	added bool    // by a power, an item or the GM, so that a reader could not guess it
	power *Source // where the power or item is
}

// Sum is a number with what it is made of.
type Sum struct {
	Name   string
	Parts  []Part
	signed bool
}

// Total is the number.
func (s Sum) Total() int {
	total := 0
	for _, part := range s.Parts {
		total += part.Value
	}
	return total
}

// NeedsTelling reports whether a power, an item or the GM is part of the number.
func (s Sum) NeedsTelling() bool {
	return slices.ContainsFunc(s.Parts, func(part Part) bool { return part.added })
}

// String is "Damage 3: POW +2, Bone Spurs +1".
func (s Sum) String() string {
	parts := make([]string, len(s.Parts))
	for i, part := range s.Parts {
		parts[i] = part.From + " " + rules.Signed(part.Value)
	}
	total := rules.Filled(s.Total())
	if s.signed {
		return s.Name + " " + total.Signed() + ": " + strings.Join(parts, ", ")
	}
	return s.Name + " " + total.String() + ": " + strings.Join(parts, ", ")
}

func (s *Sum) add(from string, value int) { s.Parts = append(s.Parts, Part{From: from, Value: value}) }

// withGM adds the modifier that the GM gave for one roll.
func (s Sum) withGM(modifier int) Sum {
	if modifier != 0 {
		s.Parts = append(slices.Clip(s.Parts), Part{From: "the GM", Value: modifier, added: true})
	}
	return s
}

// Calls are the bonuses that the player has ticked, or unticked, for one roll.
type Calls map[Source]bool

// on reports whether a power counts in the roll. One that needs no call does, unless it was unticked.
func (c Calls) on(at Source, power *Power) bool {
	ticked, decided := c[at]
	return !power.Uses.Exhausted() && (ticked || !decided && !power.Called)
}

// stance is all that decides which bonuses count.
type stance struct {
	roan   *Roan
	slot   Slot // NoSlot while Lost: every stat counts as 0, and only items add
	weapon int
	calls  Calls
}

func (s *Sheet) stance(slot Slot, calls Calls) stance {
	if s.Lost {
		slot = NoSlot
	}
	return stance{roan: &s.Roan, slot: slot, weapon: s.InHand(false), calls: calls}
}

// powers yields the powers and items that are there to be used.
func (s stance) powers() iter.Seq2[Source, *Power] {
	return func(yield func(Source, *Power) bool) {
		var own []Power
		if s.slot != NoSlot {
			own = s.roan.Identity(s.slot).Powers
		}
		for i := range own {
			if !own[i].Off && !yield(Source{s.slot, i}, &own[i]) {
				return
			}
		}
		for i := range s.roan.Items {
			item := &s.roan.Items[i]
			if item.Works() && !yield(Source{NoSlot, i}, &item.Power) {
				return
			}
		}
	}
}

// bonus is what a power or item would add to a figure. A weapon adds to an attack only in hand.
func (s stance) bonus(at Source, power *Power, figure Figure) int {
	ofAttack := figure == ToHit || figure == Damage
	if ofAttack && at.Slot == NoSlot && at.Index != s.weapon && s.roan.Items[at.Index].IsWeapon() {
		return 0
	}
	return power.Bonuses[figure]
}

func (s stance) addStat(sum *Sum, stat rules.Stat) {
	switch {
	case stat == rules.NoStat:
	case s.roan.Lost:
		sum.add(stat.String()+" (Lost)", 0)
	case s.slot == NoSlot:
		sum.add(stat.String(), 0)
	case s.roan.Score(Spot{s.slot, stat}).Injured.Filled:
		sum.add(stat.String()+" (injured)", s.roan.Score(Spot{s.slot, stat}).Current())
	default:
		sum.add(stat.String(), s.roan.Score(Spot{s.slot, stat}).Base)
	}
}

func (s stance) addPowers(sum *Sum, bonus func(Source, *Power) int) {
	for at, power := range s.powers() {
		value := bonus(at, power)
		if value != 0 && s.calls.on(at, power) {
			sum.Parts = append(sum.Parts, Part{From: power.Label(), Value: value, added: true, power: new(at)})
		}
	}
}

func (s stance) figure(figure Figure) Sum {
	sum := Sum{Name: figure.String(), signed: figure.isModifier()}
	s.addStat(&sum, figure.stat(s.roan.Settings))
	if raise := rules.BaseDamage(sum.Total()) - sum.Total(); figure == Damage && raise > 0 {
		sum.add("raised to the least damage", raise)
	}
	if figure == Defense && s.slot != NoSlot && s.roan.Identity(s.slot).Defense != 0 {
		sum.add("own Defense", s.roan.Identity(s.slot).Defense)
	}
	s.addPowers(&sum, func(at Source, power *Power) int { return s.bonus(at, power, figure) })
	if !figure.isModifier() && sum.Total() < 0 {
		sum.add("raised to zero", -sum.Total())
	}
	return sum
}

// test is a test of a stat, and what its modifier is made of.
func (s stance) test(stat rules.Stat, terms Terms) (rules.Test, Sum) {
	sum := Sum{Name: "MOD"}
	s.addStat(&sum, stat)
	s.addPowers(&sum, func(_ Source, power *Power) int { return power.Tests[stat] })
	sum = sum.withGM(terms.Modifier)
	hasDIS := terms.DIS || s.slot == NoSlot || s.roan.Score(Spot{s.slot, stat}).Injured.Filled
	return rules.Test{Modifier: sum.Total(), DIS: hasDIS, TN: terms.TN}, sum
}

// Sum is a figure with the Identity in slot in control and its melee weapon in hand, before any bonus is called on.
func (s *Sheet) Sum(slot Slot, figure Figure) Sum { return s.stance(slot, nil).figure(figure) }

// ShotDamage is the Damage of a shot with the ranged weapon in hand.
func (s *Sheet) ShotDamage(slot Slot) Sum {
	aiming := s.stance(slot, nil)
	aiming.weapon = s.InHand(true)
	return aiming.figure(Damage)
}

// NotLost is a copy in which each Identity has its own numbers, as it will when it wakes.
func (s Sheet) NotLost() *Sheet {
	s.Lost = false
	return &s
}

// Figure is the total of Sum.
func (s *Sheet) Figure(slot Slot, figure Figure) int { return s.Sum(slot, figure).Total() }

// Terms are what the GM sets for a test, and what the player calls on.
type Terms struct {
	Modifier int
	DIS      bool
	TN       rules.Box
	Calls    Calls
}
