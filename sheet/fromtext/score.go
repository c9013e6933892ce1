package fromtext

import (
	"strings"

	"roan/rules"
	"roan/rules/lazy"
)

const (
	statName = `(?:accuracy|intelligence|charm|charisma|durability|power|speed|acc|int|cha|dur|pow|spd)`
	number   = `[+-]?\d{1,4}`
)

var (
	// A stat may be named twice, as in "Accuracy (ACC)".
	statLabel    = lazy.Regexp(`(?i)\b(` + statName + `)(?: *[(/] *` + statName + `\b *\)?|\b|(\d))`)
	statAlone    = lazy.Regexp(`(?i)^` + statName + `(?: *[(/] *` + statName + ` *\)?)? *[:.]?$`)
	numberAlone  = lazy.Regexp(`^` + number + `$`)
	spacedSign   = lazy.Regexp(`^([+-]) +(\d)`)
	firstNumber  = lazy.Regexp(`^(?:[(\[] *)?(` + number + `)(?: *[)\]])?`)
	baseWord     = lazy.Regexp(`(?i)^base *:? *`)
	emptyInjured = lazy.Regexp(`(?i)^[ /,(\[]*injured[ :_/()\[\]—-]*$`)
	// The second number of "0 DIS (base +2)", "+2 (injured 0)", "0/+2" or "+2 -> 0".
	secondNumber = lazy.Regexp(`(?i)^ *(?:DIS\b)? *(?:([/(\[]|-+>|→) *|,? *\b)(base|was|injured|hurt|now|current(?:ly)?)? *:? *(` + number + `) *(injured|hurt|base)? *[)\]]?(?: *\(?DIS\b\)?)?`)
	partingDash  = lazy.Regexp(`(?i)\b` + statName + `(?:\)? +- +|-)[+0-]`)
	notDashed    = lazy.Regexp(`(?i)\b` + statName + `\)?[ \t:=]*\+?\d`)
)

// score is one stat as it was read. An empty base is one that could not be.
type score struct {
	stat          rules.Stat
	base, injured rules.Box
}

// parseStat is called for every word of a text, and so makes no error as rules.ParseStat does.
func parseStat(word string) rules.Stat {
	if strings.EqualFold(word, "charisma") {
		return rules.CHA
	}
	for _, stat := range rules.Stats {
		if strings.EqualFold(word, stat.String()) || strings.EqualFold(word, stat.Name()) {
			return stat
		}
	}
	return rules.NoStat
}

// statOf is the stat that a cell names, with nothing more, or NoStat.
func statOf(cell string) rules.Stat {
	if !statAlone().MatchString(cell) {
		return rules.NoStat
	}
	return parseStat(statLabel().FindStringSubmatch(cell)[1])
}

func boxOf(digits string) rules.Box {
	box, err := rules.ParseBox(digits)
	if err != nil {
		return rules.Box{}
	}
	return box
}

// dashes says what the dash of "ACC - 1" or "ACC-1" is, from the rest of the sheet. Where nothing shows, the stat is not read.
type dashes struct {
	part  bool // the sheet has "INT - +2" or "CHA-0", so a dash parts a name from its number
	minus bool // it has "INT+2" or "CHA 0", so one that touches both is a minus
}

func dashesOf(lines []line) dashes {
	var d dashes
	for _, l := range lines {
		d.part = d.part || strings.Contains(l.plain, "-") && partingDash().MatchString(l.plain)
		d.minus = d.minus || notDashed().MatchString(l.plain)
	}
	return d
}

// value is what follows a stat's name, less whatever parts the two. It reports false for a dash that could be either.
func (d dashes) value(text string) (string, bool) {
	spaced := strings.TrimLeft(text, " .…_")
	if value := strings.TrimLeft(spaced, " \t:=—"); value != spaced {
		return value, true
	}
	touches := strings.HasPrefix(text, "-") && !strings.HasPrefix(text, "- ")
	switch {
	case !touches && !strings.HasPrefix(spaced, "- "):
		return spaced, true
	case touches && d.minus && !d.part:
		return spaced, true
	}
	return strings.TrimSpace(spaced[1:]), d.part && (!touches || !d.minus)
}

