package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/jung-kurt/gofpdf"

	"roan/export/post"
	"roan/export/typeset"
	"roan/sheet"
	"roan/sheet/portrait"
)

const portraitSide = 92.0

// roanPrinter prints a Roan. A blank sheet has the same boxes with nothing in them.
type roanPrinter struct {
	doc   *document
	sheet *sheet.Sheet
	blank bool
}

// front is the page that is played from.
func (p roanPrinter) front() {
	d := p.doc
	p.masthead()
	d.y += gutter
	d.flow(column{x: margin, width: d.width, strips: []strip{p.tracks()}})
	d.y += gutter
	p.identities()
	d.y += gutter
	p.belongings()
}

func (p roanPrinter) masthead() {
	d, r := p.doc, &p.sheet.Roan
	x := margin + portraitSide + 14
	width := margin + d.width - x
	strips := []strip{{height: 14, draw: func(x, y float64) {
		d.write(x, y, style{typeset.Serif, 9, black}, "3DIE6")
		d.write(x+32, y+2.3, caption, "A ROAN OF THE VAST")
		if p.blank {
			d.tickBox(x+width, y, "LOST")
		} else if state := r.State(); state != sheet.Awake {
			d.tag(x+width, y, strings.ToUpper(state.String()))
		}
	}}}
	name := style{typeset.Serif, 28, black}
	if d.fonts.width(name, typeset.Printable(r.Name)) > width {
		name.size = 16
	}
	if p.blank {
		strips = append(strips, d.toWriteIn("NAME", name.leading()))
	} else {
		strips = append(strips, d.paragraph(width, run{r.Name, name})...)
	}
	strips = append(strips, strip{height: 8, draw: func(x, y float64) {
		d.rule(x, y+1, width, 1.2, black)
		d.rule(x, y+3.4, width, 0.3, black)
	}})
	strips = append(strips, d.paragraph(width, run{"Player  ", strong}, run{r.Player, body})...)
	if r.Player == "" {
		strips = append(strips, strip{height: 4, draw: func(x, y float64) { d.rule(x+32, y-1, width/2, 0.3, faint) }})
	}
	if !p.blank {
		for _, remark := range post.Remarks(r) {
			strips = append(strips, d.paragraph(width, run{remark, body})...)
		}
		if r.Lost {
			strips = append(strips, d.paragraph(width, run{post.WhileLost(p.sheet), strong})...)
		}
	}
	picture := strip{height: portraitSide, draw: func(x, y float64) { d.portrait(x, y, r, r.Face()) }}
	d.flow(column{x: margin, strips: []strip{picture}}, column{x: x, strips: strips})
}

// toWriteIn is room for a pencil, with a label at its foot.
func (d *document) toWriteIn(label string, height float64) strip {
	return strip{height: height, draw: func(x, y float64) { d.write(x, y+height-caption.leading(), caption, label) }}
}

// tickBox is a label and an empty box, with its right edge at x.
func (d *document) tickBox(x, y float64, label string) {
	const side = 10
	d.write(x-side-4-d.fonts.width(caption, label), y+1, caption, label)
	d.box(x-side, y, side, side, 0.5, black)
}

// tag is a word in a frame, with its right edge at x.
func (d *document) tag(x, y float64, word string) {
	s := style{typeset.Serif, 7, black}
	width := d.fonts.width(s, word) + 10
	d.box(x-width, y, width, 12, 1, black)
	d.centre(x-width, y, width, 12, s, word)
}

// portrait draws the portrait of an Identity or, for NoSlot, the Roan's own.
func (d *document) portrait(x, y float64, r *sheet.Roan, slot sheet.Slot) {
	defer d.box(x, y, portraitSide, portraitSide, 0.8, black)
	kept := r.PortraitOf(slot)
	if kept.Image == "" {
		d.vast(x, y)
		return
	}
	jpeg, size, err := portrait.Printed(kept.Image)
	if err != nil {
		d.warnings = append(d.warnings, "the portrait is left out: "+err.Error())
		return
	}
	name, options := fmt.Sprint("portrait ", slot), gofpdf.ImageOptions{ImageType: "jpg", AllowNegativePosition: true}
	d.pdf.RegisterImageOptionsReader(name, options, bytes.NewReader(jpeg))
	frame := portrait.FrameOf(size, kept.Crop)
	scale := portraitSide / frame.Side
	d.pdf.ClipRoundedRect(x, y, portraitSide, portraitSide, cornerRadius, false)
	d.pdf.ImageOptions(name, x-frame.X*scale, y-frame.Y*scale, float64(size.X)*scale, float64(size.Y)*scale, false, options, 0, "")
	d.pdf.ClipEnd()
}

