package pdf

import (
	"cmp"
	"strings"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
)

// partyShares are the widths of post.PartyColumns, as parts of the page's.
var partyShares = []float64{0.28, 0.24, 0.11, 0.12, 0.25}

// table prints a GM's file: the party on a page of its own, and then the fight and the notes if there are any.
func (d *document) table(s *sheet.Sheet, options Options) {
	hasParty := options.PartyOnly || s.Party.Members != nil
	if hasParty {
		partyPrinter{doc: d, sheet: s, members: s.Party.Shown(options.Private)}.page()
	}
	if options.PartyOnly || hasParty && len(s.Encounter.Public().Creatures)+len(s.Notes) == 0 {
		return
	}
	if hasParty {
		d.newPage()
	}
	d.encounter(s)
}

// partyPrinter prints the members of a party that may be shown.
type partyPrinter struct {
	doc     *document
	sheet   *sheet.Sheet
	members []sheet.Member
}

// page is a row for each Roan, with the stats that are known under it for as long as those fit on the page.
func (p partyPrinter) page() {
	d := p.doc
	d.title(p.sheet.Name)
	strips := p.roster(true)
	if height(strips) > d.bottom-d.y {
		strips = p.roster(false)
	}
	d.flow(column{x: margin, width: d.width, strips: strips})
}

func (p partyPrinter) roster(withStats bool) []strip {
	d, s := p.doc, p.sheet
	strips := d.paragraph(d.width, run{s.Party.When(), heading})
	strips = append(strips, d.paragraph(d.width, run{s.Table().String(), aside})...)
	captions := make([][]run, len(post.PartyColumns))
	for i, name := range post.PartyColumns {
		captions[i] = []run{{strings.ToUpper(name), caption}}
	}
	strips = append(strips, gap(10), p.cells(captions))
	for i := range p.members {
		member := &p.members[i]
		row := member.Summary()
		name := d.short(strong, row.Name, partyShares[0]*d.width-gutter)
		strips = append(strips, p.divider(), p.cells([][]run{
			{{name, strong}, {row.Standing, aside}}, {{row.Injuries, body}}, {{row.MindGap, body}}, {{row.Awake, body}}, {{row.Owes, body}},
		}))
		if withStats {
			strips = append(strips, p.knownStats(member)...)
		}
		if member.Note != "" {
			strips = append(strips, d.paragraph(d.width, run{"Your note: " + member.Note, aside})...)
		}
	}
	return append(strips, p.divider())
}

func (p partyPrinter) divider() strip {
	d := p.doc
	const room = 9
	return strip{height: room, draw: func(x, y float64) { d.rule(x, y+room/2, d.width, 0.4, grey) }}
}

// cells is a row of the party's columns, each a few paragraphs.
func (p partyPrinter) cells(cells [][]run) strip {
	d := p.doc
	const longest = 400 // points of text, so that a row always fits a page
	columns, tallest := make([][]strip, len(cells)), 0.0
	for i, paragraphs := range cells {
		for _, one := range paragraphs {
			one.text = d.short(one.style, one.text, longest)
			columns[i] = append(columns[i], d.paragraph(partyShares[i]*d.width-gutter, one)...)
		}
		tallest = max(tallest, height(columns[i]))
	}
	return strip{height: tallest, draw: func(x, top float64) {
		for i, lines := range columns {
			y := top
			for _, line := range lines {
				line.draw(x, y)
				y += line.height
			}
			x += partyShares[i] * d.width
		}
	}}
}

// knownStats is a line for each Identity of which any stat is known.
func (p partyPrinter) knownStats(m *sheet.Member) []strip {
	d := p.doc
	var strips []strip
	left := partyShares[0] * d.width
	step := (d.width - left) / float64(len(rules.Stats))
	for _, slot := range sheet.Slots {
		stats, anyKnown := statLine(m, slot)
		if !anyKnown {
			continue
		}
		title, look := m.Title(slot), aside
		if !m.Roan.Identity(slot).Alive() {
			title += " (dead)"
		}
		if slot == m.Acting() {
			look.shade = black
		}
		strips = append(strips, strip{height: aside.leading() + 1, draw: func(x, y float64) {
			d.write(x+padding, y+1, look, d.short(look, title, left-2*padding))
			for i, stat := range stats {
				d.write(x+left+step*float64(i), y+1, look, stat)
			}
		}})
	}
	if strips == nil {
		return nil
	}
	return append([]strip{gap(2)}, strips...)
}

func statLine(m *sheet.Member, slot sheet.Slot) (stats []string, anyKnown bool) {
	for _, stat := range rules.Stats {
		spot := sheet.Spot{Slot: slot, Stat: stat}
		said := stat.String() + " " + cmp.Or(m.Current(spot).Signed(), "?")
		score := m.Roan.Score(spot)
		switch {
		case score.Injured.Filled && m.Knows(sheet.AboutBase.At(spot)):
			said += " (of " + rules.Signed(score.Base) + ")"
		case score.Injured.Filled:
			said += " (hurt)"
		}
		stats, anyKnown = append(stats, said), anyKnown || m.Knows(sheet.AboutBase.At(spot))
	}
	return stats, anyKnown
}
