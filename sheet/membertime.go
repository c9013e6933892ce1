package sheet

import (
	"slices"

	"roan/rules"
)

// maxAhead is how many spells may wait for a player to count them. Past it the oldest is counted for them.
const maxAhead = 40

// Now is the member with all of the party's time counted.
func (m *Member) Now() Member {
	now := m.Clone()
	now.CatchUp(len(m.Ahead))
	return now
}

// CatchUp counts the oldest spells of the party's time for the player.
// A sleep that they outlast ends, though what it heals is the player's to say.
func (m *Member) CatchUp(spells int) {
	for _, spell := range m.Ahead[:spells] {
		hours, sleep := spell.Hours, m.Roan.Sleep
		if left := rules.DeepSleep - sleep.Hours; sleep.Asleep && hours > left && !m.Dead() {
			m.pass(left, spell.Place)
			m.wakeByCount()
			hours -= left
		}
		m.pass(hours, spell.Place)
	}
	m.Ahead = nilIfEmpty(m.Ahead[spells:])
	if spells > 0 {
		m.Early = m.Roan.strikeTests(m.Early)
	}
	if m.Ahead == nil {
		m.Early = nil
	}
}

func nilIfEmpty[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// pass is time on the player's own rules. With the hours awake not known, they count from the least that they can be.
func (m *Member) pass(hours int, place rules.Place) {
	if m.Dead() {
		return
	}
	o := Outcome{Sheet: Sheet{Roan: m.Roan}}
	o.pass(hours, place)
	m.Roan.Condition = o.Condition
	m.Roan.Owed = nilIfEmpty(m.Roan.Owed)
	m.Roan.Sleep.Hours = min(m.Roan.Sleep.Hours, rules.DeepSleep)
}

func (m *Member) wakeByCount() {
	from, r := m.From(ByCount), &m.Roan
	from.Private = m.Known[AboutSleep.Fact()].Private
	for _, matter := range []Matter{AboutSleep, AboutLost, AboutAwake} {
		m.Credit(matter.Fact(), from)
	}
	if r.Sleep.Into != NoSlot {
		r.Active = r.Sleep.Into
		m.Credit(AboutActive.Fact(), from)
	}
	r.wakeRested()
}

// Wake ends a Deep Sleep that has run its course, as the Identity in a slot if there was a swap.
func (m *Member) Wake(from Provenance, as Slot) {
	r := &m.Roan
	if as != NoSlot {
		m.Learn(from, func() { r.Active = as }, AboutActive.Fact())
	}
	m.Learn(from, r.wakeRested, AboutSleep.Fact(), AboutLost.Fact(), AboutAwake.Fact())
}

// Spend is time as the player counts it. It uses up as much of the party's time, so that none passes twice.
func (m *Member) Spend(hours int, place rules.Place) {
	m.pass(hours, place)
	left, beyond := offset(m.Ahead, []Spell{{Hours: hours, Place: place}})
	m.Ahead = withTime(left)
	if m.Led {
		m.Lead += hoursIn(beyond)
	}
}

// StrikeEarly takes the tests that were rolled early off the queue, as far as they have come onto it.
func (m *Member) StrikeEarly() { m.Early = m.Roan.strikeTests(m.Early) }

// await gives the member time that has passed for the party, less what the player has counted already.
func (m *Member) await(passage Passage) {
	counted := min(m.Lead, passage.Hours)
	m.Lead, m.Hour, m.Led = m.Lead-counted, passage.Until, true
	if counted < passage.Hours {
		m.Ahead = put(m.Ahead, Add, Spell{Hours: passage.Hours - counted, Place: passage.Place})
		m.Forget(AboutTest.Fact())
	}
	m.CatchUp(max(len(m.Ahead)-maxAhead, 0))
}

// Reach catches up as little as it takes for something to hold, and reports whether any amount does.
func (m *Member) Reach(holds func(*Member) bool) bool {
	trial := m.Clone()
	for !holds(&trial) {
		if len(trial.Ahead) == 0 {
			return false
		}
		trial.CatchUp(1)
	}
	*m = trial
	return true
}

// Settle takes the oldest toll of a kind off the queue: for a test, the oldest at a T# if one is given.
func (m *Member) Settle(toll rules.Toll, tn rules.Box) (settled Owed, wasOwed bool) {
	place := func(m *Member) int {
		return slices.IndexFunc(m.Roan.Owed, func(owed Owed) bool { return owed.Toll == toll && owed.TN == tn.Or(owed.TN) })
	}
	if !m.Reach(func(m *Member) bool { return place(m) >= 0 }) {
		return Owed{}, false
	}
	settled = m.Roan.Owed[place(m)]
	m.Roan.Owed = nilIfEmpty(remove(m.Roan.Owed, place(m)))
	return settled, true
}

// Targets are the T# of the tests that are owed, oldest first.
func (c *Condition) Targets() []int {
	var targets []int
	for _, place := range c.Owing(rules.MindGapTest) {
		targets = append(targets, c.Owed[place].TN)
	}
	return targets
}
