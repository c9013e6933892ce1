package news

import (
	"fmt"
	"slices"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/thread"
)

// scoring is what a message has said so far.
type scoring struct {
	// headed says that it has had one of Roan's headings.
	headed bool
	// spent is the time that passed.
	spent string
	// failures counts the Mind Gap tests that were failed, and failedIn is where the last of them stood.
	failures int
	failedIn sheet.Provenance
	passes   int
	// stated says that the message gives the score, and held that one of its tests waits for the GM.
	stated, held bool
}

// stateScore takes a Mind Gap that is written out, unless it may rest on a test that the GM has not taken.
func (h *hearing) stateScore(score int) {
	h.stated = true
	if h.held {
		return
	}
	h.m.SetMindGap(h.from, rules.Filled(score))
	if h.m.Dead() {
		h.setAsleep(false)
	}
}

// settleScore takes off the points of failed tests that the message does not count itself.
func (h *hearing) settleScore() {
	m, fact := h.m, sheet.AboutMindGap.Fact()
	score := m.MindGap()
	if h.failures == 0 && h.passes > 0 && h.stated && !h.held {
		h.doubtLoss()
	}
	if h.failures == 0 || !score.Filled || h.held {
		return
	}
	due, from := max(h.wasMindGap.Value-h.failures, 0), h.failedIn
	switch {
	case h.wasMindGap.Filled && score.Value == due: // the post or the bio has counted them
	case !h.stated && !h.gave(fact):
		m.Derive(from, func() { m.Roan.MindGap = max(score.Value-h.failures, 0) }, fact)
	case h.wasMindGap.Filled && !h.post.byRoan && !h.older:
		question := fmt.Sprintf("The post makes Mind Gap %d, but %d less %s is %d. Tick to make it %d.",
			score.Value, h.wasMindGap.Value, rules.Count(h.failures, "failure"), due, due)
		h.dispute(question, func(m *sheet.Member) { m.SetMindGap(from, rules.Filled(due)) })
	}
}

// doubtLoss asks about a score that fell though every test was passed. "Mind Gap 6" may have meant the T#.
func (h *hearing) doubtLoss() {
	was, score, from := h.wasMindGap, h.m.MindGap(), h.from
	if was.Filled && score.Value < was.Value && !h.post.byRoan && !h.older {
		question := fmt.Sprintf("The post makes Mind Gap %d, but fails no test. Tick to keep it at %d.", score.Value, was.Value)
		h.dispute(question, func(m *sheet.Member) { m.SetMindGap(from, was) })
	}
}

func (h *hearing) hearRoll(place int) {
	roll, remark := &h.Asking.Rolls[place], &h.News.Rolls[place]
	if slices.Contains(h.Others, place) {
		return
	}
	remark.Heard = true
	h.from.By, h.from.Private = sheet.ByPost, roll.IsSecret()
	now := h.m.Now()
	owed := now.Roan.Targets()
	isTest, doubt := h.isMindGapTest(roll, owed)
	if !isTest {
		remark.Questions = h.check(roll)
		return
	}
	test := *roll
	test.Kind = claim.MindGapTest
	remark.Questions = append(h.check(&test), doubt...)
	total, tn := h.total(&test), roll.Called()
	if !tn.Filled && owed != nil && !h.Edited {
		tn = rules.Filled(owed[0])
		if roll.IsUnplaced(h.Asking.Rolls) {
			remark.Questions = append(remark.Questions, "Its roller line has the same time as another, so it may be for another T#.")
		}
	}
	passed := total >= tn.Value
	switch {
	case tn.Filled:
		remark.Says = fmt.Sprintf("Mind Gap test T#%d: %d, %s.", tn.Value, total, rules.Either(passed, "passed", "failed"))
	case roll.Sum.Verdict != rules.NoVerdict:
		passed = roll.Sum.Verdict == rules.Success
		remark.Says = fmt.Sprintf("Mind Gap test: %d, %s.", total, rules.Either(passed, "passed", "failed"))
	default:
		remark.Says = fmt.Sprintf("Mind Gap test: %d. It gives no T#, and none is owed.", total)
		return
	}
	if !roll.Sum.Against.Filled && tn.Filled {
		if wrong := test.WrongVerdict("The", roll.Sum, tn.Value, fmt.Sprint("T#", tn.Value)); wrong != "" {
			remark.Questions = append(remark.Questions, wrong)
		}
	}
	if !h.Edited && owed != nil && !slices.Contains(owed, tn.Value) {
		h.doubtTarget(remark, owed, tn.Value)
	}
	if slices.Contains(h.Held, place) {
		h.held = true
		return
	}
	h.takeTest(tn, passed)
}

// doubtTarget asks about a test at a T# that is not owed. One that Roan wrote stands, since the player's sheet has taken it.
func (h *hearing) doubtTarget(remark *Remark, owed []int, tn int) {
	question := fmt.Sprintf("%s owes %s, not T#%d.", h.Name, sheet.DescribeTargets(owed), tn)
	if !h.post.byRoan {
		remark.Questions = append(remark.Questions, question)
		return
	}
	if h.m.Known[sheet.AboutOwed.Fact()].By != sheet.ByCount {
		return // what is owed is by their own sheet's word
	}
	question += fmt.Sprintf(" Tick to let it stand for T#%d.", owed[0])
	h.dispute(question, func(m *sheet.Member) { m.Settle(rules.MindGapTest, rules.Filled(owed[0])) })
}

func (h *hearing) takeTest(tn rules.Box, passed bool) {
	if passed {
		h.passes++
	} else {
		h.failures, h.failedIn = h.failures+1, h.from
	}
	if tn.Filled {
		h.settle(rules.MindGapTest, tn)
		h.m.Learn(h.from, func() { h.m.Tested = sheet.TestTaken{TN: tn.Value, Passed: passed} }, sheet.AboutTest.Fact())
	}
}

// isMindGapTest also knows one that is not called that, by the T# that is owed.
func (h *hearing) isMindGapTest(roll *claim.Roll, owed []int) (isTest bool, doubt []string) {
	switch {
	case roll.Sum == nil:
		return false, nil
	case roll.Kind == claim.MindGapTest:
		return true, nil
	case owed == nil || roll.Fights() || roll.Kind == claim.Initiative || roll.OneDie():
		return false, nil
	case roll.Stat != rules.NoStat && (roll.Stat != rules.CHA || h.headed || h.post.byRoan):
		return false, nil
	case roll.Sum.Against.Filled:
		return slices.Contains(owed, roll.Sum.Against.Value), nil
	}
	isTest = len(h.table.Encounter.Living()) == 0 && roll.Voice != thread.Unsure
	return isTest, []string{fmt.Sprintf("It does not say that it is the Mind Gap test at T#%d.", owed[0])}
}
