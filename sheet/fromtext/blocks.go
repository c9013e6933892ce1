package fromtext

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/tidy"
)

// block is the stats of one Identity, and the lines that they stand on.
type block struct {
	Identity

	heading     string // its title as written beside or above the stats
	first, last int
	named       [len(rules.Stats)]bool
	// beside marks one of several in a table, whose lines are not its own.
	beside bool
	// from is the line at which the text turns to this Identity.
	from int
}

func (b *block) put(at int, one score) {
	b.Base[one.stat], b.Injured[one.stat] = one.base, one.injured
	b.named[one.stat], b.last = true, at
}

// injure writes an INJURED box that has a row or a column of its own. It reports false if the cell makes no sense there.
func (b *block) injure(stat rules.Stat, cell string) bool {
	injured, base := boxOf(cell), b.Base[stat]
	if injured.Filled && base.Filled && injured.Value < base.Value {
		b.Injured[stat] = injured
		return true
	}
	return isSpare(cell) || injured.Filled && injured == base
}

// scanner finds the blocks of a typed sheet.
type scanner struct {
	dashes

	lines  []line
	blocks []*block
	// partly are the lines of stats that had more in them.
	partly map[int]bool
}

func findBlocks(lines []line) *scanner {
	joinValues(lines)
	s := &scanner{dashes: dashesOf(lines), lines: lines, partly: map[int]bool{}}
	for at := 0; at < len(lines); {
		at = s.scan(at)
	}
	// A stray "POW +1" under a weapon is no Identity.
	s.blocks = slices.DeleteFunc(s.blocks, func(b *block) bool { return b.KnownStats() < leastStats-1 })
	s.blocks = s.blocks[:min(len(s.blocks), len(Found{}.Identities))]
	for _, b := range s.blocks {
		for at := b.first; at <= b.last; at++ {
			lines[at].taken = true
		}
	}
	return s
}

// joinValues puts a number back beside its stat, where a table was copied one cell to a line.
func joinValues(lines []line) {
	for at := 1; at < len(lines); at++ {
		name, value := &lines[at-1], &lines[at]
		isColumn := at > 1 && statOf(lines[at-2].plain) != rules.NoStat
		if numberAlone().MatchString(strings.TrimSpace(value.plain)) && statOf(strings.TrimSpace(name.plain)) != rules.NoStat && !isColumn {
			name.plain, name.words = name.plain+"\t"+value.plain, name.words+"\t"+value.words
			value.plain, value.words = "", ""
		}
	}
}

// scan reads whatever stats begin at a line, and returns the next line to look at.
func (s *scanner) scan(at int) int {
	const longest = 400
	if len(s.lines[at].plain) > longest || !statLabel().MatchString(s.lines[at].plain) {
		return at + 1
	}
	for _, read := range []func(int) int{s.statsAcross, s.statsDown, s.namedStats} {
		if next := read(at); next > at {
			return next
		}
	}
	return at + 1
}

// next is the first line after at that is not blank, or the count of lines.
func (s *scanner) next(at int) int {
	at++
	for at < len(s.lines) && s.lines[at].isBlank() {
		at++
	}
	return at
}

// previous is the last line before at that is not blank, or -1.
func (s *scanner) previous(at int) int {
	at--
	for at >= 0 && s.lines[at].isBlank() {
		at--
	}
	return at
}

// namedStats reads stats that each carry their name, on one line or on several.
func (s *scanner) namedStats(start int) int {
	b := &block{first: start}
	for at := start; at < len(s.lines); at = s.next(at) {
		read := s.readStatLine(s.lines[at].plain)
		lead := withoutBullet(read.lead)
		hasLead := !isSpare(lead)
		repeats := slices.ContainsFunc(read.scores, func(one score) bool { return b.named[one.stat] })
		if read.scores == nil || repeats || hasLead && (at > start || read.known() < 2) || isSentence(read, s.lines[at].plain) || isStatusLine(read) {
			break
		}
		if hasLead {
			b.heading = lead
		}
		for _, one := range read.scores {
			read.partly = read.partly || b.named[one.stat]
			if !b.named[one.stat] {
				b.put(at, one)
			}
		}
		s.partly[at] = read.partly
	}
	if b.KnownStats() == 0 {
		return start
	}
	s.blocks = append(s.blocks, b)
	return b.last + 1
}

