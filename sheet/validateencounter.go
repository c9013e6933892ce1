package sheet

import "roan/rules"

func (c *checker) encounter(e *Encounter) {
	c.at("", 0)
	c.number("round", e.Round, 1, rules.MaxNumber)
	c.prose("encounter's notes", e.Notes, MaxText)
	c.count("Roans", len(e.Roans), MaxCombatants)
	c.count("creatures", len(e.Creatures), MaxCombatants)
	c.count("favourites", len(e.Favourites), MaxCombatants)
	c.count("names in the order", len(e.Order), 2*MaxCombatants)
	taken := map[string]bool{}
	unique := func(name string) {
		key := nameKey(name)
		if taken[key] {
			c.fail("the name %s is in the encounter already", name)
		}
		taken[key] = true
	}
	for i, fighter := range e.Roans {
		c.at("Roan", i)
		c.name("name", fighter.Name)
		unique(fighter.Name)
		c.amount("Mind Gap", fighter.MindGap.Value)
		c.signed("initiative", fighter.Initiative.Value)
	}
	for i, creature := range e.Creatures {
		c.at("creature", i)
		c.creature(creature)
		unique(creature.Name)
	}
	for i, creature := range e.Favourites {
		c.at("favourite", i)
		c.creature(creature)
	}
}

func (c *checker) creature(creature Creature) {
	c.name("name", creature.Name)
	c.prose("description", creature.Description, MaxText)
	c.prose("note", creature.Note, MaxText)
	c.amount("To-Hit", creature.ToHit)
	c.amount("To-Defend", creature.ToDefend)
	c.amount("Damage", creature.Damage)
	c.amount("Hit Points", creature.HP)
	c.number("full Hit Points", creature.FullHP, creature.HP, rules.MaxNumber)
	c.signed("initiative", creature.Initiative.Value)
	c.count("React dice", len(creature.Reacts), MaxCombatants)
	for _, react := range creature.Reacts {
		c.prose("name", react.By, MaxLine)
		c.number("React die", react.Die, 1, 6)
	}
}
