package post

import (
	"html"
	"strings"

	"roan/rules/lazy"
	"roan/sheet"
	"roan/sheet/styled"
)

var keptTokens = lazy.Regexp(`</?\w+>|\[roll=[\d.]+\]|\n|[^<\[\n]+|.`)

// KeptRoll turns the code of a roll that Roan 0.2.0 kept for a later post into an event for the draft.
func KeptRoll(title, effect, code string) sheet.DraftPart {
	event := sheet.DraftPart{Kind: sheet.Happened, Title: title, Text: effect}
	if inner, private := strings.CutPrefix(code, "[Private to GM: "); private {
		event.To, code = sheet.TheGM, strings.TrimSuffix(inner, "]")
	}
	var (
		blocks []Block
		line   Line
		style  Style
		depth  int
	)
	for _, token := range keptTokens().FindAllString(code, -1) {
		name, closing := strings.CutPrefix(strings.Trim(token, "<>"), "/")
		switch {
		case token == "\n" && depth == 0:
			blocks, line = append(blocks, Block{Line: line}), Line{}
			continue
		case token[0] != '<':
			span := Span{Text: html.UnescapeString(token), Style: style}
			span.Proof = styled.IsProof(token)
			line.Spans = append(line.Spans, span)
			continue
		case name == "b":
			style.Bold = !closing
		case name == "s":
			style.Struck = !closing
		case name == "small":
			line.Small = true
		default: // a roll colours only whole lines
			line.Colour = Colour(name)
		}
		if closing {
			depth--
		} else {
			depth++
		}
	}
	event.Lines = &sheet.Lines{Blocks: append(blocks, Block{Line: line})}
	return event
}

// Privately puts the code of an event into a private line, unless it is in one.
func Privately(code string) string {
	if strings.HasPrefix(code, "[Private to ") {
		return code
	}
	return Post{Private: true}.wrapped(Shown(code, true))
}
