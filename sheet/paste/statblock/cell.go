package statblock

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"roan/rules/lazy"
	"roan/sheet/thread"
)

type label int

const (
	toHit label = iota
	toDefend
	hitPoints
	damage
	ranged
	area
	condition
)

const (
	labels = `(?:(to[ -]?hit)|(to[ -]?defend)|(hit ?points|hp)|(damage|dmg)|(ranged(?: attack)?))`
	// noteMark stands either side of the number of a hidden part, in that part's place.
	noteMark = "\x01"
	// statsLength is the most bytes at the end of a cell that are searched for stats.
	statsLength = 300
)

var (
	statPattern  = lazy.Regexp(`(?i)\b` + labels + `\b *([:=]?) *(\d+(?: ?/ ?\d+| of \d+)?[^\s,;·]*|yes\b|no\b|\?+)?`)
	labelOnly    = lazy.Regexp(`(?i)^` + labels + ` *:?$`)
	wholeNumber  = lazy.Regexp(`^(\d+)(?:\+| ?/ ?\d+| of \d+)?[.)]?$`)
	valuePattern = lazy.Regexp(`(?i)^(?:\d|yes$|no$)`)
	textStat     = lazy.Regexp(`(?is)^(?:(area)|condition): *(.*)$`)
	saysRanged   = lazy.Regexp(`(?i)(?:^|(\d\+?)[ ,;-]*)[(\[]?(?:has (?:an? )?)?(?:melee (?:or|and) )?ranged(?: attack)?[)\]]?\.?($|[,;·]| +[a-z])`)
)

func isLabel(text string) bool { return len(text) < 20 && labelOnly().MatchString(text) }

func isRule(text string) bool { return strings.Trim(text, " \t\n|:=*_^-") == "" }

// cell is a piece of text between line breaks, tabs or pipes: prose, a stat, or the place of a hidden part.
type cell struct {
	text  string
	stats map[label]string
	note  bool

	line, paragraph, row int
	inTable              bool
}

// plain is a cell's code as text, without its hidden parts.
func plain(code string) string {
	text, _ := withoutNotes(code)
	return text
}

func withoutNotes(code string) (text string, notes []int) {
	if strings.Contains(code, noteMark) {
		pieces := strings.Split(code, noteMark)
		for i := 1; i < len(pieces); i += 2 {
			n, _ := strconv.Atoi(pieces[i])
			notes, pieces[i] = append(notes, n), ""
		}
		code = strings.ReplaceAll(strings.Join(pieces, ""), "  ", " ")
	}
	return strings.TrimSpace(thread.Plain(code)), notes
}

func cellsOf(rows []row, notes []string) []cell {
	var texts []cell
	paragraph, last := 0, -1 // last is the latest cell that is no note
	stacked := 0             // how many cells before it are labels too, whose values will come in a column of their own
	for number, r := range rows {
		line := strings.TrimSpace(r.text)
		if line == "" {
			paragraph++
		}
		here := cell{line: r.line, paragraph: paragraph, row: number, inTable: strings.HasPrefix(line, "|")}
		for _, code := range strings.FieldsFunc(r.text, func(r rune) bool { return r == '|' || r == '\t' }) {
			if here.inTable {
				code = strings.ReplaceAll(code, `\n`, "\n")
			}
			whole, hidden := withoutNotes(code)
			for _, text := range partedStats(whole) {
				switch {
				case isRule(text):
				case last >= 0 && texts[last].awaits(text, number):
					texts[last-stacked].text += " " + text
					stacked = max(stacked-1, 0)
				default:
					if last < 0 || last != len(texts)-1 || !isLabel(texts[last].text) || !isLabel(text) {
						stacked = -1
					}
					here.text, here.note, last, stacked = text, false, len(texts), stacked+1
					texts = append(texts, here)
				}
			}
			for _, n := range hidden {
				here.text, here.note = notes[n], true
				texts = append(texts, here)
			}
		}
	}
	cells := make([]cell, 0, len(texts))
	for _, text := range texts {
		cells = append(cells, text.split()...)
	}
	return cells
}

// partedStats gives the lines of a cell that is a column of labels or of numbers, and any other cell whole.
func partedStats(text string) []string {
	lines := strings.Split(text, "\n")
	if slices.ContainsFunc(lines, func(line string) bool { return len(lines) == 1 || !isLabel(line) && !valuePattern().MatchString(line) }) {
		return []string{text}
	}
	return lines
}

// awaits reports whether the cell is a label whose value has a cell of its own.
func (c cell) awaits(value string, row int) bool {
	if c.row == row && (strings.EqualFold(c.text, "Area:") || strings.EqualFold(c.text, "Condition:")) {
		return true
	}
	ending := strings.TrimSpace(c.text[strings.LastIndexAny(c.text, ",;")+1:])
	return isLabel(ending) && valuePattern().MatchString(value) && (c.row == row || strings.HasSuffix(c.text, ":"))
}

func mentionsStat(text string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc([]string{"hit", "defend", "hp", "damage", "dmg", "ranged", "area:", "condition:"},
		func(word string) bool { return strings.Contains(text, word) })
}

// split parts a cell into its leading prose and its stats. Prose that only mentions a label stays prose.
func (c cell) split() []cell {
	from := max(len(c.text)-statsLength, 0)
	if c.note || !mentionsStat(c.text[from:]) && !mentionsStat(c.text[:min(len(c.text), 10)]) {
		return []cell{c}
	}
	if match := textStat().FindStringSubmatch(c.text); match != nil {
		c.stats = map[label]string{condition: match[2]}
		if match[1] != "" {
			c.stats = map[label]string{area: match[2]}
		}
		return []cell{c}
	}
	tail := withRangedSaid(c.text[from:])
	stats, end := c.statsEnding(tail)
	lead := strings.TrimRight(c.text[:from]+tail[:end], " \n,;:·(—-*•")
	switch {
	case lead == "":
		return stats
	case len(stats) < 2:
		return []cell{c}
	}
	c.text = lead
	return append([]cell{c}, stats...)
}

// withRangedSaid rewrites "Damage: 2 (ranged)" and "Has a ranged attack" as a label and its value.
func withRangedSaid(text string) string {
	return saysRanged().ReplaceAllStringFunc(text, func(said string) string {
		match := saysRanged().FindStringSubmatch(said)
		if match[1] == "" && match[2] != "" {
			return said
		}
		return match[1] + " Ranged: yes " + match[2]
	})
}

// statsEnding gives the stats that text ends with, and where they begin.
func (c cell) statsEnding(text string) (stats []cell, end int) {
	const colonGroup, valueGroup = 6, 7
	end = len(text)
	for _, at := range slices.Backward(statPattern().FindAllStringSubmatchIndex(text, -1)) {
		group := func(n int) string { return text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		between := strings.Trim(text[at[1]:end], " \n,;·.()/")
		colon, value := group(colonGroup) != "", group(valueGroup)
		inProse := between != "" && (!colon || end < len(text) && strings.ContainsFunc(between, unicode.IsLetter))
		if inProse || !colon && value == "" {
			break
		}
		if strings.ContainsFunc(between, unicode.IsDigit) { // as in "9 -> 6"
			value = "?"
		}
		for which := toHit; which <= ranged; which++ {
			if group(int(which)+1) != "" {
				c.stats = map[label]string{which: value}
			}
		}
		if _, hurts := c.stats[damage]; hurts && strings.Contains(strings.ToLower(between), "ranged") {
			c.stats[ranged] = "yes"
		}
		stats, end = append(stats, c), at[0]
	}
	slices.Reverse(stats)
	return stats, end
}
