package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/paste/statblock"
	"roan/sheet/thread"
)

// readBlocks gives the names that the blocks have in the fight. old says that their round is over.
func (n narration) readBlocks(blocks []statblock.Block, old bool) []string {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b statblock.Block) bool {
		_, isRoan := n.Fight().Fighter(b.Name)
		return isRoan
	})
	parts, digests := make([]string, len(blocks)), make([]string, len(blocks))
	for i := range blocks {
		block := &blocks[i]
		parts[i] = partOfBlock(n.row, block.Name, parts[:i])
		digests[i] = thread.Digest(fmt.Sprint(block.Block)) // as posted, so that an edit elsewhere undoes no correction
		if typed := n.answers.Of(n.row, parts[i]).Block; typed != nil {
			block.Block, block.Unclear = *typed, [4]bool{}
		}
	}
	names, unsure := n.nameBlocks(blocks, parts)
	for i, block := range blocks {
		block.Name = names[i]
		reading := n.blockReading(block, parts[i], digests[i], old)
		if unsure[i] {
			reading.warn(fmt.Sprintf("There are several of its kind, and it may not be %s.", block.Name))
		}
		n.add(n.row, reading)
		_, present := n.Encounter.Creature(block.Name)
		n.untaken = slices.DeleteFunc(n.untaken, func(name string) bool { return name == block.Name })
		n.unrevealed = slices.DeleteFunc(n.unrevealed, func(name string) bool { return name == block.Name })
		switch {
		case !present && block.Secret && len(n.unrevealed) < sheet.MaxCombatants && reading.Action != nil:
			n.unrevealed = append(n.unrevealed, block.Name)
		case !present && !block.Secret && len(n.untaken) < sheet.MaxCombatants && reading.Action != nil:
			n.untaken = append(n.untaken, block.Name)
		case n.row.last().Ticked && reading.Action != nil && block.HP.Filled:
			n.restated[block.Name] = true
		}
	}
	return names
}

// partOfBlock names a block by its creature, so that an edit may add or drop others round it.
func partOfBlock(row *Row, name string, others []string) string {
	for n := 1; ; n++ {
		part := fmt.Sprint(tidy.Fold(name), " #", n)
		if !slices.Contains(others, part) && !row.has(part) {
			return part
		}
	}
}

func (r *Row) last() *Reading { return &r.Readings[len(r.Readings)-1] }

func (r *Row) has(part string) bool {
	return slices.ContainsFunc(r.Readings, func(reading Reading) bool { return reading.Part == part })
}

func (n narration) blockReading(block statblock.Block, part, digest string, old bool) Reading {
	creature, known := n.Encounter.Creature(block.Name)
	earlier, again := n.earlier(n.row, part)
	taken := sheet.Taken{
		Origin: n.row.Origin, Kind: sheet.TookBlock, Part: part, Round: n.Encounter.Round, Creature: strings.TrimSpace(block.Name),
		Digest: digest, HP: block.HP, Added: !known || earlier.Added,
	}
	whole := wholeBlock(block, creature, known)
	reading := Reading{Part: part, Block: &whole, Words: block.Description, Taken: taken, Replaces: again && !n.row.Fragment()}
	overtaken := n.hasTaken(func(later sheet.Taken) bool {
		return later.Kind == sheet.TookBlock && later.Creature == creature.Name && n.row.Origin.Before(later.Origin)
	})
	switch {
	case reading.Replaces && (earlier.Digest == taken.Digest || !known):
		return Reading{Part: part, Weight: Quiet}
	case known && !n.row.Fragment() && (overtaken || old && !again):
		return Reading{Part: part, Says: block.Name + ": older than what the fight has."}
	case old && n.row.Fragment():
		reading.warn("This block is older than what the encounter has.")
	case again && n.row.Fragment() && known && creature.Block() != whole:
		reading.warn(takenBefore)
	case reading.Replaces && earlier.HP == block.HP:
		block.HP = rules.Box{} // the edit was to something else, and the GM may have changed them since
	}
	put := sheet.PutBlock{Block: block.Block, From: n.row.Origin, Hidden: block.Secret && n.Kind == sheet.GM}
	reading.Action = sheet.Steps{put, sheet.Remember{Taken: taken}}
	reading.Says = n.blockSays(put, whole)
	switch {
	case taken.Creature == "":
		reading.Lacks = "It needs a name."
	case whole.Lacks() != "":
		reading.Lacks = "It needs its " + whole.Lacks() + "."
	}
	switch {
	case block.Secret && (known || !put.Hidden):
		reading.warn(wasHidden)
	case block.Secret:
		reading.warn("This was hidden. If you take it, it stays out of the notice.")
	}
	return reading
}

// wholeBlock fills in what a block leaves unsaid, but not what it says unclearly.
func wholeBlock(block statblock.Block, creature sheet.Creature, known bool) sheet.Block {
	if !known {
		return block.Block
	}
	whole := block.Over(creature)
	for i, number := range whole.Numbers() {
		if block.Unclear[i] {
			*number = rules.Box{}
		}
	}
	return whole
}

// blockSays gives a new creature's numbers, and names each one that changes for a known one.
func (n narration) blockSays(put sheet.PutBlock, whole sheet.Block) string {
	name := cmp.Or(whole.Name, "A creature")
	was, known := n.Encounter.Creature(name)
	outcome, err := n.Do(put)
	if err != nil || whole.Lacks() != "" {
		var said []string
		for i, number := range whole.Numbers() {
			said = append(said, sheet.BlockNumbers[i]+" "+cmp.Or(number.String(), "?"))
		}
		return name + ": " + strings.Join(said, " · ")
	}
	now, _ := outcome.Encounter.Creature(name)
	if !known {
		return name + " joins: " + now.Numbers()
	}
	return name + ": " + cmp.Or(Changes(was, now), "no change") + "."
}

// Changes names all that differs in a creature.
func Changes(was, now sheet.Creature) string {
	var said []string
	changed := func(name string, from, to any) {
		if from != to {
			said = append(said, fmt.Sprintf("%s %v → %v", name, from, to))
		}
	}
	target := func(n int) string { return fmt.Sprint(n, "+") }
	yes := map[bool]string{true: "yes", false: "no"}
	changed("To-Hit", target(was.ToHit), target(now.ToHit))
	changed("To-Defend", target(was.ToDefend), target(now.ToDefend))
	changed("HP", was.HP, now.HP)
	changed("Damage", was.Damage, now.Damage)
	changed("ranged", yes[was.Ranged], yes[now.Ranged])
	changed("Area", cmp.Or(was.Area, "none"), cmp.Or(now.Area, "none"))
	changed("condition", cmp.Or(was.Condition, "none"), cmp.Or(now.Condition, "none"))
	return strings.Join(said, ", ")
}
