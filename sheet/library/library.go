// Package library is the player's folder of characters, with the preferences
// and histories that Roan keeps inside it.
package library

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// Ext ends the name of every sheet that Roan creates.
const Ext = ".toml"

//go:embed example.toml
var example []byte

// Example is the character that a first launch shows.
func Example() sheet.Sheet {
	s, _, err := tomlfile.Decode(example)
	if err != nil {
		panic(err) // it is built in, and tested
	}
	return s
}

// Library is the path of a folder of characters.
type Library string

// Default is $ROAN_LIBRARY, or Roan in the user's documents.
func Default() (Library, error) {
	folder, err := filepath.Abs(cmp.Or(os.Getenv("ROAN_LIBRARY"), filepath.Join(xdg.UserDirs.Documents, "Roan")))
	return Library(folder), err
}

func (l Library) own(parts ...string) string {
	return filepath.Join(append([]string{string(l), ".roan"}, parts...)...)
}

// History is the folder for the journal and undo steps of the sheet at an absolute path.
// A sheet inside the library goes by its name alone, so the library can be moved.
func (l Library) History(path string) string {
	name := filepath.Base(path)
	if folder := resolved(filepath.Dir(path)); folder != resolved(string(l)) {
		sum := sha256.Sum256([]byte(filepath.Join(folder, name)))
		name = fmt.Sprintf("%s-%x", disk.SafeName(name), sum[:6])
	}
	return l.own("history", name)
}

func resolved(folder string) string {
	if target, err := filepath.EvalSymlinks(folder); err == nil {
		return target
	}
	return folder
}

// Paths lists the sheets in the library, by name.
func (l Library) Paths() []string {
	entries, _ := os.ReadDir(string(l)) // a library that is not there yet is empty
	var paths []string
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(filepath.Ext(name), Ext) && !strings.HasPrefix(name, ".") && !entry.IsDir() {
			paths = append(paths, filepath.Join(string(l), name))
		}
	}
	slices.SortFunc(paths, func(a, b string) int { return rules.Alphabetical(disk.Stem(a), disk.Stem(b)) })
	return paths
}

// FreePath is a safe path for a new sheet. It shares no name with a file, or with a history left behind.
func (l Library) FreePath(name string) string {
	return filepath.Join(string(l), disk.FreeName(disk.SafeName(name), Ext, string(l), l.own("history")))
}

// Create saves a sheet as a new file, named after name, and returns its path.
func (l Library) Create(name string, s sheet.Sheet) (string, error) {
	if err := s.Validate(); err != nil {
		return "", err
	}
	if err := os.MkdirAll(string(l), disk.Folder); err != nil {
		return "", fmt.Errorf("%s: %w", l, disk.Cause(err))
	}
	path := l.FreePath(name)
	return path, tomlfile.Named(path, disk.Write(path, tomlfile.Encode(s)))
}
