package pdf

import (
	"bytes"
	"fmt"
	"image/png"
	"slices"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/jung-kurt/gofpdf"
	"github.com/kovidgoyal/imaging"
)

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
