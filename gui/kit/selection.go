package kit

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"roan/export/typeset"
)

// selection is a text with a cursor, and the anchor from which it is selected.
type selection struct {
	text           string
	cursor, anchor int
}

func (s *selection) span() (from, to int) { return min(s.cursor, s.anchor), max(s.cursor, s.anchor) }

// set takes a new text, with the cursor after what differs from the old.
func (s *selection) set(text string) {
	if text == s.text {
		return
	}
	most, head, tail := min(len(text), len(s.text)), 0, 0
	for head < most && text[head] == s.text[head] {
		head++
	}
	for head+tail < most && text[len(text)-1-tail] == s.text[len(s.text)-1-tail] {
		tail++
	}
	at := len(text) - tail
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	*s = selection{text, at, at}
}

func (s *selection) move(to int, extend bool) {
	s.cursor = to
	if !extend {
		s.anchor = to
	}
}

func (s *selection) replace(text string) {
	from, to := s.span()
	s.text = s.text[:from] + text + s.text[to:]
	s.move(from+len(text), false)
}

// paragraphAt is the paragraph that holds an offset, without its line break.
func (s *selection) paragraphAt(offset int) (start, end int) {
	start = strings.LastIndexByte(s.text[:offset], '\n') + 1
	paragraph, _, _ := strings.Cut(s.text[start:], "\n")
	return start, start + len(paragraph)
}

// segmentAt is the letter or word, as split finds them, that holds the byte at an offset.
func (s *selection) segmentAt(offset int, split func(string) iter.Seq[string]) (start, end int) {
	start, _ = s.paragraphAt(offset)
	for segment := range split(s.text[start:]) {
		if start+len(segment) > offset {
			return start, start + len(segment)
		}
		start += len(segment)
	}
	return start, start
}

func (s *selection) wordAt(offset int) (start, end int) {
	if start, end := s.paragraphAt(offset); offset == end && start < end { // past the last word
		offset--
	}
	return s.segmentAt(offset, typeset.Words)
}

// past is the far side of the letter or word next to an offset.
func (s *selection) past(offset int, forward bool, split func(string) iter.Seq[string]) int {
	if forward {
		_, end := s.segmentAt(offset, split)
		return end
	}
	start, _ := s.segmentAt(max(offset-1, 0), split)
	return start
}

// pastWord steps over spaces and signs, and then over one word. It stops at each end of a paragraph.
func (s *selection) pastWord(forward bool) int {
	start, end := s.paragraphAt(s.cursor)
	at := s.past(s.cursor, forward, typeset.Words)
	for at > start && at < end && !strings.ContainsFunc(s.text[min(at, s.cursor):max(at, s.cursor)], isWordy) {
		at = s.past(at, forward, typeset.Words)
	}
	return at
}

func isWordy(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsPunct(r) }

// pastParagraph is the end of this paragraph or, from there, of the next.
func (s *selection) pastParagraph(forward bool) int {
	start, end := s.paragraphAt(s.past(s.cursor, forward, typeset.Letters))
	if forward {
		return end
	}
	return start
}
