package fromtext

import (
	"html"
	"strings"

	"roan/rules/lazy"
	"roan/rules/tidy"
	"roan/sheet/styled"
)

// line is a line of a typed sheet, without its tags.
type line struct {
	// words is as the player wrote it, with italics between stars.
	words string
	// plain is words tidied and without stars, with a tab between the cells of a table.
	plain string
	// hidden is what the line held in a private line or a spoiler.
	hidden string
	// taken marks a line whose stats or title have been read.
	taken bool
}

var (
	bbCode   = lazy.Regexp(`(?i)\[/?(?:b|i|u|center|color|size|font)(?:=[^\[\]\n]{0,40})?\]`)
	ruleLine = lazy.Regexp(`^[\s|:=*_~#+.·—─═-]*$`)
)

// withoutBBCode drops the styles of other forums, where a sheet may have been kept before.
func withoutBBCode(text string) string { return bbCode().ReplaceAllString(text, "") }

// typedLines cuts prose into lines. Hidden text is set apart, unless it is to be read too.
func typedLines(prose styled.Prose, readHidden bool) []line {
	var words, plain, hidden strings.Builder
	var lines []line
	write := func(text string) {
		words.WriteString(text)
		plain.WriteString(text)
	}
	endLine := func() {
		lines = append(lines, newLine(words.String(), plain.String(), hidden.String()))
		words.Reset()
		plain.Reset()
		hidden.Reset()
	}
	for _, piece := range prose.Pieces {
		text := prose.Text[piece.Start:piece.End]
		isHidden := piece.Within.Hidden() && (!readHidden || hiddenTwice(piece.Within))
		switch tag := strings.ToLower(text); {
		case piece.Role == styled.Words, piece.Role == styled.Broken, piece.Role == styled.Proof:
		case isHidden:
			continue
		case tag == "*", tag == "<i>", tag == "</i>":
			words.WriteString("*")
			continue
		case tag == "</td>", tag == "</th>":
			text = "\t"
		case tag == "<table>", tag == "</tr>", tag == "<hr>":
			text = "\n"
		case tag == "[*]":
			text = "\n- "
		default:
			continue
		}
		for i, part := range strings.Split(text, "\n") {
			if i > 0 {
				endLine()
			}
			if isHidden {
				hidden.WriteString(part)
			} else {
				write(part)
			}
		}
	}
	endLine()
	return lines
}

// hiddenTwice reports a private line inside a spoiler, which stays hidden when the spoiler is read.
func hiddenTwice(nest *styled.Nest) bool { return nest.Has("spoiler") && nest.InBrackets() }

func newLine(words, plain, hidden string) line {
	l := line{words: html.UnescapeString(tabbed(words)), hidden: html.UnescapeString(hidden)}
	l.plain = strings.TrimRight(tidy.Text(html.UnescapeString(tabbed(plain))), " \t")
	if ruleLine().MatchString(l.plain) {
		l.words, l.plain = "", ""
	}
	return l
}

// tabbed turns the pipes of a table's row into tabs, as a browser would.
func tabbed(text string) string {
	trimmed := strings.TrimSpace(text)
	if !strings.Contains(trimmed, "|") {
		return text
	}
	cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(trimmed, "|"), "|"), "|")
	return strings.Join(trimmedAll(cells), "\t")
}

func trimmedAll(cells []string) []string {
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

func (l *line) isBlank() bool { return l.plain == "" }

var wideGap = lazy.Regexp(`\t| {2,}`)

// cells parts a line at its tabs or, with none, where it is spaced into columns.
func cells(text string) []string {
	if strings.Contains(text, "\t") {
		return trimmedAll(strings.Split(text, "\t"))
	}
	return wideGap().Split(strings.TrimSpace(text), -1)
}

var bullet = lazy.Regexp(`^\s*(?:[-*+•·◦▪>—–]\s+|[•◦▪]|\d{1,2}[.)]\s+)`)

func withoutBullet(text string) string { return strings.TrimSpace(bullet().ReplaceAllString(text, "")) }
