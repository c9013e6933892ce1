package fromtext

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

// Roan's own Copy sheet, which export/post writes. A round trip in the tests holds the two together.

// The marks that tell the headings of Copy sheet from a player's words, even where a browser has dropped the bold.
const (
	SectionMark = "◆"
	EndMark     = SectionMark + " End of the sheet"
	FieldMark   = "◇"
)

// row is a line of Copy sheet.
type row struct {
	source string
	cells  []string // as they are shown; a line outside a table has one
}

func (r row) text() string { return strings.Join(r.cells, "\t") }

// copied reads the rows of Copy sheet in order.
type copied struct {
	Found

	rows   []row
	at     int
	isCode bool
	unread unread
	// labels are what the tables and headings call each Identity.
	labels [3]string
	// shownDefense includes stats and gear.
	shownDefense [3]rules.Box
}

var (
	anyTag      = lazy.Regexp(`</?[A-Za-z]+>`)
	privateHead = lazy.Regexp(`^\[Private to [^:]*: ?`)
)

func (c *copied) cut(lines []string) {
	shown := func(code string) string { return html.UnescapeString(anyTag().ReplaceAllString(code, "")) }
	for _, source := range lines {
		r := row{source: source}
		trimmed := strings.TrimSpace(source)
		switch {
		case !c.isCode:
			r.cells = trimmedAll(strings.Split(source, "\t"))
		case strings.HasPrefix(trimmed, "|-"):
			continue
		case strings.HasPrefix(trimmed, "|"):
			for cell := range strings.SplitSeq(strings.Trim(trimmed, "|"), "|") {
				r.cells = append(r.cells, strings.TrimSpace(shown(strings.ReplaceAll(cell, `\n`, "\n"))))
			}
		default:
			r.cells = []string{strings.TrimSpace(shown(source))}
		}
		c.rows = append(c.rows, r)
	}
}

// readOwn reads the first Copy sheet in a text, if it has one.
func readOwn(text string) (Found, bool) {
	lines := strings.Split(text, "\n")
	clocks := slices.IndexFunc(lines, func(line string) bool { return clockLine().MatchString(strings.TrimSpace(line)) })
	top := clocks - 1
	if top > 0 && strings.HasPrefix(strings.TrimSpace(lines[top]), "Played by ") && strings.Contains(lines[top-1], " · ") {
		top--
	}
	if top < 0 {
		return Found{}, false
	}
	c := copied{isCode: strings.Contains(lines[top], "</b> · ")}
	if head := privateHead().FindString(lines[top]); head != "" {
		c.Private = true
		lines[top] = lines[top][len(head):]
	}
	end := c.findEnd(lines, top)
	for at, line := range lines[:top] {
		c.unread.keep(at-top-1, line)
	}
	c.cut(lines[top:end])
	if !c.readTop(clocks - top) {
		return Found{}, false
	}
	c.readRest()
	for at := end + 1; at < len(lines); at++ {
		c.unread.keep(at, lines[at])
	}
	c.Unread = c.unread.String()
	c.findOwnDefense()
	return c.Found, true
}

// findEnd is the line of the last end mark before any other sheet. An older Roan wrote none.
func (c *copied) findEnd(lines []string, top int) int {
	const belowClocks = 3
	end := len(lines)
	for at := top + belowClocks; at < len(lines); at++ {
		line := strings.TrimSpace(lines[at])
		if line == EndMark || c.Private && line == EndMark+"]" {
			end = at
		}
		if end < at && clockLine().MatchString(line) {
			break
		}
	}
	return end
}

// readTop reads down to the foot of the stats, and reports whether they were there.
func (c *copied) readTop(clocks int) bool {
	table := slices.IndexFunc(c.rows, func(r row) bool { return len(r.cells) == 1+len(sheet.Slots) && r.cells[0] == "Stat" })
	if table < clocks {
		return false
	}
	c.readClocks(c.rows[clocks].text())
	c.at = table
	c.readStats()
	if clocks > 1 {
		c.Player = strings.TrimPrefix(c.rows[1].text(), "Played by ")
	}
	c.readName(c.rows[0].text())
	for at := clocks + 1; at < table; at++ {
		if !c.readRemark(c.rows[at].text()) {
			c.unread.keep(at, c.rows[at].text())
		}
	}
	return c.isSheet()
}

