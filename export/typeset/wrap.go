package typeset

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/clipperhouse/uax29/v2/words"
	"github.com/go-text/typesetting/segmenter"
)

// Shaping takes far more than linear time and memory, so no more than this many bytes are ever set as one.
// Real text comes nowhere near: a family of emoji is 35 bytes.
const (
	longestLetter = 128
	longestWord   = 1024
	longestLine   = 4096
)

// Wrap breaks a paragraph of valid UTF-8 into lines no wider than width; the first has only
// firstWidth, and may come out empty. A word too long for a line is broken
// between letters. The lines, joined, are the paragraph.
func Wrap(paragraph string, firstWidth, width float64, measure func(string) float64) iter.Seq[string] {
	return WrapMixed(paragraph, firstWidth, width, func(from, to int) float64 { return measure(paragraph[from:to]) })
}

// WrapMixed is Wrap for a paragraph in several fonts, which is measured by its offsets.
func WrapMixed(paragraph string, firstWidth, width float64, measure func(from, to int) float64) iter.Seq[string] {
	return func(yield func(string) bool) {
		var (
			start, end int // of the line, in the paragraph
			used       float64
			room       = firstWidth
			stopped    bool
		)
		// add reports false for a piece too wide even for a line of its own, unless it must be taken.
		add := func(piece string, must bool) bool {
			inked := end + len(strings.TrimRight(piece, " "))
			ink := measure(end, inked)
			if ink > width && !must {
				return false
			}
			full := used+ink > room || inked-start > longestLine
			if full && (end > start || room < width) {
				stopped = stopped || !yield(paragraph[start:end])
				start, used, room = end, 0, width
			}
			end += len(piece)
			used += ink + measure(inked, end)
			return true
		}
		for word := range unbroken(paragraph) {
			if len(word) > longestWord || !add(word, false) {
				for letter := range Letters(word) {
					add(letter, true)
					if stopped {
						return
					}
				}
			}
			if stopped {
				return
			}
		}
		yield(paragraph[start:])
	}
}

// unbroken yields the pieces between which a line may break, each with its trailing spaces.
func unbroken(paragraph string) iter.Seq[string] {
	return func(yield func(string) bool) {
		var segments segmenter.Segmenter
		for piece := range strings.SplitAfterSeq(paragraph, " ") {
			if !strings.ContainsFunc(piece[plainPrefix(piece):], needsRules) {
				if !yield(piece) {
					return
				}
				continue
			}
			segments.Init([]rune(piece))
			for lines := segments.LineIterator(); lines.Next(); {
				if !yield(string(lines.Line().Text)) {
					return
				}
			}
		}
	}
}

// needsRules reports whether a line may break near r without a space. Scripts before Thai break only at
// spaces, as do curly quotes, and the Unicode rules cost far more.
func needsRules(r rune) bool { return r >= 0x0E00 && (r < '‘' || r > '„') }

// Letters yields what a reader sees as single characters. One piled with endless marks comes in parts.
func Letters(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := text; rest != ""; {
			letter := graphemes.FromString(opening(rest, longestLetter)).First()
			if !yield(letter) {
				return
			}
			rest = rest[len(letter):]
		}
	}
}

// opening is as much of the start of a text as fits in size bytes, without cutting a character.
func opening(text string, size int) string {
	if len(text) <= size {
		return text
	}
	end := size
	for end > size-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end]
}

// Words yields each word of a text, and the spaces and signs between them. Joined, they are the text.
func Words(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		pieces := words.FromString(text)
		for pieces.Next() {
			if !yield(pieces.Value()) {
				return
			}
		}
	}
}
