package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// MaxCount is the most of one item, which may be money.
const MaxCount = 999_999_999

// SetCount writes an item's count. A run of clicks on one item is one undo step.
type SetCount struct{ Index, Count int }

func (a SetCount) apply(o *Outcome) error {
	if o.Power(Source{NoSlot, a.Index}) == nil {
		return errGone
	}
	item := o.Items[a.Index]
	o.typed("count", a.Index)
	o.Title = "Change count"
	o.note("%s %d → %d.", item.Label(), item.Count, a.Count)
	o.setCount(a.Index, a.Count)
	return nil
}

// List is one of the lists that the player orders.
type List struct {
	Notes bool
	Slot  Slot // for an Identity's powers; with neither, the items
}

// Move gives a power, an item or a note another place in its list.
type Move struct {
	List     List
	From, To int
}

func (a Move) apply(o *Outcome) error {
	switch {
	case a.List.Notes:
		return move(o, &o.Notes, a, "note", func(Note) string { return "a note" })
	case a.List.Slot.Valid():
		return move(o, &o.Identity(a.List.Slot).Powers, a, "power", Power.Label)
	}
	return move(o, &o.Items, a, "item", Item.Label)
}

func move[T any](o *Outcome, list *[]T, a Move, noun string, name func(T) string) error {
	if a.From < 0 || a.From >= len(*list) {
		return errGone
	}
	if a.To < 0 || a.To >= len(*list) {
		return fmt.Errorf("that %s can go no further", noun)
	}
	moved := (*list)[a.From]
	o.Title = "Move " + noun
	o.note("Moved %s to place %d.", name(moved), a.To+1)
	*list = slices.Insert(remove(*list, a.From), a.To, moved)
	return nil
}

// describeEdit says what differs between two versions of a power or an item.
func describeEdit(was, now Item) string {
	var changes []string
	if was.Count != now.Count {
		changes = append(changes, fmt.Sprintf("%d → %d", was.Count, now.Count))
	}
	if was.Name != now.Name {
		changes = append(changes, "was named "+was.Label())
	}
	if was.Text != now.Text {
		changes = append(changes, "has a new description")
	}
	was.Text, now.Text = "", ""
	if before, after := was.detailButCount(), now.detailButCount(); before != after {
		changes = append(changes, fmt.Sprintf("(%s) → (%s)", cmp.Or(before, "plain"), cmp.Or(after, "plain")))
	} else if now.NotWeapon && !was.NotWeapon {
		changes = append(changes, "is not a weapon")
	}
	if changes == nil {
		return now.Label() + " is as it was."
	}
	return now.Label() + " " + strings.Join(changes, "; ") + "."
}

// renameAmmunition keeps weapons spending an item that has been renamed.
func (r *Roan) renameAmmunition(from, to string) {
	if r.itemNamed(from) >= 0 {
		return
	}
	for i, item := range r.Items {
		if item.Spends != "" && SameName(item.Spends, from) {
			item.Spends = to
			r.Items = put(r.Items, i, item)
		}
	}
}
