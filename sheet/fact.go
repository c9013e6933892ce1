package sheet

import (
	"cmp"
	"fmt"
	"strconv"
	"time"

	"roan/rules"
)

// Matter is a kind of thing that a GM may know of a Roan.
type Matter int

// The matters.
const (
	AboutActive Matter = iota
	AboutMindGap
	AboutStart // the starting Mind Gap
	AboutAwake
	AboutVast // the place, and the Vast's clock
	AboutSleep
	AboutLost
	AboutOwed
	AboutTest // the latest Mind Gap test
	AboutGear // powers, items and each Identity's own Defense
	AboutTitle
	AboutLife
	AboutBase
	AboutInjury
)

// Fact is a matter, with the Identity or the stat that it is about.
type Fact struct {
	Matter Matter
	Spot
}

// Fact is the matter as it bears on the whole Roan.
func (t Matter) Fact() Fact { return Fact{Matter: t} }

// Of is the matter as it bears on one Identity.
func (t Matter) Of(slot Slot) Fact { return Fact{t, Spot{Slot: slot}} }

// At is the matter as it bears on one stat.
func (t Matter) At(spot Spot) Fact { return Fact{t, spot} }

// Facts lists every fact, always in the same order.
func Facts() []Fact {
	var facts []Fact
	for matter := range AboutTitle {
		facts = append(facts, matter.Fact())
	}
	for _, slot := range Slots {
		facts = append(facts, AboutTitle.Of(slot), AboutLife.Of(slot))
		for _, stat := range rules.Stats {
			facts = append(facts, AboutBase.At(Spot{slot, stat}), AboutInjury.At(Spot{slot, stat}))
		}
	}
	return facts
}

// Channel is a way that a fact reaches the GM.
type Channel int

// The channels.
const (
	ByGM Channel = iota
	ByCount
	ByFile
	BySheet
	ByBio
	ByPost
	ByStatusLine
)

// Provenance is where a fact came from. One that came by no message takes the place of the
// latest message before it, so that it beats what was posted up to then and no more.
type Provenance struct {
	By      Channel
	Thread  string
	Number  int    // of the message; 0 if it is not known
	Posted  string // in PostedLayout, or empty
	Pasted  bool   // it came by that very message
	Private bool
}

// PostedLayout is how a Provenance keeps its time, in UTC, so that the texts sort.
const PostedLayout = "2006-01-02 15:04"

// PostedAt writes a time in PostedLayout. The zero time is empty.
func PostedAt(when time.Time) string {
	if when.IsZero() {
		return ""
	}
	return when.UTC().Format(PostedLayout)
}

// After reports whether the origin is known to be later than another.
func (o Provenance) After(other Provenance) bool {
	if o.Thread == other.Thread && o.Number > 0 && other.Number > 0 {
		return o.Number > other.Number
	}
	return other.Posted != "" && o.Posted > other.Posted
}

func (o Provenance) String() string {
	said := [...]string{"your own entry", "your count of time", "their file", "their sheet", "their bio", "their post", "their status line"}[o.By]
	if o.Pasted && o.Number > 0 {
		said += fmt.Sprint(", #", o.Number)
	}
	if o.Private {
		said += ", in private"
	}
	return said
}

// NotKnown is what is shown in place of a fact that the GM does not have.
const NotKnown = "not known"

// Label names a fact of the member.
func (m *Member) Label(fact Fact) string {
	switch fact.Matter {
	case AboutTitle:
		return fmt.Sprint("Identity ", int(fact.Slot))
	case AboutLife:
		return m.Title(fact.Slot)
	case AboutBase:
		return statName(m, fact.Spot) + " BASE"
	case AboutInjury:
		return statName(m, fact.Spot)
	default:
		return [...]string{"Active", "Mind Gap", "Starting Mind Gap", "Awake", "The Vast", "Sleep", "Lost", "Owes", "Last test", "Powers and gear"}[fact.Matter]
	}
}

func statName(m *Member, spot Spot) string {
	if spot.Slot == m.Roan.Active && !m.Roan.Lost {
		return spot.Stat.String()
	}
	return m.Title(spot.Slot) + "'s " + spot.Stat.String()
}

// Title is an Identity's title, or words that say it is not known.
func (m *Member) Title(slot Slot) string {
	return cmp.Or(m.Roan.Identity(slot).Title, "Identity "+NotKnown)
}

// Describe puts a fact into words.
func (m *Member) Describe(fact Fact) string {
	r := &m.Roan
	if !m.Knows(fact) {
		return NotKnown
	}
	switch fact.Matter {
	case AboutActive:
		return m.Title(r.Active)
	case AboutMindGap:
		return strconv.Itoa(r.MindGap)
	case AboutStart:
		return strconv.Itoa(r.MindGapStart)
	case AboutAwake:
		return rules.Span(r.Clock.HoursAwake)
	case AboutVast:
		return fmt.Sprintf("%s, next test T#%d after %s", r.Clock.Place.In(), r.Clock.NextTN(), rules.Span(r.Clock.HoursToTest()))
	case AboutSleep:
		return describeSleep(m)
	case AboutLost:
		return rules.Either(r.Lost, "Lost", "not Lost")
	case AboutOwed:
		return cmp.Or(DescribeOwed(r.Owed), "nothing")
	case AboutTest:
		return m.Tested.String()
	case AboutGear:
		return describeGear(m)
	case AboutTitle:
		return m.Title(fact.Slot)
	case AboutLife:
		return rules.Either(r.Identity(fact.Slot).Alive(), "alive", "dead")
	case AboutBase:
		return rules.Signed(r.Score(fact.Spot).Base)
	default:
		return describeKnownInjury(m, fact.Spot)
	}
}

func describeSleep(m *Member) string {
	sleep := m.Roan.Sleep
	if !sleep.Asleep {
		return "awake"
	}
	said := "asleep"
	if sleep.Hours > 0 {
		said += " for " + rules.Span(sleep.Hours)
	}
	if sleep.Into != NoSlot {
		said += ", swapping to " + m.Title(sleep.Into)
	}
	return said
}

func describeGear(m *Member) string {
	powers := 0
	for _, identity := range m.Roan.Identities {
		powers += len(identity.Powers)
	}
	return rules.Count(powers, "power") + " and " + rules.Count(len(m.Roan.Items), "item")
}

func describeKnownInjury(m *Member, spot Spot) string {
	switch injured := m.Roan.Score(spot).Injured; {
	case !injured.Filled:
		return "not injured"
	case m.IsUnsized(spot):
		return "injured"
	default:
		return "injured, at " + injured.Signed()
	}
}
