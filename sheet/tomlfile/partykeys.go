package tomlfile

import (
	"slices"

	"roan/rules"
	"roan/sheet"
)

// byPlace has the unknown keys of a list's tables kept by their place in the file.
func byPlace[T any](*T) *sheet.Unknown { return nil }

func followingSection(t table, following *sheet.Following) {
	t.section("notices", following.Taken != nil || following.Own != nil || following.Extra != nil, func(t table) {
		t.texts("taken", &following.Taken)
		list(t, "counted", &following.Own, byPlace, spellKeys)
		list(t, "extra_test", &following.Extra, byPlace, targetKeys)
	})
}

func spellKeys(t table, spell *sheet.Spell) {
	t.number("hours", &spell.Hours, 0)
	choice(t, "place", &spell.Place, placeWords, rules.Vast)
}

func targetKeys(t table, tn *int) { t.number("tn", tn, 0) }

func filedKeys(t table, m *sheet.Member) {
	var filed sheet.Filed
	if m.Filed != nil {
		filed = *m.Filed
	}
	t.text("file_saved", &filed.Saved)
	t.text("file_last_copied", &filed.Copied)
	t.texts("file_last_post", &filed.Last)
	t.texts("file_draft", &filed.Draft)
	t.inline("file_holds", filed.Through != sheet.Provenance{}, func(t table) { originKeys(t, &filed.Through) })
	t.inline("file_lacks", filed.Later != sheet.Provenance{}, func(t table) { originKeys(t, &filed.Later) })
	if m.Filed == nil && filed.Saved != "" {
		m.Filed = &filed
	}
}

func gmKeys(t table, s *sheet.Sheet) {
	t.number("mind_gap_start", &s.MindGapStart, 0)
	t.section("rules", s.Settings != rules.DefaultSettings || s.MindGapStart > 0, func(t table) { settingsKeys(t, &s.Settings) })
	party := &s.Party
	t.section("party", party.Members != nil || party.Hour > 0 || party.Stay > 0, func(t table) {
		t.number("hour", &party.Hour, 0)
		choice(t, "place", &party.Place, placeWords, rules.Vast)
		t.number("hours_there", &party.Stay, 0)
		list(t, "untold", &party.Untold, byPlace, func(t table, passage *sheet.Passage) {
			t.number("hours", &passage.Hours, 0)
			choice(t, "place", &passage.Place, placeWords, rules.Vast)
			t.number("until", &passage.Until, 0)
			t.texts("for", &passage.For)
		})
		list(t, "roan", &party.Members, func(m *sheet.Member) *sheet.Unknown { return &m.Unknown }, memberKeys)
	})
}

func memberKeys(t table, m *sheet.Member) {
	t.require("name")
	t.text("name", &m.Roan.Name)
	t.text("note", &m.Note)
	knowledgeKeys(t, m)
	count := 0
	if m.Before != nil {
		count = 1
	}
	if t.length("before_last_post", count) == 0 {
		return
	}
	if m.Before == nil {
		m.Before = &sheet.Earlier{}
	}
	t.element("before_last_post", 0, nil, func(t table) {
		t.text("message", &m.Before.Message)
		t.text("digest", &m.Before.Digest)
		knowledgeKeys(t, &m.Before.Member)
	})
}

// known is a number that the file has only if the GM knows it. One that was written in by hand is the GM's own entry.
func known(t table, m *sheet.Member, fact sheet.Fact, key string, value *int) {
	box := rules.Box{Value: *value, Filled: m.Knows(fact)}
	t.box(key, &box)
	if box.Filled && !m.Knows(fact) {
		*value = box.Value
		m.Credit(fact, sheet.Provenance{})
	}
}

// implied makes a fact known when the file gives it any value but the usual.
func implied(m *sheet.Member, fact sheet.Fact, given bool) {
	if given && !m.Knows(fact) {
		m.Credit(fact, sheet.Provenance{})
	}
}

func knowledgeKeys(t table, m *sheet.Member) {
	r := &m.Roan
	t.text("player", &r.Player)
	t.text("bio", &m.Bio)
	known(t, m, sheet.AboutActive.Fact(), "active", (*int)(&r.Active))
	if r.Active == sheet.NoSlot {
		r.Active = sheet.Slots[0]
	}
	known(t, m, sheet.AboutMindGap.Fact(), "mind_gap", &r.MindGap)
	known(t, m, sheet.AboutStart.Fact(), "mind_gap_start", &r.MindGapStart)
	t.flag("lost", &r.Lost)
	known(t, m, sheet.AboutTest.Fact(), "last_test", &m.Tested.TN)
	t.flag("last_test_passed", &m.Tested.Passed)
	t.number("hour", &m.Hour, 0)
	t.flag("led", &m.Led)
	t.number("hours_ahead", &m.Lead, 0)
	t.inline("last_heard", m.Heard != sheet.Provenance{}, func(t table) { originKeys(t, &m.Heard) })
	filedKeys(t, m)
	clockKeys(t, &r.Condition)
	list(t, "uncounted", &m.Ahead, byPlace, spellKeys)
	list(t, "early_test", &m.Early, byPlace, targetKeys)
	count := t.length("identity", identitiesKnown(m))
	if count > len(sheet.Slots) {
		t.fail("a Roan has three Identities, but there are %d [[identity]] sections", count)
		return
	}
	for i, slot := range sheet.Slots[:count] {
		t.element("identity", i, nil, func(t table) { knownIdentityKeys(t, m, slot) })
	}
	itemsKeys(t, &r.Items)
	implied(m, sheet.AboutLost.Fact(), r.Lost)
	implied(m, sheet.AboutSleep.Fact(), r.Sleep.Asleep)
	implied(m, sheet.AboutGear.Fact(), r.Items != nil)
	sourcesKeys(t, m)
}

// identitiesKnown counts the Identities up to the last that anything is known of.
func identitiesKnown(m *sheet.Member) int {
	count := 0
	for fact := range m.Known {
		count = max(count, int(fact.Slot))
	}
	if m.Knows(sheet.AboutGear.Fact()) {
		return len(sheet.Slots)
	}
	return count
}

func knownIdentityKeys(t table, m *sheet.Member, slot sheet.Slot) {
	identity := m.Roan.Identity(slot)
	t.text("title", &identity.Title)
	t.number("defense", &identity.Defense, 0)
	t.flag("dead", &identity.Slain)
	implied(m, sheet.AboutTitle.Of(slot), identity.Title != "")
	implied(m, sheet.AboutLife.Of(slot), identity.Slain)
	hasBase := slices.ContainsFunc(rules.Stats[:], func(stat rules.Stat) bool { return m.Knows(sheet.AboutBase.At(sheet.Spot{Slot: slot, Stat: stat})) })
	t.inline("base", hasBase, func(t table) {
		for _, stat := range statWords {
			known(t, m, sheet.AboutBase.At(sheet.Spot{Slot: slot, Stat: stat.value}), stat.text, &identity.Scores[stat.value].Base)
		}
	})
	injuredKeys(t, &identity.Scores)
	unsized := &m.Unsized[slot-1]
	t.inline("amount_not_known", slices.Contains(unsized[:], true), func(t table) {
		for _, stat := range statWords {
			t.flag(stat.text, &unsized[stat.value])
		}
	})
	for _, stat := range rules.Stats {
		implied(m, sheet.AboutInjury.At(sheet.Spot{Slot: slot, Stat: stat}), identity.Scores[stat].Injured.Filled)
	}
	list(t, "power", &identity.Powers, func(p *sheet.Power) *sheet.Unknown { return &p.Unknown }, powerKeys)
}
