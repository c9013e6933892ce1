package paste

import (
	"slices"

	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/paste/news"
)

// Review is a page weighed against a sheet.
type Review struct {
	Rows []Row
	// Before counts the messages that were taken before, and have no row.
	Before int
	// After is the sheet with all that is ticked taken.
	After sheet.Sheet
}

// Standing says why a message has a row.
type Standing int

// The standings.
const (
	New Standing = iota
	Edited
	// Left was pasted before, and something in it was not taken.
	Left
)

// Row is a message, with what was read from it.
type Row struct {
	*Message

	Standing Standing
	Roan     string // the author's name in the encounter; empty for the GM or a stranger
	Past     bool   // it is from before this fight
	Round    int    // that it was posted in
	Readings []Reading
	// Summary and Excerpt stand in for readings when there are none to show.
	Summary, Excerpt string

	skipped, ignored bool
	remarks          []news.Remark  // on each of its rolls
	rolled           []sheet.Rolled // its roller lines that had not been met
}

// Weight is how much of the user's attention a reading asks for.
type Weight int

// The weights.
const (
	// Usual is ticked unless it has a warning or lacks something. Its message comes back until it is taken.
	Usual Weight = iota
	// Quiet has no tick of its own, and is taken even when the rest of its row is not.
	Quiet
	// Offer is never ticked unasked, and does not come back.
	Offer
)

// Reading is one thing that a message says, and what taking it does.
type Reading struct {
	Part   string // names it within its message
	Weight Weight
	Says   string // what Roan read
	Words  string // that it was read from
	// Warnings are faults and doubts. The user may take it all the same.
	Warnings []string
	// Lacks is what must be answered before it can be taken.
	Lacks  string
	Action sheet.Action // nil if it changes nothing
	Ticked bool

	// Roll or Block is what was read, for the user to correct, with how it was understood.
	Roll     *claim.Roll
	Block    *sheet.Block
	Taken    sheet.Taken
	Replaces bool // what was taken from the message before it was edited
}

// Answers are what the user has said about the rows. The zero value has none.
type Answers struct {
	parts map[[2]string]Answer
	rows  map[string]rowAnswer
}

// Answer is what the user has said about one reading.
type Answer struct {
	Ticked, Unticked bool
	Roan, Target     string
	Damage           string // as typed
	Block            *sheet.Block
}

type rowAnswer struct {
	skipped, ignored bool
	entered          *claim.Roll
}

// Of gives the answer about a reading.
func (a *Answers) Of(row *Row, part string) Answer {
	return a.parts[[2]string{row.Origin.Message, part}]
}

// Change changes the answer about a reading.
func (a *Answers) Change(row *Row, part string, change func(*Answer)) {
	if a.parts == nil {
		a.parts = map[[2]string]Answer{}
	}
	answer := a.Of(row, part)
	change(&answer)
	a.parts[[2]string{row.Origin.Message, part}] = answer
}

func (a *Answers) setRow(row *Row, answer rowAnswer) {
	if a.rows == nil {
		a.rows = map[string]rowAnswer{}
	}
	a.rows[row.Origin.Message] = answer
}

// Tick ticks or unticks one reading.
func (a *Answers) Tick(row *Row, part string, on bool) {
	a.Change(row, part, func(answer *Answer) { answer.Ticked, answer.Unticked = on, !on })
}

// TickRow ticks or unticks a whole message.
func (a *Answers) TickRow(row *Row, on bool) {
	usual := false
	for _, reading := range row.Readings {
		if reading.Weight == Usual || reading.Weight == Offer && !on {
			a.Tick(row, reading.Part, on)
		}
		usual = usual || reading.Weight == Usual
	}
	a.setRow(row, rowAnswer{skipped: !on && !usual, entered: a.rows[row.Origin.Message].entered})
}

// Ignore has a message remembered as it is, so that what is not ticked in it does not come back.
func (a *Answers) Ignore(row *Row) {
	for _, reading := range row.Readings {
		if !reading.Ticked {
			a.Tick(row, reading.Part, false)
		}
	}
	a.setRow(row, rowAnswer{ignored: true, entered: a.rows[row.Origin.Message].entered})
}

// Enter gives a message a roll, in place of any that were read from it.
func (a *Answers) Enter(row *Row, roll claim.Roll) {
	for _, reading := range row.Readings {
		delete(a.parts, [2]string{row.Origin.Message, reading.Part})
	}
	a.setRow(row, rowAnswer{entered: &roll})
}

// Ticked reports whether anything is to be taken from the row, besides what goes with any post.
func (r *Row) Ticked() bool {
	return !r.skipped && (r.ignored || !r.Waits() || slices.ContainsFunc(r.Readings, func(one Reading) bool { return one.Weight != Quiet && one.Ticked }))
}

// Waits reports whether something in the row is not ticked, and will come back.
func (r *Row) Waits() bool {
	return !r.ignored && slices.ContainsFunc(r.Readings, func(one Reading) bool { return one.Weight == Usual && !one.Ticked })
}

// Ignored reports whether the user has asked not to see the row again.
func (r *Row) Ignored() bool { return r.ignored }

// Changes reports whether there is anything to take or to remember.
func (r *Review) Changes() bool {
	take := r.Action()
	return len(take.Steps)+len(take.Seen) > 0
}

// Action takes all that is ticked, as one step.
func (r *Review) Action() sheet.TakeMessages {
	var take sheet.TakeMessages
	for i := range r.Rows {
		row := &r.Rows[i]
		if row.skipped {
			continue
		}
		for _, reading := range row.Readings {
			if reading.Ticked && reading.Action != nil {
				take.Steps = append(take.Steps, reading.Action)
			}
		}
		take.Rolled = append(take.Rolled, row.rolled...)
		if !row.Fragment() && (row.Standing != Left || !row.Waits()) {
			take.Seen = append(take.Seen, sheet.Seen{Key: row.Origin.Message, Version: row.version, Left: row.Waits()})
		}
	}
	return take
}
