package thread

import (
	"strconv"
	"strings"
	"time"

	"roan/rules/lazy"
)

var (
	pageClock = lazy.Regexp(`(?i)(\d{1,2}(?:st|nd|rd|th)? [a-z]{3,9} \d{4}) \(GMT ?(?:([+-]) ?(\d{1,2})(?::(\d\d)|(\.\d{1,2}))?)?\)$`)
	dayWords  = lazy.Regexp(`(?i)(\d{1,2})(?:st|nd|rd|th)? ([a-z]{3})[a-z]* (\d{4})`)
)

// dateAll works out when each message was posted. The clock at the top of a page gives
// the reader's time zone, and the day that "Today" was. Without it the zone is this computer's.
func dateAll(headers []header, top []string) {
	zone, today, zoned := time.Local, time.Time{}, false
	for _, line := range top {
		if len(line) > shortLine {
			continue
		}
		match := pageClock().FindStringSubmatch(squeezed(line))
		if match != nil {
			zone, zoned = zoneOf(match[2], match[3]+match[5], match[4]), true
			today = dayOf(match[1], zone)
		}
	}
	for i := range headers {
		h := &headers[i]
		day := dayOf(h.Date, zone)
		switch said := strings.ToLower(h.Date); {
		case today.IsZero():
		case said == "today":
			day = today
		case said == "yesterday":
			day = today.AddDate(0, 0, -1)
		}
		clock, err := clockOf(h.Time)
		if err == nil && !day.IsZero() {
			h.Posted = time.Date(day.Year(), day.Month(), day.Day(), clock.Hour(), clock.Minute(), 0, 0, zone)
			h.Zoned = zoned
		}
	}
}

func zoneOf(sign, hours, minutes string) *time.Location {
	whole, _ := strconv.ParseFloat(hours, 64) // a plain "GMT" has neither
	part, _ := strconv.Atoi(minutes)
	seconds := int(whole*3600) + part*60
	if sign == "-" {
		seconds = -seconds
	}
	return time.FixedZone("", seconds)
}

// dayOf is zero if the words have no date in them.
func dayOf(words string, zone *time.Location) time.Time {
	match := dayWords().FindStringSubmatch(words)
	if match == nil {
		return time.Time{}
	}
	day, _ := time.ParseInLocation("2 Jan 2006", strings.Join(match[1:], " "), zone)
	return day
}

func clockOf(words string) (time.Time, error) {
	words = strings.ToLower(strings.ReplaceAll(words, " ", ""))
	if strings.HasSuffix(words, "m") {
		return time.Parse("3:04pm", words)
	}
	return time.Parse("15:04", words)
}
