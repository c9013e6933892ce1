// Package typeset holds what the window and the PDF share to set text: the
// built-in fonts and the breaking of lines.
package typeset

import (
	_ "embed"
	"iter"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/segmenter"
	"golang.org/x/text/unicode/norm"
)

// Face is one of the built-in fonts.
type Face int

// The faces.
const (
	Sans Face = iota
	Bold
	Serif
)

// Faces lists every face.
var Faces = [...]Face{Sans, Bold, Serif}

var (
	//go:embed fonts/NotoSans-Regular.ttf
	sans []byte
	//go:embed fonts/NotoSans-Bold.ttf
	bold []byte
	//go:embed fonts/NotoSerif-Bold.ttf
	serif []byte
)

func (f Face) String() string { return [...]string{"Sans", "Bold", "Serif"}[f] }

// TTF is the face's font file.
func (f Face) TTF() []byte { return [...][]byte{sans, bold, serif}[f] }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n")

// Printable is text fit to show: accents composed, one kind of line break,
// tabs as spaces, and a visible mark for any other control character.
func Printable(text string) string {
	if !strings.ContainsFunc(text[plainPrefix(text):], func(r rune) bool { return r < ' ' && r != '\n' || r > '~' && r < 0xA0 || r >= 0x300 }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, norm.NFC.String(lineEnds.Replace(text)))
}

// plainPrefix counts the printable ASCII that text begins with, which is most text, without decoding it.
func plainPrefix(text string) int {
	for i := range len(text) {
		if c := text[i]; c-' ' > '~'-' ' && c != '\n' {
			return i
		}
	}
	return len(text)
}

// Wrap breaks a paragraph of valid UTF-8 into lines no wider than width; the first has only
// firstWidth, and may come out empty. A word too long for a line is broken
// between letters. The lines, joined, are the paragraph.
func Wrap(paragraph string, firstWidth, width float64, measure func(string) float64) iter.Seq[string] {
	return func(yield func(string) bool) {
		var (
			start, end int // of the line, in the paragraph
			used       float64
			room       = firstWidth
			space      = measure(" ")
			stopped    bool
		)
		// add reports false for a piece too wide even for a line of its own, unless it must be taken.
		add := func(piece string, must bool) bool {
			word := strings.TrimRight(piece, " ")
			ink := measure(word)
			if ink > width && !must {
				return false
			}
			if used+ink > room && (end > start || room < width) {
				stopped = stopped || !yield(paragraph[start:end])
				start, used, room = end, 0, width
			}
			end += len(piece)
			used += ink + float64(len(piece)-len(word))*space
			return true
		}
		for word := range words(paragraph) {
			if !add(word, false) {
				for letter := range Letters(word) {
					add(letter, true)
				}
			}
			if stopped {
				return
			}
		}
		yield(paragraph[start:])
	}
}

// words yields the pieces between which a line may break, each with its trailing spaces.
func words(paragraph string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for piece := range strings.SplitAfterSeq(paragraph, " ") {
			// Below U+0E00 (Thai) scripts break at spaces; the Unicode rules cost more and are needed past it.
			if !strings.ContainsFunc(piece[plainPrefix(piece):], func(r rune) bool { return r >= 0x0E00 }) {
				if !yield(piece) {
					return
				}
				continue
			}
			var segments segmenter.Segmenter
			segments.Init([]rune(piece))
			for lines := segments.LineIterator(); lines.Next(); {
				if !yield(string(lines.Line().Text)) {
					return
				}
			}
		}
	}
}

// Letters yields what a reader sees as single characters.
func Letters(text string) iter.Seq[string] {
	// Below U+0300 nothing joins its neighbour, and the Unicode rules cost far more.
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= 0x300 }) {
		return strings.SplitSeq(text, "")
	}
	return func(yield func(string) bool) {
		var segments segmenter.Segmenter
		segments.Init([]rune(text))
		for graphemes := segments.GraphemeIterator(); graphemes.Next(); {
			if !yield(string(graphemes.Grapheme().Text)) {
				return
			}
		}
	}
}
