package post

import (
	"strings"

	"roan/sheet"
	"roan/sheet/fromtext"
)

// section is a heading and its text as one block, so that a part never ends on the heading.
func (p *Post) section(heading string, body ...Span) {
	p.add(Plain)
	p.add(Plain, append([]Span{bold(fromtext.SectionMark + " " + heading)}, body...)...)
}

// people is the looks, the personalities and the backstory. A private line in one stays private.
func (p *Post) people(r *sheet.Roan) {
	for i, label := range r.Titles() {
		var body []Span
		for _, topic := range sheet.PersonTopics {
			words := passage(r, sheet.Slots[i], topic)
			if len(words) > 0 {
				body = append(body, Span{Text: "\n"}, bold(fromtext.FieldMark+" "+topic.String()+":"), Span{Text: " "})
				body = append(body, words...)
			}
		}
		if body != nil {
			p.section(label, body...)
		}
	}
	story := passage(r, sheet.NoSlot, sheet.Backstory)
	if len(story) > 0 {
		p.section(sheet.Backstory.String(), append([]Span{{Text: "\n"}}, story...)...)
	}
}

func passage(r *sheet.Roan, slot sheet.Slot, topic sheet.Topic) []Span {
	return sheet.ReadPassage(strings.TrimSpace(*r.Passage(slot, topic))).Spans()
}

func (p *Post) notes(notes []sheet.Note) {
	for _, note := range notes {
		heading := "Note"
		if title := strings.Join(strings.Fields(note.Title), " "); title != "" {
			heading += ": " + title
		}
		switch {
		case strings.TrimSpace(note.Text) != "":
			p.section(heading, Span{Text: "\n" + note.Text})
		case heading != "Note":
			p.section(heading)
		}
	}
}
