package news

import (
	"slices"

	"roan/rules"
	"roan/sheet"
)

// scribe writes what a message says into a member, each fact with where it came from.
type scribe struct {
	m    *sheet.Member
	from sheet.Provenance
	// older marks a message from before the latest that was heard. Its time has been counted.
	older bool
	// named is the Identity that the latest heading put in control.
	named sheet.Slot
}

func (w *scribe) learn(matter sheet.Matter, change func(r *sheet.Roan)) {
	w.m.Learn(w.from, func() { change(&w.m.Roan) }, matter.Fact())
}

// gave reports whether a fact is known from the body of this very message.
func (w *scribe) gave(fact sheet.Fact) bool {
	origin := w.m.Known[fact]
	return origin.Pasted && origin.By != sheet.ByBio && origin.Number == w.from.Number && origin.Thread == w.from.Thread
}

// meet finds the Identity with a title, or gives the title a slot. It is NoSlot if all three have others.
func (w *scribe) meet(title string) sheet.Slot {
	m := w.m
	if slot := m.SlotOf(title); slot != sheet.NoSlot || title == "" {
		return slot
	}
	others := slices.DeleteFunc(slices.Clone(sheet.Slots[:]), func(slot sheet.Slot) bool { return slot == m.Roan.Active })
	slices.Reverse(others) // the first slot may hold the injuries of one that was never named
	for _, slot := range append(others, m.Roan.Active) {
		if m.Roan.Identity(slot).Title == "" {
			w.entitle(slot, title)
			return slot
		}
	}
	return sheet.NoSlot
}

func (w *scribe) entitle(slot sheet.Slot, title string) {
	w.m.Learn(w.from, func() { w.m.Roan.Identity(slot).Title = title }, sheet.AboutTitle.Of(slot))
}

// activate puts the Identity with a title in control, and returns its slot. In Roan's own words a fourth title is a new one for the active.
func (w *scribe) activate(title string) sheet.Slot {
	r := &w.m.Roan
	if w.m.SlotOf(title) == sheet.NoSlot && r.Identity(r.Active).Title == "" && !w.older {
		w.entitle(r.Active, title)
	}
	slot := w.meet(title)
	if slot == sheet.NoSlot && w.from.By != sheet.ByBio && w.m.Acting() != sheet.NoSlot && !w.older {
		slot = r.Active
		w.entitle(slot, title)
	}
	if slot != sheet.NoSlot {
		w.learn(sheet.AboutActive, func(r *sheet.Roan) { r.Active = slot })
		w.setLost(false)
	}
	w.named = slot
	return slot
}

func (w *scribe) setLost(lost bool) { w.learn(sheet.AboutLost, func(r *sheet.Roan) { r.Lost = lost }) }

func (w *scribe) injure(spot sheet.Spot, injured rules.Box) {
	if spot.Chosen() {
		w.m.LearnInjury(w.from, spot, injured)
	}
}

func (w *scribe) setBase(spot sheet.Spot, base string) {
	if spot.Chosen() {
		w.m.LearnBase(w.from, spot, number(base))
	}
}

// setAlive also ends a sleep that a death leaves no one to wake from.
func (w *scribe) setAlive(slot sheet.Slot, alive bool) {
	if slot == sheet.NoSlot {
		return
	}
	identity := w.m.Roan.Identity(slot)
	w.m.Learn(w.from, func() { identity.Slain = !alive && !identity.Scores.LastBreath() }, sheet.AboutLife.Of(slot))
	if !alive && (w.m.Roan.Sleep.Into == slot || w.m.Dead()) {
		w.setSleep(sheet.Sleep{})
	}
}

func (w *scribe) setSleep(sleep sheet.Sleep) {
	w.learn(sheet.AboutSleep, func(r *sheet.Roan) { r.Sleep = sleep })
}

// setAsleep keeps what is known of a sleep that goes on.
func (w *scribe) setAsleep(asleep bool) {
	sleep := sheet.Sleep{}
	if asleep {
		sleep = w.m.Roan.Sleep
		sleep.Asleep = true
	}
	w.setSleep(sleep)
}

func (w *scribe) setOwed(owed debts) {
	w.learn(sheet.AboutOwed, func(r *sheet.Roan) { r.SetOwed(owed.targets, owed.losses) })
}

// catchUp counts all of the party's time for one who writes by hand, and so keeps no clocks of their own.
func (w *scribe) catchUp() {
	if !w.older {
		w.m.CatchUp(len(w.m.Ahead))
	}
}

// unscore is for a Roan whose Mind Gap the GM has yet to give.
func (w *scribe) unscore() {
	if !w.older {
		w.m.Forget(sheet.AboutMindGap.Fact())
		w.m.Forget(sheet.AboutStart.Fact())
	}
}
