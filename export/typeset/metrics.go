package typeset

import (
	"unicode"

	"golang.org/x/image/font/sfnt"
)

// Metrics measures text in the built-in fonts without shaping it, so without
// kerning. The zero value is ready; it is not safe for concurrent use.
type Metrics struct {
	fonts    [len(Faces)]*sfnt.Font
	advances [len(Faces)]map[rune]float64
	ascii    [len(Faces)][unicode.MaxASCII]float64 // the same, without the cost of a map
}

const notCovered = -1

// Width is text's width in ems. It reports false if text needs shaping or another font.
func (m *Metrics) Width(face Face, text string) (float64, bool) {
	width := 0.0
	for _, r := range text {
		var advance float64
		if r < unicode.MaxASCII {
			if advance = m.ascii[face][r]; advance == 0 {
				advance = m.advance(face, r)
				m.ascii[face][r] = advance
			}
		} else {
			advance = m.advance(face, r)
		}
		if advance == notCovered {
			return 0, false
		}
		width += advance
	}
	return width, true
}

func (m *Metrics) advance(face Face, r rune) float64 {
	if advance, known := m.advances[face][r]; known {
		return advance
	}
	if m.fonts[face] == nil {
		parsed, err := sfnt.Parse(face.TTF())
		if err != nil {
			panic(err) // the fonts are built in, and tested
		}
		m.fonts[face], m.advances[face] = parsed, map[rune]float64{}
	}
	advance := float64(notCovered)
	if glyph, _ := m.fonts[face].GlyphIndex(nil, r); glyph != 0 && !unicode.In(r, unicode.M, unicode.Cf) {
		const em = 1000 << 6
		width, _ := m.fonts[face].GlyphAdvance(nil, glyph, em, 0)
		advance = float64(width) / em
	}
	m.advances[face][r] = advance
	return advance
}
