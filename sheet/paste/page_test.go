package paste_test

import (
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste"
	"roan/sheet/sheettest"
)

func TestARoundInEitherBrowser(t *testing.T) {
	for _, browser := range []string{"chromium", "firefox"} {
		at := party(t).paste(example(t, "round-1."+browser))
		at.has("Shadow Hound 1=1, Shadow Hound 2=3, Glass Spitter=2").awaits("")
		at.says("Kestrel #5: [x] Misses Shadow Hound 2 (2 vs 3+). Defend holds (4 vs 4+). React 5. \n", "Defend fails (3 vs 4+). React 2.", "Defend fails (3 vs 4+). React 6.")
		spitter := at.Encounter.Creatures[2]
		if spitter.Damage != 2 || !spitter.Ranged || spitter.Note != "on React 5 or 6 it bursts.\n\nThen the ledge comes down." || strings.Contains(at.notice(), "bursts") {
			t.Errorf("%+v", spitter)
		}
		if got := at.Encounter.Creatures[0].Description; got != "Lean, black and all but silent on the sand." || strings.Count(at.notice(), got) != 1 {
			t.Errorf("%q in %s", got, at.notice())
		}
		var gaps []string
		for _, fighter := range at.Encounter.Roans {
			gaps = append(gaps, fighter.MindGap.String())
		}
		if got := strings.Join(gaps, " "); got != "7 10 8 9 5" {
			t.Errorf("Mind Gaps %s", got)
		}
		for _, again := range []string{"chromium", "firefox"} {
			at.read(example(t, "round-1."+again))
			if at.rows() != "" || at.review.Before != 6 {
				t.Errorf("pasted again: %s", at.rows())
			}
		}
		at.paste(example(t, "round-1-edited.chromium")).has("Shadow Hound 1=4, Shadow Hound 2=0, Glass Spitter=2")
		at.says("Now attacks Shadow Hound 2, not Shadow Hound 1.", "Mara #7: Posted, with no roll.")
	}
}

// The page has tables, lists, a quote and a spoiler, and was copied from each browser.
func TestAPageInOtherHands(t *testing.T) {
	for _, browser := range []string{"chromium", "firefox"} {
		at := party(t).paste(example(t, "bells."+browser)).has("Salt Wight 1=4, Salt Wight 2=4, Bell Warden's Crow=4").awaits("Sefa")
		at.says("Kestrel #28: [x] Initiative 6", "Mara #29: [x] Initiative 3", "Old Tam #34: [x] Misses Salt Wight 2", "A Lurker #35: No roll, and not in this fight")
		if strings.Contains(at.rows(), "[ ]") || strings.Contains(at.notice(), "brother") || !strings.Contains(at.Encounter.Creatures[2].Note, "brother") {
			t.Errorf("%s%s", at.rows(), at.notice())
		}
	}
}

func TestOnlyTheLastFightOfAPageCounts(t *testing.T) {
	player := &table{Sheet: library.Example(), t: t}
	for _, at := range []*table{party(t), party(t).paste(example(t, "round-1.chromium")), party(t, sheettest.Hound, sheet.NextRound{}), player.do(sheettest.Hound, sheet.NextRound{})} {
		at.paste(example(t, "two-fights.firefox")).has("Shadow Hound=6").says("Kestrel #22: From an earlier fight.", "[ ] Misses", "To Defend 3 fails against 4+, whatever the post says.")
		if at.Encounter.Round != 1 || at.Encounter.Creatures[0].ToHit != 4 {
			t.Errorf("%+v", at.Encounter)
		}
		if at.Kind == sheet.GM {
			at.awaits("Kestrel, Old Tam")
		}
		at.paste(example(t, "round-1-edited.chromium")).has("Shadow Hound=6")
	}
}

