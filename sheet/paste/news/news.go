// Package news reads what a message says of its author's Roan, for a GM's party: the bio beside it,
// every post and status line that Roan writes, a sheet, and what players write by hand.
// For a player it reads the time and the settings in a GM's notice.
//
// Read does the work that depends only on the text. Hear weighs it against what the GM knows.
package news

import (
	"slices"
	"strings"

	"roan/sheet"
	"roan/sheet/fromtext"
	"roan/sheet/paste/claim"
	"roan/sheet/thread"
)

// Post is a message, cut into what it states.
type Post struct {
	origin     sheet.Provenance
	key        string // empty for a fragment
	posted     span
	bio        string
	statements []statement
	sheet      *fromtext.Found
	// byRoan says that Roan wrote some of it. Its prose then only retells what those lines say.
	byRoan bool
	// diceless are the lines that Roan wrote with no dice in them.
	diceless []int
}

// statement is one thing that a line says.
type statement struct {
	line    int
	text    string
	speaker string // the name in the heading above it
	private bool
	byHand  bool
	hear    func(*hearing)
}

type line struct {
	number  int
	text    string
	private bool
}

// Limits, far above any real post, that keep the cost of a page linear.
const (
	longestLine    = 8 << 10
	mostStatements = 400
)

// Read finds what a message states. Quoted words are no one's.
func Read(message thread.Message) *Post {
	p := &Post{origin: originOf(message), posted: spanOf(message), bio: strings.Join(message.Bio, "\n")}
	if !message.Fragment() {
		p.key = message.Key()
	}
	lines := linesOf(message)
	var open, hidden []string
	speaker := ""
	for i, l := range lines {
		found, own := p.readLine(lines[i:], &speaker)
		for _, hear := range found[:min(len(found), mostStatements-len(p.statements))] {
			p.statements = append(p.statements, statement{l.number, l.text, speaker, l.private, !own, hear})
		}
		switch {
		case own && !strings.Contains(l.text, " DICE ") || strings.HasPrefix(l.text, "Mind Gap tests owed: "):
			p.diceless = append(p.diceless, l.number)
		case own:
		case l.private:
			hidden = append(hidden, l.text)
		default:
			open = append(open, l.text)
		}
	}
	p.readSheet(open, hidden)
	if p.byRoan || p.sheet != nil {
		p.statements = slices.DeleteFunc(p.statements, func(s statement) bool { return s.byHand })
	}
	return p
}

// readLine reads the first of some lines, and reports whether it is in Roan's own words.
func (p *Post) readLine(lines []line, speaker *string) (found []func(*hearing), own bool) {
	text := strings.TrimSpace(lines[0].text)
	if text == "" || len(text) > longestLine {
		return nil, false
	}
	if name, hear := readHeading(text); hear != nil && len(lines) > 1 && followsHeading(strings.TrimSpace(lines[1].text)) {
		*speaker = name
		return []func(*hearing){hear}, true
	}
	if hear := readOwn(text, *speaker != ""); hear != nil {
		p.byRoan = true
		return []func(*hearing){hear}, true
	}
	return readHand(text), false
}

func (p *Post) readSheet(open, hidden []string) {
	for i, lines := range [][]string{open, hidden} {
		found, err := fromtext.Read(strings.Join(lines, "\n"))
		if err == nil {
			found.Private = found.Private || i > 0
			p.sheet = &found
			return
		}
	}
}

// linesOf is the author's own lines, open or private, without the rules of tables.
func linesOf(message thread.Message) []line {
	var lines []line
	for number, part := range message.Lines() {
		private := part.Voice == thread.Hidden
		if (private || part.Voice == thread.Own) && !strings.HasPrefix(part.Code, "|-") {
			lines = append(lines, line{number, shown(part.Code), private})
		}
	}
	return lines
}

var cellMarks = strings.NewReplacer(" | ", "\t", `\n`, " ")

// shown is a line of code as a browser copies it, with tabs between the cells of a table.
func shown(code string) string {
	code = strings.TrimRight(code, "\n")
	if row, isRow := strings.CutPrefix(code, "| "); isRow {
		code = cellMarks.Replace(strings.TrimSuffix(row, " |"))
	}
	return thread.Plain(code)
}

func originOf(message thread.Message) sheet.Provenance {
	return sheet.Provenance{
		By: sheet.ByPost, Thread: message.Thread(), Number: message.Number, Posted: sheet.PostedAt(message.Posted), Pasted: !message.Fragment(),
	}
}

// TrueRolls leaves out what only looks like a roll: a list of T#s in Roan's own words, or a row of a sheet.
func (p *Post) TrueRolls(rolls []claim.Roll) []claim.Roll {
	var kept []claim.Roll
	for _, roll := range rolls {
		_, isTold := slices.BinarySearch(p.diceless, roll.Last)
		isRow := p.sheet != nil && roll.Throws == nil && !strings.Contains(roll.Words, "=")
		if !isTold && !isRow {
			kept = append(kept, roll)
		}
	}
	return kept
}

// Speakers are the names that head its posts, or else the name on its sheet.
func (p *Post) Speakers() []string {
	var names []string
	for _, s := range p.statements {
		if s.speaker != "" && !slices.Contains(names, s.speaker) {
			names = append(names, s.speaker)
		}
	}
	if names == nil && p.sheet != nil && p.sheet.Name != "" {
		return []string{claim.Untitled(p.sheet.Name)}
	}
	return names
}

// SheetOf is the name on the post's sheet, if it has a sheet.
func (p *Post) SheetOf() (name string, hasSheet bool) {
	if p.sheet == nil {
		return "", false
	}
	return p.sheet.Name, true
}

// States reports whether the post says anything of a Roan, besides its rolls.
func (p *Post) States() bool { return p.sheet != nil || p.statements != nil }
