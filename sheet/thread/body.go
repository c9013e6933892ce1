package thread

import (
	"strings"

	"roan/rules/lazy"
)

const styles = `b|i|u|s|sup|sub|small|large|smallcaps|pre|tt|center|table|tr|th|td|hr|br|p|a|img|span|font|em|strong|` +
	`red|orange|aqua|blue|darkblue|green|darkgreen|brown|purple|yellow|pink|royalred|coral|goldenrod|seagreen|periwinkle|lavender|rose|gray`

var (
	struckOut = lazy.Regexp(`(?is)(, ?)?<s>(.*?)</s>(,)?`)
	breakTags = lazy.Regexp(`(?i)<(?:br|hr|/tr|/table)\s*/?>`)
	cellTags  = lazy.Regexp(`(?i)</t[dh]>`)
	styleTags = lazy.Regexp(`(?i)</?(?:` + styles + `)(?:[ =][^<>\[\]\n]*)?>`)

	voiceTag     = lazy.Regexp(`(?i)^<(/?)(quote|spoiler)(?:[ =][^<>\n]*)?>`)
	bracketed    = lazy.Regexp(`(?i)^\[ *(?:(?:private|secret)(?: line)?\s+to\b|language\b|(?:private|secret) *:)`)
	withoutMarks = lazy.Regexp(`(?i)^(?:(?:private|secret)(?: line)? to [^:\n]{1,200}|language(?: [^:\s]+){1,3}|spoiler(?: text| for [^:\n]{1,200})?):(?: ?\(highlight[^)\n]*\))?`)
)

// headingLength is the most bytes in a tag, or in the heading of a private line.
const headingLength = 300

// unseen is the voice of tags and headings, which are in no part.
const unseen = Hidden + 1

// body is a message's text with a voice for each byte.
type body struct {
	text    string
	voices  []Voice
	inQuote []bool
}

func markUp(code string) body {
	text := untagged(code)
	b := body{text, make([]Voice, len(text)), make([]bool, len(text))}
	b.markTags()
	b.markPrivateLines()
	return b
}

func untagged(code string) string {
	if !strings.Contains(code, "<") {
		return code
	}
	// What is struck out is withdrawn, but for the die that DIS drops from a list.
	code = struckOut().ReplaceAllStringFunc(code, func(struck string) string {
		match := struckOut().FindStringSubmatch(struck)
		if len(match[2]) == 1 && match[1]+match[3] != "" || strings.ContainsAny(match[2], "[]") || strings.Contains(strings.ToLower(match[2]), "spoiler") {
			return struck
		}
		return match[1] + match[3]
	})
	code = breakTags().ReplaceAllString(code, "\n")
	return styleTags().ReplaceAllString(cellTags().ReplaceAllString(code, "\t"), "")
}

// mark never makes text more open than it was.
func (b body) mark(from, to int, voice Voice) {
	for i := from; i < to; i++ {
		b.voices[i] = max(b.voices[i], voice)
		b.inQuote[i] = b.inQuote[i] || voice == Quoted
	}
}

func (b body) head(at int) string { return b.text[at:min(at+headingLength, len(b.text))] }

// markTags marks quotes and spoilers. One that is never closed runs to the end.
func (b body) markTags() {
	open := map[string]int{}
	voice, quoting := Own, false
	for at := 0; at < len(b.text); at++ {
		var tag []string
		if b.text[at] == '<' {
			tag = voiceTag().FindStringSubmatch(b.head(at))
		}
		if tag == nil {
			b.voices[at], b.inQuote[at] = voice, quoting
			continue
		}
		name := strings.ToLower(tag[2])
		if tag[1] == "" {
			open[name]++
		} else {
			open[name] = max(open[name]-1, 0)
		}
		quoting = open["quote"] > 0
		switch {
		case open["spoiler"] > 0:
			voice = Hidden
		case quoting:
			voice = Quoted
		default:
			voice = Own
		}
		b.mark(at, at+len(tag[0]), unseen)
		at += len(tag[0]) - 1
	}
}

func (b body) markPrivateLines() {
	lineStart, endless := true, false
	for at := 0; at < len(b.text); at++ {
		char := b.text[at]
		switch {
		case char == '[' && bracketed().MatchString(b.head(at)):
			at = b.markBracketed(at)
		case lineStart && !endless && strings.IndexByte("PpSsLl", char) >= 0:
			// With no brackets, nothing says where it ends.
			heading := withoutMarks().FindString(b.head(at))
			if heading != "" {
				b.mark(at, at+len(heading), unseen)
				b.mark(at, len(b.text), Hidden)
				endless = true
			}
		}
		lineStart = char == '\n' || char == '\t' || lineStart && char == ' '
	}
}

// markBracketed marks the private line that opens at start, and returns where it closes.
// A bracket that closes nothing before the next private line shows that the first was part of the text.
func (b body) markBracketed(start int) int {
	end, depth := len(b.text), 0
	for at := start + 1; at < len(b.text); at++ {
		if b.text[at] == '[' && end < at && bracketed().MatchString(b.head(at)) {
			break
		}
		switch {
		case b.text[at] == '[':
			depth++
		case b.text[at] == ']' && depth > 0:
			depth--
		case b.text[at] == ']':
			end = at
		}
	}
	heading := len(bracketed().FindString(b.head(start)))
	colon := strings.IndexAny(b.head(start), ":\n]")
	if colon >= 0 && b.text[start+colon] == ':' {
		heading = colon + 1
	}
	b.mark(start, end, Hidden)
	b.mark(start, start+heading, unseen)
	b.mark(end, min(end+1, len(b.text)), unseen)
	return end
}

func (b body) parts() []Part {
	var parts []Part
	start := 0
	for at := 1; at <= len(b.text); at++ {
		if at < len(b.text) && b.voices[at] == b.voices[start] && b.inQuote[at] == b.inQuote[start] {
			continue
		}
		if b.voices[start] != unseen {
			parts = append(parts, Part{b.voices[start], b.inQuote[start], b.text[start:at]})
		}
		start = at
	}
	return parts
}
