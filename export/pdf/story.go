package pdf

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"roan/export/post"
	"roan/export/typeset"
	"roan/sheet"
	"roan/sheet/styled"
)

// A story has a book's margins, and larger text than a sheet.
const (
	storyInset = 54.0
	storySize  = 10.5
)

var (
	storyText  = style{typeset.Sans, storySize, black}
	storyAside = style{typeset.Sans, 8.5, grey}
)

// Story prints posts as one tale: the prose, with each event as a quiet line. What was
// private or out of character is left out, unless private asks for it. It may be called once, in place of Render.
func (p Press) Story(s *sheet.Sheet, posts []sheet.Draft, private bool) (File, error) {
	title := "The story of " + s.Name
	d := newDocument(<-p.ready, title)
	width := d.width - 2*storyInset
	strips := slices.Concat([]strip{gap(30)}, d.paragraph(width, run{title, style{typeset.Serif, 24, black}}))
	day := ""
	for _, one := range posts {
		told := d.told(width, one, private)
		switch {
		case told == nil:
			continue
		case longDate(one.Copied) != day:
			day = longDate(one.Copied)
			strips = append(strips, kept(gap(16), d.label(strings.ToUpper(day), width), gap(4))...)
		default:
			strips = append(strips, strip{height: 16, keep: true, draw: func(x, y float64) { d.centre(x, y-2, width, 12, storyAside, "·   ·   ·") }})
		}
		strips = append(strips, told...)
	}
	d.flow(column{x: margin + storyInset, strips: strips})
	return d.finish(title)
}

func longDate(when time.Time) string { return when.Local().Format("2 January 2006") }

// told is one post.
func (d *document) told(width float64, one sheet.Draft, private bool) []strip {
	var strips []strip
	for _, part := range one.Parts {
		switch {
		case !private && (part.To != "" || part.Kind == sheet.OutOfCharacter):
		case part.Flows():
			strips = append(strips, d.story(width, storyText, part.Text, private)...)
		default:
			strips = append(strips, d.setApart(width, part, private)...)
		}
	}
	return strips
}

// story sets prose with a gap after each paragraph.
func (d *document) story(width float64, s style, text string, hidden bool) []strip {
	spans := styled.Read(strings.TrimSpace(text), styled.PlainSpeech, false).Spans()
	if !hidden {
		spans = slices.DeleteFunc(spans, func(span styled.Span) bool { return span.Within.Hidden() })
	}
	var strips []strip
	for _, paragraph := range paragraphsOf(post.Displayed(post.Line{Spans: spans}, false)) {
		if !hidden && outOfCharacter(paragraph) {
			continue
		}
		strips = append(append(strips, d.prose(width, s, paragraph)...), gap(s.size*0.6))
	}
	return strips
}

// outOfCharacter knows a paragraph that was marked by hand, as players are used to.
func outOfCharacter(paragraph []styled.Span) bool {
	var text strings.Builder
	for _, span := range paragraph {
		text.WriteString(span.Text)
	}
	return strings.HasPrefix(strings.ToUpper(strings.TrimLeft(text.String(), " ([")), "OOC:")
}

// paragraphsOf leaves out those that are blank.
func paragraphsOf(spans []styled.Span) [][]styled.Span {
	paragraphs := [][]styled.Span{nil}
	for _, span := range spans {
		for i, text := range strings.Split(span.Text, "\n") {
			if i > 0 {
				paragraphs = append(paragraphs, nil)
			}
			last := len(paragraphs) - 1
			if paragraphs[last] != nil || strings.TrimSpace(text) != "" {
				paragraphs[last] = append(paragraphs[last], styled.Span{Text: text, Style: span.Style})
			}
		}
	}
	return slices.DeleteFunc(paragraphs, func(paragraph []styled.Span) bool { return paragraph == nil })
}

// retold is an event in the words of its post, less the dice of the template and the small print.
func retold(event *sheet.Lines) string {
	var sentences []string
	for _, block := range event.Blocks {
		if block.Line.Small || block.Line.Colour != styled.Plain && block.Line.Colour != styled.Orange {
			continue
		}
		var sentence strings.Builder
		for _, span := range block.Line.Spans {
			if span.Struck { // a die that was left out
				span.Text = "(" + span.Text + ")"
			}
			sentence.WriteString(span.Text)
		}
		if text := strings.TrimRight(sentence.String(), ". "); text != "" {
			sentences = append(sentences, text+".")
		}
	}
	return strings.Join(sentences, " ")
}

// setApart is an event or an aside, indented behind a rule.
func (d *document) setApart(width float64, part sheet.DraftPart, private bool) []strip {
	const indent = 14.0
	var about []string
	if part.Kind == sheet.OutOfCharacter {
		about = append(about, "Out of character")
	}
	if part.To != "" {
		about = append(about, fmt.Sprint("Private to ", part.To))
	}
	var lines []strip
	if about != nil {
		lines = kept(d.paragraph(width-indent, run{strings.ToUpper(strings.Join(about, " · ")), caption})...)
	}
	if part.IsProse() {
		lines = append(lines, d.story(width-indent, style{typeset.Sans, 9.5, grey}, part.Text, private)...)
	} else {
		lines = append(lines, d.paragraph(width-indent, run{retold(part.Lines), storyAside})...)
	}
	for i, line := range lines {
		if line.draw == nil {
			continue
		}
		lines[i].draw = func(x, y float64) {
			d.pen(0.8, faint)
			d.pdf.Line(x+3, y, x+3, y+line.height)
			line.draw(x+indent, y)
		}
	}
	return append(lines, gap(storySize*0.6))
}
