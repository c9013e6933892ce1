package pdf

import (
	"fmt"

	"roan/export/typeset"
	"roan/rules"
)

// track is a row of numbered boxes, some struck through.
type track struct {
	name, now, hint string
	first, boxes    int
	struck          func(number int) bool
	heavyFrom       int // boxes from this number on cost something
}

func (p roanPrinter) tracks() strip {
	d, r := p.doc, &p.sheet.Roan
	const boxes = 10
	days, top := r.Clock.DaysAwake(), max(r.MindGap, r.MindGapStart)
	// A track that outgrows its boxes shows the stretch around the present.
	gap := track{
		name: "MIND GAP", now: r.GapOfStart(), hint: "Strike out the highest for each failed test.",
		first: max(min(r.MindGap+3, top)-15, 1), boxes: min(top, 16), struck: func(n int) bool { return n > r.MindGap },
	}
	if p.blank || r.MindGapWanted {
		gap.boxes, gap.struck = 12, func(int) bool { return false }
	}
	tracks := []track{gap, {
		name: "DAYS AWAKE", now: rules.Span(r.Clock.HoursAwake), hint: "From day 7, each costs 1 BASE INT or DUR.",
		first: max(days-boxes+3, 1), boxes: boxes, struck: func(n int) bool { return n <= days }, heavyFrom: rules.FirstCostlyDay,
	}, {
		name: "THE VAST'S T#", now: fmt.Sprintf("T#%d in %s", r.Clock.NextTN(), rules.Span(r.Clock.HoursToTest())),
		hint: "A CHA test each day. True Shelter resets it.", first: max(r.Clock.NextTN()-boxes+3, rules.FirstVastTN), boxes: boxes,
		struck: func(n int) bool { return n < r.Clock.NextTN() },
	}}
	if !p.blank {
		tracks[2].hint = "A CHA test each day. Now " + r.Clock.Place.In() + "."
	}
	width := (d.width - 2*gutter) / 3
	return strip{height: 42, draw: func(x, y float64) {
		for i, t := range tracks {
			if p.blank {
				t.now = ""
			}
			p.track(x+float64(i)*(width+gutter)+4, y, width-6, t)
		}
	}}
}

func (p roanPrinter) track(x, y, width float64, t track) {
	d := p.doc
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
