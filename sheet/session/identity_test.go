package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func (d desk) at(name string) desk { return desk{d.t, d.lib, filepath.Join(string(d.lib), name)} }

func named(name string) sheet.Sheet {
	s := library.Example()
	s.Name = name
	for i := range s.Identities {
		s.Identities[i].Title += " " + name
	}
	return s
}

// earlier is the text of every earlier version that a session offers.
func earlier(t rapid.TB, s *session.Session) string {
	var all strings.Builder
	for _, version := range s.File().Versions()() {
		was, err := version.Sheet()
		if err != nil {
			t.Fatal(err)
		}
		all.Write(tomlfile.Encode(was))
	}
	return all.String()
}

// played has a used roll, the Private tick, and "Melee" to undo.
func (d desk) played() *session.Session {
	s := d.open()
	s.SetPrivate(true)
	d.save(s, sheettest.Hound, melee)
	return s
}

func (d desk) wantPlayed(s *session.Session) {
	d.t.Helper()
	_, used := s.Archive().UsedNow(melee.Throw.Keys())
	if !used || !s.Sheet().Private || s.UndoTitle() != "Melee" {
		d.t.Errorf("%s: used %v, private %v, undo %q", s.Path(), used, s.Sheet().Private, s.UndoTitle())
	}
}

func TestAnotherCharacterInTheFileHasItsOwnHistory(t *testing.T) {
	for _, id := range []sheet.ID{"", library.NewID()} {
		d, mara := newDesk(t), named("Mara")
		johann := d.played()
		mara.ID = id
		d.write(string(tomlfile.Encode(mara)))

		d.commit(johann, sheet.NextRound{})
		if err := johann.Flush(); err == nil || johann.File().Gone().ReplacedBy != "Mara" || johann.Sheet().Name != "Johann" {
			t.Fatal(err)
		}
		s := d.open()
		if s.Sheet().Name != "Mara" || s.UndoTitle() != "" || len(s.Journal().Entries()) > 0 || !strings.Contains(earlier(t, s), "Shadow Hound") {
			t.Errorf("%s, with %q to undo", s.Sheet().Name, s.UndoTitle())
		}
		johann.PutBack()
		d.save(johann)
		if filepath.Base(johann.Path()) != "Johann 2.toml" || !strings.Contains(d.file(), `"Mara"`) {
			t.Errorf("put back as %s", johann.Path())
		}
	}
}

func TestHistoryFollowsARenameOrAMove(t *testing.T) {
	for _, name := range []string{"Renamed.toml", "Retired/Johann.toml", "../Johann.toml"} {
		d := newDesk(t)
		open, moved := d.played(), d.at(name)
		must(t, os.MkdirAll(filepath.Dir(moved.path), 0o700))
		must(t, os.Rename(d.path, moved.path))
		d.wantPlayed(moved.open())

		must(t, os.Rename(moved.path, d.at("Again.toml").path))
		d.save(open, sheet.SetPlayer{Player: "Sam"})
		if disk.Exists(d.path) || !strings.Contains(d.at("Again.toml").file(), "Sam") {
			t.Errorf("saved to %s", open.Path())
		}
	}
}

func TestACopyGoesItsOwnWayWithTheHistorySoFar(t *testing.T) {
	d := newDesk(t)
	original, twin := d.played(), d.at("Twin.toml")
	twin.write(d.file())
	d.save(original, sheet.PassTime{Hours: 5})

	d.wantPlayed(twin.open())
	if !strings.Contains(twin.file(), string(original.Sheet().ID)) {
		t.Error("opening rewrote the copy")
	}
	d.save(twin.open(), sheet.NextRound{})
	for one, want := range map[desk]string{d: "Time passes", twin: "Next round"} {
		s := one.open()
		if entries := s.Journal().Entries(); len(entries) != 3 || entries[2].Title != want || s.UndoTitle() != want {
			t.Errorf("%s: %+v", one.path, entries)
		}
	}
	if strings.Contains(twin.file(), string(original.Sheet().ID)) {
		t.Error("the edited copy has no ID of its own")
	}
}

