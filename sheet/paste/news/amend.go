package news

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

const injuryNow = ` is (?:no longer injured|(?:still )?injured, now ` + signed + `(?: \(was [+-]?\d+\))?)`

// clock is a phrase that sets a span of time.
func clock(name string, matter sheet.Matter, hours func(*rules.Clock) *int) phrase {
	return says(`^`+name+` from .+ to `+shortSpan+`$`, func(h *hearing, m []string) {
		h.learn(matter, func(r *sheet.Roan) { *hours(&r.Clock) = rules.HoursOf(m[1]) })
	})
}

var corrections = []phrase{
	says(`^active Identity from (.+)$`, func(h *hearing, m []string) {
		if h.m.Roan.Lost { // otherwise the heading has said it
			slot := h.meet(h.afterTo(m[1]))
			h.learn(sheet.AboutActive, func(r *sheet.Roan) { r.Active = max(slot, sheet.Slots[0]) })
		}
	}),
	says(`^Mind Gap from .+ to `+amount+`$`, func(h *hearing, m []string) { h.stateScore(number(m[1])) }),
	says(`^Mind Gap from .+ to not yet given$`, func(h *hearing, _ []string) { h.unscore() }),
	says(`^starting Mind Gap from .+ to `+amount+`$`, func(h *hearing, m []string) {
		h.learn(sheet.AboutStart, func(r *sheet.Roan) { r.MindGapStart = number(m[1]) })
	}),
	says(`^place from .+ to (.+)$`, func(h *hearing, m []string) { h.m.Roan.Clock.Place = rules.PlaceCalled(m[1]) }),
	clock("time awake", sheet.AboutAwake, func(c *rules.Clock) *int { return &c.HoursAwake }),
	clock("time in the Vast", sheet.AboutVast, func(c *rules.Clock) *int { return &c.VastHours }),
	says(`^time in True Shelter from .+ to `+shortSpan+`$`, func(h *hearing, m []string) { h.m.Roan.Clock.ShelterHours = rules.HoursOf(m[1]) }),
	says(`^sleep from .+ to (?:awake|asleep for `+shortSpan+`(?:, swapping to (.+))?)$`, func(h *hearing, m []string) {
		h.setSleep(sheet.Sleep{Asleep: m[1] != "", Hours: rules.HoursOf(m[1]), Into: h.meet(m[2])})
	}),
	says(`^state from `, func(*hearing, []string) {}), // the heading has said it
	says(`^what is owed from .+ to (.+)$`, func(h *hearing, m []string) { h.setOwed(debtsOf(m[1])) }),
	says(`^`+where+` BASE from \S+ to `+signed+`$`, func(h *hearing, m []string) { h.setBase(h.spot(m[1], m[2]), m[3]) }),
	says(`^`+where+injuryNow+`$`, func(h *hearing, m []string) { h.injure(h.spot(m[1], m[2]), box(m[3])) }),
	says(`^(.+) from (?:alive|dead) to (alive|dead)$`, func(h *hearing, m []string) { h.setAlive(h.meet(m[1]), m[2] == "alive") }),
}

// afterTo is the second title of "A to B", either of which may have "to" in it.
func (h *hearing) afterTo(titles string) string {
	for _, slot := range sheet.Slots {
		if rest, found := strings.CutPrefix(titles, h.m.Roan.Identity(slot).Title+" to "); found {
			return rest
		}
	}
	_, rest, _ := strings.Cut(titles, " to ")
	return rest
}

var pointsInList = lazy.Regexp(`; (\d+ permanent point)`)

func (h *hearing) hearCorrection(m []string) {
	for change := range strings.SplitSeq(pointsInList().ReplaceAllString(m[1], ", $1"), "; ") {
		if hear := firstOf(corrections, change); hear != nil {
			hear(h)
		}
	}
}

var reversals = []phrase{
	says(`^`+where+` BASE \S+ to `+signed+`$`, func(h *hearing, m []string) { h.setBase(h.spotBefore(m[1], m[2]), m[3]) }),
	says(`^`+where+injuryNow+`$`, func(h *hearing, m []string) { h.injure(h.spotBefore(m[1], m[2]), box(m[3])) }),
	says(`^Mind Gap \d+ to `+amount+`$`, func(h *hearing, m []string) { h.stateScore(number(m[1])) }),
	says(`^Now `+inPlace+`(?: for `+longSpan+`)? and awake `+longSpan+`, with the next Vast test at T#`+amount+` in `+longSpan+`$`, func(h *hearing, m []string) {
		h.m.Learn(h.from, func() {
			exposed := rules.VastHoursAt(max(number(m[4]), rules.FirstVastTN), rules.HoursOf(m[5]))
			h.m.Roan.Clock = rules.Clock{Place: rules.PlaceCalled(m[1]), ShelterHours: rules.HoursOf(m[2]), HoursAwake: rules.HoursOf(m[3]), VastHours: exposed}
			h.m.Lead = 0
		}, sheet.AboutAwake.Fact(), sheet.AboutVast.Fact())
	}),
	says(`^(?:Now owed|Owed in all): (.+)$`, func(h *hearing, m []string) { h.setOwed(debtsOf(m[1])) }),
	says(`^No longer owed: `, func(h *hearing, _ []string) { h.setOwed(debts{}) }), // "Owed in all" follows if any is left
	says(`^Is asleep, `+longSpan+` into a Deep Sleep(?:, to wake as (.+))?$`, func(h *hearing, m []string) {
		h.setSleep(sheet.Sleep{Asleep: true, Hours: rules.HoursOf(m[1]), Into: h.meet(m[2])})
	}),
	says(`^Is awake$`, func(h *hearing, _ []string) { h.setAsleep(false) }),
	says(`^Count of (.+) \d+ to `+amount+`$`, func(h *hearing, m []string) { h.setCount(m[1], m[2]) }),
	says(`^Uses of (.+) \d+ to `+amount+`$`, func(h *hearing, m []string) { h.setUses(m[1], true, number(m[2])) }),
	says(`^(.+) is active again$`, func(h *hearing, m []string) {
		slot := h.meet(m[1])
		h.learn(sheet.AboutActive, func(r *sheet.Roan) { r.Active = max(slot, sheet.Slots[0]) })
	}),
	says(`^(.+) lives$`, func(h *hearing, m []string) { h.setAlive(h.meet(m[1]), true) }),
}

// spotBefore is spot for a take-back, whose heading names who is active afterwards and whose stats are named from before.
func (h *hearing) spotBefore(title, stat string) sheet.Spot {
	if title != "" || h.wasActive == sheet.NoSlot {
		return h.spot(title, stat)
	}
	spot := sheet.Spot{Slot: h.wasActive}
	spot.Stat, _ = rules.ParseStat(stat)
	return spot
}

func (h *hearing) hearTakingBack(m []string) {
	for _, sentence := range h.sentences(strings.TrimSuffix(m[1], ".")) {
		if hear := firstOf(reversals, sentence); hear != nil {
			hear(h)
		}
	}
}

// sentences cuts at each full stop that is not part of a title, as in "St. Agnes".
func (h *hearing) sentences(text string) []string {
	const keptStop = ".\x00"
	for _, slot := range sheet.Slots {
		if title := h.m.Roan.Identity(slot).Title; strings.Contains(title, ". ") {
			text = strings.ReplaceAll(text, title, strings.ReplaceAll(title, ". ", keptStop))
		}
	}
	sentences := slices.Collect(strings.SplitSeq(text, ". "))
	for i := range sentences {
		sentences[i] = strings.ReplaceAll(sentences[i], keptStop, ". ")
	}
	return sentences
}
