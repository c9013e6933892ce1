package news

import (
	"slices"

	"roan/rules"
	"roan/sheet"
)

// spend passes time as a post tells it. What the post says fell due stands, whatever the GM's clocks made of it.
func (h *hearing) spend(hours int, place rules.Place, reset, owedWords string) {
	m, stated := h.m, debtsOf(owedWords)
	if h.older || hours > sheet.MaxSpan {
		return
	}
	knewVast := m.Knows(sheet.AboutVast.Fact())
	if knewVast && stated.targets != nil {
		reached := walkTo(m, func(m *sheet.Member) bool { return m.Roan.Clock.NextTN() == stated.targets[0] })
		isPassed := !reached && stated.targets[len(stated.targets)-1] < m.Roan.Clock.NextTN()
		if isPassed && (m.Led || m.Known[sheet.AboutVast.Fact()].By != sheet.ByPost) {
			return // it was counted for them, as when they rolled its test first
		}
	}
	knowsVast := knewVast || stated.targets != nil || reset != ""
	var facts []sheet.Fact
	for matter, changes := range map[sheet.Matter]bool{
		sheet.AboutVast: knowsVast, sheet.AboutOwed: knowsVast || stated.losses > 0, sheet.AboutAwake: m.Knows(sheet.AboutAwake.Fact()),
	} {
		if changes {
			facts = append(facts, matter.Fact())
		}
	}
	old := len(m.Roan.Owed)
	m.Derive(h.from, func() {
		m.Spend(hours, place)
		agree(&m.Roan, old, stated)
		m.Early = stillEarly(m, stated)
		if reset != "" {
			m.Roan.Clock.VastHours, m.Roan.Clock.ShelterHours = 0, rules.Day
		}
		if !knowsVast {
			m.Roan.Clock.VastHours = 0
		}
	}, facts...)
	if stated.targets != nil && !h.from.Private { // whatever was private, this has told the table
		m.Credit(sheet.AboutVast.Fact(), h.from)
		if old == 0 {
			m.Credit(sheet.AboutOwed.Fact(), h.from)
		}
	}
	if hours > 0 {
		h.spent += " " + rules.LongSpan(hours) + " " + place.In() + "."
	}
}

// rollEarly notes a test that is owed only by time which the player has yet to count, and reports whether it is one.
func rollEarly(m *sheet.Member, tn int) bool {
	now := m.Now()
	if slices.Contains(m.Roan.Targets(), tn) || !slices.Contains(now.Roan.Targets(), tn) {
		return false
	}
	m.Early = append(slices.Clip(m.Early), tn)
	return true
}

// stillEarly leaves out the tests that the player's own sheet now lists. It will say so if they were rolled already.
func stillEarly(m *sheet.Member, stated debts) []int {
	var early []int
	for _, tn := range m.Early {
		if m.Ahead != nil && !slices.Contains(stated.targets, tn) {
			early = append(early, tn)
		}
	}
	return early
}

// agree replaces the tolls after the old ones with those that were stated, and sets the Vast's clock to match.
func agree(r *sheet.Roan, old int, stated debts) {
	fresh := sheet.Condition{Owed: r.Owed[old:]}
	counted := fresh.Targets()
	switch {
	case slices.Equal(counted, stated.targets):
	case stated.targets != nil:
		last := stated.targets[len(stated.targets)-1]
		r.Clock.VastHours = max(rules.VastHoursAt(last, 0), 0)
	default:
		r.Clock.VastHours = rules.VastHoursAt(counted[0], 1)
	}
	fresh.SetOwed(stated.targets, stated.losses)
	r.Owed = slices.Concat(r.Owed[:old], fresh.Owed)
}

// settle pays a toll if it is owed. What is left is still the GM's own count, so it is no secret even if the paying was.
func (h *hearing) settle(toll rules.Toll, tn rules.Box) {
	// A player's Roan will post the time too, so none is counted for it here.
	isEarly := !h.Edited && h.post.byRoan && tn.Filled && rollEarly(h.m, tn.Value)
	if !h.Edited && !isEarly {
		h.m.Settle(toll, tn)
	}
}

func (h *hearing) settleLoss() { h.settle(rules.SleepLoss, rules.Box{}) }
