package sheet

import (
	"errors"
	"fmt"
	"slices"

	"roan/rules"
	"roan/sheet/styled"
)

// Slot is the place of an Identity on the sheet, 1 to 3.
type Slot int

// NoSlot names no Identity.
const NoSlot Slot = 0

// Slots lists the three places.
var Slots = [...]Slot{1, 2, 3}

// Valid reports whether s names an Identity.
func (s Slot) Valid() bool { return s >= 1 && s <= 3 }

// Roan is a character.
type Roan struct {
	Condition

	Name, Player string
	Settings     rules.Settings
	Identities   [3]Identity
	Items        []Item
	Notes        []Note
	Backstory    string
	Portrait     Portrait // for an Identity that has none
}

// Condition is the part of a Roan that time and the Vast change.
type Condition struct {
	Active                Slot
	MindGap, MindGapStart int
	MindGapWanted         bool // the GM has yet to give it: both numbers are 0, and mean nothing
	Clock                 rules.Clock
	Sleep                 Sleep
	Lost                  bool
	Owed                  []Owed
}

// Sleep is a Deep Sleep that has begun and not ended.
type Sleep struct {
	Asleep bool
	Into   Slot // the Identity that will wake, if a swap was declared
	Hours  int  // slept so far
}

// Owed is a toll waiting to be settled.
type Owed struct {
	rules.Due

	On      Slot // who was active when a loss fell due; NoSlot if Lost
	Unknown Unknown
}

// Identity is one of a Roan's three selves.
type Identity struct {
	Person

	Title   string
	Scores  rules.Scores
	Defense int
	Slain   bool // dead by the GM's word, whatever its injuries
	Powers  []Power
	Speech  styled.Speech // the usual one for its slot, if empty
}

// Alive reports whether the Identity has yet to draw its Last Breath.
func (i *Identity) Alive() bool { return !i.Slain && !i.Scores.LastBreath() }

// Identity is the one in a slot.
func (r *Roan) Identity(slot Slot) *Identity { return &r.Identities[slot-1] }

// Living lists the Identities that are alive.
func (r *Roan) Living() []Slot {
	return slices.DeleteFunc(slices.Clone(Slots[:]), func(slot Slot) bool { return !r.Identity(slot).Alive() })
}

// Dead reports whether the whole Roan is dead.
func (r *Roan) Dead() bool { return r.MindGone() || len(r.Living()) == 0 }

// InControl is the Identity whose stats count, or NoSlot while Lost or after its Last Breath.
func (r *Roan) InControl() Slot {
	if r.Lost || !r.Identity(r.Active).Alive() {
		return NoSlot
	}
	return r.Active
}

// Styled is the name as a post gives it: Johann 'The Vicious'.
func (r *Roan) Styled() string {
	if r.Lost {
		return r.Name + " (Lost)"
	}
	return r.Name + " '" + r.Identity(r.Active).Title + "'"
}

// Owing lists the places in Owed of one kind of toll, oldest first.
func (c *Condition) Owing(toll rules.Toll) []int {
	var places []int
	for i, owed := range c.Owed {
		if owed.Toll == toll {
			places = append(places, i)
		}
	}
	return places
}

// CanAct says why nothing can happen to the Roan, if so.
func (s *Sheet) CanAct() error {
	switch {
	case s.Kind == GM:
		return errors.New("this file is a GM's encounter and has no Roan")
	case s.Dead():
		return fmt.Errorf("%s is dead: only Undo or Correct the sheet changes that", s.Name)
	}
	return nil
}

// CanTestMindGap says why the Roan cannot make a Mind Gap test. A sleeper can.
func (s *Sheet) CanTestMindGap() error {
	if err := s.hasSomeoneToAct(); err != nil {
		return err
	}
	if s.MindGapWanted {
		return errMindGapWanted
	}
	return nil
}

func (s *Sheet) hasSomeoneToAct() error {
	if err := s.CanAct(); err != nil {
		return err
	}
	if !s.Lost && s.InControl() == NoSlot {
		return fmt.Errorf("%s is dead, and no Identity has taken over yet", s.Identity(s.Active).Title)
	}
	return nil
}

// CanRoll says why the Roan cannot make a skill or combat roll.
func (s *Sheet) CanRoll() error {
	if err := s.hasSomeoneToAct(); err != nil {
		return err
	}
	if s.Sleep.Asleep {
		return fmt.Errorf("%s is in a Deep Sleep and makes no skill or combat rolls", s.Name)
	}
	return nil
}

func (r *Roan) checkLiving(slot Slot) error {
	if !slot.Valid() {
		return errors.New("choose an Identity")
	}
	if identity := r.Identity(slot); !identity.Alive() {
		return fmt.Errorf("%s is dead", identity.Title)
	}
	return nil
}
