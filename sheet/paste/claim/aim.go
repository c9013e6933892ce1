package claim

import (
	"slices"
	"strconv"
	"strings"
)

// name is a creature's name as words, less its number in a pack.
type name struct {
	kind   []string
	number string
	noun   string // the word that stands for it: "hound" in "Shadow Hound of the Tower"
}

var smallWords = []string{"the", "of", "a", "an", "and", "in", "on", "s", "'", "-", "(", ")", ",", ".", "#"}

func nameOf(text string) name {
	var n name
	w := split(text)
	if last := len(w) - 1; last > 0 && (w.isNumber(last) || len(w[last].text) == 1 && w[last].capital) {
		n.number, w = w[last].text, w[:last]
	}
	for i, one := range w {
		n.kind = append(n.kind, one.text)
		if !w.is(i, smallWords...) && !w.has(1, i, "of") {
			n.noun = one.text
		}
	}
	return n
}

func namesOf(texts []string) []name {
	parsed := make([]name, len(texts))
	for i, text := range texts {
		parsed[i] = nameOf(text)
	}
	return parsed
}

// fit measures how much of the name the words from a place spell, and says whether any number with them is its own.
func (n name) fit(w words, at int) (length int, numbered bool) {
	if n.isShortenedAt(w, at) {
		return 1, w[at+1].text == n.number
	}
	from := slices.Index(n.kind, w[at].text)
	if from < 0 || w.is(at, smallWords...) || w[at].used {
		return 0, false
	}
	for from+length < len(n.kind) && w.is(at+length, n.kind[from+length]) {
		length++
	}
	for w.is(at+length-1, smallWords...) {
		length--
	}
	// One word of a name may be only prose: "steps from the shadow".
	if length == 1 && w[at].text != n.noun && !w[at].capital && !w.isAimedAt(at) {
		return 0, false
	}
	number := w.numberOf(at, at+length, n.number)
	return length, number == "" || number == n.number || n.number == "" && number == "1"
}

// isShortenedAt reports "H2" or "SH2" for a Shadow Hound of a pack.
func (n name) isShortenedAt(w words, at int) bool {
	if n.number == "" || n.noun == "" || w[at].used || !w.isNumber(at+1) || !w[at+1].joined {
		return false
	}
	var initials strings.Builder
	for _, one := range n.kind {
		initials.WriteString(one[:min(len(one), 1)])
	}
	return w.is(at, initials.String(), n.noun[:1])
}

var ordinals = []string{"", "first", "second", "third", "fourth", "fifth", "sixth"}

// numberOf reads which of a pack is meant: "hound 2", "hound #2", "hound two", "hound B" or "the second hound".
func (w words) numberOf(start, end int, own string) string {
	at := w.skip(end, "#", "no", "number")
	if w.is(end, "(") && w.is(end+2, ")") {
		at = end + 1
	}
	lettered := own != "" && !isDigit(rune(own[0]))
	switch {
	case w.at(at).used:
	case w.isNumber(at) || w.amount(at).Filled && !w.is(at+1, "more", "last", "of"):
		return w.amount(at).String()
	case lettered && len(w.at(at).text) == 1 && w[at].text >= "a" && w[at].text <= "z" && (w[at].capital || w[at].text != "a"):
		return w[at].text
	}
	if w.is(start-1, "st", "nd", "rd", "th") {
		return w.at(start - 2).number.String()
	}
	if n := slices.Index(ordinals, w.at(start-1).text); n > 0 {
		return strconv.Itoa(n)
	}
	return ""
}

// isAimedAt reports whether the words before a name make it the target in so many words.
func (w words) isAimedAt(at int) bool {
	verb := w.verbBefore(at)
	onto := w.is(verb, "on", "to", "at") && (w.is(verb-1, "attack", "hit", "shoots", "shot", "fires") || w.is(verb-1, damageWords...) || w.isNumber(verb-1))
	return onto || w.is(verb, "vs") || w.isAttacked(at)
}

func (w words) isAttacked(at int) bool {
	verb := w.verbBefore(at)
	return w.is(verb, "attacks", "attacking", "target", "targets", "targeting", "shoots") || w.is(verb, "attack") && !w.is(verb-1, "s", "its") && !w[verb].used
}

func (w words) verbBefore(name int) int {
	const reach = 4
	at := name - 1
	for at > name-reach && (w.is(at, "the", ":", "=") || slices.Index(ordinals, w.at(at).text) > 0) {
		at--
	}
	if w.is(at, ".") && w.is(at-1, "vs") || w.is(at, "is") && w.is(at-1, "target") {
		return at - 1
	}
	return at
}

// Aim gives those of the names that the roll may be aimed at, and reports whether its post names any creature.
func (r *Roll) Aim(names []string) (fits []string, named bool) {
	parsed := namesOf(names)
	if r.Target != "" {
		fits, _ = aim([]words{split("attacks " + r.Target)}, names, parsed)
		return fits, true
	}
	fits, named = aim(r.about, names, parsed)
	if named {
		return fits, true
	}
	return aim(r.aboutEarlier, names, parsed)
}

func aim(lines []words, names []string, parsed []name) (fits []string, named bool) {
	var all, aimed [][]string
	meant := false // some mention is more than speech, or in passing
	for _, w := range lines {
		inSpeech := false
		for at := 0; at < len(w); at++ {
			inSpeech = inSpeech != w.is(at, `"`, "“", "”")
			mention, length := mentionAt(w, at, names, parsed)
			if length == 0 {
				// A name that fits nothing may be of a creature that the fight lacks.
				named = named || w[at].capital && !w[at].used && w.isAttacked(at)
				continue
			}
			all = append(all, mention)
			meant = meant || !inSpeech && !w.isPassed(at)
			if w.isAimedAt(at) {
				aimed = append(aimed, mention)
			}
			at += length - 1
		}
	}
	if !meant {
		return nil, named
	}
	fits = common(all)
	if len(fits) == 0 {
		fits = common(aimed)
	}
	return fits, true
}

// mentionAt gives the names that the most words from a place spell.
func mentionAt(w words, at int, names []string, parsed []name) (mention []string, longest int) {
	for i, n := range parsed {
		length, numbered := n.fit(w, at)
		if length > longest {
			mention, longest = nil, length
		}
		if length == longest && numbered {
			mention = append(mention, names[i])
		}
	}
	return mention, longest
}

func common(mentions [][]string) []string {
	if len(mentions) == 0 {
		return nil
	}
	fits := slices.Clone(mentions[0])
	for _, mention := range mentions[1:] {
		fits = slices.DeleteFunc(fits, func(name string) bool { return !slices.Contains(mention, name) })
	}
	return fits
}
