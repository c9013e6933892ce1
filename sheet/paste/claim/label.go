package claim

// role is what a label says that a number is for.
type role int

const (
	noRole role = iota
	hitRole
	defendRole
	reactRole
	initiativeRole
)

type label struct {
	role   role
	length int
	// loose marks a word of everyday prose, which labels only a sum that is written out.
	loose bool
}

func (w words) label(at int) label {
	if w.is(at, "to") {
		after := w.skip(at+1, "-")
		return label{role: w.labelWord(after).role, length: after + 1 - at}
	}
	return w.labelWord(at)
}

// labelWord is the label that one word makes.
func (w words) labelWord(at int) label {
	switch w.at(at).text {
	case "tohit":
		return label{hitRole, 1, false}
	case "hit", "attack", "atk", "att", "th", "pink":
		return label{hitRole, 1, true}
	case "todefend":
		return label{defendRole, 1, false}
	case "defend", "defense", "defence", "def", "dodge", "td", "aqua", "blue":
		return label{defendRole, 1, true}
	case "h", "d":
		if w.is(at+1, ":", "=") {
			return label{map[string]role{"h": hitRole, "d": defendRole}[w[at].text], 1, true}
		}
	case "react", "reaction", "green":
		return label{reactRole, 1, false}
	case "r", "reacts":
		if w.is(at, "reacts") || w.is(at+1, ":", "=") {
			return label{reactRole, 1, false}
		}
	case "initiative", "init", "ini":
		return label{initiativeRole, 1, false}
	}
	return label{}
}

// labelled is a phrase with what it is for.
type labelled struct {
	phrase
	label

	// inTotals marks a lone number before its label: "7 to hit".
	inTotals bool
}

var fillers = append([]string{
	":", ")", "]", "(", "[", "=", "-", "—", ">", "|", "roll", "rolled", "rolls", "a", "an", "is", "of", "was", "with", "i", "got", "result", "dis",
}, dieWords...)

// phrases finds the sums of a line. Each belongs to the label before it, or else to the one just after.
func (w words) phrases() []labelled {
	var found []labelled
	trailing := false // this line puts its labels after its sums
	inTotals := w.tellsTotal(hitRole) && w.tellsTotal(defendRole)
	for at := 0; at < len(w); at++ {
		named, start := w.label(at), at
		if named.role != noRole {
			start = w.skip(at+named.length, fillers...)
		}
		against, past := targetAt(w, start)
		if named.role != noRole && against.Filled {
			start = past
		}
		derived, unshown := w.unshownDice(at, start)
		if !unshown && (!w.isNumber(start) || w.isTarget(start)) {
			continue
		}
		next := labelled{phrase: derived, label: named}
		if !unshown {
			next.phrase = w.phraseAt(start)
		}
		if !next.Against.Filled && named.role != noRole {
			next.Against = against
		}
		end := next.end
		if named.role == noRole {
			after := w.skip(end, "(", "for", "on", "my")
			follows := w.label(after)
			past := after + follows.length
			switch {
			case follows.role == noRole:
			case inTotals && next.bare() && w.is(after, "to"):
				next.label, next.inTotals, end, trailing = follows, true, past, true
			case follows.role == initiativeRole && next.bare() && w.is(end, "for", "on") && w.has(start-3, start, "rolled", "rolls", "roll", "got", "gets"):
				next.label, end = follows, w.readRest(&next.phrase, past)
			case trailing || !next.bare() && !w.leadsOn(past, next.phrase):
				next.label, end, trailing = follows, past, true
			}
		}
		if next.role != noRole || !next.bare() || next.Against.Filled {
			found = append(found, next)
			w.use(at, end)
			at = end - 1
		}
	}
	return found
}

// tellsTotal reports whether the line has a "7 to hit", which is no "+1 to hit" and no "needs 3 to hit".
func (w words) tellsTotal(wanted role) bool {
	for at := range w {
		if w.isNumber(at) && w.is(at+1, "to") && w.label(at+1).role == wanted && !w.is(at-1, "+", "-") && !w.has(at-2, at, "need", "needs") {
			return true
		}
	}
	return false
}

// readRest reads the end of a sum that its label has cut in two: "a 4 for initiative, plus 2 SPD so 6".
func (w words) readRest(p *phrase, at int) (end int) {
	p.end = at
	start := w.skip(at, ",")
	modifier, end := w.termAt(start)
	if end == 0 {
		return at
	}
	p.terms = []term{modifier}
	p.end = w.readTotal(p, end)
	so := w.skip(w.pastRemark(end), ",")
	if !p.Total.Filled && w.is(so, "so", "for") && w.isNumber(so+1) {
		p.Total, p.end = w[so+1].number, so+2
	}
	return p.end
}

// leadsOn reports whether a label that follows a sum has one of its own, and so is not that sum's.
func (w words) leadsOn(at int, before phrase) bool {
	start := w.skip(at, fillers...)
	return w.isNumber(start) && (w.has(at, start, ":", ")", "die") || before.threeDice() || w.labelWord(len(w)-1).role == noRole && w.labelWord(len(w)-2).role == noRole)
}

// isTarget reports a number to reach, such as "4+".
func (w words) isTarget(at int) bool {
	_, end := w.termAt(at + 1)
	return w.is(at+1, "+") && end == 0
}
