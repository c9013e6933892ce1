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
	told := narration{w, row}
	if w.at == w.start && w.at < w.opener && row.Standing == New {
		told.readOpening()
	}
	switch {
	case !w.narrates(row.Message):
		w.readRolls(row, 0, endOfMessage)
	case row.Fragment() && (len(row.rounds) > 1 || row.Rolls != nil):
		told.readInOrder()
	default:
		told.readNotice()
		w.readRolls(row, 0, endOfMessage)
	}
	w.readWithdrawn(row)
}

// narration reads one message as a GM's: its rounds, its creatures and its order.
type narration struct {
	*weigher

	row *Row
}

const endOfMessage = 1 << 30

// readNotice reads a GM's message, whose round comes first wherever it is written.
func (n narration) readNotice() {
	round, headed := n.row.round()
	if headed && n.readOwnNotice(round) {
		return
	}
	old := headed && n.readRound(round, n.row.blocks)
	named := n.readBlocks(n.row.blocks, old)
	n.readRest(old)
	if n.at == n.lastNotice && !old {
		n.offerRemovals(named)
	}
}

// readInOrder reads a fragment that may be several posts run together.
func (n narration) readInOrder() {
	cuts := []int{0, endOfMessage}
	for _, round := range n.row.rounds {
		cuts = append(cuts, round.line)
	}
	for _, roll := range n.row.Rolls {
		cuts = append(cuts, roll.First)
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	old := false
	for i, from := range cuts[:len(cuts)-1] {
		blocks := slices.DeleteFunc(slices.Clone(n.row.blocks), func(b statblock.Block) bool { return b.Line < from || b.Line >= cuts[i+1] })
		if at := slices.IndexFunc(n.row.rounds, func(round heading) bool { return round.line == from }); at >= 0 {
			old = n.readRound(n.row.rounds[at], blocks)
			n.row.Round = min(n.Encounter.Round, n.row.rounds[at].number)
		}
		n.readRolls(n.row, from, cuts[i+1])
		n.readBlocks(blocks, old)
	}
	n.readRest(old)
}

func (n narration) readRest(old bool) {
	if !old {
		n.readDead()
		n.readOrder()
	}
}

// readOwnNotice knows a notice that was copied from this file, whose numbers may since have moved on.
func (n narration) readOwnNotice(round heading) bool {
	posted, past := n.isOwn(n.row.Message)
	if !posted {
		return false
	}
	reading := Reading{Part: "round", Says: fmt.Sprintf("Your own notice of round %d.", round.number), Words: round.words}
	if past {
		reading.Says = "Your own notice, of a fight that has ended."
	} else if n.row.Standing != Left {
		reading.Action = sheet.Remember{Taken: sheet.Taken{Origin: n.row.Origin, Kind: sheet.TookRound, Part: reading.Part, Round: round.number}}
	}
	n.add(n.row, reading)
	return true
}

func (n narration) isOwn(m *Message) (posted, past bool) {
	round, _ := m.round()
	var blocks []sheet.Block
	for _, block := range m.blocks {
		blocks = append(blocks, block.Block)
	}
	return n.Encounter.Posted(round.title, round.number, blocks)
}

// readOpening begins the new fight at its first creature or initiative, if those came before its Round 1.
func (n narration) readOpening() {
	opener := n.page.messages[n.opener]
	round, _ := opener.round()
	var blocks []statblock.Block
	for _, m := range n.page.messages[n.start : n.opener+1] {
		blocks = append(blocks, m.blocks...)
	}
	posted, _ := n.isOwn(opener)
	taken := n.hasTaken(func(taken sheet.Taken) bool { return taken.Message == opener.Origin.Message })
	if !posted && !taken && n.isNewFight(round, blocks) {
		n.add(n.row, Reading{Part: "fight", Says: "A new fight begins.", Action: n.beginFight(blocks)})
	}
}

// readRound reports whether the round is older than the encounter's.
func (n narration) readRound(round heading, blocks []statblock.Block) (old bool) {
	reading := Reading{Part: "round", Says: fmt.Sprintf("Round %d.", round.number), Words: round.words}
	if len(n.row.rounds) > 1 && n.row.Fragment() {
		reading.Part = fmt.Sprint("round ", round.line)
	}
	earlier, again := n.earlier(n.row, reading.Part)
	if again && !n.row.Fragment() && earlier.Round == round.number {
		return round.number < n.Encounter.Round
	}
	begin := sheet.BeginRound{Number: round.number, Title: round.title}
	if n.at == n.opener {
		begin.From = n.page.messages[n.start].Origin
	}
	steps := sheet.Steps{
		begin,
		sheet.Remember{Taken: sheet.Taken{Origin: n.row.Origin, Kind: sheet.TookRound, Part: reading.Part, Round: round.number}},
	}
	behind := round.number < n.Encounter.Round
	begins := (!again || n.row.Fragment() && behind) && n.isNewFight(round, blocks)
	switch {
	case begins:
		reading.Says = fmt.Sprintf("Round %d of a new fight.", round.number)
		reading.warn(n.doubtOfFight(round, blocks, again))
		steps = slices.Insert(steps, 0, sheet.Action(n.beginFight(blocks)))
	case behind:
		reading.Says = fmt.Sprintf("Round %d, which is over.", round.number)
	}
	reading.Action = steps
	n.add(n.row, reading)
	return round.number < n.Encounter.Round || begins && !n.row.last().Ticked
}
