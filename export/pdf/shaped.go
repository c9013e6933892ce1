package pdf

import (
	"bytes"
	"io"
	"log"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"

	"roan/export/typeset"
)

// Text is shaped at this size and scaled, since the shaper rounds to whole sizes.
const shapingSize = 1000

// system finds a font for each character. It is made only when a sheet needs it.
type system struct {
	fonts     *fontscan.FontMap
	builtIn   [len(typeset.Faces)]*font.Face
	face      typeset.Face // of the text being shaped
	segmenter shaping.Segmenter
	shaper    shaping.HarfbuzzShaper
	chosen    map[letterKey]*font.Face
	widths    map[shapeKey]float64
	looks     map[glyphKey]glyphLook
}

type letterKey struct {
	face   typeset.Face
	letter rune
}

type shapeKey struct {
	style style
	text  string
}

// piece is a run of one font and direction. With no glyphs it is real text in the built-in font.
type piece struct {
	text     string
	width    float64
	backward bool
	font     *font.Face
	glyphs   []shaping.Glyph
}

func (f *fonts) loadSystem() {
	if f.system != nil {
		return
	}
	f.system = &system{
		fonts:  fontscan.NewFontMap(log.New(io.Discard, "", 0)),
		chosen: map[letterKey]*font.Face{}, widths: map[shapeKey]float64{}, looks: map[glyphKey]glyphLook{},
	}
	f.system.shaper.SetFontCacheSize(32)  // by default it prepares the font anew for each word
	_ = f.system.fonts.UseSystemFonts("") // with none, each character is reported as missing
	for _, face := range typeset.Faces {
		parsed, err := font.ParseTTF(bytes.NewReader(face.TTF()))
		f.pdf.SetError(err)
		f.system.builtIn[face] = parsed
	}
}

// ResolveFace implements shaping.Fontmap.
func (s *system) ResolveFace(r rune) *font.Face {
	key := letterKey{s.face, r}
	if s.chosen[key] == nil {
		s.chosen[key] = s.search(r)
	}
	return s.chosen[key]
}

// search prefers the built-in font, and falls back on it too.
func (s *system) search(r rune) *font.Face {
	own := s.builtIn[s.face]
	if _, has := own.NominalGlyph(r); has {
		return own
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}}
	if r >= 0x1F000 && r < 0x20000 {
		slices.Reverse(query.Families)
	}
	if s.face != typeset.Sans && s.face != typeset.Italic {
		query.Aspect.Weight = font.WeightBold
	}
	s.fonts.SetQuery(query)
	if found := s.fonts.ResolveFace(r); found != nil {
		if _, has := found.NominalGlyph(r); has {
			return found
		}
	}
	return own
}

// shapedWidth remembers only widths: glyphs take a hundred times the room of their text.
func (f *fonts) shapedWidth(s style, text string) float64 {
	f.loadSystem()
	width, known := f.system.widths[shapeKey{s, text}]
	if !known {
		for _, piece := range f.shape(s, text) {
			width += piece.width
		}
		f.system.widths[shapeKey{s, text}] = width
	}
	return width
}

// shape cuts a line into pieces, from left to right.
func (f *fonts) shape(s style, text string) []piece {
	f.loadSystem()
	runes := []rune(text)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(shapingSize)}
	if readsBackward(text) {
		input.Direction = di.DirectionRTL
	}
	f.system.face = s.face
	var pieces []piece
	for _, part := range peeled(f.system.segmenter.Split(input, f.system)) {
		next := piece{text: string(runes[part.RunStart:part.RunEnd]), backward: part.Direction == di.DirectionRTL, font: part.Face}
		var plain bool
		next.width, plain = f.plainWidth(s, next.text)
		if !plain || next.backward && strings.TrimSpace(next.text) != "" {
			shaped := f.system.shaper.Shape(part)
			next.glyphs, next.width = shaped.Glyphs, points(shaped.Advance, s)
			for _, glyph := range shaped.Glyphs {
				if glyph.GlyphID == 0 {
					f.missing[runes[glyph.ClusterIndex]] = true
				}
			}
		}
		pieces = append(pieces, next)
	}
	reorder(pieces, input.Direction == di.DirectionRTL)
	return pieces
}

// peeled gives a run's outer spaces, which an emoji font may lack, and its
// leading number, which may belong with the words before it, runs of their own.
func peeled(runs []shaping.Input) []shaping.Input {
	var all []shaping.Input
	for _, run := range runs {
		text := string(run.Text[run.RunStart:run.RunEnd])
		inner := strings.Trim(text, " ")
		start := run.RunStart + len(text) - len(strings.TrimLeft(text, " "))
		number := strings.TrimRight(strings.TrimSuffix(inner, strings.TrimLeft(inner, "0123456789.,:")), ".,:")
		cuts := slices.Compact([]int{run.RunStart, start, start + len(number), start + utf8.RuneCountInString(inner), run.RunEnd})
		for i := range len(cuts) - 1 {
			run.RunStart, run.RunEnd = cuts[i], cuts[i+1]
			all = append(all, run)
		}
	}
	return all
}

func points(length fixed.Int26_6, s style) float64 {
	return float64(length) / 64 / shapingSize * s.size
}

// readsBackward goes by the first letter, as Unicode's bidirectional rules do.
func readsBackward(text string) bool {
	for _, r := range text {
		properties, _ := bidi.LookupRune(r)
		if class := properties.Class(); class == bidi.L || class == bidi.R || class == bidi.AL {
			return class != bidi.L
		}
	}
	return false
}

// reorder turns reading order into left-to-right order.
func reorder(pieces []piece, backward bool) {
	// A number inside right-to-left words goes along with them.
	against := func(i int) bool {
		return pieces[i].backward != backward || !backward && i > 0 && pieces[i-1].backward &&
			strings.ContainsFunc(pieces[i].text, unicode.IsDigit) && !strings.ContainsFunc(pieces[i].text, unicode.IsLetter)
	}
	for start := 0; start < len(pieces); start++ {
		end := start
		for end < len(pieces) && against(end) {
			end++
		}
		slices.Reverse(pieces[start:end])
		start = end
	}
	if backward {
		slices.Reverse(pieces)
	}
}
