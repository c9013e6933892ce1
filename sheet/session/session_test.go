package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var must = sheettest.Must

// desk is a library with the example saved in it.
type desk struct {
	t    testing.TB
	lib  library.Library
	path string
}

func newDesk(t testing.TB) desk {
	t.Helper()
	lib := library.Library(filepath.Join(t.TempDir(), "Roan"))
	must(t, lib.Make())
	path, err := lib.Create("Johann", library.Example())
	must(t, err)
	return desk{t, lib, path}
}

func (d desk) open() *session.Session {
	d.t.Helper()
	s, err := session.Open(d.lib, d.path, func() {})
	must(d.t, err)
	must(d.t, s.Flush())
	d.t.Cleanup(func() { _ = s.Flush() }) // no job may outlive the folder
	return s
}

func noPost(*sheet.Outcome) string { return "" }

func (d desk) commit(s *session.Session, actions ...sheet.Action) {
	d.t.Helper()
	for _, action := range actions {
		_, err := s.Commit(action, func(o *sheet.Outcome) string { return "post of " + o.Title })
		must(d.t, err)
	}
}

func (d desk) save(s *session.Session, actions ...sheet.Action) {
	d.t.Helper()
	d.commit(s, actions...)
	must(d.t, s.Flush())
}

func (d desk) undo(s *session.Session, want string) {
	d.t.Helper()
	if title, err := s.Undo(); err != nil || title != want {
		d.t.Fatalf("undid %q, want %q: %v", title, want, err)
	}
}

func (d desk) file() string { return sheettest.Read(d.t, d.path) }

func (d desk) write(text string) {
	sheettest.Write(d.t, filepath.Dir(d.path), filepath.Base(d.path), text)
}

// text is all of a sheet that Undo changes.
func text(s *session.Session) string {
	shown := *s.Sheet()
	shown.Lasting = sheet.Lasting{}
	return string(tomlfile.Encode(shown))
}

// historyFile is the one file of the library's one history that matches.
func (d desk) historyFile(pattern string) string {
	d.t.Helper()
	paths, _ := filepath.Glob(filepath.Join(d.lib.Histories(), "*", pattern))
	if len(paths) != 1 {
		d.t.Fatalf("%s matches %v", pattern, paths)
	}
	return paths[0]
}

var melee = sheet.MeleeAttack{Target: "Shadow Hound", Throw: sheettest.Dice(sheettest.Line), On: sheet.Spot{Slot: 1, Stat: rules.INT}}

func TestUndoSurvivesARestart(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	d.save(s, sheettest.Hound)
	before := d.file()
	d.save(s, melee, sheet.PassTime{Hours: 48})
	after := d.file()

	s = d.open()
	d.undo(s, "Time passes")
	d.undo(s, "Melee")
	d.save(s)
	if d.file() != before {
		t.Errorf("after undoing:\n%s", d.file())
	}
	s = d.open()
	for s.RedoTitle() != "" {
		_, err := s.Redo()
		must(t, err)
	}
	d.save(s)
	if d.file() != after {
		t.Errorf("after redoing:\n%s", d.file())
	}
}

func TestUndoReachesBackItsLimit(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	for range session.MaxSteps + 5 {
		d.commit(s, sheet.NextRound{})
	}
	d.save(s)
	s = d.open()
	for s.UndoTitle() != "" {
		d.undo(s, "Next round")
	}
	if round := s.Sheet().Encounter.Round; round != 6 {
		t.Errorf("back to round %d", round)
	}
}

func TestTypingIsOneStep(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	d.save(s, sheet.SetName{Name: "J"}, sheet.SetName{Name: "Jo"})
	d.save(s, sheet.SetName{Name: "Jon"})
	s.EndTyping()
	d.save(s, sheet.SetName{Name: "Jonas"})

	s = d.open()
	if entries := s.Journal().Entries(); len(entries) != 2 || entries[0].Effect != "The name is now Jon." {
		t.Errorf("journal %+v", entries)
	}
	for _, want := range []string{"Jon", "Johann"} {
		d.undo(s, "Edit name")
		if s.Sheet().Name != want {
			t.Errorf("got %q, want %q", s.Sheet().Name, want)
		}
	}
}

