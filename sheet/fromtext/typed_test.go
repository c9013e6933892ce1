package fromtext_test

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/rules"
	"roan/sheet/fromtext"
	"roan/sheet/sheettest"
)

// stats is each Identity as "The Grey +1 +2 ? 0/-1 +2 -1", with "?" for what is not known.
func stats(found fromtext.Found) string {
	var all []string
	for _, identity := range found.Identities {
		if identity.KnownStats() == 0 {
			continue
		}
		words := []string{cmp.Or(identity.Title, "?")}
		for _, stat := range rules.Stats {
			word := cmp.Or(identity.Base[stat].Signed(), "?")
			if identity.Injured[stat].Filled {
				word += "/" + identity.Injured[stat].Signed()
			}
			words = append(words, word)
		}
		all = append(all, strings.Join(words, " "))
	}
	return strings.Join(all, "; ")
}

func read(t *testing.T, text string) fromtext.Found {
	t.Helper()
	found, err := fromtext.Read(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return found
}

const (
	grey  = "The Grey +1 +2 +1 0 +2 -1"
	three = grey + "; The Boy +2 -1 0 0 0 +3; The Judge 0 +3 +2 -1 0 0"
)

func TestStatsAreReadHoweverTheyAreLaidOut(t *testing.T) {
	for name, c := range map[string]struct{ text, want, unread string }{
		"a row":            {"The Grey: ACC +1, INT +2, CHA +1, DUR 0, POW +2, SPD -1", grey, ""},
		"sloppy":           {"\ufeff== The Grey ==\r\nacc1 / int: 2 / Cha = + 1\r\ndur (0) pow...2 spd \u22121\r\n", grey, ""},
		"in full":          {"<b>The Grey</b>\n\nStats:\n- Accuracy (ACC): +1\n- Intelligence: +2\n- Charisma: +1\n\n- Durability: 0\n- Power: +2\n- Speed: –1", grey, ""},
		"numbers first":    {"The Grey\n+1 ACC, +2 INT, +1 CHA, 0 DUR, +2 POW, -1 SPD", grey, ""},
		"another forum":    {"[b]Identity 1: The Grey[/b]\n[color=red]ACC[/color] 1 | INT 2 | CHA 1 | DUR 0 | POW 2 | SPD -1", grey, ""},
		"parting dashes":   {"The Grey\nACC - 1\nINT - 2\nCHA - 1\nDUR - 0\nPOW - 2\nSPD - -1", grey, ""},
		"dash or minus":    {"The Grey\nACC +1\nINT +2\nCHA +1\nDUR 0\nPOW +2\nSPD - 1", "The Grey +1 +2 +1 0 +2 ?", "SPD - 1"},
		"touching dashes":  {"The Grey\nACC-1 INT-2 CHA-1 DUR-0 POW-2 SPD--1", grey, ""},
		"a touching minus": {"The Grey\nACC+1 INT+2 CHA+1 DUR0 POW+2 SPD-1", grey, ""},
		"long dashes":      {"The Grey\nACC (Accuracy) — 1\nINT — +2\nCHA — 1\nDUR — 0\nPOW — 2\nSPD — -1", grey, ""},
		"a cell a line":    {"The Grey\nACC\n+1\nINT\n+2\nCHA\n1\nDUR\n0\nPOW\n2\nSPD\n-1", grey, ""},
		"boxes":            {"The Grey\nACC: BASE +1 INJURED __\nINT: Base +2 / Injured 0\nCHA: [ 1 ] [  ]\nDUR [0] [-1]\nPOW +2\nSPD -1", "The Grey +1 +2/0 +1 0/-1 +2 -1", ""},
		"words between":    {"The Grey\nHe is tall, and rarely speaks.\nACC 1 INT 2 CHA 1 DUR 0 POW 2 SPD -1", grey, "He is tall, and rarely speaks."},
		"shouted":          {"IDENTITY ONE: Tam \"The Grey\" *ACTIVE*\nACC 1 INT 2 CHA 1 DUR 0 POW 2 SPD -1", grey, ""},
		"one is missing":   {"The Grey\nACC +1 INT ? CHA +1 DUR 0 POW +2", "The Grey +1 ? +1 0 +2 ?", "ACC +1 INT ? CHA +1 DUR 0 POW +2"},
		"no title":         {"ACC +1 INT +2 CHA +1 DUR 0 POW +2 SPD -1", "? +1 +2 +1 0 +2 -1", ""},
		"stat in title":    {"The Power Within: ACC +1 INT +2 CHA +1 DUR 0 POW +2 SPD -1", "The Power Within +1 +2 +1 0 +2 -1", ""},
		"injuries":         {"The Grey\nACC +1 (injured -1)\nINT 0 DIS (base +2)\nCHA 0/+1\nDUR 0 -> -2\nPOW +2/+2\nSPD -1", "The Grey +1/-1 +2/0 +1/0 0/-2 +2 -1", ""},
		"unclear":          {"The Grey\nACC +1 (+3)\nINT 0 (injured)\nCHA +1\nDUR 0\nPOW +2 with both hands\nSPD -1", "The Grey ? ? +1 0 +2 -1", "ACC +1 (+3)\nINT 0 (injured)\n\nPOW +2 with both hands"},
		"stats across": {"| Identity | ACC | INT | CHA | DUR | POW | SPD |\n|---|\n| The Grey | +1 | +2 | +1 | 0 | +2 | -1 |\n" +
			"| The Boy | 2 | -1 | 0 | 0 | 0 | 3 |\n| The Judge | 0 | 3 | 2 | -1 | 0 | 0 |", three, ""},
		"spaced across": {"ACC INT CHA DUR POW SPD\nThe Grey +1 +2 +1 0 +2 -1\nThe Boy 2 -1 0 0 0 3\nThe Judge 0 3 2 -1 0 0", three, ""},
		"injured row":   {"The Grey\n\tACC\tINT\tCHA\tDUR\tPOW\tSPD\nBase\t1\t2\t1\t0\t2\t-1\nInjured\t\t0", "The Grey +1 +2/0 +1 0 +2 -1", ""},
		"stats down":    {"\tThe Grey\tThe Boy\tThe Judge\nACC\t1\t2\t0\nINT\t2\t-1\t3\nCHA\t1\t0\t2\nDUR\t0\t0\t-1\nPOW\t2\t0\t0\nSPD\t-1\t3\t0", three, ""},
		"spaces lost":   {"The Grey The Boy The Judge\nACC 1 2 0\nINT 2 -1 3\nCHA 1 0 2\nDUR 0 0 -1\nPOW 2 0 0\nSPD -1 3 0", three, ""},
		"side by side": {"The Grey   The Boy   The Judge\nACC 1   ACC 2   ACC 0\nINT 2   INT -1   INT 3\nCHA 1   CHA 0   CHA 2\n" +
			"DUR 0   DUR 0   DUR -1\nPOW 2   POW 0   POW 0\nSPD -1   SPD 3   SPD 0", three, ""},
		"two boxes": {"The Grey\n| Stat | Base | Injured |\n| ACC | +1 | |\n| INT | +2 | 0 |\n| CHA | +1 | - |\n| DUR | 0 | |\n| POW | +2 | |\n| SPD | -1 | |", "The Grey +1 +2/0 +1 0 +2 -1", ""},
		"table tags": {"The Grey<table><tr><td>ACC</td><td>+1</td><td>INT</td><td>+2</td><td>CHA</td><td>+1</td></tr>" +
			"<tr><td>DUR</td><td>0</td><td>POW</td><td>+2</td><td>SPD</td><td>-1</td></tr></table>", grey, ""},
		"a short row": {"The Grey The Boy The Judge\nACC 1 2 0\nINT 2 3\nCHA 1 0 2\nDUR 0 0 -1\nPOW 2 0 0\nSPD -1 3 0",
			"The Grey +1 ? +1 0 +2 -1; The Boy +2 ? 0 0 0 +3; The Judge 0 ? +2 -1 0 0", "INT 2 3"},
	} {
		found, err := fromtext.Read(c.text)
		if got := stats(found); err != nil || got != c.want || found.Unread != c.unread {
			t.Errorf("%s: got %q, unread %q, %v", name, got, found.Unread, err)
		}
	}
}

func TestAWholeTypedSheet(t *testing.T) {
	found := read(t, sheettest.Read(t, "testdata/typed.txt"))
	s := found.Sheet()
	sheettest.Must(t, s.Validate())
	var things []string
	for _, identity := range s.Identities {
		for _, power := range identity.Powers {
			things = append(things, identity.Title+"/"+power.Name+"/"+power.Detail())
		}
	}
	for _, item := range s.Items {
		things = append(things, item.Name+"/"+item.Detail())
	}
	for _, c := range [][2]string{
		{stats(found), three},
		{fmt.Sprint(s.Name, ", ", s.Player, ", ", s.Active, ", ", found.MindGap, " of ", found.MindGapStart), "Old Tam, Zoë, 2, 9 of 12"},
		{found.Identities[0].Look, "Stooped, with a beard like *wet rope*.\nOne boot."},
		{found.Identities[0].Personality, "Says “we’ll see” – and waits."},
		{found.Identities[2].Look, "Very straight."},
		{fmt.Sprint(found.Identities[0].Defense, "|", found.Identities[1].Defense), "1|"},
		{found.Backstory, "He kept the ferry.\n\nThen the river went away."},
		{strings.Join(things, "; "), "The Grey/Tracker/+2 to INT when tracking; The Grey/Long Memory/once a sleep; The Boy/Quick/; The Boy/Small/; " +
			"Bow/; Arrows/×12; 50 ft rope/frayed, but sound; Torches/×3"},
		{found.Unread, "Age: about 70\n\nPowers: he is the traitor\n\nNotes:\nOwes Mara a knife."},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if len(s.Notes) != 1 || s.Notes[0].OnSheet {
		t.Errorf("what was not read must be one private note: %+v", s.Notes)
	}
}

func TestASheetInAPrivateLineIsMarkedPrivate(t *testing.T) {
	found := read(t, "[Private to GM: The Grey\nACC +1, INT +2, CHA +1, DUR 0, POW +2, SPD -1]")
	if stats(found) != grey || !found.Private || found.MindGap.Filled || found.Standing != nil {
		t.Errorf("got %+v", found)
	}
}

func TestOtherTextIsNoSheet(t *testing.T) {
	for _, text := range []string{
		"", sheettest.Line, sheettest.MeleePost,
		"Shadow Hound\nTo-Hit: 3+\nTo-Defend: 4+\nHit Points: 5\nDamage: 3",
		"Roll ACC, INT, CHA, DUR, POW or SPD, as you like.",
		"The Vicious · ACC 0 (base +1) · INT -2 (base -1) · CHA -1 (base 0) · DUR 0 (base +2) · Mind Gap 7 · awake 4d 6h",
		"To Hit +2: ACC +1, Knife +1 · Damage 3: POW +2, Spurs +1 · To Defend +2: SPD +1, Cloak +1 · Defense 3: DUR +2, Hide +1",
		"ACC-1 INT-2 CHA-1 DUR-1 POW-2 SPD-1",
		"ACC 1 2\nINT 2 1\nCHA 1 0\nDUR 0 0\nPOW 2 0\nSPD 1 3",
	} {
		if found, err := fromtext.Read(text); !errors.Is(err, fromtext.ErrNoSheet) {
			t.Errorf("%q is read as %q", text, stats(found))
		}
	}
}

// Each @ becomes a word of its own.
var scraps = []string{
	"", "", "@", "The @", "@ '@' (active)", "Identity 2: @", "@ and @, who rarely speaks.", "- @: @", "3 @", "@\t@\t@", "@\t@",
	"Name: @", "Name: @ '@'", "Player: @", "Active: @", "Look: @", "Look\t@\t@\t@", "Personality:", "Powers:", "Powers: @, @", "Gear: @ (@)", "Gear",
	"History", "Notes: @", "Defense: @", "Defense 1", "Mind Gap 7 @", "Mind Gap: 3/9", "[Private to GM: @]", "@ stats", "Injured\t0\t@",
	"ACC 1 INT 2 CHA 1 DUR 0 POW 2 SPD -1", "@: ACC 1 INT 2 @ CHA 1 DUR 0", "@ '@': ACC 1 INT 2 CHA 1 DUR 0", "POW +1 @", "SPD ?", "@ +1 ACC, +2 INT, @ 0 CHA, 1 DUR",
	"@\tACC\tINT\tCHA\tDUR\tDef\n@\t1\t2\t3\t4\t@", "@\t1\t2\t@\t4\t5", "ACC INT CHA DUR\n@ 1 2 3 4", "Stat\tBase\tInjured", "@\tBase\tInjured\t@",
	"@\t@\t@\t@", "ACC\t1\t0\t2\nINT\t2\t@\t3\nCHA\t1\t0\t2\nDUR\t0\t0\t-1\t@", "ACC\t1\t0\nINT\t2\t@\nCHA\t1\nDUR\t0",
}

func TestNoWordOfATypedSheetIsLost(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(scraps), 1, 14).Draw(t, "lines"), "\n")
		var words []string
		for strings.Contains(text, "@") {
			words = append(words, fmt.Sprintf("Q%c%cq", 'a'+len(words)/26, 'a'+len(words)%26))
			text = strings.Replace(text, "@", words[len(words)-1], 1)
		}
		found, err := fromtext.Read(text)
		for _, word := range words {
			if err == nil && !strings.Contains(fmt.Sprint(found), word) {
				t.Fatalf("%s is lost from %q", word, text)
			}
		}
	})
}

func TestTheCostIsLinear(t *testing.T) {
	const head = "The Grey\nACC 1 INT 2 CHA 1 DUR 0 POW 2 SPD -1\n"
	for _, c := range [][2]string{{"Look:\n", "some words.\n"}, {"History:\n", "more words.\n\n"}, {"Gear:\n", "a rope\n"}, {"", head}, {"", "ACC 1\n"}} {
		sheettest.GrowsLinearly(t, 300, func(size int) { read(t, head+c[0]+strings.Repeat(c[1], size)) })
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sheettest.Read(f, "testdata/typed.txt"))
	f.Add(sheettest.Read(f, "testdata/roan-0.2.0.txt"))
	f.Add("The Grey\tThe Boy\nStat\tBase\tInjured\tBase\tInjured\nACC\t1\t\t2\nINT 2 -1 3\nCHA\t1\t0\t2\nDUR\t0\t0\t-1\nACC INT CHA DUR Def\n1 2 3 4 5\nInjured\t0")
	f.Fuzz(func(_ *testing.T, text string) {
		if found, err := fromtext.Read(text); err == nil {
			s := found.Sheet()
			_ = s.Validate()
		}
	})
}
