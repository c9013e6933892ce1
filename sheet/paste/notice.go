package paste

import (
	"slices"
	"strconv"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
	"roan/sheet/thread"
)

// notice is what a GM's message says of the round, besides its stat blocks.
type notice struct {
	rounds  []heading
	order   []place
	dead    []string
	isSheet bool         // it gives a Roan's stats
	lines   map[int]bool // that have been read, and hold no creature's name
}

// heading is the line that begins a round.
type heading struct {
	number, line int
	title        string // of the fight
	words        string
}

// place is a line of the order.
type place struct {
	name       string
	initiative rules.Box
}

var roundNames = []string{"one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

var (
	roundPattern = lazy.Regexp(`(?i)(?:^\W*(?:ooc\W+)?|[.!?]"? +)(?:(?:combat|begin|start of|top of|on to|this is|it is|it's|now|fight)\W+)?round #?(\d{1,4}|` +
		strings.Join(roundNames, "|") + `)(?: · (.+)$|\W*$|[.:!,] | ?[-—(]| (?:begins|starts|of (?:the )?(?:combat|fight)))`)
	lookingBack  = lazy.Regexp(`(?i)^\W*(?:results?|recap|summary|is over|ends|over|done|resolution)\b| attacks with `)
	orderPattern = lazy.Regexp(`^\d{1,3}[.)] (.{1,200}?)(?: \((-?\d{1,4})\))?$`)
	statPattern  = lazy.Regexp(`(?i)\b(acc|int|cha|dur|pow|spd|accuracy|intelligence|charm|durability|power|speed)\b[\s:|=]*[+-]?\d`)
)

// readNotice reads only the author's own public words.
func readNotice(m thread.Message) notice {
	n := notice{lines: map[int]bool{}}
	inOrder := false
	stats := map[string]bool{}
	for number, part := range m.Lines() {
		line := strings.TrimSpace(thread.Plain(part.Code))
		if part.Voice <= thread.Unsure && line != "" {
			inOrder = n.readLine(line, number, inOrder)
			noteStats(line, stats)
		}
	}
	const most = 4
	n.isSheet = len(stats) >= most
	return n
}

func noteStats(line string, stats map[string]bool) {
	const longest = 300
	if len(line) > longest || !strings.ContainsAny(line, "0123456789") {
		return
	}
	for _, match := range statPattern().FindAllStringSubmatch(line, -1) {
		stats[strings.ToLower(match[1][:2])] = true
	}
}

// readLine reports whether the next line may be a place in the order.
func (n *notice) readLine(line string, number int, inOrder bool) bool {
	if inOrder && len(n.order) < 2*sheet.MaxCombatants {
		if match := orderPattern().FindStringSubmatch(line); match != nil {
			initiative, _ := rules.ParseBox(match[2])
			n.order, n.lines[number] = append(n.order, place{match[1], initiative}), true
			return true
		}
	}
	if names, listed := strings.CutPrefix(line, "Dead: "); listed && len(n.dead) < sheet.MaxCombatants {
		n.dead, n.lines[number] = append(n.dead, strings.Split(strings.TrimSuffix(names, "."), ", ")...), true
		return false
	}
	round, found := readHeading(line)
	if found && len(n.rounds) < sheet.MaxCombatants {
		round.line = number
		n.rounds, n.order, n.lines[number] = append(n.rounds, round), nil, !strings.Contains(line, "\t")
	}
	return found
}

func readHeading(line string) (heading, bool) {
	// The pattern is tried only near the word, which keeps long prose cheap.
	const before, after = 30, 300
	lower := strings.Map(func(char rune) rune {
		if char >= 'A' && char <= 'Z' {
			return char - 'A' + 'a'
		}
		return char
	}, line)
	for from := 0; ; {
		at := strings.Index(lower[from:], "round ")
		if at < 0 {
			return heading{}, false
		}
		at += from
		from = at + len("round ")
		near := line[max(at-before, 0):min(at+after, len(line))]
		if at > before {
			near = "…x" + near // so that its start is not taken for the line's
		}
		match := roundPattern().FindStringSubmatchIndex(near)
		if match == nil || lookingBack().MatchString(near[match[3]:]) && match[4] < 0 {
			continue
		}
		round := heading{words: strings.ToValidUTF8(strings.TrimLeft(near[match[0]:], `.!?" `), "")}
		said := strings.ToLower(near[match[2]:match[3]])
		round.number, _ = strconv.Atoi(said)
		round.number = max(round.number, slices.Index(roundNames, said)+1)
		if match[4] >= 0 {
			round.title = strings.ToValidUTF8(near[match[4]:match[5]], "")
		}
		return round, round.number > 0
	}
}

// round is the heading that the message ends on.
func (n notice) round() (heading, bool) {
	if n.rounds == nil {
		return heading{}, false
	}
	return n.rounds[len(n.rounds)-1], true
}
