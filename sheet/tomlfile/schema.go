package tomlfile

import (
	"fmt"
	"strings"

	"roan/rules"
	"roan/sheet"
)

// table is one TOML table, being read or written. A writer only looks through
// the pointers, and leaves out a value that equals its default.
type table interface {
	// require makes a key an error to lack, and always written.
	require(key string)
	// always writes a key even at its default, for people to see.
	always(key string)

	text(key string, value *string)
	texts(key string, value *[]string)
	bytes(key string, value *string)
	flag(key string, value *bool)
	number(key string, value *int, otherwise int)
	box(key string, value *rules.Box)
	word(key string, index *int, words []string, otherwise int)

	// inline and section are tables that appear once; a writer skips one that is not wanted.
	inline(key string, wanted bool, keys func(table))
	section(key string, wanted bool, keys func(table))
	// length and element are an array of tables.
	length(key string, have int) int
	element(key string, index int, unknown *sheet.Unknown, keys func(table))

	fail(format string, args ...any)
}

func choice[T interface {
	comparable
	fmt.Stringer
}](t table, key string, value *T, choices []T, otherwise T) {
	words := make([]string, len(choices))
	index, usual := 0, 0
	for i, one := range choices {
		if words[i] = one.String(); one == *value {
			index = i
		}
		if one == otherwise {
			usual = i
		}
	}
	if t.word(key, &index, words, usual); choices[index] != *value {
		*value = choices[index]
	}
}

func list[T any](t table, key string, elements *[]T, unknown func(*T) *sheet.Unknown, keys func(table, *T)) {
	if n := t.length(key, len(*elements)); n != len(*elements) {
		*elements = make([]T, n)
	}
	for i := range *elements {
		element := &(*elements)[i]
		t.element(key, i, unknown(element), func(t table) { keys(t, element) })
	}
}

func slotKey(t table, key string, slot *sheet.Slot, otherwise sheet.Slot) {
	t.number(key, (*int)(slot), int(otherwise))
}

func formatKey(t table) {
	format := Format
	t.always("format")
	switch t.number("format", &format, Format); {
	case format > Format:
		t.fail("format %d is newer than this Roan reads (%d): update Roan to open it", format, Format)
	case format < 1:
		t.fail("there is no format %d", format)
	}
}

func sheetKeys(t table, s *sheet.Sheet) {
	formatKey(t)
	choice(t, "kind", &s.Kind, sheet.Kinds, sheet.Character)
	t.require("name")
	t.text("name", &s.Name)
	t.text("player", &s.Player)
	if s.Kind == sheet.Character {
		roanKeys(t, &s.Roan)
	}
	list(t, "note", &s.Notes, func(n *sheet.Note) *sheet.Unknown { return &n.Unknown }, func(t table, note *sheet.Note) {
		t.text("title", &note.Title)
		t.text("text", &note.Text)
	})
	fight := &s.Encounter
	used := fight.Round != 1 || len(fight.Roans)+len(fight.Creatures)+len(fight.Favourites)+len(fight.Order)+len(fight.Notes) > 0
	t.section("encounter", used, func(t table) { encounterKeys(t, fight) })
	t.section("portrait", s.Portrait != "", func(t table) { t.bytes("data", &s.Portrait) })
}

func roanKeys(t table, r *sheet.Roan) {
	t.always("active")
	slotKey(t, "active", &r.Active, 1)
	t.require("mind_gap")
	t.number("mind_gap", &r.MindGap, 0)
	t.always("mind_gap_start")
	t.number("mind_gap_start", &r.MindGapStart, max(r.MindGap, 1))
	t.flag("lost", &r.Lost)
	t.section("rules", true, func(t table) { settingsKeys(t, &r.Settings) })
	t.section("clock", true, func(t table) {
		for _, key := range []string{"place", "hours_awake", "vast_hours"} {
			t.always(key)
		}
		choice(t, "place", &r.Clock.Place, rules.Places, rules.Vast)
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
		choice(t, "kind", &owed.Toll, rules.Tolls, rules.MindGapTest)
		if owed.Toll == rules.MindGapTest {
			t.require("tn")
		}
		t.number("tn", &owed.TN, 0)
		slotKey(t, "identity", &owed.On, sheet.NoSlot)
	})
	if n := t.length("identity", len(r.Identities)); n != len(r.Identities) {
		t.fail("a Roan has three Identities, but the file has %d [[identity]] sections", n)
		return
	}
	for i := range r.Identities {
		t.element("identity", i, nil, func(t table) { identityKeys(t, &r.Identities[i]) })
	}
	list(t, "item", &r.Items, func(i *sheet.Item) *sheet.Unknown { return &i.Unknown }, func(t table, item *sheet.Item) {
		powerKeys(t, &item.Power)
		choice(t, "kind", &item.Kind, sheet.ItemKinds, sheet.Gear)
		t.flag("ranged", &item.Ranged)
		t.number("count", &item.Count, 1)
	})
}

func settingsKeys(t table, settings *rules.Settings) {
	usual := rules.DefaultSettings
	for _, key := range []string{"to_hit", "to_defend", "defense", "damage_goes_to"} {
		t.always(key)
	}
	choice(t, "to_hit", &settings.ToHit, rules.SettingStats, usual.ToHit)
	choice(t, "to_defend", &settings.ToDefend, rules.SettingStats, usual.ToDefend)
	choice(t, "defense", &settings.Defense, rules.SettingStats, usual.Defense)
	choice(t, "damage_goes_to", &settings.DamageGoesTo, rules.Spreads, usual.DamageGoesTo)
}

func identityKeys(t table, identity *sheet.Identity) {
	t.require("title")
	t.text("title", &identity.Title)
	t.number("defense", &identity.Defense, 0)
	t.flag("dead", &identity.Slain)
	t.require("base")
	t.inline("base", true, func(t table) {
		for _, stat := range rules.Stats {
			t.require(stat.String())
			t.number(stat.String(), &identity.Scores[stat].Base, 0)
		}
	})
	t.inline("injured", identity.Scores.Injuries() > 0, func(t table) {
		for _, stat := range rules.Stats {
			t.box(stat.String(), &identity.Scores[stat].Injured)
		}
	})
	list(t, "power", &identity.Powers, func(p *sheet.Power) *sheet.Unknown { return &p.Unknown }, powerKeys)
}

var bonusKeys = func() (keys [len(sheet.Figures)]string) {
	for _, figure := range sheet.Figures {
		keys[figure] = strings.ReplaceAll(strings.ToLower(figure.String()), " ", "_")
	}
	return keys
}()

func powerKeys(t table, power *sheet.Power) {
	t.text("name", &power.Name)
	t.text("text", &power.Text)
	for figure, key := range bonusKeys {
		t.number(key, &power.Bonuses[figure], 0)
	}
	t.flag("off", &power.Off)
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
