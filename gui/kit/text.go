package kit

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"roan/export/typeset"
)

// Font is a face at a size. The zero size is the usual one.
type Font struct {
	Face typeset.Face
	Size float32
}

func (f Font) size() float32 { return cmp.Or(f.Size, textSize) }

// The built-in fonts' line, and the part of it above the baseline, in ems.
const lineHeight, ascent = 1.362, 1.069

func (f Font) height() float32 { return round(f.size() * lineHeight) }

var metrics typeset.Metrics

// covers reports whether text can be set without Fyne, which shapes it and finds other fonts.
func (f Font) covers(text string) bool {
	_, covered := metrics.Width(f.Face, text)
	return covered
}

// style names the serif as bold italic, since Fyne finds emoji and other scripts only for a font of its theme.
func (f Font) style() fyne.TextStyle {
	return fyne.TextStyle{Bold: f.Face != typeset.Sans && f.Face != typeset.Italic, Italic: f.Face == typeset.Serif || f.Face == typeset.Italic}
}

// LoadFonts has Fyne read its fonts, which is a quarter of the cost of a launch. It may
// run on another goroutine, as long as no text is measured or drawn meanwhile.
func LoadFonts() { fyne.MeasureText("Roan", textSize, fyne.TextStyle{}) }

// exact is text's width as it will be drawn.
func (f Font) exact(text string) float32 {
	if f.covers(text) {
		return float32(metrics.Set(f.Face, text, nil)) * f.size()
	}
	return fyne.MeasureText(text, f.size(), f.style()).Width
}

// roughWidth is text's width without kerning: near enough for layout, and far quicker.
func (f Font) roughWidth(text string) float64 {
	if ems, covered := metrics.Width(f.Face, text); covered {
		return ems * float64(f.size())
	}
	return float64(f.exact(text))
}

// Span is a run of text in one style. Zero fields take the label's.
type Span struct {
	Text         string
	Ink          Ink
	Bold, Struck bool
}

// Label is text. It keeps to one line, ending in "…" if need be, unless told to wrap.
type Label struct {
	spans []Span
	font  Font
	ink   Ink
	most  int // lines
	align fyne.TextAlign

	width  float32 // that lines were broken for
	lines  [][]Span
	single [1][]Span // room for one line, which saves allocating it
	wide   float32
}

// Text is a label in one style.
func Text(text string) *Label { return Rich(Span{Text: text}) }

// Rich is a label of several spans.
func Rich(spans ...Span) *Label { return &Label{spans: spans, most: 1} }

// Size sets the size of the text.
func (l *Label) Size(size float32) *Label { l.font.Size = size; return l }

// Bold sets the text in bold.
func (l *Label) Bold() *Label { l.font.Face = typeset.Bold; return l }

// Serif sets the text as a heading.
func (l *Label) Serif() *Label { l.font.Face = typeset.Serif; return l }

// Ink colours the text.
func (l *Label) Ink(ink Ink) *Label { l.ink = ink; return l }

// Lines lets the text wrap to at most n lines.
func (l *Label) Lines(n int) *Label { l.most = n; return l }

// Wrap lets the text take all the lines that it needs.
func (l *Label) Wrap() *Label { return l.Lines(math.MaxInt16) }

// Centre centres each line of a label in one style.
func (l *Label) Centre() *Label { l.align = fyne.TextAlignCenter; return l }

func (l *Label) fontOf(span Span) Font {
	if span.Bold {
		return Font{typeset.Bold, l.font.Size}
	}
	return l.font
}

func (l *Label) measure(width float32) fyne.Size {
	// Lines broken for more room serve for any room that they fit.
	if l.lines == nil || width > l.width || width < l.wide {
		l.breakLines(width)
	}
	return fyne.NewSize(l.wide, l.font.height()*float32(len(l.lines)))
}

