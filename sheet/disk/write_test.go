package disk_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"roan/sheet/disk"
	"roan/sheet/sheettest"
)

func TestOnlyRoansOwnStaleFilesAreCleared(t *testing.T) {
	folder, old := t.TempDir(), time.Now().Add(-2*time.Hour)
	kept := map[string]bool{".roan-tmp-123": false, ".tmp-Johann.toml456": false, "Johann.toml20260101": true, ".tmp-Thesis.doc1": true}
	for name := range kept {
		sheettest.Must(t, os.Chtimes(sheettest.Write(t, folder, name, "x"), old, old))
	}
	sheettest.Write(t, folder, ".roan-tmp-789", "still being written")
	kept[".roan-tmp-789"] = true
	disk.ClearStale(filepath.Join(folder, "Johann.toml"))
	for name, want := range kept {
		if disk.Exists(filepath.Join(folder, name)) != want {
			t.Errorf("%s: kept is not %v", name, want)
		}
	}
}
