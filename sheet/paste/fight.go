package paste

import (
	"fmt"
	"slices"

	"roan/sheet"
	"roan/sheet/paste/statblock"
)

// readFight reads a message's rounds, creatures and rolls.
func (w *weigher) readFight(row *Row) {
	if row.Past {
		w.readRolls(row, 0, endOfMessage)
		return
	}
	if w.at == w.start && w.at < w.opener && row.Standing == New {
		w.readOpening(row)
	}
	switch {
	case !w.narrates(row.Message):
		w.readRolls(row, 0, endOfMessage)
	case row.Fragment() && (len(row.rounds) > 1 || row.Rolls != nil):
		w.readInOrder(row)
	default:
		w.readNotice(row)
		w.readRolls(row, 0, endOfMessage)
	}
	w.readWithdrawn(row)
}

const endOfMessage = 1 << 30

// readNotice reads a GM's message, whose round comes first wherever it is written.
func (w *weigher) readNotice(row *Row) {
	round, headed := row.round()
	if headed && w.readOwnNotice(row, round) {
		return
	}
	old := headed && w.readRound(row, round, row.blocks)
	named := w.readBlocks(row, row.blocks, old)
	w.readRest(row, old)
	if w.at == w.lastNotice && !old {
		w.offerRemovals(row, named)
	}
}

