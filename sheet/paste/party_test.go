package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste/news"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func (at *table) member(name string) sheet.Member {
	member, _ := at.Party.Member(name)
	return member.Now()
}

// row checks a Roan's row: standing, injuries, Mind Gap, time awake and what is owed.
func (at *table) row(name, want string) *table {
	at.t.Helper()
	member := at.member(name)
	row := member.Summary()
	got := strings.ReplaceAll(strings.Join([]string{row.Standing, row.Injuries, row.MindGap, row.Awake, row.Owes}, " | "), sheet.NotKnown, "?")
	if got != want {
		at.t.Fatalf("%s\n got %s\nwant %s\nafter:\n%s", name, got, want, at.rows())
	}
	return at
}

func (at *table) passes(hours int, place rules.Place, names ...string) *table {
	at.t.Helper()
	if names == nil {
		names = at.Party.Names()
	}
	return at.do(sheet.PassPartyTime{Hours: hours, Place: place, Names: names, FirstTN: at.Party.UsualTN()})
}

func (at *table) partyNotice() string {
	outcome, _ := at.Do(sheet.GiveNotice{})
	return sheettest.Shown(post.Of(&outcome, post.Options{}).Markup())
}

func withJohann(t *testing.T) *table {
	johann := library.Example()
	file := news.OfFile(&johann, "Johann", longAgo)
	return party(t, file)
}

func withBio(text, bio string) string {
	return strings.Replace(text, " posts\n", " posts\n"+bio+"\n", 1)
}

const tamsSheet = "Old Tam 'The Grey' (active): ACC +1, INT +2, CHA +1, DUR 0, POW +2, SPD -1\nOld Tam 'The Boy': ACC +2 INT -1 CHA 0 DUR 0 POW 0 SPD +3\nMind Gap: 9"

func TestThePageOfTheVast(t *testing.T) {
	at := party(t).paste(example(t, "vast.chromium")).
		row("Mara", "The Bold | DUR 0 | 7 | 2d | nothing").
		row("Sefa", "Identity ? | none posted | 4 | ? | ?").
		row("Kestrel", "Identity ? | none posted | 10 | ? | ?").
		row("Old Tam", "The Grey | none posted | 9 | ? | ?").
		row("Johann", "Identity ? | none posted | ? | ? | ?")
	tam := at.member("Old Tam")
	for title, speed := range map[string]int{"The Grey": -1, "The Boy": 3, "The Judge": 0} {
		if slot := tam.SlotOf(title); slot == sheet.NoSlot || tam.Current(sheet.Spot{Slot: slot, Stat: rules.SPD}) != rules.Filled(speed) {
			t.Errorf("%s: %+v", title, tam.Roan.Identities)
		}
	}
	mara := at.member("Mara")
	if from := mara.Known[sheet.AboutMindGap.Fact()].String(); from != "their status line, #12" {
		t.Errorf("Mara's Mind Gap is from %s", from)
	}
}

func TestWhatPlayersWriteByHand(t *testing.T) {
	for body, want := range map[string]string{
		"Ouch. Takes 2 on DUR, now -2.":                           "The Grey | DUR -2 | 9",
		"I'll live. I take 3 damage to my speed":                  "The Grey | SPD -4 | 9",
		"OOC: 1 dmg to CHA. Mind Gap still 9":                     "The Grey | CHA 0 | 9",
		"Putting it on POW":                                       "The Grey | POW hurt | 9",
		"INT drops to 0, MG 9 -> 8":                               "The Grey | INT 0 | 8",
		"Tam begins a Deep Sleep, swapping to The Boy.":           "The Grey · asleep, swapping | none posted | 9",
		"Tam wakes from his deep sleep as The Boy":                "The Boy | none posted | 9",
		"Woken too soon. Tam is Lost.":                            "Lost | none posted | 9",
		"Tam is lost in thought.":                                 "The Grey | none posted | 9",
		`"I take 2 on DUR," he jokes.`:                            "The Grey | none posted | 9",
		"If I take 2 on DUR it is over. Is my Mind Gap now 4?":    "The Grey | none posted | 9",
		"He will not go into a Deep Sleep. The hound takes 2 too": "The Grey | none posted | 9",
		"<quote Sefa>Mind Gap now 4.</quote>Poor Sefa.":           "The Grey | none posted | 9",
	} {
		member := party(t).paste(page("Old Tam", tamsSheet, "Old Tam", body)).member("Old Tam")
		if row := member.Summary(); row.Standing+" | "+row.Injuries+" | "+row.MindGap != want {
			t.Errorf("%q gives %+v, want %s", body, row, want)
		}
	}
}

