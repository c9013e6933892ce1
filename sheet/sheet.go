// Package sheet holds what one file holds, a Roan and an encounter, and every
// action that changes them.
//
// A Sheet is a value. Do returns a new one and leaves the old as it was, so a
// preview is the same call as the real thing. Sheets share their slices: change
// one only through put and remove.
package sheet

import (
	"slices"

	"roan/rules"
)

// Kind says whether a file has a character in it.
type Kind int

// A GM's sheet has a name, notes, the table's settings, a party and an encounter, but no Roan.
const (
	Character Kind = iota
	GM
)

// Unknown is the keys of one table that Roan does not know, as lines of TOML,
// carried along so that saving never drops them.
type Unknown string

// Sheet is the whole of one file.
type Sheet struct {
	Roan
	Lasting
	Writing

	Kind      Kind
	Encounter Encounter
	Party     Party     // a GM's
	Following Following // a player's
	// Unknown is by table, for the tables that appear once. It is never changed.
	Unknown map[string]Unknown
}

// NewGM is a sheet for running fights without a character.
func NewGM(name string) Sheet {
	return Sheet{Kind: GM, Roan: Roan{Name: name, Settings: rules.DefaultSettings}, Encounter: Encounter{Round: 1}}
}

// put returns a copy of list with the element at index replaced, or added if index is past the end.
func put[T any](list []T, index int, element T) []T {
	if index < 0 || index >= len(list) {
		return append(slices.Clip(list), element)
	}
	list = slices.Clone(list)
	list[index] = element
	return list
}

// remove returns a copy of list without the element at index.
func remove[T any](list []T, index int) []T {
	return slices.Concat(list[:index], list[index+1:])
}
