package library

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// Deleted is a sheet in the library's trash, which is never emptied.
type Deleted struct {
	Origin string // the path that it had
	folder string
}

// Delete moves a sheet and its history to the trash.
func (l Library) Delete(path string) (Deleted, error) {
	deleted := Deleted{path, l.own("deleted", time.Now().UTC().Format("2006-01-02T150405.000000000"))}
	// Copied, not renamed: the sheet may be on another disk.
	data, err := disk.Read(path, tomlfile.MaxFile)
	if err == nil {
		err = os.MkdirAll(deleted.folder, disk.Folder)
	}
	if err == nil {
		err = errors.Join(disk.Write(deleted.part("sheet.toml"), data), disk.Write(deleted.part("origin"), []byte(path)))
	}
	if err == nil {
		err = os.Remove(path)
	}
	if err != nil {
		_ = os.RemoveAll(deleted.folder) // the sheet is still where it was
		return Deleted{}, tomlfile.Named(path, disk.Cause(err))
	}
	return deleted, move(l.History(path), deleted.part("history"))
}

func (d Deleted) part(name string) string { return filepath.Join(d.folder, name) }

func move(from, to string) error {
	if err := os.Rename(from, to); !errors.Is(err, fs.ErrNotExist) {
		return disk.Cause(err)
	}
	return nil
}

// Trash lists the deleted sheets, newest first.
func (l Library) Trash() []Deleted {
	entries, _ := os.ReadDir(l.own("deleted")) // nothing has been deleted if it is not there
	var trash []Deleted
	for _, entry := range slices.Backward(entries) {
		deleted := Deleted{folder: l.own("deleted", entry.Name())}
		if origin, err := disk.Read(deleted.part("origin"), 1<<20); err == nil {
			deleted.Origin = string(origin)
			trash = append(trash, deleted)
		}
	}
	return trash
}

// Restore puts a deleted sheet back, in the library if its old place is taken or gone.
func (l Library) Restore(deleted Deleted) (string, error) {
	path := deleted.Origin
	if disk.Exists(path) || disk.Exists(l.History(path)) || !disk.Exists(filepath.Dir(path)) {
		path = l.FreePath(disk.Stem(path))
	}
	data, err := disk.Read(deleted.part("sheet.toml"), tomlfile.MaxFile)
	if err == nil {
		err = disk.Write(path, data)
	}
	if err == nil {
		err = move(deleted.part("history"), l.History(path))
	}
	if err != nil {
		return "", tomlfile.Named(path, err)
	}
	return path, disk.Cause(os.RemoveAll(deleted.folder))
}