func TestAStaleBioGivesNoPointBack(t *testing.T) {
	at := party(t).paste(withBio(message(1, "Sefa", "Mind Gap now 3."), "MG: 5") + withBio(message(2, "Sefa", "She walks."), "MG: 5"))
	at.row("Sefa", "Identity ? | none posted | 3 | ? | ?")
	at.paste(withBio(message(3, "Sefa", "On."), "MG: 4")).says("[ ] The bio now says Mind Gap 4").row("Sefa", "Identity ? | none posted | 3 | ? | ?")
	at.paste(withBio(message(4, "Sefa", "On."), "MG: 2")).row("Sefa", "Identity ? | none posted | 2 | ? | ?")
}

func TestALaterMessageBeatsAnEarlierInAnyOrderOfPasting(t *testing.T) {
	party(t).paste(message(9, "Sefa", "Mind Gap now 3.")).paste(message(4, "Sefa", "Mind Gap now 5. Takes 1 on SPD, now 0.")).
		row("Sefa", "Identity ? | SPD 0 | 3 | ? | ?")
}

func TestAnEditReplacesWhatItSaidOfARoan(t *testing.T) {
	at := party(t).paste(page("Old Tam", tamsSheet)).passes(rules.Day, rules.Vast)
	at.paste(message(2, "Old Tam", "Mind Gap test: 1, 1, 2 + 1 = 5, failed. Takes 2 on DUR.")).row("Old Tam", "The Grey | DUR -2 | 8 | at least 1d | nothing")
	at.passes(rules.Day, rules.Vast)
	at.paste(message(2, "Old Tam", "Mind Gap test: 1, 4, 2 + 1 = 8, passed. Takes 2 on INT."+edited)).row("Old Tam", "The Grey | INT 0 | 9 | at least 2d | T#7")
}

func TestAPostPastedAloneAndThenOnItsPagePassesTimeOnce(t *testing.T) {
	const hours = "Johann 'The Vicious'\n5 hours under cover."
	withJohann(t).paste(hours).paste(hours).paste(message(3, "Johann", hours)).row("Johann", "The Vicious | DUR 0 | 7 | 4d 11h | nothing")
}

func TestPostsAreCheckedAgainstAKnownSheet(t *testing.T) {
	const attack = "Johann attacks the hound\n(To Hit) DIE 4 + MOD %d = %d\n(To Defend) DIE 5 + MOD 1 = 6\n(React) DIE = 6\n%s"
	for body, want := range map[string]string{
		fmt.Sprintf(attack, 5, 9, "Deals 3."):   "[ ] Hits Shadow Hound (9 vs 3+) for 3: HP 5 → 2. Defend holds (6 vs 4+). React 6. The post has MOD 5, but their sheet has To Hit +1: ACC +1.",
		fmt.Sprintf(attack, 1, 5, "Deals 4."):   "The post has damage 4, but their sheet has Damage 3: POW +2, Bone Spurs +1.",
		fmt.Sprintf(attack, 1, 5, ""):           "[x] Hits Shadow Hound (5 vs 3+) for 3, by their sheet",
		"DUR test: 2, 3, 4 + 0 = 9 vs T#9":      "The post makes it 9, but injured DUR has DIS: 2, 3, 4 without the 4 comes to 5.",
		"POW test: 2, 3, 4 + 2 = 11 vs T#9, ok": "[x] POW test T#9: 11, passed.",
	} {
		withJohann(t).do(sheettest.Hound).read(page("Johann", body)).says(want)
	}
}

