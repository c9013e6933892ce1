package pdf

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"slices"
	"strconv"

	"github.com/go-text/typesetting/font"
	"github.com/jung-kurt/gofpdf"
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
	var outlines []impression
	for _, glyph := range p.glyphs {
		left, base := x+points(glyph.XOffset, s), y-points(glyph.YOffset, s)
		advance := points(glyph.XAdvance, s)
		x += advance
		switch look := f.look(p.font, glyph.GlyphID); {
		case look.picture != "":
			left, top := left+points(glyph.XBearing, s), base-points(glyph.YBearing, s)
			f.pdf.ImageOptions(look.picture, left, top, points(glyph.Width, s), -points(glyph.Height, s), false, pngImage, 0, "")
		case look.stamp != nil:
			outlines = append(outlines, impression{look.stamp, left, base})
		case look.lacking:
			if glyph.GlyphID != 0 { // shape has named the others
				f.missing[[]rune(p.text)[0]] = true
			}
			f.crossedBox(left, base, advance, s)
		}
	}
	impress(f.pdf, outlines, s.size)
}

type glyphKey struct {
	font *font.Face
	id   font.GID
}

// glyphLook is how a glyph is drawn. The zero value is a space.
type glyphLook struct {
	stamp   *stamp
	picture string // the name of a colour emoji's image
	lacking bool
}

// look puts a glyph into the PDF the first time that it is asked for.
func (f *fonts) look(face *font.Face, id font.GID) glyphLook {
	key := glyphKey{face, id}
	look, known := f.system.looks[key]
	if !known {
		look = f.addGlyph(key, strconv.Itoa(len(f.system.looks)))
		f.system.looks[key] = look
	}
	return look
}

func (f *fonts) addGlyph(glyph glyphKey, name string) glyphLook {
	if glyph.id == 0 {
		return glyphLook{lacking: true}
	}
	var outline font.GlyphOutline
	switch data := glyph.font.GlyphData(glyph.id).(type) {
	case font.GlyphOutline:
		outline = data
	case font.GlyphSVG:
		outline = data.Outline
	case font.GlyphBitmap:
		if f.addPicture(name, data) {
			return glyphLook{picture: name}
		}
		if data.Outline == nil {
			return glyphLook{lacking: true}
		}
		outline = *data.Outline
	}
	if len(outline.Segments) == 0 {
		return glyphLook{}
	}
	return glyphLook{stamp: addStamp(f.pdf, name, outline, glyph.font.Upem())}
}

func (f *fonts) crossedBox(x, y, width float64, s style) {
	x, width, tall := x+width*0.1, width*0.8, s.size*0.72
	f.pdf.SetLineWidth(s.size / 18)
	f.pdf.SetDrawColor(s.shade, s.shade, s.shade)
	f.pdf.Rect(x, y-tall, width, tall, "D")
	f.pdf.Line(x, y-tall, x+width, y)
	f.pdf.Line(x, y, x+width, y-tall)
}

var pngImage = gofpdf.ImageOptions{ImageType: "png"}

// addPicture reports whether a colour emoji could be read.
func (f *fonts) addPicture(name string, glyph font.GlyphBitmap) bool {
	// Encoded again, because gofpdf keeps only one clear colour of a PNG with a palette.
	picture, err := png.Decode(bytes.NewReader(glyph.Data))
	if err != nil {
		return false
	}
	unpaletted := image.NewNRGBA(picture.Bounds())
	draw.Draw(unpaletted, picture.Bounds(), picture, picture.Bounds().Min, draw.Src)
	var plain bytes.Buffer
	if png.Encode(&plain, unpaletted) != nil {
		return false
	}
	f.pdf.RegisterImageOptionsReader(name, pngImage, &plain)
	return true
}
