package sheet

import (
	"slices"

	"roan/rules"
)

// Change is what an action did to the numbers of play, kept in the journal so that it can be taken back.
// It is stored data: a field may be added, but none may change its key or meaning.
type Change struct {
	Stats   []StatChange `json:"stats,omitempty"`
	MindGap int          `json:"mind_gap,omitempty"` // gained
	Tallies []Tally      `json:"tallies,omitempty"`
	Hits    []PostedHit  `json:"hits,omitempty"`
	Renames []Rename     `json:"renames,omitempty"`
	Time    *TimeChange  `json:"time,omitempty"`
	Fell    []Debt       `json:"fell_due,omitempty"`
	Settled []Debt       `json:"settled,omitempty"`
	Control *[2]Control  `json:"control,omitempty"` // before and after
}

// Reversible reports whether there is anything to take back.
func (c *Change) Reversible() bool {
	return c != nil && (len(c.Stats)+len(c.Tallies)+len(c.Fell)+len(c.Settled) > 0 || c.MindGap != 0 || c.Time != nil || c.Control != nil)
}

// Injures reports whether a stat was hurt or healed, and not only given another BASE.
func (c *Change) Injures() bool {
	return slices.ContainsFunc(c.Stats, func(stat StatChange) bool { return stat.Base == 0 })
}

// StatChange is a change to one stat. A wound is how far the stat is below its BASE.
type StatChange struct {
	Slot  Slot       `json:"identity"`
	Stat  rules.Stat `json:"stat"`
	Base  int        `json:"base,omitempty"` // gained
	Wound [2]int     `json:"wound"`          // before and after
}

// Counted is a kind of number that goes with a name.
type Counted string

// What is counted.
const (
	CountedHP    Counted = "hp"
	CountedItems Counted = "count"
	CountedUses  Counted = "uses"
)

// Counter names a creature's HP, an item's count, or the uses left of a power or an item.
type Counter struct {
	Of   Counted `json:"of"`
	Slot Slot    `json:"identity,omitempty"`
	Name string  `json:"name"`
	Twin int     `json:"twin,omitempty"` // how many of the same name stand before it
}

// Tally is a change to a counter.
type Tally struct {
	Counter
	From int `json:"from"`
	To   int `json:"to"`
}

// Rename follows a counter to its new name, or off the sheet.
type Rename struct {
	Counter
	To   string `json:"to,omitempty"`
	Gone bool   `json:"gone,omitempty"`
}

// TimeChange is a change to the clocks. One with no spells was written in by hand.
type TimeChange struct {
	Before rules.Clock `json:"before"`
	After  rules.Clock `json:"after"`
	Spells []Spell     `json:"spells,omitempty"`
}

// Spell is time spent in one place.
type Spell struct {
	Hours  int         `json:"hours"`
	Place  rules.Place `json:"place"`
	Asleep bool        `json:"asleep,omitempty"`
	Rested bool        `json:"rested,omitempty"` // it finished a Deep Sleep
}

// Debt is an owed toll.
type Debt struct {
	Toll rules.Toll `json:"toll"`
	TN   int        `json:"tn,omitempty"`
	On   Slot       `json:"identity,omitempty"`
}

// Control is who has the body, and how.
type Control struct {
	Active Slot    `json:"active"`
	Sleep  Sleep   `json:"sleep,omitzero"`
	Lost   bool    `json:"lost,omitempty"`
	Slain  [3]bool `json:"slain,omitzero"`
}

func (r *Roan) control() Control {
	return Control{r.Active, r.Sleep, r.Lost, [3]bool{r.Identities[0].Slain, r.Identities[1].Slain, r.Identities[2].Slain}}
}

