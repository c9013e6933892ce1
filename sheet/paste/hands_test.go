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
