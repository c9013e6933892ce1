package paste

import (
	"slices"

	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/paste/statblock"
)

// course is how the fights and rounds run down a page.
type course struct {
	// start is the first message of the page's last fight, and opener the one with its Round 1.
	start, opener int
	// above and below are the rounds of the nearest headings either side of each message, or 0.
	above, below []int
	lastNotice   int // the last message with a round and its creatures
}

// narrates reports whether the message can be a GM's. A player's never gives a round or a creature.
func (w *weigher) narrates(m *Message) bool {
	if m.Fragment() || m.ByGM() {
		return true
	}
	_, fights := w.roan(m.Author)
	return !fights && !m.ByPlayer()
}

func (w *weigher) headingOf(m *Message) (heading, bool) {
	round, found := m.round()
	return round, found && !m.cutOff && w.narrates(m)
}

func (w *weigher) plot() course {
	messages := w.page.messages
	c := course{opener: -1, lastNotice: -1, above: make([]int, len(messages)), below: make([]int, len(messages))}
	var last heading
	prelude, creatures := -1, false // the messages since the last blow or round that make ready for a fight
	for i, m := range messages {
		round, headed := w.headingOf(m)
		brings := w.narrates(m) && slices.ContainsFunc(m.blocks, entersFight)
		if prelude < 0 && (brings || headed || slices.ContainsFunc(m.Rolls, isInitiative)) {
			prelude = i
		}
		creatures = creatures || brings
		another := last.number != 1 || round.title != "" && last.title != "" && !sheet.SameName(round.title, last.title)
		if headed && round.number == 1 && another && creatures && !m.Fragment() {
			c.start, c.opener = prelude, i
		}
		if headed {
			last = round
		}
		if headed && m.blocks != nil {
			c.lastNotice = i
		}
		if headed || !m.ByGM() && slices.ContainsFunc(m.Rolls, func(roll claim.Roll) bool { return roll.Fights() }) {
			prelude, creatures = -1, false
		}
		c.above[i] = last.number
	}
	next := 0
	for i, m := range slices.Backward(messages) {
		c.below[i] = next
		if round, headed := w.headingOf(m); headed {
			next = round.number
		}
	}
	return c
}

func entersFight(block statblock.Block) bool { return block.Lacks() == "" && block.HP.Value > 0 }

func isInitiative(roll claim.Roll) bool { return roll.Kind == claim.Initiative || roll.OneDie() }

// roundOf is the round that a message was posted in. Below the last heading that is
// the encounter's own, since a GM may have gone on to the next without a heading.
func (w *weigher) roundOf(m *Message) int {
	floor, next := w.above[w.at], w.below[w.at]
	if w.at < w.opener {
		floor = 0
	}
	for _, taken := range w.Encounter.Taken {
		switch {
		case taken.Before(m.Origin):
			floor = max(floor, taken.Round)
		case taken.Kind == sheet.TookRound && m.Origin.Before(taken.Origin) && (next == 0 || taken.Round < next):
			next = taken.Round
		}
	}
	if next == 0 {
		return w.Encounter.Round
	}
	return min(w.Encounter.Round, max(floor, next-1, 1))
}
