package post

import (
	"html"
	"slices"
	"strings"
	"unicode"

	"roan/export/typeset"
)

// setting is where text stands, which decides what must be escaped.
type setting struct{ private, inTable bool }

// Markup is the post as RPoL code.
func (p Post) Markup() string {
	lines := make([]string, len(p.Blocks))
	for i, block := range p.Blocks {
		lines[i] = block.markup(p.Private)
	}
	return p.wrapped(strings.Join(lines, "\n"))
}

func (p Post) wrapped(code string) string {
	if p.Private && code != "" {
		return "[Private to GM: " + code + "]"
	}
	return code
}

func (b Block) markup(private bool) string {
	if b.Table == nil {
		return b.Line.markup(setting{private: private})
	}
	rows := headerMarkup(b.Table.Header, private)
	for _, row := range b.Table.Rows {
		rows = append(rows, rowMarkup(row, private))
	}
	return strings.Join(rows, "\n")
}

func headerMarkup(header []Line, private bool) []string {
	if header == nil {
		return nil
	}
	return []string{rowMarkup(header, private), "|" + strings.Repeat("---|", len(header))}
}

// rowMarkup puts a space after each pipe, where RPoL would read a format code.
func rowMarkup(cells []Line, private bool) string {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteString("| " + cell.markup(setting{private, true}) + " ")
	}
	return row.String() + "|"
}

func (l Line) markup(in setting) string {
	var code strings.Builder
	for _, span := range merged(l.Spans) {
		text := span.Text
		if !span.proof || in.private {
			text = escape(text, in)
		}
		code.WriteString(tag(string(span.Colour), span.Colour != Plain, tag("b", span.Bold, tag("s", span.Struck, text))))
	}
	return tag("small", l.Small, tag(string(l.Colour), l.Colour != Plain, code.String()))
}

// merged joins neighbours of one style, so that no entity can form across their seam.
func merged(spans []Span) []Span {
	var joined []Span
	for _, span := range spans {
		switch last := len(joined) - 1; {
		case span.Text == "":
		case last >= 0 && joined[last].Style == span.Style:
			joined[last].Text += span.Text
		default:
			joined = append(joined, span)
		}
	}
	return joined
}

func tag(name string, wanted bool, inner string) string {
	if !wanted || inner == "" {
		return inner
	}
	return "<" + name + ">" + inner + "</" + name + ">"
}

// Shown is a span's text as the forum will show it. A "]" may end a private
// line early and publish the rest, so there no square bracket survives.
func Shown(text string, private bool) string {
	if text = typeset.Printable(text); private {
		return strings.ReplaceAll(strings.ReplaceAll(text, "[", "("), "]", ")")
	}
	return text
}

// escape is the one place where text is made safe. Harmless text stays as typed.
func escape(text string, in setting) string {
	if text = Shown(text, in.private); !strings.ContainsAny(text, `<[&|\`) && (!in.inTable || !strings.Contains(text, "\n")) {
		return text
	}
	var code strings.Builder
	lineStart := true
	for i, r := range text {
		switch {
		case r == '<':
			code.WriteString("&#60;")
		case r == '[':
			code.WriteString("&#91;")
		case r == '&' && beginsEntity(text[i+1:]):
			code.WriteString("&#38;")
		case r == '|' && (in.inTable || lineStart):
			code.WriteString("&#124;")
		case r == '\\' && in.inTable:
			code.WriteString("&#92;")
		case r == '\n' && in.inTable:
			code.WriteString(`\n`)
		default:
			code.WriteRune(r)
		}
		lineStart = r == '\n' || lineStart && unicode.IsSpace(r)
	}
	return code.String()
}

// beginsEntity reports whether "&" followed by rest might be read as one. Browsers take some, like &lt, with no semicolon.
func beginsEntity(rest string) bool {
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) })
	name := "&" + rest[:len(rest)-len(after)]
	return strings.HasPrefix(rest, "#") || name != "&" && strings.HasPrefix(after, ";") || html.UnescapeString(name) != name
}

// Join writes several posts as one, each keeping its own privacy.
func Join(posts ...Post) string {
	codes := make([]string, len(posts))
	for i, post := range posts {
		codes[i] = post.Markup()
	}
	return strings.Join(slices.DeleteFunc(codes, func(code string) bool { return code == "" }), "\n\n")
}
