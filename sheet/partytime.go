package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Passage is a stretch of the story's time, as a notice gives it.
type Passage struct {
	Hours int
	Place rules.Place
	Until int      // the story's hour at its end
	For   []string // none means everyone
}

// Key tells a passage from every other of the story.
func (p Passage) Key() string { return fmt.Sprintf("%d+%d %d", p.Until-p.Hours, p.Hours, p.Place) }

// String is the sentence that a player's Roan reads back.
func (p Passage) String() string {
	verb := rules.Either(p.Hours == 1 || p.Hours == rules.Day, "passes", "pass")
	said := fmt.Sprintf("%s %s %s, until day %d", rules.LongSpan(p.Hours), verb, p.Place.In(), p.Until/rules.Day+1)
	if p.Until%rules.Day > 0 {
		said += fmt.Sprint(", hour ", p.Until%rules.Day)
	}
	if p.For != nil {
		said += ", for " + strings.Join(p.For, "; ")
	}
	return said + "."
}

// PassPartyTime spends hours in a place for some of the party.
type PassPartyTime struct {
	Hours int
	Place rules.Place
	Names []string
	// Sleepers begin a Deep Sleep first, if they are awake.
	Sleepers []string
	// FirstTN is the next test of those whose time in the Vast is not known.
	FirstTN int
	// InFull gives all the hours even to those whose posts have counted some already.
	InFull bool
}

func (a PassPartyTime) apply(o *Outcome) error {
	switch {
	case len(a.Names) == 0:
		return errors.New("tick the Roans that the time passes for")
	case a.Hours <= 0:
		return errors.New("give the days or hours that pass")
	case a.Hours > MaxSpan:
		return fmt.Errorf("time passes by at most %s at once", rules.LongSpan(MaxSpan))
	case a.FirstTN < rules.FirstVastTN:
		return fmt.Errorf("the Vast's first test is at T#%d", rules.FirstVastTN)
	}
	party := &o.Party
	passage, err := a.passage(party)
	if err != nil {
		return err
	}
	for _, name := range a.Names {
		member, _ := party.Member(name)
		member.change(func(m *Member) { a.befall(m, passage, slices.Contains(a.Sleepers, name)) })
		party.Members = put(party.Members, party.place(name), member)
	}
	if gained := passage.Until - party.Hour; gained > 0 {
		if party.Place != a.Place {
			party.Stay = 0
		}
		party.Hour, party.Place, party.Stay = passage.Until, a.Place, party.Stay+gained
	}
	party.Untold = put(party.Untold, Add, passage)
	o.Title = "Time passes"
	o.note("%s", passage)
	return nil
}

// passage goes on from where its own Roans have got to, so that two halves of a party can spend the same day apart.
func (a PassPartyTime) passage(party *Party) (Passage, error) {
	passage := Passage{Hours: a.Hours, Place: a.Place}
	start := 0
	for _, name := range a.Names {
		member, known := party.Member(name)
		if !known {
			return Passage{}, errGone
		}
		start = max(start, member.Hour)
	}
	isLeftOut := func(m Member) bool { return !m.Dead() && !slices.Contains(a.Names, m.Name()) }
	if slices.ContainsFunc(party.Members, isLeftOut) {
		passage.For = slices.Clone(a.Names)
	} else {
		start = max(start, party.Hour)
	}
	passage.Until = start + a.Hours
	return passage, nil
}

func (a PassPartyTime) befall(m *Member, passage Passage, sleeps bool) {
	if !m.Knows(AboutVast.Fact()) {
		m.Roan.Clock.VastHours = rules.VastHoursAt(a.FirstTN, rules.Day)
		m.Credit(AboutVast.Fact(), m.From(ByCount))
	}
	if !m.Knows(AboutOwed.Fact()) {
		m.Credit(AboutOwed.Fact(), m.From(ByCount))
	}
	if now := m.Now(); sleeps && !now.Roan.Sleep.Asleep {
		*m = now
		m.Learn(m.From(ByGM), func() { m.Roan.Sleep = Sleep{Asleep: true} }, AboutSleep.Fact())
	}
	if a.InFull {
		m.Lead = 0
	}
	m.await(passage)
}

