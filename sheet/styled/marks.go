package styled

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roan/rules/lazy"
)

// sign is what a mark does.
type sign int

const (
	unpaired sign = iota // a quote or star that is only text
	opens
	closes
	alone        // a tag with no end
	proof        // "[roll=ID]"
	leftBracket  // a "[" that begins no command
	attempt      // a "[Private" that is not a whole command
	rightBracket // any "]" that is not part of one
)

// The keys that pair a player's own marks. A tag's key is its name.
const (
	speechKey  = `"`
	thoughtKey = "*a*"
	boldKey    = "**a**"
)

// mark is a place in prose where the style may change.
type mark struct {
	start, end int
	sign       sign
	key        string
	tag        *Tag
}

var (
	hidingPattern  = lazy.Regexp(`^\[ *(?i:(private|secret)(?: +to)?|language) +([^\[\]:\n]{1,200}): ?`)
	attemptPattern = lazy.Regexp(`^\[ *(?i:private|secret)\b`)
	proofPattern   = lazy.Regexp(`^\[(?i:roll)=[\d.]+\]`)
)

// IsProof reports whether text is a "[roll=ID]" and nothing more.
func IsProof(text string) bool { return text != "" && proofPattern().FindString(text) == text }

// finder collects the marks of a text. Quotes and stars pair only within a paragraph.
type finder struct {
	text    string
	speech  *Tag
	marks   []mark
	waiting map[string]int // the places in marks of openers that have no closer yet
	german  bool           // the speech that is waiting began with „
}

func findMarks(text string, speech Speech) []mark {
	f := finder{text: text, speech: speech.tag(), waiting: map[string]int{}}
	f.marks = make([]mark, 0, strings.Count(text, "*")+strings.Count(text, `"`)+2*strings.Count(text, "“")) // most of them
	for at := 0; at < len(text); {
		if mayMark[text[at]] {
			at = f.read(at)
		} else {
			at++
		}
	}
	return slices.DeleteFunc(f.marks, func(m mark) bool { return m.sign == unpaired })
}

// quoteLead is the first byte of each curly quote.
const quoteLead = 0xE2

var mayMark = [256]bool{'\n': true, '"': true, quoteLead: true, '*': true, '<': true, '[': true, ']': true}

// read looks at one place, and returns the next to look at.
func (f *finder) read(at int) int {
	switch f.text[at] {
	case '\n':
		clear(f.waiting)
	case '"', quoteLead:
		return f.quote(at)
	case '*':
		return f.stars(at)
	case '<':
		return f.tag(at, '>', angled)
	case '[':
		return f.bracket(at)
	case ']':
		f.marks = append(f.marks, mark{start: at, end: at + 1, sign: rightBracket})
	}
	return at + 1
}

// before and after are the neighbours of a place. Past either end there is a space.
func (f *finder) before(at int) rune {
	r, size := utf8.DecodeLastRuneInString(f.text[:at])
	if size == 0 {
		return ' '
	}
	return r
}

func (f *finder) after(at int) rune {
	r, size := utf8.DecodeRuneInString(f.text[at:])
	if size == 0 {
		return ' '
	}
	return r
}

// InWord reports whether a sign next to r is inside a word. It is not in the scripts that put no space between words.
func InWord(r rune) bool {
	unspaced := r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
	return unicode.IsDigit(r) || unicode.IsLetter(r) && !unspaced
}

// begin notes an opener, which counts only once it is paired. It takes the place of one that never was.
func (f *finder) begin(opener mark) {
	f.waiting[opener.key] = len(f.marks)
	f.marks = append(f.marks, opener)
}

func (f *finder) finish(closer mark) {
	f.marks[f.waiting[closer.key]].sign = opens
	delete(f.waiting, closer.key)
	closer.sign = closes
	f.marks = append(f.marks, closer)
}

func (f *finder) waitsFor(key string) bool {
	_, waiting := f.waiting[key]
	return waiting
}

const quotes = `"“”„`

func (f *finder) quote(at int) int {
	r, size := utf8.DecodeRuneInString(f.text[at:])
	end := at + size
	if !strings.ContainsRune(quotes, r) {
		return end
	}
	quote := mark{start: at, end: end, key: speechKey, tag: f.speech}
	speaking := f.waitsFor(speechKey)
	switch {
	case speaking && f.endsSpeech(r, at, end):
		f.finish(quote)
	case r == '“', r == '„', r == '"' && !InWord(f.before(at)) && !unicode.IsSpace(f.after(end)):
		f.begin(quote)
		f.german = r == '„'
	}
	return end
}

