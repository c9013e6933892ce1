package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Grip is the player's choice of weapon. The zero Grip leaves it to Roan.
type Grip struct {
	Weapon string
	Bare   bool
}

// Wielded is the weapons that the player last chose.
type Wielded struct{ Melee, Ranged Grip }

// For is the choice for melee, or for a shot.
func (w *Wielded) For(ranged bool) *Grip {
	if ranged {
		return &w.Ranged
	}
	return &w.Melee
}

// Rename keeps a weapon chosen under its new name.
func (w *Wielded) Rename(from, to string) {
	for _, grip := range []*Grip{&w.Melee, &w.Ranged} {
		if SameName(grip.Weapon, from) {
			grip.Weapon = to
		}
	}
}

// BareHands is the place among the items of no weapon.
const BareHands = -1

// Weapons lists the places among the items of the working weapons for melee, or for a shot.
func (r *Roan) Weapons(ranged bool) []int {
	var places []int
	for i := range r.Items {
		item := &r.Items[i]
		if (ranged && item.Ranged || !ranged && item.Melee) && item.Works() {
			places = append(places, i)
		}
	}
	return places
}

// HasRangedWeapon reports whether a working item can shoot.
func (r *Roan) HasRangedWeapon() bool { return len(r.Weapons(true)) > 0 }

// InHand is the place of the weapon for melee, or for a shot: the one last chosen while it works, or else the best.
func (s *Sheet) InHand(ranged bool) int {
	grip := s.Wielded.For(ranged)
	if grip.Bare && !ranged {
		return BareHands
	}
	if named := s.weaponsNamed(grip.Weapon, ranged); len(named) > 0 {
		return s.best(named, ranged)
	}
	weapons := s.Weapons(ranged)
	if !ranged || len(weapons) == 0 {
		weapons = append(weapons, BareHands)
	}
	return s.best(weapons, ranged)
}

// weapon is the place of the weapon that an attack names, or else of the one in hand.
func (s *Sheet) weapon(grip Grip, ranged bool) (int, error) {
	kind := "melee"
	if ranged {
		kind = "ranged"
	}
	named := s.weaponsNamed(grip.Weapon, ranged)
	switch {
	case ranged && !s.HasRangedWeapon():
		return 0, fmt.Errorf("%s has no ranged weapon: add one to the gear", s.Name)
	case grip == Grip{}:
		return s.InHand(ranged), nil
	case grip.Bare && !ranged:
		return BareHands, nil
	case len(named) > 0:
		return s.best(named, ranged), nil
	}
	var names []string
	for _, place := range s.Weapons(ranged) {
		names = append(names, s.Items[place].Label())
	}
	return 0, fmt.Errorf("%.60q is not one of %s's %s weapons (%.200s)",
		cmp.Or(grip.Weapon, "none"), s.Name, kind, cmp.Or(strings.Join(names, ", "), "there are none"))
}

func (r *Roan) weaponsNamed(name string, ranged bool) []int {
	if name == "" {
		return nil
	}
	return slices.DeleteFunc(r.Weapons(ranged), func(place int) bool { return !SameName(r.Items[place].Label(), name) })
}

// best is the first weapon that can be used, deals the most, and then hits most often.
func (r *Roan) best(weapons []int, ranged bool) int {
	worth := func(place int) []int {
		if place == BareHands {
			return []int{0, 0, 0}
		}
		item, empty := &r.Items[place], 0
		if _, err := r.ammunition(place); ranged && err != nil {
			empty = -1
		}
		if item.Called || item.Uses.Exhausted() {
			return []int{empty, 0, 0}
		}
		return []int{empty, item.Bonuses[Damage], item.Bonuses[ToHit]}
	}
	return slices.MaxFunc(weapons, func(a, b int) int { return slices.Compare(worth(a), worth(b)) })
}

// ammunition is the place of the item that a shot with a weapon spends, or -1 if it spends none.
func (r *Roan) ammunition(weapon int) (int, error) {
	item := &r.Items[weapon]
	if item.Spends == "" {
		return -1, nil
	}
	place := r.itemNamed(item.Spends)
	if place < 0 || r.Items[place].Count == 0 {
		return -1, fmt.Errorf("%s needs %s, and none is left", item.Label(), item.Spends)
	}
	return place, nil
}

// Shots is how much is left of what a weapon spends. It is empty if it spends nothing.
func (r *Roan) Shots(weapon int) rules.Box {
	place, err := r.ammunition(weapon)
	if place < 0 {
		return rules.Box{Filled: err != nil}
	}
	return rules.Filled(r.Items[place].Count)
}
