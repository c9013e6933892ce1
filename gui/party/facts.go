package party

import (
	"fmt"
	"strconv"
	"strings"

	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// facts is the form of a member's dialog. Only what is changed in it becomes the GM's own entry.
type facts struct {
	entries

	member sheet.Member
	was    entries
}

// entries are the facts as they are typed. A box is blank for one that is not known.
type entries struct {
	timing

	name, note     string
	mindGap, start string
	reveal         bool // what came in private
	identities     [len(sheet.Slots)]identityEntries
}

// timing is the entries that the party's time moves.
type timing struct {
	awake, nextTN, hoursToTest string
	tests, losses, slept       string
	lost, asleep               bool
	active, into               sheet.Slot
}

type identityEntries struct {
	title         string
	base, injured [len(rules.Stats)]string
	dead          bool
}

// unsized stands in an INJURED box for an injury whose amount was not given.
const unsized = "hurt"

func newFacts(m sheet.Member) *facts {
	r := &m.Roan
	known := func(fact sheet.Fact, text string) string {
		if !m.Knows(fact) {
			return ""
		}
		return text
	}
	number := func(matter sheet.Matter, n int) string { return known(matter.Fact(), strconv.Itoa(n)) }
	e := entries{name: m.Name(), note: m.Note, mindGap: m.MindGap().String(), start: number(sheet.AboutStart, r.MindGapStart)}
	e.timing = timing{
		awake: number(sheet.AboutAwake, r.Clock.HoursAwake), nextTN: number(sheet.AboutVast, r.Clock.NextTN()),
		hoursToTest: number(sheet.AboutVast, r.Clock.HoursToTest()), tests: rules.List(r.Targets()),
		losses: number(sheet.AboutOwed, len(r.Owing(rules.SleepLoss))), slept: strconv.Itoa(r.Sleep.Hours),
		lost: r.Lost, asleep: r.Sleep.Asleep, into: r.Sleep.Into,
	}
	if m.Knows(sheet.AboutActive.Fact()) {
		e.active = r.Active
	}
	for i, slot := range sheet.Slots {
		own := &e.identities[i]
		own.title, own.dead = r.Identity(slot).Title, r.Identity(slot).Slain
		for _, stat := range rules.Stats {
			spot := sheet.Spot{Slot: slot, Stat: stat}
			own.base[stat], own.injured[stat] = known(sheet.AboutBase.At(spot), rules.Signed(r.Score(spot).Base)), r.Score(spot).Injured.Signed()
			if m.IsUnsized(spot) {
				own.injured[stat] = unsized
			}
		}
	}
	return &facts{entries: e, was: e, member: m}
}

func (f *facts) action() (sheet.Action, error) {
	trial := correction{entries: f.entries, was: f.was}
	member := f.member.Clone()
	trial.apply(&member, sheet.Provenance{})
	change := func(m *sheet.Member, from sheet.Provenance) {
		c := correction{entries: trial.entries, was: trial.was}
		c.apply(m, from)
	}
	return sheet.CorrectMember{Name: f.was.name, NewName: f.name, Note: f.note, Change: change}, trial.Err
}

// correction writes the entries that were changed into a member, and keeps the first that cannot be read.
type correction struct {
	parts.Form
	entries

	was  entries
	m    *sheet.Member
	from sheet.Provenance
}

func (c *correction) apply(m *sheet.Member, from sheet.Provenance) {
	c.m, c.from = m, from
	r := &m.Roan
	if c.reveal {
		for fact, origin := range m.Known {
			origin.Private = false
			m.Credit(fact, origin)
		}
	}
	c.number("Mind Gap", c.mindGap, c.was.mindGap, sheet.AboutMindGap.Fact(), &r.MindGap)
	c.number("Its start", c.start, c.was.start, sheet.AboutStart.Fact(), &r.MindGapStart)
	for i, slot := range sheet.Slots {
		c.identity(slot, c.identities[i], c.was.identities[i])
	}
	if c.timing != c.was.timing {
		m.CatchUp(len(m.Ahead))
		c.clocks()
		c.control()
	}
}

// enter makes a fact the GM's own entry.
func (c *correction) enter(matter sheet.Matter) { c.m.Credit(matter.Fact(), c.from) }

// number writes a box that was changed. One that was emptied is no longer known.
func (c *correction) number(name, text, was string, fact sheet.Fact, value *int) {
	box := c.Box(name, text)
	switch {
	case text == was:
	case box.Filled:
		*value = box.Value
		c.m.Credit(fact, c.from)
	default:
		c.m.Forget(fact)
	}
}

func (c *correction) identity(slot sheet.Slot, now, was identityEntries) {
	identity := c.m.Roan.Identity(slot)
	if now.title != was.title {
		identity.Title = strings.TrimSpace(now.title)
		c.m.Credit(sheet.AboutTitle.Of(slot), c.from)
	}
	if identity.Title == "" {
		c.m.Forget(sheet.AboutTitle.Of(slot))
	}
	if now.dead != was.dead {
		identity.Slain = now.dead
		c.m.Credit(sheet.AboutLife.Of(slot), c.from)
	}
	for _, stat := range rules.Stats {
		spot, name := sheet.Spot{Slot: slot, Stat: stat}, fmt.Sprintf("Identity %d's %s", slot, stat)
		c.number(name, now.base[stat], was.base[stat], sheet.AboutBase.At(spot), &c.m.Roan.Score(spot).Base)
		if strings.EqualFold(strings.TrimSpace(now.injured[stat]), unsized) {
			if !c.m.IsUnsized(spot) {
				c.m.LearnUnsized(c.from, spot)
			}
			continue
		}
		injured, base := c.Box(name, now.injured[stat]), c.Box(name, now.base[stat])
		if injured.Filled && base.Filled && injured.Value >= base.Value {
			c.Keep(name, fmt.Errorf("INJURED (%s) must be below BASE (%s)", injured.Signed(), base.Signed()))
		}
		if now.injured[stat] != was.injured[stat] {
			c.m.LearnInjury(c.from, spot, injured)
		}
	}
}

func (c *correction) clocks() {
	r := &c.m.Roan
	c.number("Hours awake", c.awake, c.was.awake, sheet.AboutAwake.Fact(), &r.Clock.HoursAwake)
	if c.nextTN != c.was.nextTN || c.hoursToTest != c.was.hoursToTest {
		next, hours := c.Box("Next Vast T#", c.nextTN), c.Box("Hours until it", c.hoursToTest).Or(rules.Day)
		c.Keep("Next Vast T#", rules.InRange(next.Or(rules.FirstVastTN), rules.FirstVastTN, rules.MaxNumber))
		c.Keep("Hours until it", rules.InRange(hours, 1, rules.Day))
		r.Clock.VastHours = rules.VastHoursAt(next.Value, hours)
		c.enter(sheet.AboutVast)
		if !next.Filled {
			c.m.Forget(sheet.AboutVast.Fact())
		}
	}
	if c.tests != c.was.tests || c.losses != c.was.losses {
		r.SetOwed(c.Numbers("T# of owed tests", c.tests), c.Amount("Owed losses", c.losses))
		c.enter(sheet.AboutOwed)
	}
}

func (c *correction) control() {
	r := &c.m.Roan
	if c.active != c.was.active {
		r.Active = c.active
		c.enter(sheet.AboutActive)
	}
	if c.lost != c.was.lost {
		r.Lost = c.lost
		c.enter(sheet.AboutLost)
	}
	if c.asleep != c.was.asleep || c.into != c.was.into || c.slept != c.was.slept {
		r.Sleep = sheet.Sleep{}
		if c.asleep {
			r.Sleep = sheet.Sleep{Asleep: true, Into: c.into, Hours: c.Amount("Hours slept", c.slept)}
		}
		c.enter(sheet.AboutSleep)
	}
}