func (f *finder) endsSpeech(r rune, at, end int) bool {
	switch {
	case r == '“':
		return f.german
	case f.plainlyOpens(r, at, end):
		return false
	case unicode.IsDigit(f.before(at)):
		return !f.closerFollows(end) // or else it is inches
	}
	return true
}

func (f *finder) plainlyOpens(r rune, at, end int) bool {
	return r == '“' || r == '„' || r == '"' && unicode.IsSpace(f.before(at)) && !unicode.IsSpace(f.after(end))
}

// closerFollows reports whether the paragraph's next quote could only end speech.
func (f *finder) closerFollows(from int) bool {
	next := strings.IndexAny(f.text[from:], quotes+"\n")
	if next < 0 {
		return false
	}
	at := from + next
	r, size := utf8.DecodeRuneInString(f.text[at:])
	return r != '\n' && !f.plainlyOpens(r, at, at+size) && !InWord(f.after(at+size))
}

// stars reads a run of them: one is a thought, two are bold, and three are both.
func (f *finder) stars(at int) int {
	end := len(f.text) - len(strings.TrimLeft(f.text[at:], "*"))
	count := end - at
	if count > 3 {
		return end
	}
	marks := make([]mark, 0, 2)
	if count >= 2 {
		marks = append(marks, mark{start: at, end: at + 2, key: boldKey, tag: boldTag})
	}
	if count != 2 {
		marks = append(marks, mark{start: end - 1, end: end, key: thoughtKey, tag: italicTag})
	}
	if count == 3 && f.waitsFor(thoughtKey) && f.waiting[thoughtKey] > f.waiting[boldKey] { // the inner one ends first
		marks[0], marks[1] = marks[1], marks[0]
		marks[0].start, marks[0].end, marks[1].start, marks[1].end = at, at+1, at+1, end
	}
	before, after := f.before(at), f.after(end)
	for _, star := range marks {
		switch {
		case f.waitsFor(star.key) && !unicode.IsSpace(before) && !InWord(after):
			f.finish(star)
		case !InWord(before) && !unicode.IsSpace(after):
			f.begin(star)
		}
	}
	return end
}

// tag reads a tag of the known ones, if it is there.
func (f *finder) tag(at int, last byte, known map[string]*Tag) int {
	const longest = len("</Periwinkle >")
	length := strings.IndexByte(f.text[at:min(at+longest, len(f.text))], last)
	if length < 0 {
		return at + 1
	}
	name, closing := strings.CutPrefix(strings.ToLower(f.text[at+1:at+length]), "/")
	tag := known[strings.TrimRight(name, " /")]
	if tag == nil {
		return at + 1
	}
	found := mark{start: at, end: at + length + 1, sign: opens, key: tag.Name, tag: tag}
	switch {
	case closing:
		found.sign = closes
	case tag.End == "":
		found.sign = alone
	}
	f.marks = append(f.marks, found)
	return found.end
}

func (f *finder) bracket(at int) int {
	if end := f.tag(at, ']', squared); end > at+1 {
		return end
	}
	const longest = 240
	ahead := f.text[at:min(at+longest, len(f.text))]
	found := mark{start: at, end: at + 1, sign: leftBracket}
	if tried := attemptPattern().FindString(ahead); tried != "" {
		found.sign, found.end = attempt, at+len(tried)
	}
	if roll := proofPattern().FindString(ahead); roll != "" {
		found.sign, found.end = proof, at+len(roll)
	}
	if command := hidingPattern().FindStringSubmatch(ahead); command != nil {
		found.sign, found.end, found.tag = opens, at+len(command[0]), hiding(command[1], command[2])
		found.key = found.tag.Name
	}
	f.marks = append(f.marks, found)
	return found.end
}

// hiding is the tag of "[Private to NAME: ", "[Secret to NAME: " or, with no kind, "[Language NAME: ".
func hiding(kind, name string) *Tag {
	tag := &Tag{Name: strings.ToLower(kind), End: "]"}
	name = strings.Join(strings.Fields(name), " ")
	switch tag.Name {
	case "private":
		tag.Begin = "[Private to " + name + ": "
	case "secret":
		tag.Begin = "[Secret to " + name + ": "
	default:
		tag.Name, tag.Begin = "language", "[Language "+name+": "
	}
	return tag
}
