package fromtext_test

import (
	"testing"

	"roan/sheet"
	"roan/sheet/fromtext"
)

func TestWhatADescriptionPromises(t *testing.T) {
	for text, want := range map[string]string{
		"+1 to hit":                     "+1 To Hit",
		"ranged, +1 damage":             "ranged weapon · +1 Damage",
		"Melee weapon; DMG +2, hit −1":  "melee weapon · -1 To Hit, +2 Damage",
		"+1 defence +2 to-defend":       "+2 To Defend, +1 Defense",
		"+2 to INT tests when tracking": "+2 INT tests · when called on · +2 to INT tests when tracking",
		"+3 Init, twice a Deep Sleep":   "+3 Initiative · when called on · 2 of 2 uses left, back with a Deep Sleep",
	} {
		item := sheet.Item{Power: sheet.Power{Text: text}, Count: 1}
		filled := fromtext.PromisedItem(item)
		if !fromtext.Promises(item.Power) || fromtext.Promises(filled.Power) || filled.Detail() != want {
			t.Errorf("%q gives %q", text, filled.Detail())
		}
	}
	for _, text := range []string{"50 ft", "burns for 1-2 damage", "+2 chalk", "1d6+1 damage", "hits hard"} {
		if fromtext.Promises(sheet.Power{Text: text}) {
			t.Errorf("%q is no bonus", text)
		}
	}
}
