package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/tidy"
)

// Member is a player's Roan as the GM knows it. Its methods change it in place: Clone one that is on a sheet first.
type Member struct {
	// Roan is the character by the player's own account, which may lag behind the party's time: see Now.
	// A value in it means nothing unless its fact is Known.
	Roan  Roan
	Known map[Fact]Provenance
	// Unsized marks the injuries whose INJURED value was not given.
	Unsized [len(Slots)][len(rules.Stats)]bool
	Tested  TestTaken

	// Ahead is time that has passed for the party, and that the player's posts have yet to count.
	Ahead []Spell
	// Early is the T# of each test in that time which the player has rolled before counting it.
	Early []int
	// Lead is the hours that the player has counted before the GM.
	Lead int
	// Hour is how far into the story the GM has taken this Roan.
	Hour int
	// Led says that the GM has passed time for them. Until then there is nothing for a player to be ahead of.
	Led bool

	Heard Provenance // the latest message
	Bio   string     // beside it
	// Filed says which posts their file or sheet held when it was read. It is never changed.
	Filed *Filed
	// Before is the member without the last message that changed it, for an edit of that message to start from.
	Before *Earlier

	Note    string // the GM's own, never posted
	Unknown Unknown
}

// Earlier is a member as it was before a message. It keeps no powers or items.
type Earlier struct {
	Member

	Message string // its key; empty if it came with no header
	Digest  string // of what was read in it
}

// Filed places a player's file or sheet among their posts. Its times are in PostedLayout.
type Filed struct {
	// Copied is when its last post was copied, if that is known. It holds all that was posted before.
	Copied string
	// Saved is the latest that it can have been written.
	Saved string
	// Last and Draft are digests of the lines of its last post and of its draft, until the thread has got past them.
	Last, Draft []string
	// Through is the latest message that it is known to hold, and Later the first that it is known not to.
	Through, Later Provenance
}

// TestTaken is how a Mind Gap test came out.
type TestTaken struct {
	TN     int
	Passed bool
}

func (t TestTaken) String() string {
	return fmt.Sprintf("T#%d %s", t.TN, rules.Either(t.Passed, "passed", "failed"))
}

// Name is the Roan's given name.
func (m *Member) Name() string { return m.Roan.Name }

// Clone is a copy that shares nothing that a method changes.
func (m *Member) Clone() Member {
	clone := *m
	clone.Known = maps.Clone(m.Known)
	return clone
}

// Knows reports whether the GM has a fact.
func (m *Member) Knows(fact Fact) bool {
	_, known := m.Known[fact]
	return known
}

// MindGap is the score, if it is known.
func (m *Member) MindGap() rules.Box {
	if !m.Knows(AboutMindGap.Fact()) {
		return rules.Box{}
	}
	return rules.Filled(m.Roan.MindGap)
}

// Dead reports whether the Roan is known to be dead.
func (m *Member) Dead() bool { return m.MindGap() == rules.Filled(0) || len(m.Roan.Living()) == 0 }

// IsUnsized reports whether a stat is injured by an amount that is not known.
func (m *Member) IsUnsized(spot Spot) bool { return m.Unsized[spot.Slot-1][spot.Stat] }

// Current is the value that a stat's tests use, if it is known.
func (m *Member) Current(spot Spot) rules.Box {
	score := m.Roan.Score(spot)
	if m.IsUnsized(spot) || !score.Injured.Filled && !m.Knows(AboutBase.At(spot)) {
		return rules.Box{}
	}
	return rules.Filled(score.Current())
}

// From is the origin of what comes now, and by no message.
func (m *Member) From(by Channel) Provenance {
	return Provenance{By: by, Thread: m.Heard.Thread, Number: m.Heard.Number, Posted: m.Heard.Posted}
}

// Learn makes a change that settles some facts, unless one of them is known from something later.
// A fact that was public stays so when a private part only repeats it.
func (m *Member) Learn(from Provenance, change func(), facts ...Fact) bool {
	if slices.ContainsFunc(facts, func(fact Fact) bool { return m.Known[fact].After(from) }) {
		return false
	}
	var was Member
	if from.Private {
		was = m.Now()
	}
	change()
	for _, fact := range facts {
		m.Credit(fact, from)
	}
	if !from.Private {
		return true
	}
	now := m.Now()
	for _, fact := range facts {
		if was.Knows(fact) && !was.Known[fact].Private && was.Describe(fact) == now.Describe(fact) {
			m.Credit(fact, was.Known[fact])
		}
	}
	return true
}

// Derive is Learn for a change that builds on the old value, and so is as private as that was.
func (m *Member) Derive(from Provenance, change func(), facts ...Fact) bool {
	private := slices.DeleteFunc(slices.Clone(facts), func(fact Fact) bool { return !m.Known[fact].Private })
	if !m.Learn(from, change, facts...) {
		return false
	}
	from.Private = true
	for _, fact := range private {
		m.Credit(fact, from)
	}
	return true
}

