package claim

import "roan/rules"

// Sum is dice and a modifier as a post gives them.
type Sum struct {
	Faces    []int     // none if the post gives only what they add up to
	Dice     rules.Box // what they add up to, if that is all that it gives
	Modifier int
	Total    rules.Box // as stated
	Against  rules.Box // the number that the post says it had to reach
	Verdict  rules.Verdict
}

// term is a number of a sum, with its sign.
type term struct {
	value    int
	modifier bool // it is called one
}

// phrase is the numbers of a sum, before it is known which of them are dice.
type phrase struct {
	Sum

	start, end int
	listed     []int // the numbers before any sign
	terms      []term
	saysDie    bool
	dropped    rules.Box // the face that it says is left out
}

// bare reports a lone number, which may be a die, a total or no roll at all.
func (p phrase) bare() bool { return len(p.listed) == 1 && p.terms == nil && !p.Total.Filled }

// threeDice reports whether the phrase can only be a roll of 3d6.
func (p phrase) threeDice() bool { return len(p.listed) > 1 || len(p.terms) >= 2 && p.addsFaces() }

// addsFaces reports whether the next two terms could be dice, as in "4 + 4 + 5 + 2".
func (p phrase) addsFaces() bool {
	for _, next := range p.terms[:2] {
		if next.modifier || next.value < 1 || next.value > 6 {
			return false
		}
	}
	return p.listed[0] <= 6
}

// as reads the phrase as a roll of so many dice.
func (p phrase) as(dice rules.Dice) *Sum {
	sum, terms := p.Sum, p.terms
	switch {
	case p.bare() && !p.saysDie:
		sum.Total = rules.Filled(p.listed[0])
	case dice == rules.OneD6 || len(p.listed) > 1:
		sum.Faces = p.listed
	case p.threeDice():
		sum.Faces, terms = []int{p.listed[0], terms[0].value, terms[1].value}, terms[2:]
	default:
		sum.Dice = rules.Filled(p.listed[0])
	}
	for _, next := range terms {
		sum.Modifier += next.value
	}
	return &sum
}

var (
	dieWords      = []string{"die", "dice", "d6", "1d6", "3d6"}
	modifierWords = []string{"mod", "modifier", "bonus", "penalty"}
	equalsWords   = []string{"=", ">", "→", "is", "makes", "gives", "equals", "total", "totals", "totalling"}
)

// phraseAt reads a sum whose first number is at start: "3 + MOD 1 = 4", "4, 4, 5 + 2 = 15 vs T#13" or "5 (4+1)".
func (w words) phraseAt(start int) phrase {
	p := phrase{start: start, saysDie: w.has(start-2, start, dieWords...)}
	at := w.readTerms(&p, start)
	switch {
	case w.is(at, "(", "[", "=") && p.bare():
		at = w.readWorking(&p, at)
	case p.terms != nil || len(p.listed) > 1:
		at = w.readTotal(&p, at)
	}
	p.end = w.readVerdict(&p.Sum, at)
	return p
}

// unshownDice reads "3d6+2 = 15", where the dice are what is left of the total.
// They stand at from, or else just before start, which is past a label's fillers.
func (w words) unshownDice(from, start int) (p phrase, found bool) {
	at := start - 1
	switch {
	case start == from:
		at = from
	case w.is(start-1, "-"):
		at--
	}
	if !w.is(at, "d6", "1d6", "3d6") {
		return phrase{}, false
	}
	modifier, end := w.termAt(at + 1)
	if end == 0 {
		return phrase{}, false
	}
	end = w.readTotal(&p, end)
	if !p.Total.Filled {
		return phrase{}, false
	}
	modifier.modifier = true
	p.start, p.listed, p.terms = at, []int{p.Total.Value - modifier.value}, []term{modifier}
	p.end = w.readVerdict(&p.Sum, end)
	return p, true
}

func (w words) readTerms(p *phrase, at int) int {
	p.listed = []int{w[at].number.Value}
	at++
	second := w.skip(at, ",", "/")
	third := w.skip(second+1, ",", "/", "and", "&")
	if w.isNumber(second) && w.isNumber(third) {
		p.listed, at = append(p.listed, w[second].number.Value, w[third].number.Value), third+1
		at = w.readDropped(p, at)
	}
	const mostTerms = 12
	for len(p.terms) < mostTerms {
		next, end := w.termAt(w.pastRemark(at))
		if end == 0 {
			break
		}
		p.terms, at = append(p.terms, next), end
	}
	return at
}

// readDropped reads "drop the 6" after three faces.
func (w words) readDropped(p *phrase, at int) int {
	verb := w.skip(at, ",", "(")
	face := w.skip(verb+1, "the", "a")
	if !w.is(verb, "drop", "drops", "dropping", "dropped") || !w.isNumber(face) {
		return at
	}
	p.dropped = w[face].number
	return w.skip(face+1, ")")
}

