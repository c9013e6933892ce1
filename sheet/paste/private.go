package paste

import (
	"slices"
	"strings"

	"roan/rules/lazy"
)

// hush begins each cell and line of private text, which must never reach a public post unasked.
const hush = "\x01"

var (
	privateStart = lazy.Regexp(`(?i)(\[ *)?\b(?:private|secret)(?: line)? to [^:\]\n]{1,200}:`)
	hushCells    = strings.NewReplacer("\n", "\n"+hush, "\t", "\t"+hush, "|", "|"+hush)
)

// hushed sets private text apart in cells of its own, each marked.
func hushed(text string) string {
	var out strings.Builder
	for {
		at := privateStart().FindStringSubmatchIndex(text)
		if at == nil {
			return out.String() + text
		}
		public, rest := text[:at[0]], text[at[1]:]
		var private string
		if at[2] >= 0 {
			private, text = bracketed(rest)
		} else {
			private, text = asShown(rest)
		}
		out.WriteString(public + "\t" + hush + hushCells.Replace(private) + "\t")
	}
}

// bracketed cuts text at the bracket that closes a private line. With none, all of it is private.
func bracketed(text string) (private, rest string) {
	depth := 0
	for i, r := range text {
		switch {
		case r == '[':
			depth++
		case r == ']' && depth == 0:
			return text[:i], text[i+1:]
		case r == ']':
			depth--
		}
	}
	return text, ""
}

// asShown cuts a private line as a browser copies it, where nothing marks its end: it is
// taken to run to an empty line, or to the stats of a block that it stands inside.
func asShown(text string) (private, rest string) {
	end, said := 0, false
	for line := range strings.Lines(text) {
		blank := strings.TrimSpace(line) == ""
		if said && (blank || slices.ContainsFunc(cellsOf([]row{{text: line}}), func(c cell) bool { return c.stats != nil })) {
			return text[:end-1], text[end-1:]
		}
		end, said = end+len(line), said || !blank
	}
	return text, ""
}
