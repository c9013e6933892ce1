package statblock

import (
	"slices"
	"strings"
)

func columns(line string) []string {
	trimmed := strings.Trim(line, "\t ")
	if strings.HasPrefix(trimmed, "|") {
		return strings.Split(strings.TrimSuffix(trimmed[1:], "|"), "|")
	}
	return strings.Split(line, "\t")
}

// row is a line of text, with its place in the paste.
type row struct {
	text string
	line int
}

// rejoined mends what a browser does to a table: a line break in a cell breaks its row, and an empty first cell may be lost.
func rejoined(lines []row) []row {
	const mostBreaks = 12
	var all []row
	width := 0 // of the header above, while its table lasts
	for i := 0; i < len(lines); i++ {
		whole := lines[i]
		cells := columns(whole.text)
		if len(cells) < width {
			text, end := whole.text, i+1
			for ; end < min(i+mostBreaks, len(lines)) && len(columns(text)) < width; end++ {
				text += `\n` + lines[end].text
			}
			if joined := columns(text); len(joined) == width && len(cells) > 1 && !slices.ContainsFunc(joined, hasStat) {
				whole.text, cells, i = text, joined, end-1
			}
		}
		last := len(all) - 1
		switch {
		case isHeader(cells):
			width = len(cells)
		case len(cells) != width:
			width = 0
		}
		if last >= 0 && len(cells) > 2 && isLabel(plain(cells[0])) && len(columns(all[last].text)) == len(cells)-1 && !hasStat(all[last].text) {
			all[last].text = "\t" + all[last].text
		}
		all = append(all, whole)
	}
	return all
}

func hasStat(code string) bool {
	return mentionsStat(code) && statPattern().FindStringSubmatch(code) != nil && strings.Contains(code, ":")
}

// untabled rewrites tables of several creatures so that each has a row, with a label by each number.
func untabled(lines []row) []row {
	lines = rejoined(lines)
	var all []row
	var end int
	for start := 0; start < len(lines); start = end {
		var table [][]string
		width := len(columns(lines[start].text))
		for end = start; end < len(lines) && len(columns(lines[end].text)) == width; end++ {
			table = append(table, columns(lines[end].text))
		}
		if width > 1 && slices.ContainsFunc(table, isOneStatAcross) {
			table = transposed(table)
		} else if !isHeader(table[0]) {
			all = append(all, lines[start:end]...)
			continue
		}
		for _, cells := range labelled(table) {
			all = append(all, row{"|" + strings.Join(cells, "|"), lines[start].line})
		}
	}
	return all
}

func isHeader(cells []string) bool {
	const fewest = 3
	labels := 0
	for _, code := range cells {
		text := plain(code)
		if isLabel(text) {
			labels++
		} else if text != "" && strings.ContainsAny(text[:1], "0123456789") {
			return false
		}
	}
	return labels >= fewest
}

// isOneStatAcross reports a row of creatures side by side: "HP: 5 | HP: 9", or "HP | 5 | 9".
func isOneStatAcross(cells []string) bool {
	first := statPattern().FindStringSubmatch(plain(cells[0]))
	if first == nil || strings.Contains(cells[0], noteMark) {
		return false
	}
	bare := isLabel(plain(cells[0]))
	return (!bare || len(cells) > 2) && !slices.ContainsFunc(cells[1:], func(text string) bool {
		if bare {
			return !valuePattern().MatchString(plain(text))
		}
		other := statPattern().FindStringSubmatch(plain(text))
		return other == nil || !slices.Equal(other[1:6], first[1:6])
	})
}

func transposed(rows [][]string) [][]string {
	turned := make([][]string, len(rows[0]))
	for _, cells := range rows {
		for i, text := range cells {
			turned[i] = append(turned[i], text)
		}
	}
	return turned
}

// labelled puts the labels of a header row before the cells under them.
func labelled(rows [][]string) [][]string {
	if !isHeader(rows[0]) {
		return rows
	}
	for _, cells := range rows[1:] {
		for i, label := range rows[0] {
			label = plain(label)
			if isLabel(label) && !isRule(cells[i]) {
				cells[i] = strings.TrimSuffix(label, ":") + ": " + cells[i]
			}
		}
	}
	return rows[1:]
}
