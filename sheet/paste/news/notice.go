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
	// LastTN is the last test that the latest notice asks of the Roan, or 0.
	LastTN int
	// Apart is the T# of the Roan's tests that the page has above the first fresh notice, and so were for something else.
	Apart []int
	// Settings are the latest that were posted, if any were.
	Settings *sheet.SetSettings
	// HasFight says that the text may also have a round or a creature in it.
	HasFight bool
}

const settingStat = `(ACC|INT|CHA|DUR|POW|SPD|no stat)`

var (
	fightWords   = lazy.Regexp(`(?i)\bto[ -]?hit\b|\bhit points\b|\bhp\b|\bround \d|\binitiative\b`)
	passageLine  = lazy.Regexp(`^` + longSpan + ` pass(?:es)? ` + inPlace + `, until day (\d{1,4})(?:, hour (\d{1,2}))?(?:, for (.+))?\.$`)
	testLine     = lazy.Regexp(`^Mind Gap test.* vs T#` + amount + `:`)
	owedEntry    = lazy.Regexp(`^(.+?) (?:T#.*)?T#` + amount + `\.?$`)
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
	n := Notices{HasFight: fightWords().MatchString(strings.ReplaceAll(text, "To Hit adds", ""))}
	offered := map[string]bool{}
	var tested []int   // by the Roan, since the last notice
	var before [][]int // for each passage
	for _, message := range messages {
		if isNamed(message.Author, s.Name) {
			tested = append(tested, testsIn(message)...)
		}
		if message.ByPlayer() {
			continue
		}
		first := len(n.Passages)
		for _, l := range linesOf(message) {
			words := tidy.Line(l.text)
			n.readSettings(words)
			if len(n.Passages) > first {
				n.readOwed(words, s.Name)
			}
			passage, found := readPassage(words)
			switch {
			case !found || !isFor(passage, s.Name) || offered[passage.Key()]:
			case s.Following.Has(passage):
				n.Fresh, n.Before = len(n.Passages), n.Before+1
				tested = nil
				offered[passage.Key()] = true
			default:
				n.Passages = append(n.Passages, passage)
				before, tested, n.LastTN = append(before, tested), nil, 0
				offered[passage.Key()] = true
			}
		}
		if s.Following.Taken == nil && len(n.Passages) > first {
			n.Fresh = first
		}
	}
	if n.Fresh < len(before) {
		n.Apart = before[n.Fresh]
	}
	return n, nil
}

// Take is the action with all that the notices say of the Roan, for the passages to be added to.
func (n *Notices) Take() sheet.TakeTime { return sheet.TakeTime{LastTN: n.LastTN, Apart: n.Apart} }

func testsIn(message thread.Message) []int {
	var targets []int
	for _, l := range linesOf(message) {
		match := testLine().FindStringSubmatch(strings.TrimSpace(l.text))
		if match != nil {
			targets = append(targets, number(match[1]))
		}
	}
	return targets
}

func (n *Notices) readOwed(line, name string) {
	list, isList := strings.CutPrefix(line, "Mind Gap tests owed: ")
	if !isList {
		return
	}
	for entry := range strings.SplitSeq(list, "; ") {
		match := owedEntry().FindStringSubmatch(entry)
		if match != nil && isNamed(match[1], name) {
			n.LastTN = number(match[2])
		}
	}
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

// isNamed allows for a GM who knows Johann as Johann Voss.
func isNamed(named, name string) bool {
	return named != "" && (tidy.PartOf(named, name) || tidy.PartOf(name, named))
}

func isFor(passage sheet.Passage, name string) bool {
	return passage.For == nil || slices.ContainsFunc(passage.For, func(named string) bool { return isNamed(named, name) })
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