func TestUndoingEverythingGivesTheStart(t *testing.T) {
	folder := t.TempDir()
	sheettest.Check(t, func(t *rapid.T) {
		// Nothing is collected, so this stays in memory; restarts have tests of their own.
		first, action := library.Example(), sheettest.Action
		if rapid.Bool().Draw(t, "a GM's file") {
			first, action = sheet.NewGM("Table"), sheettest.TableAction
		}
		s := session.Unsaved(library.Library(folder), first, filepath.Join(folder, "J.toml"), func() {})
		start := text(s)
		for range 25 {
			if rapid.IntRange(0, 7).Draw(t, "undo") == 7 {
				_, _ = s.Undo() // there may be nothing to undo
			}
			_, _ = s.Commit(action(t, s.Sheet()), noPost) // many are refused
		}
		end, undone := text(s), 0
		for ; s.UndoTitle() != ""; undone++ {
			if _, err := s.Undo(); err != nil {
				t.Fatal(err)
			}
		}
		if text(s) != start {
			t.Fatalf("undone to:\n%s", text(s))
		}
		for range undone {
			if _, err := s.Redo(); err != nil {
				t.Fatal(err)
			}
		}
		if text(s) != end {
			t.Fatalf("redone to:\n%s", text(s))
		}
	})
}

func TestEditsToLongTextAreUndoneExactly(t *testing.T) {
	folder := t.TempDir()
	sheettest.Check(t, func(t *rapid.T) {
		s := session.Unsaved(library.Library(folder), library.Example(), filepath.Join(folder, "J.toml"), func() {})
		// These letters share their first bytes or their last, and the runs are about as long as a block that is compared at once.
		pieces := append(strings.Split("aéèĩ€\r\n\"", ""), strings.Repeat("a", 511), strings.Repeat("é", 256), strings.Repeat("€", 171))
		texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6), func(parts []string) string { return strings.Join(parts, "") })
		before := []string{text(s)}
		for range 8 {
			actions := []sheet.Action{
				sheet.SetGMNotes{Notes: texts.Draw(t, "GM's")}, sheet.DeleteNote{},
				sheet.PutNote{Index: rapid.IntRange(sheet.Add, 1).Draw(t, "index"), Note: sheet.Note{Text: texts.Draw(t, "note")}},
			}
			_, _ = s.Commit(rapid.SampledFrom(actions).Draw(t, "action"), noPost) // the note may be gone
			s.EndTyping()
			if text(s) != before[len(before)-1] {
				before = append(before, text(s))
			}
		}
		for _, want := range slices.Backward(before[:len(before)-1]) {
			if _, err := s.Undo(); err != nil || text(s) != want {
				t.Fatalf("%v:\n%s\nwant:\n%s", err, text(s), want)
			}
		}
	})
}

func TestAStepHoldsOnlyWhatChangedOfLongText(t *testing.T) {
	d, long := newDesk(t), strings.Repeat("pink sand ", 5000)
	s := d.open()
	for i := range 40 {
		d.commit(s, sheet.PutNote{Note: sheet.Note{Text: fmt.Sprint(long, i, long)}}, sheet.SetGMNotes{Notes: fmt.Sprint(i, long)}, sheet.NextRound{})
	}
	d.save(s)
	if len(sheettest.Read(t, d.historyFile("undo*"))) > 3*len(d.file()) {
		t.Error("the undo file repeats the text")
	}
}

