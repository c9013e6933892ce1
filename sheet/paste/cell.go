package paste

import (
	"slices"
	"strings"
	"unicode"

	"roan/rules/lazy"
)

type label int

const (
	toHit label = iota
	toDefend
	hitPoints
	damage
	ranged
)

const labels = `(?:(to[ ‐‑–-]?hit)|(to[ ‐‑–-]?defend)|(hit ?points|hp)|(damage|dmg)|(ranged(?: attack)?))`

var (
	statPattern  = lazy.Regexp(`(?i)\b` + labels + `\b *([:=]?) *(\d+(?: ?/ ?\d+| of \d+)?[^\s,;·]*|yes\b|no\b|\?+)?`)
	labelOnly    = lazy.Regexp(`(?i)^` + labels + ` *:?$`)
	wholeNumber  = lazy.Regexp(`^(\d+)(?:\+| ?/ ?\d+| of \d+)?[.)]?$`)
	rulePattern  = lazy.Regexp(`^[\s|:=*_-]*$`)
	valuePattern = lazy.Regexp(`(?i)^(?:\d|yes$|no$)`)
)

// cell is a piece of text between line breaks, tabs or pipes: either prose or stats.
type cell struct {
	finding

	text           string
	stats          map[label]string
	paragraph, row int
	inTable        bool
}

func cellsOf(rows []row) []cell {
	var texts []cell
	paragraph := 0
	for number, r := range rows {
		line := strings.Trim(r.text, hush+" \t")
		if line == "" {
			paragraph++
		}
		inTable := strings.HasPrefix(line, "|")
		for _, text := range strings.FieldsFunc(r.text, func(r rune) bool { return r == '|' || r == '\t' }) {
			if inTable {
				text = strings.ReplaceAll(text, `\n`, "\n")
			}
			at := finding{line: r.line, private: strings.Contains(text, hush)}
			if text = plain(text); rulePattern().MatchString(text) {
				continue
			}
			// A table may hold a label and its number in cells of their own.
			if last := len(texts) - 1; last >= 0 && labelOnly().MatchString(texts[last].text) && valuePattern().MatchString(text) &&
				(texts[last].row == number || strings.HasSuffix(texts[last].text, ":")) {
				texts[last].text, texts[last].private = texts[last].text+" "+text, texts[last].private || at.private
				continue
			}
			texts = append(texts, cell{finding: at, text: text, paragraph: paragraph, row: number, inTable: inTable})
		}
	}
	var cells []cell
	for _, text := range texts {
		cells = append(cells, text.split()...)
	}
	return cells
}

// split parts a cell into its leading prose and its stats. Prose that only mentions a label stays prose.
func (c cell) split() []cell {
	var stats []cell
	end := len(c.text)
	for _, at := range slices.Backward(statPattern().FindAllStringSubmatchIndex(c.text, -1)) {
		group := func(n int) string { return c.text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		between := strings.Trim(c.text[at[1]:end], " \n,;·.()/")
		colon := group(6) != ""
		if between != "" && (!colon || end < len(c.text) && strings.ContainsFunc(between, unicode.IsLetter)) || !colon && group(7) == "" {
			break
		}
		value := group(7)
		if strings.ContainsFunc(between, unicode.IsDigit) { // as in "9 -> 6"
			value = "?"
		}
		stat := c
		for which := toHit; which <= ranged; which++ {
			if group(int(which)+1) != "" {
				stat.stats = map[label]string{which: value}
			}
		}
		stats, end = append(stats, stat), at[0]
	}
	slices.Reverse(stats)
	lead := strings.TrimRight(c.text[:end], " \n,;:·(–—-*•")
	switch {
	case lead == "":
		return stats
	case len(stats) < 2:
		return []cell{c}
	}
	c.text = lead
	return append([]cell{c}, stats...)
}
