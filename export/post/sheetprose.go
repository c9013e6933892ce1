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
