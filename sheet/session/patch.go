package session

import (
	"errors"
	"slices"

	"roan/sheet"
	"roan/sheet/tomlfile"
)

// patch turns one sheet into another. It is the other sheet in the save format,
// less the items, notes and portrait that the two share, so a step stays small
// and opens in every release that opens the sheet.
type patch struct {
	Sheet        string `json:"sheet"`
	Items        ends   `json:"items"`
	Notes        ends   `json:"notes"`
	SamePortrait bool   `json:"same_portrait"`
}

// ends counts the elements shared at the start and at the end of a list.
type ends [2]int

func shared[T comparable](from, to []T) (ends, []T) {
	most := min(len(from), len(to))
	if len(from) == len(to) && (most == 0 || &from[0] == &to[0]) {
		return ends{most, 0}, nil
	}
	var same ends
	for same[0] < most && from[same[0]] == to[same[0]] {
		same[0]++
	}
	for same[0]+same[1] < most && from[len(from)-1-same[1]] == to[len(to)-1-same[1]] {
		same[1]++
	}
	return same, to[same[0] : len(to)-same[1]]
}

func splice[T any](from, middle []T, same ends) ([]T, error) {
	if min(same[0], same[1]) < 0 || same[0] > len(from) || same[1] > len(from)-same[0] {
		return nil, errors.New("it does not fit the sheet")
	}
	if same[0] == len(from) && len(middle) == 0 {
		return from, nil
	}
	return slices.Concat(from[:same[0]], middle, from[len(from)-same[1]:]), nil
}

func diff(from, to sheet.Sheet) patch {
	p, rest := outline(from, to)
	p.Sheet = string(tomlfile.Encode(rest))
	return p
}

// outline is a patch without its Sheet, and the sheet to write there.
func outline(from, to sheet.Sheet) (patch, sheet.Sheet) {
	var p patch
	p.Items, to.Items = shared(from.Items, to.Items)
	p.Notes, to.Notes = shared(from.Notes, to.Notes)
	if p.SamePortrait = from.Portrait == to.Portrait; p.SamePortrait {
		to.Portrait = ""
	}
	return p, to
}

// rebased is the patch to the same sheet from a new one. While typing it stays as it is, which saves writing a long note at each key.
func (p patch) rebased(from, to sheet.Sheet) patch {
	same, _ := outline(from, to)
	if same.Sheet = p.Sheet; same == p {
		return p
	}
	return diff(from, to)
}

func same(a, b sheet.Sheet) bool {
	return slices.Equal(a.Notes, b.Notes) && diff(a, b) == diff(b, a) // a long note is quicker compared than written
}

func (p patch) apply(from sheet.Sheet) (sheet.Sheet, error) {
	to, _, err := tomlfile.Decode([]byte(p.Sheet))
	if err != nil {
		return sheet.Sheet{}, err
	}
	if p.SamePortrait {
		to.Portrait = from.Portrait
	}
	var itemsErr, notesErr error
	to.Items, itemsErr = splice(from.Items, to.Items, p.Items)
	to.Notes, notesErr = splice(from.Notes, to.Notes, p.Notes)
	return to, errors.Join(itemsErr, notesErr)
}
