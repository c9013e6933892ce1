// Package statblock finds the stat blocks of a message: in lines, in tables, as code or as a browser shows them.
// Whatever was hidden in a block is its note, and never its name or description.
package statblock

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
	"roan/sheet/thread"
)

// Block is a stat block as it was posted. It lacks what the post left unsaid.
type Block struct {
	sheet.Block

	Line int // of its first number
	// Unclear marks a number that was given, but not as a plain one: "1d6", "5 -> 2".
	Unclear [4]bool
	// Secret marks a block whose name or numbers were hidden.
	Secret bool
}

// nearby is how many cells above its stats a creature's name may stand.
const nearby = 100

// Read finds a message's blocks, and stops soon after sheet.MaxCombatants.
// It passes over the lines that skip reports. known reports the name of a creature in the fight.
func Read(message thread.Message, skip func(line int) bool, known func(name string) bool) []Block {
	if !slices.ContainsFunc(message.Parts, func(part thread.Part) bool { return mentionsStat(part.Code) }) {
		return nil
	}
	rows, notes := rowsOf(message, skip, false)
	public := cellsOf(untabled(rows), notes)
	blocks := gather(public, known)
	if slices.ContainsFunc(notes, mentionsStat) {
		rows, _ = rowsOf(message, skip, true)
		blocks = withSecrets(blocks, gather(cellsOf(untabled(rows), nil), known), public, known)
	}
	return packs(blocks)
}

// rowsOf lays a message out in lines, with each hidden part revealed or else marked by its number.
func rowsOf(message thread.Message, skip func(int) bool, reveal bool) (rows []row, notes []string) {
	var text strings.Builder
	line, began := 0, 0
	end := func() {
		if skip(began) && !reveal {
			text.Reset()
		}
		rows = append(rows, row{text.String(), began})
		text.Reset()
	}
	for _, part := range message.Parts {
		code := strings.ReplaceAll(part.Code, noteMark, "")
		switch {
		case part.InQuote:
			code = strings.Repeat("\n", strings.Count(code, "\n"))
		case part.Voice == thread.Hidden && reveal:
			code = "\t" + code + "\t"
		case part.Voice == thread.Hidden:
			text.WriteString(noteMark + strconv.Itoa(len(notes)) + noteMark)
			notes, line = append(notes, strings.TrimSpace(thread.Plain(code))), line+strings.Count(code, "\n")
			continue
		}
		for piece := range strings.Lines(code) {
			text.WriteString(strings.TrimSuffix(piece, "\n"))
			if strings.HasSuffix(piece, "\n") {
				line++
				end()
				// Revealed or not, what follows a hidden part is on the line that it began in.
				if part.Voice != thread.Hidden || part.InQuote {
					began = line
				}
			}
		}
	}
	end()
	return rows, notes
}

// draft is a block being gathered: the prose before its stats, the stats, and what stands among them.
type draft struct {
	prose, among []cell
	stats        map[label]string
	first        cell
	follows      bool // another block comes before it
}

func drafts(cells []cell) []draft {
	var (
		runs  []draft
		prose []cell
	)
	for _, next := range cells {
		last := len(runs) - 1
		switch {
		case len(runs) > 2*sheet.MaxCombatants:
			return runs
		case next.note && last >= 0 && prose == nil:
			runs[last].among = append(runs[last].among, next)
			continue
		case next.stats == nil:
			prose = append(prose, next)
			continue
		case last < 0 || prose != nil || runs[last].overlaps(next.stats):
			runs = append(runs, draft{prose: prose[max(len(prose)-nearby, 0):], stats: map[label]string{}, first: next, follows: last >= 0})
			prose = nil
		}
		maps.Copy(runs[len(runs)-1].stats, next.stats)
	}
	return runs
}

func gather(cells []cell, known func(string) bool) []Block {
	var blocks []Block
	runs := drafts(cells)
	for i := 0; i < len(runs); i++ {
		run := runs[i]
		name, about := run.named(known)
		// Prose between two runs that complete each other is a description, unless it reads as a name.
		for ; i+1 < len(runs) && !run.overlaps(runs[i+1].stats) && (!runs[i+1].hasName() || !runs[i+1].hasNumbers()); i++ {
			maps.Copy(run.stats, runs[i+1].stats)
			run.among = slices.Concat(run.among, runs[i+1].prose, runs[i+1].among)
		}
		if run.hasNumbers() {
			blocks = append(blocks, run.block(name, slices.Concat(about, run.among)))
		}
	}
	return blocks
}

