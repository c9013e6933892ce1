package tomlfile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Limits of a file, checked before the TOML library sees it. Any valid sheet is within them.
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
	if text, err = survey(text); err != nil {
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

// survey refuses text that is past a limit, or that Roan wrote and something cut short. It returns
// the text with table names, TRUE and FALSE in lower case, where TOML would mind their case.
func survey(text string) (string, error) {
	lowered := []byte(text)
	var (
		depth, entries, keyLength, dots int
		inValue, opened, closed         bool
		at                              int
	)
	refuse := func(format string, args ...any) (string, error) {
		return "", fmt.Errorf("line %d: %s", 1+strings.Count(text[:at], "\n"), fmt.Sprintf(format, args...))
	}
	for ; at < len(text); at++ {
		switch c := text[at]; c {
		case ' ', '\t':
		case '#':
			comment, _, _ := strings.Cut(text[at:], "\n")
			at += len(comment) - 1
			comment = strings.TrimSpace(comment)
			opened, closed = opened || strings.EqualFold(comment, firstLine), closed || strings.EqualFold(comment, lastLine)
		case '"', '\'':
			length := stringLength(text[at:])
			keyLength, at = keyLength+length, at+length-1
		case '=', '[', '{', ',', ']', '}', '\n':
			if isKey := c == '=' || c == ']' && !inValue; isKey && keyLength > maxKey {
				return refuse("a key is over the limit of %d bytes", maxKey)
			}
			keyLength, dots = 0, 0
			switch c {
			case '\n':
				inValue = inValue && depth > 0
			case ']', '}':
				depth--
			case '[', '{':
				depth++
				fallthrough
			default:
				entries, inValue = entries+1, inValue || c == '='
			}
		case '.':
			dots++
			fallthrough
		default:
			switch keyLength++; {
			case inValue && keyLength == 1:
				copy(lowered[at:], flagAt(text[at:]))
			case !inValue && depth > 0 && c >= 'A' && c <= 'Z':
				lowered[at] += 'a' - 'A'
			}
		}
		if depth > maxDepth || dots > maxDepth {
			return refuse("nesting is over the limit of %d levels", maxDepth)
		}
		if entries > maxEntries {
			return refuse("the file has more than %d keys and values", maxEntries)
		}
	}
	if opened && !closed {
		at = len(strings.TrimRight(text, "\n"))
		return refuse("the file is cut off: it lacks its last line, %q", lastLine)
	}
	return string(lowered), nil
}

// flagAt is "true" or "false" if text begins with one in any letter case.
func flagAt(text string) string {
	for _, word := range []string{"true", "false"} {
		if len(text) >= len(word) && strings.EqualFold(text[:len(word)], word) {
			return word
		}
	}
	return ""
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
