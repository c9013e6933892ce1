package pdf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"roan/export/typeset"
)

// Lengths are in points.
const (
	margin  = 36.0
	gutter  = 9.0
	padding = 8.0

	cornerRadius = 3.0
)

// Shades of ink, from 0 for black.
const (
	black = 0
	grey  = 95
	faint = 185
	white = 255
)

// style is a way to set text.
type style struct {
	face  typeset.Face
	size  float64
	shade int
}

func (s style) leading() float64 { return s.size * 1.36 }

var (
	body    = style{typeset.Sans, 8.5, black}
	strong  = style{typeset.Serif, 8.5, black}
	caption = style{typeset.Serif, 6.5, grey}
	aside   = style{typeset.Sans, 7, grey}
	heading = style{typeset.Serif, 12, black}
)

// document is a PDF being drawn. y is how far down the current page it has got.
type document struct {
	pdf           *gofpdf.Fpdf
	fonts         *fonts
	width, bottom float64
	y             float64
	warnings      []string
}

func newDocument(fonts *fonts, title string) *document {
	pdf := fonts.pdf
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetCreator("Roan", false)
	pdf.SetTitle(utf16Text(title), false)
	width, height := pdf.GetPageSize()
	d := &document{pdf: pdf, fonts: fonts, width: width - 2*margin, bottom: height - margin - 8}
	d.newPage()
	return d
}

func (d *document) newPage() {
	d.pdf.AddPage()
	d.y = margin
}

// strip is the least that goes on a page: a line of text or a row of boxes.
type strip struct {
	height float64
	draw   func(x, y float64)
	keep   bool // with the next strip, as a heading does
}

func gap(height float64) strip { return strip{height: height} }

func height(strips []strip) float64 {
	total := 0.0
	for _, s := range strips {
		total += s.height
	}
	return total
}

// column is strips to be set one under another, over as many pages as they need.
type column struct {
	x, width float64
	strips   []strip
	frame    float64 // the weight of the line round it; 0 for none
	again    []strip // heads it on each later page
	begun    bool    // some of it is on an earlier page
}

func (c column) inset() float64 {
	if c.frame > 0 {
		return padding
	}
	return 0
}

// fitting counts the strips that fit in room, without parting one from the next that it keeps.
func fitting(strips []strip, room float64) int {
	count := 0
	for i, s := range strips {
		room -= s.height
		if room < -0.01 {
			return count
		}
		// A very long heading must break somewhere.
		if !s.keep || i == len(strips)-1 || i-count > 12 {
			count = i + 1
		}
	}
	return count
}

// flow sets columns side by side, each going on in its own place on later pages.
func (d *document) flow(columns ...column) {
	for {
		parts, tallest := make([][]strip, len(columns)), 0.0
		for i := range columns {
			c := &columns[i]
			parts[i] = c.take(d.bottom - d.y - 2*c.inset())
			if len(parts[i]) > 0 {
				tallest = max(tallest, height(parts[i])+2*c.inset())
			}
		}
		for i, c := range columns {
			d.set(c, parts[i], tallest)
		}
		d.y += tallest
		if !slices.ContainsFunc(columns, func(c column) bool { return len(c.strips) > 0 }) {
			return
		}
		d.newPage()
	}
}

// take removes the strips that fit in room, and returns them under the column's heading if it has begun before.
func (c *column) take(room float64) []strip {
	var heading []strip
	if c.begun {
		heading = c.again
	}
	count := fitting(c.strips, room-height(heading))
	if count == 0 {
		return nil
	}
	taken := slices.Concat(heading, c.strips[:count])
	c.strips, c.begun = c.strips[count:], true
	return taken
}

func (d *document) set(c column, strips []strip, frameHeight float64) {
	if c.frame > 0 && len(strips) > 0 {
		d.box(c.x, d.y, c.width, frameHeight, c.frame, black)
	}
	y := d.y + c.inset()
	for _, s := range strips {
		if s.draw != nil {
			s.draw(c.x+c.inset(), y)
		}
		y += s.height
	}
}

// run is text in one style, within a paragraph.
type run struct {
	text  string
	style style
}