// named gives the name, and the prose after it with any hidden part just before it.
func (d draft) named(known func(string) bool) (name string, about []cell) {
	at := d.nameAt(known)
	if at < 0 {
		return "", d.prose[max(len(d.prose)-1, 0):]
	}
	from := at
	for from > 0 && d.prose[from-1].note {
		from--
	}
	name, more, _ := strings.Cut(d.prose[at].text, "\n")
	about = slices.Clone(d.prose[from:at])
	if more != "" {
		about = append(about, cell{text: more})
	}
	return strings.Trim(name, " :*"), append(about, d.prose[at+1:]...)
}

func (d draft) overlaps(stats map[label]string) bool {
	for which := range stats {
		if _, has := d.stats[which]; has {
			return true
		}
	}
	return false
}

func (d draft) hasNumbers() bool {
	return d.overlaps(map[label]string{toHit: "", toDefend: "", hitPoints: "", damage: ""})
}

func (d draft) block(name string, about []cell) Block {
	var notes []string
	for _, c := range about {
		if c.note {
			notes = append(notes, c.text)
		}
	}
	block := Block{Line: d.first.line}
	block.Name, block.Description, block.Note = name, description(about), strings.Join(notes, "\n")
	block.Ranged, block.Area, block.Condition = strings.EqualFold(d.stats[ranged], "yes"), d.stats[area], d.stats[condition]
	for which, box := range block.Numbers() {
		said, given := d.stats[label(which)]
		*box = number(said)
		block.Unclear[which] = given && !box.Filled
	}
	_, saysRanged := d.stats[ranged]
	block.Whole = block.Lacks() == "" && saysRanged
	return block
}

// number is empty for anything but a plain number, such as "1d6": it is asked for, never guessed.
func number(text string) rules.Box {
	match := wholeNumber().FindStringSubmatch(text)
	if match == nil {
		return rules.Box{}
	}
	n, err := rules.ParseNumber(match[1])
	return rules.Box{Value: n, Filled: err == nil}
}

// agrees reports whether two blocks could be one.
func (b Block) agrees(other Block) bool {
	for i, number := range b.Numbers() {
		if number.Filled && other.Numbers()[i].Filled && *number != *other.Numbers()[i] {
			return false
		}
	}
	return true
}

// withSecrets adds the blocks that can be read only with the hidden text, in place of their public parts.
func withSecrets(blocks, revealed []Block, public []cell, known func(string) bool) []Block {
	open := map[string]bool{}
	for _, c := range public {
		open[c.text] = open[c.text] || !c.note
	}
	for _, secret := range revealed {
		at := slices.IndexFunc(blocks, func(b Block) bool {
			return !b.Secret && (b.Line == secret.Line && b.agrees(secret) || sheet.SameName(b.Name, secret.Name))
		})
		switch {
		case secret.Name == "" || secret.Lacks() != "" && (at >= 0 || !known(secret.Name)):
			continue
		case at >= 0 && blocks[at].Name != "" && blocks[at].Lacks() == "":
			continue
		}
		secret.Secret, secret.Area, secret.Condition, secret.Whole = true, "", "", false
		var shown, kept []string
		for line := range strings.SplitSeq(secret.Description, "\n") {
			if open[line] {
				shown = append(shown, line)
			} else {
				kept = append(kept, line)
			}
		}
		secret.Description, secret.Note = strings.Join(shown, "\n"), strings.Join(kept, "\n")
		if at >= 0 {
			blocks = slices.Delete(blocks, at, at+1)
		}
		blocks = append(blocks, secret)
	}
	slices.SortStableFunc(blocks, func(a, b Block) int { return a.Line - b.Line })
	return blocks
}

var packPattern = lazy.Regexp(`(?i)^(?:(.+?) ?\(?[x×] ?(\d{1,2})\)?|(\d{1,2}) ?[x×] (.+?)s?|(\d{1,2}) (.+)s)$`)

// packs makes three blocks of "Hound x3", and gives each of a kind the description that only the first has.
func packs(blocks []Block) []Block {
	var all []Block
	described := map[string]string{}
	for _, block := range blocks {
		count := 1
		if match := packPattern().FindStringSubmatch(block.Name); match != nil {
			block.Name = match[1] + match[4] + match[6]
			count, _ = strconv.Atoi(match[2] + match[3] + match[5])
		}
		kind := sheet.KindOf(block.Name)
		if block.Description == "" {
			block.Description = described[kind]
		}
		described[kind] = block.Description
		if len(all) <= sheet.MaxCombatants {
			all = append(all, slices.Repeat([]Block{block}, max(count, 1))...)
		}
	}
	return all
}