// Credit says where a fact came from, which makes it known.
func (m *Member) Credit(fact Fact, from Provenance) {
	if m.Known == nil {
		m.Known = map[Fact]Provenance{}
	}
	m.Known[fact] = from
}

// Forget makes a fact unknown, and empties its value.
func (m *Member) Forget(fact Fact) {
	delete(m.Known, fact)
	if len(m.Known) == 0 {
		m.Known = nil
	}
	r := &m.Roan
	switch fact.Matter {
	case AboutActive:
		r.Active = Slots[0]
	case AboutMindGap:
		r.MindGap = 0
	case AboutStart:
		r.MindGapStart = 0
	case AboutAwake:
		r.Clock.HoursAwake = 0
	case AboutVast:
		r.Clock = rules.Clock{HoursAwake: r.Clock.HoursAwake}
	case AboutSleep:
		r.Sleep = Sleep{}
	case AboutLost:
		r.Lost = false
	case AboutOwed:
		r.Owed = nil
	case AboutTest:
		m.Tested = TestTaken{}
	case AboutGear:
		r.CopyGear(&Roan{})
	case AboutTitle:
		r.Identity(fact.Slot).Title = ""
	case AboutLife:
		r.Identity(fact.Slot).Slain = false
	case AboutBase:
		r.Score(fact.Spot).Base = 0
	case AboutInjury:
		r.Score(fact.Spot).Injured, m.Unsized[fact.Slot-1][fact.Stat] = rules.Box{}, false
	}
}

// CopyGear takes another Roan's items, and the powers and own Defense of each of its Identities.
func (r *Roan) CopyGear(from *Roan) {
	r.Items = from.Items
	for i := range r.Identities {
		r.Identities[i].Powers, r.Identities[i].Defense = from.Identities[i].Powers, from.Identities[i].Defense
	}
}

// Acting is the Identity that an injury with no title on it belongs to, or NoSlot if that could be any.
func (m *Member) Acting() Slot {
	if m.Knows(AboutActive.Fact()) || m.Roan.Identity(m.Roan.Active).Title == "" {
		return m.Roan.Active
	}
	return NoSlot
}

// SlotOf finds an Identity by its title, as people retype it.
func (m *Member) SlotOf(title string) Slot {
	bare := func(title string) string { return strings.TrimPrefix(tidy.Fold(title), "the ") }
	for _, key := range []func(string) string{tidy.Line, bare} {
		for _, slot := range Slots {
			known := m.Roan.Identity(slot).Title
			if known != "" && key(known) == key(title) {
				return slot
			}
		}
	}
	return NoSlot
}

// LearnInjury writes or empties an INJURED box. A BASE that it would not be below was wrong, and is forgotten.
func (m *Member) LearnInjury(from Provenance, spot Spot, injured rules.Box) {
	m.Learn(from, func() {
		score := m.Roan.Score(spot)
		score.Injured, m.Unsized[spot.Slot-1][spot.Stat] = injured, false
		if injured.Filled && injured.Value >= score.Base {
			m.Forget(AboutBase.At(spot))
		}
	}, AboutInjury.At(spot))
}

// LearnUnsized marks a stat as injured by an amount that is not known.
func (m *Member) LearnUnsized(from Provenance, spot Spot) {
	m.Learn(from, func() {
		m.Roan.Score(spot).Injured, m.Unsized[spot.Slot-1][spot.Stat] = rules.Filled(0), true
	}, AboutInjury.At(spot))
}

// LearnBase writes a BASE box.
func (m *Member) LearnBase(from Provenance, spot Spot, base int) {
	m.Learn(from, func() { m.Roan.Score(spot).Base = base }, AboutBase.At(spot))
}

// Public is the member now, without what came in private or is the GM's own.
func (m *Member) Public() Member {
	public := m.Now()
	public.Note, public.Before, public.Heard = "", nil, Provenance{}
	isPrivate := func(matter Matter) bool { return m.Known[matter.Fact()].Private }
	for _, fact := range Facts() {
		if public.Known[fact].Private {
			public.Forget(fact)
		}
	}
	// What the party's time made of a private fact would give it away.
	if isPrivate(AboutSleep) || isPrivate(AboutAwake) {
		public.Forget(AboutAwake.Fact())
		public.Roan.Owed = slices.DeleteFunc(slices.Clone(public.Roan.Owed), func(owed Owed) bool { return owed.Toll == rules.SleepLoss })
	}
	if isPrivate(AboutVast) {
		public.Forget(AboutOwed.Fact())
	}
	return public
}

// HasPrivate reports whether anything that is known came in private.
func (m *Member) HasPrivate() bool {
	for _, origin := range m.Known {
		if origin.Private {
			return true
		}
	}
	return false
}
