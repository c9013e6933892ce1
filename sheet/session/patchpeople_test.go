package session

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

func TestAStepCarriesNoUnchangedPortraitOrPassage(t *testing.T) {
	long := strings.Repeat("sand ", 20_000)
	s := library.Example()
	s.Backstory, s.Portrait.Image = long, long
	for i := range s.Identities {
		s.Identities[i].Person = sheet.Person{Look: long, Personality: long, Portrait: sheet.Portrait{Image: long}}
	}
	for _, action := range []sheet.Action{
		sheet.SetName{Name: "Jo"},
		sheet.Describe{Slot: 2, Topic: sheet.Look, Text: long[:500] + "é" + long[500:]},
		sheet.Describe{Topic: sheet.Backstory, Text: long + "."},
		sheet.SetPortrait{Slot: 3, Portrait: sheet.Portrait{Image: long, Crop: sheet.Crop{Zoom: 50}}},
		sheet.SetPortrait{Portrait: sheet.Portrait{Image: long, Crop: sheet.Crop{Down: 50}}},
	} {
		after := sheettest.Do(t, s, action).Sheet
		step := diff(s, after)
		stored, err := json.Marshal(step)
		sheettest.Must(t, err)
		got, err := step.apply(s)
		if len(stored) > 3000 || err != nil || !reflect.DeepEqual(got.Roan, after.Roan) {
			t.Errorf("%T: a step of %d bytes, or it gives another sheet: %v", action, len(stored), err)
		}
	}
}
