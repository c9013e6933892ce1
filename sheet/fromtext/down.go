package fromtext

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/tidy"
	"roan/sheet"
)

// statRow is a line of a table that has a row for each stat.
type statRow struct {
	at     int
	stat   rules.Stat
	values []string
}

// statsDown reads a table with a row for each stat. Its columns are Identities, or BASE and INJURED.
func (s *scanner) statsDown(start int) int {
	var rows []statRow
	width := 0
	for at := start; at < len(s.lines); at = s.next(at) {
		row := readStatRow(at, s.lines[at].plain)
		if row.stat == rules.NoStat || slices.ContainsFunc(rows, func(other statRow) bool { return other.stat == row.stat }) {
			break
		}
		rows, width = append(rows, row), max(width, len(row.values))
	}
	if len(rows) < leastStats {
		return start
	}
	top := s.previous(start)
	var header []string
	if top >= 0 {
		header = headerCells(s.lines[top].plain, width)
	}
	switch {
	case slices.ContainsFunc(header, isInjuredWord):
		s.baseAndInjured(top, header, rows)
	case width < 2:
		return start
	case header != nil:
		s.sideBySide(top, header, rows)
	case width == len(Found{}.Identities):
		s.sideBySide(start, make([]string, width), rows)
	}
	// Two bare columns could be two Identities or one with injuries, and are left unread.
	return rows[len(rows)-1].at + 1
}

func isInjuredWord(cell string) bool { return slices.Contains(injuredWords, tidy.Fold(cell)) }

var spacedNumbers = lazy.Regexp(`^(?: +(?:` + number + `|[-?]))+$`)

func readStatRow(at int, text string) statRow {
	text = strings.TrimSpace(text)
	labels := statLabel().FindAllStringSubmatchIndex(text, -1)
	if labels == nil || labels[0][0] > 0 {
		return statRow{stat: rules.NoStat}
	}
	row := statRow{at: at, stat: parseStat(text[:labels[0][3]])}
	rest := strings.TrimLeft(text[labels[0][1]:], ":.")
	switch {
	case len(labels) > 1: // "ACC +1   ACC 0   ACC +2"
		for i, label := range labels {
			end := len(text)
			if i+1 < len(labels) {
				end = labels[i+1][0]
			}
			if parseStat(text[label[2]:label[3]]) != row.stat {
				return statRow{stat: rules.NoStat}
			}
			row.values = append(row.values, strings.Trim(text[label[1]:end], " \t:"))
		}
	case strings.HasPrefix(strings.TrimLeft(rest, " "), "\t"):
		row.values = cells(rest)[1:]
	case spacedNumbers().MatchString(rest) && !strings.HasPrefix(strings.TrimSpace(rest), "- "):
		row.values = strings.Fields(rest)
	case strings.Count(rest, "/") == 2:
		row.values = trimmedAll(strings.Split(rest, "/"))
	case strings.Contains(rest, "["): // the gaps of "[ 1 ] [  ]" are no columns
		row.values = []string{rest}
	default:
		row.values = cells(rest)
	}
	return row
}

var beforeThe = lazy.Regexp(` +(The )`)

// headerCells reads the line over a table as the heads of its columns, or gives nil.
func headerCells(text string, width int) []string {
	ways := [][]string{cells(text), cells(beforeThe().ReplaceAllString(text, "\t$1")), strings.Split(text, " / "), strings.Fields(text)}
	for i, heads := range ways {
		if len(heads) > 1 && isCorner(heads[0]) {
			heads = heads[1:]
		}
		if slices.ContainsFunc(heads, isInjuredWord) && slices.ContainsFunc(heads, isBaseWord) {
			return heads
		}
		if len(heads) == width+1 && strings.Contains(text, "\t") {
			heads = heads[1:]
		}
		isOneName := i == len(ways)-1 && (width < len(sheet.Slots) || slices.Contains(heads, "The")) // "Old Tam" is not two titles
		if len(heads) == width && width > 1 && !isOneName {
			return heads
		}
	}
	return nil
}

func isBaseWord(cell string) bool { return tidy.Same(cell, "base") }

// isCorner reports a word that heads the names of a table's rows, and is no title.
func isCorner(cell string) bool {
	return slices.Contains([]string{"", "stat", "stats", "attribute", "attributes", "identity", "identities", "name", "title"}, tidy.Fold(strings.Trim(cell, " :")))
}

func (s *scanner) sideBySide(top int, titles []string, rows []statRow) {
	for column, title := range titles {
		b := &block{heading: title, first: top, beside: true}
		for _, row := range rows {
			// In a short row that is only spaced out, nothing shows which column is empty.
			if column >= len(row.values) || len(row.values) < len(titles) && !strings.Contains(s.lines[row.at].plain, "\t") {
				s.partly[row.at], b.last = true, row.at
				continue
			}
			b.put(row.at, s.readCell(row.at, row.stat, row.values[column]))
		}
		s.blocks = append(s.blocks, b)
	}
	if len(titles) > len(Found{}.Identities) {
		for at := top; at <= rows[len(rows)-1].at; at++ {
			s.partly[at] = true
		}
	}
}

// baseAndInjured reads the two boxes of each stat, of one Identity or of several whose titles are on the line above.
func (s *scanner) baseAndInjured(top int, header []string, rows []statRow) {
	corner := ""
	if !isBaseWord(header[0]) && !isInjuredWord(header[0]) {
		corner, header = header[0], header[1:]
	}
	count := max(len(header)/2, 1)
	titles := append([]string{corner}, make([]string, count-1)...)
	if above := s.previous(top); count > 1 && above >= 0 {
		named := slices.DeleteFunc(cells(s.lines[above].plain), isCorner)
		if len(named) == count {
			titles, top = named, above
		}
	}
	base, injured := 0, 1
	if !isBaseWord(header[0]) {
		base, injured = 1, 0
	}
	for i, title := range titles {
		b := &block{heading: title, first: top, beside: count > 1}
		for _, row := range rows {
			if len(row.values) < len(header) && !strings.Contains(s.lines[row.at].plain, "\t") && (count > 1 || base > 0) {
				s.partly[row.at], b.last = true, row.at
				continue
			}
			values := slices.Concat(row.values, make([]string, 2*count))
			b.put(row.at, s.readCell(row.at, row.stat, values[2*i+base]))
			if !b.injure(row.stat, values[2*i+injured]) {
				s.partly[row.at] = true
			}
		}
		s.blocks = append(s.blocks, b)
	}
}
