package claim

import (
	"roan/rules"
	"roan/sheet/thread"
)

// readAbout reads what the lines round a roll say of it: damage, verdicts and who it is aimed at.
// Hidden words count only for a roll that is hidden too.
func (r *Roll) readAbout(lines []line) {
	const terse = 8 // a line of more words may be story
	opening := paragraphOf(lines, r.First)
	for i := range lines {
		l := &lines[i]
		if l.voice == thread.Hidden && r.Voice != thread.Hidden {
			continue
		}
		w := l.words()
		r.readHint(w)
		if r.Fights() || r.mayBeShot() {
			before := len(r.amounts)
			r.readDamage(w)
			if len(r.amounts) > before {
				r.quote(l)
			}
			r.about = append(r.about, w)
		}
		leads := i >= opening && len(w) <= terse
		if (leads || l.number >= r.First) && !l.isStatus() {
			r.mechanics = append(r.mechanics, w)
		}
		if r.Kind != Melee && !l.isStatus() {
			r.doubtModifiers(w)
		}
		if l.number >= r.Last {
			r.readStrays(w)
			r.doubtCorrection(w)
		}
		if l.number >= r.First && (l.hasDigit() || len(w) <= terse || w.is(0, "ooc")) {
			r.readVerdicts(w)
		}
	}
	for _, throw := range r.Throws {
		reason := split(throw.Reason)
		r.about = append(r.about, reason)
		if kind, stat := reason.hint(len(reason)); r.Kind == Test && r.Stat == rules.NoStat && kind != Unexplained {
			r.Kind, r.Stat = kind, stat
		}
	}
	if r.mayBeShot() && r.Damage("").Deals != nil {
		r.Kind, r.Stat = Ranged, rules.NoStat
	}
}

// readPreamble reads what stands above all the rolls of a post, which may give one modifier for them all.
func (r *Roll) readPreamble(lines []line) {
	const nearest = 4
	if r.Sum == nil || r.Sum.Modifier != 0 {
		return
	}
	for i := max(len(lines)-nearest, 0); i < len(lines); i++ {
		if lines[i].voice != thread.Hidden && !lines[i].isStatus() {
			r.doubtModifiers(lines[i].words())
		}
	}
}

// mayBeShot reports a test that is a ranged attack if it deals damage.
func (r *Roll) mayBeShot() bool {
	return r.Kind == Test && (r.Stat == rules.NoStat || r.Stat == rules.ACC)
}

// readHint lets the post say what its lone die is for.
func (r *Roll) readHint(w words) {
	if r.OneDie() && r.Throws[0].Reason == "" && w.has(0, len(w), "initiative", "init") {
		r.Kind = Initiative
	}
}

var hitVerdicts = map[string]rules.Verdict{
	"hit": rules.Success, "hits": rules.Success, "miss": rules.Failure, "misses": rules.Failure, "missed": rules.Failure,
}

func (r *Roll) readVerdicts(w words) {
	attack := r.Hit
	if r.Kind == Ranged {
		attack = r.Sum
	}
	for at := range w {
		verdict, ofAttack := hitVerdicts[w[at].text]
		hedged := w.has(at-4, at, "if", "whether", "hope", "hopefully", "not", "no", "t", "never") || w.is(at+1, "?")
		switch {
		case w[at].used || hedged:
		case ofAttack && attack != nil && w.speaksOfOwnBlow(at):
			attack.say(verdict, w, at+1)
		case r.Defend != nil && w.label(at).role == defendRole && !w.is(at, "to"):
			after := w.skip(at+1, ":", "roll", "is", "a", "-")
			r.Defend.say(verdicts[w.at(after).text], w, after+1)
			r.Defend.say(verdicts[w.at(w.before(at)).text], w, at+1)
		case !r.Fights() && r.Sum != nil && r.Sum.Verdict == rules.NoVerdict:
			r.Sum.Verdict = verdicts[w[at].text]
		}
	}
}

// before is the place of the verb in "failed to defend".
func (w words) before(at int) int {
	if w.is(at-1, "to", "my", "the", "her", "his") {
		return at - 2
	}
	return at - 1
}

// speaksOfOwnBlow passes over "to hit", "Hit Points", "it hits me" and "takes a hit".
func (w words) speaksOfOwnBlow(at int) bool {
	label := w.is(at-1, "to", "-") || w.is(at+1, "points", "point", "roll", "die")
	suffered := w.is(at-1, "get", "gets", "got", "am", "m", "is", "was", "been", "being") || w.has(at-2, at, takeWords...) ||
		w.is(at+1, selfWords...) || w.is(at+1, "back", "by")
	creatures := w.is(at-1, "it") || w.isNumber(at-1) && !w[at-1].used || w.is(at, "hits", "misses") && w.is(at-2, "the")
	return !label && !suffered && !creatures
}

// say notes the first verdict that the post gives, and a number to reach after it: "Hit (3+)".
func (s *Sum) say(verdict rules.Verdict, w words, after int) {
	if verdict == rules.NoVerdict || s.Verdict != rules.NoVerdict {
		return
	}
	s.Verdict = verdict
	at := w.skip(after, "(", "vs", "on", "a")
	if w.isNumber(at) && w.isTarget(at) {
		s.Against = w[at].number
	}
}
