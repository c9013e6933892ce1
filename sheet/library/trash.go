package library

import (
	"errors"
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

// Discard puts a sheet's bytes in the trash, as those of the file at path. It leaves that file alone.
func (l Library) Discard(path string, data []byte) (Deleted, error) {
	deleted := Deleted{path, l.own("deleted", time.Now().UTC().Format("2006-01-02T150405.000000000"))}
	err := l.MakeFolder(deleted.folder)
	if err == nil {
		err = errors.Join(disk.Write(deleted.File(), data), disk.Write(deleted.part("origin"), []byte(l.Place(path))))
	}
	if err != nil {
		_ = os.RemoveAll(deleted.folder) // half of it is of no use
		return Deleted{}, tomlfile.Named(path, err)
	}
	return deleted, nil
}

// Delete moves a sheet to the trash. Its history stays where it is.
func (l Library) Delete(path string) (Deleted, error) {
	// Copied, not renamed: the sheet may be on another disk.
	data, err := disk.Read(path, tomlfile.MaxFile)
	if err != nil {
		return Deleted{}, tomlfile.Named(path, err)
	}
	deleted, err := l.Discard(path, data)
	if err != nil {
		return Deleted{}, err
	}
	if err := os.Remove(path); err != nil {
		_ = os.RemoveAll(deleted.folder) // the sheet is still where it was
		return Deleted{}, tomlfile.Named(path, disk.Cause(err))
	}
	return deleted, nil
}

// File is where the sheet lies in the trash.
func (d Deleted) File() string { return d.part("sheet.toml") }

func (d Deleted) part(name string) string { return filepath.Join(d.folder, name) }

// Trash lists the deleted sheets, newest first.
func (l Library) Trash() []Deleted {
	entries, _ := os.ReadDir(l.own("deleted")) // nothing has been deleted if it is not there
	var trash []Deleted
	for _, entry := range slices.Backward(entries) {
		deleted := Deleted{folder: l.own("deleted", entry.Name())}
		origin, err := disk.Read(deleted.part("origin"), 1<<20)
		if err == nil {
			deleted.Origin = l.Path(Place(origin))
			trash = append(trash, deleted)
		}
	}
	return trash
}

// Restore puts a deleted sheet back, in the library if its old place is taken or gone.
func (l Library) Restore(deleted Deleted) (string, error) {
	if err := l.Missing(); err != nil {
		return "", err
	}
	if !disk.Exists(deleted.File()) {
		return "", tomlfile.Named(deleted.Origin, errors.New("it is no longer in Recently deleted"))
	}
	oldHistory := deleted.part("history") // Roan 0.2.0 moved that to the trash too
	path := deleted.Origin
	if folder := filepath.Dir(path); IsLibrary(folder) || !disk.Exists(folder) {
		path = filepath.Join(string(l), filepath.Base(path)) // this library may be a copy of that one
	}
	if disk.Exists(path) || disk.Exists(oldHistory) && disk.Exists(l.OldHistory(path)) {
		path = l.FreePath(disk.Stem(path))
	}
	data, err := disk.Read(deleted.File(), tomlfile.MaxFile)
	if err == nil {
		err = disk.Write(path, data)
	}
	if err == nil && disk.Exists(oldHistory) {
		err = errors.Join(l.MakeFolder(l.OldHistories()), os.Rename(oldHistory, l.OldHistory(path)))
	}
	if err != nil {
		return "", tomlfile.Named(path, disk.Cause(err))
	}
	return path, disk.Cause(os.RemoveAll(deleted.folder))
}
