package tomlfile

import (
	"slices"

	"roan/rules"
	"roan/sheet"
)

// word is how the file spells one value of a setting. Spellings are stored data, so none is made from a label.
type word[T comparable] struct {
	value T
	text  string
}

var (
	kindWords     = []word[sheet.Kind]{{sheet.Character, "character"}, {sheet.GM, "encounter"}}
	itemKindWords = []word[sheet.ItemKind]{{sheet.Gear, "gear"}, {sheet.Artifact, "artifact"}, {sheet.Oddity, "oddity"}}
	returnWords   = []word[sheet.Return]{{sheet.WithSleep, "sleep"}, {sheet.ByGMsWord, "gm"}}
	placeWords    = []word[rules.Place]{{rules.Vast, "vast"}, {rules.Covered, "covered"}, {rules.Shelter, "shelter"}}
	tollWords     = []word[rules.Toll]{{rules.MindGapTest, "test"}, {rules.SleepLoss, "loss"}}
	spreadWords   = []word[rules.Spread]{{rules.AnyStat, "any"}, {rules.UninjuredStat, "uninjured"}}
	statWords     = []word[rules.Stat]{
		{rules.ACC, "ACC"}, {rules.INT, "INT"}, {rules.CHA, "CHA"}, {rules.DUR, "DUR"}, {rules.POW, "POW"}, {rules.SPD, "SPD"},
	}
	statOrNoneWords = append([]word[rules.Stat]{{rules.NoStat, "none"}}, statWords...)
)

func choice[T comparable](t table, key string, value *T, words []word[T], otherwise T) {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = word.text
	}
	placeOf := func(value T) int {
		return max(slices.IndexFunc(words, func(word word[T]) bool { return word.value == value }), 0)
	}
	place := placeOf(*value)
	t.word(key, &place, texts, placeOf(otherwise))
	if words[place].value != *value { // a writer must not write to a sheet that others may be reading
		*value = words[place].value
	}
}
