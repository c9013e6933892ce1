package sheet

import (
	"roan/rules"
	"roan/rules/tidy"
)

// encounter lets two names that only look alike stand if both were there before, so that every older file opens.
func (c *checker) encounter(e, before *Encounter) {
	c.at("", 0)
	c.number("round", e.Round, 1, rules.MaxNumber)
	c.prose("encounter's notes", e.Notes, MaxText)
	c.prose("fight's name", e.Title, MaxLine)
	c.number("past fights", e.PastFights, 0, MaxHours)
	c.count("messages seen", len(e.Seen), MaxSeen)
	c.count("roller lines seen", len(e.Rolled), MaxRolled)
	c.count("things taken", len(e.Taken), MaxTaken)
	c.count("notices", len(e.Notices), MaxNotices)
	c.count("Roans", len(e.Roans), MaxCombatants)
	c.count("creatures", len(e.Creatures), MaxCombatants)
	c.count("favourites", len(e.Favourites), MaxCombatants)
	c.count("names in the order", len(e.Order), 2*MaxCombatants)
	isNew := func(name string) bool {
		_, known := before.seatWhere(func(other string) bool { return other == name })
		return !known
	}
	exact, alike := map[string]bool{}, map[string]string{}
	unique := func(name string) {
		key := tidy.Fold(name)
		twin, hasTwin := alike[key]
		if exact[name] || hasTwin && (isNew(name) || isNew(twin)) {
			c.fail("the name %s is in the encounter already", name)
		}
		exact[name], alike[key] = true, name
	}
	for i, fighter := range e.Roans {
		c.at("Roan", i)
		c.name("name", fighter.Name)
		unique(fighter.Name)
		c.amount("Mind Gap", fighter.MindGap.Value)
		c.amount("damage", fighter.MeleeDamage.Value)
		c.amount("ranged damage", fighter.RangedDamage.Value)
		c.signed("initiative", fighter.Initiative.Value)
	}
	for i, creature := range e.Creatures {
		c.at("creature", i)
		c.creature(creature)
		unique(creature.Name)
	}
	for i := range e.Taken {
		c.at("taken", i)
		c.amount("damage", e.Taken[i].Damage)
		c.number("React die", e.Taken[i].React, 0, 6)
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
	c.prose("Area", creature.Area, MaxLine)
	c.prose("condition", creature.Condition, MaxLine)
	c.amount("overkill", creature.Overkill)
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
