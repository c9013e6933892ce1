package typeset

import (
	"unicode"

	"golang.org/x/image/font/sfnt"
)

// Metrics measures text in the built-in fonts without shaping it.
// The zero value is ready; it is not safe for concurrent use.
type Metrics struct {
	fonts    [len(Faces)]*sfnt.Font
	buffer   sfnt.Buffer
	advances [len(Faces)]map[rune]float64
	ascii    [len(Faces)][unicode.MaxASCII]float64 // the same, without the cost of a map
	kerning  [len(Faces)]map[[2]rune]float64
}

const (
	notCovered = -1
	em         = 1000 << 6
)

// Font is the face, parsed.
func (m *Metrics) Font(face Face) *sfnt.Font {
	if m.fonts[face] == nil {
		parsed, err := sfnt.Parse(face.TTF())
		if err != nil {
			panic(err) // the fonts are built in, and tested
		}
		m.fonts[face], m.advances[face], m.kerning[face] = parsed, map[rune]float64{}, map[[2]rune]float64{}
	}
	return m.fonts[face]
}

// Width is text's width in ems, without kerning. It reports false if text needs shaping or another font.
func (m *Metrics) Width(face Face, text string) (float64, bool) {
	width := 0.0
	for _, r := range text {
		advance := m.advance(face, r)
		if advance == notCovered {
			return 0, false
		}
		width += advance
	}
	return width, true
}

// Set kerns text that Width covers, and returns its width. It tells place, if given, where each character begins.
func (m *Metrics) Set(face Face, text string, place func(r rune, ems float64)) float64 {
	width, before := 0.0, ' '
	for _, r := range text {
		width += m.kern(face, before, r)
		if place != nil {
			place(r, width)
		}
		width, before = width+m.advance(face, r), r
	}
	return width
}

func (m *Metrics) advance(face Face, r rune) float64 {
	if r < unicode.MaxASCII && m.ascii[face][r] != 0 {
		return m.ascii[face][r]
	}
	return m.lookUp(face, r)
}

func (m *Metrics) lookUp(face Face, r rune) float64 {
	if advance, known := m.advances[face][r]; known {
		return advance
	}
	advance := float64(notCovered)
	if glyph := m.glyph(face, r); glyph != 0 && !takesNoRoom(r) {
		width, _ := m.Font(face).GlyphAdvance(&m.buffer, glyph, em, 0)
		advance = float64(width) / em
	}
	m.advances[face][r] = advance
	if r < unicode.MaxASCII {
		m.ascii[face][r] = advance
	}
	return advance
}

func (m *Metrics) kern(face Face, left, right rune) float64 {
	if left == ' ' || right == ' ' {
		return 0
	}
	kern, known := m.kerning[face][[2]rune{left, right}]
	if !known {
		units, _ := m.Font(face).Kern(&m.buffer, m.glyph(face, left), m.glyph(face, right), em, 0) // 0 for a pair not in the table
		kern = float64(units) / em
		m.kerning[face][[2]rune{left, right}] = kern
	}
	return kern
}

func (m *Metrics) glyph(face Face, r rune) sfnt.GlyphIndex {
	glyph, _ := m.Font(face).GlyphIndex(&m.buffer, r) // 0 for a character that it lacks
	return glyph
}
