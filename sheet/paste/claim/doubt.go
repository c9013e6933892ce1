package claim

import (
	"fmt"
	"slices"
)

// Words round a roll can change what its numbers mean. Roan does not guess how: it asks.

func (r *Roll) doubt(doubt string) {
	const most = 4
	if len(r.doubts) < most && !slices.Contains(r.doubts, doubt) {
		r.doubts = append(r.doubts, doubt)
	}
}

// isTalk reports a sum that its sentence only supposes or recalls.
func (w words) isTalk(at int) bool {
	sentence := w.nearest(at, ".", "!", "?", "now", "this")
	last := w.nearest(at, "last")
	recalled := last > sentence && w.is(last+1, "round", "turn", "time", "post")
	supposed := w.nearest(at, "if")
	return recalled || w.nearest(at, "example", "suppose") > sentence || supposed > sentence && w.has(supposed, supposed+4, "roll", "rolled", "get", "got")
}

// doubtAmount notes what may make more, less or someone else's of the damage that stands from start to end.
func (r *Roll) doubtAmount(w words, start, end, value int) {
	const reach = 4
	next := w.skip(end, ",", "(")
	// "(+2 POW, +1 knife)" only says what it is made of.
	added := w.is(next, "+", "plus") && w.isNumber(next+1) && (!w.is(next-1, "(") || !w.has(next+2, next+2+reach, "+", "plus"))
	scaled := w.is(w.skip(next, "to", "on", "but"), "doubled", "halved", "twice", "each", "both", "apiece", "all") || w.is(next, "x", "×") && w.isNumber(next+1)
	suffered := w.is(end, "from") && w.has(end, end+reach+1, "ouch", "ow")
	anothers := w.is(start-1, "did") && w.has(start-reach-1, start, "s", "already")
	if added || scaled || suffered || anothers {
		r.doubt(fmt.Sprintf("The post may not mean that it deals %d.", value))
	}
}

// doubtCorrection notes a line such as "Edit: that should be 3".
func (r *Roll) doubtCorrection(w words) {
	for at := range w {
		corrects := w.is(at, "meant", "correction") || w.is(at, "should") && w.is(at+1, "be", "have", "read") || w.is(at, "make") && w.is(at+1, "that")
		for i := at; corrects && i < at+6; i++ {
			remains := w.is(i+1, "hp", "left") || w.is(at, "should") && w.is(i-1, "on", "at")
			if w.isNumber(i) && !w[i].used && !remains {
				r.doubt("The post corrects itself.")
			}
		}
	}
}

var passingWords = []string{
	"ignores", "ignoring", "past", "around", "round", "ducks", "ducking", "dodges", "dodging", "avoids", "avoiding", "from", "leaves", "leaving", "not",
}

// isPassed reports a creature that is named as something to get by, and so may not be the target.
func (w words) isPassed(name int) bool {
	return w.is(w.verbBefore(name), passingWords...)
}