func TestADeletedFileIsNotMistakenForItsBackup(t *testing.T) {
	d := newDesk(t)
	s, backup := d.played(), d.at("Backup.toml")
	backup.write(d.file())
	must(t, os.Chtimes(backup.path, time.Now(), time.Now().Add(time.Second)))
	must(t, os.Remove(d.path))
	if s.Flush() == nil || s.File().Saved() || disk.Exists(d.path) {
		t.Fatalf("saved to %s", s.Path())
	}
	deleted, wasGone, err := s.Delete()
	if err != nil || !wasGone {
		t.Fatal(wasGone, err)
	}
	_, err = d.lib.Restore(deleted)
	must(t, err)
	d.wantPlayed(d.open())
	if _, err := d.lib.Restore(deleted); err == nil {
		t.Error("it was restored twice")
	}
}

func TestALibraryThatHasGoneIsNotMadeAgain(t *testing.T) {
	for _, leavesMountPoint := range []bool{false, true} {
		d := newDesk(t)
		s, away := d.played(), string(d.lib)+" away"
		must(t, os.Rename(string(d.lib), away))
		if leavesMountPoint {
			must(t, os.Mkdir(string(d.lib), 0o700))
		}
		asked := false
		s.Save(func(err error) { asked = err != nil })
		d.commit(s, sheet.SetPlayer{Player: "Sam"})
		s.PutBack()
		_, createErr := d.lib.Create("Mara", named("Mara"))
		if s.Flush() == nil || !asked || createErr == nil || d.lib.SavePreferences(library.Preferences{}) == nil {
			t.Fatal("something claims to be saved")
		}
		if left, _ := os.ReadDir(string(d.lib)); len(left) > 0 || disk.Exists(string(d.lib)) != leavesMountPoint {
			t.Fatalf("made again: %v", left)
		}
		must(t, os.RemoveAll(string(d.lib)))
		must(t, os.Rename(away, string(d.lib)))
		d.save(s)
		if again := d.open(); again.Sheet().Player != "Sam" || again.UndoTitle() != "Edit player" {
			t.Error("it was not saved when the folder came back")
		}
	}
}

func (d desk) copyLibrary() desk {
	lib := library.Library(filepath.Join(d.t.TempDir(), "Roan"))
	must(d.t, os.CopyFS(string(lib), os.DirFS(string(d.lib))))
	return desk{d.t, lib, filepath.Join(string(lib), filepath.Base(d.path))}
}

func TestACopiedLibraryIsItsOwn(t *testing.T) {
	d := newDesk(t)
	d.played()
	must(t, d.lib.SavePreferences(library.Preferences{Recent: []string{d.path}}))
	copied := d.copyLibrary()
	preferences, err := copied.lib.Preferences()
	if err != nil || !slices.Equal(preferences.Recent, []string{copied.path}) {
		t.Error(preferences.Recent, err)
	}
	d.wantPlayed(copied.open())
}

func TestASecondWindowKnowsARollAtOnce(t *testing.T) {
	d := newDesk(t)
	first, second := d.open(), d.open()
	d.save(first, sheettest.Hound, melee)
	if _, used := second.Archive().UsedNow(melee.Throw.Keys()); !used {
		t.Error("the roll can be applied twice")
	}
	d.save(second)
	if restarted := d.open(); restarted.UndoTitle() != "Melee" || restarted.Notices() != nil {
		t.Errorf("the first window's undo is now %q", restarted.UndoTitle())
	}
	d.undo(first, "Melee")
	d.save(first)
	d.save(second)
	if _, used := second.Journal().Used(melee.Throw.Keys()); used {
		t.Error("the undone roll is not free")
	}
}

// syncTo is a careless sync tool: the sender's files win.
func (d desk) syncTo(other desk) {
	must(d.t, filepath.WalkDir(string(d.lib), func(path string, entry os.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sheettest.Write(d.t, string(other.lib), string(d.lib.Place(path)), sheettest.Read(d.t, path))
		}
		return err
	}))
}

