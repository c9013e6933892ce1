package paste_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"roan/sheet"
	"roan/sheet/paste"
	"roan/sheet/sheettest"
)

var stories = flag.Int("stories", 100, "how many generated threads to read")

// checkRows holds each row against the truth, and counts the sound attacks and those of them that were left unticked.
func (s *story) checkRows(t *testing.T, at *table) (attacks, left int) {
	t.Helper()
	for _, row := range at.review.Rows {
		truth := s.messages[row.Number-1]
		var ticked []sheet.Taken
		for _, reading := range row.Readings {
			if reading.Ticked && reading.Roll != nil {
				got := reading.Taken
				ticked = append(ticked, sheet.Taken{Roan: got.Roan, Creature: got.Creature, Round: got.Round, Hit: got.Hit, Struck: got.Struck, Damage: got.Damage, React: got.React})
			}
		}
		sound := truth.attack != nil && !truth.faulty
		switch {
		case row.Past:
		case truth.attack == nil && row.Waits():
			t.Fatalf("a false alarm on #%d:\n%s\n%s", row.Number, truth.body, at.rows())
		case len(ticked) > 1 || len(ticked) == 1 && (!sound || ticked[0] != *truth.attack):
			t.Fatalf("a wrong tick on #%d: %+v for %+v:\n%s\n%s", row.Number, ticked, truth.attack, truth.body, row.Readings[0].Says)
		case truth.attack != nil && ticked == nil && !row.Waits():
			t.Fatalf("#%d was dropped without a word:\n%s", row.Number, truth.body)
		case sound && ticked == nil:
			t.Logf("left unticked:\n%s\n%s %s", truth.body, row.Readings[0].Warnings, row.Readings[0].Lacks)
			return attacks + 1, left + 1 // the truth has its damage, so the rest cannot be compared
		case sound:
			attacks++
		}
	}
	return attacks, left
}

func TestNeverAWrongNumberUnderATickNorASecretInTheNotice(t *testing.T) {
	attacks, left := 0, 0
	for seed := range uint64(*stories) {
		s := newStory(seed, 1+int(seed%2))
		at, whole := party(t), true
		for count := 0; count < len(s.messages) && whole; {
			count = min(count+1+s.IntN(25), len(s.messages))
			read, unticked := s.checkRows(t, at.read(s.page(count)))
			attacks, left, whole = attacks+read, left+unticked, unticked == 0
			at.take().do(sheet.SetRecap{Recap: true})
			if strings.Contains(at.notice(), secretWord) {
				t.Fatalf("story %d leaks:\n%s\n%s", seed, at.notice(), s.page(count))
			}
		}
		for i, truth := range s.creatures {
			got := at.Encounter.Creatures
			if whole && (len(got) != len(s.creatures) || got[i].Name != truth.Name || got[i].Numbers() != truth.Numbers()) {
				t.Fatalf("story %d: got %s, want %s %s\n%s\n%s", seed, at.hp(), truth.Name, truth.Numbers(), at.rows(), s.page(len(s.messages)))
			}
		}
		if whole && at.read(s.page(len(s.messages))).review.Changes() {
			t.Fatalf("story %d is new again:\n%s", seed, at.rows())
		}
	}
	t.Logf("%d of %d sound attacks were left unticked", left, attacks)
	if left*100 > attacks {
		t.Fail()
	}
}

func review(text string, s *sheet.Sheet) *paste.Review {
	page, err := paste.Read(text, s)
	if err != nil {
		return nil
	}
	return page.Review(s, &paste.Answers{})
}

// awkward are bodies that could cost more than their length.
var awkward = []string{
	"[Private to GM: ", "[Private to GM: a] ", "<spoiler>", "<s>", "round ", "Round 2 of ", "Sefa:\n", "1 + ", "to ", "to hit ", "(((", "hound ", "HP ", "HP: 1, ", "\t", "|", "a\n",
	"Mara rolled 1 using ", "10:10, a: ", "deals 2 ", "x, 1 posts\n", "To Hit 1+1=2 ", "Mind Gap ", "' '", "This message was last \n\n",
}

func TestCostIsLinearInTheText(t *testing.T) {
	gm := party(t, sheettest.Hound)
	long := newStory(1, 40)
	sheettest.GrowsLinearly(t, 100, func(size int) { review(long.page(size), &gm.Sheet) })
	for _, part := range awkward {
		t.Run(part, func(t *testing.T) {
			sheettest.GrowsLinearly(t, 8<<10, func(size int) { review(page("Narrator", swing+strings.Repeat(part, size/len(part))), &gm.Sheet) })
		})
	}
}

func BenchmarkPage(b *testing.B) {
	gm, long := party(b), newStory(1, 200)
	for _, count := range []int{25, 1000, 2000} {
		text := long.page(count)
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				review(text, &gm.Sheet)
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	for seed := range uint64(6) {
		f.Add(newStory(seed, 1).page(4))
	}
	f.Add(sheettest.MeleePost + "\nRanged attack on X (DIS): DICE 4, <s>4</s>, 3 + MOD 1 = 9 vs T#12: Failure.\nInitiative: DIE 4 + MOD 1 = 5\nWren rolled 4 using 1d6.")
	f.Add("Round 2 · Pit\n1. Mara (4)\n[Private to GM: Shadow Hound\nHP: 1]\n| Name | To-Hit | HP | Damage |\n| Rat x2 | 3+ | 5 | 3 |\n\nDead: Shadow Hound.")
	f.Add(strings.Join(awkward, ""))
	gm := party(f, sheettest.Hound)
	f.Fuzz(func(t *testing.T, text string) { checkAnyText(t, gm, text) })
}

// checkAnyText takes whatever is ticked, which must give what the rows showed and leak nothing.
func checkAnyText(t *testing.T, gm *table, text string) {
	t.Helper()
	read := review(text+"\n[Private to GM: "+secretWord+"]", &gm.Sheet)
	if read == nil || !read.Changes() {
		return
	}
	at := (&table{Sheet: gm.Sheet, t: t, review: read}).do(read.Action())
	if at.hp() != (&table{Sheet: read.After}).hp() {
		t.Fatalf("taking gives %s, which the rows did not show:\n%s", at.hp(), text)
	}
	if strings.Contains(at.notice(), secretWord) && !strings.Contains(text, secretWord) {
		t.Fatalf("a leak:\n%s\nfrom %q", at.notice(), text)
	}
}

// A fuzzer's bytes seldom spell the reader's words, so this shuffles the words themselves.
func TestAJumbleOfTheReadersOwnWords(t *testing.T) {
	words := append(strings.Split("0,1,4,6,99999,+,-,=,(,),:,/,#,|,.,',vs,T#,3d6,1d6,DIE,MOD,React,init,DIS,Ranged,dmg,takes,for,Miss,to defend,the,2nd,x2,Area:,Damage:,é,İ,]", ","),
		",", "\n", "\n\n", "</s>", "</spoiler>", "<quote>", "Round 1\n", "1. Mara (3)\n", "Dead: Shadow Hound\n", "Shadow Hound", "Mara 'Bold' attacks ",
		hound, stats, swing, sheettest.Line, "Mara rolled 3 using 1d6.", "Mara rolled 9 using 2d6,1d6", message(2, "Narrator", ""), message(3, "Mara", ""))
	words = append(words, awkward...)
	gm := party(t, sheettest.Hound)
	s := newStory(1, 0)
	for range 30 * *stories {
		var text strings.Builder
		for range s.IntN(30) {
			text.WriteString(s.one(words...) + s.one("", " ", " "))
		}
		checkAnyText(t, gm, text.String())
	}
}
