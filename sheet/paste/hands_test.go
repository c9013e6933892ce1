package paste_test

import (
	"fmt"
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
)

// upTo is a page as it stood before one of its messages, which is by author.
func upTo(text, author string, number int) string {
	at := strings.Index(text, fmt.Sprintf("msg #%d\n", number))
	return text[:strings.LastIndex(text[:at], "\n"+author+"\n")]
}

func (at *table) takeAll() *table {
	for i := range at.review.Rows {
		at.answers.TickRow(&at.review.Rows[i], true)
	}
	return at.take()
}

// Three of its five players write by hand. It was copied from Chromium.
func TestASloppyThreadDayByDay(t *testing.T) {
	whole := example(t, "salt.chromium")
	at := &table{Sheet: sheet.NewGM("Salt"), t: t}
	at.read(upTo(whole, "The Keeper", 7)).says("[ ] Lurker joins", "#5: [x] Initiative 6", "#6: [x] Initiative 1").takeAll()
	at.read(upTo(whole, "The Keeper", 13)).says("#10: [x] Hits Salt Crawler 2", "#11: [ ] Hits Pale Matron (6 vs 5+) for 1", "#12: [ ] Misses").takeAll()
	at.read(upTo(whole, "The Keeper", 20)).says("#16: [x] Hits Salt Crawler 2", "[ ] Hits Pale Matron (5 vs 5+) for 3", "#17: Posted, with no roll").takeAll()
	at.has("Salt Crawler 1=0, Salt Crawler 2=0, Pale Matron=4, Lurker=9")
	at.read(upTo(whole, "The Keeper", 23)).says("#22: [ ] Hits Pale Matron (7 vs 5+) for 2: HP 1 → 0").takeAll()
	at.read(upTo(whole, "The Keeper", 27)).says("Its roller line has been used before.", "#26: [x] Hits Dune Eel (7 vs 3+) for 1:").takeAll()
	at.passes(rules.Day, rules.Vast).read(upTo(whole, "The Keeper", 32)).says("[ ] Ilse owes T#6, not T#7.").takeAll()
	at.passes(4*rules.Day, rules.Vast).paste(whole).says("[x] Mind Gap test T#7: 12, passed.", "[x] Mind Gap test T#10: 9, failed.")
	if dov := at.member("Dov"); dov.MindGap().Value != 9 {
		t.Errorf("Dov's Mind Gap is %s", dov.MindGap())
	}
	for _, secret := range []string{"Lurker", "bell"} {
		if strings.Contains(at.notice()+at.partyNotice(), secret) {
			t.Errorf("a notice has %q", secret)
		}
	}
}

func TestARollerLineIsKnownInALaterFight(t *testing.T) {
	const attack = swing + "Deals 1.\n10:12, Today: Mara rolled 12 using 3d6 with rolls of 4,2,6."
	const used = "Its roller line has been used before."
	first := []string{"Narrator", hound + "\nRound 1", "Mara", attack, "Narrator", "Round 2"}
	second := []string{"Narrator", "Rat\n" + stats + "\nRound 1", "Mara", attack}
	both := page(append(first, second...)...)
	party(t).paste(both).has("Rat=5").says(used)
	party(t).paste(page(first...)).paste(both).has("Rat=5").says(used)
	party(t).paste(page(first...)).paste(page(append(first, second[:2]...)...)).paste(attack).has("Rat=5").says(used)

	later := strings.Replace(attack, "10:12", "17:12", 1)
	party(t).paste(page(append(first, second[0], second[1], "Mara", later)...)).has("Rat=4")
}

func TestATestsRollerLineServesOnce(t *testing.T) {
	const test = "10:12, Today: Mara rolled 12 using 3d6. Mind Gap"
	party(t).passes(2*rules.Day, rules.Vast).paste(page("Mara", test, "Mara", "Again.\n"+test)).says("#1: [x]", "#2: [ ]", "used before")
}

