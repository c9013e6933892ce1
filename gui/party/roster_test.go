package party

import (
	"testing"
	"time"

	"roan/sheet"
)

func TestLastHeardIsByThisComputersCalendar(t *testing.T) {
	now := time.Date(2027, 1, 4, 9, 0, 0, 0, time.FixedZone("", -8*3600))
	for posted, want := range map[string]string{
		"2027-01-04 16:00": "#3, today",
		"2027-01-04 03:00": "#3, Sunday",
		"2026-06-05 14:49": "#3, 5 Jun 2026",
		"":                 "#3",
	} {
		if got := lastHeard(sheet.Provenance{Number: 3, Posted: posted, Pasted: true}, now); got != want {
			t.Errorf("%q reads %q, want %q", posted, got, want)
		}
	}
}