var standingAtEnd = lazy.Regexp(` \((active|next|dead)\)$`)

func (c *copied) readStats() {
	var dead [3]bool
	for i, head := range c.rows[c.at].cells[1:] {
		c.Identities[i].Title = standingAtEnd().ReplaceAllString(head, "")
		switch strings.TrimPrefix(head, c.Identities[i].Title) {
		case " (active)":
			c.Active = sheet.Slots[i]
		case " (next)":
			c.Standing.Sleep.Into = sheet.Slots[i]
		case " (dead)":
			dead[i] = true
		}
	}
	c.labels = sheet.TitlesApart([3]string{c.Identities[0].Title, c.Identities[1].Title, c.Identities[2].Title})
	for c.at++; c.at < len(c.rows) && len(c.rows[c.at].cells) == 1+len(sheet.Slots) && !isListHeader(c.rows[c.at]); c.at++ {
		if !c.readStatRow(c.rows[c.at].cells) {
			c.unread.keep(c.at, c.rows[c.at].text())
		}
	}
	for i := range c.Identities {
		c.Identities[i].Slain = dead[i] && slices.Contains(c.Identities[i].Injured[:], rules.Box{})
	}
}

func (c *copied) readStatRow(cells []string) bool {
	stat, whole := statOf(cells[0]), true
	for i, cell := range cells[1:] {
		identity := &c.Identities[i]
		switch {
		case stat != rules.NoStat:
			one, rest := dashes{}.readScore(stat, ":"+cell)
			identity.Base[stat], identity.Injured[stat] = one.base, one.injured
			whole = whole && one.base.Filled && rest == ""
		case cells[0] == "Own Defense":
			identity.Defense = boxOf(cell)
		case cells[0] == sheet.Defense.String():
			c.shownDefense[i] = boxOf(cell)
		default: // these follow from the rest
			return cells[0] == "Injured" || figureNamed(cells[0]) >= 0
		}
	}
	return whole
}

func figureNamed(name string) sheet.Figure {
	return sheet.Figure(slices.IndexFunc(sheet.Figures[:], func(figure sheet.Figure) bool { return figure.String() == name }))
}

// readName reads "Johann 'The Vicious' · awake". The title is of the active Identity, even if that is dead.
func (c *copied) readName(text string) {
	styled := text
	if at := strings.LastIndex(text, " · "); at >= 0 {
		styled = text[:at]
	}
	c.Name, c.Standing.Lost = strings.CutSuffix(styled, " (Lost)")
	for _, slot := range append([]sheet.Slot{c.Active}, sheet.Slots[:]...) {
		if !slot.Valid() {
			continue
		}
		name, fits := strings.CutSuffix(styled, " '"+c.Identities[slot-1].Title+"'")
		if fits {
			c.Name, c.Active = name, slot
			return
		}
	}
}

func (c *copied) slotLabelled(label string) sheet.Slot {
	return sheet.Slot(slices.Index(c.labels[:], label) + 1)
}

// findOwnDefense fills in what Copy sheet gives a row only when it differs from the total.
// An older Roan gave the total alone, from which stats and gear are taken off.
func (c *copied) findOwnDefense() {
	const ample = 3 * rules.MaxNumber // keeps the total clear of its floor
	for i, slot := range sheet.Slots {
		identity, shown := &c.Identities[i], c.shownDefense[i]
		switch {
		case identity.Defense.Filled || !shown.Filled:
		case !c.Standing.WholeDays:
			identity.Defense = shown
		case !c.Standing.Lost:
			s := c.Sheet()
			s.Identity(slot).Defense = ample
			others := s.Figure(slot, sheet.Defense) - ample
			if shown.Value > 0 || others >= 0 {
				identity.Defense = rules.Filled(shown.Value - others)
			}
		}
	}
}

// whole reads digits that a pattern has matched. No digits are 0.
func whole(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