// readInOrder reads a fragment that may be several posts run together.
func (w *weigher) readInOrder(row *Row) {
	cuts := []int{0, endOfMessage}
	for _, round := range row.rounds {
		cuts = append(cuts, round.line)
	}
	for _, roll := range row.Rolls {
		cuts = append(cuts, roll.First)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	old := false
	for i, from := range cuts[:len(cuts)-1] {
		blocks := slices.DeleteFunc(slices.Clone(row.blocks), func(b statblock.Block) bool { return b.Line < from || b.Line >= cuts[i+1] })
		if at := slices.IndexFunc(row.rounds, func(round heading) bool { return round.line == from }); at >= 0 {
			old = w.readRound(row, row.rounds[at], blocks)
			row.Round = min(w.Encounter.Round, row.rounds[at].number)
		}
		w.readRolls(row, from, cuts[i+1])
		w.readBlocks(row, blocks, old)
	}
	w.readRest(row, old)
}

func (w *weigher) readRest(row *Row, old bool) {
	if !old {
		w.readDead(row)
		w.readOrder(row)
	}
}

// readOwnNotice knows a notice that was copied from this file, whose numbers may since have moved on.
func (w *weigher) readOwnNotice(row *Row, round heading) bool {
	var blocks []sheet.Block
	for _, block := range row.blocks {
		blocks = append(blocks, block.Block)
	}
	posted, past := w.Encounter.Posted(round.title, round.number, blocks)
	if !posted {
		return false
	}
	reading := Reading{Part: "round", Says: fmt.Sprintf("Your own notice of round %d.", round.number), Words: round.words}
	if past {
		reading.Says = "Your own notice, of a fight that has ended."
	} else if row.Standing != Left {
		reading.Action = sheet.Remember{Taken: sheet.Taken{Origin: row.Origin, Kind: sheet.TookRound, Part: reading.Part, Round: round.number}}
	}
	w.add(row, reading)
	return true
}

// readOpening begins the new fight at its first creature or initiative, if those came before its Round 1.
func (w *weigher) readOpening(row *Row) {
	opener := w.page.messages[w.opener]
	round, _ := opener.round()
	var blocks []statblock.Block
	var own []sheet.Block
	for _, m := range w.page.messages[w.start : w.opener+1] {
		blocks = append(blocks, m.blocks...)
	}
	for _, block := range opener.blocks {
		own = append(own, block.Block)
	}
	posted, _ := w.Encounter.Posted(round.title, 1, own)
	taken := w.hasTaken(func(taken sheet.Taken) bool { return taken.Message == opener.Origin.Message })
	if !posted && !taken && w.isNewFight(row, round, blocks) {
		w.add(row, Reading{Part: "fight", Says: "A new fight begins.", Action: w.beginFight(row, blocks)})
	}
}

// readRound reports whether the round is older than the encounter's.
func (w *weigher) readRound(row *Row, round heading, blocks []statblock.Block) (old bool) {
	reading := Reading{Part: "round", Says: fmt.Sprintf("Round %d.", round.number), Words: round.words}
	if len(row.rounds) > 1 && row.Fragment() {
		reading.Part = fmt.Sprint("round ", round.line)
	}
	earlier, again := w.earlier(row, reading.Part)
	if again && !row.Fragment() && earlier.Round == round.number {
		return round.number < w.Encounter.Round
	}
	begin := sheet.BeginRound{Number: round.number, Title: round.title}
	if w.at == w.opener {
		begin.From = w.page.messages[w.start].Origin
	}
	steps := sheet.Steps{
		begin,
		sheet.Remember{Taken: sheet.Taken{Origin: row.Origin, Kind: sheet.TookRound, Part: reading.Part, Round: round.number}},
	}
	behind := round.number < w.Encounter.Round
	switch {
	case (!again || row.Fragment() && behind) && w.isNewFight(row, round, blocks):
		reading.Says = fmt.Sprintf("Round %d of a new fight.", round.number)
		reading.warn(w.doubtOfFight(row, round, blocks, again))
		steps = slices.Insert(steps, 0, sheet.Action(w.beginFight(row, blocks)))
	case behind:
		reading.Says = fmt.Sprintf("Round %d, which is over.", round.number)
	}
	reading.Action = steps
	w.add(row, reading)
	return round.number < w.Encounter.Round || !row.last().Ticked && len(steps) > 2
}

// title is the fight's name as a notice would give it, if that is known.
func (w *weigher) title() string {
	if w.Kind == sheet.GM && len(w.Encounter.Notices) > 0 {
		return w.Encounter.Name()
	}
	return w.Encounter.Title
}

func (w *weigher) isNewFight(row *Row, round heading, blocks []statblock.Block) bool {
	fight := &w.Encounter
	named := round.title != "" && w.title() != ""
	renamed := named && !sheet.SameName(round.title, w.title())
	underWay := fight.Round > 1 || slices.ContainsFunc(fight.Creatures, func(c sheet.Creature) bool { return c.HP < c.FullHP }) ||
		w.hasTaken(func(taken sheet.Taken) bool { return taken.Kind == sheet.TookRound || taken.Kind == sheet.TookAttack })
	switch {
	case !underWay || w.hasTaken(func(taken sheet.Taken) bool { return row.Origin.Before(taken.Origin) }):
		return false
	case round.number > 1:
		// Its Round 1 was missed.
		return renamed && !w.restates(blocks) || w.hasTaken(func(taken sheet.Taken) bool {
			return taken.Kind == sheet.TookRound && taken.Round > round.number && taken.Before(row.Origin)
		})
	case fight.Round > 1:
		return true
	case named:
		return renamed && !w.restates(blocks)
	}
	return blocks != nil && !w.restates(blocks)
}

// restates reports whether blocks are the creatures of the fight again, and none the better for it.
func (w *weigher) restates(blocks []statblock.Block) bool {
	some := false
	for _, block := range blocks {
		kin := w.kin(block.Name)
		fits := slices.ContainsFunc(kin, func(c sheet.Creature) bool {
			return block.ToHit.Or(c.ToHit) == c.ToHit && block.ToDefend.Or(c.ToDefend) == c.ToDefend && block.HP.Or(c.HP) <= c.HP
		})
		if len(kin) > 0 && !fits {
			return false
		}
		some = some || fits
	}
	return some
}

func (w *weigher) doubtOfFight(row *Row, round heading, blocks []statblock.Block, again bool) string {
	sameTitle := round.title != "" && sheet.SameName(round.title, w.title())
	switch {
	case again || row.Fragment() && sameTitle:
		return fmt.Sprintf("This is older than round %d, which the fight has reached. Taking it begins the fight anew.", w.Encounter.Round)
	case round.number > 1 && (round.title == "" || sameTitle):
		return fmt.Sprintf("The fight had reached round %d. Taking this begins another.", w.Encounter.Round)
	case blocks == nil && len(w.Encounter.Living()) > 0 && len(w.prelude()) == 0:
		return "It brings no creature. Taking it clears those of this fight."
	}
	return ""
}

// prelude is what has been taken since the last round or attack: it makes ready for the next fight.
func (w *weigher) prelude() []sheet.Taken {
	all := w.Encounter.Taken
	for i, last := range slices.Backward(all) {
		if last.Kind == sheet.TookRound || last.Kind == sheet.TookAttack {
			return slices.DeleteFunc(slices.Clone(all[i+1:]), func(taken sheet.Taken) bool {
				return taken.Message == last.Message || taken.Kind == sheet.TookBlock && !taken.Added
			})
		}
	}
	return nil
}

func (w *weigher) beginFight(row *Row, blocks []statblock.Block) sheet.BeginFight {
	begin := sheet.BeginFight{From: row.Origin, Prelude: w.prelude()}
	for _, creature := range w.Encounter.Living() {
		announced := slices.ContainsFunc(begin.Prelude, func(taken sheet.Taken) bool { return taken.Creature == creature.Name })
		// One that the GM made ready in Roan keeps its note and its initiative.
		ready := slices.ContainsFunc(blocks, func(b statblock.Block) bool {
			return sheet.SameName(b.Name, creature.Name) && b.HP.Value == creature.FullHP && creature.HP == creature.FullHP
		}) && !w.hasTaken(func(taken sheet.Taken) bool { return taken.Creature == creature.Name })
		if announced || ready {
			begin.Staying = append(begin.Staying, creature.Name)
		}
	}
	return begin
}