func TestAQuestionedTestWaitsForTheGM(t *testing.T) {
	at := party(t).paste(withBio(message(1, "Sefa", "Sefa is Lost."), "MG: 5")).passes(rules.Day, rules.Vast)
	test := message(2, "Sefa", "Made it, just!\n10:19, Today: Sefa rolled 9 using 3d6 with rolls of 2,3,4. Mind gap")
	at.paste(test).says("[ ] Mind Gap test T#6: 5, failed.", "Lost has DIS").row("Sefa", "Lost | none posted | 5 | at least 1d | T#6")
	at.read(test).answers.TickRow(&at.review.Rows[0], true)
	at.take().row("Sefa", "Lost | none posted | 4 | at least 1d | nothing")
}

func TestEachRoanOwesItsOwnTolls(t *testing.T) {
	at := withJohann(t).passes(3*rules.Day, rules.Vast, "Johann", "Mara").passes(3*rules.Day, rules.Shelter, "Kestrel", "Old Tam", "Sefa")
	const want = "Day 4 · in the Vast for 3 days\n3 days pass in the Vast, until day 4, for Johann; Mara.\n" +
		"3 days pass in True Shelter, until day 4, for Kestrel; Old Tam; Sefa.\n" +
		"Mind Gap tests owed: Johann T#9, T#10, T#11; Mara T#9, T#10, T#11.\nJohann owes 1 permanent point of INT or DUR."
	if got := at.partyNotice(); got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	johann := library.Example()
	notices, _ := news.ReadNotices(message(1, "Narrator", want)+message(2, "Mara", want), &johann)
	if len(notices.Passages) != 1 || notices.Passages[0].Place != rules.Vast {
		t.Fatalf("Johann is offered %+v", notices)
	}
}

func TestANewcomersTimeGoesOnFromTheDayThatTheyJoin(t *testing.T) {
	at := party(t).do(sheet.SetDay{Day: 12}, sheet.AddMember{Name: "Wren"}).passes(rules.Day, rules.Covered, "Wren")
	if notice := at.partyNotice(); !strings.Contains(notice, "until day 13, for Wren.") {
		t.Fatal(notice)
	}
}

func TestTimeThatAPlayerCountedFirstDoesNotPassTwice(t *testing.T) {
	at := withJohann(t).passes(1, rules.Covered).paste(message(1, "Johann", "Johann 'The Vicious'\n19 hours under cover."))
	at.passes(rules.Day, rules.Covered).row("Johann", "The Vicious | DUR 0 | 7 | 5d 7h | nothing")
}

func TestATestRolledBeforeItsDayIsTakenCountsTheDayOnce(t *testing.T) {
	at := withJohann(t).passes(rules.Day, rules.Vast).paste(page(
		"Johann", "Johann 'The Vicious'\nMind Gap test: DICE 4, 4, 4 + MOD 0 = 12 vs T#9: Success",
		"Johann", "Johann 'The Vicious'\n1 day in the Vast. Now owed: a Mind Gap test at T#9.\nRolled already: T#9. Still owed: nothing."))
	at.row("Johann", "The Vicious | DUR 0 | 7 | 5d 6h | nothing")
}

func TestASheetThatHasNotKeptTimeUndoesNoneOfTheGMs(t *testing.T) {
	at := party(t).passes(2*rules.Day, rules.Vast)
	at.paste(page("Mara", "Mind Gap test, T#6: 4+4+4 = 12, passed", "Mara", "The Bold · Mind Gap 8 · awake 0h · next Vast test T#6"))
	at.says("Their own sheet is behind").row("Mara", "The Bold | none | 8 | at least 2d | T#7")
}

