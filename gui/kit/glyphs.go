package kit

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// phases is how many places within a pixel a glyph may begin at.
const phases = 4

// strike is a font at a size in pixels. It keeps each glyph that it has drawn.
type strike struct {
	Font

	face   font.Face
	glyphs map[rune]*[phases]*image.Alpha
}

var strikes = map[Font]*strike{}

func (f Font) strike(scale float32) *strike {
	f.Size = f.size() * scale
	if strikes[f] == nil {
		if len(strikes) > 64 { // those of earlier zooms
			clear(strikes)
		}
		face, _ := opentype.NewFace(metrics.Font(f.Face), &opentype.FaceOptions{Size: float64(f.Size), DPI: 72}) // it never fails
		strikes[f] = &strike{f, face, map[rune]*[phases]*image.Alpha{}}
	}
	return strikes[f]
}

// glyph is a character's ink, about an origin on the baseline.
func (s *strike) glyph(r rune, phase int) *image.Alpha {
	masks := s.glyphs[r]
	if masks == nil {
		masks = new([phases]*image.Alpha)
		s.glyphs[r] = masks
	}
	if masks[phase] == nil {
		bounds, mask, from, _, _ := s.face.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, r)
		masks[phase] = image.NewAlpha(bounds)
		if drawn, ok := mask.(*image.Alpha); ok {
			copy(masks[phase].Pix, drawn.Pix[drawn.PixOffset(from.X, from.Y):])
		}
	}
	return masks[phase]
}

// overhang is the room at each end of a line, for ink outside its letters' widths, like the hook of a J.
func (s *strike) overhang() int { return int(s.Size/4) + 1 }

// write makes a picture of a line, in the memory of an old one.
func (s *strike) write(picture *image.RGBA, text string, colour color.Color) {
	size, edge := float64(s.Size), s.overhang()
	width, height := int(math.Ceil(metrics.Set(s.Face, text, nil)*size))+2*edge, int(math.Ceil(lineHeight*size))
	*picture = image.RGBA{Pix: append(picture.Pix[:0], make([]byte, 4*width*height)...), Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	ink, baseline := image.NewUniform(colour), int(math.Ceil(ascent*size))
	metrics.Set(s.Face, text, func(r rune, ems float64) {
		x := max(int(math.Round(ems*size*phases)), 0)
		mask := s.glyph(r, x%phases)
		draw.DrawMask(picture, mask.Rect.Add(image.Pt(edge+x/phases, baseline)), ink, image.Point{}, mask, mask.Rect.Min, draw.Over)
	})
}
