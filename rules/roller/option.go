package roller

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// drop is how many of a roll's dice its options leave out, from each end.
type drop struct{ lowest, highest int }

// dis is what a test with DIS leaves out.
var dis = drop{highest: 1}

func (d drop) count() int { return d.lowest + d.highest }

// kept gives the faces that count, in rising order.
func (d drop) kept(faces []int) []int {
	if d.count() >= len(faces) {
		return nil
	}
	return slices.Sorted(slices.Values(faces))[d.lowest : len(faces)-d.highest]
}

var (
	dropWords  = []string{"drop", "without", "discard"}
	keepWords  = []string{"keep"}
	otherWords = []string{"reroll", "re-roll", "unique"}
	countWords = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}
)

func beginsWithAny(word string, starts ...string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(word, start) })
}

// readOptions finds the dice that a line's options leave out of a roll, and whether they
// do anything else. It goes by single words, since RPoL's exact phrases are unverified.
func readOptions(options string, dice int) (dropped drop, others bool) {
	for _, clause := range clauses(options) {
		low, high, count := readEnd(clause)
		keeps, drops := beginsWithAny(clause[0], keepWords...), beginsWithAny(clause[0], dropWords...)
		switch {
		case low == high || !keeps && !drops:
			others = true
		case drops && low:
			dropped.lowest += count
		case drops:
			dropped.highest += count
		case low:
			dropped.highest += max(dice-count, 0)
		default:
			dropped.lowest += max(dice-count, 0)
		}
	}
	return dropped, others
}

// clauses cuts options into the words of each, which begin with its verb.
func clauses(options string) [][]string {
	var all [][]string
	verbs := slices.Concat(dropWords, keepWords, otherWords)
	for word := range strings.FieldsFuncSeq(strings.ToLower(options), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;()", r) }) {
		if all == nil || beginsWithAny(word, verbs...) {
			all = append(all, nil)
		}
		all[len(all)-1] = append(all[len(all)-1], word)
	}
	return all
}

// readEnd finds which end of the dice a clause names, and how many of them.
func readEnd(clause []string) (low, high bool, count int) {
	count = 1
	for _, word := range clause {
		low = low || beginsWithAny(word, "low", "bottom")
		high = high || beginsWithAny(word, "high", "top")
		if n, err := strconv.ParseUint(word, 10, 16); err == nil {
			count = int(n)
		}
		if at := slices.Index(countWords, word); at >= 0 {
			count = at + 1
		}
	}
	return low, high, count
}
