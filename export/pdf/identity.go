package pdf

import (
	"math"
	"slices"
	"strings"

	"roan/export/typeset"
	"roan/rules"
	"roan/sheet"
)

// identities sets the three side by side, with their rows of boxes level.
func (p roanPrinter) identities() {
	d, r := p.doc, p.sheet
	outer := (d.width - 2*gutter) / 3
	width := outer - 2*padding
	var titles, powers [3][]strip
	for i, identity := range r.Identities {
		titles[i] = d.paragraph(width, run{identity.Title, heading})
		if len(titles[i]) > 2 {
			titles[i] = d.paragraph(width, run{identity.Title, strong})
		}
		if p.blank {
			titles[i] = []strip{d.toWriteIn("TITLE", heading.leading()+4)}
		}
		for _, power := range identity.Powers {
			powers[i] = append(powers[i], d.entry(width, power.Name, power.Detail())...)
		}
	}
	titleHeight := max(height(titles[0]), height(titles[1]), height(titles[2]))
	const leastForPowers = 68

	var columns []column
	for i, slot := range sheet.Slots {
		identity := identityPrinter{d, r, slot, width, p.blank}
		c := column{x: margin + float64(i)*(outer+gutter), width: outer, frame: 0.5}
		if !p.blank && r.Standing(slot) == sheet.Active {
			c.frame = 1.6
		}
		c.again = kept(d.paragraph(width, run{d.short(strong, r.Identity(slot).Title, width-60) + ", continued", strong})...)
		c.strips = slices.Concat(
			[]strip{identity.number()}, titles[i], levelling(titleHeight-height(titles[i])),
			[]strip{identity.stats(), identity.lastBreath(), identity.figures(), d.label("POWERS", width)},
			powers[i], d.ruled(width, leastForPowers-height(powers[i])))
		columns = append(columns, c)
	}
	d.flow(columns...)
}

// levelling is a gap in short strips, so that a page can break in it.
func levelling(room float64) []strip {
	count := math.Ceil(room / body.leading())
	return slices.Repeat([]strip{gap(room / max(count, 1))}, int(count))
}

type identityPrinter struct {
	*document

	roan  *sheet.Sheet
	slot  sheet.Slot
	inner float64
	blank bool
}

var boxed = style{typeset.Serif, 12, black}

// value writes in a box, unless the sheet is blank.
func (p identityPrinter) value(x, y, width, height float64, text string) {
	if !p.blank {
		p.centre(x, y, width, height, boxed, text)
	}
}

func (p identityPrinter) number() strip {
	return strip{height: 13, keep: true, draw: func(x, y float64) {
		p.write(x, y+1, caption, "IDENTITY "+strings.Repeat("I", int(p.slot)))
		if p.blank {
			p.tickBox(x+p.inner, y, "ACTIVE")
		} else if standing := p.roan.Standing(p.slot); standing != sheet.Dormant {
			p.tag(x+p.inner, y-1, strings.ToUpper(standing.String()))
		}
	}}
}

func (p identityPrinter) stats() strip {
	const pitch, wide, tall, head = 25.0, 38.0, 21.0, 18.0
	return strip{height: head + 6*pitch, draw: func(x, y float64) {
		p.rule(x, y+3, p.inner, 0.4, grey)
		injured := x + p.inner - wide - 15
		base := injured - wide - 4
		p.centre(base, y+7, wide, 9, caption, "BASE")
		p.centre(injured, y+7, wide, 9, caption, "INJURED")
		for _, stat := range rules.Stats {
			top, score := y+head+float64(stat)*pitch, p.roan.Identity(p.slot).Scores[stat]
			p.write(x, top-1, style{typeset.Serif, 10, black}, stat.String())
			p.write(x, top+11.5, style{typeset.Sans, 6.5, grey}, stat.Name())
			p.box(base, top, wide, tall, 0.8, black)
			p.value(base, top, wide, tall, rules.Signed(score.Base))
			if !score.Injured.Filled {
				p.box(injured, top, wide, tall, 0.4, grey)
				continue
			}
			p.box(injured, top, wide, tall, 1.4, black)
			p.value(injured, top, wide, tall, score.Injured.Signed())
			p.write(injured+wide+3, top+6, style{typeset.Serif, 6.5, black}, "DIS")
		}
	}}
}

func (p identityPrinter) lastBreath() strip {
	return strip{height: 18, draw: func(x, y float64) {
		injuries := p.roan.Identity(p.slot).Scores.Injuries()
		p.write(x, y+2, caption, "LAST BREATH")
		if !p.blank {
			count := p.roan.Identity(p.slot).Scores.Tally()
			p.write(x+p.inner-p.fonts.width(aside, count), y+1.5, aside, count)
		}
		p.pen(0.6, black)
		p.pdf.SetFillColor(black, black, black)
		for i := range rules.FatalInjuries {
			paint := "D"
			if i < injuries {
				paint = "FD"
			}
			p.pdf.Circle(x+58+float64(i)*11.5, y+6.5, 3.8, paint)
		}
	}}
}

func (p identityPrinter) figures() strip {
	const between, tall = 4.0, 23.0
	wide := (p.inner - 3*between) / 4
	return strip{height: tall + 15, draw: func(x, y float64) {
		for i, figure := range sheet.CombatFigures {
			left := x + float64(i)*(wide+between)
			p.box(left, y, wide, tall, 0.8, black)
			p.value(left, y, wide, tall, figure.Format(p.roan.NotLost().Figure(p.slot, figure)))
			p.centre(left-1, y+tall+1, wide+2, 10, style{typeset.Sans, 6.5, black}, figure.String())
		}
	}}
}
