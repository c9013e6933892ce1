package pdf

import (
	"bytes"
	"fmt"
	"image/png"
	"io"
	"log"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"github.com/jung-kurt/gofpdf"
	"github.com/kovidgoyal/imaging"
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
	shaped    map[shapeKey][]piece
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
	f.system = &system{fonts: fontscan.NewFontMap(log.New(io.Discard, "", 0)), shaped: map[shapeKey][]piece{}}
	_ = f.system.fonts.UseSystemFonts("") // with none, each character is reported as missing
	for _, face := range faces {
		parsed, err := font.ParseTTF(bytes.NewReader(face.TTF()))
		f.pdf.SetError(err)
		f.system.builtIn[face] = parsed
	}
}

// ResolveFace implements shaping.Fontmap.
func (s *system) ResolveFace(r rune) *font.Face {
	own := s.builtIn[s.face]
	if _, has := own.NominalGlyph(r); has {
		return own
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif, fontscan.Emoji}}
	if r >= 0x1F000 && r < 0x20000 {
		slices.Reverse(query.Families)
	}
	if s.face != typeset.Sans {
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

// shape cuts a line into pieces, from left to right.
func (f *fonts) shape(s style, text string) []piece {
	if f.system == nil {
		f.loadSystem()
	}
	if pieces, known := f.system.shaped[shapeKey{s, text}]; known {
		return pieces
	}
	runes := []rune(text)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Size: fixed.I(shapingSize)}
	if readsBackward(text) {
		input.Direction = di.DirectionRTL
	}
	f.system.face = s.face
	var pieces []piece
	for _, part := range f.system.segmenter.Split(input, f.system) {
		next := piece{text: string(runes[part.RunStart:part.RunEnd]), backward: part.Direction == di.DirectionRTL, font: part.Face}
		var plain bool
		if next.width, plain = f.plainWidth(s, next.text); !plain || next.backward {
			shaped := f.system.shaper.Shape(part)
			next.glyphs, next.width = append([]shaping.Glyph{}, shaped.Glyphs...), points(shaped.Advance, s)
			for _, glyph := range shaped.Glyphs {
				if glyph.GlyphID == 0 {
					f.missing = append(f.missing, runes[glyph.ClusterIndex])
				}
			}
		}
		pieces = append(pieces, next)
	}
	reorder(pieces, input.Direction == di.DirectionRTL)
	f.system.shaped[shapeKey{s, text}] = pieces
	return pieces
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

// drawShaped draws a piece's glyphs over invisible text that lets it be selected and copied.
func (f *fonts) drawShaped(x, y float64, s style, p piece) {
	if stand, _ := f.plainWidth(s, "x"); p.width > 0 {
		actual := []rune(p.text)
		if p.backward {
			slices.Reverse(actual) // readers take a page's text as left to right, and turn it back themselves
		}
		f.pdf.RawWriteStr(fmt.Sprintf("q /Span <</ActualText <%X>>> BDC 3 Tr %.2f Tz", utf16Text(string(actual)), 100*p.width/stand))
		f.pdf.Text(x, y, "x")
		f.pdf.RawWriteStr("EMC Q")
	}
	for _, glyph := range p.glyphs {
		left, base := x+points(glyph.XOffset, s), y-points(glyph.YOffset, s)
		x += points(glyph.XAdvance, s)
		if glyph.GlyphID == 0 {
			f.crossedBox(left, base, points(glyph.XAdvance, s), s)
			continue
		}
		scale := s.size / float64(p.font.Upem())
		switch data := p.font.GlyphData(glyph.GlyphID).(type) {
		case font.GlyphOutline:
			f.outline(left, base, scale, data)
		case font.GlyphSVG:
			f.outline(left, base, scale, data.Outline)
		case font.GlyphBitmap:
			box := [4]float64{left + points(glyph.XBearing, s), base - points(glyph.YBearing, s), points(glyph.Width, s), -points(glyph.Height, s)}
			switch {
			case f.bitmap(fmt.Sprintf("%p %d", p.font, glyph.GlyphID), data, box):
			case data.Outline != nil:
				f.outline(left, base, scale, *data.Outline)
			default:
				f.missing = append(f.missing, []rune(p.text)[0])
				f.crossedBox(left, base, x-left, s)
			}
		}
	}
}

func (f *fonts) crossedBox(x, y, width float64, s style) {
	x, width, tall := x+width*0.1, width*0.8, s.size*0.72
	f.pdf.SetLineWidth(s.size / 18)
	f.pdf.SetDrawColor(s.shade, s.shade, s.shade)
	f.pdf.Rect(x, y-tall, width, tall, "D")
	f.pdf.Line(x, y-tall, x+width, y)
	f.pdf.Line(x, y, x+width, y-tall)
}

func (f *fonts) outline(x, y, scale float64, outline font.GlyphOutline) {
	if len(outline.Segments) == 0 {
		return
	}
	for _, segment := range outline.Segments {
		var px, py [3]float64
		for i, point := range segment.Args {
			px[i], py[i] = x+float64(point.X)*scale, y-float64(point.Y)*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			f.pdf.MoveTo(px[0], py[0])
		case opentype.SegmentOpLineTo:
			f.pdf.LineTo(px[0], py[0])
		case opentype.SegmentOpQuadTo:
			fromX, fromY := f.pdf.GetXY()
			f.pdf.CurveBezierCubicTo((fromX+2*px[0])/3, (fromY+2*py[0])/3, (px[1]+2*px[0])/3, (py[1]+2*py[0])/3, px[1], py[1])
		case opentype.SegmentOpCubeTo:
			f.pdf.CurveBezierCubicTo(px[0], py[0], px[1], py[1], px[2], py[2])
		}
	}
	f.pdf.DrawPath("F")
}

// bitmap draws a colour emoji, and reports whether its picture could be read.
func (f *fonts) bitmap(name string, glyph font.GlyphBitmap, box [4]float64) bool {
	options := gofpdf.ImageOptions{ImageType: "png"}
	if f.pdf.GetImageInfo(name) == nil {
		// Encoded again, because gofpdf keeps only one clear colour of a PNG with a palette.
		picture, err := png.Decode(bytes.NewReader(glyph.Data))
		var plain bytes.Buffer
		if err != nil || png.Encode(&plain, imaging.Clone(picture)) != nil {
			return false
		}
		f.pdf.RegisterImageOptionsReader(name, options, &plain)
	}
	f.pdf.ImageOptions(name, box[0], box[1], box[2], box[3], false, options, 0, "")
	return true
}
