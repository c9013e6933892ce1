package news

import (
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

var heading = lazy.Regexp(`^(.{1,200}?) (?:'(.+?)'|\(Lost\))(?: (?:attacks|defends)(?: .+)?)?$`)

// readHeading reads the first line of one of Roan's posts: "Johann 'The Vicious' attacks Shadow Hound".
func readHeading(text string) (name string, hear func(*hearing)) {
	if !strings.Contains(text, " '") && !strings.Contains(text, " (Lost)") {
		return "", nil
	}
	match := heading().FindStringSubmatch(text)
	if match == nil {
		return "", nil
	}
	return match[1], func(h *hearing) {
		h.headed, h.wasActive = true, h.m.Acting()
		if h.m.Roan.Lost {
			h.wasActive = sheet.NoSlot
		}
		if match[2] != "" {
			h.activate(match[2])
			return
		}
		h.named = sheet.NoSlot
		h.setLost(true)
	}
}

var rollLine = lazy.Regexp(`^(?i:\(?To (?:Hit|Defend)\b|(?:[A-Z]{3}|Mind Gap) test\b|Ranged attack on |Initiative\b|Uses )`)

// followsHeading tells a heading from prose that ends in a word in quotes.
func followsHeading(next string) bool {
	return rollLine().MatchString(next) || readOwn(next, true) != nil
}

// afterTime is what a span of time may bring: the Vast's reset, and tolls.
const afterTime = `( A full day in True Shelter puts the Vast's T# back to \d+\.)?(?: Now owed: (.+)\.)?$`

// ownMarks are words of which each of Roan's sentences has one. Most lines have none, and cost no more than that.
var ownMarks = []string{
	"Mind Gap", "Sleep", "akes ", " day", " hour", "Is now ", "Woken ", "Last Breath", "Identities", "Too long", "Corrected", "Taken back",
	"owed", "Uses ", "Spends ",
}

func hasAny(text string, words []string) bool {
	for _, word := range words {
		if strings.Contains(text, word) {
			return true
		}
	}
	return false
}

// readOwn reads a line that Roan wrote. Some could be prose too, and count only under a heading.
func readOwn(text string, headed bool) func(*hearing) {
	if !hasAny(text, ownMarks) {
		return nil
	}
	hear := firstOf(ownPhrases, text)
	if hear == nil && headed {
		return firstOf(headedPhrases, text)
	}
	return hear
}

var ownPhrases = []phrase{
	says(statusLine, (*hearing).hearStatus),
	says(`^Mind Gap test(?: \(DIS\))?: DICE .* vs T#-?\d+: (?:Success|Failure\. Mind Gap \d+ to `+amount+`\.)$`, func(h *hearing, m []string) {
		if m[1] != "" {
			h.stateScore(number(m[1]))
		}
	}),
	says(`^Mind Gap Check: `+amount+`\.$`, func(h *hearing, m []string) { h.stateScore(number(m[1])) }),
	says(`^Mind Gap is 0: .+ is dead\.$`, func(h *hearing, _ []string) { h.stateScore(0) }),
	says(`^Begins a Deep Sleep `+inPlace+`(?:, to wake as (.+))?\.$`, func(h *hearing, m []string) {
		h.setSleep(sheet.Sleep{Asleep: true, Into: h.meet(m[2])})
		h.spend(0, rules.PlaceCalled(m[1]), "", "")
	}),
	says(`^Wakes from a Deep Sleep(?: as (.+?))?(?:, no longer Lost)?\.(?: Heals 1 on `+where+`, now `+signed+`( and no longer injured)?\.)?`+afterTime, (*hearing).hearWaking),
	says(`^The Deep Sleep is broken: (?:nothing heals|.+ is still Lost)\.$`, func(h *hearing, _ []string) { h.setAsleep(false) }),
	says(`^Woken during a swap, .+ is Lost: every stat`, func(h *hearing, _ []string) {
		h.setAsleep(false)
		h.setLost(true)
	}),
	says(`^(?:Hit \(|Miss \(|Defend fails \(|Ranged attack on |Damage \d).*? [Tt]akes \d+ on `+where+`, now `+signed+`\.$`, func(h *hearing, m []string) {
		h.injure(h.spot(m[1], m[2]), box(m[3]))
	}),
	says(`^Too long awake: `+where+` drops for good, to BASE `+signed+`(?:, INJURED `+signed+`)?\.$`, func(h *hearing, m []string) {
		spot := h.spot(m[1], m[2])
		h.setBase(spot, m[3])
		h.injure(spot, box(m[4]))
		h.settleLoss()
	}),
	says(`^Corrected(?: \(.*\))?: (.+)\.$`, (*hearing).hearCorrection),
	says(`^Taken back: [^.]+\. (.+)$`, (*hearing).hearTakingBack),
}

var headedPhrases = []phrase{
	says(`^(Sleeps )?`+longSpan+`(?: `+inPlace+`)?\.`+afterTime, func(h *hearing, m []string) {
		place := h.m.Roan.Clock.Place
		if m[3] != "" {
			place = rules.PlaceCalled(m[3])
		}
		h.setAsleep(m[1] != "")
		h.spend(rules.HoursOf(m[2]), place, m[4], m[5])
	}),
	says(`^Is now `+inPlace+`\.$`, func(h *hearing, m []string) { h.spend(0, rules.PlaceCalled(m[1]), "", "") }),
	says(`^(.+) takes over at once\.$`, func(h *hearing, m []string) { h.activate(m[1]) }),
	says(`^(.+) draws a Last Breath and is dead\.$`, func(h *hearing, m []string) { h.setAlive(h.meet(m[1]), false) }),
	says(`^All three Identities are gone: .+ is dead\.$`, func(h *hearing, _ []string) {
		for _, slot := range sheet.Slots {
			h.setAlive(slot, false)
		}
	}),
	says(`^(?:Rolled already: [^.]+\. )?Still owed: (.+)\.$`, func(h *hearing, m []string) { h.setOwed(debtsOf(m[1])) }),
	says(`^Uses come back: (.+)\.$`, func(h *hearing, m []string) {
		for name := range strings.SplitSeq(m[1], ", ") {
			h.setUses(name, true, rules.MaxNumber)
		}
	}),
	says(`^Uses (.+) \(`+amount+` of \d+ left\)\.$`, func(h *hearing, m []string) { h.setUses(m[1], false, number(m[2])) }),
	says(`^Spends one of (.+) \(`+amount+` left\)\.$`, func(h *hearing, m []string) { h.setCount(m[1], m[2]) }),
}

func (h *hearing) hearWaking(m []string) {
	as, healed, stat, now, whole := m[1], m[2], m[3], m[4], m[5] != ""
	h.setAsleep(true)
	h.spend(rules.DeepSleep-h.m.Roan.Sleep.Hours, h.m.Roan.Clock.Place, m[6], m[7])
	h.m.Wake(h.from, h.meet(as))
	if stat == "" {
		h.healAll()
		return
	}
	spot := h.spot(healed, stat)
	if whole {
		h.injure(spot, rules.Box{})
		h.setBase(spot, now)
	} else {
		h.injure(spot, box(now))
	}
}

// healAll is for a sleep that healed nothing, which Roan allows only if nothing is hurt.
func (h *hearing) healAll() {
	for _, spot := range h.m.Roan.Injuries() {
		h.injure(spot, rules.Box{})
	}
}
