package news

import (
	"fmt"
	"slices"

	"roan/rules"
	"roan/sheet"
)

// meet finds the Identity with a title, or gives the title a slot. It is NoSlot if all three have others.
func (h *hearing) meet(title string) sheet.Slot {
	m := h.m
	if slot := m.SlotOf(title); slot != sheet.NoSlot || title == "" {
		return slot
	}
	others := slices.DeleteFunc(slices.Clone(sheet.Slots[:]), func(slot sheet.Slot) bool { return slot == m.Roan.Active })
	slices.Reverse(others) // the first slot may hold the injuries of one that was never named
	for _, slot := range append(others, m.Roan.Active) {
		if m.Roan.Identity(slot).Title == "" {
			h.entitle(slot, title)
			return slot
		}
	}
	return sheet.NoSlot
}

func (h *hearing) entitle(slot sheet.Slot, title string) {
	h.m.Learn(h.from, func() { h.m.Roan.Identity(slot).Title = title }, sheet.AboutTitle.Of(slot))
}

// activate puts the Identity with a title in control, and returns its slot. In Roan's own words a fourth title is a new one for the active.
func (h *hearing) activate(title string) sheet.Slot {
	r := &h.m.Roan
	if h.m.SlotOf(title) == sheet.NoSlot && r.Identity(r.Active).Title == "" && !h.older {
		h.entitle(r.Active, title)
	}
	slot := h.meet(title)
	if slot == sheet.NoSlot && h.from.By != sheet.ByBio && h.m.Acting() != sheet.NoSlot && !h.older {
		slot = r.Active
		h.entitle(slot, title)
	}
	if slot != sheet.NoSlot {
		h.learn(sheet.AboutActive, func(r *sheet.Roan) { r.Active = slot })
		h.setLost(false)
	}
	h.named = slot
	return slot
}

func (h *hearing) setLost(lost bool) { h.learn(sheet.AboutLost, func(r *sheet.Roan) { r.Lost = lost }) }

// spot is a stat of the Identity with a title, or of the active one. It is not chosen if that could be any.
func (h *hearing) spot(title, stat string) sheet.Spot {
	spot := sheet.Spot{Slot: h.meet(title)}
	spot.Stat, _ = rules.ParseStat(stat)
	switch {
	case title != "":
	case h.named != sheet.NoSlot:
		spot.Slot = h.named
	case !h.m.Roan.Lost:
		spot.Slot = h.m.Acting()
	}
	if !spot.Chosen() {
		h.dispute(fmt.Sprintf("It changes %s, but does not say of which Identity. Click %s to enter it.", spot.Stat, h.Name), nil)
	}
	return spot
}

func (h *hearing) injure(spot sheet.Spot, injured rules.Box) {
	if spot.Chosen() {
		h.m.LearnInjury(h.from, spot, injured)
	}
}

func (h *hearing) setBase(spot sheet.Spot, base string) {
	if spot.Chosen() {
		h.m.LearnBase(h.from, spot, number(base))
	}
}

// setAlive also ends a sleep that a death leaves no one to wake from.
func (h *hearing) setAlive(slot sheet.Slot, alive bool) {
	if slot == sheet.NoSlot {
		return
	}
	identity := h.m.Roan.Identity(slot)
	h.m.Learn(h.from, func() { identity.Slain = !alive && !identity.Scores.LastBreath() }, sheet.AboutLife.Of(slot))
	if !alive && (h.m.Roan.Sleep.Into == slot || h.m.Dead()) {
		h.setSleep(sheet.Sleep{})
	}
}

func (h *hearing) setSleep(sleep sheet.Sleep) {
	h.learn(sheet.AboutSleep, func(r *sheet.Roan) { r.Sleep = sleep })
}

// setAsleep keeps what is known of a sleep that goes on.
func (h *hearing) setAsleep(asleep bool) {
	sleep := sheet.Sleep{}
	if asleep {
		sleep = h.m.Roan.Sleep
		sleep.Asleep = true
	}
	h.setSleep(sleep)
}

// changeGear alters each power and item with a name. Those of an Identity that is not in control are left alone, unless anyones.
func (h *hearing) changeGear(name string, anyones bool, change func(*sheet.Item)) {
	r := &h.m.Roan
	if h.older {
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

func (h *hearing) setUses(name string, anyones bool, left int) {
	h.changeGear(name, anyones, func(item *sheet.Item) { item.Uses.Left = min(left, item.Uses.Full) })
}

func (h *hearing) setCount(name, count string) {
	h.changeGear(name, false, func(item *sheet.Item) { item.Count = number(count) })
}
