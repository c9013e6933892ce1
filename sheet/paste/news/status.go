package news

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

const statusLine = `^(?:(.+?) · )??((?:[A-Z]{3} [+-]?\d+ \(base [+-]?\d+\) · )*)(?:` +
	`(?:(asleep|Lost, asleep|Lost|no one in control) · )?Mind Gap (?:` + amount + `|not yet given) · (?:was )?awake ` + shortSpan +
	`(?: before this sleep)? · next Vast test T#` + amount + `(?: · owes (.+))?|dead · Mind Gap (?:` + amount + `|not yet given))$`

var statusInjury = lazy.Regexp(`([A-Z]{3}) ` + signed + ` \(base ` + signed + `\)`)

func (h *hearing) hearStatus(m []string) {
	title, injuries, state, score, awake, next, owes := m[1], m[2], m[3], cmp.Or(m[4], m[8]), m[5], m[6], m[7]
	h.from.By = sheet.ByStatusLine
	if title != "" {
		h.hearActive(h.activate(title), injuries)
	}
	if score != "" {
		h.stateScore(number(score))
	}
	if awake == "" {
		if score != "0" {
			for _, slot := range sheet.Slots {
				h.setAlive(slot, false)
			}
		}
		return
	}
	isLost := strings.HasPrefix(state, "Lost")
	h.setLost(isLost)
	if title == "" && !isLost {
		h.setAlive(h.m.Acting(), false)
	}
	h.setAsleep(strings.HasSuffix(state, "asleep"))
	h.hearClocks(rules.HoursOf(awake), max(number(next), rules.FirstVastTN), debtsOf(owes))
}

// hearActive takes all six INJURED boxes, since a status line leaves out only those that are empty.
func (h *hearing) hearActive(slot sheet.Slot, injuries string) {
	if slot == sheet.NoSlot {
		return
	}
	listed := statusInjury().FindAllStringSubmatch(injuries, -1)
	for _, stat := range rules.Stats {
		spot, injured := sheet.Spot{Slot: slot, Stat: stat}, rules.Box{}
		if at := slices.IndexFunc(listed, func(one []string) bool { return one[1] == stat.String() }); at >= 0 {
			h.setBase(spot, listed[at][3])
			injured = box(listed[at][2])
		}
		h.injure(spot, injured)
	}
	h.setAlive(slot, true)
}

// hearClocks takes a status line's clocks, unless they would undo time that the GM has counted.
func (h *hearing) hearClocks(awake, next int, owed debts) {
	from, held := h.from, h.held
	take := func(m *sheet.Member) {
		clock := &m.Roan.Clock
		m.Learn(from, func() { clock.HoursAwake = awake }, sheet.AboutAwake.Fact())
		m.Learn(from, func() { clock.VastHours += (next - clock.NextTN()) * rules.Day }, sheet.AboutVast.Fact())
		if !held {
			m.Learn(from, func() { m.Roan.SetOwed(owed.targets, owed.losses) }, sheet.AboutOwed.Fact())
		}
	}
	counted := h.m.Now()
	if h.older || align(h.m, awake, next) {
		take(h.m)
		return
	}
	question := fmt.Sprintf("Their own sheet is behind: its next test is T#%d, and by your count T#%d. Tick to take its clocks.", next, counted.Roan.Clock.NextTN())
	h.dispute(question, func(m *sheet.Member) {
		m.CatchUp(len(m.Ahead))
		take(m)
	})
}

// align finds how much of the party's time a player's clocks have in them. It reports false if they have less than was counted before.
func align(m *sheet.Member, awake, next int) bool {
	sameTest := func(m *sheet.Member) bool { return m.Roan.Clock.NextTN() == next }
	same := func(m *sheet.Member) bool { return sameTest(m) && m.Roan.Clock.HoursAwake == awake }
	if m.Knows(sheet.AboutAwake.Fact()) && m.Reach(same) {
		return true
	}
	now := m.Now()
	switch {
	case sameTest(&now):
	case walkTo(m, sameTest):
		return true
	case m.Led && next < m.Roan.Clock.NextTN():
		return false
	}
	*m = now
	m.Lead = 0
	return true
}

// walkTo is Reach by the hour, for a player who has counted only part of a span.
func walkTo(m *sheet.Member, holds func(*sheet.Member) bool) bool {
	trial := m.Clone()
	for !holds(&trial) {
		if trial.Ahead == nil {
			return false
		}
		trial.Spend(min(trial.Ahead[0].Hours, trial.Roan.Clock.HoursToTest()), trial.Ahead[0].Place)
		trial.StrikeEarly()
	}
	*m = trial
	return true
}
