package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
)

func injury(s *sheet.Sheet, stat rules.Stat) string {
	return s.Identity(1).Scores[stat].Injured.String()
}

func TestTheMainJob(t *testing.T) {
	p := newPlayer(t)
	p.sees("The Vicious", "The Simple", "The Romantic", "No creature chosen")
	p.meetHound()
	p.sees("Hits 83% · Defends 67%")
	p.pasteText(sheettest.Line)
	p.menu("Apply and copy")
	p.sees("Choose the stat that takes the 2 damage")
	p.press(fyne.KeyRight)
	p.press(fyne.KeySpace)
	p.sees("INT tests gain DIS. 2 of 6 injured.")
	for range 2 {
		p.menu("Apply and copy")
		if got := p.desk.App.Clipboard().Content(); got != sheettest.MeleePost {
			t.Fatal(got)
		}
	}

	p = p.restart()
	if s := p.saved(); injury(s, rules.INT) != "-3" || s.Encounter.Creatures[0].HP != 2 {
		t.Fatalf("copying again applied twice, or nothing was saved: %+v", s)
	}
	p.pasteText(sheettest.Line)
	p.sees("HP 2", "already used")
	p.tap("On ACC", "Apply and copy")
	p.sees("This roll was used before")
	p.menu("Apply and copy")
	if injury(p.saved(), rules.ACC) != "" {
		t.Fatal("a second Ctrl+Enter applied it again")
	}

	p.tap("Deep Sleep", "Apply only", "Wake up", "On INT", "Apply and copy post")
	p.copied("Heals 1 on INT, now -2.")
}

func TestPasteThenApplyIsTheWholeJob(t *testing.T) {
	p := newPlayer(t)
	p.pasteText(sheettest.Line)
	p.menu("Apply and copy")
	p.copied("<Pink>(To Hit) DIE 3 + MOD 1 = 4</Pink>")
	p.sees("Post copied")
}

func TestAStatsTestGoesStraightToIt(t *testing.T) {
	p := newPlayer(t)
	p.tap("Test DUR")
	p.fill("T#", "8")
	p.sees("T#8 is Easy")
	p.fill("T#", "9")
	p.sees("MOD 0 with DIS · T#9 passes 11% (23 in 216)")
	p.tap("Chart")
	p.sees("Without DIS: 160 in 216")
	p.enter()
	p.pasteText("Johann rolled 14 using 3d6 with rolls of 3,5,6.")
	p.tap("Status line", "Apply and copy")
	p.copied("DICE 3, 5, <s>6</s> + MOD 0 = 8 vs T#9: Failure", "next Vast test T#9")
}

func TestBadDiceChangeNothing(t *testing.T) {
	p := newPlayer(t)
	p.pasteText("Johann rolled 12 using 3d6 with rolls of 3,2,6.")
	p.menu("Apply and copy")
	p.sees("3, 2, 6 make 11, not 12")
	p.pasteText(sheettest.Line + "\n" + "11:02, Today: Johann rolled 3 using 3d6 with rolls of 1,1,1.")
	p.menu("Apply and copy")
	p.sees("Pick one of the pasted rolls")
	if len(p.desk.Session.Journal().Entries()) > 0 {
		t.Fatal("something was applied")
	}
	p.tap("Roll 2", "Apply and copy")
	p.copied("(React) DIE = 1")
}

func TestRangedChecksItsConditions(t *testing.T) {
	p := newPlayer(t)
	p.meetHound()
	p.tap("Ranged")
	p.sees("exactly one Area away")
	p.tap("One Area away")
	p.sees("must be seen")
	p.tap("Seen")
	p.fill("Dice", "4,4,3")
	p.tap("Apply and copy")
	p.copied("= 12 vs T#12: Success. Deals 3.", "(dice entered by hand)")
}

func TestGatheredRollsKeepTheirPrivacy(t *testing.T) {
	p := newPlayer(t)
	p.tap("Initiative")
	p.pasteText("Secret Roll: Johann rolled 4 using 1d6.")
	p.tap("Add another roll", "Melee", "Roll here", "Apply and copy")
	private, public, _ := strings.Cut(p.desk.App.Clipboard().Content(), "]\n\n")
	if !strings.HasPrefix(private, "[Private to GM: ") || !strings.Contains(private, "Initiative: DIE 4") || !strings.HasSuffix(public, "(rolled in Roan)</small>") {
		t.Fatal(private, public)
	}
	p.pasteText(sheettest.Line)
	p.tap("Apply and copy")
	if got := p.desk.App.Clipboard().Content(); strings.Contains(got, "Initiative") {
		t.Fatal("the next post repeats the last:", got)
	}
}

func TestAGatheredSecretRollStaysPrivateWhenCopiedAlone(t *testing.T) {
	p := newPlayer(t)
	p.pasteText("Secret Roll: Johann rolled 11 using 3d6 with rolls of 3,2,6.")
	p.tap("Add another roll", "Apply and copy")
	p.copied("[Private to GM: ")
}

func TestAnUndoneRollCanBePlacedAfresh(t *testing.T) {
	p := newPlayer(t)
	p.meetHound()
	p.pasteText(sheettest.Line)
	p.tap("On INT", "Apply and copy")
	p.menu("Undo")
	p.tap("On CHA", "Apply and copy")
	if s := p.saved(); injury(s, rules.INT) != "" || injury(s, rules.CHA) != "-2" || s.Encounter.Creatures[0].HP != 2 {
		t.Fatalf("%+v", s)
	}
}

func TestBioShowsWhenItHasChanged(t *testing.T) {
	p := newPlayer(t)
	p.tap("Copy bio")
	p.copied("Mind Gap 7\nThe Vicious, 1 hurt")
	p = p.restart()
	p.sees("Copy bio ✓")
	p.takeDamage("2", "On ACC")
	p.sees("Copy bio ●")
	p.menu("Copy sheet")
	p.copied("| <b>ACC</b> | <Red>0 DIS</Red> (base +1) |")
}

func TestPrivateLastsAndReachesEveryPost(t *testing.T) {
	p := newPlayer(t)
	p.pasteText(sheettest.Line)
	p.tap("Add another roll", "Private", "Apply and copy")
	p = p.restart()
	p.tap("Journal tab", "Copy post again")
	p.copied("[Private to GM: ", "(To Hit)")
	p.takeDamage("3", "On SPD")
	p.copied("[Private to GM: ", "on SPD")
}

func TestAnAppliedRollJoinsTheNextEventAfterARestart(t *testing.T) {
	p := newPlayer(t)
	p.pasteText(sheettest.Line)
	p.tap("Add another roll")
	p = p.restart()
	p.takeDamage("3", "On SPD")
	p.copied("(To Hit) DIE 3", "on SPD")
	p.menu("Paste a roller line")
	p.sees("This is a post, not a roller line")
}