// Change is what the action did to the sheet that it began with, or nil if that was nothing of play.
func (o *Outcome) Change(before *Sheet) *Change {
	var c Change
	if before.Kind != o.Kind {
		return nil
	}
	for _, slot := range Slots {
		for _, stat := range rules.Stats {
			was, now := *before.Score(Spot{slot, stat}), *o.Score(Spot{slot, stat})
			if was != now {
				c.Stats = append(c.Stats, StatChange{slot, stat, now.Base - was.Base, [2]int{was.Wound(), now.Wound()}})
			}
		}
	}
	if o.MindGapWanted == before.MindGapWanted { // the first score is no gain
		c.MindGap = o.MindGap - before.MindGap
	}
	for _, list := range counterLists {
		if !before.sharesList(&o.Sheet, list) {
			c.compare(before.readCounters(list), o.readCounters(list))
		}
	}
	if o.Clock != before.Clock || o.spells != nil {
		c.Time = &TimeChange{before.Clock, o.Clock, o.spells}
	}
	c.Fell, c.Settled = without(debts(o.Owed), debts(before.Owed)), without(debts(before.Owed), debts(o.Owed))
	if o.control() != before.control() {
		c.Control = &[2]Control{before.control(), o.control()}
	}
	if !c.Reversible() && c.Renames == nil {
		return nil
	}
	c.Hits = postedHits(before.Encounter.Taken, o.Encounter.Taken)
	return &c
}

func debts(owed []Owed) []Debt {
	all := make([]Debt, len(owed))
	for i, one := range owed {
		all[i] = Debt{one.Toll, one.TN, one.On}
	}
	return all
}

// without is list less one element for each of others.
func without[T comparable](list, others []T) []T {
	spare := make(map[T]int, len(others))
	for _, other := range others {
		spare[other]++
	}
	var left []T
	for _, element := range list {
		spare[element]--
		if spare[element] < 0 {
			left = append(left, element)
		}
	}
	return left
}

// counterLists are the lists that counters are in, each as a counter without a name.
var counterLists = []Counter{
	{Of: CountedHP}, {Of: CountedItems}, {Of: CountedUses}, {Of: CountedUses, Slot: 1}, {Of: CountedUses, Slot: 2}, {Of: CountedUses, Slot: 3},
}

// count is a counter as it stands.
type count struct {
	Counter
	value, most int
}

func isSameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (s *Sheet) sharesList(other *Sheet, list Counter) bool {
	switch {
	case list.Of == CountedHP:
		return isSameSlice(s.Encounter.Creatures, other.Encounter.Creatures)
	case list.Slot.Valid():
		return isSameSlice(s.Identity(list.Slot).Powers, other.Identity(list.Slot).Powers)
	}
	return isSameSlice(s.Items, other.Items)
}

// readCounters gives the counters of the list that one is in, in the list's order.
func (s *Sheet) readCounters(list Counter) []count {
	var counts []count
	seen := map[string]int{}
	add := func(name string, value, most int) {
		counts = append(counts, count{Counter{list.Of, list.Slot, name, seen[name]}, value, most})
		seen[name]++
	}
	switch {
	case list.Of == CountedHP:
		for _, creature := range s.Encounter.Creatures {
			add(creature.Name, creature.HP, creature.FullHP)
		}
	case list.Of == CountedItems:
		for _, item := range s.Items {
			add(item.Label(), item.Count, MaxCount)
		}
	case list.Slot.Valid():
		for _, power := range s.Identity(list.Slot).Powers {
			add(power.Label(), power.Uses.Left, power.Uses.Full)
		}
	default:
		for _, item := range s.Items {
			add(item.Label(), item.Uses.Left, item.Uses.Full)
		}
	}
	return counts
}

func (c *Change) compare(before, after []count) {
	now := make(map[Counter]count, len(after))
	for _, one := range after {
		now[one.Counter] = one
	}
	for i, was := range before {
		same, stays := now[was.Counter]
		isRenamed := !stays && len(after) == len(before) && !slices.ContainsFunc(before, func(old count) bool { return old.Counter == after[i].Counter })
		if isRenamed {
			same = after[i]
		}
		// A new number of uses is an edit, and no spending of them.
		if (stays || isRenamed) && same.value != was.value && (was.Of != CountedUses || same.most == was.most) {
			c.Tallies = append(c.Tallies, Tally{same.Counter, was.value, same.value})
		}
		if !stays && (was.Of != CountedUses || was.most > 0) {
			c.Renames = append(c.Renames, Rename{was.Counter, same.Name, !isRenamed})
		}
	}
}
