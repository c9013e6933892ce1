package news

import (
	"regexp"
	"strconv"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// The pieces that Roan's sentences are made of. Each is one group, but for where, which is a title and a stat.
const (
	signed    = `([+-]?\d{1,4})`
	amount    = `(\d{1,7})`
	where     = `(?:(.+)'s )?(ACC|INT|CHA|DUR|POW|SPD)`
	shortSpan = `(\d{1,5}d \d{1,2}h|\d{1,5}d|\d{1,2}h)`
	longSpan  = `(\d{1,5} days? and \d{1,2} hours?|\d{1,5} days?|\d{1,4} hours?)`
	inPlace   = `(in the Vast|under cover|in True Shelter)`
)

// phrase is a pattern, and what a line that fits it says.
type phrase struct {
	pattern func() *regexp.Regexp
	hear    func(h *hearing, match []string)
}

func says(pattern string, hear func(*hearing, []string)) phrase {
	return phrase{lazy.Regexp(pattern), hear}
}

// firstOf is the first phrase that fits a text, or nil.
func firstOf(phrases []phrase, text string) func(*hearing) {
	for _, p := range phrases {
		if match := p.pattern().FindStringSubmatch(text); match != nil {
			return func(h *hearing) { p.hear(h, match) }
		}
	}
	return nil
}

// number reads digits that a pattern has admitted.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func box(digits string) rules.Box { return rules.Box{Value: number(digits), Filled: digits != ""} }

// debts is what a post says is owed.
type debts struct {
	targets []int
	losses  int
}

func debtsOf(text string) debts {
	owed := sheet.Condition{Owed: fromtext.Owed(text)}
	return debts{owed.Targets(), len(owed.Owing(rules.SleepLoss))}
}