var injuredScore = lazy.Regexp(`(?i)\d[ (\[]*(?:DIS|injured|hurt)\b`)

// isSentence tells "Power: Bone Spurs" from "Power: ?", and a post that names stats from a row of them.
func isSentence(read statLine, text string) bool {
	return read.wordy >= leastStats-1 || read.wordy > 0 && read.known() == 0 && !injuredScore().MatchString(text)
}

// isStatusLine reports the line that ends a post, which gives only the injured stats.
func isStatusLine(read statLine) bool {
	unhurt := func(one score) bool { return !one.injured.Filled }
	return strings.HasSuffix(read.lead, " · ") && !slices.ContainsFunc(read.scores, unhurt)
}

// statsAcross reads a table with a column for each stat.
func (s *scanner) statsAcross(start int) int {
	corner, columns := statColumns(s.lines[start].plain)
	if len(columns) < leastStats {
		return start
	}
	var rows []*block
	at := s.next(start)
	for ; at < len(s.lines); at = s.next(at) {
		lead, values := lastCells(s.lines[at].plain, len(columns))
		word := tidy.Fold(strings.Trim(lead, " :"))
		if slices.Contains(injuredWords, word) && rows != nil && values != nil {
			b := rows[len(rows)-1]
			for i, column := range columns {
				s.partly[at] = column != defenseColumn && !b.injure(column, values[i]) || s.partly[at]
			}
			b.last = at
			continue
		}
		b := s.row(at, columns, values)
		if b.KnownStats() < leastStats-1 {
			break
		}
		if word != "base" {
			b.heading = lead
		}
		rows = append(rows, b)
	}
	if rows == nil {
		return start
	}
	rows[0].first = start
	for _, b := range rows {
		b.beside = len(rows) > 1
	}
	if rows[0].heading == "" && len(rows) == 1 && !isCorner(corner) {
		rows[0].heading = corner
	}
	s.blocks = append(s.blocks, rows...)
	return at
}

var injuredWords = []string{"injured", "injury", "injuries", "current", "now"}

const defenseColumn = rules.NoStat

func (s *scanner) row(at int, columns []rules.Stat, values []string) *block {
	b := &block{first: at, last: at}
	for i, value := range values {
		if columns[i] == defenseColumn {
			b.Defense = boxOf(value)
			continue
		}
		b.put(at, s.readCell(at, columns[i], value))
	}
	return b
}

// readCell reads a cell of a table, and notes a line that has one which it could not.
func (s *scanner) readCell(at int, stat rules.Stat, cell string) score {
	one, rest := s.readScore(stat, ":"+cell)
	if !one.base.Filled || !isSpare(rest) {
		s.partly[at] = true
	}
	return one
}

// statColumns reads a line that ends in the names of stats, and gives what stands before them.
func statColumns(text string) (corner string, columns []rules.Stat) {
	words := cells(text)
	if len(words) < leastStats {
		words = strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" \t/,", char) })
	}
	for len(words) > 0 {
		last := words[len(words)-1]
		stat := statOf(last)
		if stat == rules.NoStat && labelNamed(last) != defenseLabel || slices.Contains(columns, stat) {
			break
		}
		columns, words = slices.Insert(columns, 0, stat), words[:len(words)-1]
	}
	return strings.TrimSpace(strings.Join(words, " ")), columns
}

// lastCells gives the last count cells of a row, and what stands before them. A row that is
// only spaced out must have a number in each, since nothing shows which would be empty.
func lastCells(text string, count int) (lead string, values []string) {
	if strings.Contains(text, "\t") {
		all := cells(text)
		if all[0] == "" || !firstNumber().MatchString(all[0]) || len(all) > count {
			lead, all = all[0], all[1:]
		}
		if len(all) > count {
			return "", nil
		}
		return lead, append(all, make([]string, count-len(all))...)
	}
	words := strings.FieldsFunc(text, func(char rune) bool { return strings.ContainsRune(" /,", char) })
	cut := len(words)
	for cut > 0 && (numberAlone().MatchString(words[cut-1]) || words[cut-1] == "-" || words[cut-1] == "?") {
		cut--
	}
	if len(words)-cut != count {
		return "", nil
	}
	return strings.Join(words[:cut], " "), words[cut:]
}
