package session

import (
	"strings"
	"testing"
	"time"

	"roan/sheet"
	"roan/sheet/sheettest"
)

func TestARollIsKnownInAnotherTimeZoneWhileItIsRecent(t *testing.T) {
	const olderKey = "11:18 johann #1 3d6=11 [3 2 6]"
	elsewhere := sheettest.Dice(strings.Replace(sheettest.Line, "11:18", "16:48", 1) + " Climb.").Keys()
	for age, want := range map[time.Duration]bool{time.Hour: true, 2 * zoneSpan: false} {
		var j Journal
		j.add(Entry{ID: 1, Time: time.Now().Add(-age), Rolls: []string{olderKey}})
		_, here := j.Used(sheettest.Dice(sheettest.Line + " Climb.").Keys())
		if _, there := j.Used(elsewhere); !here || there != want {
			t.Errorf("after %v it is known here %v, and there %v", age, here, there)
		}
	}
}

func TestPublicEntries(t *testing.T) {
	public := Public([]Entry{
		{ID: 1, Post: "[Private to GM: <b>Johann</b>]"}, {ID: 2, Undoes: 1}, {ID: 3, Redoes: 1}, {ID: 4, Title: "Add note (undone)"},
		{ID: 5, Private: true}, {ID: 6, Post: "<b>Johann</b>"}, {ID: 7, Undoes: 6},
	}, &sheet.Sheet{})
	if len(public) != 2 || public[0].ID != 6 {
		t.Errorf("%+v", public)
	}
}