// asItIs measures a label that is one line of plain text, as most are.
func (l *Label) asItIs(room float64) (wide float64, fits bool) {
	for _, span := range l.spans {
		if len(span.Text) > 256 || strings.HasSuffix(span.Text, " ") || !utf8.ValidString(span.Text) {
			return 0, false
		}
		font := l.fontOf(span)
		ems, covered := metrics.Width(font.Face, span.Text)
		wide += ems * float64(font.size())
		if !covered || wide > room {
			return 0, false
		}
	}
	return wide, true
}

func (l *Label) breakLines(width float32) {
	room, used := float64(width)+0.5, 0.0
	if wide, fits := l.asItIs(room); fits {
		l.single[0] = l.spans
		l.width, l.lines, l.wide = width, l.single[:], min(float32(math.Ceil(wide)), width)
		return
	}
	l.width, l.lines, l.wide = width, [][]Span{nil}, 0
	newLine := func() bool {
		if len(l.lines) < l.most {
			l.lines, used = append(l.lines, nil), 0
			return true
		}
		return false
	}
	for _, span := range l.spans {
		font := l.fontOf(span)
		// No line holds more bytes than this, so the rest of a huge text need not be read.
		text := typeset.Drawable(strings.ToValidUTF8(span.Text[:min(len(span.Text), 2048*l.most)], ""))
		first := true
		for paragraph := range strings.SplitSeq(text, "\n") {
			if !first && !newLine() {
				l.cut(span, " ", room-used)
				return
			}
			first = false
			rest := paragraph
			for piece := range typeset.Wrap(paragraph, room-used, room, font.roughWidth) {
				if len(piece) < len(rest) && len(l.lines) == l.most {
					l.cut(span, rest, room-used)
					return
				}
				span.Text, rest = piece, rest[len(piece):]
				l.lines[len(l.lines)-1] = append(l.lines[len(l.lines)-1], span)
				l.wide = max(l.wide, min(float32(math.Ceil(used+font.roughWidth(strings.TrimRight(piece, " ")))), width))
				used += font.roughWidth(piece)
				if rest != "" {
					newLine()
				}
			}
		}
	}
}

// cut ends the last line with as much of rest as fits, and an ellipsis.
func (l *Label) cut(span Span, rest string, room float64) {
	font, last := l.fontOf(span), len(l.lines)-1
	room -= font.roughWidth("…")
	kept := 0
	for letter := range typeset.Letters(rest) {
		room -= font.roughWidth(letter)
		if room < 0 {
			break
		}
		kept += len(letter)
	}
	span.Text = rest[:kept] + "…"
	l.lines[last], l.wide = append(l.lines[last], span), l.width
}

func (l *Label) place(p *Pen, box Rect) {
	l.measure(box.W)
	line := Rect{box.X, box.Y, box.W, l.font.height()}
	for _, spans := range l.lines {
		at := line
		for i := 0; i < len(spans) && p.sees(line); i++ {
			span := spans[i]
			font, ink := l.fontOf(span), cmp.Or(span.Ink, l.ink, Strong)
			p.text(at, span.Text, font, ink, l.align)
			if span.Struck && span.Text != "" {
				p.Rect(Rect{at.X - 1, at.Y + at.H*0.53, font.exact(span.Text) + 2, 1}, Shape{Fill: ink})
			}
			if i+1 < len(spans) {
				wide := font.exact(span.Text)
				at.X, at.W = at.X+wide, max(at.W-wide, 0)
			}
		}
		line.Y += line.H
	}
}

// Fit sets a one-line label smaller, and a heading then on two lines, before it cuts any of it.
func Fit(label *Label) Node { return fitted{label} }

type fitted struct{ *Label }

func (f fitted) place(p *Pen, box Rect) {
	const least = 11
	label := *f.Label
	if wide := label.measure(math.MaxInt16).Width; wide > box.W {
		label.font.Size = max(float32(math.Floor(float64(label.font.size()*box.W/wide))), min(least, label.font.size()-1))
		label.lines = nil
		if label.font.Face == typeset.Serif && box.H >= ControlHeight {
			label.Lines(2)
		}
	}
	box.Y += (box.H - label.measure(box.W).Height) / 2
	label.place(p, box)
}
