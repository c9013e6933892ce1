package roller

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"roan/rules"
	"roan/rules/tidy"
)

// A notice is a sentence on something odd in a pasted line, or empty. It never stops the roll.

// ModifierNotice says so when the line added something other than the sheet's modifier.
func (t Throw) ModifierNotice(sheet int) string {
	for _, roll := range t.Rolls {
		if t.Source == Pasted && roll.Modifier != 0 && roll.Modifier != sheet {
			return "The line adds " + rules.Signed(roll.Modifier) + "; the post uses the sheet's " + rules.Signed(sheet) + " instead."
		}
	}
	return ""
}

// OptionNotice says so when the roller's options change the odds. Leaving out the highest die is right for DIS.
func (t Throw) OptionNotice(hasDIS bool) string {
	if t.Options == "" || len(t.Rolls) == 0 {
		return ""
	}
	dropped, others := readOptions(t.Options, t.Rolls[0].count())
	switch {
	case others:
		return fmt.Sprintf("The roll was made %.60q, which changes the odds.", t.Options)
	case hasDIS && dropped == dis:
		return ""
	}
	return fmt.Sprintf("The roll was made %.60q, which changes the odds. Roan goes by the faces.", t.Options)
}

// NameNotice says so when the line was rolled by none of a character's names, of which the first is its own.
func (t Throw) NameNotice(names ...string) string {
	rolledBy, _, _ := strings.Cut(strings.ReplaceAll(t.Name, `"`, "'"), " '") // less any title
	if t.Name == "" || slices.ContainsFunc(names, func(name string) bool { return isPartOf(name, t.Name) || isPartOf(rolledBy, name) }) {
		return ""
	}
	return fmt.Sprintf("This line was rolled by %.60s, not %.60s.", t.Name, names[0])
}

// isPartOf reports whether a full name has every word of a short one.
func isPartOf(short, full string) bool {
	words := func(name string) []string {
		return strings.FieldsFunc(tidy.Fold(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
	}
	wanted, had := words(short), words(full)
	return len(wanted) > 0 && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(had, word) })
}
