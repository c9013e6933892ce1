package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
)

// Summary is a member in a few words each, as the party's row, its text and its PDF give them.
type Summary struct {
	Name     string
	Standing string // "The Grey · asleep, swapping"
	Hurt     int
	// Whole says that the stats which are not hurt are known not to be.
	Whole    bool
	Injuries string
	MindGap  string
	Awake    string
	Owes     string
}

// Summary sums up the member as it stands. Call it on Now or Public.
func (m *Member) Summary() Summary {
	summary := Summary{Name: m.Name(), Standing: standingOf(m), MindGap: m.Describe(AboutMindGap.Fact()), Awake: timeAwake(m), Owes: tollsOf(m)}
	summary.Hurt, summary.Whole, summary.Injuries = injuriesOf(m)
	return summary
}

func standingOf(m *Member) string {
	r := &m.Roan
	who := "Identity " + NotKnown
	switch {
	case m.Dead():
		return "Dead"
	case r.Lost:
		who = "Lost"
	case !m.Knows(AboutActive.Fact()):
	case r.Identity(r.Active).Alive():
		who = m.Title(r.Active)
	default:
		who = m.Title(r.Active) + " · dead"
	}
	switch {
	case r.Sleep.Into != NoSlot:
		return who + " · asleep, swapping"
	case r.Sleep.Asleep:
		return who + " · asleep"
	}
	return who
}

var hurtInBio = lazy.Regexp(`, ([1-6]) hurt$`)

// injuriesOf are the active Identity's.
func injuriesOf(m *Member) (count int, whole bool, words string) {
	var hurt []string
	whole = m.Acting() != NoSlot
	for _, stat := range rules.Stats {
		spot := Spot{m.Roan.Active, stat}
		whole = whole && m.Knows(AboutInjury.At(spot))
		if m.Acting() != NoSlot && m.Roan.Score(spot).Injured.Filled {
			hurt = append(hurt, stat.String()+" "+cmp.Or(m.Current(spot).Signed(), "hurt"))
		}
	}
	inBio := hurtInBio().FindStringSubmatch(m.Bio)
	switch {
	case hurt != nil:
		return len(hurt), whole, strings.Join(hurt, ", ")
	case whole:
		return 0, true, "none"
	case inBio != nil:
		count, _ = rules.ParseInt(inBio[1])
		return count, false, inBio[1] + " hurt, by the bio"
	}
	return 0, false, "none posted"
}

func timeAwake(m *Member) string {
	hours := m.Roan.Clock.HoursAwake
	if !m.Knows(AboutAwake.Fact()) && hours > 0 {
		return "at least " + rules.Span(hours)
	}
	return m.Describe(AboutAwake.Fact())
}

func tollsOf(m *Member) string {
	if m.Dead() {
		return "nothing"
	}
	var said []string
	if targets := m.Roan.Targets(); targets != nil {
		said = append(said, DescribeTargets(targets))
	}
	if losses := len(m.Roan.Owing(rules.SleepLoss)); losses > 0 {
		said = append(said, rules.Count(losses, "point")+" of INT or DUR")
	}
	return cmp.Or(strings.Join(said, ", "), m.Describe(AboutOwed.Fact()))
}

// DescribeTargets writes "T#7, T#8", or "T#6 to T#12" for a long run.
func DescribeTargets(targets []int) string {
	const longRun = 4
	var said []string
	for len(targets) > 0 {
		run := 1
		for run < len(targets) && targets[run] == targets[0]+run {
			run++
		}
		if run < longRun {
			said, targets = append(said, fmt.Sprint("T#", targets[0])), targets[1:]
			continue
		}
		said, targets = append(said, fmt.Sprintf("T#%d to T#%d", targets[0], targets[run-1])), targets[run:]
	}
	return strings.Join(said, ", ")
}

// ChangesFrom says in a few sentences how the member differs from what it was, but for some matters.
func (m *Member) ChangesFrom(was *Member, but ...Matter) string {
	var said []string
	for _, fact := range Facts() {
		now, old := m.Describe(fact), was.Describe(fact)
		switch {
		case now == old || slices.Contains(but, fact.Matter) || !was.Knows(fact) && isUsual(m, fact):
		case fact.Matter == AboutMindGap && was.Knows(fact):
			said = append(said, fmt.Sprintf("Mind Gap %s → %s.", old, now))
		case fact.Matter == AboutActive && m.Knows(fact):
			said = append(said, now+" is active.")
		case fact.Matter == AboutSleep || fact.Matter == AboutLost || fact.Matter == AboutVast:
			said = append(said, "Is "+now+".")
		default:
			said = append(said, m.Label(fact)+" "+now+".")
		}
	}
	return strings.Join(said, " ")
}

// isUsual reports a fact that is no news on first hearing.
func isUsual(m *Member, fact Fact) bool {
	r := &m.Roan
	switch fact.Matter {
	case AboutSleep:
		return !r.Sleep.Asleep
	case AboutLost:
		return !r.Lost
	case AboutOwed:
		return r.Owed == nil
	case AboutLife:
		return r.Identity(fact.Slot).Alive()
	case AboutInjury:
		return !r.Score(fact.Spot).Injured.Filled
	default:
		return fact.Matter == AboutTitle || fact.Matter == AboutBase
	}
}

// SetMindGap writes the score, or makes it unknown.
func (m *Member) SetMindGap(from Provenance, score rules.Box) {
	if !score.Filled {
		m.Forget(AboutMindGap.Fact())
		return
	}
	m.Learn(from, func() { m.Roan.MindGap = score.Value }, AboutMindGap.Fact())
}