// pastRemark steps over what names a number: "(total)", "(knife)", "ACC", or a closing bracket.
func (w words) pastRemark(at int) int {
	const longest = 6
	if w.is(at, "(") {
		for i := at + 1; i < at+longest && !w.isNumber(i); i++ {
			if w.is(i, ")") {
				return i + 1
			}
		}
	}
	signFollows := w.is(at+1, "+", "-", "=") && w.isNumber(at+2) && w.label(at).role == noRole
	if w.is(at, ")", "]") || signFollows && !w.isNumber(at) && len(w.at(at).text) > 1 && !w.is(at, modifierWords...) && !w.is(at, equalsWords...) && !w.isStat(at) {
		return at + 1
	}
	if (w.isStat(at) || w.is(at, modifierWords...)) && (w.is(at-2, "+", "-", "plus", "minus") || w.is(at+1, "=")) {
		return at + 1
	}
	return at
}

// termAt reads "+ 1", "- MOD 1", "+ MOD -1", ", mod +1" or "(+1)". Its end is 0 if there is none.
func (w words) termAt(at int) (next term, end int) {
	const longest = 7
	sign, signed := 1, false
	for i := w.skip(at, ",", "("); i < at+longest; i++ {
		switch {
		case w.is(i, "+", "plus"):
			signed = true
		case w.is(i, "-", "minus"):
			sign, signed = -1, true // "- MOD -1" is one minus said twice
		case w.is(i, modifierWords...) || w.isStat(i):
			next.modifier = true
		case w.is(i, "(", ":", "my", "of") && (signed || next.modifier):
		case sign < 0 && w.is(i+1, damageWords...): // a dash, as in "React 2 - 1 dmg"
			return term{}, 0
		case w.isNumber(i) && (signed || next.modifier) && (next.modifier || !w.is(at, ",") || w.has(i+1, i+3, "=")):
			next.value = sign * w[i].number.Value
			return next, i + 1
		case w.is(i-1, "+") && !w.isNumber(i) && w.isNumber(i+1) && w.is(i+2, "=") && w.label(i).role == noRole:
			next.modifier = true // "+ knife 1 ="
		default:
			return term{}, 0
		}
	}
	return term{}, 0
}

func (w words) readTotal(p *phrase, at int) int {
	if p.terms != nil && w.isNumber(at) && at == len(w)-1 { // the last column of a table
		p.Total = w[at].number
		return at + 1
	}
	i := w.skip(w.pastRemark(at), ",", ")", "for", "a", "so")
	if w.is(i, "-") && w.is(i+1, ">") {
		i++
	}
	if !w.is(i, equalsWords...) {
		return at
	}
	i = w.skip(w.skip(i, equalsWords...), "of", ":")
	sign := 1
	if w.is(i, "-") {
		sign, i = -1, i+1
	}
	if !w.isNumber(i) {
		return at
	}
	p.Total = rules.Filled(sign * w[i].number.Value)
	return i + 1
}

// readWorking reads the sum behind a total that came first.
func (w words) readWorking(p *phrase, at int) int {
	first := w.skip(w.skip(at+1, dieWords...), "rolled", "roll", "a", ":")
	if !w.isNumber(first) {
		return at
	}
	var working phrase
	end := w.readTerms(&working, first)
	switch {
	case !working.bare():
		p.Total, p.listed, p.terms = rules.Filled(p.listed[0]), working.listed, working.terms
		return w.skip(end, ")", "]")
	case w.is(at, "="): // "DIE 4 = 4"
		p.Total = w[first].number
		return end
	}
	return at
}

var verdicts = map[string]rules.Verdict{
	"success": rules.Success, "succeeds": rules.Success, "succeeded": rules.Success, "successful": rules.Success, "pass": rules.Success,
	"passes": rules.Success, "passed": rules.Success, "holds": rules.Success, "held": rules.Success, "defended": rules.Success,
	"blocked": rules.Success, "dodged": rules.Success,
	"failure": rules.Failure, "fail": rules.Failure, "fails": rules.Failure, "failed": rules.Failure,
}

// readVerdict reads what may follow a sum: "vs T#9: Success".
func (w words) readVerdict(sum *Sum, at int) int {
	i := w.skip(at, ",", "(")
	if w.is(i, "vs", "v", "versus", "against", "needed", "needing", "need", "tn", "t") {
		i = w.skip(i+1, ".", "a", "t", "tn", "#", "of", "target")
		if w.isNumber(i) {
			sum.Against, at = w[i].number, w.skip(i+1, "+")
		}
	}
	i = w.skip(at, ":", ",", "-", "—", "(", ")", ">", ".", "a", "so")
	verdict, said := verdicts[w.at(i).text]
	if said && !w.is(i+1, "to") {
		sum.Verdict, at = verdict, i+1
	}
	return at
}
