package fromtext

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"roan/rules/lazy"
)

// heading is a line that names an Identity.
type heading struct {
	name, title  string // of the Roan, if it is given too
	active, dead bool
	numbered     bool // it says "Identity 2", or the like
}

var (
	numbering    = lazy.Regexp(`(?i)^(?:(?:(?:first|second|third|1st|2nd|3rd) +)?(?:identity|title)\b(?: *#?(?:[123]|i{1,3}|one|two|three)\b)?|#?[123] *[.):]|i{1,3}[.):]) *[-—:.)]? *`)
	standingWord = lazy.Regexp(`(?i) *(?:[(\[*] *(?:currently )?(active|current|awake|dead|deceased|next|inactive|dormant)(?: identity)? *[)\]*]|(?:[-—,]|<-+) +(active|current|dead|inactive)\b| (?-i:(ACTIVE|DEAD))$)`)
	quotedTitle  = lazy.Regexp(`^(?:(.*\S),? +)?['"](.+)['"]$`)
	statsWord    = lazy.Regexp(`(?i)(?:^| +)(?:base +)?(?:stats|attributes)$`)
)

const ornaments = " \t:=*#~_—-•·>"

func readHeading(text string) heading {
	var h heading
	for _, match := range standingWord().FindAllStringSubmatch(text, -1) {
		word := strings.ToLower(match[1] + match[2] + match[3])
		h.active = h.active || word == "active" || word == "current" || word == "awake"
		h.dead = h.dead || word == "dead" || word == "deceased"
	}
	text = strings.Trim(standingWord().ReplaceAllString(text, ""), ornaments)
	bare := numbering().ReplaceAllString(text, "")
	h.numbered = bare != text
	h.title = strings.Trim(statsWord().ReplaceAllString(bare, ""), ornaments+"(,")
	if quoted := quotedTitle().FindStringSubmatch(h.title); quoted != nil {
		h.name, h.title = strings.TrimSuffix(quoted[1], ","), quoted[2]
	}
	h.title = strings.Join(strings.Fields(h.title), " ")
	return h
}

func isLetter(char rune) bool { return unicode.IsLetter(char) }

// looksLikeTitle reports a few words that are no sentence, and no label with its value.
func looksLikeTitle(text string) bool {
	const mostWords = 8
	h := readHeading(text)
	if h.numbered {
		return len(strings.Fields(h.title)) <= mostWords
	}
	isListed := strings.HasPrefix(strings.TrimSpace(text), "- ") && !strings.HasSuffix(text, "-")
	if which, _ := readLabel(text); which != noLabel || isListed || h.title == "" {
		return false
	}
	last, _ := utf8.DecodeLastRuneInString(h.title)
	return len(strings.Fields(h.title)) <= mostWords && strings.ContainsFunc(h.title, isLetter) &&
		!strings.ContainsAny(h.title, ":\t") && !strings.ContainsRune(".!?,;", last)
}

// findTitles gives each block the heading that stands over it, and the line at which the text turns to it.
func (s *scanner) findTitles() {
	floor := -1
	for _, b := range s.blocks {
		b.from = b.first
		if h := readHeading(b.heading); h.title == "" && !h.numbered && !b.beside {
			s.findTitle(b, floor)
		}
		floor = b.last
	}
}

// findTitle takes the line just above the stats or, where a description or powers come between, the one that heads those.
func (s *scanner) findTitle(b *block, floor int) {
	nearest, adjoins := true, true
	for at := s.previous(b.first); at > floor; at = s.previous(at) {
		text := s.lines[at].plain
		adjoins = adjoins && (nearest || !s.lines[at+1].isBlank())
		h := readHeading(text)
		if h.title == "" && !h.numbered { // "Stats:"
			s.lines[at].taken = nearest
			continue
		}
		below, _ := readLabel(s.lines[s.next(at)].plain)
		standsApart := at == floor+1 || s.lines[at-1].isBlank()
		isListed := !standsApart && s.inList(at, floor)
		heads := nearest || below.ofIdentity() || adjoins && standsApart
		if looksLikeTitle(text) && (h.numbered || h.name != "" || heads && !isListed) {
			b.heading, b.from, s.lines[at].taken = text, at, true
			return
		}
		nearest = false
	}
}

// inList reports whether a line is the first under a label such as "Powers:", and so is one of them.
func (s *scanner) inList(at, floor int) bool {
	if at-1 <= floor {
		return false
	}
	which, value := readLabel(s.lines[at-1].plain)
	return value == "" && which != noLabel && which != identitiesLabel
}
