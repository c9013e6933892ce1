package news

import (
	"fmt"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

var (
	bioMindGap = lazy.Regexp(`(?i)\b(?:mind ?-?gap|m\.?g\.?|gap)\W{0,3}(\d{1,4})\b(?: ?(?:/|of) ?(\d{1,4})\b)?`)
	bioTitle   = lazy.Regexp(`^(?:(?i:active|as|identity):? )?['"]?(.+?)['"]?(, \d hurt|, dead)?$`)
	bioAsleep  = lazy.Regexp(`(?i)\b(?:asleep|sleeping|deep sleep)\b`)
	bioLost    = lazy.Regexp(`(?m)(?:^|[,(] ?)(?:Lost|LOST)(?:$|[,)!])`)
)

func scoreInBio(bio string) (score, start rules.Box) {
	match := bioMindGap().FindStringSubmatch(bio)
	if match == nil {
		return rules.Box{}, rules.Box{}
	}
	return box(match[1]), box(match[2])
}

// titleInBio finds a line that names an Identity: one that is known, or one that looks like no motto.
func titleInBio(m *sheet.Member, bio string) string {
	for line := range strings.Lines(bio) {
		match := bioTitle().FindStringSubmatch(strings.TrimSpace(line))
		if match == nil || bioLost().MatchString(line) {
			continue
		}
		title := match[1]
		isCutShort := strings.HasSuffix(title, "..")
		looksLikeOne := match[2] != "" || strings.HasPrefix(title, "The ") && len(strings.Fields(title)) <= 3 && !strings.ContainsAny(title, ".,!?:0123456789")
		if m.SlotOf(title) != sheet.NoSlot || looksLikeOne && !isCutShort {
			return title
		}
	}
	return ""
}

// hearBio takes what is new in the bio. One that has not been touched since the last message is no news, however stale.
func (h *hearing) hearBio() {
	m, bio, old := h.m, h.post.bio, h.m.Bio
	if bio == "" || len(bio) > sheet.MaxLine {
		return
	}
	h.from.By = sheet.ByBio
	if !h.older {
		m.Bio = bio
	}
	// Roan's own lines are surer than a bio, which may have been copied before them or after.
	isNews := func(matter sheet.Matter, changed bool) bool {
		return !m.Knows(matter.Fact()) || changed && !h.older && !h.post.byRoan
	}
	score, start := scoreInBio(bio)
	oldScore, _ := scoreInBio(old)
	if score.Filled && (!m.MindGap().Filled || score != oldScore && !h.older) {
		h.hearBioScore(score)
	}
	if start.Value > 0 && !m.Knows(sheet.AboutStart.Fact()) {
		h.learn(sheet.AboutStart, func(r *sheet.Roan) { r.MindGapStart = start.Value })
	}
	asleep, wasAsleep := bioAsleep().MatchString(bio), bioAsleep().MatchString(old)
	if asleep && !m.Roan.Sleep.Asleep && isNews(sheet.AboutSleep, !wasAsleep) && !h.post.byRoan {
		h.beginSleep("")
	}
	if title := titleInBio(m, bio); title != "" && isNews(sheet.AboutActive, title != titleInBio(m, old)) && !h.post.byRoan {
		h.activate(title)
		h.named = sheet.NoSlot
	}
	if bioLost().MatchString(bio) && isNews(sheet.AboutLost, !bioLost().MatchString(old)) {
		h.setLost(true)
	}
}

// hearBioScore asks before a bio gives back a point that a post took, which only the GM can do.
func (h *hearing) hearBioScore(score rules.Box) {
	origin, known, from := h.m.Known[sheet.AboutMindGap.Fact()], h.m.MindGap(), h.from
	wasPosted := origin.By == sheet.ByPost || origin.By == sheet.ByStatusLine
	switch {
	case score == known && !origin.Private:
	case !wasPosted || score.Value <= known.Value:
		h.m.SetMindGap(from, score)
	case !h.post.byRoan:
		question := fmt.Sprintf("The bio now says Mind Gap %d, but it was %d by %s. Tick to take the bio's.", score.Value, known.Value, origin)
		h.dispute(question, func(m *sheet.Member) { m.SetMindGap(from, score) })
	}
}
