// Package typeset holds what the window and the PDF share to set text: the
// built-in fonts and the breaking of lines.
package typeset

import (
	_ "embed"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Face is one of the built-in fonts.
type Face int

// The faces.
const (
	Sans Face = iota
	Bold
	Serif
	Italic
	BoldItalic
)

// Faces lists every face.
var Faces = [...]Face{Sans, Bold, Serif, Italic, BoldItalic}

var (
	//go:embed fonts/NotoSans-Regular.ttf
	sans []byte
	//go:embed fonts/NotoSans-Bold.ttf
	bold []byte
	//go:embed fonts/NotoSerif-Bold.ttf
	serif []byte
	//go:embed fonts/NotoSans-Italic.ttf
	italic []byte
	//go:embed fonts/NotoSans-BoldItalic.ttf
	boldItalic []byte
)

func (f Face) String() string { return [...]string{"Sans", "Bold", "Serif", "Italic", "BoldItalic"}[f] }

// TTF is the face's font file.
func (f Face) TTF() []byte { return [...][]byte{sans, bold, serif, italic, boldItalic}[f] }

// SansFace is the face of running text that is bold, italic, both or neither.
func SansFace(isBold, isItalic bool) Face {
	switch {
	case isBold && isItalic:
		return BoldItalic
	case isBold:
		return Bold
	case isItalic:
		return Italic
	}
	return Sans
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u0085", "\n")

// PlainLineEnds turns each kind of line break into "\n".
func PlainLineEnds(text string) string { return lineEnds.Replace(text) }

// Printable is text fit to show: accents composed, one kind of line break,
// tabs as spaces, and a visible mark for any other control character.
func Printable(text string) string {
	if isPlain(text) {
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
	}, norm.NFC.String(PlainLineEnds(text)))
}

// mostMarks is Unicode's own bound on the marks that a letter of any language carries.
const mostMarks = 30

// Drawable is Printable text for a page or a screen, where marks piled beyond all sense are left off their letter.
func Drawable(text string) string {
	if isPlain(text) {
		return text
	}
	marks := 0
	return strings.Map(func(r rune) rune {
		marks++
		if !takesNoRoom(r) {
			marks = 0
		}
		if marks > mostMarks {
			return -1
		}
		return r
	}, Printable(text))
}

// takesNoRoom reports whether r is a combining mark or an invisible sign, such as a joiner.
func takesNoRoom(r rune) bool { return unicode.In(r, unicode.M, unicode.Cf) }

// isPlain reports that a text has no control character and none that can combine with another.
func isPlain(text string) bool {
	return !strings.ContainsFunc(text[plainPrefix(text):], func(r rune) bool { return r < ' ' && r != '\n' || r > '~' && r < 0xA0 || r >= 0x300 })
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
