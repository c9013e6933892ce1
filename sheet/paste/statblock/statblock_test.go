package statblock

import (
	"fmt"
	"strings"
	"testing"

	"roan/sheet/thread"
)

func read(t *testing.T, text string) []Block {
	t.Helper()
	messages, err := thread.Cut(text)
	if err != nil {
		t.Fatal(err)
	}
	return Read(messages[0], func(int) bool { return false }, func(string) bool { return false })
}

func describe(blocks []Block) string {
	var all []string
	for _, b := range blocks {
		all = append(all, fmt.Sprintf("%s|%s|%s/%s/%s/%s", b.Name, b.Description, b.ToHit, b.ToDefend, b.HP, b.Damage))
		if b.Ranged {
			all[len(all)-1] += " shoots"
		}
	}
	return strings.Join(all, " & ")
}

const stats = "To-Hit: 3+\nTo-Defend: 4+\nHit Points: 5\nDamage: 3"

var blockCases = map[string]string{
	"The Last Warden of the Blue Granite Tower\n" + stats:                                                "The Last Warden of the Blue Granite Tower||3/4/5/3",
	"Hound\tWasp\nTo-Hit\t3+\t5+\nHP\t5\t1\nDamage\t3\t2":                                                "Hound||3//5/3 & Wasp||5//1/2",
	"Name\tLooks\tTo-Hit\tHP\tDamage\nHound\tLean and\nblack.\t3+\t5\t3\nWasp\tLoud.\t5+\t1\t2 (ranged)": "Hound|Lean and black.|3//5/3 & Wasp|Loud.|5//1/2 shoots",
	"| <b>Hound</b>\\nLean and\\nblack. | To-Hit:\\nHP: | 3+\\n5 |":                                      "Hound|Lean and black.|3//5/",
	"Hound\nLean.\tTo-Hit:\nTo-Defend:\nHit Points:\nDamage:\t3+\n4+\n5\n2":                              "Hound|Lean.|3/4/5/2",
	"| Hound\\nA lean, black thing that is all but silent. | To-Hit: | 3+ |\n|^| HP: | 5 |":              "Hound|A lean, black thing that is all but silent.|3//5/",
	"Narrator\nGM, 212 posts\nSat 2 Jan 2027\nat 09:14\nHound\n" + stats:                                 "Hound||3/4/5/3",
	"Dust Wight\n\nGrey and patient\n\n" + stats:                                                         "Dust Wight|Grey and patient|3/4/5/3",
	"Hound\nTo-Hit: 3+ -> 4+\nTo-Defend: 1,200\nHP: <s>10</s> 7\nDamage: 2.5":                            "Hound||//7/",
	"Hound: To-Hit: 3+, HP: 12 8, Damage: 1":                                                             "Hound||3///1",
	"Name\tTo-Hit\tTo-Defend\tHP\tDamage\nHound\t3+\t4+\t5\t3\nWasp\t5+\t2+\t1\t2":                       "Hound||3/4/5/3 & Wasp||5/2/1/2",
	"| Name | To-Hit | HP | Damage |\n|---|---|---|---|\n| Hound | 3+ | 5 | 3 |":                         "Hound||3//5/3",
	"Hound\tWasp\nTo-Hit: 3+\tTo-Hit: 5+\nHP: 5\tHP: 1":                                                  "Hound||3//5/ & Wasp||5//1/",
	"\tHound\tWasp\nTo-Hit\t3+\t5+\nHP\t5\t1\nDamage\t3\t2":                                              "Hound||3//5/3 & Wasp||5//1/2",
	"Hound\nAll teeth.\n" + stats:                                                                        "Hound|All teeth.|3/4/5/3",
	"Hound\tAll teeth.\tDAMAGE: 3\thp: 5\tto-defend: 4+\tto hit: 3+\r\n":                                 "Hound|All teeth.|3/4/5/3",
	"| <b>Hound</b> | All teeth. | To-Hit: 3+ | To-Defend: 4+ | HP: 5 | Damage: 3 |":                     "Hound|All teeth.|3/4/5/3",
	"Hound\nTo-Hit:\t3+\nTo-Defend:\t4+\nHit Points:\t5\nDamage:\t3":                                     "Hound||3/4/5/3",
	"\ufeffHound - To-Hit 3+, To-Defend 4+, HP 2/5, Damage\u00a03":                                       "Hound||3/4/2/3",
	"Hound\nTo-Hit: 3+\tTo-Defend: 4+\nIt circles, waiting.\nHit Points: 5\tDamage: 3":                   "Hound|It circles, waiting.|3/4/5/3",
	"Hound\nIts bite does damage 9 times in 10.\n" + stats:                                               "Hound|Its bite does damage 9 times in 10.|3/4/5/3",
	"Hound\nTo-Hit: 3+\nHP: 5\nDamage: 1d6":                                                              "Hound||3//5/",
	"The sand stirs, and they come.\n\nHound\n" + stats + "\n\nWasp\nFast.\n" + stats:                    "Hound||3/4/5/3 & Wasp|Fast.|3/4/5/3",
	"Hound\n" + stats + "\nHound\n" + stats:                                                              "Hound||3/4/5/3 & Hound||3/4/5/3",
	"<table><tr><td>Hound</td><td>To-Hit: 3+<br>To-Defend: 4+<br>HP: 5<br>Damage: 3</td>":                "Hound||3/4/5/3",
	"Hound\tLean and\nBlack\tTo-Hit: 3+\tHP: 5":                                                          "Hound|Lean and Black|3//5/",
	"The Ambush\nThey come over the ridge.\nHound\nLean, black and\nall but silent\n" + stats:            "Hound|Lean, black and all but silent|3/4/5/3",
	"Enemies\nHound\nAll teeth.\n\nIt waits.\n" + stats:                                                  "Hound|All teeth.\nIt waits.|3/4/5/3",
	"The Ambush\n\nhound\n" + stats:                                                                      "hound||3/4/5/3",
	"Hound\nTo-Hit: 3+\nDamage: 2 (ranged)\nHP: 5":                                                       "Hound||3//5/2 shoots",
	"Hound\nTo-Hit 3+, Damage 2 ranged, HP 5":                                                            "Hound||3//5/2 shoots",
	"Hound\n" + stats + "\nHas a ranged attack.":                                                         "Hound||3/4/5/3 shoots",
	"Hound\n" + stats + " (bite)\nRanged: no":                                                            "Hound||3/4/5/3",
	"Hound\nIt has ranged far.\n" + stats:                                                                "Hound|It has ranged far.|3/4/5/3",
	"2 Hounds\nAll teeth.\n" + stats:                                                                     "Hound|All teeth.|3/4/5/3 & Hound|All teeth.|3/4/5/3",
}

