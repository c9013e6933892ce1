package session

import (
	"errors"
	"reflect"
	"slices"

	"roan/sheet"
)

// tablePatch is what two sheets share of the party and of the encounter's long lists.
type tablePatch struct {
	Members    listPatch `json:"members,omitzero"`
	Creatures  listPatch `json:"creatures,omitzero"`
	Favourites listPatch `json:"favourites,omitzero"`
	Seen       listPatch `json:"seen,omitzero"`
	Taken      listPatch `json:"taken,omitzero"`
}

// diffTable takes what is shared out of to.
func diffTable(from, to *sheet.Sheet) tablePatch {
	var p tablePatch
	was, now := &from.Encounter, &to.Encounter
	p.Members, to.Party.Members = diffList(from.Party.Members, to.Party.Members, sameMember)
	p.Creatures, now.Creatures = diffList(was.Creatures, now.Creatures, sameCreature)
	p.Favourites, now.Favourites = diffList(was.Favourites, now.Favourites, sameCreature)
	p.Seen, now.Seen = diffList(was.Seen, now.Seen, equal)
	p.Taken, now.Taken = diffList(was.Taken, now.Taken, equal)
	return p
}

func (p tablePatch) apply(from, to *sheet.Sheet) error {
	was, now := &from.Encounter, &to.Encounter
	return errors.Join(
		restore(p.Members, from.Party.Members, &to.Party.Members),
		restore(p.Creatures, was.Creatures, &now.Creatures),
		restore(p.Favourites, was.Favourites, &now.Favourites),
		restore(p.Seen, was.Seen, &now.Seen),
		restore(p.Taken, was.Taken, &now.Taken))
}

func equal[T comparable](a, b *T) bool { return *a == *b }

func sameMember(a, b *sheet.Member) bool { return a.Name() == b.Name() && reflect.DeepEqual(a, b) }

func sameCreature(a, b *sheet.Creature) bool { return a.Name == b.Name && reflect.DeepEqual(a, b) }

// listPatch is the stretches that a list shares with another, in order. It suits one that
// changes in several places at once, or drops its oldest as it grows.
type listPatch []stretch

type stretch struct {
	From  int `json:"from"`
	To    int `json:"to"`
	Count int `json:"count"`
}

// diffList gives what to shares with from, and the rest of it.
func diffList[T any](from, to []T, equal func(a, b *T) bool) (shared listPatch, rest []T) {
	next := 0 // the first of from that may yet be shared
	for i := range to {
		found := next
		for found < len(from) && !equal(&from[found], &to[i]) {
			found++
		}
		if found == len(from) {
			rest = append(rest, to[i])
			continue
		}
		last := len(shared) - 1
		if last >= 0 && found == next && shared[last].To+shared[last].Count == i {
			shared[last].Count++
		} else {
			shared = append(shared, stretch{From: found, To: i, Count: 1})
		}
		next = found + 1
	}
	return shared, rest
}

// restore puts the shared stretches back among the rest of a list.
func restore[T any](shared listPatch, from []T, list *[]T) error {
	for _, s := range shared {
		if min(s.From, s.To, s.Count) < 0 || s.Count > len(from)-s.From || s.To > len(*list) {
			return errMisfit
		}
		*list = slices.Insert(*list, s.To, from[s.From:][:s.Count]...)
	}
	return nil
}
