package pdf

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"
	"golang.org/x/text/encoding/unicode"

	"roan/export/typeset"
)

// fonts sets text. What the built-in fonts cover is real text; the rest is
// shaped and drawn from the system's fonts, since gofpdf can embed few of them
// and panics past U+FFFF.
type fonts struct {
	pdf     *gofpdf.Fpdf
	metrics typeset.Metrics
	system  *system
	loaded  [len(typeset.Faces)]bool
	missing map[rune]bool
	inUse   style
	page    int // that inUse was chosen on
}

// newFonts loads only the faces that every sheet needs, since each costs gofpdf a fifth of an export's time.
func newFonts(pdf *gofpdf.Fpdf) *fonts {
	f := &fonts{pdf: pdf, missing: map[rune]bool{}}
	f.load(typeset.Sans)
	f.load(typeset.Serif)
	return f
}

func (f *fonts) load(face typeset.Face) {
	if !f.loaded[face] {
		f.loaded[face] = true
		f.pdf.AddUTF8FontFromBytes(face.String(), "", bytes.Clone(face.TTF())) // gofpdf writes into the bytes that it is given
	}
}

// plainWidth measures text, if the built-in font can set it all.
func (f *fonts) plainWidth(s style, text string) (float64, bool) {
	ems, plain := f.metrics.Width(s.face, text)
	return ems * s.size, plain
}

func (f *fonts) width(s style, text string) float64 {
	width, plain := f.plainWidth(s, text)
	if plain {
		return width
	}
	return f.shapedWidth(s, text)
}

// use chooses a style. gofpdf writes each choice into the page, even one that changes nothing.
func (f *fonts) use(s style) {
	red, _, _ := f.pdf.GetFillColor()
	if s == f.inUse && f.pdf.PageNo() == f.page && red == s.shade {
		return
	}
	f.inUse, f.page = s, f.pdf.PageNo()
	f.load(s.face)
	f.pdf.SetFont(s.face.String(), "", s.size)
	f.pdf.SetTextColor(s.shade, s.shade, s.shade)
	f.pdf.SetFillColor(s.shade, s.shade, s.shade)
}

// draw sets one line with its baseline at y.
func (f *fonts) draw(x, y float64, s style, text string) {
	if text == "" {
		return
	}
	f.use(s)
	if _, plain := f.plainWidth(s, text); plain {
		f.pdf.Text(x, y, text)
		return
	}
	for _, piece := range f.shape(s, text) {
		if piece.glyphs == nil {
			f.pdf.Text(x, y, piece.text)
		} else {
			f.drawShaped(x, y, s, piece)
		}
		x += piece.width
	}
}

func (f *fonts) warnings() []string {
	if len(f.missing) == 0 {
		return nil
	}
	const most = 20
	missing := slices.Sorted(maps.Keys(f.missing))
	var names []string
	for _, r := range missing[:min(len(missing), most)] {
		names = append(names, fmt.Sprintf("%#U", r))
	}
	if len(missing) > most {
		names = append(names, fmt.Sprintf("and %d more", len(missing)-most))
	}
	return []string{"no font on this computer has " + strings.Join(names, ", ") + "; each is printed as a crossed box"}
}

// utf16Text is a PDF text string. gofpdf's own conversion panics past U+FFFF.
func utf16Text(text string) string {
	encoded, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text) // bad bytes become U+FFFD
	return encoded
}
