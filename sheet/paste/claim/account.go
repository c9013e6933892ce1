package claim

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// There is no end to the ways of saying "and one more" or "no, the other one". So what is listed here is
// what is known to be harmless, and any other number or creature beside the dice is asked about.

// Unaccounted says what an attack's mechanics hold that its reading leaves out, or is empty.
// The attack is on target, one of names, and leaves it with so many Hit Points.
func (r *Roll) Unaccounted(target string, names []string, left int) string {
	parsed := namesOf(names)
	for _, w := range r.mechanics {
		speaksOfRules := w.is(0, "ooc", "edit") || slices.ContainsFunc(w, func(one word) bool { return one.used })
		for at := 0; at < len(w); at++ {
			mention, length := mentionAt(w, at, names, parsed)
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
func (w words) endOfName(end int) int {
	at := w.skip(end, "#", "no", "number", "(")
	if w.amount(at).Filled {
		return at + 1
	}
	return end
}

// isLoose reports a number that nothing has read. "One" is too often no number, and 0 changes nothing.
func (w words) isLoose(at int) bool {
	return w.amount(at).Value > 0 && !w[at].used && !w.is(at, "one")
}

var (
	// otherLabels come before a number that is no part of an attack, and otherUnits after one.
	otherLabels = []string{"gap", "mg", "round", "day", "area", "hp", "msg", "post", "base", "t", "tn", "vs", "need", "needs", "needed", "defense", "armour", "armor"}
	otherUnits  = []string{"hp", "left", "area", "feet", "ft", "st", "nd", "rd", "th", "am", "pm", "defense", "armour", "armor"}
)

// isOfSomethingElse reports a number whose own words say that it is not of the blow.
func (w words) isOfSomethingElse(at int) bool {
	label := at - 1
	for label > at-5 && (w.is(label, "#", ":", "+", "-", "(", ",", "/", "a", "is", "now", "at", "to", "still") || w.is(label+1, "/") && w.isNumber(label)) {
		label--
	}
	ofStat := w.isStat(label) && !w.is(label, "pow", "power") || w.isStat(at+1) && !w.is(at-1, "+")
	unit := w.at(at + 1).text
	counts := len(unit) > 3 && strings.HasSuffix(unit, "s") && !w.is(at+1, "points", "plus", "bonus", "less", "hits", "times") && !w.is(at-1, "+")
	return w.isTarget(at) || w.is(label, otherLabels...) || w.is(at+1, otherUnits...) || ofStat || counts || w.isOfWound(at)
}

// isOfWound reports a number in a sentence that has come to the damage that the Roan takes.
func (w words) isOfWound(at int) bool {
	const reach = 16
	if w.is(at-1, "+") && !w.is(at-2, "now", "to", "at") {
		return false
	}
	for i := at - 1; i >= max(at-reach, 0) && !w.is(i, ".", "!", "?", ";", "but"); i-- {
		if w[i].used {
			return w[i].wound
		}
	}
	return false
}

// restates reports the Hit Points that are left: "down to 4".
func (w words) restates(at, left int) bool {
	return w.is(at-1, "at", "on", "to") && w.amount(at).Value == left
}

func (w words) notUnderstood(at int) string {
	sign := ""
	if w.is(at-1, "+", "-", "#") {
		sign = w[at-1].text
	}
	return fmt.Sprintf("Roan cannot tell what the %s%s is for.", sign, w[at].text)
}

// useParts marks what an amount is made of, as in "3 dmg (+2 POW, +1 knife)", if the parts add up to it.
func (w words) useParts(end, value int) {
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
func (r *Roll) doubtModifiers(w words) {
	if r.Sum == nil || r.Kind == Unexplained {
		return
	}
	for at := range w {
		if !w.isLoose(at) || !w.is(at-1, "+", "-", "plus", "minus") || w.isNumber(at-2) || w.is(at-1, "-") && !w[at].joined {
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
func (w words) statBeside(number int) (rules.Stat, bool) {
	for _, at := range []int{number - 2, number + 1, number - 3} {
		if w.isStat(at) {
			return stats[w[at].text], true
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

// MovesOn reports a post that names its creature only in the story, and then turns to something that it does not name.
func (r *Roll) MovesOn(names []string) bool {
	if r.Target != "" {
		return false
	}
	parsed := namesOf(names)
	named, parted, moved := false, false, false
	for _, w := range r.about {
		story := !w.is(0, "ooc") && !slices.ContainsFunc(w, func(one word) bool { return one.used })
		for at := 0; at < len(w); at++ {
			_, length := mentionAt(w, at, names, parsed)
			switch {
			case length > 0 && w.isAimedAt(at):
				return false
			case length > 0:
				named, parted, moved = true, false, false
				at += length - 1
			case w.is(at, "and", "but", "so", "then", "before", ".", "!", ";", ","):
				parted = true
			case named && (w.pointsAtAnother(at) || story && parted && w.turnsTo(at)):
				moved = true
			}
		}
	}
	return moved
}

func (w words) pointsAtAnother(at int) bool {
	return w.is(at, "instead") || w.is(at, "one") && w.has(at-2, at, "the", "that") || w.is(at, "other") && w.is(at-1, "the")
}

func (w words) turnsTo(at int) bool {
	return w.is(at, "at", "on", "onto", "into", "for", "after", "towards", "toward") && w.is(at+1, "the", "that", "another")
}
