package gui

import (
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/gofrs/flock"

	"roan/gui/desk"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/disk"
	stored "roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
)

// holdDisk makes an edit whose save cannot finish until release.
func (p *player) holdDisk() (release func()) {
	p.t.Helper()
	lock := flock.New(stored.Of(p.desk.Library, p.desk.Sheet().ID).File("lock"))
	must(p.t, lock.Lock())
	p.takeDamage("3", "On SPD")
	return func() {
		must(p.t, lock.Unlock())
		p.await()
	}
}

func (p *player) another(name string) string {
	p.t.Helper()
	path, err := p.desk.Library.Create(name, library.Example())
	must(p.t, err)
	return path
}

func TestTheWindowGoesOnWhileTheDiskIsHeld(t *testing.T) {
	p := newPlayer(t)
	first, other, release := p.desk.Session.Path(), p.another("Mara"), p.holdDisk()
	p.files.OpenPath(p.another("Chosen too soon"))
	p.files.OpenPath(other)
	p.fyne.Canvas().Focus(p.control("Player").(fyne.Focusable))
	p.fyne.Canvas().Focused().TypedRune('Z')
	p.sees("Saving…")

	release()
	if p.desk.Session.Path() != other {
		t.Fatal(p.desk.Session.Path())
	}
	if left := sheettest.Read(t, first); !strings.Contains(left, "SPD = -1") || !strings.Contains(left, `player = "Z"`) {
		t.Fatal(left)
	}
}

func TestCancelCallsOffADeleteThatWaitsForTheDisk(t *testing.T) {
	p := newPlayer(t)
	path, release := p.desk.Session.Path(), p.holdDisk()
	p.files.DeleteDialog()
	p.front().Key(fyne.KeyReturn)
	p.front().Key(fyne.KeyEscape)
	release()
	if !disk.Exists(path) || injury(p.saved(), rules.SPD) != "-1" {
		t.Fatal("it was deleted")
	}
}

func TestADialogOpenedMeanwhileWorksAndIsKept(t *testing.T) {
	p := newPlayer(t)
	path, other, release := p.desk.Session.Path(), p.another("Mara"), p.holdDisk()
	p.files.OpenPath(other)
	agreed := false
	p.desk.Confirm("First", "Sure?", "Yes", func() { agreed = true })
	p.front().Key(fyne.KeyReturn)
	p.desk.Confirm("Second", "Still here?", "Yes", func() {})
	release()
	if !agreed || p.desk.Session.Path() != path {
		t.Fatal(agreed, p.desk.Session.Path())
	}
	p.sees("Still here?")
}

func TestOpeningTheOpenSheetKeepsIt(t *testing.T) {
	p := newPlayer(t)
	before := p.desk.Session
	p.menu("Switch character")
	p.enter()
	if p.desk.Session != before || p.desk.Covered() {
		t.Fatal(p.screen())
	}
}

func TestLeavingWithoutSavingAsksOnce(t *testing.T) {
	p := newPlayer(t)
	must(t, os.Chmod(p.desk.Session.Path(), 0o400))
	p.takeDamage("3", "On SPD")
	p.menu("Duplicate")
	p.tap("Leave without saving")
	if p.desk.Covered() || injury(p.saved(), rules.SPD) != "-1" {
		t.Fatal(p.screen())
	}
}

func TestQuitAsksAgainAfterALeaveThatFailed(t *testing.T) {
	p := newPlayer(t)
	must(t, os.Chmod(p.desk.Session.Path(), 0o400))
	p.takeDamage("3", "On SPD")
	p.files.OpenPath(sheettest.Write(t, string(p.desk.Library), "bad.toml", `name = "x`))
	p.await()
	p.tap("Leave without saving")
	p.sees("cannot be opened")
	p.press(fyne.KeyEscape)
	for range 2 {
		p.requestClose()
		p.await()
	}
	p.sees("Quit without saving")
	p.press(fyne.KeyEscape)
	if p.desk.Covered() {
		t.Fatal("it asked twice")
	}
}

func TestAnOldRollIsKnownStraightAfterSwitching(t *testing.T) {
	p := newPlayer(t)
	first := p.desk.Session.Path()
	p.meetHound()
	p.desk.Do(sheet.SkillTest{Stat: rules.ACC, Throw: sheettest.Dice(sheettest.Line)})
	for range 300 {
		p.desk.Do(sheet.NextRound{})
	}
	for _, path := range []string{p.another("Mara"), first} {
		p.files.OpenPath(path)
		p.await()
	}
	p.tap("Test ACC")
	p.pasteText(sheettest.Line)
	p.tap("Apply and copy")
	p.sees("This roll was used before")
}

func TestOnlyASaveThatLagsIsSpokenOf(t *testing.T) {
	p := newPlayer(t)
	release := p.holdDisk()
	p.fyne.Canvas().Focus(p.control("Player").(fyne.Focusable))
	p.fyne.Canvas().Focused().TypedRune('Z')
	p.sees("Saved")
	p.tick()
	p.tick()
	p.sees("Saving…")
	release()
	p.settle()
	p.sees("Saved")
}

func TestWhatASlowDiskGivesIsNotForTheNextCharacter(t *testing.T) {
	p := newPlayer(t)
	next, err := session.Open(p.desk.Library, p.another("Mara"), p.wake)
	must(t, err)
	slow := make(chan string)
	desk.Fetch(p.desk, func() (string, error) { return <-slow, nil }, func(name string) { p.desk.Do(sheet.SetPlayer{Player: name}) })
	p.adopt(next)
	slow <- "Johann's player"
	p.settle()
	if player := p.desk.Sheet().Player; player != "" {
		t.Error("Mara is played by", player)
	}
}

func TestWhatCannotBeSavedAtAShutdownIsAnEarlierVersion(t *testing.T) {
	p := newPlayer(t)
	must(t, os.Chmod(p.desk.Session.Path(), 0o400))
	p.desk.Do(sheet.WriteProse{New: true, Text: "An hour of writing."})
	if err := p.program.finish(); err == nil {
		t.Fatal("it was saved")
	}
	p = launched(t, p.desk.Library)
	p.menu("Earlier versions")
	p.settle()
	p.sees("Not saved when Roan was stopped", "An hour of writing.")
}
