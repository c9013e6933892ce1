package post

import (
	"strings"

	"roan/sheet/styled"
)

// Displayed is a line's spans with the text that the forum shows for each. A bracket command keeps its brackets there.
func Displayed(l Line, private bool) []Span {
	var open *styled.Nest
	spans := make([]Span, 0, len(l.Spans))
	show := func(text string, nest *styled.Nest) {
		if text != "" {
			spans = append(spans, Span{Text: text, Style: Style{Within: nest}})
		}
	}
	end := func(nest *styled.Nest) { show(afterTag(nest.Tag), nest) }
	begin := func(nest *styled.Nest) { show(beforeTag(nest.Tag), nest) }
	for _, span := range merged(l.Spans) {
		styled.Cross(open, span.Within, end, begin)
		open = span.Within
		span.Text = Shown(span.Text, private || open.InBrackets())
		spans = append(spans, span)
	}
	styled.Cross(open, nil, end, begin)
	return spans
}

// Brackets are what the forum shows before and after a private post.
func (p Post) Brackets() (before, after string) {
	if !p.Private {
		return "", ""
	}
	return "[" + p.address(), "]"
}

// beforeTag and afterTag stand in for what the forum draws, such as a rule or the edge of a cell.
func beforeTag(t *styled.Tag) string {
	switch {
	case t.Bracketed():
		return Shown(t.Begin, false)
	case t.Name == "hr":
		return strings.Repeat("—", 12)
	case t.Name == "*":
		return "• "
	}
	return ""
}

func afterTag(t *styled.Tag) string {
	switch {
	case t.Bracketed():
		return t.End
	case t.Cell():
		return " ¦ "
	case t.Name == "tr":
		return "\n"
	}
	return ""
}