func TestWhatIsNotTickedUnasked(t *testing.T) {
	const rolled = "10:12, Today: Mara rolled 12 using 3d6 with rolls of 4,2,6."
	for want, said := range map[string][]string{
		"already acted in round 1":     {"Mara", swing + "Deals 1.", "Mara", swing2 + "Deals 1."},
		"Mara has already acted":       {"Mara", swing + "Deals 1.\n" + swing2 + "Deals 1."},
		"Wren is not in this fight":    {"Wren", swing + "Deals 1."},
		"This was hidden":              {"Mara", "[Private to GM: " + swing + "Deals 1.]"},
		"hidden, and the notice":       {"Mara", swing + "Deals 1.\n10:12, Today: Secret Roll: Mara rolled 12 using 3d6 with rolls of 4,2,6."},
		"4 + 1 is 5, not 6":            {"Mara", strings.Replace(swing, "= 5", "= 6", 1) + "Deals 1."},
		"its roller line shows 4, 2,":  {"Mara", swing2 + "Deals 1.\n" + rolled},
		"The roller line is Mara's":    {"Sefa", swing + "Deals 1.\n" + rolled},
		"used before in this fight":    {"Mara", swing + "Deals 1.\n" + rolled, "Narrator", "Round 2", "Mara", swing + "Deals 1.\n" + rolled},
		"A d6 has no 7":                {"Mara", strings.Replace(swing, "= 6", "= 7", 1) + "Deals 1."},
		"does not match the faces":     {"Mara", swing + "Deals 1.\n" + strings.Replace(rolled, "rolled 12", "rolled 17", 1)},
		"is against 3+, not 2":         {"Mara", swing + "Hit (2+): deals 1."},
		"To Hit 5 succeeds against 3+": {"Mara", swing + "A miss."},
		"does not say how much damage": {"Mara", swing},
		"several amounts":              {"Mara", swing + "2 damage, or 3 damage with the knife"},
		"no To Defend die":             {"Mara", "To hit 4+1=5, React 6. Deals 1."},
		"only a total":                 {"Mara", "To hit: 5, To defend: 2, React: 6. Deals 1."},
		"part of a quote":              {"Mara", "Sefa:\n" + swing + "Deals 1."},
		"dead already":                 {"Mara", swing + "Deals 5.", "Sefa", swing2 + "Deals 1 to the hound."},
		"If it is an attack":           {"Mara", rolled},
		"may not be for initiative":    {"Mara", "Mara rolled 1 using 1d6. Which door?"},
	} {
		at := party(t).read(page(append([]string{"Narrator", "Round 1\n" + hound}, said...)...)).says(want)
		if last := at.review.Rows[len(at.review.Rows)-1]; !last.Waits() {
			t.Errorf("%s: ticked:\n%s", want, at.rows())
		}
	}
}

func TestARowThatLacksSomethingBlocksNoOther(t *testing.T) {
	text := page("Narrator", "Round 1\n"+hound+"\nWasp\n"+stats+"\nRat\nHP: 2", "Mara", swing+"Deals 2.", "Sefa", "At the wasp!\n"+swing2+"1 dmg")
	at := party(t).paste(text).has("Shadow Hound=5, Wasp=4").says("Choose the creature.", "It needs its To-Hit").awaits("Johann, Kestrel, Old Tam")

	if at.read(text).review.Changes() {
		t.Errorf("what was taken is offered again: %s", at.rows())
	}
	at.answers.Change(&at.review.Rows[1], "attack 1", func(answer *paste.Answer) { answer.Target = "Wasp" })
	at.answers.Ignore(&at.review.Rows[0])
	if at.take().has("Shadow Hound=5, Wasp=2").read(text).rows() != "" {
		t.Error(at.rows())
	}
}

func TestACorrectionOutlastsTheNextPaste(t *testing.T) {
	text := page("Narrator", hound+"\nRat\nHP: 2", "Mara", swing+"Deals 2 to the hound.\n"+swing2)
	at := party(t).read(text)
	corrected := *at.review.Rows[0].Readings[0].Block
	corrected.HP = rules.Filled(9)
	at.answers.Change(&at.review.Rows[0], at.review.Rows[0].Readings[0].Part, func(answer *paste.Answer) { answer.Block = &corrected })
	at.answers.Change(&at.review.Rows[1], "attack 1", func(answer *paste.Answer) { answer.Damage = "1" })
	at.take().has("Shadow Hound=8").paste(text).has("Shadow Hound=8")
}

func TestAPlayersDamageIsRemembered(t *testing.T) {
	party(t).paste(page("Narrator", "Round 1\n"+hound, "Mara", swing+"for 2 damage", "Narrator", "Round 2", "Mara", swing2)).has("Shadow Hound=1").says("for 2, as last time")
	party(t).paste(page("Narrator", "Round 1\n"+hound, "Mara", swing+"2 dmg", "Narrator", "Round 2", "Mara", swing2+"Knock 3 off it.")).has("Shadow Hound=3").says("does not say how much")
}

func TestAnEditReplacesWhatWasTaken(t *testing.T) {
	const two = "Round 1\n" + hound + "\nWasp\n" + stats
	fight := func(notice, mara string) string {
		return page("Narrator", notice, "Mara", mara, "Sefa", swing2+"Deals 4 to the hound.")
	}
	at := party(t).paste(fight(two, swing+"Deals 3 to the hound.")).has("Shadow Hound=0, Wasp=5")
	at.paste(fight(two, "She roars.\n"+swing+"Deals 3 to the hound."+edited)).has("Shadow Hound=0, Wasp=5").says("The same roll")
	at.paste(fight(two, "She ro")).has("Shadow Hound=0, Wasp=5").says("copied only in part")
	at.paste(fight(two, "She thinks better of it."+edited)).has("Shadow Hound=1, Wasp=5")
	at.paste(fight(two, swing+"Deals 3 to the wasp."+edited)).has("Shadow Hound=1, Wasp=2")
	at.paste(fight("Round 1\n"+strings.Replace(hound, "5", "9", 1)+edited, swing+"Deals 3 to the wasp."+edited)).has("Shadow Hound=5")
	if reacts := at.Encounter.Creatures[0].Reacts; len(reacts) != 1 || reacts[0].By != "Sefa" {
		t.Errorf("%+v", reacts)
	}
}

