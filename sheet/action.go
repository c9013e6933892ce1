package sheet

import (
	"fmt"
	"strings"

	"roan/rules"
	"roan/rules/roller"
)

// Action is one named change to a sheet.
type Action interface {
	// apply changes o.Sheet, a copy, and says in o what it did.
	apply(o *Outcome) error
}

// Outcome is what an action did, or would do.
type Outcome struct {
	Sheet // afterwards

	Title  string // of the action, for Undo
	Effect string // for the journal
	Actor  string // the Roan's styled name, for the post
	Events []Event
	Throws []roller.Throw
	// Sums are the numbers of the post that a power, an item or the GM is part of.
	Sums []Sum
	// Confidential marks what others must not see, whatever the Private tick says.
	Confidential bool
	// Typing names the field being typed in. A run of actions on one field is one undo step.
	Typing string
	// Unplaced is damage that still needs a stat. Such an outcome is a preview only.
	Unplaced int
	// Dying is the title of the Identity that draws its Last Breath, which the window asks about.
	Dying string
	// Unrecorded keeps a change out of the journal, though it can be undone.
	Unrecorded bool
	// Landed is the place in the draft of the part that was added or moved.
	Landed int
	// Posted says that the draft was copied, and is now the last post.
	Posted bool
	// TookBack is the ID of the past event that was reversed.
	TookBack int64

	spells []Spell // of the time that passed
}

// Incomplete says what must still be chosen before the outcome can be committed.
func (o *Outcome) Incomplete() error {
	if o.Unplaced > 0 {
		return fmt.Errorf("choose the stat that takes the %d damage", o.Unplaced)
	}
	return nil
}

// Do carries out an action on a copy of the sheet.
func (s Sheet) Do(action Action) (Outcome, error) {
	outcome := Outcome{Sheet: s}
	if s.Kind == Character {
		outcome.Actor = s.Styled()
	}
	if err := action.apply(&outcome); err != nil {
		return Outcome{}, err
	}
	if s.Kind == Character && outcome.Kind == Character {
		outcome.mourn(&s.Roan)
	}
	outcome.joinParty(&s)
	if s.Kind == GM && outcome.Encounter.touchesHidden(&s.Encounter) {
		outcome.Confidential = true
	}
	if drafted, ok := action.(Drafted); ok {
		if err := drafted.finish(&outcome); err != nil {
			return Outcome{}, err
		}
	}
	if err := outcome.validateAfter(&s); err != nil {
		return Outcome{}, err
	}
	return outcome, nil
}

// mourn announces the deaths that an action caused, whichever action it was.
func (o *Outcome) mourn(before *Roan) {
	for _, slot := range before.Living() {
		if identity := o.Identity(slot); !identity.Alive() {
			o.Dying = identity.Title
			o.tell("%s draws a Last Breath and is dead.", identity.Title)
			if o.Sleep.Into == slot {
				o.Sleep = Sleep{}
			}
		}
	}
	if !o.Dead() {
		return
	}
	o.Sleep = Sleep{}
	switch {
	case before.Dead():
	case o.MindGone():
		o.tell("Mind Gap is 0: %s is dead.", o.Name)
	default:
		o.tell("All three Identities are gone: %s is dead.", o.Name)
	}
}

// tell adds a sentence to both the post and the journal.
func (o *Outcome) tell(format string, args ...any) {
	sentence := fmt.Sprintf(format, args...)
	o.Events = append(o.Events, Told(sentence))
	o.note("%s", sentence)
}

// note adds a sentence to the journal alone.
func (o *Outcome) note(format string, args ...any) {
	o.Effect = strings.TrimSpace(o.Effect + " " + fmt.Sprintf(format, args...))
}

// Event is something that happened, for a post to report.
type Event interface{ event() }

type (
	// Told is an event with no dice to lay out.
	Told string

	// Tested is a skill test.
	Tested struct {
		Stat   rules.Stat
		Result rules.Result
	}

	// Fought is a melee exchange.
	Fought struct {
		Melee      rules.Melee
		DefendOnly bool
		Exchange   Exchange
	}

	// Shot is a ranged attack.
	Shot struct {
		Result   rules.Result
		Exchange Exchange
	}

	// RolledInitiative is an initiative roll.
	RolledInitiative struct{ Check rules.Check }

	// MindGapTested is a Mind Gap test, with the score either side of it.
	MindGapTested struct {
		Result        rules.Result
		Before, After int
	}
)

func (Told) event()             {}
func (Tested) event()           {}
func (Fought) event()           {}
func (Shot) event()             {}
func (RolledInitiative) event() {}
func (MindGapTested) event()    {}

// Exchange is the damage that went each way in an attack.
type Exchange struct {
	Target string // empty with no creature chosen
	Dealt  rules.Box
	Killed bool
	Blow   *Blow
}