func TestJournal(t *testing.T) {
	d := newDesk(t)
	d.save(d.open(), sheettest.Hound, melee, sheet.PassTime{Hours: 1})
	s := d.open()
	journal := s.Journal()
	if found := journal.Search("HOUND int"); len(found) != 1 || journal.Entries()[found[0]].Post != "post of Melee" {
		t.Errorf("found %v in %+v", found, journal.Entries())
	}
	nextDay := sheettest.Dice(strings.Replace(sheettest.Line, "Today", "Yesterday", 1) + " – [roll=1.2.3]").Keys()
	if _, used := s.Journal().Used(nextDay); !used {
		t.Error("the same line, a day later, is not noticed")
	}
	d.undo(s, "Time passes")
	d.undo(s, "Melee")
	if _, used := s.Journal().Used(nextDay); used || len(journal.Entries()) != 5 {
		t.Error("an undone roll must be free again, and stay in the journal")
	}
}

func TestALongJournalStaysInItsFile(t *testing.T) {
	const rounds = 1500
	d := newDesk(t)
	s := d.open()
	d.save(s, sheettest.Hound, melee)
	for round := range rounds {
		d.commit(s, sheet.NextRound{})
		if round%100 == 0 {
			d.save(s)
		}
	}
	d.save(s)
	for _, s := range []*session.Session{s, d.open()} {
		if _, used := s.Journal().Used(melee.Throw.Keys()); !used || !s.Journal().Partial() || len(s.Journal().Entries()) > rounds/2 {
			t.Errorf("used %v, with %d entries in memory", used, len(s.Journal().Entries()))
		}
	}

	s.Archive().Recall()
	d.commit(s, sheet.SetPlayer{Player: "Newest"}) // typing, which is not written yet
	printed, err := s.Archive().Record()()
	must(t, err)
	d.save(s)
	journal := s.Journal()
	for _, entries := range [][]session.Entry{printed, journal.Entries()} {
		if len(entries) != rounds+3 || entries[1].Post != "post of Melee" || entries[rounds+2].Title != "Edit player" {
			t.Fatalf("%d entries", len(entries))
		}
	}
	for query, want := range map[string]int{"": rounds + 3, "post": rounds + 3, "post of melee": 1, "newest": 1, "newest round": 0} {
		for end := range len(query) {
			journal.Search(query[:end])
		}
		if got := len(journal.Search(query)); got != want {
			t.Errorf("%q found %d, want %d", query, got, want)
		}
	}
}

func TestManyShortEntriesReopenInOrder(t *testing.T) {
	d := newDesk(t)
	s := d.open()
	d.save(s, sheettest.Hound)
	for range 400 {
		d.commit(s, sheet.NextRound{})
	}
	d.commit(s, melee)
	for _, undoOrRedo := range []func() (string, error){s.Undo, s.Redo} {
		for range 106 {
			_, err := undoOrRedo()
			must(t, err)
		}
	}
	d.save(s)
	s = d.open()
	if !slices.IsSortedFunc(s.Journal().Entries(), func(a, b session.Entry) int { return int(a.ID - b.ID) }) {
		t.Error("the entries are out of order")
	}
	s.Archive().Recall()
	d.save(s)
	if _, used := s.Journal().Used(melee.Throw.Keys()); !used {
		t.Error("a roll that was redone counts as free")
	}
}

func TestDamagedHistoryIsKept(t *testing.T) {
	d := newDesk(t)
	d.save(d.open(), sheettest.Hound)
	journalFile, head := d.historyFile("journal*"), d.historyFile("undo*")
	torn := sheettest.Read(t, journalFile) + "\n{\"id\":12,\"ti"
	sheettest.Write(t, "", journalFile, torn)
	sheettest.Write(t, "", head, "{ damaged")

	s := d.open()
	if notices := fmt.Sprint(s.Notices()); !strings.Contains(notices, "undo history was damaged") {
		t.Error(notices)
	}
	d.save(s, sheet.NextRound{})
	if journal := d.open().Journal(); len(journal.Entries()) != 2 || journal.Damaged != 1 {
		t.Errorf("%d entries, %d damaged", len(journal.Entries()), journal.Damaged)
	}
	if sheettest.Read(t, head+".damaged") != "{ damaged" || !strings.HasPrefix(sheettest.Read(t, journalFile), torn) {
		t.Error("a damaged file was overwritten")
	}
}

