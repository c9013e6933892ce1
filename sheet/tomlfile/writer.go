package tomlfile

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/BurntSushi/toml"

	"roan/rules"
	"roan/sheet"
)

// writer lays a sheet out for people to read. The TOML library's encoder has no
// inline tables or multi-line strings, which stats and notes need.
type writer struct {
	out      bytes.Buffer
	unknowns map[string]sheet.Unknown

	open
}

// open is the table being written.
type open struct {
	place, path string
	forced      []string
	unknown     sheet.Unknown // still to write
	pairs       []string      // of an inline table
	isInline    bool
}

func (w *writer) require(key string)  { w.always(key) }
func (w *writer) always(key string)   { w.forced = append(w.forced, key) }
func (w *writer) reads() bool         { return false }
func (w *writer) fail(string, ...any) {}

func (w *writer) wants(key string, differs bool) bool {
	return differs || slices.Contains(w.forced, key)
}

func (w *writer) put(key, value string) {
	if w.isInline {
		w.pairs = append(w.pairs, key+" = "+value)
		return
	}
	w.out.WriteString(key)
	w.out.WriteString(" = ")
	w.out.WriteString(value)
	w.out.WriteByte('\n')
}

func (w *writer) text(key string, text *string) {
	if strings.Contains(*text, "\n") {
		w.put(key, quoteLines(*text))
	} else if w.wants(key, *text != "") {
		w.put(key, quote(*text))
	}
}

func (w *writer) texts(key string, texts *[]string) {
	if len(*texts) > 0 {
		w.put(key, array(*texts))
	}
}

func (w *writer) bytes(key string, data *string) {
	lines := []string{`"""`}
	for chunk := range slices.Chunk([]byte(*data), 57) { // 76 characters a line
		lines = append(lines, base64.StdEncoding.EncodeToString(chunk))
	}
	w.put(key, strings.Join(lines, "\n")+`"""`)
}

func (w *writer) flag(key string, flag *bool) {
	if *flag {
		w.put(key, "true")
	}
}

func (w *writer) number(key string, number *int, otherwise int) {
	if w.wants(key, *number != otherwise) {
		w.put(key, strconv.Itoa(*number))
	}
}

func (w *writer) box(key string, box *rules.Box) {
	if box.Filled {
		w.put(key, box.String())
	}
}

func (w *writer) word(key string, index *int, words []string, otherwise int) {
	if w.wants(key, *index != otherwise) {
		w.put(key, quote(words[*index]))
	}
}

func (w *writer) inline(key string, wanted bool, keys func(table)) {
	outer := w.open
	unknown := w.unknowns[within(w.place, key)]
	if !wanted && unknown == "" {
		return
	}
	w.open = open{isInline: true}
	keys(w)
	pairs := w.pairs
	for line := range strings.Lines(string(unknown)) {
		pairs = append(pairs, strings.TrimSuffix(line, "\n"))
	}
	w.open = outer
	w.put(key, "{ "+strings.Join(pairs, ", ")+" }")
}

func (w *writer) section(key string, wanted bool, keys func(table)) {
	place := within(w.place, key)
	if unknown := w.unknowns[place]; wanted || unknown != "" {
		w.headed("[%s]", key, place, unknown, keys)
	}
}

func (w *writer) length(_ string, have int) int { return have }

func (w *writer) element(key string, index int, unknown *sheet.Unknown, keys func(table)) {
	place := within(w.place, numbered(key, index))
	kept := w.unknowns[place]
	if unknown != nil {
		kept = *unknown
	}
	w.headed("[[%s]]", key, place, kept, keys)
}

func (w *writer) headed(header, key, place string, unknown sheet.Unknown, keys func(table)) {
	w.finish()
	outer := w.open
	if w.path != "" {
		key = w.path + "." + key
	}
	w.open = open{place: place, path: key, unknown: unknown}
	fmt.Fprintf(&w.out, "\n"+header+"\n", key)
	keys(w)
	w.finish()
	w.open = outer
}

// finish writes the table's unknown keys, which must come before any table inside it.
func (w *writer) finish() {
	w.out.WriteString(string(w.unknown))
	w.unknown = ""
}

// escapes keep a string whole through any change of line ends.
func escapes(pairs ...string) *strings.Replacer {
	pairs = append(pairs, `\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\x7f", `\u007F`)
	for control := range rune(' ') {
		pairs = append(pairs, string(control), fmt.Sprintf(`\u%04X`, control))
	}
	return strings.NewReplacer(pairs...) // the first pair for a character wins
}

var lineEscapes, textEscapes = escapes(), escapes(`"`, `"`, "\n", "\n")

func quote(text string) string { return `"` + lineEscapes.Replace(text) + `"` }

// quoteLines leaves line breaks and lone quotes as typed.
func quoteLines(text string) string {
	return `"""` + "\n" + strings.ReplaceAll(textEscapes.Replace(text), `""`, `\"\"`) + `"""`
}

func pair(key string, value any) string {
	const bare = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
	if key == "" || strings.Trim(key, bare) != "" {
		key = quote(key)
	}
	return key + " = " + literal(value)
}

// literal writes any TOML value on one line.
func literal(value any) string {
	switch value := value.(type) {
	case string:
		return quote(value)
	case []any:
		return array(value)
	case []map[string]any:
		return array(value)
	case map[string]any:
		var pairs []string
		for _, key := range slices.Sorted(maps.Keys(value)) {
			pairs = append(pairs, pair(key, value[key]))
		}
		return "{ " + strings.Join(pairs, ", ") + " }"
	}
	line, _ := toml.Marshal(map[string]any{"v": value}) // a number, flag or date that the library itself read
	return strings.TrimSpace(strings.TrimPrefix(string(line), "v = "))
}

func array[T any](elements []T) string {
	literals := make([]string, len(elements))
	for i, element := range elements {
		literals[i] = literal(element)
	}
	return "[" + strings.Join(literals, ", ") + "]"
}