func TestStatBlocks(t *testing.T) {
	for text, want := range blockCases {
		if got := describe(read(t, text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestHiddenTextAnywhereInABlockIsItsNote(t *testing.T) {
	const block = "Wight\nGrey.\n" + stats
	for _, hidden := range []string{
		"[Private to GM: It is [roll=1] the child.]", "[secret to Mara, GM: It is\n\n| the child.]", "<spoiler>The Child</spoiler>",
		"[Language Old Tongue: the child]", "[Private to GM: HP: 12, for the child]", "[Private to GM: :] the child]",
	} {
		for at := range len(block) + 1 {
			if at > 0 && at < len(block) && !strings.ContainsAny(block[at-1:at+1], "\n ") {
				continue
			}
			text := block[:at] + hidden + block[at:]
			blocks := read(t, text)
			if describe(blocks) != "Wight|Grey.|3/4/5/3" || !strings.Contains(strings.ToLower(blocks[0].Note), "the child") || blocks[0].Secret {
				t.Errorf("%q: %+v", text, blocks)
			}
		}
	}
}

func TestHiddenNumbersMakeASecretBlock(t *testing.T) {
	for text, want := range map[string]string{
		"[Private to GM: Lurker\nThe child.\n" + stats + "]":                            "Lurker||3/4/5/3",
		"Lurker\nGrey.\nTo-Hit: 3+\nTo-Defend: 4+\n<spoiler>HP: 5</spoiler>\nDamage: 3": "Lurker|Grey.|3/4/5/3",
		"Lurker\nGrey.\nPrivate to GM: It is\n\nthe child.\n" + stats:                   "Lurker|Grey.|3/4/5/3",
	} {
		if blocks := read(t, text); describe(blocks) != want || !blocks[0].Secret {
			t.Errorf("%q: %+v", text, blocks)
		}
	}
}
