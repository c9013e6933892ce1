package fromtext

import (
	"html"
	"slices"
	"strings"

	"roan/sheet"
	"roan/sheet/styled"
)

// isSection reports the heading of an Identity, of the backstory or of a note.
func (c *copied) isSection(r row) bool {
	name, marked := strings.CutPrefix(r.text(), SectionMark+" ")
	if c.isCode && !strings.HasPrefix(r.source, "<b>") {
		return false
	}
	return marked && (c.slotLabelled(name).Valid() || name == "Backstory" || name == "Note" || strings.HasPrefix(name, "Note: "))
}

func (c *copied) readSection() {
	name := strings.TrimPrefix(c.rows[c.at].text(), SectionMark+" ")
	start := c.at + 1
	c.at = start
	for c.at < len(c.rows) && !c.isSection(c.rows[c.at]) {
		c.at++
	}
	body := c.rows[start:c.at]
	slot := c.slotLabelled(name)
	switch {
	case slot.Valid() && len(body) > 0 && strings.HasPrefix(body[0].text(), FieldMark):
		c.readPerson(&c.Identities[slot-1], body)
	case name == "Backstory":
		c.Backstory = c.prose(joined(body))
	default:
		note := sheet.Note{Title: strings.TrimPrefix(strings.TrimPrefix(name, "Note"), ": "), Text: joined(body), OnSheet: true}
		if slot.Valid() {
			note.Title = name
		}
		if c.isCode {
			note.Text = html.UnescapeString(note.Text)
		}
		c.Notes = append(c.Notes, note)
	}
}

func joined(rows []row) string {
	lines := make([]string, len(rows))
	for i, r := range rows {
		lines[i] = r.source
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

func (c *copied) readPerson(identity *Identity, body []row) {
	lead := func(name string) string {
		if c.isCode {
			return "<b>" + FieldMark + " " + name + ":</b>"
		}
		return FieldMark + " " + name + ":"
	}
	second := slices.IndexFunc(body, func(r row) bool { return strings.HasPrefix(strings.TrimSpace(r.source), lead("Personality")) })
	if second < 0 {
		second = len(body)
	}
	identity.Look = c.prose(strings.TrimPrefix(joined(body[:second]), lead("Look")))
	identity.Personality = c.prose(strings.TrimPrefix(joined(body[second:]), lead("Personality")))
}

var starsForTags = strings.NewReplacer("<i>", "*", "</i>", "*", "<b>", "**", "</b>", "**")

// prose turns code back into what the player typed: stars for italics and bold, wherever they would do the same.
func (c *copied) prose(text string) string {
	text = strings.TrimSpace(text)
	if !c.isCode {
		return text
	}
	tagged := html.UnescapeString(text)
	starred := html.UnescapeString(starsForTags.Replace(text))
	if setting(starred) == setting(tagged) {
		return starred
	}
	return tagged
}

// setting spells out prose with the tags that it opens and closes, for comparing two ways to write it.
func setting(text string) string {
	var (
		out  strings.Builder
		open *styled.Nest
	)
	end := func(nest *styled.Nest) { out.WriteString("\x00" + nest.End) }
	begin := func(nest *styled.Nest) { out.WriteString("\x00" + nest.Begin) }
	for _, span := range styled.Read(text, styled.PlainSpeech, false).Spans() {
		styled.Cross(open, span.Within, end, begin)
		open = span.Within
		out.WriteString(span.Text)
	}
	return out.String()
}
