package sheet

import "roan/rules"

func (c *checker) party(s *Sheet, valid *Party) {
	party := &s.Party
	c.at("", 0)
	c.count("Roans in the party", len(party.Members), MaxCombatants)
	c.count("spans of time without a notice", len(party.Untold), MaxList)
	c.count("notices taken", len(s.Following.Taken), MaxList)
	c.count("spans of time counted ahead", len(s.Following.Own), maxPassages)
	for _, spell := range s.Following.Own {
		c.number("hours counted ahead", spell.Hours, 1, MaxSpan)
	}
	c.number("hours of the story", party.Hour, 0, MaxHours)
	c.number("hours in this place", party.Stay, 0, MaxHours)
	if s.Kind == GM {
		c.amount("starting Mind Gap", s.MindGapStart)
	}
	for _, passage := range party.Untold {
		c.number("hours of a notice", passage.Hours, 1, MaxSpan)
		c.number("the hour that a notice ends at", passage.Until, passage.Hours, MaxHours)
	}
	if isSameSlice(party.Members, valid.Members) {
		return
	}
	names := map[string]bool{}
	for i := range party.Members {
		member := &party.Members[i]
		c.at("party Roan", i)
		c.name("name", member.Name())
		if names[member.Name()] {
			c.fail("%s is in the party already", member.Name())
		}
		names[member.Name()] = true
		c.member(member)
		if member.Before != nil {
			c.member(&member.Before.Member)
		}
	}
}

func (c *checker) member(m *Member) {
	r := &m.Roan
	c.prose("player", r.Player, MaxLine)
	c.prose("bio", m.Bio, MaxLine)
	c.prose("note", m.Note, MaxText)
	c.amount("starting Mind Gap", r.MindGapStart)
	c.amount("Mind Gap", r.MindGap)
	c.clocks(&r.Condition)
	c.number("hours counted ahead", m.Lead, 0, MaxHours)
	c.number("hours of the story", m.Hour, 0, MaxHours)
	c.count("spans of time", len(m.Ahead), maxAhead)
	for _, spell := range m.Ahead {
		c.number("hours", spell.Hours, 1, MaxSpan)
	}
	for _, owed := range r.Owed {
		c.amount("T#", owed.TN)
		c.number("identity", int(owed.On), 0, len(Slots))
	}
	for i := range r.Items {
		c.power(&r.Items[i].Power)
	}
	for _, identity := range r.Identities {
		c.prose("title", identity.Title, MaxLine)
		c.signed("Defense", identity.Defense)
		for _, stat := range rules.Stats {
			c.signed(stat.String(), identity.Scores[stat].Base)
			c.signed(stat.String(), identity.Scores[stat].Injured.Value)
		}
		for i := range identity.Powers {
			c.power(&identity.Powers[i])
		}
	}
}