// UsualTN is the best guess at the next test of a Roan whose own time in the Vast is not known: that of most of the others.
func (p *Party) UsualTN() int {
	best, counts := rules.FirstVastTN, map[int]int{}
	for i := range p.Members {
		now := p.Members[i].Now()
		tn := now.Roan.Clock.NextTN()
		if !now.Knows(AboutVast.Fact()) || now.Known[AboutVast.Fact()].Private {
			continue
		}
		counts[tn]++
		if counts[tn] > counts[best] {
			best = tn
		}
	}
	return best
}

// SetDay says which day of the story it is. No one's clocks move.
type SetDay struct{ Day int }

func (a SetDay) apply(o *Outcome) error {
	if err := rules.InRange(a.Day, 1, MaxHours/rules.Day); err != nil {
		return fmt.Errorf("day: %w", err)
	}
	party := &o.Party
	shift := (a.Day - party.Day()) * rules.Day
	party.Hour += shift
	party.Members, party.Untold = slices.Clone(party.Members), slices.Clone(party.Untold)
	for i := range party.Members {
		party.Members[i].Hour = max(party.Members[i].Hour+shift, 0)
	}
	for i := range party.Untold {
		party.Untold[i].Until = max(party.Untold[i].Until+shift, party.Untold[i].Hours)
	}
	o.Title = "Set the day"
	o.note("It is day %d.", a.Day)
	return o.checkGM()
}

// Noticed is a GM's notice of the time that has passed, and of what each Roan owes for it.
type Noticed struct {
	When     string
	Passages []Passage
	Members  []Member // only what is public of them
}

func (Noticed) event() {}

// The titles of a notice in a draft: one that still follows the party, and one that has been copied.
const (
	liveNotice   = "Notice"
	postedNotice = "Posted notice"
)

// Notice is the place in the draft of a notice that is yet to be copied, or -1.
func (d *Draft) Notice() int {
	return slices.IndexFunc(d.Parts, func(part DraftPart) bool { return part.Kind == Happened && part.Title == liveNotice && !part.LeftOut })
}

// closeNotice is for a post that is being copied. The next notice will not give the same time again.
func (o *Outcome) closeNotice(post *Draft) {
	if at := post.Notice(); at >= 0 {
		post.Parts[at].Title, o.Party.Untold = postedNotice, nil
	}
}

// GiveNotice makes the notice. Drafted as a Roll, it takes the place of one that is in the draft already.
type GiveNotice struct{}

func (GiveNotice) apply(o *Outcome) error {
	if len(o.Party.Members) == 0 {
		return errors.New("the party is empty: add a Roan first")
	}
	notice := Noticed{When: o.Party.When(), Passages: o.Party.Untold, Members: o.Party.Shown(false)}
	if at := o.Draft.Notice(); at >= 0 {
		o.Draft.Parts = put(o.Draft.Parts, at, DraftPart{Kind: RollPlace, To: o.Draft.Parts[at].To})
	}
	o.Title = liveNotice
	o.Events = append(o.Events, notice)
	o.note("Notice of day %d.", o.Party.Day())
	return nil
}

// Withholds reports whether the notice lacks a toll because of what came in private.
func (p *Party) Withholds() bool {
	return slices.ContainsFunc(p.Members, func(m Member) bool {
		return m.HasPrivate() && len(m.Now().Roan.Owed) != len(m.Public().Roan.Owed)
	})
}

// Shown is each member now: all that is known, or only what every player may see.
func (p *Party) Shown(withPrivate bool) []Member {
	var members []Member
	for i := range p.Members {
		if withPrivate {
			members = append(members, p.Members[i].Now())
		} else {
			members = append(members, p.Members[i].Public())
		}
	}
	return members
}
