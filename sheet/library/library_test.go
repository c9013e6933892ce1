package library_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

var must = sheettest.Must

func TestAnyNameGetsASafeFileOfItsOwn(t *testing.T) {
	lib := library.Library(filepath.Join(t.TempDir(), "Roan"))
	must(t, lib.Make())
	for _, c := range [][2]string{
		{"Johann", "Johann.toml"}, {"johann", "johann 2.toml"}, {"Johann", "Johann 3.toml"},
		{`../CON: "x"`, "CON x.toml"}, {"nul", "nul_.toml"}, {"COM1", "COM1_.toml"}, {"...", "Roan.toml"}, {"-rf", "rf.toml"},
		{"Z\u0307aneta", "Żaneta.toml"}, {"Żaneta", "Żaneta 2.toml"}, {strings.Repeat("日", 500), strings.Repeat("日", 33) + ".toml"},
	} {
		if path, err := lib.Create(c[0], library.Example()); err != nil || path != filepath.Join(string(lib), c[1]) {
			t.Errorf("%.20q: got %s, %v", c[0], path, err)
		}
	}
	if got := len(lib.Paths()); got != 11 {
		t.Errorf("the library lists %d", got)
	}
}

func TestDeleteAndRestore(t *testing.T) {
	lib := library.Library(t.TempDir())
	must(t, lib.Make())
	path, err := lib.Create("Johann", library.Example())
	must(t, err)
	text := sheettest.Read(t, path)
	_, err = lib.Delete(path)
	must(t, err)
	if disk.Exists(path) || len(lib.Trash()) != 1 {
		t.Fatal("it is not in the trash")
	}

	sheettest.Write(t, string(lib), "Johann.toml", "a newcomer")
	restored, err := lib.Restore(lib.Trash()[0])
	must(t, err)
	if sheettest.Read(t, restored) != text {
		t.Error("it did not come back whole")
	}
	if sheettest.Read(t, path) != "a newcomer" || lib.Trash() != nil {
		t.Error("it replaced the file that took its name, or stayed in the trash")
	}
}

func TestFilesOfOneNameHaveTheirOwnHistories(t *testing.T) {
	lib := library.Library(t.TempDir())
	histories := map[string]bool{}
	for _, folder := range []string{string(lib), t.TempDir(), t.TempDir()} {
		histories[lib.OldHistory(filepath.Join(folder, "Johann.toml"))] = true
	}
	if len(histories) != 3 {
		t.Error(histories)
	}
}

func TestDamagedPreferencesAreSetAside(t *testing.T) {
	lib := library.Library(t.TempDir())
	path := sheettest.Write(t, string(lib), ".roan/settings.toml", "zoom = [")
	preferences, err := lib.Preferences()
	if err == nil || sheettest.Read(t, path+".damaged") != "zoom = [" {
		t.Fatal(err)
	}
	for _, opened := range []string{"a", "b", "a"} {
		preferences.Opened(lib.Path(library.Place(opened)))
	}
	must(t, lib.SavePreferences(preferences))
	if again, err := lib.Preferences(); err != nil || !slices.Equal(again.Recent, []string{lib.Path("a"), lib.Path("b")}) {
		t.Error(again, err)
	}
}
