package sheet

import (
	"errors"
	"slices"
	"strings"

	"roan/rules"
)

// How much of the thread an encounter remembers. The oldest goes first.
const (
	MaxSeen    = 4000 // messages
	MaxTaken   = 400  // attacks, blocks and rounds of one fight
	MaxRolled  = 4000 // roller lines
	MaxNotices = 20
)

// Origin is a message of a thread. A fragment has no Thread or Number.
type Origin struct {
	Message string // its key
	Thread  string
	Number  int
}

// Before reports whether the message is known to stand above another.
func (s Origin) Before(other Origin) bool {
	return s.Number > 0 && s.Thread == other.Thread && s.Number < other.Number
}

// TakenKind is what was taken from a message.
type TakenKind int

// The kinds.
const (
	TookAttack TakenKind = iota
	TookBlock
	TookRound
	TookInitiative
)

// Taken is one thing that a message did to this fight, kept so that an edit can replace it.
// An attack from the roll panel has no Origin until its post is pasted.
type Taken struct {
	Origin

	Kind   TakenKind
	Part   string // which of the message's things it is
	Digest string // of what was read, to tell whether an edit changed it
	Round  int

	Roan, Creature string
	Attacked       bool // it was not only a defence
	Hit, Struck    bool // the Roan hit; the Roan was hit
	Damage         int
	React          int    // 0 for none
	Proof          string // names its roller line
	Counted        bool   // a stat block has taken its damage off
	Secret         bool   // it was hidden, and stays out of the notice

	HP    rules.Box // as a block gave it
	Added bool      // the block brought its creature in

	Unknown Unknown
}

// Remember keeps what was taken, in place of what the same part of the message gave before.
type Remember struct{ Taken Taken }

func (a Remember) apply(o *Outcome) error {
	o.Encounter.remember(a.Taken)
	return nil
}

func (e *Encounter) remember(taken Taken) {
	at := -1
	if taken.Message != "" {
		at = slices.IndexFunc(e.Taken, func(old Taken) bool { return old.Message == taken.Message && old.Part == taken.Part })
	}
	e.Taken = newest(put(e.Taken, at, taken), MaxTaken)
}

// Forget drops the memory of what was taken, and leaves what it did.
type Forget struct{ Taken Taken }

func (a Forget) apply(o *Outcome) error {
	at := slices.Index(o.Encounter.Taken, a.Taken)
	if at < 0 {
		return errGone
	}
	o.Encounter.Taken = remove(o.Encounter.Taken, at)
	return nil
}

func newest[T any](list []T, most int) []T { return list[max(len(list)-most, 0):] }

// Seen is a message that has been pasted. The encounter keeps it as one short line, since it keeps thousands.
type Seen struct {
	Key, Version string
	Left         bool // something in it is still to be taken
}

const leftMark = " left"

func (s Seen) String() string {
	if s.Left {
		return s.Key + " " + s.Version + leftMark
	}
	return s.Key + " " + s.Version
}

// Rolled is a roller line that has been pasted, in any fight or none. It too is kept as one short line.
type Rolled struct {
	Line    string // its fingerprint
	Message string // the key of the message that it was in, or empty if it was pasted alone
}

func (r Rolled) String() string { return strings.TrimSpace(r.Line + " " + r.Message) }

// ParseRolled undoes String.
func ParseRolled(text string) Rolled {
	line, message, _ := strings.Cut(text, " ")
	return Rolled{line, message}
}

// ParseSeen undoes String.
func ParseSeen(line string) Seen {
	var seen Seen
	line, seen.Left = strings.CutSuffix(line, leftMark)
	seen.Key, seen.Version, _ = strings.Cut(line, " ")
	return seen
}

// Steps is several actions as one.
type Steps []Action

func (a Steps) apply(o *Outcome) error {
	for _, step := range a {
		if err := step.apply(o); err != nil {
			return err
		}
	}
	o.Typing = ""
	return nil
}

// TakeMessages takes what was read from a pasted page, and remembers its messages.
type TakeMessages struct {
	Steps  Steps
	Seen   []Seen
	Rolled []Rolled
}

func (a TakeMessages) apply(o *Outcome) error {
	if len(a.Steps)+len(a.Seen) == 0 {
		return errors.New("nothing is ticked")
	}
	if err := a.Steps.apply(o); err != nil {
		return err
	}
	again := map[string]bool{}
	var lines []string
	for _, seen := range a.Seen {
		again[seen.Key], again[seen.Version] = true, true
		lines = append(lines, seen.String())
	}
	kept := slices.DeleteFunc(slices.Clone(o.Encounter.Seen), func(line string) bool {
		seen := ParseSeen(line)
		return again[seen.Key] || again[seen.Version]
	})
	o.Encounter.Seen = newest(append(kept, lines...), MaxSeen)
	rolled := slices.Clone(o.Encounter.Rolled)
	for _, one := range a.Rolled {
		rolled = append(rolled, one.String())
	}
	o.Encounter.Rolled = newest(rolled, MaxRolled)
	o.Title = "Paste into the encounter"
	if o.Effect == "" {
		o.note("Read %s.", rules.Count(max(len(a.Seen), 1), "message"))
	}
	return nil
}
