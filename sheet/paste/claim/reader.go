package claim

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet/thread"
)

// reader gathers rolls line by line.
type reader struct {
	rolls []Roll
	// What the latest heading said, and where it stood.
	name, target string
	headed       bool // no roll has followed it yet
	headingLine  int
	previous     *line
	// unread is the first thing that looked like dice, and could not be made into a roll.
	unread *Roll
	// saidDIS says that some line so far has spoken of leaving out the highest die.
	saidDIS bool
}

func (r *reader) read(l *line) {
	var phrases []labelled
	if l.hasDigit() {
		phrases = l.words().phrases()
	}
	r.saidDIS = r.saidDIS || l.speaksOfDIS()
	name, target := l.heading()
	if len(phrases) > 0 {
		target = "" // a heading written by hand, with the roll on its line
	}
	if name != "" {
		r.name, r.target, r.headed, r.headingLine = name, target, true, l.number
	}
	for _, found := range phrases {
		if len(r.rolls) <= MaxRolls {
			r.take(found, l)
		}
	}
	r.previous = l
}

func (r *reader) begin(kind Kind, l *line) *Roll {
	roll := Roll{Kind: kind, Name: r.name, Stat: rules.NoStat, First: l.number, Last: -1}
	if r.headed {
		roll.Target, roll.First, r.headed = r.target, r.headingLine, false
	}
	r.rolls = append(r.rolls, roll)
	return &r.rolls[len(r.rolls)-1]
}

// melee is the exchange that a die belongs to: the last, unless it has that die already.
func (r *reader) melee(l *line, has func(*Roll) bool) *Roll {
	last := len(r.rolls) - 1
	if last < 0 || r.headed || r.rolls[last].Kind != Melee || has(&r.rolls[last]) {
		return r.begin(Melee, l)
	}
	return &r.rolls[last]
}

func (r *reader) take(found labelled, l *line) {
	w := l.words()
	var roll *Roll
	switch {
	case found.role == noRole || found.role == hitRole && r.isShot(found, l):
		roll = r.takeTest(found, l)
	case found.role == initiativeRole && found.bare() && !w.is(found.end, "", ".", "!", ",", ")"):
	case found.role == initiativeRole:
		roll = r.begin(Initiative, l)
		roll.Sum = found.as(rules.OneD6)
	case found.role == reactRole:
		roll = r.melee(l, func(m *Roll) bool { return m.React.Filled })
		roll.React = rules.Filled(found.listed[0])
		if w.has(found.start-hintReach, found.start, "defends", "defend", "attacks") {
			r.noteUnread(&Sum{Total: roll.React}, l)
		}
	case found.loose && found.bare() && !w.is(found.start-1, ":", "="):
		for i := range w[:found.end] {
			w[i].used = w[i].used && i < found.start-1 // "hit 2" is prose after all
		}
	case found.role == hitRole:
		roll = r.melee(l, func(m *Roll) bool { return m.Hit != nil })
		roll.Hit = found.as(rules.OneD6)
	default:
		roll = r.melee(l, func(m *Roll) bool { return m.Defend != nil })
		roll.Defend = found.as(rules.OneD6)
	}
	if roll != nil {
		if roll.Last < 0 && w.isTalk(found.start) {
			roll.doubt("This may only be talk about a roll.")
		}
		roll.inTotals = roll.inTotals || found.inTotals
		roll.cite(l)
	}
}

var saysDIS = lazy.Regexp(`(?i)\b(?:dis|disadvantage|drop(?:s|ping|ped)? (?:the )?highest)\b`)

func (l *line) speaksOfDIS() bool {
	lower := strings.ToLower(l.prose)
	return (strings.Contains(lower, "dis") || strings.Contains(lower, "highest")) && saysDIS().MatchString(lower)
}

// cite notes that the roll was read from a line.
func (r *Roll) cite(l *line) {
	r.Voice, r.Last = max(r.Voice, l.voice), max(r.Last, l.number)
	r.quote(l)
}

// quote adds a line to the roll's words, from near its first number.
func (r *Roll) quote(l *line) {
	const lead, enough = 50, 600
	if len(r.Words) > enough {
		return
	}
	text := l.text
	if at := strings.IndexAny(text, digits); at > lead {
		_, rest, _ := strings.Cut(text[at-lead:], " ")
		text = "…" + strings.ToValidUTF8(rest, "")
	}
	if !strings.Contains(r.Words, text) {
		r.Words = strings.TrimSpace(r.Words + " " + text)
	}
}

var shotWords = []string{
	"ranged", "shoot", "shoots", "shooting", "shot", "fires", "firing", "looses", "arrow", "bow", "crossbow", "sling",
}

// isShot tells "To hit: 4, 4, 5 + 2" from a melee die.
func (r *reader) isShot(found labelled, l *line) bool {
	w := l.words()
	said := w.has(found.start-hintReach, found.start, shotWords...)
	return len(found.listed) > 1 && !found.faceOnly() || said && !found.bare() && (found.threeDice() || found.listed[0] > 6 || w.has(found.start-4, found.start, "ranged"))
}

// faceOnly reports three faces with nothing added, which may be melee dice.
func (p phrase) faceOnly() bool { return p.terms == nil && !p.Total.Filled && !p.Against.Filled }

