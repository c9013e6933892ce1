package session_test

import (
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"roan/sheet"
	"roan/sheet/sheettest"
)

func TestEachPauseIsAStepOfOneJournalEntry(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	for _, name := range []string{"Al", "Alice", "Alice B"} {
		d.commit(s, sheet.SetPlayer{Player: name[:len(name)-1]}, sheet.SetPlayer{Player: name})
		s.Pause()
	}
	if entries := s.Journal().Entries(); len(entries) != 1 || !strings.Contains(entries[0].Effect, "Alice B") {
		t.Fatalf("%+v", entries)
	}
	for _, want := range []string{"Alice", "Al", ""} {
		_, err := s.Undo()
		must(t, err)
		if got := s.Sheet().Player; got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestTheDraftsStepsAreSmallAndOutOfTheJournal(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	text := strings.Repeat("Pink sand. ", 5000)
	d.commit(s, sheet.WriteProse{New: true, Text: text})
	for i := range 50 {
		s.Pause()
		d.commit(s, sheet.WriteProse{Text: text + strings.Repeat("!", i+1)})
	}
	must(t, s.Flush())
	must(t, filepath.WalkDir(string(d.lib), func(path string, entry fs.DirEntry, err error) error {
		if info, _ := entry.Info(); err == nil && info.Size() > int64(6*len(text)) {
			t.Errorf("%s has %d bytes", path, info.Size())
		}
		return err
	}))

	s = d.open()
	_, err := s.Undo()
	must(t, err)
	if got := s.Sheet().Draft.Parts[0].Text; got != text+strings.Repeat("!", 49) || len(s.Journal().Entries()) > 0 {
		t.Errorf("ends %q, with %d entries", got[len(text):], len(s.Journal().Entries()))
	}
}

func TestTheStoryHasEachPostOnceAsLastCopied(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	copied := sheet.CopyPost{Status: func(*sheet.Roan) string { return "" }, Now: sheettest.Noon}
	d.save(s,
		sheet.WriteProse{New: true, Text: "One."}, copied,
		sheet.WriteProse{New: true, Text: "Tow."}, copied, sheet.ReopenPost{}, sheet.WriteProse{Text: "Two."}, copied,
		sheet.WriteProse{New: true, Text: "Undone."}, copied)
	_, err := s.Undo()
	must(t, err)
	must(t, s.Flush())
	posts, err := d.open().Archive().Story()()
	must(t, err)
	if len(posts) != 2 || posts[0].Parts[0].Text != "One." || posts[1].Parts[0].Text != "Two." {
		t.Errorf("%+v", posts)
	}
}
