package paste

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

type label int

const (
	toHit label = iota
	toDefend
	hitPoints
	damage
	ranged
)

const labels = `(?:(to[ ‐‑–-]?hit)|(to[ ‐‑–-]?defend)|(hit ?points|hp)|(damage|dmg)|(ranged(?: attack)?))`

var (
	statPattern  = lazy.Regexp(`(?i)\b` + labels + `\b *([:=]?) *(\d+(?: ?/ ?\d+| of \d+)?[^\s,;·]*|yes\b|no\b|\?+)?`)
	labelOnly    = lazy.Regexp(`(?i)^` + labels + ` *:?$`)
	wholeNumber  = lazy.Regexp(`^(\d+)(?:\+| ?/ ?\d+| of \d+)?[.)]?$`)
	rulePattern  = lazy.Regexp(`^[\s|:=*_-]*$`)
	valuePattern = lazy.Regexp(`(?i)^(?:\d|yes$|no$)`)
)

// cell is a piece of text between line breaks, tabs or pipes: either prose or stats.
type cell struct {
	text      string
	stats     map[label]string
	paragraph int
	line      int
	inTable   bool
}

func cellsOf(lines []string) []cell {
	var texts []cell
	paragraph := 0
	for number, line := range lines {
		if strings.TrimSpace(line) == "" {
			paragraph++
		}
		inTable := strings.HasPrefix(strings.TrimSpace(line), "|")
		for _, text := range strings.FieldsFunc(line, func(r rune) bool { return r == '|' || r == '\t' }) {
			if inTable {
				text = strings.ReplaceAll(text, `\n`, "\n")
			}
			if rulePattern().MatchString(text) {
				continue
			}
			// A table may hold a label and its number in cells of their own.
			if last := len(texts) - 1; last >= 0 && labelOnly().MatchString(texts[last].text) && valuePattern().MatchString(plain(text)) &&
				(texts[last].line == number || strings.HasSuffix(texts[last].text, ":")) {
				texts[last].text += " " + plain(text)
				continue
			}
			texts = append(texts, cell{text: plain(text), paragraph: paragraph, line: number, inTable: inTable})
		}
	}
	var cells []cell
	for _, text := range texts {
		cells = append(cells, text.split()...)
	}
	return cells
}

// split parts a cell into its leading prose and its stats. Prose that only mentions a label stays prose.
func (c cell) split() []cell {
	var stats []cell
	end := len(c.text)
	for _, at := range slices.Backward(statPattern().FindAllStringSubmatchIndex(c.text, -1)) {
		group := func(n int) string { return c.text[max(at[2*n], 0):max(at[2*n+1], 0)] }
		between := strings.Trim(c.text[at[1]:end], " \n,;·.()/")
		if between != "" && (end < len(c.text) || group(6) == "") || group(6) == "" && group(7) == "" {
			break
		}
		stat := c
		for which := toHit; which <= ranged; which++ {
			if group(int(which)+1) != "" {
				stat.stats = map[label]string{which: group(7)}
			}
		}
		stats, end = append(stats, stat), at[0]
	}
	slices.Reverse(stats)
	lead := strings.TrimRight(c.text[:end], " \n,;:·(–—-*•")
	switch {
	case lead == "":
		return stats
	case len(stats) < 2:
		return []cell{c}
	}
	c.text = lead
	return append([]cell{c}, stats...)
}

// draft is a block being gathered: the prose before its stats, and the stats.
type draft struct {
	prose []cell
	stats map[label]string
	first cell
}

