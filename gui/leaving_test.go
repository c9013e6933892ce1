package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/gofrs/flock"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

// holdDisk makes an edit whose save cannot finish until release.
func (p *player) holdDisk() (release func()) {
	p.t.Helper()
	lock := flock.New(filepath.Join(p.library.History(p.session.Path()), "lock"))
	must(p.t, lock.Lock())
	p.takeDamage("3", "On SPD")
	return func() {
		must(p.t, lock.Unlock())
		p.await()
	}
}

func (p *player) another(name string) string {
	p.t.Helper()
	path, err := p.library.Create(name, library.Example())
	must(p.t, err)
	return path
}

func TestTheWindowGoesOnWhileTheDiskIsHeld(t *testing.T) {
	p := newPlayer(t)
	first, other, release := p.session.Path(), p.another("Mara"), p.holdDisk()
	p.openPath(p.another("Chosen too soon"))
	p.openPath(other)
	p.fyne.Canvas().Focus(p.control("Player").(fyne.Focusable))
	p.fyne.Canvas().Focused().TypedRune('Z')
	p.sees("Saving…")

	if release(); p.session.Path() != other {
		t.Fatal(p.session.Path())
	}
	if left := sheettest.Read(t, first); !strings.Contains(left, "SPD = -1") || !strings.Contains(left, `player = "Z"`) {
		t.Fatal(left)
	}
}

func TestCancelCallsOffADeleteThatWaitsForTheDisk(t *testing.T) {
	p := newPlayer(t)
	path, release := p.session.Path(), p.holdDisk()
	p.deleteDialog()
	p.front().Key(fyne.KeyReturn)
	p.front().Key(fyne.KeyEscape)
	if release(); !disk.Exists(path) || injury(p.saved(), rules.SPD) != "-1" {
		t.Fatal("it was deleted")
	}
}

func TestADialogOpenedMeanwhileWorksAndIsKept(t *testing.T) {
	p := newPlayer(t)
	path, other, release := p.session.Path(), p.another("Mara"), p.holdDisk()
	p.openPath(other)
	agreed := false
	p.confirm("First", "Sure?", "Yes", func() { agreed = true })
	p.front().Key(fyne.KeyReturn)
	p.confirm("Second", "Still here?", "Yes", func() {})
	if release(); !agreed || p.session.Path() != path {
		t.Fatal(agreed, p.session.Path())
	}
	p.sees("Still here?")
}

func TestOpeningTheOpenSheetKeepsIt(t *testing.T) {
	p := newPlayer(t)
	before := p.session
	p.menu("Switch character")
	if p.enter(); p.session != before || p.covered() {
		t.Fatal(p.screen())
	}
}

func TestLeavingWithoutSavingAsksOnce(t *testing.T) {
	p := newPlayer(t)
	must(t, os.Chmod(p.session.Path(), 0o400))
	p.takeDamage("3", "On SPD")
	p.menu("Duplicate")
	if p.tap("Leave without saving"); p.covered() || injury(p.saved(), rules.SPD) != "-1" {
		t.Fatal(p.screen())
	}
}

func TestQuitAsksAgainAfterALeaveThatFailed(t *testing.T) {
	p := newPlayer(t)
	must(t, os.Chmod(p.session.Path(), 0o400))
	p.takeDamage("3", "On SPD")
	p.openPath(sheettest.Write(t, string(p.library), "bad.toml", `name = "x`))
	p.await()
	p.tap("Leave without saving")
	p.sees("cannot be opened")
	p.press(fyne.KeyEscape)
	for range 2 {
		p.requestClose()
		p.await()
	}
	if p.sees("Quit without saving"); len(p.dialogs) != 1 {
		t.Fatal(len(p.dialogs), "dialogs")
	}
}

func TestAnOldRollIsKnownStraightAfterSwitching(t *testing.T) {
	p := newPlayer(t)
	first := p.session.Path()
	p.meetHound()
	p.do(sheet.SkillTest{Stat: rules.ACC, Throw: sheettest.Dice(sheettest.Line)})
	for range 300 {
		p.do(sheet.NextRound{})
	}
	for _, path := range []string{p.another("Mara"), first} {
		p.openPath(path)
		p.await()
	}
	p.pasteText(sheettest.Line)
	p.sees("already used")
}