// readScore reads the value that text begins with, and returns what follows it.
func (d dashes) readScore(stat rules.Stat, text string) (read score, rest string) {
	read.stat = stat
	value, isClear := d.value(text)
	if !isClear {
		return read, text
	}
	saysBase := baseWord().MatchString(value)
	value = spacedSign().ReplaceAllString(baseWord().ReplaceAllString(value, ""), "$1$2")
	first := firstNumber().FindStringSubmatch(value)
	if first == nil || continuesNumber(value[len(first[0]):]) {
		return read, text
	}
	rest = value[len(first[0]):]
	second := secondNumber().FindStringSubmatch(rest)
	if second == nil || second[1]+second[2] == "" || continuesNumber(rest[len(second[0]):]) {
		if saysBase && emptyInjured().MatchString(rest) {
			rest = ""
		}
		if saysInjured(rest) { // which leaves open whether the number is the BASE
			return read, text
		}
		read.base = boxOf(first[1])
		return read, rest
	}
	return pairOf(stat, boxOf(first[1]), boxOf(second[3]), second[1], strings.ToLower(second[2]+second[4])), rest[len(second[0]):]
}

var (
	moreNumber = lazy.Regexp(`^(?:\d|[.,]\d|d\d|%|[+-]\d)`)
	injuryWord = lazy.Regexp(`(?i)^[ (\[]*(?:DIS|injured|hurt)\b`)
)

func continuesNumber(rest string) bool { return moreNumber().MatchString(rest) }
func saysInjured(rest string) bool     { return injuryWord().MatchString(rest) }

// pairOf sorts two numbers into BASE and INJURED, which is always the lower.
func pairOf(stat rules.Stat, first, second rules.Box, sign, word string) score {
	base, injured := first, second
	if word == "base" || word == "was" || word == "" && sign == "/" && second.Value > first.Value {
		base, injured = second, first
	}
	switch {
	case injured.Value > base.Value:
		return score{stat: stat}
	case injured == base:
		return score{stat: stat, base: base}
	}
	return score{stat, base, injured}
}

// isSpare reports whether text is only the punctuation between stats.
func isSpare(text string) bool { return strings.Trim(text, " \t,;.·•/|()[]-—") == "" }

// statLine is a line of stats that each carry their name.
type statLine struct {
	lead   string // what stands before the first
	scores []score
	// partly marks a line with more in it than was understood.
	partly bool
	// wordy counts the stats that words follow.
	wordy int
}

func (s statLine) known() int {
	known := 0
	for _, one := range s.scores {
		if one.base.Filled {
			known++
		}
	}
	return known
}

var numberFirst = lazy.Regexp(`(?i)(?:^|[\s,;:(])(` + number + `) +(` + statName + `)\b`)

func (d dashes) readStatLine(text string) statLine {
	labels := statLabel().FindAllStringSubmatchIndex(text, -1)
	if labels == nil {
		return statLine{}
	}
	if reversed := readNumbersFirst(text); len(reversed.scores) == len(labels) && !reversed.partly {
		return reversed
	}
	var read statLine
	for i, label := range labels {
		from, to := label[1], len(text)
		if label[4] >= 0 { // "ACC1"
			from = label[4]
		}
		if i+1 < len(labels) {
			to = labels[i+1][0]
		}
		one, rest := d.readScore(parseStat(text[label[2]:label[3]]), text[from:to])
		if read.scores == nil {
			// A stat's name in a title, as in "The Power Within", is part of the lead.
			if !one.base.Filled && i+1 < len(labels) && !strings.ContainsAny(rest, "?0123456789") {
				continue
			}
			read.lead = text[:label[0]]
		}
		read.scores = append(read.scores, one)
		read.partly = read.partly || !one.base.Filled || !isSpare(rest)
		if strings.ContainsFunc(rest, isLetter) {
			read.wordy++
		}
	}
	return read
}

// readNumbersFirst reads "+1 ACC, +2 INT, 0 CHA".
func readNumbersFirst(text string) statLine {
	const least = 3 // fewer are a bonus, as in "+1 ACC"
	pairs := numberFirst().FindAllStringSubmatchIndex(text, -1)
	if len(pairs) < least {
		return statLine{}
	}
	read := statLine{lead: text[:pairs[0][2]], partly: !isSpare(text[pairs[len(pairs)-1][1]:])}
	for _, pair := range pairs {
		read.scores = append(read.scores, score{stat: parseStat(text[pair[4]:pair[5]]), base: boxOf(text[pair[2]:pair[3]])})
	}
	return read
}
