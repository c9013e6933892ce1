package styled

import "strings"

// Unhidden is text without its private lines, spoilers and languages, for where it goes out as plain words.
// One that is left open takes the rest of the text with it.
func Unhidden(text string) string {
	if !strings.ContainsAny(text, "<[") {
		return text
	}
	var open strings.Builder
	for _, piece := range Read(text, PlainSpeech, false).Pieces {
		if !piece.Within.Hidden() {
			open.WriteString(text[piece.Start:piece.End])
		}
	}
	if open.Len() == len(text) {
		return text
	}
	return strings.TrimSpace(open.String())
}

// Hides reports whether text has a private line, a spoiler or a language in it.
func Hides(text string) bool { return Unhidden(text) != text }
