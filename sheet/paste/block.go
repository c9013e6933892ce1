package paste

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"roan/rules"
	"roan/sheet"
)

// Block is a pasted stat block. For a creature in the fight, what it leaves unsaid is filled in.
type Block struct {
	finding
	sheet.Block

	saysHP bool
}

// nearby is how many cells above its stats a creature's name may stand.
const nearby = 100

// draft is a block being gathered: the prose before its stats, and the stats.
type draft struct {
	prose []cell
	stats map[label]string
	first cell
	// private marks stats that were.
	private bool
}

func readBlocks(rows []row, fight *sheet.Encounter) []Block {
	var (
		runs  []draft
		prose []cell
	)
	for _, next := range cellsOf(rows) {
		if next.stats == nil {
			prose = append(prose, next)
			continue
		}
		if len(runs) == 0 || prose != nil || runs[len(runs)-1].overlaps(next.stats) {
			runs, prose = append(runs, draft{prose: prose[max(len(prose)-nearby, 0):], stats: map[label]string{}, first: next}), nil
		}
		run := &runs[len(runs)-1]
		maps.Copy(run.stats, next.stats)
		run.private = run.private || next.private
	}

	var blocks []Block
	for i := 0; i < len(runs) && len(blocks) <= sheet.MaxCombatants; i++ {
		run := runs[i]
		name, about := run.named(fight)
		// Prose between two runs that complete each other is a description, unless it reads as a name.
		for ; i+1 < len(runs) && !run.overlaps(runs[i+1].stats) && !runs[i+1].hasName(); i++ {
			maps.Copy(run.stats, runs[i+1].stats)
			about, run.private = slices.Concat(about, runs[i+1].prose), run.private || runs[i+1].private
		}
		blocks = append(blocks, run.block(name, about, fight))
	}
	return blocks
}

func (d draft) block(name cell, about []cell, fight *sheet.Encounter) Block {
	block := sheet.Block{
		Name: strings.TrimSuffix(name.text, ":"), Description: joined(about, false), Note: joined(about, true),
		Ranged: strings.EqualFold(d.stats[ranged], "yes"),
	}
	if creature, known := knownAs(block.Name, fight); known {
		block = block.Over(creature)
	}
	for which, box := range map[label]*rules.Box{toHit: &block.ToHit, toDefend: &block.ToDefend, hitPoints: &block.HP, damage: &block.Damage} {
		if _, said := d.stats[which]; said {
			*box = d.number(which)
		}
	}
	_, saysHP := d.stats[hitPoints]
	return Block{finding{line: d.first.line, private: d.private || name.private}, block, saysHP}
}

// knownAs finds the creature that a line names, perhaps with a remark: "Hound (wounded)".
func knownAs(text string, fight *sheet.Encounter) (sheet.Creature, bool) {
	if creature, known := fight.Creature(text); known {
		return creature, true
	}
	name, _, _ := strings.Cut(text, " (")
	return fight.Creature(strings.TrimSuffix(name, ":"))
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

// titled reports whether the text is written as a name is: "Hound of the Tower".
func (c cell) titled() bool {
	return c.nameLike() && !slices.ContainsFunc(strings.Fields(c.text), func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return len(word) > 3 && unicode.IsLower(first)
	})
}

func (d draft) hasName() bool {
	return slices.ContainsFunc(d.prose, func(c cell) bool { return c.nameLike() && !c.private })
}

// named picks the name out of the prose before the stats, and gives the prose after it.
func (d draft) named(fight *sheet.Encounter) (name cell, about []cell) {
	at := slices.IndexFunc(d.prose, func(c cell) bool { return c.row == d.first.row })
	if at < 0 || !d.prose[at].nameLike() && (!d.first.inTable || d.hasNameInTable()) {
		at = d.nameAbove(fight)
	}
	if at < 0 {
		return cell{}, d.prose[max(len(d.prose)-1, 0):]
	}
	return d.prose[at], d.prose[at+1:]
}

// nameAbove is the first name in the nearest paragraph that has one, unless a creature of the fight comes after it.
func (d draft) nameAbove(fight *sheet.Encounter) int {
	at := -1
	for i, c := range slices.Backward(d.prose) {
		if at >= 0 && (c.paragraph != d.prose[at].paragraph || c.inTable != d.prose[at].inTable) {
			// A short description may stand apart from its name.
			if !d.prose[at].titled() && c.titled() && i == at-1 {
				return i
			}
			break
		}
		if _, known := knownAs(c.text, fight); known {
			return i
		}
		// "The creatures:" introduces a name and is not one, unless nothing follows it.
		if c.nameLike() && (at < 0 || !strings.HasSuffix(c.text, ":")) {
			at = i
		}
	}
	return at
}

// hasNameInTable reports whether a row above the stats, in their table, could be the name.
func (d draft) hasNameInTable() bool {
	return slices.ContainsFunc(d.prose, func(c cell) bool { return c.inTable && c.row < d.first.row && c.nameLike() })
}

func joined(cells []cell, private bool) string {
	var texts []string
	for _, c := range cells {
		if c.private == private {
			texts = append(texts, c.text)
		}
	}
	return strings.Join(texts, "\n")
}
