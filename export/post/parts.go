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
	room := Limit - 100 - Length(p.wrapped(" "))
	var (
		parts, lines []string
		used         int
	)
	flush := func() {
		parts, lines, used = append(parts, p.wrapped(strings.Trim(strings.Join(lines, "\n"), "\n"))), nil, 0
	}
	for _, block := range p.Blocks {
		rows, header := [][]Line{{block.Line}}, []string(nil)
		write := func(row []Line) string { return lineMarkup(row[0], setting{private: p.Private}) }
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

// fitted writes a row, halving its longest cell until each piece fits.
func fitted(row []Line, room int, write func([]Line) string) []string {
	if code := write(row); Length(code)+2 <= room {
		return []string{code}
	}
	at := 0
	for i, cell := range row {
		if bytesOf(cell) > bytesOf(row[at]) {
			at = i
		}
	}
	first, second := slices.Clone(row), make([]Line, len(row))
	second[at] = row[at]
	first[at].Spans, second[at].Spans = halves(row[at])
	return append(fitted(first, room, write), fitted(second, room, write)...)
}

// bytesOf counts one more for each span, since an empty one may still have tags.
func bytesOf(l Line) int {
	total := 0
	for _, span := range l.Spans {
		total += len(span.Text) + 1
	}
	return total
}

// halves cuts a line near its middle, between words if it can.
func halves(l Line) (first, second []Span) {
	at, cut := 0, bytesOf(l)/2
	for cut > len(l.Spans[at].Text) {
		cut -= len(l.Spans[at].Text) + 1
		at++
	}
	text := l.Spans[at].Text
	if space := strings.IndexAny(text[cut:min(cut+200, len(text))], " \n"); space >= 0 {
		cut += space + 1
	}
	for cut < len(text) && !utf8.RuneStart(text[cut]) {
		cut++
	}
	first, second = slices.Clone(l.Spans[:at+1]), slices.Clone(l.Spans[at:])
	first[at].Text, second[0].Text = text[:cut], text[cut:]
	if cut == 0 {
		first = first[:at]
	}
	return first, second
}

// Gathered is the code of several posts, as Join gives it, in as many parts as the limit needs.
func Gathered(posts []Post) []string {
	if whole := Join(posts...); Length(whole) <= Limit {
		return []string{whole}
	}
	const between = "\n\n"
	var parts []string
	for _, p := range posts {
		for _, code := range p.Parts() {
			last := len(parts) - 1
			if last >= 0 && Length(parts[last]+between+code) <= Limit {
				parts[last] += between + code
			} else {
				parts = append(parts, code)
			}
		}
	}
	return parts
}
