package gui

import "testing"

func TestOtherDiceAskBeforeALineThatAnotherWindowHasJustUsed(t *testing.T) {
	const line = "10:01, Today: Johann rolled 5 using 2d6 with rolls of 2,3."
	first := newPlayer(t)
	second := launched(t, first.desk.Library)
	second.menu("Other dice")
	second.pasteText(line)
	first.menu("Other dice")
	first.pasteText(line)
	first.tap("Copy post")
	first.settle()

	second.tap("Copy post")
	second.sees("This roll was used before")
	if title := second.desk.Session.UndoTitle(); title != "" {
		t.Fatal("it was applied:", title)
	}
	second.tap("Apply it again")
	second.copied("rolled 5 using 2d6")
}