// vast draws towers over dunes, faint enough to draw a face on.
func (d *document) vast(x, y float64) {
	d.pen(0.5, faint)
	d.pdf.SetFillColor(white, white, white)
	for _, corners := range [][]float64{
		{44, 70, 46, 17, 54, 12, 61, 18, 63, 70}, {54, 12, 55, 70, 44, 70, 46, 17}, {17, 70, 18, 41, 26, 38, 27, 70}, {73, 70, 74, 48, 79, 50, 80, 70},
	} {
		var tower []gofpdf.PointType
		for corner := range slices.Chunk(corners, 2) {
			tower = append(tower, gofpdf.PointType{X: x + corner[0], Y: y + corner[1]})
		}
		d.pdf.Polygon(tower, "D")
	}
	for _, level := range []float64{62, 76} {
		d.pdf.MoveTo(x, y+level)
		d.pdf.CurveBezierCubicTo(x+30, y+level-10, x+55, y+level+11, x+portraitSide, y+level-2)
		d.pdf.LineTo(x+portraitSide, y+level+11)
		d.pdf.LineTo(x, y+level+11)
		d.pdf.DrawPath("F")
		d.pdf.CurveBezierCubic(x, y+level, x+30, y+level-10, x+55, y+level+11, x+portraitSide, y+level-2, "D")
	}
}

// belongings sets gear beside notes, ruled to the foot of the page, or one after the other if they overrun it.
func (p roanPrinter) belongings() {
	d, r := p.doc, &p.sheet.Roan
	third := (d.width - 2*gutter) / 3
	lists := func(gearWidth, notesWidth float64) []column {
		return []column{
			d.titled("GEAR", gearWidth, p.gear(gearWidth-2*padding)),
			d.titled("NOTES", notesWidth, d.notes(r.Notes, notesWidth-2*padding)),
		}
	}
	room := d.bottom - d.y - 2*padding
	var gearWidths []float64
	if leastLines(r, d.width)*body.leading() <= room {
		gearWidths = []float64{third, (d.width - gutter) / 2, 2*third + gutter}
	}
	for _, gearWidth := range gearWidths {
		beside := lists(gearWidth, d.width-gutter-gearWidth)
		if height(beside[0].strips) > room || height(beside[1].strips) > room {
			continue
		}
		beside[1].x += gearWidth + gutter
		for i, c := range beside {
			beside[i].strips = slices.Concat(c.strips, d.ruled(c.width-2*padding, room-height(c.strips)))
		}
		d.flow(beside...)
		return
	}
	for _, c := range lists(d.width, d.width) {
		if len(c.strips) > 1 {
			d.flow(c)
			d.y += gutter
		}
	}
}

// leastLines is fewer lines than the gear and notes can take side by side, which saves trying.
func leastLines(r *sheet.Roan, width float64) float64 {
	letters := 0
	for _, note := range r.Notes {
		letters += utf8.RuneCountInString(note.Text)
	}
	return max(float64(len(r.Items)), float64(len(r.Notes)), float64(letters)*body.size/3/width)
}

// titled is a framed column under a label, which later pages repeat.
func (d *document) titled(label string, width float64, strips []strip) column {
	return column{
		x: margin, width: width, frame: 0.5,
		strips: slices.Concat([]strip{d.label(label, width-2*padding)}, strips),
		again:  []strip{d.label(label+", CONTINUED", width-2*padding)},
	}
}

// entry is a bold name followed by its details.
func (d *document) entry(width float64, name, detail string) []strip {
	return append(d.paragraph(width, run{name + "  ", strong}, run{detail, body}), gap(3))
}

func (p roanPrinter) gear(width float64) []strip {
	var strips []strip
	for _, item := range p.sheet.Items {
		strips = append(strips, p.doc.entry(width, item.Name, item.Detail())...)
	}
	return strips
}

func (d *document) notes(notes []sheet.Note, width float64) []strip {
	var strips []strip
	for _, note := range notes {
		if note.Title != "" {
			strips = append(strips, kept(d.paragraph(width, run{note.Title, strong})...)...)
		}
		strips = append(append(strips, d.paragraph(width, run{note.Text, body})...), gap(5))
	}
	return strips
}
