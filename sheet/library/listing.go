package library

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// Listing is a sheet as a list of characters shows it.
type Listing struct {
	Path, Name, Detail string

	file fs.FileInfo // as it was read
}

// Holds reports whether the listing has every word of a search.
func (l Listing) Holds(search string) bool {
	return search == "" || tidy.Finds(search, l.Name+"\n"+l.Detail+"\n"+filepath.Base(l.Path))
}

// Arrange lists each path once: as known has it, or else by its file's name. It does not touch the disk.
func Arrange(paths []string, known []Listing) []Listing {
	const listed = -1
	places := make(map[string]int, len(known))
	for i, listing := range known {
		places[listing.Path] = i
	}
	listings := make([]Listing, 0, len(paths))
	for _, path := range paths {
		if at, isKnown := places[path]; !isKnown {
			listings = append(listings, Listing{Path: path, Name: disk.Stem(path)})
		} else if at != listed {
			listings = append(listings, known[at])
		}
		places[path] = listed
	}
	return listings
}

// Describe brings listings up to date, reading only the files that have changed.
func Describe(listings []Listing) []Listing {
	listings = slices.Clone(listings)
	for i, listing := range listings {
		if info, err := os.Stat(listing.Path); err != nil || !disk.Untouched(listing.file, info) {
			listings[i] = describe(listing.Path)
			listings[i].file = info
		}
	}
	return listings
}

func describe(path string) Listing {
	s, _, err := tomlfile.Load(path)
	if err != nil {
		return Listing{Path: path, Name: disk.Stem(path), Detail: "cannot be read"}
	}
	listing := Listing{Path: path, Name: strings.Clone(s.Name), Detail: "a GM's encounter"} // not cloned, it would hold on to the whole file
	if s.Kind == sheet.Character {
		listing.Detail = s.Identity(s.Active).Title + " · " + s.State().String()
	}
	return listing
}
