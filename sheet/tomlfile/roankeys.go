package tomlfile

import (
	"roan/rules"
	"roan/sheet"
)

func roanKeys(t table, r *sheet.Roan) {
	t.always("active")
	slotKey(t, "active", &r.Active, 1)
	mindGapKeys(t, &r.Condition)
	t.flag("lost", &r.Lost)
	t.text("backstory", &r.Backstory)
	t.section("rules", true, func(t table) { settingsKeys(t, &r.Settings) })
	clockKeys(t, &r.Condition)
	if n := t.length("identity", len(r.Identities)); n != len(r.Identities) {
		t.fail("a Roan has three Identities, but the file has %d [[identity]] sections", n)
		return
	}
	for i := range r.Identities {
		t.element("identity", i, nil, func(t table) { identityKeys(t, &r.Identities[i]) })
	}
	itemsKeys(t, &r.Items)
}

func clockKeys(t table, r *sheet.Condition) {
	t.section("clock", true, func(t table) {
		for _, key := range []string{"place", "hours_awake", "vast_hours"} {
			t.always(key)
		}
		choice(t, "place", &r.Clock.Place, placeWords, rules.Vast)
		t.number("hours_awake", &r.Clock.HoursAwake, 0)
		t.number("vast_hours", &r.Clock.VastHours, 0)
		t.number("shelter_hours", &r.Clock.ShelterHours, 0)
	})
	t.section("sleep", r.Sleep.Asleep, func(t table) {
		t.flag("asleep", &r.Sleep.Asleep)
		slotKey(t, "swap_to", &r.Sleep.Into, sheet.NoSlot)
		t.number("hours", &r.Sleep.Hours, 0)
	})
	list(t, "owed", &r.Owed, func(o *sheet.Owed) *sheet.Unknown { return &o.Unknown }, func(t table, owed *sheet.Owed) {
		t.always("kind")
		choice(t, "kind", &owed.Toll, tollWords, rules.MindGapTest)
		if owed.Toll == rules.MindGapTest {
			t.require("tn")
		}
		t.number("tn", &owed.TN, 0)
		slotKey(t, "identity", &owed.On, sheet.NoSlot)
	})
}

func itemsKeys(t table, items *[]sheet.Item) {
	list(t, "item", items, func(i *sheet.Item) *sheet.Unknown { return &i.Unknown }, func(t table, item *sheet.Item) {
		powerKeys(t, &item.Power)
		choice(t, "kind", &item.Kind, itemKindWords, sheet.Gear)
		t.flag("melee", &item.Melee)
		t.flag("ranged", &item.Ranged)
		t.flag("not_a_weapon", &item.NotWeapon)
		t.text("spends", &item.Spends)
		t.number("count", &item.Count, 1)
	})
}

func settingsKeys(t table, settings *rules.Settings) {
	usual := rules.DefaultSettings
	for _, key := range []string{"to_hit", "to_defend", "defense", "damage_goes_to"} {
		t.always(key)
	}
	choice(t, "to_hit", &settings.ToHit, statOrNoneWords, usual.ToHit)
	choice(t, "to_defend", &settings.ToDefend, statOrNoneWords, usual.ToDefend)
	choice(t, "defense", &settings.Defense, statOrNoneWords, usual.Defense)
	choice(t, "damage_goes_to", &settings.DamageGoesTo, spreadWords, usual.DamageGoesTo)
}

func identityKeys(t table, identity *sheet.Identity) {
	t.require("title")
	t.text("title", &identity.Title)
	t.number("defense", &identity.Defense, 0)
	t.flag("dead", &identity.Slain)
	choice(t, "speech", &identity.Speech, speechWords, "")
	t.require("base")
	t.inline("base", true, func(t table) {
		for _, stat := range statWords {
			t.require(stat.text)
			t.number(stat.text, &identity.Scores[stat.value].Base, 0)
		}
	})
	injuredKeys(t, &identity.Scores)
	t.text("look", &identity.Look)
	t.text("personality", &identity.Personality)
	list(t, "power", &identity.Powers, func(p *sheet.Power) *sheet.Unknown { return &p.Unknown }, powerKeys)
}

func injuredKeys(t table, scores *rules.Scores) {
	t.inline("injured", scores.Injuries() > 0, func(t table) {
		for _, stat := range statWords {
			t.box(stat.text, &scores[stat.value].Injured)
		}
	})
}

var bonusKeys = [len(sheet.Figures)]string{
	sheet.ToHit:      "to_hit",
	sheet.ToDefend:   "to_defend",
	sheet.Damage:     "damage",
	sheet.Defense:    "defense",
	sheet.Initiative: "initiative",
}

func powerKeys(t table, power *sheet.Power) {
	t.text("name", &power.Name)
	t.text("text", &power.Text)
	for figure, key := range bonusKeys {
		t.number(key, &power.Bonuses[figure], 0)
	}
	t.inline("tests", power.Tests != sheet.Power{}.Tests, func(t table) {
		for _, stat := range statWords {
			t.number(stat.text, &power.Tests[stat.value], 0)
		}
	})
	t.flag("on_call", &power.Called)
	t.number("uses", &power.Uses.Full, 0)
	t.number("uses_left", &power.Uses.Left, power.Uses.Full)
	choice(t, "uses_return", &power.Uses.Return, returnWords, sheet.WithSleep)
	t.flag("off", &power.Off)
}

func wieldedKeys(t table, wielded *sheet.Wielded) {
	t.text("melee_weapon", &wielded.Melee.Weapon)
	t.flag("bare_hands", &wielded.Melee.Bare)
	t.text("ranged_weapon", &wielded.Ranged.Weapon)
}
