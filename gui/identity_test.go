package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/sheettest"
)

func TestAnEarlierVersionOpensAsACopy(t *testing.T) {
	p := newPlayer(t)
	path, older := p.desk.Session.Path(), sheettest.Read(t, p.desk.Session.Path())
	p.desk.Do(sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Title: "The ferryman", Text: "He lied.\nAsk about the bell."}})
	p.desk.Session.SetPrivate(true)
	p.settle()
	sheettest.Write(t, "", path, older)
	p.settle()

	p.menu("Earlier versions")
	p.sees("Before an outside change", "ONLY IN THIS VERSION title: The ferryman He lied. Ask about the bell. IDENTITIES")
	p.fitsEverySize("earlier versions")
	p.tap("Open as a copy")
	if s := p.saved(); p.desk.Session.Path() == path || !s.Private || s.Notes[len(s.Notes)-1].Title != "The ferryman" {
		t.Errorf("%s: %+v", p.desk.Session.Path(), s.Notes)
	}
}

func TestARenamedFileIsFollowedAndReopened(t *testing.T) {
	p := newPlayer(t)
	p.meetHound()
	p.settle()
	renamed := filepath.Join(string(p.desk.Library), "Zoë.toml")
	must(t, os.Rename(p.desk.Session.Path(), renamed))
	p.another("Abel")
	p.settle()
	p.sees("is now Zoë.toml")
	p = p.restart()
	if p.desk.Session.Path() != renamed || p.desk.Session.UndoTitle() != "Add creature" {
		t.Error(p.desk.Session.Path(), p.desk.Session.UndoTitle())
	}
}

func TestDeleteLeavesAloneTheCharacterThatTookTheFile(t *testing.T) {
	p := newPlayer(t)
	path := p.desk.Session.Path()
	must(t, os.Rename(p.another("Mara"), path))
	p.settle()
	p.sees("Not saved", "it now holds another character")
	p.fitsEverySize("replaced")
	mara := sheettest.Read(t, path)
	p.menu("Delete")
	p.tap("Delete")
	p.sees("no file was deleted")
	p.menu("Undo")
	p.sees("is back as Johann 2.toml")
	if sheettest.Read(t, path) != mara {
		t.Error("the other character's file was touched")
	}
}

func TestADeletedFileIsPutBackOnlyWhenAsked(t *testing.T) {
	p := newPlayer(t)
	path := p.desk.Session.Path()
	must(t, os.Remove(path))
	p.meetHound()
	p.settle()
	if disk.Exists(path) {
		t.Fatal("it was put back unasked")
	}
	p.tap("Put it back")
	if len(p.saved().Encounter.Creatures) != 1 || p.desk.Session.Path() != path {
		t.Error(p.desk.Session.Path())
	}
}

func TestQuittingWithoutTheLibrarySavesACopyAndQuits(t *testing.T) {
	p := newPlayer(t)
	p.desk.AwaitBackground()
	must(t, os.RemoveAll(string(p.desk.Library)))
	p.menu("Quit")
	p.sees("is not there")
	folder := t.TempDir()
	p.tap("Save a copy")
	p.fill("Folder", folder)
	p.tap("Save")
	must(t, p.program.finish())
	if len(p.program.windows) > 0 || disk.Exists(string(p.desk.Library)) || !disk.Exists(filepath.Join(folder, "Johann copy.toml")) {
		t.Error("it did not quit, made the library again, or saved no copy")
	}
}

func TestPrintLeavesNothingBehind(t *testing.T) {
	p, temp := newPlayer(t), t.TempDir()
	t.Setenv("TMPDIR", temp)
	t.Setenv("TMP", temp)
	p.menu("Print")
	printed, _ := os.ReadDir(temp)
	p.menu("Quit")
	if left, _ := os.ReadDir(temp); len(printed) != 1 || len(left) > 0 {
		t.Errorf("printed %v, left %v", printed, left)
	}
}

func TestABlankPDFHasANameOfItsOwn(t *testing.T) {
	p := newPlayer(t)
	p.menu("Export PDF")
	p.tap("A blank sheet, for pencil play", "Save")
	if !strings.Contains(p.screen(), "Blank sheet.pdf") || disk.Exists(filepath.Join(string(p.desk.Library), "Johann.pdf")) {
		t.Error(p.screen())
	}
}
