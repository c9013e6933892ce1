package news

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/thread"
)

// Notices is what a GM's messages give a player's Roan to take.
type Notices struct {
	// Passages are those that the Roan has not been offered before, oldest first.
	Passages []sheet.Passage
	// Fresh is the place of the first that comes after all that the Roan has taken: with none taken, of the last notice.
	Fresh int
	// Before counts those that were offered before.
	Before int
	// Settings are the latest that were posted, if any were.
	Settings *sheet.SetSettings
	// HasFight says that the text may also have a round or a creature in it.
	HasFight bool
}

const settingStat = `(ACC|INT|CHA|DUR|POW|SPD|no stat)`

var (
	fightWords   = lazy.Regexp(`(?i)\bto[ -]?hit\b|\bhit points\b|\bhp\b|\bround \d|\binitiative\b`)
	passageLine  = lazy.Regexp(`^` + longSpan + ` pass(?:es)? ` + inPlace + `, until day (\d{1,4})(?:, hour (\d{1,2}))?(?:, for (.+))?\.$`)
	settingsLine = lazy.Regexp(`^Table settings: To Hit adds ` + settingStat + `; To Defend adds ` + settingStat + `; Defense adds ` + settingStat +
		`; damage goes on (any|an uninjured) stat(?:; Mind Gap starts at (\d{1,4}))?\.$`)
)

// MayBeNotice is a quick test of whether ReadNotices could find anything.
func MayBeNotice(text string) bool {
	return strings.Contains(text, ", until day") || strings.Contains(text, "Table settings:")
}

// ReadNotices finds the time and the settings in what a player has pasted. Those in a player's message or a quote are passed over.
func ReadNotices(text string, s *sheet.Sheet) (Notices, error) {
	messages, err := thread.Cut(text, s.Name)
	if err != nil {
		return Notices{}, err
	}
	n := Notices{HasFight: fightWords().MatchString(text)}
	offered := map[string]bool{}
	for _, message := range messages {
		if message.ByPlayer() {
			continue
		}
		first := len(n.Passages)
		for _, l := range linesOf(message) {
			words := tidy.Line(l.text)
			n.readSettings(words)
			passage, found := readPassage(words)
			switch {
			case !found || !isFor(passage, s.Name) || offered[passage.Key()]:
			case s.Following.Has(passage):
				n.Fresh, n.Before = len(n.Passages), n.Before+1
				offered[passage.Key()] = true
			default:
				n.Passages = append(n.Passages, passage)
				offered[passage.Key()] = true
			}
		}
		if s.Following.Taken == nil && len(n.Passages) > first {
			n.Fresh = first
		}
	}
	return n, nil
}

func readPassage(line string) (sheet.Passage, bool) {
	match := passageLine().FindStringSubmatch(line)
	if match == nil {
		return sheet.Passage{}, false
	}
	passage := sheet.Passage{Hours: rules.HoursOf(match[1]), Place: rules.PlaceCalled(match[2]), Until: (number(match[3])-1)*rules.Day + number(match[4])}
	if match[5] != "" {
		passage.For = strings.Split(match[5], "; ")
	}
	return passage, passage.Hours > 0
}

// isFor allows for a GM who knows Johann as Johann Voss.
func isFor(passage sheet.Passage, name string) bool {
	return passage.For == nil || slices.ContainsFunc(passage.For, func(named string) bool { return tidy.PartOf(named, name) || tidy.PartOf(name, named) })
}

func (n *Notices) readSettings(line string) {
	match := settingsLine().FindStringSubmatch(line)
	if match == nil {
		return
	}
	stat := func(name string) rules.Stat {
		stat, _ := rules.ParseStat(name)
		return stat
	}
	settings := rules.Settings{ToHit: stat(match[1]), ToDefend: stat(match[2]), Defense: stat(match[3])}
	if match[4] != "any" {
		settings.DamageGoesTo = rules.UninjuredStat
	}
	n.Settings = &sheet.SetSettings{Settings: settings, MindGapStart: box(match[5])}
}
