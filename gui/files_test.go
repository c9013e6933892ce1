package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func TestNewRoan(t *testing.T) {
	p := newPlayer(t)
	p.menu("New Roan")
	p.fill("Name", `../CON: "x"`, "Title 1", "A", "Title 2", "B", "Title 3", "C", "POW 2", "+3")
	p.sees("The GM's to decide")
	p.fill("Starting Mind Gap", "8")
	p.choose("To Hit adds", "POW")
	p.tap("Create")

	p = p.restart()
	if s := p.saved(); filepath.Base(p.desk.Session.Path()) != "CON x.toml" || s.MindGap != 8 || s.Settings.ToHit != rules.POW || s.Identity(2).Scores[rules.POW].Base != 3 {
		t.Fatalf("%s: %+v", p.desk.Session.Path(), s.Roan)
	}
	p.menu("Switch character")
	p.settle()
	p.fill("Find", "vicious")
	p.enter()
	p.sees("Johann")
}

func TestDuplicateDeleteAndUndo(t *testing.T) {
	p := newPlayer(t)
	p.menu("Duplicate")
	p.takeDamage("3", "On SPD")
	copied := p.desk.Session.Path()
	p.menu("Delete…")
	p.enter()
	if disk.Exists(copied) || injury(p.saved(), rules.SPD) != "" {
		t.Fatal("the copy is still there, or the original was hurt")
	}
	p.menu("Undo")
	if p.desk.Session.Path() != copied || injury(p.saved(), rules.SPD) != "-1" || p.desk.Session.UndoTitle() != "Take damage" {
		t.Fatal("the copy did not come back with its history")
	}
}

func TestAFailedSaveStandsAndIsAskedAbout(t *testing.T) {
	p := newPlayer(t)
	must(t, os.Chmod(p.desk.Session.Path(), 0o400))
	p.takeDamage("3", "On SPD")
	p.settle()
	p.sees("Not saved Johann.toml: the file is read-only")
	p.menu("Quit")
	p.sees("Your latest changes will be lost")
	p.enter()
	folder := t.TempDir()
	p.fill("Folder", folder)
	p.enter()
	if kept := sheettest.Read(t, filepath.Join(folder, "Johann copy.toml")); !strings.Contains(kept, "SPD = -1") {
		t.Fatal(kept)
	}
	must(t, os.Chmod(p.desk.Session.Path(), 0o600))
	if injury(p.saved(), rules.SPD) != "-1" || strings.Contains(p.screen(), "Not saved") {
		t.Fatal("it was not tried again")
	}
}

func TestDamagedFilesDoNotStopALaunch(t *testing.T) {
	p := newPlayer(t)
	p.takeDamage("3", "On SPD")
	p.menu("Quit")
	must(t, p.program.finish())
	damaged := sheettest.Write(t, string(p.desk.Library), "Johann.toml", "name = \"Joh")
	p = launched(t, p.desk.Library)
	p.sees("Johann.toml: line 1")
	p.tap("Open the last good version")
	if injury(p.saved(), rules.SPD) != "-1" || sheettest.Read(t, damaged) != "name = \"Joh" {
		t.Fatal("it was not recovered, or the damaged file was overwritten")
	}

	lib := library.Library(t.TempDir())
	sheettest.Write(t, string(lib), ".roan/settings.toml", "\x00")
	launched(t, lib).sees("settings were damaged", "The Vicious")
}

func TestAnOutsideChangeShows(t *testing.T) {
	p := newPlayer(t)
	sheettest.Write(t, string(p.desk.Library), "Johann.toml", "colour = 1\n"+strings.Replace(sheettest.Read(t, p.desk.Session.Path()), "The Simple", "The Wise", 1))
	p.settle()
	p.sees("The Wise", "was changed outside this window")
	p.tap("Next (1 more)")
	p.sees(`unknown key "colour"`)
}

func TestDroppedFiles(t *testing.T) {
	p, folder := newPlayer(t), t.TempDir()
	drop := func(path string) {
		p.files.Dropped(path)
		p.settle()
	}
	face := filepath.Join(folder, "face.PNG")
	must(t, os.WriteFile(face, picture(t, 900, 600), 0o600))
	drop(face)
	p.enter()
	if p.saved().Portrait.Image == "" {
		t.Fatal("no portrait")
	}
	drop(sheettest.Write(t, folder, "fake.jpg", "text"))
	p.sees("fake.jpg: this is not a PNG")

	drop(sheettest.Write(t, folder, "table.toml", string(tomlfile.EncodeSettings(sheet.SetSettings{Settings: rules.Settings{Defense: rules.DUR}}))))
	p.enter()
	if p.saved().Settings.Defense != rules.DUR {
		t.Fatal("the settings were not read")
	}
	drop(sheettest.Write(t, folder, "mara.toml", strings.Replace(sheettest.Read(t, p.desk.Session.Path()), "Johann", "Mara", 1)))
	p.restart().sees("Mara")
}

func TestExportAsksBeforeReplacing(t *testing.T) {
	p := newPlayer(t)
	old := sheettest.Write(t, string(p.desk.Library), "Johann.pdf", "%PDF-old")
	p.menu("Export PDF")
	p.enter()
	p.sees("Replace Johann.pdf?")
	p.press(fyne.KeyEscape)
	p.settle()
	if sheettest.Read(t, old) != "%PDF-old" {
		t.Fatal("it was replaced unasked")
	}
	p.tap("Letter", "Save", "Replace")
	p.settle()
	if !strings.Contains(sheettest.Read(t, old), "/MediaBox [0 0 612.00 792.00]") {
		t.Fatal("it was not replaced")
	}
}

func TestOpeningByKeyboard(t *testing.T) {
	p, folder := newPlayer(t), t.TempDir()
	sheettest.Write(t, folder, "Players/Mara.TOML", strings.Replace(sheettest.Read(t, p.desk.Session.Path()), "Johann", "Mara", 1))
	sheettest.Write(t, folder, "Players/Map.png", "")
	p.menu("Open…")
	p.fill("Path", filepath.Join(folder, "gone", "x"))
	p.enter()
	p.sees("No such file or directory", "Choose from the list")
	p.fill("Path", filepath.Join(folder, "pl"))
	p.enter()
	p.sees("Mara.TOML")
	p.fyne.Canvas().Focused().TypedRune('m')
	p.enter()
	if p.desk.Sheet().Name != "Mara" {
		t.Fatal(p.screen())
	}
}

func TestTheSwitcherFollowsTheFolder(t *testing.T) {
	p := newPlayer(t)
	mara := strings.Replace(sheettest.Read(t, p.desk.Session.Path()), "Johann", "Mara", 1)
	for _, title := range []string{"The Vicious", "The Gentle"} {
		sheettest.Write(t, string(p.desk.Library), "m.toml", strings.Replace(mara, "The Vicious", title, 1))
		p.menu("Switch character")
		p.settle()
		p.sees("Mara " + title)
		p.press(fyne.KeyEscape)
	}
	must(t, os.Remove(filepath.Join(string(p.desk.Library), "m.toml")))
	p.menu("Switch character")
	p.settle()
	if strings.Contains(p.screen(), "m.toml") {
		t.Fatal(p.screen())
	}
}