// hintReach is how many words from a sum may say what it is for.
const hintReach = 40

// hint reads what a test is for from the words about it, the nearest before it first.
func (w words) hint(at int) (Kind, rules.Stat) {
	from, to := max(at-hintReach, 0), min(at+hintReach, len(w))
	named := func(i int) (Kind, rules.Stat) {
		switch {
		case w.is(i, "gap", "mg", "mindgap") && (i < at || w.is(i+1, "test", "roll", "now", "day") || !w.isNumber(i+1)):
			return MindGapTest, rules.NoStat
		case w.is(i, shotWords...):
			return Ranged, rules.NoStat
		case w.isStat(i) && (i < at || !w.is(i-1, "to", "on")):
			return Test, stats[w[i].text]
		}
		return Unexplained, rules.NoStat
	}
	kind, stat := Unexplained, rules.NoStat
	for i := from; i < to; i++ {
		next, nextStat := named(i)
		// A shot is a test of ACC and a Mind Gap test one of CHA, so those say less.
		refines := stat == rules.ACC && next == Ranged || stat == rules.CHA && next == MindGapTest
		repeats := kind == Ranged && nextStat == rules.ACC || kind == MindGapTest && nextStat == rules.CHA
		if next != Unexplained && !repeats && (i < at || kind == Unexplained || refines) {
			kind, stat = next, nextStat
		}
	}
	return kind, stat
}

// takeTest takes a sum with no label as a roll of 3d6, if anything says that it is one.
func (r *reader) takeTest(found labelled, l *line) *Roll {
	w := l.words()
	kind, stat := w.hint(found.start)
	if kind == Unexplained && r.previous != nil {
		above := r.previous.words()
		kind, stat = above.hint(len(above))
	}
	shot := shotAt().FindStringSubmatch(l.prose[:min(len(l.prose), 400)])
	if found.role == hitRole || shot != nil {
		kind, stat = Ranged, rules.NoStat
	}
	if !found.Against.Filled {
		found.Against = targetBefore(w, found.start)
	}
	sure := found.Against.Filled || found.Total.Filled && (found.threeDice() || kind != Unexplained) || len(found.listed) > 1 && found.terms != nil
	counted := found.bare() && w.is(found.start+1, "against", "versus") && !w.has(found.start, found.end, "t", "tn")
	// "day 3 (T#8)" and "Hound 2 (T#12)" give a T#, and no roll.
	numbers := w.is(found.start-1, "day") || w.at(found.start-1).capital && !w.isStat(found.start-1)
	heads := found.bare() && !found.saysDie && numbers && w.is(found.start+1, "(")
	if !sure || counted || heads || w.isDamage(found.phrase) {
		for i := found.start; i < found.end; i++ {
			w[i].used = false
		}
		faces := len(found.listed) > 1 && slices.Max(found.listed) <= 6
		if !w.isDamage(found.phrase) && (faces || found.Total.Filled) && !w.isChat(found.phrase) {
			r.noteUnread(found.as(rules.ThreeD6), l)
		}
		return nil
	}
	if kind == Unexplained {
		kind = Test
	}
	roll := r.begin(kind, l)
	roll.Stat, roll.Sum = stat, found.as(rules.ThreeD6)
	roll.DIS = w.has(found.start-hintReach, found.end+hintReach, "dis", "disadvantage") || found.dropped.Filled
	if found.dropped.Filled && found.dropped.Value != slices.Max(found.listed) {
		roll.doubt("The die that it drops is not the highest.")
	}
	if !roll.Sum.Against.Filled && r.previous != nil && r.previous.number+1 == l.number {
		roll.Sum.Against = onlyTarget(r.previous.words())
	}
	// Said further off, it counts only where the sum cannot be right without it.
	if r.saidDIS && roll.Sum.Total.Filled && roll.Sum.Total.Value < roll.Total(roll.Sum) && len(roll.Sum.Faces) == rules.ThreeD6.Count {
		roll.DIS = true
	}
	if shot != nil {
		roll.Target = shot[1]
	}
	return roll
}

// isChat reports numbers that count time, or that are only supposed.
func (w words) isChat(p phrase) bool {
	supposed := w.nearest(p.start, "if") > w.nearest(p.start, ".", "!", "?", ",")
	return supposed || w.is(p.end, "days", "hours", "weeks", "minutes", "years", "times", "tonight", "today", "tomorrow", "am", "pm")
}

func (r *reader) noteUnread(sum *Sum, l *line) {
	if r.unread == nil && l.voice != thread.Hidden {
		r.unread = &Roll{Sum: sum, Stat: rules.NoStat, First: l.number, Last: -1}
		r.unread.cite(l)
	}
}

// dropIdle drops what only looked like melee: a stat block's or a sheet's "To Hit: 3".
func (r *reader) dropIdle(hasRollerLine bool) {
	r.rolls = slices.DeleteFunc(r.rolls, func(roll Roll) bool {
		if roll.inTotals && hasRollerLine {
			return false
		}
		shown := func(sum *Sum) bool { return sum != nil && sum.ShowsDice() }
		alone := roll.Hit == nil && roll.Defend == nil
		return roll.Kind == Melee && !shown(roll.Hit) && !shown(roll.Defend) && (!roll.React.Filled || alone)
	})
}
