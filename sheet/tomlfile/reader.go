package tomlfile

import (
	"encoding/base64"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"roan/rules"
	"roan/sheet"
)

const maxWarnings = 20

// reading is what all the tables of one file share. It keeps the first fault.
type reading struct {
	err      error
	warnings []string
	unknowns map[string]sheet.Unknown
	// isOwn, unless it is nil, says which keys that came after format 1 are the player's own.
	isOwn func(tableKey) bool
}

// spot is which table is read: its place, as "identity 2, power 1", and its path, as "identity.power".
type spot struct{ place, path string }

func (s spot) inner(key, name string) spot {
	return spot{within(s.place, name), strings.TrimPrefix(s.path+"."+key, ".")}
}

// reader takes a table's values as people type them: keys and words in any case, numbers in quotes.
type reader struct {
	*reading
	spot

	values  map[string]any
	left    map[string]string // the keys not yet asked for: as written, by folded form
	known   []string
	lists   map[string][]map[string]any
	renamed map[string]string // the player's own keys: as written, by new name
}

func read(document map[string]any, keys func(table)) *reading {
	state := &reading{}
	state.table(spot{}, document, nil, keys)
	return state
}

func fold(key string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == ' ' {
			return '_'
		}
		return r
	}, strings.ToLower(strings.TrimSpace(key)))
}

func (s *reading) reader(at spot, values map[string]any) *reader {
	r := &reader{reading: s, spot: at, values: values, left: make(map[string]string, len(values))}
	for key := range values {
		if len(key) > maxKey {
			r.fail("a key is over the limit of %d bytes", maxKey)
		}
		if other, twice := r.left[fold(key)]; twice {
			r.fail("%q and %q are the same key, given twice", min(key, other), max(key, other))
		}
		r.left[fold(key)] = key
	}
	return r
}

func (s *reading) table(at spot, values map[string]any, unknown *sheet.Unknown, keys func(table)) {
	r := s.reader(at, values)
	keys(r)
	if len(r.left) == 0 || s.err != nil {
		return
	}
	var kept strings.Builder
	for _, key := range slices.Sorted(maps.Values(r.left)) {
		kept.WriteString(pair(key, r.values[key]) + "\n")
		if len(s.warnings) < maxWarnings {
			s.warnings = append(s.warnings, r.placed(r.warning(key)))
		}
	}
	if unknown != nil {
		*unknown = sheet.Unknown(kept.String())
		return
	}
	if s.unknowns == nil {
		s.unknowns = map[string]sheet.Unknown{}
	}
	s.unknowns[at.place] = sheet.Unknown(kept.String())
}

func (r *reader) warning(key string) string {
	if written, isOwn := r.renamed[key]; isOwn {
		return fmt.Sprintf("%q came with format 2, so this file's own is renamed %q; to use Roan's, write format = 2", written, key)
	}
	return fmt.Sprintf("unknown key %q (the nearest known is %q)", key, nearest(key, r.known))
}

func nearest(key string, known []string) string {
	return slices.MinFunc(known, func(a, b string) int { return distance(key, a) - distance(key, b) })
}

func distance(a, b string) int { return levenshtein.ComputeDistance(fold(a), fold(b)) }

func (r *reader) placed(message string) string {
	if r.place == "" {
		return message
	}
	return r.place + ": " + message
}

func (r *reader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf("%s", r.placed(fmt.Sprintf(format, args...)))
	}
}

func (r *reader) take(key string) (any, bool) {
	r.known = append(r.known, key)
	key = strings.ToLower(key)
	written, ok := r.left[key]
	if !ok || r.renameOwn(key) {
		return nil, false
	}
	delete(r.left, key)
	return r.values[written], true
}

func (r *reader) always(string) {}
func (r *reader) reads() bool   { return true }

func (r *reader) require(key string) {
	if _, ok := r.left[fold(key)]; ok || r.err != nil {
		return
	}
	for _, other := range slices.Sorted(maps.Values(r.left)) {
		if distance(key, other) <= (len(key)+1)/3 {
			r.fail("%s is missing (is %q a misspelling of it?)", key, other)
		}
	}
	r.fail("%s is missing", key)
}

