package claim

import (
	"fmt"
	"strings"
	"testing"

	"roan/sheet/thread"
)

func read(t *testing.T, text string) []Roll {
	t.Helper()
	messages, err := thread.Cut("Mara\nplayer, 3 posts\nmsg #1Subject\n" + text)
	if err != nil {
		t.Fatal(err)
	}
	return Read(messages[0])
}

func describe(rolls []Roll) string {
	var said []string
	for _, roll := range rolls {
		said = append(said, roll.Kind.String())
		for _, sum := range []*Sum{roll.Hit, roll.Defend, roll.Sum} {
			if sum != nil {
				said = append(said, fmt.Sprint(roll.Total(sum)))
			}
		}
		if roll.React.Filled {
			said = append(said, "r"+roll.React.String())
		}
		said = append(said, roll.Faults()...)
	}
	return strings.Join(said, " ")
}

func TestTheTemplateHoweverItIsWritten(t *testing.T) {
	for _, text := range []string{
		"(To Hit) DIE 4 + MOD 1 = 5\n(To Defend) DIE 3 + MOD -1 = 2\n(React) DIE = 6",
		"(TO HIT)DIE4+MOD1=5 (TO DEFEND)DIE3-MOD1=2 (REACT)DIE=6",
		"react: 6\nto defend: 3 – 1 = 2\nto-hit: 4 + 1 = 5",
		"To Hit: 4+1 = 5, To Defend: 3 - 1 = 2, React: 6.",
		"[To Hit] 4 (+1) = 5 / [To Defend] 3 (-1) = 2 / [React] 6",
		"To hit 5 (4+1), to defend 2 (3-1), react 6",
		"She rolls 4+1=5 to hit, 3-1=2 to defend and 6 to react.",
		"4+1=5 hit 3-1=2 defend 6 react",
		"Hit: 4 + 1 (ACC) = 5 | Def: 3 + (-1) = 2 | React: 6",
		"To Hit - 4 + ACC 1 = 5\nTo Defend - 3 - 1 SPD = 2\nReact - 6",
		"To hit is a 4 plus 1 for a total of 5, to defend a 3 minus 1 makes 2, and her react die is a 6.",
		"to hit: die 4, mod +1, total 5\nto defend: die 3, mod -1, total 2\nreact die: 6",
		"**To Hit** 4+1 -> 5 vs 3+, hit!\n**To Defend** 3-1 -> 2 vs 4+, fail\n**React** 6",
		"TH: 4+1=5, TD: 3-1=2, R: 6",
		"To Hit: 1d6+1 = 5\nTo Defend: 1d6-1 = 2\nReact: 1d6 = 6",
		"To Hit 4 + knife 1 = 5, To Defend: rolled a 3, -1 SPD = 2, React 6",
		"(To Hit) DIE 4 + MOD 1 = 5\n(To Defned) DIE 3+MOD -1 =2\n(Raect) DIE= 6",
		"To Hit 4+1=5, To Deffend 3-1=2\n10:00, Today: Mara rolled 13 using 3d6 with rolls of 4,3,6.",
		"Pink 4+1=5, Blue 3-1=2, Green 6",
		"H: 4+1=5 D: 3-1=2 R: 6",
		"Attack 4+1 Defence 3-1 Reaction 6",
		"On hound 2: to hit 4 + 2 knife - 1 = 5; to defend 3 + -1 = 2; react = 6",
		"Rolled 4, 3, 6\nTo Hit 4+1=5\nTo Defend 3-1=2\nReact 6",
		"Rolls: 4,3,6. To Hit 4+1=5, To Defend 3-1=2, React 6",
		"To Hit:\n4+1=5\nTo Defend:\n3-1=2\nReact:\n6",
		"To Hit\t4\t+1\t5\nTo Defend\t3\t-1\t2\nReact\t6",
		"To Hit <s>2+1=3</s> 4+1=5, To Defend 3-1=2, React 6\n10:00, Today: Mara rolled 13 using 3d6 with rolls\nof 4,3,6.",
		"To Hit 4+1=5, To Defend 3-1=2, React 6. 10:00, Today: Mara rolled 4,3,6 using 1d6,1d6,1d6.\nTo Hit +1: ACC +1 · Damage 3: POW +2, Spurs +1",
	} {
		if got := describe(read(t, text)); got != "melee 5 2 r6" {
			t.Errorf("%q: %s", text, got)
		}
	}
}

