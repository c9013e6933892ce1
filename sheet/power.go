package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Power is something that an Identity can do.
type Power struct {
	Name, Text string
	Bonuses    Bonuses
	Tests      [len(rules.Stats)]int // what it adds to the tests of each stat
	Called     bool                  // its bonuses count only when the player calls on them
	Uses       Uses
	Off        bool
	Unknown    Unknown
}

// Uses limit how often a power counts. The zero Uses is no limit.
type Uses struct {
	Left, Full int
	Return     Return
}

// Limited reports whether uses are counted.
func (u Uses) Limited() bool { return u.Full > 0 }

// Exhausted reports whether every use is spent.
func (u Uses) Exhausted() bool { return u.Limited() && u.Left == 0 }

// String is "1 of 2 left".
func (u Uses) String() string { return fmt.Sprintf("%d of %d left", u.Left, u.Full) }

// Return is what brings spent uses back.
type Return int

// The two ways.
const (
	WithSleep Return = iota
	ByGMsWord
)

// Returns lists both ways.
var Returns = []Return{WithSleep, ByGMsWord}

func (r Return) String() string {
	return [...]string{"back with a Deep Sleep", "back by the GM's word"}[r]
}

// Adds is all of a power's bonuses: "+1 Damage, +2 INT tests".
func (p Power) Adds() string {
	var words []string
	for _, figure := range Figures {
		if p.Bonuses[figure] != 0 {
			words = append(words, rules.Signed(p.Bonuses[figure])+" "+figure.String())
		}
	}
	for _, stat := range rules.Stats {
		if p.Tests[stat] != 0 {
			words = append(words, rules.Signed(p.Tests[stat])+" "+stat.String()+" tests")
		}
	}
	return strings.Join(words, ", ")
}

// Detail is everything about a power but its name, in one line.
func (p Power) Detail() string { return joinDetails(p.details()...) }

func (p Power) details() []string {
	var details []string
	if p.Off {
		details = append(details, "switched off")
	}
	details = append(details, p.Adds())
	if p.Called {
		details = append(details, "when called on")
	}
	if p.Uses.Limited() {
		details = append(details, fmt.Sprintf("%d of %s left, %s", p.Uses.Left, rules.Count(p.Uses.Full, "use"), p.Uses.Return))
	}
	return append(details, p.Text)
}

// Brief is Detail for a short row, with what changes in play first.
func (p Power) Brief() string {
	uses, adds := "", p.Adds()
	if p.Uses.Limited() {
		uses = p.Uses.String()
	}
	if p.Called && adds != "" {
		adds += " on call"
	}
	return joinDetails(uses, adds, p.Text)
}

// Label is the name, or a stand-in for a blank one.
func (p Power) Label() string { return cmp.Or(strings.TrimSpace(p.Name), "Unnamed") }

// ItemKind sets Artifacts and Oddities apart from plain gear.
type ItemKind int

// The kinds of item.
const (
	Gear ItemKind = iota
	Artifact
	Oddity
)

// ItemKinds lists every kind of item.
var ItemKinds = []ItemKind{Gear, Artifact, Oddity}

// Name is the kind as the game writes it.
func (k ItemKind) Name() string { return [...]string{"Gear", "Artifact", "Oddity"}[k] }

// Item is a piece of gear. It belongs to the Roan, not to an Identity.
type Item struct {
	Power

	Kind          ItemKind
	Melee, Ranged bool   // the attacks that it is a weapon for
	NotWeapon     bool   // the player has said so, and need not be asked
	Spends        string // the item of which each shot takes one
	Count         int
}

// Works reports whether the item counts: it is switched on and some is left.
func (i Item) Works() bool { return !i.Off && i.Count > 0 }

// IsWeapon reports whether the item's To Hit and Damage count only in an attack with it.
func (i Item) IsWeapon() bool { return i.Melee || i.Ranged }

// MayBeWeapon reports an item that adds to every attack, though the player has not said that it should.
func (i Item) MayBeWeapon() bool {
	return !i.IsWeapon() && !i.NotWeapon && (i.Bonuses[ToHit] != 0 || i.Bonuses[Damage] != 0)
}

// Detail is everything about an item but its name, in one line.
func (i Item) Detail() string {
	if i.Count == 1 {
		return i.detailButCount()
	}
	return joinDetails(fmt.Sprintf("×%d", i.Count), i.detailButCount())
}

// Brief is Detail for a short row that has a place of its own for the count.
func (i Item) Brief() string {
	if i.Uses.Limited() {
		return joinDetails(append([]string{i.Power.Brief()}, i.traits()...)...)
	}
	return joinDetails(append(i.traits(), i.Power.Brief())...)
}

func (i Item) detailButCount() string { return joinDetails(append(i.traits(), i.details()...)...) }

// traits are what an item has that a power has not.
func (i Item) traits() []string {
	var details []string
	if i.Kind != Gear {
		details = append(details, i.Kind.Name()+", needs INT")
	}
	if i.Melee {
		details = append(details, "melee weapon")
	}
	if i.Ranged {
		details = append(details, "ranged weapon")
	}
	if i.Ranged && i.Spends != "" {
		details = append(details, "each shot spends "+i.Spends)
	}
	return details
}

func joinDetails(details ...string) string {
	return strings.Join(slices.DeleteFunc(details, func(detail string) bool { return detail == "" }), " · ")
}

// Source is where a power or an item is on the sheet.
type Source struct {
	Slot  Slot // NoSlot for an item
	Index int
}

// Power is the power or item at a source, or nil. It must not be changed.
func (r *Roan) Power(at Source) *Power {
	switch {
	case at.Index < 0:
	case at.Slot == NoSlot && at.Index < len(r.Items):
		return &r.Items[at.Index].Power
	case at.Slot.Valid() && at.Index < len(r.Identity(at.Slot).Powers):
		return &r.Identity(at.Slot).Powers[at.Index]
	}
	return nil
}

func (r *Roan) setUsesLeft(at Source, left int) {
	if at.Slot == NoSlot {
		item := r.Items[at.Index]
		item.Uses.Left = left
		r.Items = put(r.Items, at.Index, item)
		return
	}
	identity := r.Identity(at.Slot)
	power := identity.Powers[at.Index]
	power.Uses.Left = left
	identity.Powers = put(identity.Powers, at.Index, power)
}

func (r *Roan) setCount(index, count int) {
	item := r.Items[index]
	item.Count = count
	r.Items = put(r.Items, index, item)
}

// itemNamed finds an item by name, preferring the exact spelling and then one that has not run out. It is -1 if there is none.
func (r *Roan) itemNamed(name string) int {
	for _, fits := range []func(Item) bool{
		func(item Item) bool { return item.Name == name && item.Count > 0 },
		func(item Item) bool { return item.Count > 0 && SameName(item.Name, name) },
		func(item Item) bool { return SameName(item.Name, name) },
	} {
		if at := slices.IndexFunc(r.Items, fits); at >= 0 {
			return at
		}
	}
	return -1
}
