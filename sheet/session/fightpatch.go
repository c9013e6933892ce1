package session

import (
	"errors"
	"reflect"
	"slices"

	"roan/sheet"
)

// fightPatch is what two sheets share of the encounter's long lists.
type fightPatch struct {
	Creatures  listPatch `json:"creatures,omitzero"`
	Favourites listPatch `json:"favourites,omitzero"`
	Seen       listPatch `json:"seen,omitzero"`
	Taken      listPatch `json:"taken,omitzero"`
}

// diffFight takes what is shared out of to.
func diffFight(from, to *sheet.Encounter) fightPatch {
	var p fightPatch
	p.Creatures, to.Creatures = diffList(from.Creatures, to.Creatures, deeplyEqual)
	p.Favourites, to.Favourites = diffList(from.Favourites, to.Favourites, deeplyEqual)
	p.Seen, to.Seen = diffList(from.Seen, to.Seen, equal)
	p.Taken, to.Taken = diffList(from.Taken, to.Taken, equal)
	return p
}

func (p fightPatch) apply(from, to *sheet.Encounter) error {
	return errors.Join(
		restore(p.Creatures, from.Creatures, &to.Creatures),
		restore(p.Favourites, from.Favourites, &to.Favourites),
		restore(p.Seen, from.Seen, &to.Seen),
		restore(p.Taken, from.Taken, &to.Taken))
}

func equal[T comparable](a, b *T) bool { return *a == *b }

func deeplyEqual[T any](a, b *T) bool { return reflect.DeepEqual(a, b) }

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
