package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

// household is two windows on a library whose files are shuffled behind their backs.
type household struct {
	lib     library.Library
	windows [2]*session.Session
	names   [2]string // of the character that each window opened
	saved   []string  // every text that a window has shown as saved
	written int
	private map[sheet.ID]bool // the characters whose tick was shown as saved
}

func (h *household) path(t *rapid.T, label string) string {
	return filepath.Join(string(h.lib), rapid.SampledFrom([]string{"A.toml", "B.toml", "C.toml"}).Draw(t, label))
}

func (h *household) open(t *rapid.T) {
	i := rapid.IntRange(0, 1).Draw(t, "window")
	s, err := session.Open(h.lib, h.path(t, "file"), func() {})
	if err == nil {
		h.windows[i], h.names[i] = s, s.Sheet().Name
		_ = s.Flush() // a fault shows as Not saved
		if h.private[s.Sheet().ID] && !s.Sheet().Private {
			t.Fatal("Private came off")
		}
	}
}

func (h *household) tick(t *rapid.T) {
	s := h.windows[rapid.IntRange(0, 1).Draw(t, "window")]
	if s == nil {
		return
	}
	s.SetPrivate(true)
	if s.Flush() == nil {
		h.private[s.Sheet().ID] = true
	}
	if !s.Sheet().Private {
		t.Fatal("the tick did not stay")
	}
}

func (h *household) write(t *rapid.T) {
	s := h.windows[rapid.IntRange(0, 1).Draw(t, "window")]
	if s == nil {
		return
	}
	h.written++
	words := fmt.Sprintf("words %d of %s.", h.written, s.Sheet().Name)
	places := []sheet.Action{
		sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Text: words}},
		sheet.WriteProse{New: true, Text: words},
		sheet.Describe{Topic: sheet.Backstory, Text: s.Sheet().Backstory + words},
	}
	if _, err := s.Commit(places[h.written%len(places)], noPost); err != nil {
		t.Fatal(err)
	}
	s.EndTyping()
	if s.Flush() == nil {
		h.saved = append(h.saved, words)
	}
}

func (h *household) look(t *rapid.T) {
	if s := h.windows[rapid.IntRange(0, 1).Draw(t, "window")]; s != nil {
		_ = s.Flush() // a fault shows as Not saved
	}
}

func (h *household) rename(t *rapid.T) { _ = os.Rename(h.path(t, "from"), h.path(t, "to")) } // there may be no such file
func (h *household) remove(t *rapid.T) { _ = os.Remove(h.path(t, "file")) }

func (h *household) copy(t *rapid.T) {
	if data, err := os.ReadFile(h.path(t, "from")); err == nil {
		_ = disk.Write(h.path(t, "to"), data)
	}
}

func (h *household) absence(t *rapid.T) {
	away := string(h.lib) + " away"
	_ = os.Rename(string(h.lib), away)
	h.write(t)
	if err := os.Rename(away, string(h.lib)); err != nil {
		t.Fatal("the library was made again:", err)
	}
}

// reach is all that a player can get at from a file: its text, its earlier versions, and those of their copies.
func (h *household) reach(t *rapid.T, path string, seen map[sheet.ID]bool) string {
	s, err := session.Open(h.lib, path, func() {})
	if err != nil || s.Flush() != nil {
		t.Fatal(path, err)
	}
	all := text(s) + earlier(t, s)
	for _, version := range s.File().Versions()() {
		was, _ := version.Sheet() // earlier has read it
		if version.Reason != history.FileGone || seen[was.ID] {
			continue
		}
		seen[was.ID] = true
		copied, err := version.Revive(h.lib, "Copy")
		if err != nil {
			t.Fatal(err)
		}
		all += h.reach(t, copied, seen)
	}
	name := s.Sheet().Name
	defer func() { _ = s.Flush() }() // no job may outlive the folder
	for s.UndoTitle() != "" {
		if _, err := s.Undo(); err != nil || s.Sheet().Name != name {
			t.Fatalf("undo turned %s into %s: %v", name, s.Sheet().Name, err)
		}
	}
	return all
}

func TestNoSavedTextIsLostAndNoCharacterChanges(t *testing.T) {
	sheettest.Check(t, func(r *rapid.T) {
		h := &household{lib: library.Library(filepath.Join(t.TempDir(), "Roan")), private: map[sheet.ID]bool{}}
		must(t, h.lib.Make())
		_, err := h.lib.Create("A", named("Johann"))
		must(t, err)
		sheettest.Write(t, string(h.lib), "B.toml", string(tomlfile.Encode(named("Mara")))) // with no ID
		moves := []func(*rapid.T){h.write, h.write, h.write, h.open, h.open, h.look, h.tick, h.rename, h.copy, h.copy, h.remove, h.absence}
		for range 30 {
			moves[rapid.IntRange(0, len(moves)-1).Draw(r, "move")](r)
			for i, s := range h.windows {
				if s != nil && s.Sheet().Name != h.names[i] {
					r.Fatalf("%s became %s", h.names[i], s.Sheet().Name)
				}
			}
		}
		_, err = h.lib.Create("Newcomer", named("Oswin")) // there is always a sheet to look from
		must(t, err)
		reached, seen := "", map[sheet.ID]bool{}
		for _, path := range h.lib.Paths() {
			reached += h.reach(r, path, seen)
		}
		for _, words := range h.saved {
			if !strings.Contains(reached, words) {
				r.Fatalf("%q is beyond reach", words)
			}
		}
	})
}
