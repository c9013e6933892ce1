package news

import (
	"slices"

	"roan/sheet"
)

// changeGear alters each power and item with a name. Those of an Identity that is not in control are left alone, unless anyones.
func (w *scribe) changeGear(name string, anyones bool, change func(*sheet.Item)) {
	r := &w.m.Roan
	if w.older {
		return
	}
	r.Items = slices.Clone(r.Items)
	for i := range r.Items {
		if sheet.SameName(r.Items[i].Label(), name) {
			change(&r.Items[i])
		}
	}
	for _, slot := range sheet.Slots {
		identity := r.Identity(slot)
		identity.Powers = slices.Clone(identity.Powers)
		for i, power := range identity.Powers {
			if sheet.SameName(power.Label(), name) && (anyones || slot == r.InControl()) {
				item := sheet.Item{Power: power}
				change(&item)
				identity.Powers[i] = item.Power
			}
		}
	}
}

func (w *scribe) setUses(name string, anyones bool, left int) {
	w.changeGear(name, anyones, func(item *sheet.Item) { item.Uses.Left = min(left, item.Uses.Full) })
}

func (w *scribe) setCount(name, count string) {
	w.changeGear(name, false, func(item *sheet.Item) { item.Count = number(count) })
}
