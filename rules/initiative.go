package rules

import (
	"cmp"
	"slices"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
)

// Combatant is anyone with a turn in the round.
type Combatant struct {
	Name       string
	Enemy      bool
	Initiative Box
}

// A collator keeps scratch state, so each user takes its own.
var alphabets = sync.Pool{New: func() any { return collate.New(language.Und, collate.Loose, collate.Numeric) }}

// Alphabetical compares names, ignoring case and accents, with 2 before 10.
func Alphabetical(a, b string) int {
	alphabet, _ := alphabets.Get().(*collate.Collator)
	defer alphabets.Put(alphabet)
	return alphabet.CompareString(a, b)
}

// SortByInitiative puts the highest first. On a tie players come before enemies,
// players by alphabet and enemies as entered. Those with no number yet come last.
func SortByInitiative(combatants []Combatant) {
	const unrolled = -MaxNumber - 1
	slices.SortStableFunc(combatants, func(a, b Combatant) int {
		if order := cmp.Compare(b.Initiative.Or(unrolled), a.Initiative.Or(unrolled)); order != 0 {
			return order
		}
		switch {
		case a.Enemy && b.Enemy:
			return 0
		case a.Enemy:
			return 1
		case b.Enemy:
			return -1
		}
		return Alphabetical(a.Name, b.Name)
	})
}
