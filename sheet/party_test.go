package sheet_test

import (
	"bytes"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func TestWhateverAGMDoesThePartyAndTheFightAgreeAndAreSavedWhole(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		s := sheet.NewGM("Table")
		for range 40 {
			before := tomlfile.Encode(s)
			outcome, err := s.Do(sheettest.Action(t, &s))
			if !bytes.Equal(before, tomlfile.Encode(s)) {
				t.Fatal("the action changed the sheet that it began with")
			}
			if err == nil {
				s = outcome.Sheet
			}
			for _, fighter := range s.Encounter.Roans {
				member, known := s.Party.Member(fighter.Name)
				if !known || member.Name() != fighter.Name || member.MindGap() != fighter.MindGap {
					t.Fatalf("%+v is in the fight, and %+v in the party", fighter, member)
				}
			}
		}
		saved, _, err := tomlfile.Decode(tomlfile.Encode(s))
		if err != nil || !reflect.DeepEqual(saved.Party, s.Party) || saved.Table() != s.Table() {
			t.Fatalf("%v\n got %+v\nwant %+v", err, saved.Party, s.Party)
		}
	})
}
