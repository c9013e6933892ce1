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
func (w *weigher) readBlocks(row *Row, blocks []statblock.Block, old bool) []string {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b statblock.Block) bool {
		_, isRoan := w.Fight().Fighter(b.Name)
		return isRoan
	})
	parts := make([]string, len(blocks))
	for i := range blocks {
		block := &blocks[i]
		parts[i] = partOfBlock(row, block.Name, parts[:i])
		if typed := w.answers.Of(row, parts[i]).Block; typed != nil {
			block.Block, block.Unclear = *typed, [4]bool{}
		}
	}
	names, unsure := w.nameBlocks(row, blocks, parts)
	for i, block := range blocks {
		block.Name = names[i]
		reading := w.blockReading(row, block, parts[i], old)
		if unsure[i] {
			reading.warn(fmt.Sprintf("There are several of its kind, and it may not be %s.", block.Name))
		}
		w.add(row, reading)
		_, present := w.Encounter.Creature(block.Name)
		w.untaken = slices.DeleteFunc(w.untaken, func(name string) bool { return name == block.Name })
		switch {
		case !present && !block.Secret && len(w.untaken) < sheet.MaxCombatants && reading.Action != nil:
			w.untaken = append(w.untaken, block.Name)
		case row.last().Ticked && reading.Action != nil && block.HP.Filled:
			w.restated[block.Name] = true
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

func (w *weigher) blockReading(row *Row, block statblock.Block, part string, old bool) Reading {
	creature, known := w.Encounter.Creature(block.Name)
	earlier, again := w.earlier(row, part)
	taken := sheet.Taken{
		Origin: row.Origin, Kind: sheet.TookBlock, Part: part, Round: w.Encounter.Round, Creature: strings.TrimSpace(block.Name),
		Digest: thread.Digest(fmt.Sprint(block.Block)), HP: block.HP, Added: !known || earlier.Added,
	}
	whole := wholeBlock(block, creature, known)
	reading := Reading{Part: part, Block: &whole, Words: block.Description, Taken: taken, Replaces: again && !row.Fragment()}
	overtaken := w.hasTaken(func(later sheet.Taken) bool {
		return later.Kind == sheet.TookBlock && later.Creature == creature.Name && row.Origin.Before(later.Origin)
	})
	switch {
	case reading.Replaces && (earlier.Digest == taken.Digest || !known):
		return Reading{Part: part, Weight: Quiet}
	case known && !row.Fragment() && (overtaken || old && !again):
		return Reading{Part: part, Says: block.Name + ": older than what the fight has."}
	case old && row.Fragment():
		reading.warn("This block is older than what the encounter has.")
	case again && row.Fragment() && known && creature.Block() != whole:
		reading.warn(takenBefore)
	case reading.Replaces && earlier.HP == block.HP:
		block.HP = rules.Box{} // the edit was to something else, and the GM may have changed them since
	}
	put := sheet.PutBlock{Block: block.Block, From: row.Origin, Hidden: block.Secret && w.Kind == sheet.GM}
	reading.Action = sheet.Steps{put, sheet.Remember{Taken: taken}}
	reading.Says = w.blockSays(put, whole)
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
func (w *weigher) blockSays(put sheet.PutBlock, whole sheet.Block) string {
	name := cmp.Or(whole.Name, "A creature")
	was, known := w.Encounter.Creature(name)
	outcome, err := w.Do(put)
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

func (w *weigher) readDead(row *Row) {
	for _, name := range row.dead {
		creature, known := w.Encounter.Creature(name)
		part := "dead " + name
		_, again := w.earlier(row, part)
		if !known || creature.Dead() || row.has(part) || again {
			continue
		}
		taken := sheet.Taken{Origin: row.Origin, Kind: sheet.TookBlock, Part: part, Round: w.Encounter.Round, Creature: creature.Name, HP: rules.Filled(0)}
		put := sheet.PutBlock{Block: sheet.Block{Name: creature.Name, HP: taken.HP}, From: row.Origin}
		w.add(row, Reading{Part: part, Says: creature.Name + " is dead.", Action: sheet.Steps{put, sheet.Remember{Taken: taken}}})
	}
}

// offerRemovals offers the creatures that a notice no longer has.
func (w *weigher) offerRemovals(row *Row, named []string) {
	for _, creature := range w.Encounter.Living() {
		later := w.hasTaken(func(taken sheet.Taken) bool {
			return taken.Creature == creature.Name && taken.Added && (row.Origin.Before(taken.Origin) || taken.Message == row.Origin.Message)
		})
		if !creature.Hidden && !later && !slices.Contains(named, creature.Name) {
			w.add(row, Reading{
				Part: "gone " + creature.Name, Weight: Offer, Action: sheet.Dismiss{Name: creature.Name},
				Says: "Remove " + creature.Name + ", which is not in this notice.",
			})
		}
	}
}

// readOrder takes the order and the initiatives of a notice.
func (w *weigher) readOrder(row *Row) {
	round, _ := row.round()
	var (
		steps sheet.Steps
		names []string
	)
	for _, listed := range row.order {
		name, known := w.roan(listed.name)
		creature, enemy := w.Encounter.Creature(listed.name)
		switch {
		case enemy:
			name = creature.Name
		case !known && (!w.open || round.title == "" && !listed.initiative.Filled || len(w.kin(strings.TrimSuffix(name, "s"))) > 0):
			continue
		default:
			steps = append(steps, sheet.Heard{Roan: name})
		}
		turn, _ := w.Encounter.TurnOf(name)
		if listed.initiative.Filled && listed.initiative != turn.Initiative {
			steps = append(steps, sheet.SetInitiative{Name: name, Initiative: listed.initiative})
		}
		names = append(names, name)
	}
	if names != nil && row.Standing != Left {
		w.add(row, Reading{Part: "order", Says: "Order: " + strings.Join(names, ", ") + ".", Action: append(steps, sheet.SetOrder{Names: names})})
	}
}

// readWithdrawn takes back what an edit has removed from a message.
func (w *weigher) readWithdrawn(row *Row) {
	if row.Standing == New {
		return
	}
	for _, taken := range w.Encounter.Taken {
		if taken.Message != row.Origin.Message || row.has(taken.Part) {
			continue
		}
		reading := Reading{Part: taken.Part, Replaces: true}
		_, present := w.Encounter.Creature(taken.Creature)
		switch {
		case taken.Kind == sheet.TookAttack && taken.Digest != enteredByHand:
			reading.Says, reading.Action = "No longer attacks "+taken.Creature+".", sheet.Unstrike{Taken: taken}
		case taken.Kind == sheet.TookBlock && taken.Added && present:
			reading.Says = "No longer has " + taken.Creature + ", which leaves the fight."
			reading.Action = sheet.Steps{sheet.Dismiss{Name: taken.Creature}, sheet.Forget{Taken: taken}}
		default:
			continue
		}
		if !row.Edited {
			reading.warn("The page does not say that it was edited: it may have been copied only in part.")
		}
		w.add(row, reading)
	}
}
