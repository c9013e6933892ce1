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
	if code := p.Markup(); Length(code) <= Limit {
		return []string{code}
	}
	const room = Limit - 100 // for the private wrapper
	var (
		parts []string
		part  = Post{Private: p.Private}
		used  int
	)
	flush := func() {
		parts, part.Blocks, used = append(parts, strings.Trim(part.Markup(), "\n")), nil, 0
	}
	for _, block := range p.Blocks {
		var header []Line
		rows, headerLength := [][]Line{{block.Line}}, 0
		if block.Table != nil {
			header, rows = block.Table.Header, block.Table.Rows
			headerLength = Length(Block{Table: &Table{Header: header}}.markup(p.Private)) + 2
		}
		var table *Table
		for _, whole := range rows {
			for _, row := range fitted(whole, room-headerLength, p.Private) {
				length := Length(rowMarkup(row, p.Private)) + 2
				if used+length+headerLength > room && used > 0 {
					flush()
					table = nil
				}
				used += length
				if block.Table == nil {
					part.Blocks = append(part.Blocks, Block{Line: row[0]})
					continue
				}
				if table == nil {
					table, used = &Table{Header: header}, used+headerLength
					part.Blocks = append(part.Blocks, Block{Table: table})
				}
				table.Rows = append(table.Rows, row)
			}
		}
	}
	flush()
	return parts
}

// fitted halves a row at its longest span, between words if it can, until each piece fits.
func fitted(row []Line, room int, private bool) [][]Line {
	if Length(rowMarkup(row, private))+2 <= room {
		return [][]Line{row}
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
	runes := []rune(longest)
	cut := len(runes) / 2
	if space := slices.IndexFunc(runes[cut:min(cut+200, len(runes)-1)], func(r rune) bool { return r == ' ' || r == '\n' }); space >= 0 {
		cut += space + 1
	}
	first, second := slices.Clone(row), make([]Line, len(row))
	second[at] = row[at]
	first[at].Spans, second[at].Spans = slices.Clone(row[at].Spans[:within+1]), slices.Clone(row[at].Spans[within:])
	first[at].Spans[within].Text, second[at].Spans[0].Text = string(runes[:cut]), string(runes[cut:])
	return append(fitted(first, room, private), fitted(second, room, private)...)
}