func TestWhatCameInPrivateReachesNoPost(t *testing.T) {
	at := withJohann(t).do(sheet.CorrectMember{Name: "Johann", NewName: "Johann", Note: "is the traitor", Change: func(*sheet.Member, sheet.Provenance) {}})
	at.paste(message(1, "Johann", "He smiles.\n[Private to GM: Johann 'The Romantic'\nCorrected: Mind Gap from 7 to 2; time awake from 4d 6h to 6d 23h.]"))
	at.passes(1, rules.Covered).row("Johann", "The Romantic | ACC -1, SPD 0 | 2 | 7d | 1 point of INT or DUR")
	public := at.partyNotice() + sheettest.Shown(post.Party(&at.Sheet, false).Markup())
	for _, secret := range []string{"Romantic", "ACC", "\t2\t", "7d", "point", "traitor"} {
		if strings.Contains(public, secret) {
			t.Errorf("%q is in\n%s", secret, public)
		}
	}
	if all := post.Party(&at.Sheet, true).Markup(); !strings.Contains(all, "Romantic") || !strings.Contains(all, "traitor") {
		t.Errorf("the GM's own copy lacks them:\n%s", all)
	}
}

func TestAFilesPrivateNotesStayOut(t *testing.T) {
	if file := string(tomlfile.Encode(withJohann(t).Sheet)); strings.Contains(file, "lamp lit") || !strings.Contains(file, "Bone Spurs") {
		t.Fatal(file)
	}
}

func TestThePartyAndTheFightHaveOneTruth(t *testing.T) {
	at := withJohann(t).do(sheet.PutFighter{Name: "Johann", Fighter: sheet.Fighter{Name: "Johann Voss", MindGap: rules.Filled(5)}})
	at.read(page("Mara", "Hello.")).row("Johann Voss", "The Vicious | DUR 0 | 5 | 4d 6h | nothing")
	at.do(sheet.Dismiss{Name: "Johann Voss"}).paste(page("Johann", "Mind Gap now 4.")).do(sheet.PutFighter{Fighter: sheet.Fighter{Name: "Johann Voss"}})
	if fighter, _ := at.Encounter.Fighter("Johann Voss"); fighter.MindGap != rules.Filled(4) || len(at.Party.Members) != 5 {
		t.Fatalf("%+v in a party of %v", fighter, at.Party.Names())
	}
}

func TestAnOldGMFileGivesItsRoansToTheParty(t *testing.T) {
	s, warnings, err := tomlfile.Decode([]byte("format = 1\nkind = \"encounter\"\nname = \"Old\"\n[[encounter.roan]]\nname = \"Mara\"\nmind_gap = 8\n[[encounter.roan]]\nname = \"Sefa\"\n"))
	sheettest.Must(t, err)
	at := &table{Sheet: s, t: t}
	at.paste(page("Mara", "Hello.")).row("Mara", "Identity ? | none posted | 8 | ? | ?").row("Sefa", "Identity ? | none posted | ? | ? | ?")
	if warnings != nil || at.Settings != rules.DefaultSettings {
		t.Fatal(warnings, at.Settings)
	}
}

func TestSettingsGoByPostAndToASecondFile(t *testing.T) {
	settings := rules.Settings{ToHit: rules.POW, ToDefend: rules.NoStat, Defense: rules.DUR, DamageGoesTo: rules.UninjuredStat}
	table := sheet.SetSettings{Settings: settings, MindGapStart: rules.Filled(12)}
	given := sheettest.Do(t, withJohann(t).Sheet, sheettest.Hound, sheet.KeepFavourite{Name: "Shadow Hound"}, sheet.GiveSettings{SetSettings: table})
	johann := library.Example()
	notices, _ := news.ReadNotices(post.Of(given, post.Options{}).Markup(), &johann)
	if notices.Settings == nil || *notices.Settings != table {
		t.Fatalf("the player reads %+v", notices.Settings)
	}
	second, err := given.Split("The Towers", []string{"Johann"})
	sheettest.Must(t, err)
	second, _, err = tomlfile.Decode(tomlfile.Encode(second))
	sheettest.Must(t, err)
	if second.Table() != table || len(second.Encounter.Favourites) != 1 || second.Encounter.Creatures != nil || second.Encounter.Roans[0].MindGap.Value != 7 {
		t.Fatalf("%+v", second)
	}
}
