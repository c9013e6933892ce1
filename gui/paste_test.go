package gui

import (
	"fmt"
	"strings"
	"testing"

	"roan/sheet/sheettest"
)

func thread(t *testing.T, name string) string {
	t.Helper()
	return sheettest.Read(t, "../sheet/paste/testdata/"+name+".txt")
}

func newGM(t *testing.T) *player {
	t.Helper()
	p := newPlayer(t)
	p.menu("New GM's encounter")
	p.enter()
	p.tap("Encounter tab")
	return p
}

func (p *player) hasHP(name string, want int) {
	p.t.Helper()
	if creature, known := p.saved().Encounter.Creature(name); !known || creature.HP != want {
		p.t.Fatalf("%s: %+v", name, p.desk.Sheet().Encounter.Creatures)
	}
}

func TestAPageIsTakenWithEnterAlone(t *testing.T) {
	p := newGM(t)
	p.pasteText(thread(t, "round-1.chromium"))
	p.sees("New on the page", "6 new", "Glass Spitter joins", "Take 6")
	p.fitsEverySize("the rows of a page")
	p.enter()
	p.hasHP("Shadow Hound 1", 1)
	p.fitsEverySize("a GM's fight")

	p = p.restart()
	p.pasteText(thread(t, "round-1.firefox"))
	p.sees("Nothing is new")
	p.pasteText(thread(t, "round-1-edited.chromium"))
	p.sees("1 new, 1 edited, 5 taken before", "Replaces what was taken.", "Posted, with no roll.")
	p.enter()
	p.hasHP("Shadow Hound 2", 0)
	p.sees("Show 1 dead")

	p.pasteText(thread(t, "two-fights.firefox"))
	p.enter()
	p.hasHP("Shadow Hound", 6)
	p.sees("Not taken", "To Defend 3 fails against 4+", "Yet to post: Kestrel, Old Tam.")
	p.fitsEverySize("a row that was left")
	p.tap("Row #25 ignore", "Take")
	p.pasteText(thread(t, "two-fights.firefox"))
	p.sees("Nothing is new")
	p.menu("Undo")
	p.menu("Undo")
	p.hasHP("Shadow Hound 1", 4)
}

func TestARollIsEnteredForAPostWithNone(t *testing.T) {
	p := newGM(t)
	p.pasteText(thread(t, "two-fights.firefox"))
	p.tap("Row #26 enter")
	p.fill("Dice", "4,2,6", "To Hit MOD", "1")
	p.fitsEverySize("entering a roll")
	p.enter()
	p.fill("Row #26 attack 1 deals", "2")
	p.fitsEverySize("a row that lacks something")
	p.enter()
	p.hasHP("Shadow Hound", 4)
}

func TestAPlayerHasTheirFightAndNoneOfTheGMsControls(t *testing.T) {
	p := newPlayer(t)
	p.pasteText(thread(t, "round-1.firefox"))
	p.enter()
	p.sees("Johann you · has posted", "Glass Spitter")
	for _, control := range []string{"Next round", "Copy round post", "Add Roan", "React, this round", "GM'S NOTES"} {
		if strings.Contains(p.screen(), control) {
			t.Errorf("a player has %s", control)
		}
	}
	p.fitsEverySize("a player's fight")
	p.tap("Attack Glass Spitter")
	p.sees("Glass Spitter Hit 4+ · Defend 3+ · HP 2")
}

func TestAGMsOwnThings(t *testing.T) {
	p := newGM(t)
	p.tap("Favourites", "New favourite…")
	p.fill("Name", "Ghoul", "To-Hit", "3", "To-Defend", "4", "Hit Points", "5", "Damage", "2")
	p.enter()
	p.tap("Edit favourite Ghoul")
	p.fill("Hit Points", "4")
	p.enter()
	p.tap("Add Ghoul", "Add Ghoul", "Close", "Hide Ghoul 2", "Edit creature Ghoul")
	p.fill("Area", "the well", "Condition", "on fire")
	p.enter()
	p.fill("Fight's name", "The Crypt", "Ghoul React, this round", "6 2")
	p.enter()
	p.tap("Next round", "Copy round post")
	p.sees("React, last round 6, 2", "4 of 4")
	p.copied("<b>Round 2</b> · The Crypt", "| Area: the well | Condition: on fire |")
	if got := p.desk.Clipboard(); strings.Contains(got, "Ghoul 2") {
		t.Error(got)
	}
}

func TestToLookAtGoesToEachRowThatWaits(t *testing.T) {
	p := newGM(t)
	var page strings.Builder
	for number := 1; number <= 45; number++ {
		said := "Talk."
		if number == 20 || number == 44 {
			said = "DUR test: 3 + 3 + 3 + 1 = 12"
		}
		fmt.Fprintf(&page, "Mara\nplayer, 3 posts\nMon 4 Jan 2027\nat 09:%02d\nmsg #%dThe Cistern\n%s\n", number, number, said)
	}
	p.pasteText(page.String())
	p.sees("2 to look at")
	for _, row := range []string{"Row #20 tick", "Row #44 tick", "Row #20 tick"} {
		p.tap("Row to look at")
		if !p.inSight(row) {
			t.Errorf("%s is out of sight", row)
		}
	}
	p.tap("Row #20 ignore")
	p.sees("1 to look at", "will not come back", "Take 43")
}

func TestAPageIsNotPastedIntoTheFightsNotes(t *testing.T) {
	p := newGM(t)
	p.pasteText(thread(t, "round-1.chromium"))
	p.enter()
	p.fill("GM's notes", "The ledge falls.")
	p.pasteText(thread(t, "round-1-edited.chromium"))
	p.sees("1 new, 1 edited")
	if notes := p.saved().Encounter.Notes; notes != "The ledge falls." {
		t.Errorf("the notes are %q", notes)
	}
}
