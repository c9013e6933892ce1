// Package session is one open sheet: the single place where an action is
// recorded in the journal, made undoable and saved.
//
// A Session belongs to one goroutine at a time. Only opening, Flush and UsedNow wait for the disk:
// otherwise it is worked in the background, and wake is called when Collect has something to take.
package session

import (
	"errors"
	"time"

	"roan/rules/roller"
	"roan/rules/shashnia"
	"roan/sheet"
	"roan/sheet/tomlfile"
)

// MaxSteps is how far back Undo reaches.
const MaxSteps = 300

// ID identifies a journal entry, and the undo step made with it.
type ID int64

// step is an undoable change. Its patch crosses it: back if it is done, forward if undone.
type step struct {
	ID    ID     `json:"id"`
	Title string `json:"title"`
	Patch patch  `json:"patch"`
	// Quiet marks a step that has no journal entry of its own.
	Quiet bool `json:"quiet,omitempty"`
}

// Memory is what the window remembers about a sheet. Undo leaves it alone.
type Memory struct {
	Bio    string       `json:"bio"`            // as last copied
	Target string       `json:"target"`         // the roll panel's creature
	Kept   []ID         `json:"kept,omitempty"` // rolls that Roan 0.2.0 kept for a later post, until the draft takes them
	Duel   *Duel        `json:"duel,omitempty"`
	Roll   *PendingRoll `json:"roll,omitempty"`
}

// Duel is a contest of rainbow dice that is not over. On a forum one takes days.
type Duel struct {
	Contest shashnia.Contest `json:"contest"`
	Throws  []roller.Throw   `json:"throws"`
}

// Session is an open sheet with its history.
type Session struct {
	sheet   sheet.Sheet
	journal Journal
	steps   []step
	done    int // how many of the steps are in effect
	memory  Memory
	notices []string

	typing typing

	saver
	recaller
}

func (s *Session) warn(warnings []string) {
	for _, warning := range warnings {
		s.notices = append(s.notices, tomlfile.Named(s.path, errors.New(warning)).Error()+". It has no effect, and is kept on saving.")
	}
}

// Sheet is the sheet as it stands. Change it only through Commit.
func (s *Session) Sheet() *sheet.Sheet { return &s.sheet }

// Path is the sheet's file.
func (s *Session) Path() string { return s.path }

// Journal holds at least the newest entries; Recall brings the rest.
func (s *Session) Journal() *Journal { return &s.journal }

// Notices hands over, once, what the player should be told.
func (s *Session) Notices() []string {
	notices := s.notices
	s.notices = nil
	return notices
}

// Memory is what was last remembered.
func (s *Session) Memory() Memory { return s.memory }

// Remember changes the memory and saves it.
func (s *Session) Remember(change func(*Memory)) {
	change(&s.memory)
	s.historyDirty = true
	s.Sync()
}

// Commit carries out an action, records it with the post that write gives, and saves.
func (s *Session) Commit(action sheet.Action, write func(*sheet.Outcome) string) (Entry, error) {
	outcome, err := s.sheet.Do(action)
	if err == nil {
		err = outcome.Incomplete()
	}
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{Title: outcome.Title, Post: write(&outcome)}
	entry.describe(&s.sheet, &outcome)
	for _, throw := range outcome.Throws {
		entry.Rolls = append(entry.Rolls, throw.Keys()...)
	}

	unchanged := same(s.sheet, outcome.Sheet)
	switch {
	case unchanged && (outcome.Typing != "" || outcome.Unrecorded):
		return Entry{}, nil
	case unchanged && len(outcome.Throws) == 0:
		s.EndTyping()
		entry = s.record(entry)
	case outcome.Typing != "" && outcome.Typing == s.typing.field:
		entry = s.typeOn(action, &outcome, entry)
	default:
		entry = s.beginStep(&outcome, entry)
	}
	s.dirty = s.dirty || !unchanged || s.onDisk.sheet.ID != s.sheet.ID // the journal goes by the ID in the file
	if outcome.Typing == "" {                                          // keystrokes wait for the next regular Sync
		s.Sync()
	}
	return entry, nil
}

// advance makes next the sheet, as a new undo step.
func (s *Session) advance(next sheet.Sheet, entry Entry) Entry {
	entry = s.record(entry)
	s.push(step{ID: entry.ID, Title: entry.Title}, next)
	return entry
}

func (s *Session) push(one step, next sheet.Sheet) {
	one.Patch = diff(next, s.sheet)
	s.steps = append(s.steps[max(s.done+1-MaxSteps, 0):s.done], one)
	s.sheet, s.done, s.typing, s.historyDirty = next, len(s.steps), typing{}, true
}

func (s *Session) record(entry Entry) Entry {
	if entry.Time.IsZero() {
		entry.Time = time.Now()
	}
	if entry.ID == 0 {
		entry.ID = max(ID(entry.Time.UnixMicro()), s.journal.lastID+1)
	}
	s.journal.add(entry)
	if last := len(s.unwritten) - 1; last >= 0 && s.unwritten[last].ID == entry.ID {
		s.unwritten = s.unwritten[:last]
	}
	s.unwritten, s.historyDirty = append(s.unwritten, entry), true
	if len(s.journal.entries) >= s.settled+2*recent {
		s.forget()
	}
	return entry
}
