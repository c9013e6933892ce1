// Package history is what the library keeps about a character beside its file: heads, earlier
// versions and the journal's files. It also works out which character a file holds.
//
// No file here is ever written by two sessions, so a sync tool has nothing to overwrite:
// a head or a version is written once, and each session adds to a journal file of its own.
package history

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"roan/sheet"
	"roan/sheet/library"
)

// MaxFile limits each file of a history.
const MaxFile = 512 << 20

// Folder holds one character's history.
type Folder string

// Of is the folder for a character. An ID that was typed by hand may be no name for one.
func Of(lib library.Library, id sheet.ID) Folder {
	name := string(id)
	if len(name) != len(SumOf(nil)) || strings.Trim(name, "0123456789abcdef") != "" {
		name = string(SumOf([]byte(id)))
	}
	return Folder(filepath.Join(lib.Histories(), name))
}

func folders(parent string) []Folder {
	entries, _ := os.ReadDir(parent) // there may be none yet
	var found []Folder
	for _, entry := range entries {
		found = append(found, Folder(filepath.Join(parent, entry.Name())))
	}
	return found
}

// File is the path of a file in the folder.
func (f Folder) File(name string) string { return filepath.Join(string(f), name) }

// names lists the files of one kind, oldest first.
func (f Folder) names(prefix, ext string) []string {
	entries, _ := os.ReadDir(string(f)) // there may be none yet
	var names []string
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), prefix) && strings.HasSuffix(entry.Name(), ext) {
			names = append(names, entry.Name())
		}
	}
	return names
}

const stampLayout = "20060102T150405.000000"

// newName sorts by time, and is no other session's.
func newName(prefix, ext string) string {
	return fmt.Sprintf("%s-%s-%.6s%s", prefix, time.Now().UTC().Format(stampLayout), rand.Text(), ext)
}

// Sum stands for a file's bytes.
type Sum string

// SumOf gives the sum of a file's bytes.
func SumOf(data []byte) Sum {
	sum := sha256.Sum256(data)
	return Sum(fmt.Sprintf("%x", sum[:10]))
}

// Likeness is how a character is known in a file that has no ID.
type Likeness struct {
	Name   string   `json:"name"`
	Titles []string `json:"titles,omitempty"`
}

// LikenessOf gives a sheet's name and titles.
func LikenessOf(s *sheet.Sheet) Likeness {
	likeness := Likeness{Name: s.Name}
	if s.Kind == sheet.Character {
		for _, identity := range s.Identities {
			likeness.Titles = append(likeness.Titles, identity.Title)
		}
	}
	return likeness
}

// Fits reports whether a sheet has the same name, or all the same titles.
func (l Likeness) Fits(s *sheet.Sheet) bool {
	other := LikenessOf(s)
	return len(l.Titles) == len(other.Titles) && (l.Name == other.Name || l.Titles != nil && slices.Equal(l.Titles, other.Titles))
}
