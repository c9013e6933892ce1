// Package library is the player's folder of characters, with the preferences
// and histories that Roan keeps inside it.
package library

import (
	"cmp"
	"crypto/rand"
	_ "embed"
	"encoding/hex"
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

// Example is the character of the worked examples.
func Example() sheet.Sheet {
	s, _, err := tomlfile.Decode(example)
	if err != nil {
		panic(err) // it is built in, and tested
	}
	return s
}

// Welcome is what a first launch shows: the example, with its people described.
func Welcome() sheet.Sheet {
	s := Example()
	s.Backstory = "Johann rang the bells of a town whose name he has lost. " +
		"He woke on pink sand with two others in his head, and all three are walking toward a lamp."
	for i, person := range []sheet.Person{
		{Look: "Stooped and quick, with rags wound round both fists.", Personality: "Speaks last and strikes first. *Nobody else gets hurt.*"},
		{Look: "A head taller than the others, with a wide, untroubled face.", Personality: "Counts things aloud. Keeps every promise, however small."},
		{Look: "Thin, bright-eyed, and favouring one leg.", Personality: "Has a song for each tower, and is sure that the next is *home*."},
	} {
		s.Identities[i].Person = person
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
	return filepath.Join(string(l), disk.FreeName(disk.SafeName(name), Ext, string(l), l.OldHistories()))
}

// NewID is an ID that no character has.
func NewID() sheet.ID {
	var id [10]byte
	_, _ = rand.Read(id[:]) // it never fails
	return sheet.ID(hex.EncodeToString(id[:]))
}

// Create saves a sheet as a new file, named after name, and returns its path.
// A sheet that has an ID already becomes a copy of that character.
func (l Library) Create(name string, s sheet.Sheet) (string, error) {
	if err := s.Validate(); err != nil {
		return "", err
	}
	if s.ID == "" {
		s.ID = NewID()
	}
	return l.CreateFile(name, tomlfile.Encode(s))
}

// CreateFile is Create for a sheet's bytes.
func (l Library) CreateFile(name string, data []byte) (string, error) {
	if err := l.Missing(); err != nil {
		return "", err
	}
	path := l.FreePath(name)
	return path, tomlfile.Named(path, disk.Write(path, data))
}
