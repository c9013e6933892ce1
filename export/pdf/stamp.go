package pdf

import (
	"fmt"
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/jung-kurt/gofpdf"
)

const (
	stampEm     = 1000        // a stamp's units to the em
	stampOrigin = 4 * stampEm // from its lower left corner each way, since a template cannot reach below zero
)

// stamp is a glyph's outline, which the PDF holds once however often it is drawn. It takes the ink in use.
// It is a gofpdf.Template with a short name: gofpdf's own are longer than all else that a letter needs.
type stamp struct {
	gofpdf.FpdfTpl

	name string
	path []byte
}

// ID implements gofpdf.Template.
func (s *stamp) ID() string { return s.name }

// Bytes implements gofpdf.Template.
func (s *stamp) Bytes() []byte { return s.path }

// Size implements gofpdf.Template. Some ligatures are a whole phrase wide.
func (s *stamp) Size() (corner gofpdf.PointType, size gofpdf.SizeType) {
	return gofpdf.PointType{}, gofpdf.SizeType{Wd: 5 * stampOrigin, Ht: 2 * stampOrigin}
}

func addStamp(pdf *gofpdf.Fpdf, name string, outline font.GlyphOutline, unitsPerEm uint16) *stamp {
	s := &stamp{name: name, path: filledPath(outline, stampEm/float32(unitsPerEm))}
	// gofpdf keeps only a template that it has drawn itself, so it draws this one beside the page.
	pdf.UseTemplateScaled(s, gofpdf.PointType{X: -1000}, gofpdf.SizeType{Wd: 200, Ht: 80})
	return s
}

func filledPath(outline font.GlyphOutline, scale float32) []byte {
	var (
		path []byte
		pen  opentype.SegmentPoint
	)
	add := func(operator string, points ...opentype.SegmentPoint) {
		for _, pen = range points {
			path = fmt.Appendf(path, "%.0f %.0f ", stampOrigin+pen.X*scale, stampOrigin+pen.Y*scale)
		}
		path = append(path, operator+"\n"...)
	}
	for _, segment := range outline.Segments {
		points := segment.ArgsSlice()
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			add("m", points...)
		case opentype.SegmentOpLineTo:
			add("l", points...)
		case opentype.SegmentOpQuadTo:
			control, end := points[0], points[1]
			add("c", cubicControl(pen, control), cubicControl(end, control), end)
		case opentype.SegmentOpCubeTo:
			add("c", points...)
		}
	}
	add("f")
	return path
}

// cubicControl stands in, at one end of a curve, for a quadratic's control point: a PDF has only cubics.
func cubicControl(end, control opentype.SegmentPoint) opentype.SegmentPoint {
	return opentype.SegmentPoint{X: (end.X + 2*control.X) / 3, Y: (end.Y + 2*control.Y) / 3}
}

// impression is a stamp with the place of its origin on the page.
type impression struct {
	stamp *stamp
	x, y  float64
}

// impress draws stamps at a size of text, each by its step from the one before.
func impress(pdf *gofpdf.Fpdf, impressions []impression, size float64) {
	if len(impressions) == 0 {
		return
	}
	_, pageHeight := pdf.GetPageSize()
	scale := size / stampEm
	code := fmt.Appendf(nil, "q %.6f 0 0 %.6[1]f 0 0 cm", scale)
	var lastX, lastY int
	for _, at := range impressions {
		x := int(math.Round(at.x/scale)) - stampOrigin
		y := int(math.Round((pageHeight-at.y)/scale)) - stampOrigin
		code = fmt.Appendf(code, " 1 0 0 1 %d %d cm/TPL%s Do", x-lastX, y-lastY, at.stamp.name)
		lastX, lastY = x, y
	}
	pdf.RawWriteStr(string(code) + " Q")
}
