package rules

import "fmt"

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

func (p Place) String() string { return [...]string{"vast", "covered", "shelter"}[p] }

// Name is the place as a heading.
func (p Place) Name() string { return [...]string{"The Vast", "Covered", "True Shelter"}[p] }

// In is the place as it follows a span of time.
func (p Place) In() string { return [...]string{"in the Vast", "under cover", "in True Shelter"}[p] }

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
func (c Clock) HoursToTest() int { return Day - c.VastHours%Day }

// Toll is a price that time exacts.
type Toll int

// The two tolls.
const (
	MindGapTest Toll = iota
	SleepLoss        // a permanent point of INT or DUR
)

// Tolls lists every toll.
var Tolls = []Toll{MindGapTest, SleepLoss}

func (t Toll) String() string { return [...]string{"test", "loss"}[t] }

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
			if c.ShelterHours = min(c.ShelterHours+1, Day); c.ShelterHours == Day {
				c.VastHours = 0
			}
		case Covered:
		}
		if !asleep {
			if c.HoursAwake++; c.HoursAwake > FreeAwake && c.HoursAwake%Day == 0 {
				due = append(due, Due{Toll: SleepLoss})
			}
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