// paragraph wraps runs of text to a width.
func (d *document) paragraph(width float64, runs ...run) []strip {
	type placed struct {
		run
		x float64
	}
	var (
		strips []strip
		line   []placed
		used   float64
	)
	endLine := func() {
		pieces := line
		strips = append(strips, strip{height: runs[0].style.leading(), draw: func(x, y float64) {
			for _, piece := range pieces {
				d.write(x+piece.x, y, piece.style, piece.text)
			}
		}})
		line, used = nil, 0
	}
	for _, r := range runs {
		measure := func(text string) float64 { return d.fonts.width(r.style, text) }
		for i, text := range strings.Split(typeset.Drawable(r.text), "\n") {
			if i > 0 {
				endLine()
			}
			last := ""
			for j, piece := range slices.Collect(typeset.Wrap(text, width-used, width, measure)) {
				if j > 0 {
					endLine()
				}
				line, last = append(line, placed{run{piece, r.style}, used}), piece
			}
			used += measure(last)
		}
	}
	endLine()
	return strips
}

// kept marks strips as a heading, which no page ends on.
func kept(strips ...strip) []strip {
	for i := range strips {
		strips[i].keep = true
	}
	return strips
}

// write sets one line of text with its top at y.
func (d *document) write(x, y float64, s style, text string) {
	d.fonts.draw(x, y+s.size*1.04, s, strings.TrimRight(text, " "))
}

// centre sets a short text in the middle of a box.
func (d *document) centre(x, y, width, height float64, s style, text string) {
	if wide := d.fonts.width(s, text); wide > width-2 {
		s.size *= (width - 2) / wide
	}
	d.fonts.draw(x+(width-d.fonts.width(s, text))/2, y+height/2+s.size*0.357, s, text)
}

func (d *document) pen(weight float64, shade int) {
	d.pdf.SetLineWidth(weight)
	d.pdf.SetDrawColor(shade, shade, shade)
}

func (d *document) box(x, y, width, height, weight float64, shade int) {
	d.pen(weight, shade)
	// gofpdf's RoundedRect leaves a saved graphics state open, so the path is made here.
	const r = cornerRadius
	right, foot := x+width, y+height
	d.pdf.MoveTo(x+r, y)
	for _, corner := range [][6]float64{
		{right - r, y, right, y, right, y + r}, {right, foot - r, right, foot, right - r, foot},
		{x + r, foot, x, foot, x, foot - r}, {x, y + r, x, y, x + r, y},
	} {
		d.pdf.LineTo(corner[0], corner[1])
		d.pdf.CurveBezierCubicTo(corner[0], corner[1], corner[2], corner[3], corner[4], corner[5])
	}
	d.pdf.ClosePath()
	d.pdf.DrawPath("D")
}

func (d *document) rule(x, y, width, weight float64, shade int) {
	d.pen(weight, shade)
	d.pdf.Line(x, y, x+width, y)
}

// label is a small heading with a rule running on from it.
func (d *document) label(text string, width float64) strip {
	return strip{keep: true, height: 14, draw: func(x, y float64) {
		d.write(x, y+2, caption, text)
		used := d.fonts.width(caption, text) + 5
		d.rule(x+used, y+6.5, width-used, 0.4, grey)
	}}
}

// ruled is as many lines to write on as fit in room.
func (d *document) ruled(width, room float64) []strip {
	const pitch = 17.0
	line := strip{height: pitch, draw: func(x, y float64) { d.rule(x, y+pitch-1, width, 0.3, faint) }}
	return slices.Repeat([]strip{line}, max(int(room/pitch), 0))
}

// short is a line of text that only repeats what is printed whole elsewhere.
func (d *document) short(s style, text string, width float64) string {
	text = strings.Join(strings.Fields(typeset.Drawable(text)), " ")
	for first := range typeset.Wrap(text, width, width, func(text string) float64 { return d.fonts.width(s, text) }) {
		if first != text {
			return strings.TrimSpace(first) + "…"
		}
	}
	return text
}

func (d *document) numberPages(title string) {
	pages := d.pdf.PageCount()
	title = d.short(aside, title, d.width/2)
	for page := 1; page <= pages; page++ {
		d.pdf.SetPage(page)
		number := fmt.Sprintf("Page %d of %d", page, pages)
		d.write(margin, d.bottom+6, aside, title)
		d.write(margin+d.width-d.fonts.width(aside, number), d.bottom+6, aside, number)
	}
}
