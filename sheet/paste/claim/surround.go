package claim

import "slices"

// surroundings are the lines that may speak of a roll: from what leads into it, up to what leads into the next.
func (r *reader) surroundings(i int, lines []line) []line {
	from, to := 0, len(lines)
	switch {
	case i > 0 && r.rolls[i-1].Fights():
		from = r.leadIn(i, lines)
	case i > 0:
		from = placeOf(lines, min(r.rolls[i].First, r.rolls[i-1].Last+1))
	}
	if i+1 < len(r.rolls) {
		to = max(r.leadIn(i+1, lines), placeOf(lines, r.rolls[i].Last+1))
	}
	return lines[from:max(from, to)]
}

func placeOf(lines []line, number int) int {
	at, _ := slices.BinarySearchFunc(lines, number, func(l line, number int) int { return l.number - number })
	return at
}

// paragraphOf is the place where the paragraph of a line begins.
func paragraphOf(lines []line, number int) int {
	at := placeOf(lines, number)
	for at > 0 && at < len(lines) && lines[at-1].number+1 >= lines[at].number {
		at--
	}
	return at
}

// leadIn is where the words begin that bring in an attack after another: "Then at the hound:".
// Whatever else lies between two rolls speaks of the first.
func (r *reader) leadIn(i int, lines []line) int {
	first := placeOf(lines, r.rolls[i].First)
	if !r.rolls[i].Fights() || !r.rolls[i-1].Fights() || first == len(lines) {
		return first
	}
	start, after := first, placeOf(lines, r.rolls[i-1].Last+1)
	joined := true // no blank line parts it from the roll
	for at := first - 1; at >= after && !lines[at].tellsOutcome(); at-- {
		w := lines[at].words()
		joined = joined && lines[at].number+1 == lines[at+1].number
		opensParagraph := at > 0 && lines[at-1].number+1 < lines[at].number
		if joined && opensParagraph || w.is(len(w)-1, ":") || w.has(0, 3, "then", "next") || w.is(0, "second", "now") {
			start = at
		}
	}
	return start
}

func (l *line) tellsOutcome() bool {
	w := l.words()
	amount := l.hasDigit() && w.has(0, len(w), slices.Concat(damageWords, dealWords, takeWords)...)
	return l.rolled != "" || amount || w.has(0, len(w), "hit", "hits", "miss", "misses", "missed", "dead", "dies")
}
