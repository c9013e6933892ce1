package pdf

import (
	"fmt"

	"roan/export/manual"
	"roan/export/typeset"
	"roan/sheet"
	"roan/sheet/session"
)

func (d *document) title(text string) {
	rule := strip{height: 12, draw: func(x, y float64) { d.rule(x, y+3, d.width, 1.2, black) }}
	d.flow(column{x: margin, strips: append(d.paragraph(d.width, run{text, style{typeset.Serif, 18, black}}), rule)})
}

// reference sets the rules in two columns, parted at the section that evens them best.
func (d *document) reference(sections []manual.Section) {
	if sections == nil {
		return
	}
	d.newPage()
	d.title(sections[0].Heading)
	width := (d.width - 2*gutter) / 2
	lead, text := style{typeset.Serif, 9.5, black}, style{typeset.Sans, 9.5, black}
	var (
		strips []strip
		starts []int
	)
	for i, section := range sections {
		starts = append(starts, len(strips))
		if i > 0 {
			strips = append(strips, kept(d.paragraph(width, run{section.Heading, heading})...)...)
		}
		for _, paragraph := range section.Paragraphs {
			strips = append(append(strips, d.paragraph(width, run{paragraph.Lead, lead}, run{paragraph.Text, text})...), gap(4))
		}
		strips = append(strips, gap(6))
	}
	taller := func(cut int) float64 { return max(height(strips[:cut]), height(strips[cut:])) }
	best := 0
	for _, start := range starts {
		if taller(start) < taller(best) {
			best = start
		}
	}
	d.flow(column{x: margin, strips: strips[:best]}, column{x: margin + width + 2*gutter, strips: strips[best:]})
}

func (d *document) journal(entries []session.Entry) {
	if len(entries) == 0 {
		return
	}
	d.newPage()
	d.title("Journal")
	const dates = 98.0
	for _, entry := range entries {
		lines := d.entry(d.width-dates, entry.Title, entry.Effect)
		for i, line := range lines {
			if line.draw == nil {
				continue
			}
			lines[i].draw = func(x, y float64) {
				if i == 0 {
					d.write(x, y+1.5, aside, entry.When())
				}
				line.draw(x+dates, y)
			}
		}
		d.flow(column{x: margin, strips: lines})
	}
}

// encounter prints a GM's file: its order, creatures and notes. What is marked as the GM's own stays out.
func (d *document) encounter(s *sheet.Sheet) {
	d.title(s.Name)
	width := d.width - 2*padding
	var order, creatures []strip
	fight := s.Encounter.Public()
	for place, seat := range fight.Lineup() {
		name, turn := fight.At(seat)
		order = append(order, d.entry(width, fmt.Sprintf("%d. %s", place+1, name), turn.Initiative.String())...)
	}
	d.flow(d.titled(fmt.Sprint("ROUND ", s.Encounter.Round), d.width, order))
	d.y += gutter
	for _, creature := range fight.Creatures {
		creatures = append(creatures, d.entry(width, creature.Name, fmt.Sprintf("%s\n%s", creature.Numbers(), creature.Description))...)
	}
	d.flow(d.titled("CREATURES", d.width, creatures))
	d.y += gutter
	d.flow(d.titled("NOTES", d.width, d.notes(s.Notes, width)))
}
