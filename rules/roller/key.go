package roller

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/rules/tidy"
)

// Keys name the rolls of a pasted line, for the journal to keep. They hold when "Today"
// has become "Yesterday" and when the proof was left behind. Compare them through ReadKey.
func (t Throw) Keys() []string {
	if t.Source != Pasted {
		return nil
	}
	keys := make([]string, len(t.Rolls))
	for i, roll := range t.Rolls {
		keys[i] = strings.ToLower(fmt.Sprintf("%s %s #%d %s=%d %v", t.Clock, t.Name, t.Skipped+i+1, roll.notation(), roll.Total, roll.Faces))
		if reason := strings.TrimRight(tidy.Fold(t.Reason), "."); reason != "" {
			keys[i] += "\t" + reason
		}
	}
	return keys
}

// Key is one of a throw's keys, in the forms that can be compared.
type Key struct {
	// Exact is the same wherever the roll shows the same time of day.
	Exact string
	// AnyZone is the same in every time zone. Two rolls share it by chance too often to trust it over months.
	AnyZone string
	// Reason tells such rolls apart. It is empty in older journals, and when the line was cut before it.
	Reason string
}

// ReadKey reads a key as any release has written it.
func ReadKey(key string) Key {
	const quarter = 15 // time zones differ by whole quarters of an hour
	key, reason, _ := strings.Cut(key, "\t")
	clock, roll, _ := strings.Cut(key, " ")
	hour, minute, _ := strings.Cut(clock, ":")
	roll = tidy.Fold(roll)
	read := Key{Exact: strings.TrimPrefix(hour, "0") + ":" + minute + " " + roll, Reason: reason}
	read.AnyZone = read.Exact
	if minutes, err := strconv.Atoi(minute); err == nil {
		read.AnyZone = fmt.Sprint("+", minutes%quarter, " ", roll)
	}
	return read
}

// SameReason reports whether nothing in their reasons tells two rolls apart.
func (k Key) SameReason(other Key) bool {
	return strings.HasPrefix(k.Reason, other.Reason) || strings.HasPrefix(other.Reason, k.Reason)
}

// Same reports whether two pasted lines of about the same day are one roll, perhaps seen from two time zones.
func (t Throw) Same(other Throw) bool {
	if t.Proof != "" && other.Proof != "" && !strings.EqualFold(t.Proof, other.Proof) {
		return false
	}
	return t.Source == Pasted && slices.EqualFunc(t.Keys(), other.Keys(), func(a, b string) bool {
		one, another := ReadKey(a), ReadKey(b)
		return one.Exact == another.Exact || one.AnyZone == another.AnyZone && one.SameReason(another)
	})
}

// MinutesAfter is how long after another a line was rolled, if that was within six hours. Clock has no am or pm.
func (t Throw) MinutesAfter(other Throw) int {
	const dial = 12 * 60
	return (t.minuteOfDay()-other.minuteOfDay()+2*dial+dial/2)%dial - dial/2
}

func (t Throw) minuteOfDay() int {
	var hour, minute int
	_, _ = fmt.Sscanf(t.Clock, "%d:%d", &hour, &minute) // a line with no time counts as midnight
	return hour*60 + minute
}
