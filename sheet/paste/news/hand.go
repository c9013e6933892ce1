package news

import (
	"cmp"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

const (
	anyStat  = `\b(ACC|INT|CHA|DUR|POW|SPD|accuracy|intelligence|charm|durability|power|speed)\b`
	their    = `(?:(?:my|her|his|their) )?`
	mindGap  = `\b(?:mind ?-?gap|mg)`
	nowAt    = `(?:(?:which |it )?(?:is |'s )?(?:now(?: at)?|(?:drops|falls|goes|going|down|back|up)(?: down| back| up)? to|leaving(?: it at)?|injured(?: at|, now)?)|->|→):? ?`
	andNowAt = `(?:[,.;(]? ?\(?(?:(?:ACC|INT|CHA|DUR|POW|SPD) )?` + nowAt + signed + `)?`
	titled   = `'?((?:[Tt]he )?[A-Z][\pL-]*(?: [A-Z][\pL-]*){0,3})`
)

// handPhrases are what players write themselves. Where two overlap the first in this list counts.
var handPhrases = []phrase{
	says(`(?i)`+mindGap+`(?::? (?:goes |drops |falls |is )?(?:from )?\d{1,4} ?(?:to|->|→) ?|:? (?:is )?(?:now|still|(?:drops|falls|down) to|stays(?: at)?|remains(?: at)?)(?: at)?:? )(\d{1,4})\b`, handScore),
	says(`(?i)(?:^|[.(] ?|ooc: ?)`+mindGap+`(?: check)?(?::| is| =)? (\d{1,4})(?:$|[.)]| ?/ ?\d| of \d)`, handScore),
	says(`(?i)\b(?:down to|now at|leaves (?:me|her|him) (?:at|with|on)) (\d{1,4}) `+mindGap, handScore),
	says(`(?i)\b(?:los[et]s?|losing|pays?|paying|paid|drops?) (?:a|1|one) (?:permanent )?(?:point )?(?:of |from |off |in )?`+their+`(?:base )?(INT|DUR|intelligence|durability)\b(?:[^.]{0,20}?\b(for good|permanent))?`+andNowAt, (*hearing).handLoss),
	says(`(?i)\bheal(?:s|ed|ing)? (?:(?:1|one|a) (?:point )?(?:on|of|to|in)? ?)?`+their+anyStat+`(?: by (?:1|one))?`+andNowAt, (*hearing).handHeal),
	says(`(?i)\b(?:takes?|took|taking|suffers?|puts?|putting) (?:the )?(\d{1,3}|it|that|the (?:damage|hit))(?: points?)?(?: of)?(?: damage| dmg)? (?:on|to|off|in|onto) `+their+anyStat+andNowAt, (*hearing).handBlow),
	says(`(?i)\b(\d{1,3})(?: points?)?(?: of)? (?:damage|dmg) (?:goes )?(?:on|to|off|onto) `+their+anyStat+andNowAt, (*hearing).handBlow),
	says(`(?i)`+anyStat+`:? (?:[+-]?\d ?)?`+nowAt+signed+`\b`, func(h *hearing, m []string) { h.handValue(h.spot("", m[1]), number(m[2])) }),
	says(`(?i:\b(?:wakes?|woke|waking|rises|finish(?:es|ed)?|ends?|out of)(?: up)?(?: from| after)? (?:a |the )?`+their+`deep sleep)(?:,? as `+titled+`)?`, func(h *hearing, m []string) { h.finishSleep(m[1]) }),
	says(`(?i:\b(?:begins?|beginning|starts?|starting|enters?|takes?|taking|(?:go|goes|going|settles?|falls?|sinks?|slips?) into|down for) (?:a |the )?`+their+`deep sleep)`+
		`(?:[^.]{0,30}?\b(?:swap(?:s|ping)?|wake|waking|switch(?:ing)?) (?:to|as|into) `+titled+`)?`, func(h *hearing, m []string) { h.beginSleep(m[1]) }),
	says(`\b(?:I am|I'm|is|am)(?: now)? (?:Lost|LOST)\b`, func(h *hearing, _ []string) {
		h.setAsleep(false)
		h.setLost(true)
	}),
}

var (
	handMarks = []string{"gap", "mg", "acc", "int", "cha", "dur", "pow", "spd", "speed", "deep sleep", "lost"}
	// "5 + 1 SPD -> 6" is a roll, and no injury.
	statAndArrow = lazy.Regexp(`(?i)^` + anyStat + `.*(?:->|→)`)
	inSum        = lazy.Regexp(`[\d+][^.;]{0,16}$`)
	speech       = lazy.Regexp(`"[^"]*"`)
	// A roller line's reason was typed before the roll, so its "MG 7" is a T# or the old score.
	inReason = lazy.Regexp(`(?i)( using \d*d\d[^.]*\.) +` + mindGap + `(?: check)?(?::| is| =)? \d+(?: ?/ ?\d+| of \d+)?(?:\.|$)`)
	// ofName is who a phrase is about, which may be another Roan: "Sefa's Mind Gap", "Sefa takes".
	ofName = lazy.Regexp(`(\p{Lu}[\pL-]+)(?:'s)? $`)
	// hedge is what makes the rest of its sentence no fact.
	hedge = lazy.Regexp(`(?i)(?:\b(?:if|unless|would|should|could|might|will|not|never|before|wants?|needs?|it (?:takes|took))\b|n't\b|'ll\b)[^.!?,:;(]*$`)
)

const longestName = 40

// readHand finds what a line says in a player's own words, in order. Speech, questions and wishes say nothing.
func readHand(text string) []func(*hearing) {
	lower := strings.ToLower(text)
	if !hasAny(lower, handMarks) || !strings.ContainsAny(text, "0123456789") && !hasAny(lower, []string{"deep sleep", "lost", "heal", "point", "put", "take"}) {
		return nil
	}
	text = speech().ReplaceAllString(text, `""`)
	text = inReason().ReplaceAllString(text, "$1")
	type hit struct {
		from, to int
		hear     func(*hearing)
	}
	var hits []hit
	for _, p := range handPhrases {
		for _, at := range p.pattern().FindAllStringIndex(text, mostStatements) {
			overlaps := slices.ContainsFunc(hits, func(other hit) bool { return at[0] < other.to && other.from < at[1] })
			if !overlaps && isAsserted(text, at[0], at[1]) {
				match := p.pattern().FindStringSubmatch(text[at[0]:])
				whose := ofName().FindStringSubmatch(text[max(at[0]-longestName, 0):at[0]])
				hits = append(hits, hit{at[0], at[1], func(h *hearing) {
					if whose == nil || h.post.key == "" || h.IsTheirs(whose[1]) {
						p.hear(h, match)
					}
				}})
			}
		}
	}
	slices.SortFunc(hits, func(a, b hit) int { return a.from - b.from })
	var found []func(*hearing)
	for _, one := range hits {
		found = append(found, one.hear)
	}
	return found
}

func isAsserted(text string, from, to int) bool {
	const reach = 80
	end := strings.IndexAny(text[to:], ".!?")
	isQuestion := end >= 0 && text[to+end] == '?' && text[to-1] != '.'
	before := text[max(from-reach, 0):from]
	endsSum := statAndArrow().MatchString(text[from:to]) && inSum().MatchString(before)
	return !isQuestion && !endsSum && !hedge().MatchString(before)
}

func handScore(h *hearing, m []string) { h.stateScore(number(m[1])) }

// handValue takes a stat's value now, which is an injury unless it is back at its BASE.
func (h *hearing) handValue(spot sheet.Spot, value int) {
	if spot.Chosen() && h.m.Knows(sheet.AboutBase.At(spot)) && value >= h.m.Roan.Score(spot).Base {
		h.injure(spot, rules.Box{})
		return
	}
	h.injure(spot, rules.Filled(value))
}

func (h *hearing) handBlow(m []string) {
	h.catchUp()
	spot := h.spot("", m[2])
	if !spot.Chosen() {
		return
	}
	damage, _ := rules.ParseBox(m[1])
	current := h.m.Current(spot)
	switch {
	case m[3] != "":
		h.handValue(spot, number(m[3]))
	case h.gave(sheet.AboutInjury.At(spot)): // the same blow, told twice
	case current.Filled && damage.Value > 0:
		h.shift(spot, current.Value-damage.Value)
	default:
		h.m.LearnUnsized(h.from, spot)
	}
	if r := &h.m.Roan; r.Sleep.Asleep {
		h.setLost(r.Lost || r.Sleep.Into != sheet.NoSlot)
		h.setAsleep(false)
	}
}

// shift is handValue for a value that was worked out from the last, and so is as private as that was.
func (h *hearing) shift(spot sheet.Spot, value int) {
	was := h.from.Private
	h.from.Private = was || h.m.Known[sheet.AboutInjury.At(spot)].Private || h.m.Known[sheet.AboutBase.At(spot)].Private
	h.handValue(spot, value)
	h.from.Private = was
}

func (h *hearing) handHeal(m []string) {
	spot := h.spot("", m[1])
	switch {
	case !spot.Chosen():
	case m[2] != "":
		h.handValue(spot, number(m[2]))
	case h.m.Current(spot).Filled && h.m.Roan.Score(spot).Injured.Filled && !h.gave(sheet.AboutInjury.At(spot)):
		h.shift(spot, h.m.Current(spot).Value+1)
	}
}

// handLoss is a point lost for good if one is owed or the post says so, and otherwise a point of damage.
func (h *hearing) handLoss(m []string) {
	h.catchUp()
	if m[2] == "" && !strings.Contains(strings.ToLower(m[0]), "permanent") && h.m.Roan.Owing(rules.SleepLoss) == nil {
		h.handBlow([]string{m[0], "1", m[1], m[3]})
		return
	}
	h.settleLoss()
	spot := h.spot("", m[1])
	if !spot.Chosen() || h.Edited {
		return
	}
	score := h.m.Roan.Score(spot)
	withered := score.Wither()
	if h.m.Knows(sheet.AboutBase.At(spot)) {
		h.m.Derive(h.from, func() { score.Base = withered.Base }, sheet.AboutBase.At(spot))
	}
	if score.Injured.Filled && !h.m.IsUnsized(spot) {
		h.m.Derive(h.from, func() { score.Injured = withered.Injured }, sheet.AboutInjury.At(spot))
	}
}

func (h *hearing) beginSleep(into string) {
	h.catchUp()
	r := &h.m.Roan
	sleep := sheet.Sleep{Asleep: true, Hours: r.Sleep.Hours, Into: cmp.Or(h.meet(into), r.Sleep.Into)}
	if sleep.Into == r.Active && !r.Lost {
		sleep.Into = sheet.NoSlot
	}
	h.setSleep(sleep)
}

// finishSleep counts the rest of the sleep, unless the party's time has seen it out already.
func (h *hearing) finishSleep(as string) {
	h.catchUp()
	m := h.m
	slot := cmp.Or(h.meet(as), m.Roan.Sleep.Into)
	if m.Known[sheet.AboutSleep.Fact()].By == sheet.ByCount {
		awake := m.Roan.Clock.HoursAwake
		m.Wake(h.from, slot)
		m.Roan.Clock.HoursAwake = awake
		return
	}
	if m.Roan.Sleep.Asleep && m.Knows(sheet.AboutVast.Fact()) && !h.older {
		m.Spend(rules.DeepSleep-m.Roan.Sleep.Hours, m.Roan.Clock.Place)
	}
	m.Wake(h.from, slot)
}
