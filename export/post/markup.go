package post

import (
	"cmp"
	"html"
	"slices"
	"strings"
	"unicode"

	"roan/export/typeset"
	"roan/sheet/styled"
)

// setting is where text stands, which decides what must be escaped.
type setting struct{ private, inTable bool }

// Markup is the post as RPoL code.
func (p Post) Markup() string {
	lines := make([]string, len(p.Blocks))
	for i, block := range p.Blocks {
		lines[i] = blockMarkup(block, p.Private)
	}
	return p.wrapped(strings.Join(lines, "\n"))
}

func (p Post) wrapped(code string) string {
	if p.Private && code != "" {
		return "[" + escape(p.address(), setting{}) + code + "]"
	}
	return code
}

// address follows the bracket that begins a private line. A colon in the name would end the name.
func (p Post) address() string {
	to := strings.Fields(strings.ReplaceAll(Shown(p.To, true), ":", " "))
	return "Private to " + cmp.Or(strings.Join(to, " "), "GM") + ": "
}

func blockMarkup(b Block, private bool) string {
	if b.Table == nil {
		return lineMarkup(b.Line, setting{private: private})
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
		row.WriteString("| " + lineMarkup(cell, setting{private, true}) + " ")
	}
	return row.String() + "|"
}

// lineMarkup ends every tag that it begins, whatever the player left open.
func lineMarkup(l Line, in setting) string {
	var (
		code strings.Builder
		open *styled.Nest
	)
	end := func(nest *styled.Nest) { code.WriteString(nest.End) }
	begin := func(nest *styled.Nest) { code.WriteString(beginning(nest.Tag)) }
	for _, span := range merged(l.Spans) {
		styled.Cross(open, span.Within, end, begin)
		open = span.Within
		code.WriteString(spanMarkup(span, setting{in.private || open.InBrackets(), in.inTable}))
	}
	styled.Cross(open, nil, end, begin)
	return tag("small", l.Small, tag(string(l.Colour), l.Colour != Plain, code.String()))
}

// beginning escapes the name that the player typed in a bracket command.
func beginning(t *styled.Tag) string {
	if t.Bracketed() {
		return "[" + escape(t.Begin[1:], setting{})
	}
	return t.Begin
}

func spanMarkup(span Span, in setting) string {
	text := span.Text
	if !span.Proof || in.private || !styled.IsProof(text) {
		text = escape(text, in)
	}
	return tag(string(span.Colour), span.Colour != Plain, tag("b", span.Bold, tag("s", span.Struck, text)))
}

// merged joins neighbours of one style, so that no entity can form across their seam.
func merged(spans []Span) []Span {
	var texts []string
	joined := make([]Span, 0, len(spans))
	for len(spans) > 0 {
		span := spans[0]
		if span.Text == "" && span.Within == nil {
			spans = spans[1:]
			continue
		}
		texts = texts[:0]
		for len(spans) > 0 && (len(texts) == 0 || joins(span, spans[0])) {
			texts = append(texts, spans[0].Text)
			spans = spans[1:]
		}
		span.Text = strings.Join(texts, "")
		joined = append(joined, span)
	}
	return joined
}

func joins(first, next Span) bool {
	empty := next.Text == "" && next.Within == nil && first.Within == nil
	return empty || next.Style == first.Style && !first.Proof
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
	text = typeset.Printable(text)
	if private {
		return strings.ReplaceAll(strings.ReplaceAll(text, "[", "("), "]", ")")
	}
	return text
}

// escape is the one place where text is made safe. Harmless text stays as typed.
func escape(text string, in setting) string {
	text = Shown(text, in.private)
	if !strings.ContainsAny(text, `<[&|\`) && (!in.inTable || !strings.Contains(text, "\n")) {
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
