package pdf

import (
	"slices"
	"strings"

	"roan/export/typeset"
	"roan/sheet"
)

var passageText = style{typeset.Sans, 9.5, black}

// people prints who the Identities are, and the backstory, after the page that is played from.
// What is in a private line is printed only if private asks for it.
func (p roanPrinter) people(private bool) {
	d, r := p.doc, &p.sheet.Roan
	const beside = portraitSide + 14
	width := d.width - beside
	type entry struct {
		slot  sheet.Slot
		words []strip
	}
	var entries []entry
	for _, slot := range sheet.Slots {
		var words []strip
		for _, topic := range sheet.PersonTopics {
			told := d.story(width, passageText, *r.Passage(slot, topic), private)
			if told != nil {
				words = slices.Concat(words, []strip{d.label(strings.ToUpper(topic.String()), width)}, told)
			}
		}
		// The first page has the face of the active one.
		if words != nil || r.PortraitOf(slot).Image != "" && slot != r.Face() {
			entries = append(entries, entry{slot, append(p.personHeading(slot, width), words...)})
		}
	}
	told := d.story(width, passageText, r.Backstory, private)
	if told != nil {
		entries = append(entries, entry{sheet.NoSlot, slices.Concat(kept(d.paragraph(width, run{"Backstory", personTitle})...), kept(gap(3)), told)})
	}
	if entries == nil {
		return
	}
	d.newPage()
	d.title("Who they are")
	for _, one := range entries {
		if d.y+portraitSide > d.bottom {
			d.newPage()
		}
		picture := strip{height: portraitSide, draw: func(x, y float64) { d.portrait(x, y, r, one.slot) }}
		d.flow(column{x: margin, strips: []strip{picture}}, column{x: margin + beside, strips: one.words})
		d.y += 2 * gutter
	}
}

var personTitle = style{typeset.Serif, 14, black}

func (p roanPrinter) personHeading(slot sheet.Slot, width float64) []strip {
	d, r := p.doc, &p.sheet.Roan
	const tagRoom = 60
	tag := strip{draw: func(x, y float64) {
		if standing := r.Standing(slot); standing != sheet.Dormant {
			d.tag(x+width, y+3, strings.ToUpper(standing.String()))
		}
	}}
	return kept(slices.Concat([]strip{tag}, d.paragraph(width-tagRoom, run{r.Identity(slot).Title, personTitle}), []strip{gap(3)})...)
}
