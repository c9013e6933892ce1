package thread

import (
	"slices"
	"strings"

	"roan/rules/tidy"
)

// Nothing in a copied page marks the end of a quote. Firefox indents one; for
// other browsers it lasts as long as its lines follow those of an earlier message.
const (
	indent      = "    "
	sourcesKept = 8       // of one author's messages
	sourceBytes = 8 << 10 // of each
	quotesFound = 20      // in one message; after more, the rest is unsure
	shortest    = 8       // letters of a line that was cut down to quote it
)

// sources are the latest messages of each author, as lines of letters.
type sources map[string][][]string

func newSources(messages []Message, names []string) sources {
	earlier := sources{}
	for _, name := range names {
		earlier[tidy.Fold(name)] = nil
	}
	for _, message := range messages {
		earlier[tidy.Fold(message.Author)] = nil
	}
	delete(earlier, "")
	return earlier
}

func (s sources) add(author, text string) {
	if author == "" {
		return
	}
	var lines []string
	for line := range strings.Lines(text[max(len(text)-sourceBytes, 0):]) {
		lines = append(lines, letters(line))
	}
	kept := s[tidy.Fold(author)]
	kept = append(kept, slices.DeleteFunc(lines, func(line string) bool { return line == "" }))
	s[tidy.Fold(author)] = kept[max(len(kept)-sourcesKept, 0):]
}

// quoted reads a heading such as "Sefa:" or "Sefa wrote:". It gives who is quoted, if it says.
func (s sources) quoted(line string) (who string, heading bool) {
	line = strings.TrimSpace(line)
	_, copiedHeader := titleOf(line)
	if copiedHeader || !strings.HasSuffix(line, ":") || len(line) > shortLine {
		return "", copiedHeader
	}
	who = strings.TrimSpace(strings.TrimSuffix(tidy.Fold(line), ":"))
	for _, lead := range []string{"quote from ", "quoting ", "quote ", "originally posted by "} {
		if name, cut := strings.CutPrefix(who, lead); cut {
			return strings.Trim(name, "()"), true
		}
	}
	for _, verb := range []string{" wrote", " typed", " posted"} {
		if name, _, cut := strings.Cut(who, verb); cut {
			return name, true
		}
	}
	// "Sefa said:" may as well be the story, so it takes a known name.
	who, _, _ = strings.Cut(who, " said")
	_, known := s[who]
	return who, known || who == "quote"
}

func (s sources) markQuotes(b body, author string) {
	lines := slices.Collect(strings.Lines(b.text))
	starts := make([]int, len(lines)+1)
	for i, line := range lines {
		starts[i+1] = starts[i] + len(line)
	}
	found := 0
	for i := 0; i < len(lines); i++ {
		who, heading := s.quoted(lines[i])
		if !heading {
			continue
		}
		found++
		if found > quotesFound {
			b.mark(starts[i], len(b.text), Unsure)
			return
		}
		rest := lines[i+1:]
		length := indented(rest)
		if length == 0 {
			length = s.repeated(who, rest)
		}
		switch {
		case length > 0:
			b.mark(starts[i], starts[i+1+length], Quoted)
			i += length
		case !tidy.Same(who, author) || who == "":
			b.mark(starts[i], len(b.text), Unsure)
		}
	}
}

// indented counts the lines up to the last of an indented run.
func indented(lines []string) int {
	length := 0
	for i, line := range lines {
		switch {
		case strings.TrimSpace(line) == "":
		case strings.HasPrefix(line, indent) || strings.HasPrefix(line, ">"):
			length = i + 1
		default:
			return length
		}
	}
	return length
}

// repeated counts the lines that follow one of an author's messages.
func (s sources) repeated(who string, lines []string) int {
	longest := 0
	for _, source := range s[who] {
		longest = max(longest, follows(lines, source))
	}
	return longest
}

func follows(lines, source []string) int {
	length := 0
	for i, line := range lines {
		line = letters(line)
		if line == "" || line == "[snip" || line == "snip" {
			continue
		}
		at := slices.IndexFunc(source, func(said string) bool {
			return said == line || len(line) >= shortest && strings.Contains(said, line)
		})
		if at < 0 {
			break
		}
		length, source = i+1, source[at+1:]
	}
	return length
}
