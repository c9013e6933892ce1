// Package tidy undoes what browsers and word processors do to text, so that
// every reader, name comparison and search sees the same thing.
package tidy

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// Text is text as it would have been typed on a keyboard: plain line ends, spaces,
// hyphens and quotes, and nothing invisible. Tabs, letter case and accents stay.
func Text(text string) string {
	text = lineEnds.Replace(text)
	if isASCII(text) {
		return text
	}
	var tidied strings.Builder
	tidied.Grow(len(text))
	before := ' '
	for at, char := range text {
		_, size := utf8.DecodeRuneInString(text[at:])
		after, _ := utf8.DecodeRuneInString(text[at+size:])
		if invisible(before, char) {
			continue
		}
		if char == '—' && unicode.IsDigit(after) {
			char = '-' // a minus; any other long dash is prose
		}
		before = keyboard(char)
		tidied.WriteRune(before)
	}
	return norm.NFC.String(tidied.String())
}

func invisible(before, char rune) bool {
	const nonJoiner, joiner, firstTag = '\u200c', '\u200d', '\U000e0020'
	if char == nonJoiner || char == joiner || char >= firstTag {
		// These spell emoji and words of Persian or Hindi, and mean nothing beside Latin.
		return unicode.Is(unicode.Cf, char) && (before < utf8.RuneSelf || unicode.Is(unicode.Latin, before))
	}
	return unicode.Is(unicode.Cf, char)
}

func keyboard(char rune) rune {
	const firstWide, lastWide = '！', '～'
	switch {
	case char < utf8.RuneSelf:
		return char
	case strings.ContainsRune("\u2010\u2011\u2012–−\ufe63", char):
		return '-'
	case strings.ContainsRune("‘’‚‛′ʼ", char):
		return '\''
	case strings.ContainsRune("“”„‟″", char):
		return '"'
	case unicode.Is(unicode.Zs, char):
		return ' '
	case char >= firstWide && char <= lastWide:
		return char - firstWide + '!'
	}
	return char
}

// Line is Text on one line with single spaces, which also mends a line that was wrapped.
func Line(text string) string {
	if isTidyLine(text) {
		return text
	}
	return strings.Join(strings.Fields(Text(text)), " ")
}

// isTidyLine reports printable ASCII with single spaces inside it, as most names are.
func isTidyLine(text string) bool {
	before := byte(' ')
	for _, c := range []byte(text) {
		if c < ' ' || c > '~' || c == ' ' && before == ' ' {
			return false
		}
		before = c
	}
	return before != ' '
}

// Letters whose accent Unicode does not split off, and marks that people type either way.
var lookalikes = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "ı", "i", "æ", "ae", "œ", "oe", "—", "-")

// Fold is Line without letter case or accents. It is for comparing and searching, never for showing.
func Fold(text string) string {
	text = Line(text)
	if isASCII(text) {
		return strings.ToLower(text)
	}
	const firstAccent, lastAccent = '\u0300', '\u036f' // the marks of other scripts are parts of their letters
	bare := strings.Map(func(char rune) rune {
		if char >= firstAccent && char <= lastAccent || unicode.In(char, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return char
	}, norm.NFKD.String(text))
	return lookalikes.Replace(cases.Fold().String(bare))
}

// Same reports whether two names are one, however each was typed.
func Same(a, b string) bool {
	if isTidyLine(a) && isTidyLine(b) {
		return strings.EqualFold(a, b)
	}
	return a == b || Fold(a) == Fold(b)
}

// Finds reports whether text holds every word of a search.
func Finds(search, text string) bool { return FindsFolded(search, Fold(text)) }

// FindsFolded is Finds for text that has been through Fold.
func FindsFolded(search, folded string) bool {
	for word := range strings.FieldsSeq(Fold(search)) {
		if !strings.Contains(folded, word) {
			return false
		}
	}
	return true
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// PartOf reports whether a name is some whole words of another.
func PartOf(part, whole string) bool {
	return part != "" && strings.Contains(" "+Fold(whole)+" ", " "+Fold(part)+" ")
}