func TestTwoMachinesOfflineLoseNothing(t *testing.T) {
	for _, openMeanwhile := range []bool{false, true} {
		home := newDesk(t)
		home.save(home.open(), sheettest.Hound)
		away := home.copyLibrary()
		home.save(home.open(), sheet.SetPlayer{Player: "Typed at home"})
		s := away.open()
		away.save(s, melee, sheet.SetPlayer{Player: "Typed away"})
		home.syncTo(away)
		if openMeanwhile {
			away.save(s)
		}
		away.syncTo(home)
		for _, machine := range []desk{home, away} {
			s := machine.open()
			_, used := s.Archive().UsedNow(melee.Throw.Keys())
			if s.Sheet().Player != "Typed at home" || !used || !strings.Contains(earlier(t, s), "Typed away") {
				t.Errorf("player %q, used %v, journal %+v", s.Sheet().Player, used, s.Journal().Entries())
			}
		}
	}
}

func TestTakingTurnsOnTwoMachinesIsNoConflict(t *testing.T) {
	home := newDesk(t)
	home.save(home.open(), sheettest.Hound)
	away := home.copyLibrary()
	for range 3 {
		s := away.open()
		if notices := s.Notices(); notices != nil || earlier(t, s) != "" {
			t.Fatal(notices, earlier(t, s))
		}
		away.save(s, sheet.NextRound{})
		away.save(s, sheet.NextRound{})
		away.syncTo(home)
		home, away = away, home
	}
}

func release(t *testing.T, version string) desk {
	return desk{t, library.Library(filepath.Join("testdata", "format-of-"+version)), "Johann.toml"}.copyLibrary()
}

func TestLibrariesOfEarlierReleasesOpenWhole(t *testing.T) {
	for _, version := range []string{"0.1.0", "0.2.0"} {
		d := release(t, version)
		preferences, err := d.lib.Preferences()
		if err != nil || preferences.Recent[0] != d.path {
			t.Error(preferences.Recent, err)
		}
		_, err = d.lib.Restore(d.lib.Trash()[0])
		must(t, err)
		for name, private := range map[string]bool{"Johann": true, "Mara": false, "Oswin": true} {
			one := d.at(name + ".toml")
			file, _, err := tomlfile.Load(one.path)
			if err != nil || session.Private(d.lib, one.path, &file) != private {
				t.Errorf("%s, before it is opened: %v", name, err)
			}
			one.open()
			s := one.open()
			one.undo(s, "Edit player")
			one.save(s)
			s = one.open()
			_, used := s.Archive().UsedNow(melee.Throw.Keys())
			got := fmt.Sprint(used, s.UndoTitle(), len(s.Journal().Entries()), s.Memory().Target, s.Notices(), strings.Contains(one.file(), "private = true"))
			if want := fmt.Sprint(true, "Melee", 4, "Shadow Hound", []string(nil), private); got != want || disk.Exists(one.path+".original") {
				t.Errorf("%s of %s: got %s, want %s", name, version, got, want)
			}
			if strings.Count(earlier(t, s), "\nformat = ") != 1 {
				t.Errorf("the earlier versions are:\n%s", earlier(t, s))
			}
		}
	}
}

func TestAnOldFileIsKnownWithoutAnID(t *testing.T) {
	d := release(t, "0.2.0")
	renamed := d.at("Renamed.toml")
	must(t, os.Rename(d.path, renamed.path))
	must(t, os.Rename(d.at("Mara.toml").path, d.path))
	for one, name := range map[desk]string{d: "Mara", renamed: "Johann"} {
		s := one.open()
		one.undo(s, "Edit player")
		if s.Sheet().Name != name || s.Sheet().Private != (name == "Johann") {
			t.Errorf("%s became %s", name, s.Sheet().Name)
		}
	}
}

func TestADamagedOldHistoryErrsToPrivate(t *testing.T) {
	d := release(t, "0.2.0")
	sheettest.Write(t, d.lib.OldHistory(d.path), "undo.json", "{ damaged")
	d.open()
	if s := d.open(); !s.Sheet().Private || len(s.Journal().Entries()) != 3 {
		t.Errorf("private %v, journal %+v", s.Sheet().Private, s.Journal().Entries())
	}
}

func TestAnOldCharacterIsRecoveredWithItsHistory(t *testing.T) {
	d := release(t, "0.2.0")
	d.write("name = ")
	last, _ := history.LastAt(d.lib, d.path)
	path, err := last.Recover(d.lib, "Recovered")
	must(t, err)
	s := desk{t, d.lib, path}.open()
	d.undo(s, "Edit player")
	d.wantPlayed(s)
}
