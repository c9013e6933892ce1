package paste

import (
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
)

// table is a fight with the Shadow Hound and Johann Voss, after some more actions.
func table(t *testing.T, more ...sheet.Action) *sheet.Encounter {
	t.Helper()
	s := sheettest.Do(t, sheet.NewGM("T"), sheettest.Hound, sheet.PutFighter{Fighter: sheet.Fighter{Name: "Johann Voss"}}).Sheet
	return &sheettest.Do(t, s, more...).Encounter
}

func TestPrivateTextGoesToTheGMsNote(t *testing.T) {
	for _, text := range []string{
		"Wight\nGrey.\n[Private to GM: It is [roll=1] the child.]\n" + stats,
		"Wight\nGrey. [private to Mara, GM: It is\nthe child.]\n" + stats,
		"| Wight | Grey. [Secret to Mara: It is | the child.] | To-Hit: 3+ | HP: 5 |",
		"Wight\nGrey.\nPrivate to GM: It is\nthe child.\n" + stats,
		"Wight\nGrey.\nPrivate to GM:\nIt is the child.\n" + stats,
	} {
		if b := read(t, text).Blocks[0]; b.Name != "Wight" || b.Description != "Grey." || !strings.HasSuffix(b.Note, "the child.") || b.Doubt != "" {
			t.Errorf("%q: %+v", text, b)
		}
	}
}

func TestWhatIsNotTakenUnasked(t *testing.T) {
	acted := sheet.Import{Reports: []sheet.Report{{Roan: "Johann Voss", Acted: true, Target: "Shadow Hound", Damage: 3}}}
	for _, c := range []struct {
		text, want string
		before     []sheet.Action
	}{
		{text: "[Private to GM: Lurker\n" + stats + "]", want: "This was private"},
		{text: "Lurker\nTo-Hit: 3+\n[Private to GM: HP: 5]", want: "This was private"},
		{text: "Private to GM: Lurker\n" + stats, want: "This was private"},
		{text: "10:00, Today: Secret Roll: Lurker rolled 6 using 1d6. Initiative", want: "This was private"},
		{text: "[Private to GM: " + sheettest.MeleePost + "]", want: "This was private"},
		{text: rendered + "\nMara says:\n<quote>" + rendered + "</quote>", want: "twice"},
		{text: "Wren rolled 1 using 1d6. Which door?", want: "may not be for initiative"},
		{text: rendered + "\nDamage: 4\nHP: 8", want: "part of a player's post"},
		{text: "Shadow Hound\n" + stats + "\n\n" + rendered, want: "older than what the encounter has", before: []sheet.Action{acted}},
		{text: "Round 1\nShadow Hound\n" + stats, want: "older than what the encounter has", before: []sheet.Action{sheet.NextRound{}}},
	} {
		found, doubts := readIn(t, c.text, table(t, c.before...)), ""
		for _, b := range found.Blocks {
			doubts += b.Doubt
		}
		for _, p := range found.Posts {
			doubts += p.Doubt
		}
		if !strings.Contains(doubts, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, doubts, c.want)
		}
	}
}

func TestACreatureOfTheFightIsUpdated(t *testing.T) {
	for text, want := range map[string]string{
		"It Limps\nshadow hound (wounded)\nHP: 2":        "Shadow Hound||3/4/2/3",
		"Shadow Hound\nHP: 4\n\nShadow Hound\nHP: 1":     "Shadow Hound||3/4/1/3",
		"Shadow Hound\nHP: 5 -> 2":                       "Shadow Hound||3/4//3",
		"Round 2\nRat\nHP: 4\n\nRound 3\nRat\nHP: 1":     "Rat||//1/",
		"Round 2\n1. Johann Voss\n\nDead: Shadow Hound.": "Shadow Hound||3/4/0/3",
	} {
		if got := describe(readIn(t, text, table(t)).Blocks); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestDamageCountsOnce(t *testing.T) {
	const block = "\n\nShadow Hound\nHP: 2\n\n"
	for text, want := range map[string]bool{rendered + block: true, block + rendered: false, rendered + "\n\nShadow Hound\nDamage: 1": false} {
		if post := readIn(t, text, table(t)).Posts[0]; post.Counted != want || post.Doubt != "" || post.Roan != "Johann Voss" {
			t.Errorf("%q: %+v", text, post)
		}
	}
}

func TestARoundPostBringsItsRoundAndOrder(t *testing.T) {
	found := readIn(t, rendered+"\n\n<b>Round 2</b>\n1. <b>Mara</b> (7)\n2. Shadow Hound\n3. <b>Johann Voss</b>", table(t))
	if len(found.Posts) != 2 || found.Round != rules.Filled(2) {
		t.Fatalf("%+v", found)
	}
	attack, listed := found.Posts[0].Review(sheettest.Hound.Creature), found.Posts[1].Review(sheet.Creature{})
	if !attack.Hits || attack.Report.Acted || listed.Report.Roan != "Mara" || listed.Report.Initiative != rules.Filled(7) {
		t.Errorf("last round's attack must wound but use no turn: %+v, %+v", attack, listed)
	}
}

func TestAHandTypedPostGoesToItsPoster(t *testing.T) {
	post := readIn(t, "Johann Voss\nPlayer, 31 posts\nHe swings.\n(To Hit) 5 + 1 = 6\n(To Defend) 2 + 0 = 2\n(React) 4", table(t)).Posts[0]
	if got := post.Review(sheettest.Hound.Creature).Summary; post.Roan != "Johann Voss" || post.Target != "Shadow Hound" || got != "To Hit 6 hits (3+) · To Defend 2 fails (4+) · React 4" {
		t.Errorf("%+v: %s", post, got)
	}
}
