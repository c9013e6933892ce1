package sheet

import (
	"slices"

	"roan/rules/roller"
)

// Revealed is the Secret Rolls that the player has chosen to post openly.
// It names each one, so that the choice cannot carry over to the next.
type Revealed []string

// Reveal makes the Secret Rolls among these throws public, and no others.
func Reveal(throws []roller.Throw) Revealed {
	var keys Revealed
	for _, throw := range throws {
		if throw.Secret {
			keys = append(keys, throw.Keys()...)
		}
	}
	return keys
}

// PostsPrivately decides whether a post that rests on these throws goes to the GM alone.
func (s *Sheet) PostsPrivately(throws []roller.Throw, revealed Revealed) bool {
	isHidden := func(key string) bool { return !slices.Contains(revealed, key) }
	return s.Private || slices.ContainsFunc(Reveal(throws), isHidden)
}

// TogglePrivate is the sheet's tick and the revealed rolls after a click on Private beside a post of these throws.
// Hiding a Secret Roll again leaves the sheet's tick alone.
func (s *Sheet) TogglePrivate(throws []roller.Throw, revealed Revealed) (bool, Revealed) {
	if s.PostsPrivately(throws, revealed) {
		return false, Reveal(throws)
	}
	return !roller.AnySecret(throws), nil
}

// IsPrivate decides whether the outcome's post goes to the GM alone.
func (o *Outcome) IsPrivate(revealed Revealed) bool {
	return o.Confidential || o.PostsPrivately(o.Throws, revealed)
}