func (r *reader) wrong(key, want string, value any) {
	r.fail("%s must be %s, not %.60s", key, want, literal(value))
}

func (r *reader) text(key string, text *string) {
	if value, ok := r.take(key); ok {
		*text, ok = value.(string)
		if !ok {
			r.wrong(key, "text in quotes", value)
		}
	}
}

func (r *reader) texts(key string, texts *[]string) {
	value, given := r.take(key)
	elements, ok := value.([]any)
	for _, element := range elements {
		text, isText := element.(string)
		*texts, ok = append(*texts, text), ok && isText
	}
	if given && !ok {
		r.wrong(key, "a list of texts in quotes", value)
	}
}

func (r *reader) bytes(key string, bytes *string) {
	var text string
	r.text(key, &text)
	data, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
	if err != nil {
		r.fail("%s is damaged: %v", key, err)
	}
	*bytes = string(data)
}

func (r *reader) flag(key string, flag *bool) {
	if value, ok := r.take(key); ok {
		switch fold(fmt.Sprint(value)) {
		case "true", "yes":
			*flag = true
		case "false", "no":
		default:
			r.wrong(key, "true or false", value)
		}
	}
}

func (r *reader) number(key string, number *int, otherwise int) {
	var box rules.Box
	r.box(key, &box)
	*number = box.Or(otherwise)
}

func (r *reader) box(key string, box *rules.Box) {
	value, ok := r.take(key)
	if !ok {
		return
	}
	text := ""
	switch value := value.(type) {
	case int64:
		text = strconv.FormatInt(value, 10)
	case float64:
		if value == math.Trunc(value) {
			text = strconv.FormatFloat(value, 'f', 0, 64)
		}
	case string:
		text = value
	}
	n, err := rules.ParseInt(text)
	if err != nil {
		r.wrong(key, "a whole number", value)
	}
	*box = rules.Filled(n)
}

func (r *reader) word(key string, index *int, words []string, otherwise int) {
	*index = otherwise
	if value, ok := r.take(key); ok {
		text, _ := value.(string)
		if i := slices.IndexFunc(words, func(word string) bool { return fold(word) == fold(text) }); i >= 0 {
			*index = i
		} else {
			r.wrong(key, "one of "+strings.Join(words, ", "), value)
		}
	}
}

func (r *reader) inline(key string, wanted bool, keys func(table)) { r.section(key, wanted, keys) }

func (r *reader) section(key string, _ bool, keys func(table)) {
	value, given := r.take(key)
	values, ok := value.(map[string]any)
	if given && !ok {
		r.wrong(key, "a table", value)
	}
	r.table(r.inner(key, key), values, nil, keys)
}

func (r *reader) length(key string, _ int) int {
	value, given := r.take(key)
	if !given {
		return 0
	}
	tables, ok := value.([]map[string]any)
	if elements, inline := value.([]any); inline {
		ok = true
		for _, element := range elements {
			values, isTable := element.(map[string]any)
			tables, ok = append(tables, values), ok && isTable
		}
	}
	switch {
	case !ok:
		r.fail("each %s must be a section that begins [[%s]], in double brackets", key, key)
		return 0
	case len(tables) > sheet.MaxList:
		r.fail("there are %d [[%s]] sections, over the limit of %d", len(tables), key, sheet.MaxList)
		return 0
	}
	r.lists = map[string][]map[string]any{key: tables}
	return len(tables)
}

func (r *reader) element(key string, index int, unknown *sheet.Unknown, keys func(table)) {
	r.table(r.inner(key, numbered(key, index)), r.lists[key][index], unknown, keys)
}

// within and numbered name a table's place, as in "identity 2, base".
func within(place, key string) string {
	if place == "" {
		return key
	}
	return place + ", " + key
}

func numbered(key string, index int) string { return key + " " + strconv.Itoa(index+1) }
