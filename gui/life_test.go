package gui

import (
	"testing"

	"fyne.io/fyne/v2"

	"roan/rules"
	"roan/sheet/sheettest"
)

func TestAWeekInTheVast(t *testing.T) {
	p := newPlayer(t)
	p.tap("Time passes")
	p.fill("Days", "3")
	p.sees("Falls due: Mind Gap tests at T#9, T#10, T#11; 1 permanent point of INT or DUR.")
	p.enter()
	p.copied("3 days in the Vast.")

	p = p.restart()
	p.pasteText("08:00, Today: Johann rolled 12,4,15 using 3d6,3d6,3d6 with rolls of 4,4,4,1,1,2,5,5,5.")
	p.menu("Apply and copy")
	p.copied("12 vs T#9: Success", "4 vs T#10: Failure. Mind Gap 7 to 6.", "15 vs T#11: Success")
	p.tap("Pay a point", "On INT", "Apply and copy post")
	p.copied("INT drops for good, to BASE -2.")

	p = p.restart()
	p.meetHound()
	p.pasteText(sheettest.Line)
	p.tap("On ACC", "Apply and copy")
	p.pasteText("11:40, Today: Johann rolled 8 using 3d6 with rolls of 6,1,1.")
	p.tap("On SPD", "Apply and copy")
	p.copied("DIE 6 + MOD -1 = 5", "Shadow Hound dies.", "takes 2 on SPD, now -1.")

	p = p.restart()
	p.menu("Correct the sheet")
	p.fill("Reason", "it was dead already", "INJURED SPD 1", "")
	p.enter()
	p.copied("Corrected (it was dead already): The Vicious's SPD is no longer injured.")

	p.tap("Deep Sleep", "The Simple", "Apply and copy post")
	p = p.restart()
	p.tap("Test ACC")
	p.sees("is in a Deep Sleep and makes no skill or combat rolls")
	p.tap("Interrupted", "Apply and copy post")
	p.copied("Johann is Lost")

	p = p.restart()
	p.sees("LOST", "Every stat counts as 0")
	p.takeDamage("2", "The Romantic", "On CHA")
	p.copied("<b>Johann (Lost)</b>", "takes 2 on The Romantic's CHA, now +1.")
	p.tap("Sleep into an Identity", "The Simple", "True Shelter", "Apply and copy post")

	p = p.restart()
	p.tap("Finish the sleep", "On DUR", "Apply and copy post")
	p.copied("<b>Johann 'The Simple'</b>", "no longer Lost. Heals 1 on The Vicious's DUR, now +1.")
	p.tap("Time passes")
	p.fill("Days", "1")
	p.enter()
	p.copied("T# back to 6.")
	if s := p.restart().saved(); s.Active != 2 || s.Lost || s.Clock.NextTN() != 6 || s.MindGap != 6 || len(s.Owed) > 0 {
		t.Fatalf("%+v", s.Condition)
	}
}

func TestTheSixthInjuryIsAskedAbout(t *testing.T) {
	p := newPlayer(t)
	for _, stat := range []string{"ACC", "INT", "CHA", "POW", "SPD"} {
		p.takeDamage("2", "On "+stat)
	}
	p.sees("The Vicious draws a Last Breath and dies")
	p.press(fyne.KeyEscape)
	p.press(fyne.KeyEscape)
	p.fill("INJURED SPD 1", "0")
	if !p.saved().Identity(1).Alive() {
		t.Fatal("it died unasked")
	}
	p.enter()
	p.tap("Draw the Last Breath")
	p.sees("Tell the Last Breath of The Vicious.")
	p.tap("Whole sheet", "Choose who takes over", "The Romantic", "The GM says it takes over at once", "Apply and copy post")
	p.copied("The Vicious draws a Last Breath", "The Romantic takes over at once.")
	p.sees("DEAD")
}

func TestEditingInPlace(t *testing.T) {
	p := newPlayer(t)
	p.fill("Name", "Jo <b>", "Title 2", "The Calm", "BASE POW 1", "+4", "INJURED DUR 1", "", "Mind Gap score", "9", "BASE ACC 3", "-5")
	p.enter()
	p.sees("INJURED ACC (-1) must be below its BASE (-5)")
	p.tap("Add item")
	p.fill("Name", "Buckler", "Defense", "2")
	p.enter()
	p.tap("Defense 1")
	p.sees("Buckler +2", "Defense 3")
	p.enter()
	p.menu("Add a note")
	p.fill("Note title", "Debts", "Text of note 2", "One to the well")

	p = p.restart()
	s := p.saved()
	if s.Name != "Jo <b>" || s.Identity(2).Title != "The Calm" || s.MindGap != 9 || injury(s, rules.DUR) != "" || s.Identity(3).Scores[rules.ACC].Base != 2 {
		t.Fatalf("%+v", s.Roan)
	}
	if s.Notes[1].Text != "One to the well" {
		t.Fatalf("typing was lost on quitting: %+v", s.Notes)
	}
	p.tap("Item Buckler", "Delete")
	p.menu("Undo")
	p.sees("Undid: Delete item", "Buckler")
}

func TestTheJournalCopiesAPostAgain(t *testing.T) {
	p := newPlayer(t)
	p.takeDamage("3", "On SPD")
	p.takeDamage("2", "On CHA")
	p = p.restart()
	p.menu("Search the journal")
	p.fill("Search", "spd")
	p.tap("Copy post again")
	p.copied("takes 2 on SPD")
	p.sees("1 of 2")
}

func TestARefusedEditChangesNothing(t *testing.T) {
	p := newPlayer(t)
	before := p.saved().Identities[0]
	p.fill("INJURED DUR 1", "2", "BASE INT 1", "3x", "Title 1", "")
	p.enter()
	if after := p.saved().Identities[0]; after.Scores != before.Scores || after.Title != before.Title || p.desk.Session.UndoTitle() != "" {
		t.Fatalf("%+v, with %q to undo", after, p.desk.Session.UndoTitle())
	}
	p.fill("INJURED DUR 1", "-12")
	p.enter()
	p.sees("The Vicious's DUR is still injured, now -12 (was 0)")
}

func TestTheJournalByKeyboard(t *testing.T) {
	p := newPlayer(t)
	p.takeDamage("3", "On SPD")
	p.takeDamage("2", "On ACC")
	p.menu("Search the journal")
	p.fill("Search", "nothing like it")
	p.menu("Search the journal")
	for _, r := range "damage" {
		p.fyne.Canvas().Focused().TypedRune(r)
	}
	for _, step := range []struct {
		key  fyne.KeyName
		stat string
	}{{fyne.KeyDown, "SPD"}, {fyne.KeyDown, "SPD"}, {fyne.KeyUp, "ACC"}} {
		p.press(step.key)
		p.enter()
		p.copied("on " + step.stat)
	}
}
