package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits of a file. Any valid sheet is within them.
const (
	MaxFile    = 32 << 20
	maxDepth   = 16
	maxKey     = 256
	maxEntries = 500_000
)

// parse turns a file's bytes into TOML values.
func parse(data []byte) (map[string]any, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	text := strings.ReplaceAll(strings.ReplaceAll(string(data), "\r\n", "\n"), "\r", "\n")
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	text, err = survey(text)
	if err != nil {
		return nil, err
	}
	var document map[string]any
	_, err = toml.Decode(text, &document)
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		message := strings.Join(strings.Fields(fault.Message), " ")
		if !strings.HasSuffix(text, "\n") && fault.Position.Line > strings.Count(text, "\n") || strings.Contains(message, "EOF") {
			message += " (the file may be cut off)"
		}
		return nil, fmt.Errorf("line %d: %.200s", fault.Position.Line, message)
	}
	return document, err
}

// survey does what the library cannot. It refuses text that Roan wrote and something cut short, or that
// would take the library minutes or overflow its stack. It puts table names, TRUE and FALSE in lower case.
func survey(text string) (string, error) {
	var (
		out                  strings.Builder
		depth, dots, entries int
		opened, closed       bool
	)
	refuse := func(format string, args ...any) (string, error) {
		line := 1 + strings.Count(strings.TrimRight(out.String(), "\n"), "\n")
		return "", fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
	}
	for text != "" {
		bare, mark := nextMark(text)
		text = text[len(bare)+len(mark):]
		dots += strings.Count(bare, ".")
		if mark != "=" {
			bare = strings.ToLower(bare)
		}
		out.WriteString(strings.ReplaceAll(bare, "\u00a0", " ") + mark) // as a web page gives spaces
		if depth > maxDepth || dots > maxDepth {
			return refuse("nesting is over the limit of %d levels", maxDepth)
		}
		if entries > maxEntries {
			return refuse("the file has more than %d keys and values", maxEntries)
		}
		switch mark {
		case "[", "{":
			depth, entries = depth+1, entries+1
		case "]", "}":
			depth--
		case "=", ",":
			dots, entries = 0, entries+1
		case "\n":
			dots = 0
		default:
			opened = opened || strings.EqualFold(strings.TrimSpace(mark), firstLine)
			closed = closed || strings.EqualFold(strings.TrimSpace(mark), lastLine)
		}
	}
	if opened && !closed {
		return refuse("the file is cut off: it lacks its last line, %q", lastLine)
	}
	return out.String(), nil
}

// nextMark splits off the text up to the first sign, string or comment, and that.
func nextMark(text string) (bare, mark string) {
	at := strings.IndexAny(text, "=,[]{}\n#\"'")
	switch {
	case at < 0:
		return text, ""
	case text[at] == '#':
		mark, _, _ = strings.Cut(text[at:], "\n")
	case text[at] == '"' || text[at] == '\'':
		mark = text[at:][:stringLength(text[at:])]
	default:
		mark = text[at : at+1]
	}
	return text[:at], mark
}

// stringLength measures the TOML string that text begins with, to the end of text if it is not closed.
func stringLength(text string) int {
	quote := text[:1]
	if strings.HasPrefix(text, strings.Repeat(quote, 3)) {
		quote = text[:3]
	}
	for at := len(quote); at < len(text); at++ {
		switch c := text[at]; {
		case c == '\\' && quote[0] == '"':
			at++
		case c == '\n' && len(quote) == 1:
			return at
		case c == quote[0] && strings.HasPrefix(text[at:], quote):
			// A multi-line string may end in quotes of its own.
			for at += len(quote); len(quote) == 3 && at < len(text) && text[at] == c; {
				at++
			}
			return at
		}
	}
	return len(text)
}