func TestTheLastGoodVersionIsRecovered(t *testing.T) {
	d := newDesk(t)
	d.save(d.open(), sheettest.Hound)
	good := d.file()
	d.write(good[:100])
	last, _ := history.LastAt(d.lib, d.path)
	path, err := last.Recover(d.lib, "Recovered")
	must(t, err)
	recovered := desk{t, d.lib, path}
	if recovered.file() != good || d.file() != good[:100] || recovered.open().UndoTitle() != "Add creature" {
		t.Errorf("recovered as:\n%s", recovered.file())
	}
}

// fixture opens a library as a release wrote it. Those must never be changed to suit the code.
func fixture(t *testing.T, name string) (desk, *session.Session) {
	t.Helper()
	lib := library.Library(t.TempDir())
	d := desk{t, lib, filepath.Join(string(lib), "Johann.toml")}
	must(t, os.CopyFS(lib.OldHistory(d.path), os.DirFS(filepath.Join("testdata", name, "history"))))
	d.write(sheettest.Read(t, filepath.Join("testdata", name, "Johann.toml")))
	return d, d.open()
}

func TestFormat2HistoryOpens(t *testing.T) {
	d, s := fixture(t, "format2")
	d.undo(s, "Edit note")
	d.undo(s, "Edit encounter notes")
	if s.Sheet().Encounter.Notes != "The hound waits." || s.Notices() != nil {
		t.Errorf("the GM's notes are %q", s.Sheet().Encounter.Notes)
	}
	d.undo(s, "Edit encounter notes")
	if text(s) != string(tomlfile.Encode(library.Example())) {
		t.Errorf("undone to:\n%s", text(s))
	}
}

func TestFormat1HistoryOpens(t *testing.T) {
	d, s := fixture(t, "format1")
	if memory := s.Memory(); memory.Target != "Shadow Hound" || memory.Duel.Contest.BestOf != 5 || memory.Duel.Throws[0].Rolls[0].Faces[0] != 4 {
		t.Errorf("memory %+v", memory)
	}
	if _, used := s.Journal().Used(melee.Throw.Keys()); !used || s.RedoTitle() != "Delete item" || s.Notices() != nil {
		t.Errorf("redo %q, journal %+v", s.RedoTitle(), s.Journal().Entries())
	}
	d.undo(s, "Melee")
	d.undo(s, "Add creature")
	if text(s) != string(tomlfile.Encode(library.Example())) {
		t.Errorf("undone to:\n%s", text(s))
	}
}

func TestOneActionMayHoldARollTwice(t *testing.T) {
	d := newDesk(t)
	d.save(d.open(), sheet.OtherRoll{Title: "Duel", Throws: []roller.Throw{melee.Throw, melee.Throw}})
	if _, used := d.open().Journal().Used(melee.Throw.Keys()); !used {
		t.Error("the roll is not in the journal")
	}
}

func TestAnOldStepMayHoldAKeyThatFormat2Owns(t *testing.T) {
	d := newDesk(t)
	must(t, os.MkdirAll(d.lib.OldHistory(d.path), 0o700))
	const power = "[[identity.power]]\n"
	old := strings.Replace(sheettest.Read(t, "../library/example.toml"), power, power+"uses = \"once a day\"\n", 1)
	d.write(old)
	step := fmt.Sprintf(`{"id": 1, "title": "Correct", "patch": {"sheet": %q}}`, strings.Replace(old, "mind_gap = 7", "mind_gap = 6", 1))
	sheettest.Write(t, d.lib.OldHistory(d.path), "undo.json", fmt.Sprintf(`{"format": 2, "done": 1, "steps": [%s], "sheet": %q}`, step, old))
	undone := d.open()
	d.undo(undone, "Correct")
	d.save(undone)
	if s := d.open(); s.Sheet().MindGap != 6 || !strings.Contains(d.file(), `my_uses = "once a day"`) {
		t.Error(d.file())
	}
}
