package preview

import (
	"cmp"
	"slices"
	"strings"

	"roan/export/post"
	"roan/gui/kit"
	"roan/sheet/styled"
)

// Inks are the window's colours for RPoL's.
var Inks = map[styled.Colour]kit.Ink{
	styled.Plain: kit.Clear, styled.Red: kit.Red, styled.Orange: kit.Orange, styled.Aqua: kit.Aqua, styled.Blue: kit.Blue,
	styled.DarkBlue: kit.DarkBlue, styled.Green: kit.Green, styled.DarkGreen: kit.DarkGreen, styled.Brown: kit.Brown,
	styled.Purple: kit.Purple, styled.Yellow: kit.Gold, styled.Pink: kit.Accent, styled.Royalred: kit.Royalred,
	styled.Coral: kit.Coral, styled.Goldenrod: kit.Goldenrod, styled.Seagreen: kit.Seagreen,
	styled.Periwinkle: kit.Periwinkle, styled.Lavender: kit.Lavender, styled.Rose: kit.Rose, styled.Gray: kit.Muted,
}

// within adds the look of some open tags to a style.
func within(style kit.Style, open *styled.Nest) kit.Style {
	if open == nil {
		return style
	}
	style = within(style, open.Outer)
	style.Ink = cmp.Or(Inks[open.Colour], style.Ink)
	switch open.Name {
	case "b", "th":
		style.Bold = true
	case "i":
		style.Italic = true
	case "u":
		style.Underlined = true
	case "s":
		style.Struck = true
	case "small", "smallcaps":
		style.Larger = -1.5
	case "large":
		style.Larger = 2.5
	case "sup":
		style.Larger, style.Rise = -3, 4
	case "sub":
		style.Larger, style.Rise = -3, -2
	case "center":
		style.Centred = true
	case "quote", "pre", "tt", "code", "td":
		style.Fill = kit.Raised
	case "spoiler":
		style.Fill = kit.Chosen
	case "private", "secret", "language":
		style.Ink = kit.Gold
	}
	return style
}

// Runs styles prose for its editor: words as the forum will set them, and the marks round them faintly.
func Runs(prose styled.Prose, ink kit.Ink) []kit.Run {
	runs := make([]kit.Run, len(prose.Pieces))
	for i, piece := range prose.Pieces {
		style := within(kit.Style{Ink: ink}, piece.Within)
		style.Centred = false
		switch piece.Role {
		case styled.Mark, styled.Alone, styled.Proof:
			style = kit.Style{Ink: kit.Faint}
		case styled.Open, styled.Broken:
			style = kit.Style{Ink: kit.Hurt, Fill: kit.HurtFill}
		case styled.Words:
		}
		runs[i] = kit.Run{End: piece.End, Style: style}
	}
	return runs
}

// passage gathers lines of a post into one kit.Passage.
type passage struct {
	text strings.Builder
	runs []kit.Run
}

func (p *passage) add(text string, style kit.Style) {
	if text != "" {
		p.text.WriteString(text)
		p.runs = append(p.runs, kit.Run{End: p.text.Len(), Style: style})
	}
}

func (p *passage) line(line post.Line, private bool) {
	base := kit.Style{Ink: Inks[line.Colour]}
	switch {
	case line.Small:
		base.Ink, base.Larger = cmp.Or(base.Ink, kit.Muted), -1
	case private:
		base.Ink = cmp.Or(base.Ink, kit.Gold)
	}
	spans := post.Displayed(line, private)
	p.runs = slices.Grow(p.runs, len(spans))
	for _, span := range spans {
		style := base
		style.Ink, style.Bold, style.Struck = cmp.Or(Inks[span.Colour], base.Ink), span.Bold, span.Struck
		p.add(span.Text, within(style, span.Within))
	}
}

// take gives what has been gathered, if anything, and starts afresh.
func (p *passage) take() kit.Node {
	taken := kit.Passage{Text: p.text.String(), Runs: p.runs, Size: textSize}
	*p = passage{}
	return kit.When(taken.Text != "", taken)
}
