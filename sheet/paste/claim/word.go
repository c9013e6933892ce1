package claim

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"roan/rules"
	"roan/rules/tidy"
)

// word is a run of letters, a number or one mark.
type word struct {
	text    string // folded
	number  rules.Box
	capital bool // it begins with one, and begins no sentence
	used    bool // it is part of a sum, a label or an amount, and so of no name
	wound   bool // it is part of damage that the Roan takes
	joined  bool // no space comes before it
}

// words is one line. Reading past either end gives the empty word.
type words []word

func split(line string) words {
	var all words
	joined := false
	for line != "" {
		first, size := utf8.DecodeRuneInString(line)
		switch {
		case unicode.IsLetter(first):
			size = runOf(line, func(char rune) bool { return unicode.IsLetter(char) || unicode.IsMark(char) })
		case isDigit(first):
			size = runOf(line, isDigit)
		}
		size = max(size, diceLength(line))
		next := word{text: line[:size], joined: joined}
		joined = !unicode.IsSpace(first)
		line = line[size:]
		if unicode.IsSpace(first) || first == '*' || first == '_' {
			continue
		}
		if n, err := strconv.Atoi(next.text); err == nil && n <= rules.MaxNumber {
			next.number = rules.Filled(n)
		}
		next.capital = unicode.IsUpper(first) && !all.is(len(all)-1, "", ".", "!", "?", `"`)
		next.text = tidy.Fold(next.text)
		if len(next.text) > 3 {
			next.text = respelled(next.text)
		}
		all = append(all, next)
	}
	return all
}

func isDigit(char rune) bool { return char >= '0' && char <= '9' }

func runOf(text string, in func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, in))
}

// diceLength measures a leading "3d6" or "d6", which is one word and no number.
func diceLength(text string) int {
	count := runOf(text, isDigit)
	if count == len(text) || text[count] != 'd' && text[count] != 'D' {
		return 0
	}
	sides := runOf(text[count+1:], isDigit)
	if sides == 0 {
		return 0
	}
	return count + 1 + sides
}

func (w words) at(i int) word {
	if i < 0 || i >= len(w) {
		return word{}
	}
	return w[i]
}

func (w words) is(i int, texts ...string) bool {
	return slices.Contains(texts, w.at(i).text)
}

func (w words) isNumber(i int) bool { return w.at(i).number.Filled }

// skip gives the first place from i that holds none of the texts. It passes only a few.
func (w words) skip(i int, texts ...string) int {
	const most = 12
	for end := i + most; i < end && w.is(i, texts...); {
		i++
	}
	return i
}

// has reports whether one of the texts stands from one place up to another.
func (w words) has(from, to int, texts ...string) bool {
	for i := max(from, 0); i < min(to, len(w)); i++ {
		if w.is(i, texts...) {
			return true
		}
	}
	return false
}

func (w words) use(from, to int) {
	for i := max(from, 0); i < min(to, len(w)); i++ {
		w[i].used = true
	}
}

var spelled = map[string]int{"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}

// amount reads a number in figures or in letters.
func (w words) amount(i int) rules.Box {
	if n, ok := spelled[w.at(i).text]; ok {
		return rules.Filled(n)
	}
	return w.at(i).number
}

var stats = func() map[string]rules.Stat {
	named := map[string]rules.Stat{}
	for _, stat := range rules.Stats {
		named[strings.ToLower(stat.String())] = stat
		named[strings.ToLower(stat.Name())] = stat
	}
	return named
}()

func (w words) isStat(i int) bool {
	_, named := stats[w.at(i).text]
	return named
}
