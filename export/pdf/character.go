package pdf

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/jung-kurt/gofpdf"

	"roan/export/post"
	"roan/export/typeset"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/portrait"
)

const portraitSide = 92.0

// character prints a Roan. A blank sheet has the same boxes with nothing in them.
func (d *document) character(r *sheet.Roan, blank bool) {
	d.masthead(r, blank)
	d.y += gutter
	d.flow(column{x: margin, width: d.width, strips: []strip{d.tracks(r, blank)}})
	d.y += gutter
	d.identities(r, blank)
	d.y += gutter
	d.belongings(r)
}

func (d *document) masthead(r *sheet.Roan, blank bool) {
	x := margin + portraitSide + 14
	width := margin + d.width - x
	strips := []strip{{height: 14, draw: func(x, y float64) {
		d.write(x, y, style{typeset.Serif, 9, black}, "3DIE6")
		d.write(x+32, y+2.3, caption, "A ROAN OF THE VAST")
		if state := r.State(); !blank && state != "awake" {
			d.tag(x+width, y, strings.ToUpper(state))
		}
	}}}
	name := style{typeset.Serif, 28, black}
	if d.fonts.width(name, typeset.Printable(r.Name)) > width {
		name.size = 16
	}
	strips = append(strips, d.paragraph(width, run{r.Name, name})...)
	strips = append(strips, strip{height: 8, draw: func(x, y float64) {
		d.rule(x, y+1, width, 1.2, black)
		d.rule(x, y+3.4, width, 0.3, black)
	}})
	strips = append(strips, d.paragraph(width, run{"Player  ", strong}, run{r.Player, body})...)
	if !blank {
		for _, remark := range post.Remarks(r) {
			strips = append(strips, d.paragraph(width, run{remark, body})...)
		}
	}
	picture := strip{height: portraitSide, draw: func(x, y float64) { d.portrait(x, y, r.Portrait) }}
	d.flow(column{x: margin, strips: []strip{picture}}, column{x: x, strips: strips})
}

// tag is a word in a frame, with its right edge at x.
func (d *document) tag(x, y float64, word string) {
	s := style{typeset.Serif, 7, black}
	width := d.fonts.width(s, word) + 10
	d.box(x-width, y, width, 12, 1, black)
	d.centre(x-width, y, width, 12, s, word)
}

func (d *document) portrait(x, y float64, kept string) {
	defer d.box(x, y, portraitSide, portraitSide, 0.8, black)
	if kept == "" {
		// The Vast: towers on a horizon, faint enough to draw over.
		d.rule(x, y+64, portraitSide, 0.4, faint)
		for _, tower := range [][3]float64{{54, 14, 13}, {22, 42, 7}, {74, 50, 5}} {
			d.pdf.Rect(x+tower[0], y+tower[1], tower[2], 64-tower[1], "D")
		}
		return
	}
	picture, err := portrait.Square(kept, portrait.Side)
	var jpeg []byte
	if err == nil {
		jpeg, err = portrait.JPEG(picture)
	}
	if err != nil {
		d.warnings = append(d.warnings, "the portrait is left out: "+err.Error())
		return
	}
	options := gofpdf.ImageOptions{ImageType: "jpg"}
	d.pdf.RegisterImageOptionsReader("portrait", options, bytes.NewReader(jpeg))
	d.pdf.ImageOptions("portrait", x+1, y+1, portraitSide-2, portraitSide-2, false, options, 0, "")
}

// track is a row of numbered boxes, some struck through.
type track struct {
	name, now, hint string
	first, boxes    int
	struck          func(number int) bool
	heavyFrom       int // boxes from this number on cost something
}

func (d *document) tracks(r *sheet.Roan, blank bool) strip {
	const boxes = 10
	days, top := r.Clock.HoursAwake/rules.Day, max(r.MindGap, r.MindGapStart)
	// A track that outgrows its boxes shows the stretch around the present.
	gap := track{
		name: "MIND GAP", now: fmt.Sprintf("%d of %d", r.MindGap, r.MindGapStart), hint: "Strike out the highest for each failed test.",
		first: max(min(r.MindGap+3, top)-15, 1), boxes: min(top, 16), struck: func(n int) bool { return n > r.MindGap },
	}
	if blank {
		gap.boxes, gap.struck = 12, func(int) bool { return false }
	}
	tracks := []track{gap, {
		name: "DAYS AWAKE", now: rules.Span(r.Clock.HoursAwake), hint: "From day 7, each costs 1 BASE INT or DUR.",
		first: max(days-boxes+3, 1), boxes: boxes, struck: func(n int) bool { return n <= days }, heavyFrom: rules.FreeAwake/rules.Day + 1,
	}, {
		name: "THE VAST'S T#", now: fmt.Sprintf("T#%d in %s", r.Clock.NextTN(), rules.Span(r.Clock.HoursToTest())),
		hint: "A CHA test each day. True Shelter resets it.", first: max(r.Clock.NextTN()-boxes+3, rules.FirstVastTN), boxes: boxes,
		struck: func(n int) bool { return n < r.Clock.NextTN() },
	}}
	if !blank {
		tracks[2].hint = "A CHA test each day. Now " + r.Clock.Place.In() + "."
	}
	width := (d.width - 2*gutter) / 3
	return strip{height: 42, draw: func(x, y float64) {
		for i, t := range tracks {
			if blank {
				t.now = ""
			}
			d.track(x+float64(i)*(width+gutter), y, width, t)
		}
	}}
}

func (d *document) track(x, y, width float64, t track) {
	d.write(x, y+2, caption, t.name)
	d.write(x+width-d.fonts.width(strong, t.now)-2, y, strong, t.now)
	pitch := width / float64(max(t.boxes, 10))
	for i := range t.boxes {
		number, left, weight := t.first+i, x+float64(i)*pitch, 0.5
		if t.heavyFrom > 0 && number >= t.heavyFrom {
			weight = 1.2
		}
		d.box(left, y+14, pitch-2, 15, weight, black)
		d.centre(left, y+14, pitch-2, 15, aside, fmt.Sprint(number))
		if t.struck(number) {
			d.pen(1.1, black)
			d.pdf.Line(left+1.5, y+27.5, left+pitch-3.5, y+15.5)
		}
	}
	d.write(x, y+31, style{typeset.Sans, 6.5, grey}, t.hint)
}

// belongings sets gear beside notes, ruled to the foot of the page, or one after the other if they overrun it.
func (d *document) belongings(r *sheet.Roan) {
	third := (d.width - 2*gutter) / 3
	lists := func(gearWidth, notesWidth float64) []column {
		return []column{
			d.titled("GEAR", gearWidth, d.gear(r.Items, gearWidth-2*padding)),
			d.titled("NOTES", notesWidth, d.notes(r.Notes, notesWidth-2*padding)),
		}
	}
	room := d.bottom - d.y - 2*padding
	for _, gearWidth := range []float64{third, (d.width - gutter) / 2, 2*third + gutter} {
		if len(r.Items)+len(r.Notes) > 60 {
			break
		}
		beside := lists(gearWidth, d.width-gutter-gearWidth)
		if height(beside[0].strips) > room || height(beside[1].strips) > room {
			continue
		}
		beside[1].x += gearWidth + gutter
		for i, c := range beside {
			beside[i].strips = append(c.strips, d.ruled(c.width-2*padding, room-height(c.strips))...)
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

func (d *document) gear(items []sheet.Item, width float64) []strip {
	var strips []strip
	for _, item := range items {
		strips = append(strips, d.entry(width, item.Name, item.Detail())...)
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
