package claim

import (
	"strings"

	"roan/rules/lazy"
	"roan/rules/roller"
	"roan/sheet/thread"
)

// line is a line of a message, or the part of one that is in a single voice.
type line struct {
	number int
	voice  thread.Voice
	text   string
	prose  string // the text before any roller line
	rolled string // the roller lines
	split  words  // of the prose, once asked for
}

func (l *line) words() words {
	if l.split == nil {
		l.split = split(l.prose)
	}
	return l.split
}

const digits = "0123456789"

func (l *line) hasDigit() bool { return strings.ContainsAny(l.prose, digits) }

// isStatus reports Roan's status line, or its count of uses or arrows, whose numbers are of no roll.
func (l *line) isStatus() bool {
	spends := strings.HasPrefix(l.prose, "Uses ") || strings.HasPrefix(l.prose, "Spends one of ")
	return spends && strings.HasSuffix(l.prose, " left).") || strings.Contains(l.prose, " · Mind Gap ")
}

var (
	rollerStart = lazy.Regexp(`(?i)\d{1,2}:\d\d(?: ?[ap]m)?, ?[^:]{1,40}:[^.]{1,200} rolled -?\d[\d, -]* using|[^.!?"]{1,200} rolled -?\d[\d, -]* using`)
	heading     = lazy.Regexp(`^([^.!?:,"]{1,80}?) (?:'.*'|\(Lost\))(?: (?:attacks|defends against|defends)(?: (.+))?)?$`)
	shotAt      = lazy.Regexp(`(?i)ranged attack on (.+?)(?: \(DIS\))?: dice `)
	// Roan says what a figure is made of in a line like "To Hit +2: ACC +1, Knife +1 · Damage 3: POW +2".
	madeOf = lazy.Regexp(`^(?:To Hit|To Defend|Damage|Defense|Initiative|MOD|[A-Z]{3}(?: tests?)?) [+-]?\d+: \S.* [+-]?\d+$`)
)

func linesOf(message thread.Message) []line {
	var lines []line
	for number, part := range message.Lines() {
		next := line{number: number, voice: part.Voice, text: strings.TrimSpace(thread.Plain(part.Code))}
		last := len(lines) - 1
		switch {
		case part.InQuote || next.text == "":
		case last >= 0 && lines[last].wrapsInto(next):
			lines[last].text += " " + next.text
		default:
			lines = append(lines, next)
		}
	}
	for i := range lines {
		lines[i] = lines[i].parted()
	}
	return lines
}

// wrapsInto reports a roller line that goes on in the next line, or a label whose sum is there.
func (l *line) wrapsInto(next line) bool {
	const longest, longestLabel = 400, 16
	switch {
	case l.voice != next.voice || len(l.text) > longest:
		return false
	case len(l.text) <= longestLabel && !strings.ContainsAny(l.text, digits) && strings.ContainsAny(next.text[:min(len(next.text), 6)], digits):
		w := split(strings.Trim(l.text, "():"))
		return w.label(0).role != noRole && w.label(0).length == len(w) && !roller.Mentioned(next.text)
	}
	whole := l.text + " " + next.text
	return strings.Contains(l.text, " rolled") && roller.Mentioned(whole) && !roller.Mentioned(next.text) && len(roller.Unwrap(l.text+"\n"+next.text)) == 1
}

func (l line) parted() line {
	l.prose = l.text
	switch {
	case strings.Contains(l.text, " using") && roller.Mentioned(l.text):
		start := 0
		if at := rollerStart().FindStringIndex(l.text); at != nil {
			start = at[0]
		}
		l.prose, l.rolled = l.text[:start], l.text[start:]
	case strings.Contains(l.text, ": ") && madeOf().MatchString(l.text) && !strings.Contains(l.text, "="):
		l.prose = ""
	}
	return l
}

// heading reads Roan's own first line: "Johann 'The Vicious' attacks Shadow Hound".
func (l *line) heading() (name, target string) {
	if !strings.Contains(l.prose, " '") && !strings.Contains(l.prose, " (Lost)") {
		return "", ""
	}
	match := heading().FindStringSubmatch(l.prose)
	if match == nil || isSpeech(match[1]) {
		return "", ""
	}
	if split(match[2]).is(0, "with", "again", "it") {
		return match[1], ""
	}
	return match[1], match[2]
}

// isSpeech tells the "She says" of She says 'hello' from a name.
func isSpeech(name string) bool {
	words := strings.Fields(name)
	return len(words) > 1 && strings.ToLower(name) != name && strings.ToLower(words[len(words)-1]) == words[len(words)-1] &&
		!strings.ContainsAny(words[len(words)-1], digits)
}

// Untitled drops the title from a name such as Johann 'The Vicious'.
func Untitled(name string) string {
	given, _ := (&line{prose: name}).heading()
	if given == "" {
		return name
	}
	return given
}
