package paste

import (
	"fmt"
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

func never(roller.Throw) bool { return false }

func read(t *testing.T, text string) Found {
	t.Helper()
	return readIn(t, text, &sheet.Encounter{Round: 1})
}

func readIn(t *testing.T, text string, fight *sheet.Encounter) Found {
	t.Helper()
	found, err := Read(text, fight, never)
	if err != nil {
		t.Errorf("%q: %v", text, err)
	}
	return found
}

func describe(blocks []Block) string {
	var all []string
	for _, b := range blocks {
		all = append(all, fmt.Sprintf("%s|%s|%s/%s/%s/%s", b.Name, b.Description, b.ToHit, b.ToDefend, b.HP, b.Damage))
	}
	return strings.Join(all, " & ")
}

const stats = "To-Hit: 3+\nTo-Defend: 4+\nHit Points: 5\nDamage: 3"

var blockCases = map[string]string{
	"Round 3\nHound\n" + stats: "Hound||3/4/5/3",
	"Narrator\nGM, 212 posts\nSat 2 Jan 2027\nat 09:14\nHound\n" + stats:                  "Hound||3/4/5/3",
	"Dust Wight\n\nGrey and patient\n\n" + stats:                                          "Dust Wight|Grey and patient|3/4/5/3",
	"Hound\nTo-Hit: 3+ -> 4+\nTo-Defend: 1,200\nHP: <s>10</s> 7\nDamage: 2.5":             "Hound||//7/",
	"Hound: To-Hit: 3+, HP: 12 8, Damage: 1":                                              "Hound||3///1",
	"Name\tTo-Hit\tTo-Defend\tHP\tDamage\nHound\t3+\t4+\t5\t3\nWasp\t5+\t2+\t1\t2":        "Hound||3/4/5/3 & Wasp||5/2/1/2",
	"| Name | To-Hit | HP | Damage |\n|---|---|---|---|\n| Hound | 3+ | 5 | 3 |":          "Hound||3//5/3",
	"Hound\tWasp\nTo-Hit: 3+\tTo-Hit: 5+\nHP: 5\tHP: 1":                                   "Hound||3//5/ & Wasp||5//1/",
	"\tHound\tWasp\nTo-Hit\t3+\t5+\nHP\t5\t1\nDamage\t3\t2":                               "Hound||3//5/3 & Wasp||5//1/2",
	"Hound\nAll teeth.\n" + stats:                                                         "Hound|All teeth.|3/4/5/3",
	"Hound\tAll teeth.\tDAMAGE: 3\thp: 5\tto-defend: 4+\tto hit: 3+\r\n":                  "Hound|All teeth.|3/4/5/3",
	"| <b>Hound</b> | All teeth. | To-Hit: 3+ | To-Defend: 4+ | HP: 5 | Damage: 3 |":      "Hound|All teeth.|3/4/5/3",
	"Hound\nTo-Hit:\t3+\nTo-Defend:\t4+\nHit Points:\t5\nDamage:\t3":                      "Hound||3/4/5/3",
	"\ufeffHound - To-Hit 3+, To-Defend 4+, HP 2/5, Damage\u00a03":                        "Hound||3/4/2/3",
	"Hound\nTo-Hit: 3+\tTo-Defend: 4+\nIt circles, waiting.\nHit Points: 5\tDamage: 3":    "Hound|It circles, waiting.|3/4/5/3",
	"Hound\nIts bite does damage 9 times in 10.\n" + stats:                                "Hound|Its bite does damage 9 times in 10.|3/4/5/3",
	"Hound\nTo-Hit: 3+\nHP: 5\nDamage: 1d6":                                               "Hound||3//5/",
	"The sand stirs, and they come.\n\nHound\n" + stats + "\n\nWasp\nFast.\n" + stats:     "Hound||3/4/5/3 & Wasp|Fast.|3/4/5/3",
	"Hound\n" + stats + "\nHound\n" + stats:                                               "Hound 1||3/4/5/3 & Hound 2||3/4/5/3",
	"<table><tr><td>Hound</td><td>To-Hit: 3+<br>To-Defend: 4+<br>HP: 5<br>Damage: 3</td>": "Hound||3/4/5/3",
}

func TestStatBlocks(t *testing.T) {
	for text, want := range blockCases {
		if got := describe(read(t, text).Blocks); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestRoansOwnRoundPostReadsBack(t *testing.T) {
	wasp := sheet.Creature{Name: "Wasp | <Queen>", Description: "Wings & sting.\nLoud.", ToHit: 5, ToDefend: 2, HP: 9, Damage: 1, Ranged: true}
	fight := sheettest.Do(t, sheet.NewGM("T"), sheettest.Hound, sheet.AddCreature{Creature: wasp, Count: 1}, sheet.PutFighter{Fighter: sheet.Fighter{Name: "Mara"}}).Encounter
	blocks := read(t, post.Round(&fight).Markup()).Blocks
	if len(blocks) != 2 || blocks[0].Block != sheettest.Hound.Creature.Block() || blocks[1].Block != wasp.Block() {
		t.Errorf("got %+v", blocks)
	}
}

const rendered = `Johann 'The Vicious' attacks Shadow Hound
(To Hit) DIE 3 + MOD 1 = 4
(To Defend) DIE 2 + MOD 1 = 3
(React) DIE = 6
Hit (3+): deals 3. Defend fails (4+): takes 2 on INT, now -3.
11:18, Today: Johann rolled 11 using 3d6 with rolls of 3,2,6. – 11`

func TestAMeleePostAsCodeOrAsShown(t *testing.T) {
	for _, text := range []string{sheettest.MeleePost, rendered, "[Private to GM: " + sheettest.MeleePost + "]"} {
		found := read(t, text)
		if len(found.Posts) != 1 || found.Blocks != nil {
			t.Fatalf("%q: %+v", text, found)
		}
		p := found.Posts[0]
		review := p.Review(sheettest.Hound.Creature)
		if p.Roan != "Johann" || p.Target != "Shadow Hound" || p.Deals != rules.Filled(3) || len(p.Throws) != 1 {
			t.Errorf("%+v", p)
		}
		if review.Faults != nil || !review.Hits || review.Summary != "To Hit 4 hits (3+) · To Defend 3 fails (4+) · React 6" {
			t.Errorf("%+v", review)
		}
	}
}

func TestWrongSumsAreFound(t *testing.T) {
	for want, change := range map[string][2]string{
		"To Hit: 3 + 1 is 4, not 5.":          {"MOD 1 = 4", "MOD 1 = 5"},
		"its roller line shows 3, 2, 6":       {"DIE = 6", "DIE = 5"},
		"A d6 has no 7.":                      {"DIE = 6", "DIE = 7"},
		"verdict does not hold":               {"MOD 1 = 4", "MOD -1 = 2"},
		"the total does not match the faces:": {"rolled 11", "rolled 12"},
	} {
		p := read(t, strings.Replace(rendered, change[0], change[1], 1)).Posts[0]
		if faults := strings.Join(p.Review(sheettest.Hound.Creature).Faults, " "); !strings.Contains(faults, want) {
			t.Errorf("got %q, want %q", faults, want)
		}
	}
}

func TestAThreadOfPosts(t *testing.T) {
	shot := sheettest.Do(t, library.Example(), sheet.SetName{Name: "Wren"}, sheettest.Hound,
		sheet.RangedAttack{Target: "Shadow Hound", OneAreaAway: true, Seen: true, Throw: sheettest.Dice("4,4,3")})
	text := rendered + "\n\n" + post.Of(shot, post.Options{StatusLine: true}).Markup() + "\n09:02, Today: Mara rolled 6 using 1d6+2 with rolls of 4. Initiative."
	var got []string
	for _, p := range read(t, text).Posts {
		got = append(got, fmt.Sprint(p.Roan, ": ", p.Review(sheettest.Hound.Creature).Summary, " ", p.MindGap))
	}
	if all := strings.Join(got[1:], "; "); all != "Wren: Ranged 12 hits (12+) 7; Mara: Initiative 6 " {
		t.Error(all)
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"Just a story.": "no stat block", strings.Repeat("x", roller.MaxPaste+1): "over the limit", strings.Repeat("Rat\nHP: 1\n", 201): "over the limit of 200",
	} {
		if _, err := Read(text, &sheet.Encounter{}, never); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for text := range blockCases {
		f.Add(text)
	}
	f.Add(sheettest.MeleePost + "\nRanged attack on X (DIS): DICE 4, 4, 3 + MOD 1 = 9 vs T#12: Failure.\nInitiative: DIE 4 + MOD 1 = 5")
	f.Add("Round 2\n1. Mara (4)\n[Private to GM: Shadow Hound\nHP: 1]\nSecret to X: y\n\nDead: Shadow Hound.")
	fight := sheettest.Do(f, sheet.NewGM("T"), sheettest.Hound).Encounter
	f.Fuzz(func(t *testing.T, text string) {
		found, err := Read(text, &fight, never)
		if len(found.Blocks)+len(found.Posts) > sheet.MaxCombatants || err != nil && found.Blocks != nil {
			t.Fatalf("%+v, %v", found, err)
		}
		for _, p := range found.Posts {
			if p.Review(sheettest.Hound.Creature).Summary == "" {
				t.Fatalf("a post with no dice: %+v", p)
			}
		}
	})
}
