package sheet

import (
	"errors"
	"fmt"
	"strconv"

	"roan/rules"
)

// NotYetGiven stands for a Mind Gap that the GM has yet to give, wherever the score would.
const NotYetGiven = "not yet given"

var errMindGapWanted = errors.New("the GM has yet to give the starting Mind Gap: write it in first")

// KnownMindGap is the score, or empty while it is wanted.
func (c *Condition) KnownMindGap() rules.Box {
	if c.MindGapWanted {
		return rules.Box{}
	}
	return rules.Filled(c.MindGap)
}

// KnownMindGapStart is the starting score, or empty while it is wanted.
func (c *Condition) KnownMindGapStart() rules.Box {
	if c.MindGapWanted {
		return rules.Box{}
	}
	return rules.Filled(c.MindGapStart)
}

// PutMindGap sets the score and its start. Either stands in for the other, and with neither the Mind Gap is wanted.
func (c *Condition) PutMindGap(score, start rules.Box) {
	c.MindGapWanted = !score.Filled && !start.Filled
	c.MindGap = score.Or(start.Value)
	c.MindGapStart = start.Or(max(c.MindGap, 1))
	if c.MindGapWanted {
		c.MindGapStart = 0
	}
}

// GapScore is "7", or NotYetGiven.
func (c *Condition) GapScore() string { return c.orNotGiven(strconv.Itoa(c.MindGap)) }

// GapOfStart is "7 of 10", or NotYetGiven.
func (c *Condition) GapOfStart() string {
	return c.orNotGiven(fmt.Sprintf("%d of %d", c.MindGap, c.MindGapStart))
}

func (c *Condition) orNotGiven(score string) string {
	if c.MindGapWanted {
		return NotYetGiven
	}
	return score
}

// MindGone reports whether the Mind Gap has run out, which kills the whole Roan.
func (c *Condition) MindGone() bool { return c.MindGap == 0 && !c.MindGapWanted }

// SetMindGap writes the Mind Gap in place. The first that is written is the starting one too.
type SetMindGap struct{ MindGap int }

func (a SetMindGap) apply(o *Outcome) error {
	if err := o.CanAct(); err != nil {
		return err
	}
	if o.MindGapWanted {
		o.Title = "Starting Mind Gap"
		o.note("The starting Mind Gap is %d.", a.MindGap)
		o.PutMindGap(rules.Box{}, rules.Filled(a.MindGap))
		return nil
	}
	o.typed("Mind Gap", 0)
	o.note("Mind Gap from %d to %d.", o.MindGap, a.MindGap)
	o.MindGap = a.MindGap
	return nil
}

func (c *checker) mindGap(condition *Condition) {
	switch {
	case !condition.MindGapWanted:
		c.amount("Mind Gap", condition.MindGap)
		c.number("starting Mind Gap", condition.MindGapStart, 1, rules.MaxNumber)
	case condition.MindGap != 0 || condition.MindGapStart != 0:
		c.fail("the Mind Gap is %s, so it can have no score or start", NotYetGiven)
	}
}
