package claim

import "roan/rules"

// targetAt reads a number to reach that stands between a label and its sum: "To Hit (3+): 4 + 1".
func targetAt(w words, at int) (target rules.Box, sum int) {
	at = w.skip(at, "vs", "need", "needs")
	if !w.isNumber(at) || !w.is(at+1, "+") || !w.is(at+2, ")", ":") {
		return rules.Box{}, 0
	}
	sum = w.skip(at+2, fillers...)
	if !w.isNumber(sum) || w.phraseAt(sum).bare() {
		return rules.Box{}, 0
	}
	return w[at].number, sum
}

// isTN reports the number of "T#7" or "TN 7".
func isTN(w words, at int) bool {
	return w.isNumber(at) && (w.is(at-1, "t", "tn") || w.is(at-1, "#") && w.is(at-2, "t", "tn")) && !w.is(at-2, "'")
}

// targetBefore reads the T# that leads into a sum: "T#7: 5, 5, 6" or "(T#7): DICE 5, 5, 6".
func targetBefore(w words, sum int) rules.Box {
	const reach = 4
	at := sum - 1
	for at >= sum-reach && w.is(at, fillers...) {
		at--
	}
	if !isTN(w, at) || !w.has(at, sum, ":", ")") {
		return rules.Box{}
	}
	return w[at].number
}

// onlyTarget is the T# of a line that has one, and no sum.
func onlyTarget(w words) rules.Box {
	var target rules.Box
	for at := range w {
		if w[at].used || isTN(w, at) && target.Filled {
			return rules.Box{}
		}
		if isTN(w, at) {
			target = w[at].number
		}
	}
	return target
}