func TestOtherRolls(t *testing.T) {
	for text, want := range map[string]string{
		"Initiative: DIE 4 + MOD 1 = 5": "initiative 5", "init 4+1": "initiative 5", "4 - 1 = 3 for initiative": "initiative 3",
		"Initiative: 5\nMara rolled 5 using 1d6+1.":                                         "initiative 5",
		"I rolled a 4 for initiative, plus 2 SPD so 6.":                                     "initiative 6",
		"I rolled a 4 for initiative, plus 2 SPD so 7.":                                     "initiative 6 The initiative: 4 + 2 is 6, not 7.",
		"1:00, Today: Mara rolled 1 using 1d6. Initative":                                   "initiative 1",
		"CHA is hurt, so drop highest.\nT7: 5,5,6 -1 = 9":                                   "test 9",
		"No disadvantage today.\nT7: 5,5,6 -1 = 15":                                         "test 15",
		"They were sick 3, 4, 5 days. If I get 1,1,1 again I quit.":                         "",
		"Her knife is +1 to hit, +2 to defend.\n1:00, Today: Mara rolled 1 using 1d6. init": "initiative 1",
		"Initiative: 5":                 "initiative 5 The initiative gives only a total, so it cannot be checked.",
		"(To Defend) DIE 2 + MOD 1 = 3": "melee 3",
		"Ranged attack on Rat (DIS): DICE 4, <s>6</s>, 3 + MOD 1 = 8 vs T#12: Failure.":           "ranged attack 8",
		"Ranged attack on Rat: DICE 11 (total) + MOD 1 = 12 vs T#12: Success.":                    "ranged attack 12",
		"She shoots the rat.\n4+4+5+2 = 15":                                                       "ranged attack 15",
		"Ranged: 13 + 2 = 15\n1:00, Today: Mara rolled 15 using 3d6+2.":                           "ranged attack 15",
		"Ranged: 3d6+2 = 15 vs T#12":                                                              "ranged attack 15",
		"She attacks the wasp: 4, 2, 6.":                                                          "roll 12",
		"To hit: 4, 4, 5 + 2 = 15":                                                                "ranged attack 15",
		"ACC test to shoot: (4, 4, 5) + 2 = 15 vs 13":                                             "ranged attack 15",
		"1:00, Today: Mara rolled 15 using 3d6+2 with rolls of 4,4,5. Shooting":                   "ranged attack 15",
		"DUR test (DIS): DICE 3, 5, 6 + MOD 0 = 8 vs T#9: Failure":                                "test 8",
		"She lowers her bow. CHA test: 3+5+6+1=15":                                                "test 15",
		"She throws herself at the door: 3+5+6+1=15":                                              "test 15",
		"Failed, 6 vs T#7.\n1:00, Today: Mara rolled 6 using 3d6+1 with rolls of 1,2,2. Mind gap": "Mind Gap test 6",
		"Ranged: 14 + 2 = 16\n1:00, Today: Mara rolled 13 using 3d6.":                             "ranged attack 16 The post makes it 16, but its roller line has 13.",
		"She was hit 2 days ago. To Hit +1, To Defend: 0":                                         "",
		"Hound\nTo-Hit: 3+\nTo-Defend: 4+\nHP: 5":                                                 "",
		"It is 3 against 5, and she takes the initiative 2 steps ahead.":                          "",
	} {
		if got := describe(read(t, text)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

const swing = "To Hit 4+1=5, To Defend 3-1=2, React 6\n"

func TestDamage(t *testing.T) {
	for text, want := range map[string]string{
		"Ouch, 3 damage.": "[]", "Defend fails, so 3 damage.": "[]", "Last round I did 4 damage.": "[]", "The hound hits for 3 damage": "[]",
		"Damage: POW 1 + knife 1 = 2": "[2]", "I do 2 and take 3.": "[2]", "2 HP damage": "[2]", "Defend fails, but a hit for 2 damage": "[2]",
		"deals 2": "[2]", "It does 3 damage": "[]", "Her knife does 2 damage": "[2]", "A hit on the hound deals 2": "[2]", "2 dmg": "[2]", "2dmg": "[2]", "for 2 damage": "[2]", "Damage: 2": "[2]", "two points of damage": "[2]", "Hit for 2.": "[2]",
		"hit hound 1 damage 2": "[2]", "deals 1+1=2": "[2]", "Hound 1 takes 2 damage": "[2]", "The hound takes 2 damage, I take 3.": "[2]",
		"2 damage, and I take 3 damage": "[2]", "Deals 2. Mara takes 3 damage.": "[2]", "Deals 2, 3 dmg to DUR": "[2]", "2 dmg, and it hits me for 3.": "[2]",
		"Deals 2. Damage taken: 3": "[2]", "Deals 2, and it deals 3": "[2]", "takes 2 on INT, now -3": "[]", "deals 1d6": "[]", "She waits for 2.": "[]",
		"2 damgae":                  "[2]",
		"It bites her for 3 damage": "[]", "The hound deals 3 damage": "[]", "[Private to GM: deals 9]": "[]",
	} {
		if got := fmt.Sprint(read(t, swing+text)[0].Damage("Shadow Hound 1").Deals); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestAim(t *testing.T) {
	names := []string{"Shadow Hound 1", "Shadow Hound 2", "Glass Spitter", "Warden of the Tower"}
	for text, want := range map[string]string{
		"at hound #2": "Shadow Hound 2", "the second hound": "Shadow Hound 2", "HOUND ONE": "Shadow Hound 1", "the spitter's eye": "Glass Spitter",
		"She steps from the shadow, over the glass, at the warden": "Warden of the Tower", "Ignoring Hound 1, she attacks Hound 2": "Shadow Hound 2",
		"The hound leaps. Deals 2 to hound 1.": "Shadow Hound 1", "the hound": "Shadow Hound 1, Shadow Hound 2", "hound 2 dmg": "Shadow Hound 1, Shadow Hound 2",
		"hound 3": "", "past the spitter, at a hound": "", "Mara 'The Bold' attacks Rat": "",
	} {
		fits, named := read(t, text+"\n"+swing)[0].Aim(names)
		if got := strings.Join(fits, ", "); got != want || !named {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestADashBeforeDamageIsNoMinus(t *testing.T) {
	rolls := read(t, "to hit 6+1=7 / to defend 4+2=6 / react 2 -- 1 dmg")
	if got := fmt.Sprint(describe(rolls), rolls[0].Damage("Eel").Deals); got != "melee 7 6 r2[1]" {
		t.Error(got)
	}
}

func TestEachOfTwoAttacksHasItsOwnTarget(t *testing.T) {
	for text, want := range map[string]string{
		"First at the eel:\n@3 dmg\nthen at the matron:\n@2 dmg":      "[Eel] [3] [Matron] [2]",
		"She stabs the eel.\n@3 dmg\n\nShe kicks the matron.\n@2 dmg": "[Eel] [3] [Matron] [2]",
		"@3 dmg to the eel\n@2 dmg to the matron":                     "[Eel] [3] [Matron] [2]",
		"@\nThat hits the eel for 3.\n@\nAnd 2 dmg to the matron":     "[Eel] [3] [Matron] [2]",
		"Twice at the eel.\n@3 dmg\n@2 dmg":                           "[Eel] [3] [Eel] [2]",
		"At the eel:\n@3 dmg, and now the matron:\n@2 dmg":            "[] [3] [] [2]",
	} {
		var said []string
		for _, roll := range read(t, strings.ReplaceAll(text, "@", swing)) {
			fits, named := roll.Aim([]string{"Eel", "Matron"})
			said = append(said, fmt.Sprint(fits, roll.Damage("").Deals))
			if !named {
				t.Errorf("%q names no one", text)
			}
		}
		if got := strings.Join(said, " "); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
