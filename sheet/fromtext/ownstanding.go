package fromtext

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

const span = `(\d{1,5}d \d{1,2}h|\d{1,5}d|\d{1,2}h)`

var clockLine = lazy.Regexp(`^Mind Gap (?:(\d{1,4}) of (\d{1,4})|not yet given) · (?:was )?awake ` + span + `(?: before this sleep)? · ` +
	`(in the Vast|under cover|in True Shelter)(?: for ` + span + `)? · next Vast test T#(\d{1,4})(?: (?:in|after) ` + span + `(?: outside)?)?$`)

func (c *copied) readClocks(text string) {
	c.Standing = &Standing{Settings: rules.DefaultSettings}
	match := clockLine().FindStringSubmatch(text)
	if match == nil {
		return
	}
	c.MindGap, c.MindGapStart = boxOf(match[1]), boxOf(match[2])
	clock := rules.Clock{HoursAwake: rules.HoursOf(match[3]), ShelterHours: rules.HoursOf(match[5])}
	clock.Place = rules.PlaceCalled(match[4])
	c.Standing.WholeDays = match[7] == ""
	hoursToTest := rules.Day
	if !c.Standing.WholeDays {
		hoursToTest = rules.HoursOf(match[7])
	}
	clock.VastHours = rules.VastHoursAt(whole(match[6]), hoursToTest)
	c.Standing.Clock = clock
}

var (
	asleep     = lazy.Regexp(`^Asleep: (\d{1,2}) of \d+ hours`)
	targets    = lazy.Regexp(`T#(\d{1,4})`)
	manyTests  = lazy.Regexp(`(\d{1,4}) Mind Gap tests, the first at T#(\d{1,4}) and the last at T#(\d{1,4})`)
	pointsOwed = lazy.Regexp(`(\d{1,4}) permanent points? of`)
	oneOwed    = lazy.Regexp(`^(?:T#(\d{1,4})|a point(?: from Identity ([123]))?)$`)
)

// readRemark reads a sentence above the stats, and reports whether it was understood.
func (c *copied) readRemark(text string) bool {
	if match := asleep().FindStringSubmatch(text); match != nil {
		c.Standing.Sleep.Asleep, c.Standing.Sleep.Hours = true, whole(match[1])
		return true
	}
	lead, rest, _ := strings.Cut(text, ": ")
	switch lead {
	case "Dead", "Lost", "Mind Gap": // the name's line and the numbers say the same
		return true
	case "Last in control":
		c.Active = c.slotLabelled(rest)
		return c.Active.Valid()
	case "Owed":
		return c.readOwed(rest)
	case "Oldest first":
		return c.readQueue(rest)
	case "At this table":
		return c.readSettings(strings.TrimSuffix(rest, "."))
	}
	return strings.HasSuffix(text, " is dead, and no Identity has taken over yet.")
}

func testAt(tn int) sheet.Owed { return sheet.Owed{Due: rules.Due{Toll: rules.MindGapTest, TN: tn}} }

func lossOn(slot sheet.Slot) sheet.Owed {
	return sheet.Owed{Due: rules.Due{Toll: rules.SleepLoss}, On: slot}
}

// readOwed reads the summary. A line with the whole queue follows it wherever it leaves something out.
func (c *copied) readOwed(text string) bool {
	if slices.ContainsFunc(c.rows[:c.at], func(r row) bool { return strings.HasPrefix(r.text(), "Oldest first: ") }) {
		return true
	}
	c.Standing.Owed = Owed(text)
	return c.Standing.Owed != nil
}

// Owed reads back what sheet.DescribeOwed wrote. It is nil for any other text.
func Owed(text string) []sheet.Owed {
	var owed []sheet.Owed
	if many := manyTests().FindStringSubmatch(text); many != nil {
		first, last := whole(many[2]), whole(many[3])
		if last-first+1 != whole(many[1]) {
			return nil
		}
		for tn := first; tn <= last; tn++ {
			owed = append(owed, testAt(tn))
		}
	} else {
		for _, target := range targets().FindAllStringSubmatch(text, -1) {
			owed = append(owed, testAt(whole(target[1])))
		}
	}
	if points := pointsOwed().FindStringSubmatch(text); points != nil {
		owed = append(owed, slices.Repeat([]sheet.Owed{lossOn(sheet.NoSlot)}, whole(points[1]))...)
	}
	return owed
}

func (c *copied) readQueue(text string) bool {
	var owed []sheet.Owed
	for one := range strings.SplitSeq(text, ", ") {
		match := oneOwed().FindStringSubmatch(one)
		switch {
		case match == nil:
			return false
		case match[1] != "":
			owed = append(owed, testAt(whole(match[1])))
		default:
			owed = append(owed, lossOn(sheet.Slot(whole(match[2]))))
		}
	}
	c.Standing.Owed = owed
	return true
}

func (c *copied) readSettings(text string) bool {
	settings := &c.Standing.Settings
	stats := map[string]*rules.Stat{"To Hit": &settings.ToHit, "To Defend": &settings.ToDefend, "Defense": &settings.Defense}
	for difference := range strings.SplitSeq(text, "; ") {
		name, stat, _ := strings.Cut(difference, " uses ")
		switch {
		case difference == "each hit takes an uninjured stat":
			settings.DamageGoesTo = rules.UninjuredStat
		case stats[name] != nil && (stat == "no stat" || statOf(stat).Valid()):
			*stats[name] = statOf(stat)
		default:
			return false
		}
	}
	return true
}
