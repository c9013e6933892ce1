package statblock

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (c cell) nameLike() bool {
	last, _ := utf8.DecodeLastRuneInString(c.text)
	words := strings.Fields(c.text)
	short := len(words) <= 6 && utf8.RuneCountInString(c.text) <= 60 || len(words) > 0 && len(words) <= 12 && len(c.text) <= 120 && inTitleCase(words)
	return !c.note && short && strings.ContainsFunc(c.text, unicode.IsLetter) && !strings.ContainsRune(`.!?…,"`, last)
}

var (
	linkWords = []string{"and", "or", "of", "the", "on", "in", "with", "to", "at", "but", "as", "an", "a", "its", "is", "for", "by"}
	headings  = []string{"combat", "enemies", "enemy", "creatures", "foes", "monsters", "stats", "ooc", "initiative", "encounter", "fight"}
)

// titled reports whether the text is written as a name is: "Hound of the Tower", or "Hound (wounded)".
func (c cell) titled() bool {
	name, _, _ := strings.Cut(c.text, " (")
	words := strings.Fields(name)
	if !c.nameLike() || len(words) == 0 || slices.Contains(headings, strings.ToLower(strings.Trim(name, " :*-="))) {
		return false
	}
	return inTitleCase(words)
}

func inTitleCase(words []string) bool {
	lower := func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return unicode.IsLower(first)
	}
	small := func(word string) bool { return slices.Contains(linkWords, word) || word[0] == 'x' && len(word) <= 3 }
	last := words[len(words)-1]
	return !lower(words[0]) && !slices.Contains(linkWords, last) && !slices.ContainsFunc(words, func(word string) bool { return lower(word) && !small(word) })
}

// runsOn reports whether the cell is prose that was broken in mid-sentence.
func (c cell) runsOn() bool {
	last, _ := utf8.DecodeLastRuneInString(c.text)
	return !c.note && !c.titled() && (unicode.IsLetter(last) || last == ',') && !slices.Contains(headings, strings.ToLower(c.text))
}

func (d draft) hasName() bool { return slices.ContainsFunc(d.prose, cell.nameLike) }

// nameAt picks the name out of the prose before the stats. It is -1 if there is none.
func (d draft) nameAt(known func(string) bool) int {
	for _, way := range []func() int{d.nameInRow, func() int { return d.knownName(known) }, d.nameAfterBlock, d.titledName, d.anyName} {
		if at := way(); at >= 0 {
			return at
		}
	}
	return -1
}

// nameInRow is the first cell of a row of table code, unless a row above it has a name.
func (d draft) nameInRow() int {
	at := slices.IndexFunc(d.prose, func(c cell) bool { return c.row == d.first.row && !c.note })
	above := slices.ContainsFunc(d.prose, func(c cell) bool { return c.inTable && c.row < d.first.row && c.nameLike() })
	if at < 0 || !d.first.inTable || above && !d.prose[at].titled() {
		return -1
	}
	return at
}

// knownName is the last creature of the fight to be named, unless another name begins a paragraph after it.
func (d draft) knownName(known func(string) bool) int {
	for i, c := range slices.Backward(d.prose) {
		if c.nameLike() && known(c.text) {
			return i
		}
		if c.titled() && (i == 0 || d.prose[i-1].paragraph != c.paragraph) {
			break
		}
	}
	return -1
}

// nameAfterBlock is a name that follows hard on the block before.
func (d draft) nameAfterBlock() int {
	at := slices.IndexFunc(d.prose, func(c cell) bool { return !c.note })
	if at < 0 || !d.follows || !d.prose[at].titled() || d.prose[at].paragraph != d.first.paragraph {
		return -1
	}
	return at
}

// titledName is the first of the last run of titled lines that does not end another line's sentence.
func (d draft) titledName() int {
	const paragraphs = 4
	at := -1
	for i, c := range slices.Backward(d.prose) {
		switch {
		case c.note:
			continue
		case at >= 0 && (c.paragraph != d.prose[at].paragraph || c.inTable != d.prose[at].inTable || strings.HasSuffix(c.text, ":")):
			return at
		case c.titled():
			at = i
			continue
		case at >= 0 && (!c.runsOn() || !slices.ContainsFunc(d.prose[:i], func(above cell) bool { return above.titled() && above.paragraph == c.paragraph })):
			return at
		}
		at = -1
		opens := i == 0 || d.prose[i-1].paragraph != c.paragraph
		if d.first.paragraph-c.paragraph > paragraphs || opens && c.paragraph == d.first.paragraph && c.nameLike() && len(strings.Fields(c.text)) <= 2 {
			return -1 // a name in lower case
		}
	}
	return at
}

// anyName is the first short line of the nearest paragraph that has one.
func (d draft) anyName() int {
	at := -1
	for i, c := range slices.Backward(d.prose) {
		if at >= 0 && (c.paragraph != d.prose[at].paragraph || c.inTable != d.prose[at].inTable) {
			break
		}
		// "The creatures:" introduces a name and is not one, unless nothing follows it.
		if c.nameLike() && (at < 0 || !strings.HasSuffix(c.text, ":")) {
			at = i
		}
	}
	return at
}

// description joins prose, mending the breaks that a narrow cell put in a sentence.
func description(cells []cell) string {
	var text strings.Builder
	var before cell
	var lines []cell
	for _, c := range cells {
		lines = append(lines, c.lines()...)
	}
	for _, c := range lines {
		if c.note {
			continue
		}
		first, _ := utf8.DecodeRuneInString(c.text)
		switch {
		case before.text == "":
		case before.paragraph == c.paragraph && (unicode.IsLower(first) || before.runsOn() && endsInLink(before.text)):
			text.WriteString(" ")
		default:
			text.WriteString("\n")
		}
		text.WriteString(c.text)
		before = c
	}
	return text.String()
}

// lines gives each line of a cell of table code as a cell.
func (c cell) lines() []cell {
	var all []cell
	for text := range strings.SplitSeq(c.text, "\n") {
		c.text = text
		all = append(all, c)
	}
	return all
}

func endsInLink(text string) bool {
	return strings.HasSuffix(text, ",") || slices.Contains(linkWords, text[strings.LastIndexByte(text, ' ')+1:])
}
