package sheet

import (
	"errors"
	"fmt"
	"strings"

	"roan/rules"
)

// Add is the index that puts a new power, item or note at the end of its list.
const Add = -1

var errGone = errors.New("that is no longer on the sheet")

// typed names an edit of one field, so that its keystrokes make one undo step.
func (o *Outcome) typed(field string, which int) {
	o.Title, o.Typing = "Edit "+field, fmt.Sprint(field, which)
}

// SetName renames the Roan, or a GM's encounter.
type SetName struct{ Name string }

func (a SetName) apply(o *Outcome) error {
	o.typed("name", 0)
	o.Name = a.Name
	o.note("The name is now %s.", a.Name)
	return nil
}

// SetPlayer names the player.
type SetPlayer struct{ Player string }

func (a SetPlayer) apply(o *Outcome) error {
	o.typed("player", 0)
	o.Player = a.Player
	o.note("The player is now %q.", a.Player)
	return nil
}

// SetTitle retitles an Identity.
type SetTitle struct {
	Slot  Slot
	Title string
}

func (a SetTitle) apply(o *Outcome) error {
	o.typed("title", int(a.Slot))
	o.Identity(a.Slot).Title = a.Title
	o.note("Identity %d is now %s.", a.Slot, a.Title)
	return nil
}

// SetBase writes a BASE box in place.
type SetBase struct {
	Spot Spot
	Base int
}

func (a SetBase) apply(o *Outcome) error {
	o.typed("BASE "+a.Spot.Stat.String(), int(a.Spot.Slot))
	o.note("%s BASE from %s to %s.", o.whose(a.Spot), rules.Signed(o.Score(a.Spot).Base), rules.Signed(a.Base))
	o.Score(a.Spot).Base = a.Base
	return nil
}

// SetInjured writes or empties an INJURED box in place.
type SetInjured struct {
	Spot    Spot
	Injured rules.Box
}

func (a SetInjured) apply(o *Outcome) error {
	if err := o.checkLiving(a.Spot.Slot); err != nil {
		return fmt.Errorf("%w: only Undo or Correct the sheet changes its injuries", err)
	}
	o.typed("INJURED "+a.Spot.Stat.String(), int(a.Spot.Slot))
	o.note("%s %s.", o.whose(a.Spot), describeInjury(o.Score(a.Spot).Injured, a.Injured))
	o.Score(a.Spot).Injured = a.Injured
	return nil
}

// describeInjury says what became of a stat's INJURED box, after the stat's name.
func describeInjury(was, now rules.Box) string {
	switch {
	case !now.Filled:
		return "is no longer injured"
	case !was.Filled:
		return "is injured, now " + now.Signed()
	}
	return "is still injured, now " + now.Signed() + " (was " + was.Signed() + ")"
}

// SetDefense writes an Identity's own Defense number.
type SetDefense struct {
	Slot    Slot
	Defense int
}

func (a SetDefense) apply(o *Outcome) error {
	o.typed("Defense", int(a.Slot))
	identity := o.Identity(a.Slot)
	o.note("%s's own Defense from %d to %d.", identity.Title, identity.Defense, a.Defense)
	identity.Defense = a.Defense
	return nil
}

// putAt puts an element into a list. Adding one and typing on into it are one undo step.
func putAt[T any](o *Outcome, list *[]T, index int, element T, noun, name string) error {
	verb := "Wrote"
	switch {
	case index == Add:
		o.typed(noun, len(*list))
		o.Title, verb = "Add "+noun, "Added"
	case index < 0 || index >= len(*list):
		return errGone
	default:
		o.typed(noun, index)
	}
	o.note("%s %s.", verb, named(noun, name))
	*list = put(*list, index, element)
	return nil
}

func removeAt[T any](o *Outcome, list *[]T, index int, noun string, name func(T) string) error {
	if index < 0 || index >= len(*list) {
		return errGone
	}
	o.Title = "Delete " + noun
	o.note("Deleted %s.", named(noun, name((*list)[index])))
	*list = remove(*list, index)
	return nil
}

func named(noun, name string) string {
	name = strings.TrimSpace(name)
	if name == "" {
		return "an unnamed " + noun
	}
	return "the " + noun + " " + name
}

// PutPower adds or edits a power.
type PutPower struct {
	Slot  Slot
	Index int
	Power Power
}

func (a PutPower) apply(o *Outcome) error {
	was := o.Power(Source{a.Slot, a.Index})
	err := putAt(o, &o.Identity(a.Slot).Powers, a.Index, a.Power, "power", a.Power.Name)
	if was != nil {
		o.Effect = describeEdit(Item{Power: *was}, Item{Power: a.Power})
	}
	o.Typing += fmt.Sprint(" of ", a.Slot)
	return err
}

// DeletePower removes a power.
type DeletePower struct {
	Slot  Slot
	Index int
}

func (a DeletePower) apply(o *Outcome) error {
	return removeAt(o, &o.Identity(a.Slot).Powers, a.Index, "power", func(p Power) string { return p.Name })
}

// PutItem adds or edits an item.
type PutItem struct {
	Index int
	Item  Item
}

func (a PutItem) apply(o *Outcome) error {
	before := o.Items
	err := putAt(o, &o.Items, a.Index, a.Item, "item", a.Item.Name)
	if err != nil || a.Index == Add {
		return err
	}
	o.Effect = describeEdit(before[a.Index], a.Item)
	if a.Item.Name != before[a.Index].Name {
		o.renameAmmunition(before[a.Index].Name, a.Item.Name)
	}
	return nil
}

// DeleteItem removes an item.
type DeleteItem struct{ Index int }

func (a DeleteItem) apply(o *Outcome) error {
	return removeAt(o, &o.Items, a.Index, "item", func(i Item) string { return i.Name })
}

// PutNote adds or edits a note.
type PutNote struct {
	Index int
	Note  Note
}

func (a PutNote) apply(o *Outcome) error {
	o.Confidential = true
	return putAt(o, &o.Notes, a.Index, a.Note, "note", a.Note.Title)
}

// DeleteNote removes a note.
type DeleteNote struct{ Index int }

func (a DeleteNote) apply(o *Outcome) error {
	o.Confidential = true
	return removeAt(o, &o.Notes, a.Index, "note", func(n Note) string { return n.Title })
}
