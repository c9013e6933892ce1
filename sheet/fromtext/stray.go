package fromtext

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/tidy"
)

// frameWords stand round the titles and stats of a sheet, and say nothing that is not read.
var frameWords = strings.Fields(`identity identities title name stat stats attribute attributes base injured injury injuries hurt dis was now
	current currently active awake inactive dormant next dead deceased defense defence def i ii iii one two three first second third st nd rd`)

func wordsOf(text string) []string {
	return strings.FieldsFunc(tidy.Fold(text), func(char rune) bool { return !isLetter(char) })
}

// hasStrayWord reports whether a line of titles or stats has a word that is nowhere on the sheet, so that none is lost.
func (f *Found) hasStrayWord(text string) bool {
	placed := wordsOf(f.Name + " " + f.Identities[0].Title + " " + f.Identities[1].Title + " " + f.Identities[2].Title)
	return slices.ContainsFunc(wordsOf(text), func(word string) bool {
		return parseStat(word) == rules.NoStat && !slices.Contains(frameWords, word) && !slices.Contains(placed, word)
	})
}
