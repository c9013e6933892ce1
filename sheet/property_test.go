package sheet_test

import (
	"bytes"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func TestAnyActionLeavesAValidSheetAndItsSourceAlone(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		s := johann
		for range 40 {
			before := tomlfile.Encode(s)
			outcome, err := s.Do(sheettest.Action(t, &s))
			if !bytes.Equal(before, tomlfile.Encode(s)) {
				t.Fatal("the action changed the sheet that it began with")
			}
			if err != nil {
				continue
			}
			s = outcome.Sheet
			if err := s.Validate(); err != nil || outcome.Title == "" || outcome.Effect == "" {
				t.Fatalf("%q, %q: %v", outcome.Title, outcome.Effect, err)
			}
			if s.Dead() && s.Sleep.Asleep || s.Figure(s.InControl(), sheet.Defense) < 0 || s.Lost && s.InControl() != sheet.NoSlot {
				t.Fatalf("after %s: %+v", outcome.Title, s.Condition)
			}
		}
	})
}

func TestTimeInPiecesIsTimeAtOnce(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		start, place := sheettest.Played(t, johann), rapid.SampledFrom(rules.Places).Draw(t, "place")
		inPieces, total := start, 0
		for _, hours := range rapid.SliceOfN(rapid.IntRange(1, 60), 1, 8).Draw(t, "pieces") {
			if outcome, err := inPieces.Do(sheet.PassTime{Hours: hours, Place: place}); err == nil {
				inPieces, total = outcome.Sheet, total+hours
			}
		}
		if total == 0 {
			t.Skip("dead, or a sleep with no time left")
		}
		atOnce, err := start.Do(sheet.PassTime{Hours: total, Place: place})
		if err != nil || !reflect.DeepEqual(atOnce.Condition, inPieces.Condition) {
			t.Fatalf("%v\nat once   %+v\nin pieces %+v", err, atOnce.Condition, inPieces.Condition)
		}
	})
}