func TestTestsFromTheRollersLog(t *testing.T) {
	for _, one := range []struct{ first, second, want string }{
		{"00:01, Today: Mara rolled 6 using 3d6. MG", "23:58, Yesterday: Mara rolled 9 using 3d6. MG", "[x] Mind Gap test T#7: 6, failed"},
		{"10:01, Today: Mara rolled 6 using 3d6. MG", "10:02, Today: Mara rolled 9 using 3d6. MG", "[x] Mind Gap test T#6: 6, passed"},
		{"10:01, Today: Mara rolled 6 using 3d6. MG T#7", "10:01, Today: Mara rolled 9 using 3d6. MG T#6", "[x] Mind Gap test T#7: 6, failed"},
		{"10:01, Today: Mara rolled 6 using 3d6. MG", "10:01, Today: Mara rolled 9 using 3d6. MG", "[ ] Mind Gap test T#6: 6, passed. Its roller line has the same time"},
	} {
		party(t).passes(2*rules.Day, rules.Vast).paste(page("Mara", one.first+"\n"+one.second)).says(one.want)
	}
}

func TestASecondAttackWaitsEvenIfTheFirstDoes(t *testing.T) {
	at := party(t).paste(page("Narrator", hound, "Mara", swing+"2 damage or 3 damage\n"+swing2+"Deals 1."))
	at.has("Shadow Hound=5").says("It is a second attack in one post.")
}

func TestWordsThatPutAnAttackInDoubt(t *testing.T) {
	const fight = hound + "\n\nPale Matron\n" + stats
	for text, want := range map[string]string{
		"She ignores the Matron and goes for the other.\n@2 dmg":                                     "Choose the creature",
		"She ducks the Matron's spit and stamps on a paw.\n@2 dmg":                                   "Choose the creature",
		"“Get the Matron!” She stabs the one on the left.\n@2 dmg":                                   "Choose the creature",
		"At the hound.\n@2 dmg\nEDIT: sorry, that should be 3":                                       "corrects itself",
		"At the hound.\n@2 dmg +1 for rage":                                                          "may not mean that it deals 2",
		"At the hound.\n@2 damage, doubled by the shard":                                             "may not mean that it deals 2",
		"At the hound.\n@3 damage from it, ouch":                                                     "may not mean that it deals 3",
		"Johann's hit did 3 damage to the hound. She follows up.\n@":                                 "may not mean that it deals 3",
		"Last round I had to hit 4+1=5, to defend 2+0=2, react 6, 2 dmg to the hound. Did it count?": "talk about a roll",
		"So if I roll to hit 4+1=5, to defend 2+0=2, react 6, the hound takes 2 damage?":             "talk about a roll",

		"At the hound.\n@3 dmg (+2 POW, +1 knife)":                         "[x] Hits Shadow Hound",
		"At the hound.\n@2 dmg, so it should be 3 HP":                      "[x] Hits Shadow Hound",
		"\"Die, hound!\" She ducks the hound and stabs the hound.\n@2 dmg": "[x] Hits Shadow Hound",
	} {
		at := party(t).paste(page("Narrator", fight, "Mara", strings.ReplaceAll(text, "@", swing))).says(want)
		if !strings.HasPrefix(want, "[x]") {
			at.has("Shadow Hound=5, Pale Matron=5")
		}
	}
	party(t).paste(page("Narrator", hound, "Mara", "She ducks the hound and stabs it.\n"+swing+"2 dmg")).has("Shadow Hound=3")
}

func TestWhatAPlayerSaysOfAnotherIsNotTheirOwn(t *testing.T) {
	at := party(t).paste(withBio(page("Mara", "Sefa's Mind Gap is now 3, and Sefa takes 2 on INT. Mara takes 1 on POW, now -1."), "MG 8"))
	mara := at.member("Mara")
	if row := mara.Summary(); row.MindGap != "8" || row.Injuries != "POW -1" {
		t.Errorf("%+v", row)
	}
}

func TestAScoreThatFallsWithNoFailureIsAskedAbout(t *testing.T) {
	at := party(t).paste(withBio(page("Mara", "Hello."), "MG 8")).passes(rules.Day, rules.Vast)
	at.read(message(2, "Mara", "Mind Gap 6.\n3,3,4 = 10 pass")).says("Tick to keep it at 8.")
}

func TestAnAttackOnACreatureThatIsNotTakenGoesToNoOther(t *testing.T) {
	fight := hound + "\n\n[Private to Mara: Pale Matron\n" + stats + "]"
	at := party(t).paste(page("Narrator", fight, "Mara", "She slashes at the matron.\n"+swing+"2 dmg", "Sefa", swing2+"1 dmg"))
	at.has("Shadow Hound=4").says("Tick the stat block of Pale Matron first")
}
