package sheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Party is the Roans that a GM leads, and the story's time.
type Party struct {
	Members []Member
	// Hour is how many have passed since the first day began.
	Hour int
	// Place is where time last passed, and Stay for how long it has passed there.
	Place rules.Place
	Stay  int
	// Untold is the time that no notice has given yet.
	Untold []Passage
}

// Day is the day of the story, from 1.
func (p *Party) Day() int { return p.Hour/rules.Day + 1 }

// When is the day and how long the party has been where it is: "Day 12 · in the Vast for 3 days".
func (p *Party) When() string {
	when := fmt.Sprint("Day ", p.Day())
	if p.Hour%rules.Day > 0 {
		when += fmt.Sprint(", hour ", p.Hour%rules.Day)
	}
	if p.Stay == 0 {
		return when
	}
	return when + " · " + p.Place.In() + " for " + rules.LongSpan(p.Stay)
}

// place prefers the exact spelling, as the encounter does.
func (p *Party) place(name string) int {
	at := slices.IndexFunc(p.Members, func(m Member) bool { return m.Roan.Name == name })
	if at >= 0 {
		return at
	}
	return slices.IndexFunc(p.Members, func(m Member) bool { return SameName(m.Roan.Name, name) })
}

// Member is a copy of the member with a name, or a new one if there is none.
func (p *Party) Member(name string) (member Member, known bool) {
	at := p.place(name)
	if at < 0 {
		return p.newcomer(strings.TrimSpace(name)), false
	}
	return p.Members[at].Clone(), true
}

// newcomer is a Roan of which only the name is known, and who joins at this hour of the story.
func (p *Party) newcomer(name string) Member {
	return Member{Roan: Roan{Name: name, Condition: Condition{Active: Slots[0]}}, Hour: p.Hour}
}

// Names lists the members.
func (p *Party) Names() []string {
	var names []string
	for i := range p.Members {
		names = append(names, p.Members[i].Name())
	}
	return names
}

// ByMindGap is the living members, lowest score first, and those with none known last.
func (p *Party) ByMindGap() []Member {
	members := slices.DeleteFunc(slices.Clone(p.Members), func(m Member) bool { return m.Dead() })
	slices.SortStableFunc(members, func(a, b Member) int {
		return a.MindGap().Or(rules.MaxNumber+1) - b.MindGap().Or(rules.MaxNumber+1)
	})
	return members
}

func (s *Sheet) checkGM() error {
	if s.Kind != GM {
		return errors.New("only a GM's file has a party")
	}
	return nil
}

// change alters a member, and alike what an edited message would start from, so that the edit keeps the change.
func (m *Member) change(alter func(*Member)) {
	alter(m)
	if m.Before != nil {
		before := *m.Before
		before.Member = before.Clone()
		alter(&before.Member)
		before.Strip()
		m.Before = &before
	}
}

// Strip drops what no message can take back, so that it is kept only once.
func (e *Earlier) Strip() {
	e.Roan.CopyGear(&Roan{})
	e.Roan.Name, e.Note, e.Before, e.Unknown = "", "", nil, ""
}

// Hear takes what a message, a sheet or a file says of a Roan, who joins the party if need be.
type Hear struct {
	Name   string
	Change func(*Member)
	Said   string // for the journal
}

func (a Hear) apply(o *Outcome) error {
	if err := o.checkGM(); err != nil {
		return err
	}
	member, known := o.Party.Member(a.Name)
	if !known {
		o.note("%s joins the party.", member.Name())
		o.seat(member.Name())
	}
	if a.Change != nil {
		a.Change(&member)
	}
	o.Party.Members = put(o.Party.Members, o.Party.place(a.Name), member)
	o.Title, o.Confidential = "News of "+member.Name(), o.Confidential || member.HasPrivate()
	if a.Said != "" {
		o.note("%s: %s", member.Name(), a.Said)
	}
	return nil
}

func (o *Outcome) seat(name string) {
	if _, seated := o.Encounter.Fighter(name); !seated {
		o.Encounter.Roans = put(o.Encounter.Roans, Add, Fighter{Name: name})
	}
}

// AddMember adds a Roan by name alone.
type AddMember struct{ Name string }

func (a AddMember) apply(o *Outcome) error {
	if strings.TrimSpace(a.Name) == "" {
		return errors.New("give the Roan's name, as it stands on their posts")
	}
	if member, known := o.Party.Member(a.Name); known {
		return fmt.Errorf("%s is in the party already", member.Name())
	}
	err := Hear{Name: a.Name}.apply(o)
	o.Title = "Add a Roan"
	return err
}

// CorrectMember is the GM's own word on a Roan. It is said of the Roan as it is now, with all time counted.
type CorrectMember struct {
	Name, NewName string
	Note          string
	Change        func(m *Member, from Provenance)
}

func (a CorrectMember) apply(o *Outcome) error {
	member, known := o.Party.Member(a.Name)
	if !known {
		return errGone
	}
	was, from := member.Now(), member.From(ByGM)
	member.change(func(m *Member) { a.Change(m, from) })
	member.Roan.Name, member.Note = strings.TrimSpace(a.NewName), a.Note
	o.Party.Members = put(o.Party.Members, o.Party.place(a.Name), member)
	if seat, seated := o.Encounter.seat(a.Name); seated && !seat.Enemy {
		fighter := o.Encounter.Roans[seat.Index]
		o.Encounter.rename(fighter.Name, member.Name())
		fighter.Name = member.Name()
		o.Encounter.Roans = put(o.Encounter.Roans, seat.Index, fighter)
	}
	now := member.Now()
	o.Title, o.Confidential = "Correct "+member.Name(), true
	o.note("Corrected %s. %s", member.Name(), now.ChangesFrom(&was))
	return nil
}

// RemoveMember takes a Roan out of the party and the fight.
type RemoveMember struct{ Name string }

func (a RemoveMember) apply(o *Outcome) error {
	at := o.Party.place(a.Name)
	if at < 0 {
		return errGone
	}
	o.Party.Members = nilIfEmpty(remove(o.Party.Members, at))
	if seat, seated := o.Encounter.seat(a.Name); seated && !seat.Enemy {
		o.Encounter.Roans = remove(o.Encounter.Roans, seat.Index)
	}
	o.Title = "Remove a Roan"
	o.note("%s leaves the party.", a.Name)
	return nil
}

// Split is a second GM's file for some of the party, with the story's time, the settings and the favourites.
func (s *Sheet) Split(name string, members []string) (Sheet, error) {
	second := NewGM(strings.TrimSpace(name))
	second.Settings, second.MindGapStart = s.Settings, s.MindGapStart
	second.Encounter.Favourites = s.Encounter.Favourites
	second.Encounter.Seen = s.Encounter.Seen // or the page that is pasted next would count again
	second.Party = Party{Hour: s.Party.Hour, Place: s.Party.Place, Stay: s.Party.Stay}
	for _, member := range s.Party.Members {
		if slices.Contains(members, member.Name()) {
			second.Party.Members = append(second.Party.Members, member)
			second.Encounter.Roans = append(second.Encounter.Roans, Fighter{Name: member.Name(), MindGap: member.MindGap()})
		}
	}
	for _, passage := range s.Party.Untold {
		goes := func(name string) bool { return slices.Contains(members, name) }
		if passage.For == nil || slices.ContainsFunc(passage.For, goes) {
			second.Party.Untold = append(second.Party.Untold, passage)
		}
	}
	if second.Party.Members == nil {
		return Sheet{}, errors.New("tick the Roans that go")
	}
	return second, second.Validate()
}
