// Package session is one open sheet: the single place where an action is
// recorded in the journal, made undoable and saved.
//
// A Session belongs to one goroutine at a time. Only opening, Flush and UsedNow wait for the disk:
// otherwise it is worked in the background, and wake is called when Collect has something to take.
package session

import (
	"slices"

	"roan/rules/roller"
	"roan/rules/shashnia"
	"roan/sheet"
)

// ID identifies a journal entry, and the undo step made with it.
type ID int64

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
	sheet  sheet.Sheet
	memory Memory
	steps  steps
	typing typing

	file    File
	archive Archive
	notices notices
}

// Sheet is the sheet as it stands. Change it only through Commit.
func (s *Session) Sheet() *sheet.Sheet { return &s.sheet }

// Path is the sheet's file.
func (s *Session) Path() string { return s.file.path }

// File says how the saving goes.
func (s *Session) File() *File { return &s.file }

// Archive reaches the entries that are only on disk.
func (s *Session) Archive() *Archive { return &s.archive }

// Notices hands over, once, what the player should be told.
func (s *Session) Notices() []string { return s.notices.take() }

// Journal holds at least the newest entries; the Archive brings the rest.
func (s *Session) Journal() *Journal { return &s.archive.journal }

// Memory is what was last remembered.
func (s *Session) Memory() Memory { return s.memory }

// Remember changes the memory and saves it.
func (s *Session) Remember(change func(*Memory)) {
	change(&s.memory)
	s.file.historyDirty = true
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
		entry = s.archive.record(entry)
	case outcome.Typing != "" && outcome.Typing == s.typing.field:
		entry = s.typeOn(action, &outcome, entry)
	default:
		entry = s.beginStep(&outcome, entry)
	}
	s.file.dirty = s.file.dirty || !unchanged || s.file.onDisk.sheet.ID != s.sheet.ID // the journal goes by the ID in the file
	if outcome.Typing == "" {                                                         // keystrokes wait for the next regular Sync
		s.Sync()
	}
	return entry, nil
}

// advance makes next the sheet, as a new undo step.
func (s *Session) advance(next sheet.Sheet, entry Entry) Entry {
	entry = s.archive.record(entry)
	s.push(step{ID: entry.ID, Title: entry.Title}, next)
	return entry
}

func (s *Session) push(one step, next sheet.Sheet) {
	one.Patch = diff(next, s.sheet)
	s.steps.push(one)
	s.sheet, s.typing, s.file.historyDirty = next, typing{}, true
}

// entriesInUse are those of the undo steps, and of rolls that are kept for a post.
func (s *Session) entriesInUse() []ID {
	ids := slices.Clone(s.memory.Kept)
	for _, one := range s.steps.all {
		ids = append(ids, one.ID)
	}
	return ids
}