func TestAPostPastedAloneCountsOnceWhenItsPageFollows(t *testing.T) {
	at := party(t).paste(page("Narrator", "Round 1\n"+hound)).paste(sheettest.MeleePost).has("Shadow Hound=2")
	at.paste(sheettest.MeleePost).says("taken before").has("Shadow Hound=2")
	at.paste(page("Narrator", "Round 1\n"+hound, "Johann", sheettest.MeleePost)).says("[x] Hits").has("Shadow Hound=2")
}

func TestAGMsOwnNoticeChangesNothing(t *testing.T) {
	at := party(t, sheettest.Hound, sheet.PutBlock{Block: sheet.Creature{Name: "Lurker", HP: 9}.Block(), Hidden: true}, sheet.PostRound{})
	first := at.notice()
	second := at.do(sheet.NextRound{}, sheet.SetRecap{Recap: true}, sheet.PostRound{}).notice()
	// Mara posted while the second notice was on the GM's clipboard.
	at.paste(page("Narrator", first, "Mara", swing+"Deals 2.", "Narrator", second)).has("Shadow Hound=3, Lurker=9").says("Your own notice of round 2")
	at.awaits("Johann, Kestrel, Mara, Old Tam, Sefa")
	if got := at.notice(); !strings.HasPrefix(got, "<Orange>Last round: Mara hit Shadow Hound for 2, and was hit.") || strings.Contains(got, "Lurker") {
		t.Error(got)
	}
	if reacts := at.Encounter.Creatures[0].Reacts; len(reacts) != 1 || !reacts[0].LastRound {
		t.Errorf("%+v", reacts)
	}
}

func TestAPlayerFollowsTheGMsNotices(t *testing.T) {
	wasp := sheet.Creature{Name: "Wasp | <Queen>", Description: "Wings & sting.\nLoud.", ToHit: 5, ToDefend: 2, HP: 9, Damage: 1, Ranged: true, Area: "the ledge"}
	gm := party(t, sheettest.Hound, sheet.AddCreature{Creature: wasp, Count: 2}, sheet.SetInitiative{Name: "Mara", Initiative: rules.Filled(7)}, sheet.Reorder{Name: "Sefa", By: -1})
	player := &table{Sheet: library.Example(), t: t}
	first := gm.notice()
	if got := player.paste(page("Narrator", first)).notice(); got != first {
		t.Fatalf("got\n%s\nwant\n%s", got, first)
	}

	attack := sheettest.Do(t, player.Sheet, sheet.MeleeAttack{Target: "Shadow Hound", Throw: sheettest.Dice("6,6,6")})
	player.Sheet = attack.Sheet
	own := post.Of(attack, post.Options{StatusLine: true}).Markup()
	player.paste(page("Narrator", first, "Johann", own)).has("Shadow Hound=2, Wasp | <Queen> 1=9, Wasp | <Queen> 2=9")

	gm.do(sheet.NextRound{}, sheet.Dismiss{Name: "Wasp | <Queen> 2"}, sheet.PutBlock{Block: sheet.Block{Name: "Shadow Hound", HP: rules.Filled(1), Damage: rules.Filled(4)}})
	second := gm.notice()
	player.paste(page("Narrator", first, "Johann", own, "Narrator", second)).says("HP 2 → 1, Damage 3 → 4", "[ ] Remove Wasp | <Queen> 2")

	player.paste(gm.do(sheet.EndFight{}, sheettest.Hound).notice()).has("Shadow Hound=5").says("[x] Round 1 of a new fight")
}

func TestAPlayerFollowsAGMWhoNumbersNoRounds(t *testing.T) {
	player := &table{Sheet: library.Example(), t: t}
	player.paste(page("Narrator", hound, "Mara", swing+"Deals 1.", "Narrator", "It snarls.", "Mara", swing2+"Deals 1.", "Mara", swing+"Deals 1."))
	player.has("Shadow Hound=3").says("already acted")
}

func TestAnOwnNoticeIsKnownAsTheBrowserShowsIt(t *testing.T) {
	gm := party(t, sheet.AddCreature{Count: 2, Creature: sheet.Creature{Name: "Rat", Description: "Small And\nLoud", ToHit: 2, HP: 3, Area: "the well"}}, sheet.PostRound{})
	shown := strings.NewReplacer("<b>", "", "</b>", "", "<Orange>", "", "</Orange>", "", "\n| ", "\n", " | ", "\t", " |\n", "\n", `\n`, "\n")
	text := page("Narrator", strings.ReplaceAll(shown.Replace(gm.notice()), "\n| ", "\n"))
	gm.paste(text).says("Your own notice")
	player := &table{Sheet: library.Example(), t: t}
	if got := player.paste(text).notice(); got != gm.notice() {
		t.Errorf("got\n%s\nwant\n%s", got, gm.notice())
	}
}
