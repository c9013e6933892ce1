package gui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

// unplugged is a user who has played Table, and whose library is now elsewhere.
type unplugged struct {
	lib   library.Library
	known library.Known
	away  string
}

func unplug(t *testing.T) unplugged {
	t.Helper()
	home := t.TempDir()
	u := unplugged{library.Library(filepath.Join(home, "Roan")), library.Known(filepath.Join(home, "state")), filepath.Join(home, "away")}
	p := launchedKnowing(t, u.lib, u.known)
	p.sees("Johann") // a first launch asks nothing
	p.files.Create("Table", sheet.NewGM("Table"))
	p.settle()
	p.menu("Quit")
	must(t, p.program.finish())
	must(t, os.Rename(string(u.lib), u.away))
	return u
}

func (u unplugged) launch(t *testing.T, files ...string) (*player, *program) {
	t.Helper()
	p, program := launching(t, u.lib, u.known, files...)
	if program.absence == nil || program.windows != nil {
		t.Fatal("a sheet was opened")
	}
	return p, program
}

func tapInAbsence(program *program, id string) {
	program.absence.view.Control(id).(fyne.Tappable).Tapped(&fyne.PointEvent{})
}

func TestALibraryThatIsGoneAtLaunchIsTakenUpWhenItIsBack(t *testing.T) {
	u := unplug(t)
	must(t, os.Mkdir(string(u.lib), disk.Folder)) // as an unmounted disk leaves
	p, program := u.launch(t)
	program.absence.look()
	must(t, os.Remove(string(u.lib))) // which fails if anything was made in it
	must(t, os.Rename(u.away, string(u.lib)))
	program.SavePrefs()
	program.AwaitBackground()

	program.absence.look()
	p.sitAt(program)
	if p.desk.Sheet().Name != "Table" || len(u.lib.Paths()) != 2 {
		t.Error(p.desk.Sheet().Name, u.lib.Paths())
	}
}

func TestALibraryThatIsGoneIsMadeAgainOnlyIfAsked(t *testing.T) {
	u := unplug(t)
	p, program := u.launch(t)
	if disk.Exists(string(u.lib)) {
		t.Fatal("it was made again")
	}
	tapInAbsence(program, "Start afresh there")
	p.sitAt(program)
	p.sees("Johann", "Saved")
}

func TestAFileOpensWithoutItsLibrary(t *testing.T) {
	u := unplug(t)
	file := sheettest.Write(t, t.TempDir(), "Guest.toml", "kind = 'encounter'\nname = 'Guest'")
	p, program := u.launch(t, file)
	tapInAbsence(program, "Open the file without it")
	p.sitAt(program)
	p.sees("Guest", "Journal not saved")

	must(t, os.Rename(u.away, string(u.lib)))
	must(t, program.finish())
	prefs, err := u.lib.Preferences()
	if err != nil || !slices.Contains(prefs.Recent, filepath.Join(string(u.lib), "Table.toml")) {
		t.Error("the library's settings were saved over:", prefs, err)
	}
}

func TestSheetsAloneAreStillALibrary(t *testing.T) {
	u := unplug(t)
	must(t, os.RemoveAll(filepath.Join(u.away, ".roan")))
	must(t, os.Rename(u.away, string(u.lib)))
	launchedKnowing(t, u.lib, u.known).sees("Johann", "Saved")
}
