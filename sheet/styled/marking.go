package styled

import (
	"strings"
)

// Marked puts a sign on each side of a selection, or takes it off if it is there, and gives the new selection.
// With nothing selected it begins a pair, or steps out of the one that the cursor ends.
func Marked(text string, from, to int, sign string) (string, int, int) {
	before, inner, after := text[:from], text[from:to], text[to:]
	size := len(sign)
	switch {
	case hugs(before, after, sign):
		return before[:from-size] + inner + after[size:], from - size, to - size
	case inner == "" && strings.HasPrefix(after, sign) && strings.TrimRight(before, " \n") == before && before != "":
		return text, from + size, from + size
	case wrapped(inner, sign):
		return before + inner[size:len(inner)-size] + after, from, to - 2*size
	}
	from, to = wholeWords(text, from, to)
	if from == to {
		return text[:from] + sign + sign + text[from:], from + size, from + size
	}
	paragraphs := strings.Split(text[from:to], "\n")
	for i, paragraph := range paragraphs {
		if words := strings.TrimSpace(paragraph); words != "" {
			paragraphs[i] = strings.Replace(paragraph, words, sign+words+sign, 1)
		}
	}
	inner = strings.Join(paragraphs, "\n")
	return text[:from] + inner + text[to:], from + size, from + len(inner) - size
}

// hugs reports whether a sign stands on both sides. Two stars are bold, and hold no thought.
func hugs(before, after, sign string) bool {
	stars := len(before) - len(strings.TrimRight(before, "*"))
	if sign == "*" && stars == 2 {
		return false
	}
	return strings.HasSuffix(before, sign) && strings.HasPrefix(after, sign)
}

// wrapped reports whether a selection is one pair of signs with words between.
func wrapped(inner, sign string) bool {
	words, begins := strings.CutPrefix(inner, sign)
	words, ends := strings.CutSuffix(words, sign)
	return begins && ends && words != "" && !strings.Contains(words, sign)
}

// wholeWords drops the spaces at the ends of a selection and takes in the rest of any word that it cuts,
// since a sign inside a word is only text.
func wholeWords(text string, from, to int) (int, int) {
	inner := text[from:to]
	if words := strings.TrimSpace(inner); words != "" {
		from += strings.Index(inner, words)
		to = from + len(words)
	} else {
		from = to
	}
	start := len(strings.TrimRightFunc(text[:from], InWord))
	end := len(text) - len(strings.TrimLeftFunc(text[to:], InWord))
	return start, end
}
