package post

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Limit is the most characters that an RPoL post holds.
const Limit = 51_200

// Length counts as a browser sends text: in UTF-16 units, with two for a line break.
func Length(code string) int {
	length := strings.Count(code, "\n") + utf8.RuneCountInString(code)
	for _, lead := range []string{"\xf0", "\xf1", "\xf2", "\xf3", "\xf4"} { // of the characters that take two units
		length += strings.Count(code, lead)
	}
	return length
}

// Parts is the post's code, in as many parts as the limit needs. Each is whole markup by itself.
func (p Post) Parts() []string {
	const room = Limit - 100 // for the private wrapper
	var (
		parts, lines []string
		used         int
	)
	flush := func() {
		parts, lines, used = append(parts, p.wrapped(strings.Trim(strings.Join(lines, "\n"), "\n"))), nil, 0
	}
	for _, block := range p.Blocks {
		rows, header := [][]Line{{block.Line}}, []string(nil)
		write := func(row []Line) string { return row[0].markup(setting{private: p.Private}) }
		if block.Table != nil {
			rows, header = block.Table.Rows, headerMarkup(block.Table.Header, p.Private)
			write = func(row []Line) string { return rowMarkup(row, p.Private) }
		}
		headerLength, headed := Length(strings.Join(header, "\n"))+2, false
		for _, row := range rows {
			for _, code := range fitted(row, room-headerLength, write) {
				length := Length(code) + 2
				if used+length+headerLength > room && used > 0 {
					flush()
					headed = false
				}
				if !headed && header != nil {
					lines, used, headed = append(lines, header...), used+headerLength, true
				}
				lines, used = append(lines, code), used+length
			}
		}
	}
	flush()
	return parts
}

// fitted writes a row, halving it at its longest span, between words if it can, until each piece fits.
func fitted(row []Line, room int, write func([]Line) string) []string {
	if code := write(row); Length(code)+2 <= room {
		return []string{code}
	}
	var at, within int
	longest := ""
	for i, cell := range row {
		for j, span := range cell.Spans {
			if len(span.Text) > len(longest) {
				at, within, longest = i, j, span.Text
			}
		}
	}
	cut := len(longest) / 2
	if space := strings.IndexAny(longest[cut:min(cut+200, len(longest)-1)], " \n"); space >= 0 {
		cut += space + 1
	}
	for !utf8.RuneStart(longest[cut]) {
		cut--
	}
	first, second := slices.Clone(row), make([]Line, len(row))
	second[at] = row[at]
	first[at].Spans, second[at].Spans = slices.Clone(row[at].Spans[:within+1]), slices.Clone(row[at].Spans[within:])
	first[at].Spans[within].Text, second[at].Spans[0].Text = longest[:cut], longest[cut:]
	return append(fitted(first, room, write), fitted(second, room, write)...)
}
