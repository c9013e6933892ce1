package sheet

import "slices"

// A GM's encounter seats members of the party. The party holds what is known of them, and a
// fighter's name and Mind Gap are a view of that, which these keep true whichever side is changed.

// GatherParty makes a member of every Roan in a GM's encounter, as a file that has just been read needs.
func (s *Sheet) GatherParty() { s.joinParty(&Sheet{Party: s.Party}) }

// ForFile is the sheet with nothing in it twice.
func (s Sheet) ForFile() Sheet {
	if s.Kind != GM {
		return s
	}
	s.Encounter.Roans = slices.Clone(s.Encounter.Roans)
	for i := range s.Encounter.Roans {
		s.Encounter.Roans[i].MindGap.Filled = false
	}
	return s
}

func (s *Sheet) joinParty(before *Sheet) {
	unchanged := isSameSlice(s.Encounter.Roans, before.Encounter.Roans) && isSameSlice(s.Party.Members, before.Party.Members)
	if s.Kind != GM || unchanged || len(s.Encounter.Roans) > MaxCombatants {
		return
	}
	for i, fighter := range s.Encounter.Roans {
		was := formerly(before.Encounter.Roans, s.Encounter.Roans, i)
		at := s.Party.placeFor(s.Encounter.Roans, fighter.Name, was.Name)
		member := s.Party.newcomer(fighter.Name)
		if at >= 0 {
			member = s.Party.Members[at]
		}
		isTyped := fighter.MindGap != was.MindGap && (fighter.MindGap.Filled || was.Name != "") && fighter.MindGap != member.MindGap()
		if at < 0 || isTyped || member.Name() != fighter.Name {
			member = member.Clone()
			member.Roan.Name = fighter.Name
			if isTyped {
				member.change(func(m *Member) { m.SetMindGap(m.From(ByGM), fighter.MindGap) })
			}
			s.Party.Members = put(s.Party.Members, at, member)
		}
		if fighter.MindGap != member.MindGap() {
			fighter.MindGap = member.MindGap()
			s.Encounter.Roans = put(s.Encounter.Roans, i, fighter)
		}
	}
}

// formerly is one of the fighters as it was before an action, under any name.
func formerly(old, now []Fighter, index int) Fighter {
	named := func(name string) func(Fighter) bool { return func(f Fighter) bool { return f.Name == name } }
	if at := slices.IndexFunc(old, named(now[index].Name)); at >= 0 {
		return old[at]
	}
	if len(old) == len(now) && !slices.ContainsFunc(now, named(old[index].Name)) {
		return old[index]
	}
	return Fighter{}
}

// placeFor finds a fighter's member, passing over one that another fighter of a like name has.
func (p *Party) placeFor(fighters []Fighter, name, oldName string) int {
	at := slices.IndexFunc(p.Members, func(m Member) bool { return m.Name() == name })
	if at >= 0 {
		return at
	}
	return slices.IndexFunc(p.Members, func(m Member) bool {
		isSeated := slices.ContainsFunc(fighters, func(f Fighter) bool { return f.Name == m.Name() })
		return !isSeated && (m.Name() == oldName || SameName(m.Name(), name))
	})
}