func readBlocks(lines []string) []sheet.Block {
	var (
		runs  []draft
		prose []cell
	)
	for _, next := range cellsOf(lines) {
		if next.stats == nil {
			prose = append(prose, next)
			continue
		}
		if len(runs) == 0 || prose != nil || runs[len(runs)-1].overlaps(next.stats) {
			runs, prose = append(runs, draft{prose, map[label]string{}, next}), nil
		}
		maps.Copy(runs[len(runs)-1].stats, next.stats)
	}

	var blocks []sheet.Block
	for i := 0; i < len(runs); i++ {
		run := runs[i]
		block := run.named()
		// Prose between two runs that complete each other is a description, unless it reads as a name.
		for ; i+1 < len(runs) && !run.overlaps(runs[i+1].stats) && !runs[i+1].hasName(); i++ {
			maps.Copy(run.stats, runs[i+1].stats)
			block.Description = strings.TrimSpace(block.Description + "\n" + joined(runs[i+1].prose))
		}
		block.ToHit, block.ToDefend = run.number(toHit), run.number(toDefend)
		block.HP, block.Damage = run.number(hitPoints), run.number(damage)
		block.Ranged = strings.EqualFold(run.stats[ranged], "yes")
		blocks = append(blocks, block)
	}
	return numbered(blocks)
}

func (d draft) overlaps(stats map[label]string) bool {
	for which := range stats {
		if _, has := d.stats[which]; has {
			return true
		}
	}
	return false
}

// number is empty for anything but a plain number, such as "1d6": it is asked for, never guessed.
func (d draft) number(which label) rules.Box {
	if match := wholeNumber().FindStringSubmatch(d.stats[which]); match != nil {
		if n, err := rules.ParseNumber(match[1]); err == nil {
			return rules.Filled(n)
		}
	}
	return rules.Box{}
}

func (c cell) nameLike() bool {
	last, _ := utf8.DecodeLastRuneInString(c.text)
	return utf8.RuneCountInString(c.text) <= 60 && len(strings.Fields(c.text)) <= 6 && !strings.ContainsRune(`.!?…,"”`, last)
}

func (d draft) hasName() bool { return slices.ContainsFunc(d.prose, cell.nameLike) }

// named picks the name out of the prose before the stats: the first cell of
// their own row, or else the first name in the nearest paragraph that has one.
func (d draft) named() sheet.Block {
	at := slices.IndexFunc(d.prose, func(c cell) bool { return c.line == d.first.line })
	if at < 0 || !d.prose[at].nameLike() && (!d.first.inTable || d.hasNameInTable()) {
		at = -1
		for i, c := range slices.Backward(d.prose) {
			if at >= 0 && (c.paragraph != d.prose[at].paragraph || c.inTable != d.prose[at].inTable) {
				break
			}
			// "The creatures:" introduces a name and is not one, unless nothing follows it.
			if c.nameLike() && (at < 0 || !strings.HasSuffix(c.text, ":")) {
				at = i
			}
		}
	}
	if at < 0 {
		return sheet.Block{Description: joined(d.prose[max(len(d.prose)-1, 0):])}
	}
	return sheet.Block{Name: strings.TrimSuffix(d.prose[at].text, ":"), Description: joined(d.prose[at+1:])}
}

// hasNameInTable reports whether a row above the stats, in their table, could be the name.
func (d draft) hasNameInTable() bool {
	return slices.ContainsFunc(d.prose, func(c cell) bool { return c.inTable && c.line < d.first.line && c.nameLike() })
}

func joined(cells []cell) string {
	texts := make([]string, len(cells))
	for i, c := range cells {
		texts[i] = c.text
	}
	return strings.Join(texts, "\n")
}

// numbered tells apart blocks of one paste that share a name.
func numbered(blocks []sheet.Block) []sheet.Block {
	if len(blocks) > sheet.MaxCombatants {
		return blocks
	}
	renamed := slices.Clone(blocks)
	for i, block := range blocks {
		before, all := 0, 0
		for j, other := range blocks {
			if sheet.SameName(block.Name, other.Name) {
				if all++; j < i {
					before++
				}
			}
		}
		if all > 1 && block.Name != "" {
			renamed[i].Name = fmt.Sprintf("%s %d", block.Name, before+1)
		}
	}
	return renamed
}
