package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"roan/sheet"
	"roan/sheet/sheettest"
)

func (d desk) editOutside(old, replacement string) {
	d.write(strings.Replace(d.file(), old, replacement, 1))
}

func (d desk) beside(name string) string {
	return sheettest.Read(d.t, filepath.Join(string(d.lib), name))
}

func TestAHandEditedFileIsKept(t *testing.T) {
	d := newDesk(t)
	typed := "# mine\r\n" + sheettest.Read(t, "../library/example.toml")
	d.write(typed)
	s := d.open()
	if d.file() != typed {
		t.Fatal("opening rewrote the file")
	}
	d.save(s, sheet.NextRound{})
	d.save(s, sheet.NextRound{})
	d.save(d.open(), sheet.NextRound{})
	if originals, _ := filepath.Glob(d.path + "*.original"); len(originals) != 1 || d.beside("Johann.toml.original") != typed {
		t.Errorf("originals: %v", originals)
	}
}

func TestAnOutsideChangeIsAnUndoableStep(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	d.editOutside("mind_gap = 7", "mind_gap = 10")
	d.save(s)
	if s.Sheet().MindGap != 10 {
		t.Fatal("not loaded while open")
	}
	d.editOutside("mind_gap = 10", "mind_gap = 2")
	s = d.open()
	for _, want := range []int{10, 7} {
		d.undo(s, "Change made outside Roan")
		if s.Sheet().MindGap != want {
			t.Errorf("Mind Gap %d, want %d", s.Sheet().MindGap, want)
		}
	}
}

func TestBothSidesOfAConflictAreKept(t *testing.T) {
	d := newDesk(t)
	first, second := d.open(), d.open()
	d.save(first, sheet.SetPlayer{Player: "First"})
	d.save(second, sheet.SetPlayer{Player: "Second"})
	if !strings.Contains(d.file(), `"First"`) || !strings.Contains(d.beside("Johann (conflict).toml"), `"Second"`) {
		t.Errorf("the file:\n%s", d.file())
	}
	if notices := fmt.Sprint(second.Notices()); second.Sheet().Player != "First" || !strings.Contains(notices, "Johann (conflict).toml") {
		t.Error(notices)
	}
}

func TestAFileBrokenOutsideIsNotOverwritten(t *testing.T) {
	d := newDesk(t)
	s, whole := d.open(), d.file()
	d.write("name = ")
	d.commit(s, sheettest.Hound)
	if err := s.Flush(); err == nil || s.File().Saved() || d.file() != "name = " {
		t.Fatalf("got %v and %q", err, d.file())
	}
	d.write(whole)
	d.save(s)
	if !strings.Contains(d.file(), "Shadow Hound") || s.File().Trouble() != nil {
		t.Error("the save was not tried again")
	}
}

func TestAReadOnlyFileIsLeftWhole(t *testing.T) {
	d := newDesk(t)
	s, whole := d.open(), d.file()
	must(t, os.Chmod(d.path, 0o400))
	d.commit(s, sheettest.Hound)
	if err := s.Flush(); err == nil || !strings.Contains(err.Error(), "read-only") || d.file() != whole {
		t.Fatal(err)
	}
	must(t, os.Chmod(d.path, 0o600))
	d.save(s)
	if len(d.open().Journal().Entries()) != 1 {
		t.Error("the journal entry was lost with the failed save")
	}
}
