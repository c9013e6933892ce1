package tomlfile

import "roan/sheet"

func encounterSection(t table, fight *sheet.Encounter) {
	used := fight.Round != 1 || len(fight.Roans)+len(fight.Creatures)+len(fight.Favourites)+len(fight.Order)+len(fight.Notes) > 0
	t.section("encounter", used, func(t table) { encounterKeys(t, fight) })
}

func encounterKeys(t table, fight *sheet.Encounter) {
	t.always("round")
	t.number("round", &fight.Round, 1)
	t.texts("order", &fight.Order)
	t.text("notes", &fight.Notes)
	list(t, "roan", &fight.Roans, func(f *sheet.Fighter) *sheet.Unknown { return &f.Unknown }, func(t table, fighter *sheet.Fighter) {
		t.require("name")
		t.text("name", &fighter.Name)
		t.box("mind_gap", &fighter.MindGap)
		turnKeys(t, &fighter.Turn)
		t.flag("posted", &fighter.Posted)
	})
	unknown := func(c *sheet.Creature) *sheet.Unknown { return &c.Unknown }
	list(t, "creature", &fight.Creatures, unknown, creatureKeys)
	list(t, "favourite", &fight.Favourites, unknown, creatureKeys)
}

func turnKeys(t table, turn *sheet.Turn) {
	t.box("initiative", &turn.Initiative)
	t.flag("moved", &turn.Moved)
	t.flag("acted", &turn.Acted)
}

func creatureKeys(t table, creature *sheet.Creature) {
	for _, key := range []string{"name", "to_hit", "to_defend", "hp", "damage"} {
		t.require(key)
	}
	t.text("name", &creature.Name)
	t.text("description", &creature.Description)
	t.number("to_hit", &creature.ToHit, 0)
	t.number("to_defend", &creature.ToDefend, 0)
	t.number("hp", &creature.HP, 0)
	t.number("full_hp", &creature.FullHP, creature.HP)
	t.number("damage", &creature.Damage, 0)
	t.flag("ranged", &creature.Ranged)
	t.text("note", &creature.Note)
	turnKeys(t, &creature.Turn)
	list(t, "react", &creature.Reacts, func(r *sheet.React) *sheet.Unknown { return &r.Unknown }, func(t table, react *sheet.React) {
		t.text("by", &react.By)
		t.require("die")
		t.number("die", &react.Die, 0)
	})
}
