package rules

import (
	"fmt"
	"slices"
	"strconv"

	"roan/rules/lazy"
)

// Spans of game time, in hours.
const (
	Day       = 24
	DeepSleep = 18
	FreeAwake = 6 * Day // each full day past this costs a point
)

// FirstVastTN is the T# of the first Mind Gap test after True Shelter.
const FirstVastTN = 6

// Place is where time is spent.
type Place int

// The three places.
const (
	Vast Place = iota
	Covered
	Shelter
)

// Places lists every place.
var Places = []Place{Vast, Covered, Shelter}

// Name is the place as a heading.
func (p Place) Name() string { return [...]string{"The Vast", "Covered", "True Shelter"}[p] }

// In is the place as it follows a span of time.
func (p Place) In() string { return [...]string{"in the Vast", "under cover", "in True Shelter"}[p] }

// PlaceCalled reads back Name or In. Any other words are the Vast.
func PlaceCalled(words string) Place {
	at := slices.IndexFunc(Places, func(place Place) bool { return place.In() == words || place.Name() == words })
	return Places[max(at, 0)]
}

// Clock is the two clocks that wear a Roan down.
type Clock struct {
	Place        Place
	HoursAwake   int // since the last finished Deep Sleep
	VastHours    int // since the last full day in True Shelter
	ShelterHours int // unbroken, counted up to a day
}

// NextTN is the target of the next Mind Gap test that the Vast will call for.
func (c Clock) NextTN() int { return FirstVastTN + c.VastHours/Day }

// HoursToTest is the exposure left before that test.
func (c Clock) HoursToTest() int { return Day - c.HoursSinceTest() }

// VastHoursAt is the exposure that leaves some hours before the test at a T#.
func VastHoursAt(nextTN, hoursToTest int) int { return (nextTN+1-FirstVastTN)*Day - hoursToTest }

// HoursSinceTest is the exposure that already counts toward that test.
func (c Clock) HoursSinceTest() int { return c.VastHours % Day }

// Resetting reports whether True Shelter is on its way to putting the T# back.
func (c Clock) Resetting() bool { return c.Place == Shelter && c.VastHours > 0 }

// HoursToReset is the time in True Shelter still needed for that.
func (c Clock) HoursToReset() int { return max(Day-c.ShelterHours, 1) }

// FirstCostlyDay is the first full day awake that costs a point.
const FirstCostlyDay = FreeAwake/Day + 1

// DaysAwake counts the full days since the last finished Deep Sleep.
func (c Clock) DaysAwake() int { return c.HoursAwake / Day }

// AwakeTooLong reports whether the free days are used up.
func (c Clock) AwakeTooLong() bool { return c.HoursAwake > FreeAwake }

// HoursToLoss is the time awake left before the next permanent loss.
func (c Clock) HoursToLoss() int { return max(c.DaysAwake()+1, FirstCostlyDay)*Day - c.HoursAwake }

// Toll is a price that time exacts.
type Toll int

// The two tolls.
const (
	MindGapTest Toll = iota
	SleepLoss        // a permanent point of INT or DUR
)

// Due is a toll that has fallen due.
type Due struct {
	Toll Toll
	TN   int // of a Mind Gap test
}

// Pass spends hours in a place and returns what fell due, in time order.
func (c Clock) Pass(hours int, place Place, asleep bool) (Clock, []Due) {
	var due []Due
	c.Place = place
	if place != Shelter {
		c.ShelterHours = 0
	}
	for range hours {
		switch place {
		case Vast:
			if c.HoursToTest() == 1 {
				due = append(due, Due{MindGapTest, c.NextTN()})
			}
			c.VastHours++
		case Shelter:
			c.ShelterHours = min(c.ShelterHours+1, Day)
			if c.ShelterHours == Day {
				c.VastHours = 0
			}
		case Covered:
		}
		if !asleep {
			if c.HoursToLoss() == 1 {
				due = append(due, Due{Toll: SleepLoss})
			}
			c.HoursAwake++
		}
	}
	return c, due
}

// Span writes hours as "4d 6h".
func Span(hours int) string {
	switch {
	case hours < Day:
		return fmt.Sprintf("%dh", hours)
	case hours%Day == 0:
		return fmt.Sprintf("%dd", hours/Day)
	}
	return fmt.Sprintf("%dd %dh", hours/Day, hours%Day)
}

// LongSpan writes hours as "4 days and 6 hours".
func LongSpan(hours int) string {
	switch {
	case hours < Day:
		return Count(hours, "hour")
	case hours%Day == 0:
		return Count(hours/Day, "day")
	}
	return Count(hours/Day, "day") + " and " + Count(hours%Day, "hour")
}

var spanPart = lazy.Regexp(`(\d{1,7}) ?([dh])`)

// HoursOf reads back Span or LongSpan. Empty text is no time.
func HoursOf(span string) int {
	hours := 0
	for _, part := range spanPart().FindAllStringSubmatch(span, -1) {
		count, _ := strconv.Atoi(part[1]) // the pattern admits only short numbers
		if part[2] == "d" {
			count *= Day
		}
		hours += count
	}
	return hours
}
