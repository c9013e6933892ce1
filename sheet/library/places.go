package library

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"roan/sheet/disk"
)

const ownFolder = ".roan"

func (l Library) own(parts ...string) string {
	return filepath.Join(append([]string{string(l), ownFolder}, parts...)...)
}

// Make creates the library if it is not there. Only a first launch does so unasked: one that
// goes away later is on a disk that was taken out, or was moved on purpose.
func (l Library) Make() error {
	err := os.MkdirAll(l.own(), disk.Folder)
	if err != nil {
		return fmt.Errorf("%s: %w", l, disk.Cause(err))
	}
	return nil
}

// Missing says so if the library is not there. An empty folder, as an unmounted disk leaves, is none.
func (l Library) Missing() error {
	if IsLibrary(string(l)) {
		return nil
	}
	return fmt.Errorf("the library %s is not there", l)
}

// IsLibrary reports whether Roan keeps, or once kept, its characters in a folder.
func IsLibrary(folder string) bool { return disk.Exists(Library(folder).own()) }

// MakeFolder creates one of the library's own folders, but never the library.
func (l Library) MakeFolder(folder string) error {
	if folder == l.own() || folder == filepath.Dir(folder) {
		return l.Missing()
	}
	if err := l.MakeFolder(filepath.Dir(folder)); err != nil {
		return err
	}
	err := os.Mkdir(folder, disk.Folder)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	return disk.Cause(err)
}

// Place is where a file lies, in a form that holds when the library is moved, copied or synced.
type Place string

// Place gives the place of an absolute path.
func (l Library) Place(path string) Place {
	for _, way := range [][2]string{{string(l), path}, {resolved(string(l)), withResolvedFolder(path)}} {
		inside, err := filepath.Rel(way[0], way[1])
		if err == nil && filepath.IsLocal(inside) {
			return Place(filepath.ToSlash(inside))
		}
	}
	return Place(path)
}

// Inside reports whether the place is in the library.
func (p Place) Inside() bool { return filepath.IsLocal(string(p)) }

// Path gives the path of a place.
func (l Library) Path(place Place) string {
	if place.Inside() {
		return filepath.Join(string(l), string(place))
	}
	return string(place)
}

// Histories is the folder that holds a folder of history for each character.
func (l Library) Histories() string { return l.own("characters") }

// OldHistories is where Roan kept histories before 0.3.0, by file name.
func (l Library) OldHistories() string { return l.own("history") }

// OldHistory is the folder in OldHistories for the sheet at an absolute path.
func (l Library) OldHistory(path string) string {
	name := filepath.Base(path)
	path = withResolvedFolder(path)
	if filepath.Dir(path) != resolved(string(l)) {
		sum := sha256.Sum256([]byte(path))
		name = fmt.Sprintf("%s-%x", disk.SafeName(name), sum[:6])
	}
	return filepath.Join(l.OldHistories(), name)
}

func withResolvedFolder(path string) string {
	return filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path))
}

func resolved(folder string) string {
	target, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return folder
	}
	return target
}
