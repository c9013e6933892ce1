package roller

import (
	"slices"
	"strings"

	"roan/rules"
)

// OneD6 reports whether each roll of a line is of a single d6.
func (t Throw) OneD6() bool {
	return !slices.ContainsFunc(t.Rolls, func(roll Roll) bool { return !slices.Equal(roll.Dice, []rules.Dice{rules.OneD6}) })
}

// ForInitiative reports whether a line is a d6 whose reason says that it is for initiative.
func (t Throw) ForInitiative() bool {
	return t.OneD6() && slices.ContainsFunc(strings.Fields(strings.ToLower(t.Reason)), func(word string) bool {
		return strings.HasPrefix(strings.TrimLeft(word, `("'`), "init")
	})
}
