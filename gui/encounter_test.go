package gui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
)

func meleePost(roan, target string, hit, defend, react int) string {
	return fmt.Sprintf("%s 'The Bold' attacks %s\n(To Hit) DIE %d + MOD 1 = %d\n(To Defend) DIE %d + MOD 0 = %[5]d\n(React) DIE = %d\nHit (3+): deals 2.\n\n",
		roan, target, hit, hit+1, defend, react)
}

func TestAThreeRoundFightFromPastedText(t *testing.T) {
	p := newPlayer(t)
	p.menu("New GM's encounter")
	p.enter()
	paste := func(text string) {
		t.Helper()
		p.pasteText(text)
		p.menu("Apply and copy")
	}
	paste("Hound\tAll teeth.\tTo-Hit: 3+\tTo-Defend: 4+\tHit Points: 9\tDamage: 3\n\nWasp\nHP: 4 | To-Hit: 3+ | To-Defend: 2+")
	p.sees("It needs its Damage.")
	p.fill("Row #0 wasp #1 Damage", "1")
	p.enter()
	paste("Zed rolled 5 using 1d6+1.\nAda rolled 5 using 1d6.\nMara rolled 2 using 1d6.\nWren rolled 7 using 1d6+2.")
	p.fill("Hound initiative", "5", "GM's notes", "SECRET")
	p.press(fyne.KeyEscape)

	paste(meleePost("Wren", "Hound", 4, 5, 6) + meleePost("Ada", "Wasp", 3, 1, 2))
	p.sees("React, this round 6 Wren", "Yet to post: Zed, Mara.")
	p.tap("Copy round post")
	p.copied("1. <b>Wren</b> (7)\n2. <b>Ada</b> (5)\n3. <b>Zed</b> (5)\n4. Hound (5)\n5. <b>Mara</b> (2)\n6. Wasp\n", "Hit Points: 7", "Waiting for: Zed, Mara.")
	roundOne := p.desk.App.Clipboard().Content()

	p = p.restart()
	paste(strings.Replace(roundOne, "Round 1", "Round 2", 1))
	p.pasteText(roundOne)
	p.sees("Your own notice of round 1")
	p.tap("Cancel")
	paste(meleePost("Zed", "Wasp", 6, 6, 1) + meleePost("Mara", "Hound", 2, 2, 2))
	p.tap("Next round")
	p.pasteText(strings.Replace(meleePost("Ada", "Hound", 1, 1, 1), "= 2", "= 4", 1))
	p.sees("To Hit: 1 + 1 is 2, not 4.", "Misses Hound (2 vs 3+)")
	p.tap("Row #0 tick", "Take", "Mara up", "Copy round post")
	p.copied("<b>Round 3</b>", "4. <b>Mara</b> (2)\n5. Hound (5)", "Hit Points: 5", "Dead: Wasp.")
	if got := p.desk.App.Clipboard().Content(); strings.Contains(got, "SECRET") || len(p.saved().Encounter.Creatures) != 2 {
		t.Fatal(got)
	}
}

func TestFavourites(t *testing.T) {
	p := newPlayer(t)
	p.meetHound()
	p.menu("Encounter")
	p.tap("Keep Shadow Hound", "Clear", "Favourites", "Add Shadow Hound", "Add Shadow Hound", "Close", "Sheet tab")
	p.choose("Creature", "Shadow Hound 2")
	p.sees("Shadow Hound 2 Hit 3+")
}

func TestRollHigh(t *testing.T) {
	p := newPlayer(t)
	p.menu("Other dice")
	p.choose("Its rank", "Great")
	p.choose("Result rank", "Poor")
	p.fill("Target", "5")
	p.sees("At least 5: 26.17%")
	p.pasteText("Johann rolled 11 using 4d4 with rolls of 1,2,4,4.")
	p.tap("Copy post")
	p.copied("Roll High, Great Social (4d4): DICE 1, 2, 4, 4 scores 5 vs 5 or more: Success")
}

func TestABestOfFiveScaledDuel(t *testing.T) {
	p := newPlayer(t)
	p.menu("Other dice")
	p.tap("Rainbow", "Scaled")
	p.choose("Length", "Duel, best of 5")
	hands := func(all ...string) {
		for _, hand := range all {
			p.fill("Dice", hand)
			p.enter()
		}
	}
	hands("2,1", "1,3", "3,1", "3,2")
	p = p.restart()
	p.menu("Other dice")
	p.pasteText("Johann rolled 1,1 using 1d6,1d3 with rolls of 1,1.")
	p.sees("Johann rolled that, but it counts for Rival", "The terms stand")
	p.menu("Undo")
	p.sees("Rival: roll 1d6,1d3")
	hands("3,3", "1,1", "4,1", "4,1", "6,2", "5,1", "3,1", "2,2", "1,1", "3,3", "1,2")
	p.tap("Copy post")
	p.copied("Round 2: Rival attacks with <Yellow><b>yellow 1</b></Yellow>, then <Yellow><b>yellow 3</b></Yellow>", "a draw (1-1)", "Johann wins the duel, 3 to 2.")
}

func TestRowsKeepTheirPlacesWhileInitiativeIsTyped(t *testing.T) {
	p := newPlayer(t)
	p.menu("New GM's encounter")
	p.enter()
	p.menu("Fight a new creature")
	p.fill("Name", "Ghoul", "To-Hit", "3", "To-Defend", "4", "Hit Points", "5", "Damage", "2", "How many", "2")
	p.enter()
	secondIsAbove := func() bool {
		return p.control("Ghoul 2 initiative").Position().Y < p.control("Ghoul 1 initiative").Position().Y
	}
	p.fill("Ghoul 2 initiative", "6", "Ghoul 1 initiative", "4")
	if secondIsAbove() {
		t.Fatal("the rows moved under the cursor")
	}
	p.enter()
	if !secondIsAbove() {
		t.Fatal("the rows were not sorted afterwards")
	}

	p.tap("Keep Ghoul 2")
	p.sees("★ Favourite")
	p.tap("Favourites", "Add Ghoul")
	if _, added := p.saved().Encounter.Creature("Ghoul 3"); !added {
		t.Fatal(p.desk.Sheet().Encounter.Creatures)
	}
}
