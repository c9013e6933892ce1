package claim

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// There is no end to the ways of saying "and one more" or "no, the other one". So what is listed here is
// what is known to be harmless, and any other number or creature beside the dice is asked about.

// leftovers is a line once its sums and amounts have been read.
type leftovers struct{ words }

// Unaccounted says what an attack's mechanics hold that its reading leaves out, or is empty.
// The attack is on target, one of names, and leaves it with so many Hit Points.
func (r *Roll) Unaccounted(target string, names []string, left int) string {
	parsed := namesOf(names)
	for _, line := range r.mechanics {
		w := leftovers{line}
		speaksOfRules := w.is(0, "ooc", "edit") || slices.ContainsFunc(line, func(one word) bool { return one.used })
		for at := 0; at < len(line); at++ {
			mention, length := mentionAt(line, at, names, parsed)
			switch {
			case length > 0 && speaksOfRules && len(mention) > 0 && !slices.Contains(mention, target) && !w.isPassed(at):
				return fmt.Sprintf("The post also names %s.", mention[0])
			case length > 0:
				at = w.endOfName(at+length) - 1
			case w.isLoose(at) && !w.isOfSomethingElse(at) && !w.restates(at, left):
				return w.notUnderstood(at)
			}
		}
	}
	return ""
}

// endOfName is the place after any number that follows a name.
func (w leftovers) endOfName(end int) int {
	at := w.skip(end, "#", "no", "number", "(")
	if w.amount(at).Filled {
		return at + 1
	}
	return end
}

// isLoose reports a number that nothing has read. "One" is too often no number, and 0 changes nothing.
func (w leftovers) isLoose(at int) bool {
	return w.amount(at).Value > 0 && !w.at(at).used && !w.is(at, "one")
}

var (
	// otherLabels come before a number that is no part of an attack, and otherUnits after one.
	otherLabels = []string{"gap", "mg", "round", "day", "area", "hp", "msg", "post", "base", "t", "tn", "vs", "need", "needs", "needed", "defense", "armour", "armor"}
	otherUnits  = []string{"hp", "left", "area", "feet", "ft", "st", "nd", "rd", "th", "am", "pm", "defense", "armour", "armor"}
)

// isOfSomethingElse reports a number whose own words say that it is not of the blow.
func (w leftovers) isOfSomethingElse(at int) bool {
	label := at - 1
	for label > at-5 && (w.is(label, "#", ":", "+", "-", "(", ",", "/", "a", "is", "now", "at", "to", "still", "stops") || w.is(label+1, "/") && w.isNumber(label)) {
		label--
	}
	// POW is damage too, unless it has just changed.
	ofStat := w.isStat(label) && (!w.is(label, "pow", "power") || w.has(label, at, "now")) || w.isStat(at+1) && !w.is(at-1, "+")
	unit := w.at(at + 1).text
	counts := len(unit) > 3 && strings.HasSuffix(unit, "s") && !w.is(at+1, "points", "plus", "bonus", "less", "hits", "times") && !w.is(at-1, "+")
	return w.isTarget(at) || w.is(label, otherLabels...) || w.is(at+1, otherUnits...) || ofStat || counts || w.isOfWound(at)
}

// isOfWound reports a number in a sentence that has come to the damage that the Roan takes.
func (w leftovers) isOfWound(at int) bool {
	const reach = 16
	if w.is(at-1, "takes") && w.is(at+1, "on") && w.has(at, at+reach, "now") { // "takes 2 on The Boy's POW, now +1"
		return true
	}
	if w.is(at-1, "+") && !w.is(at-2, "now", "to", "at") {
		return false
	}
	for i := at - 1; i >= max(at-reach, 0) && !w.is(i, ".", "!", "?", ";", "but"); i-- {
		if w.at(i).used {
			return w.at(i).wound
		}
	}
	return false
}

// restates reports the Hit Points that are left: "down to 4".
func (w leftovers) restates(at, left int) bool {
	return w.is(at-1, "at", "on", "to") && w.amount(at).Value == left
}

func (w leftovers) notUnderstood(at int) string {
	sign := ""
	if w.is(at-1, "+", "-", "#") {
		sign = w.at(at - 1).text
	}
	return fmt.Sprintf("Roan cannot tell what the %s%s is for.", sign, w.at(at).text)
}

// useParts marks what an amount is made of, as in "3 dmg (+2 POW, +1 knife)", if the parts add up to it.
func useParts(w words, end, value int) {
	const longest = 16
	if !w.is(end, "(") {
		return
	}
	sum := 0
	for at := end; at < end+longest; at++ {
		switch {
		case w.is(at, ")") && sum == value:
			w.use(end, at)
			return
		case w.is(at-1, "-"):
			sum -= w.at(at).number.Value
		default:
			sum += w.at(at).number.Value
		}
	}
}

// doubtModifiers asks about a "+2" that stands apart from a test or an initiative, and is not the one that its sum has.
func (r *Roll) doubtModifiers(line words) {
	if r.Sum == nil || r.Kind == Unexplained {
		return
	}
	w := leftovers{line}
	for at := range line {
		if !w.isLoose(at) || !w.is(at-1, "+", "-", "plus", "minus") || w.isNumber(at-2) || w.is(at-1, "-") && !w.at(at).joined {
			continue
		}
		value := w.amount(at).Value
		if w.is(at-1, "-", "minus") {
			value = -value
		}
		stat, ofStat := w.statBeside(at)
		changed := w.is(at-2, "now", "to", "at", "base") || w.is(at+1, "mind", "gap", "mg") || w.is(at+1, damageWords...) || w.isOfWound(at)
		ofMelee := w.label(at+1).role == hitRole || w.label(at+1).role == defendRole
		if value != r.Sum.Modifier && !changed && !ofMelee && (!ofStat || r.adds(stat)) {
			r.doubt(w.notUnderstood(at))
		}
	}
}

// statBeside is the stat of "SPD +1", "SPD is +1" or "+1 SPD".
func (w leftovers) statBeside(number int) (rules.Stat, bool) {
	for _, at := range []int{number - 2, number + 1, number - 3} {
		if w.isStat(at) {
			return stats[w.at(at).text], true
		}
	}
	return rules.NoStat, false
}

// adds reports whether a stat may be the roll's modifier.
func (r *Roll) adds(stat rules.Stat) bool {
	switch r.Kind {
	case Initiative:
		return stat == rules.SPD
	case MindGapTest:
		return stat == rules.CHA
	case Ranged:
		return stat == rules.ACC
	default:
		return r.Stat == rules.NoStat || r.Stat == stat
	}
}
