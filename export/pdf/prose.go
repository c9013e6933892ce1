package pdf

import (
	"sort"
	"strings"

	"roan/export/typeset"
	"roan/sheet/styled"
)

// prose wraps one paragraph of a player's prose, with its bold and italics. A word in two styles stays whole.
func (d *document) prose(width float64, s style, spans []styled.Span) []strip {
	var (
		whole  strings.Builder
		ends   []int
		styles []style
	)
	for _, span := range spans {
		whole.WriteString(typeset.Drawable(span.Text))
		s.face = typeset.SansFace(span.Bold || span.Within.Has("b"), span.Within.Has("i"))
		ends, styles = append(ends, whole.Len()), append(styles, s)
	}
	text := whole.String()
	runs := func(from, to int) (found []run) {
		for at := sort.SearchInts(ends, from+1); from < to; at++ {
			end := min(ends[at], to)
			found = append(found, run{text[from:end], styles[at]})
			from = end
		}
		return found
	}
	measure := func(from, to int) (wide float64) {
		for _, r := range runs(from, to) {
			wide += d.fonts.width(r.style, r.text)
		}
		return wide
	}

	var strips []strip
	start := 0
	for line := range typeset.WrapMixed(text, width, width, measure) {
		pieces := runs(start, start+len(line))
		start += len(line)
		strips = append(strips, strip{height: s.size * 1.45, draw: func(x, y float64) {
			for _, piece := range pieces {
				d.write(x, y, piece.style, piece.text)
				x += d.fonts.width(piece.style, piece.text)
			}
		}})
	}
	return strips
}
