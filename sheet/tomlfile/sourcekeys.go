package tomlfile

import (
	"fmt"
	"slices"

	"roan/sheet"
)

var channelWords = []word[sheet.Channel]{
	{sheet.ByGM, "gm"}, {sheet.ByCount, "count"}, {sheet.ByFile, "file"}, {sheet.BySheet, "sheet"},
	{sheet.ByBio, "bio"}, {sheet.ByPost, "post"}, {sheet.ByStatusLine, "status"},
}

var matterWords = map[sheet.Matter]string{
	sheet.AboutActive: "active", sheet.AboutMindGap: "mind_gap", sheet.AboutStart: "mind_gap_start", sheet.AboutAwake: "awake",
	sheet.AboutVast: "vast", sheet.AboutSleep: "sleep", sheet.AboutLost: "lost", sheet.AboutOwed: "owed", sheet.AboutTest: "last_test",
	sheet.AboutGear: "gear", sheet.AboutTitle: "title", sheet.AboutLife: "life", sheet.AboutBase: "base", sheet.AboutInjury: "injured",
}

// factWord is "mind_gap", "2.title" or "2.injured.DUR".
func factWord(fact sheet.Fact) string {
	switch matter := matterWords[fact.Matter]; {
	case fact.Matter == sheet.AboutBase || fact.Matter == sheet.AboutInjury:
		return fmt.Sprintf("%d.%s.%s", fact.Slot, matter, statWords[fact.Stat].text)
	case fact.Slot != sheet.NoSlot:
		return fmt.Sprintf("%d.%s", fact.Slot, matter)
	default:
		return matter
	}
}

// needsValue lists the matters that are not known without their key, whatever a source says. None of them may pass for 0.
var needsValue = []sheet.Matter{sheet.AboutActive, sheet.AboutMindGap, sheet.AboutStart, sheet.AboutTest, sheet.AboutTitle, sheet.AboutBase}

// source is the facts that have one origin.
type source struct {
	sheet.Provenance

	facts []string
}

func sourcesKeys(t table, m *sheet.Member) {
	var sources []source
	facts := map[string]sheet.Fact{}
	for _, fact := range sheet.Facts() {
		facts[factWord(fact)] = fact
		origin, isKnown := m.Known[fact]
		if !isKnown {
			continue
		}
		at := slices.IndexFunc(sources, func(s source) bool { return s.Provenance == origin })
		if at < 0 {
			at, sources = len(sources), append(sources, source{Provenance: origin})
		}
		sources[at].facts = append(sources[at].facts, factWord(fact))
	}
	if _, isReading := t.(*reader); isReading {
		sources = nil
	}
	list(t, "source", &sources, byPlace, func(t table, s *source) {
		originKeys(t, &s.Provenance)
		t.texts("gave", &s.facts)
		for _, word := range s.facts {
			fact, isFact := facts[word]
			origin, isKnown := m.Known[fact]
			isNews := isKnown && origin != s.Provenance || !isKnown && !slices.Contains(needsValue, fact.Matter)
			if isFact && isNews {
				m.Credit(fact, s.Provenance)
			}
		}
	})
}

func originKeys(t table, origin *sheet.Provenance) {
	choice(t, "by", &origin.By, channelWords, sheet.ByGM)
	t.text("thread", &origin.Thread)
	t.number("message", &origin.Number, 0)
	t.text("posted", &origin.Posted)
	t.flag("pasted", &origin.Pasted)
	t.flag("private", &origin.Private)
}
