package tomlfile

import "roan/sheet"

func encounterSection(t table, fight *sheet.Encounter) {
	lists := len(fight.Roans) + len(fight.Creatures) + len(fight.Favourites) + len(fight.Order)
	lists += len(fight.Seen) + len(fight.Rolled) + len(fight.Taken) + len(fight.Notices)
	used := lists > 0 || fight.Round != 1 || fight.PastFights > 0 || fight.Notes != "" || fight.Title != "" || fight.Recap
	t.section("encounter", used, func(t table) { encounterKeys(t, fight) })
}

func encounterKeys(t table, fight *sheet.Encounter) {
	t.always("round")
	t.number("round", &fight.Round, 1)
	t.text("title", &fight.Title)
	t.number("past_fights", &fight.PastFights, 0)
	t.flag("recap", &fight.Recap)
	t.texts("order", &fight.Order)
	t.text("notes", &fight.Notes)
	t.text("start_thread", &fight.Start.Thread)
	t.number("start_number", &fight.Start.Number, 0)
	t.texts("notices", &fight.Notices)
	t.texts("seen", &fight.Seen)
	t.texts("rolled", &fight.Rolled)
	list(t, "roan", &fight.Roans, func(f *sheet.Fighter) *sheet.Unknown { return &f.Unknown }, func(t table, fighter *sheet.Fighter) {
		t.require("name")
		t.text("name", &fighter.Name)
		t.box("mind_gap", &fighter.MindGap)
		turnKeys(t, &fighter.Turn)
		t.flag("posted", &fighter.Posted)
		t.box("damage", &fighter.MeleeDamage)
		t.box("ranged_damage", &fighter.RangedDamage)
	})
	unknown := func(c *sheet.Creature) *sheet.Unknown { return &c.Unknown }
	list(t, "creature", &fight.Creatures, unknown, creatureKeys)
	list(t, "favourite", &fight.Favourites, unknown, creatureKeys)
	list(t, "taken", &fight.Taken, func(taken *sheet.Taken) *sheet.Unknown { return &taken.Unknown }, takenKeys)
}

var takenKinds = []word[sheet.TakenKind]{
	{sheet.TookAttack, "attack"}, {sheet.TookBlock, "block"}, {sheet.TookRound, "round"}, {sheet.TookInitiative, "initiative"},
}

func takenKeys(t table, taken *sheet.Taken) {
	choice(t, "kind", &taken.Kind, takenKinds, sheet.TookAttack)
	t.text("message", &taken.Message)
	t.text("thread", &taken.Thread)
	t.number("number", &taken.Number, 0)
	t.text("part", &taken.Part)
	t.text("digest", &taken.Digest)
	t.number("round", &taken.Round, 0)
	t.text("roan", &taken.Roan)
	t.text("creature", &taken.Creature)
	t.flag("attacked", &taken.Attacked)
	t.flag("hit", &taken.Hit)
	t.flag("struck", &taken.Struck)
	t.number("damage", &taken.Damage, 0)
	t.number("react", &taken.React, 0)
	t.text("proof", &taken.Proof)
	t.flag("counted", &taken.Counted)
	t.flag("secret", &taken.Secret)
	t.box("hp", &taken.HP)
	t.flag("added", &taken.Added)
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
	t.number("overkill", &creature.Overkill, 0)
	t.text("area", &creature.Area)
	t.text("condition", &creature.Condition)
	t.flag("hidden", &creature.Hidden)
	t.text("note", &creature.Note)
	turnKeys(t, &creature.Turn)
	list(t, "react", &creature.Reacts, func(r *sheet.React) *sheet.Unknown { return &r.Unknown }, func(t table, react *sheet.React) {
		t.text("by", &react.By)
		t.require("die")
		t.number("die", &react.Die, 0)
		t.flag("last_round", &react.LastRound)
	})
}
