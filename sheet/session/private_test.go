package session_test

import (
	"testing"

	"roan/sheet"
	"roan/sheet/sheettest"
)

func TestUndoLeavesPrivateAlone(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	d.save(s, sheettest.Hound)
	s.SetPrivate(true)
	d.undo(s, "Add creature")
	d.save(s)
	if !d.open().Sheet().Private {
		t.Error("the tick is lost")
	}
}

func TestASecondWindowFollowsPrivate(t *testing.T) {
	d := newDesk(t)
	first, second := d.open(), d.open()
	for _, private := range []bool{true, false, true} {
		first.SetPrivate(private)
		d.save(first)
		d.save(second, sheet.NextRound{})
		d.save(first)
		if first.Sheet().Private != private || second.Sheet().Private != private {
			t.Fatalf("the tick is not %v in both", private)
		}
	}
}

func TestAnOlderFileDoesNotUntickPrivate(t *testing.T) {
	d := newDesk(t)
	s, older := d.open(), d.file()
	s.SetPrivate(true)
	d.save(s, sheettest.Hound)
	d.write(older)
	d.save(s)
	if !s.Sheet().Private || !d.open().Sheet().Private {
		t.Error("the tick is lost")
	}
}
