package session

import (
	"errors"
	"fmt"
)

// Undone reports whether a step has been taken back.
func (s *Session) Undone(id ID) bool { return s.archive.journal.undone(id) }

// UndoTitle names the step that Undo would take back, or is empty.
func (s *Session) UndoTitle() string {
	if last := s.steps.last(); last != nil {
		return last.Title
	}
	return ""
}

// RedoTitle names the step that Redo would restore, or is empty.
func (s *Session) RedoTitle() string {
	if next := s.steps.next(); next != nil {
		return next.Title
	}
	return ""
}

// Undo takes back the last step, and returns its title.
func (s *Session) Undo() (string, error) {
	last := s.steps.last()
	if last == nil {
		return "", errors.New("there is nothing to undo")
	}
	return last.Title, s.cross(last, s.steps.done-1, Entry{Title: "Undo", Effect: "Undid: " + s.Journal().effectOf(last), Undoes: last.ID})
}

// Redo restores the last step taken back, and returns its title.
func (s *Session) Redo() (string, error) {
	next := s.steps.next()
	if next == nil {
		return "", errors.New("there is nothing to redo")
	}
	return next.Title, s.cross(next, s.steps.done+1, Entry{Title: "Redo", Effect: "Redid: " + s.Journal().effectOf(next), Redoes: next.ID})
}

func (j *Journal) effectOf(one *step) string {
	if entry, ok := j.Entry(one.ID); ok {
		return entry.Effect
	}
	return one.Title
}

func (s *Session) cross(one *step, done int, entry Entry) error {
	next, err := one.Patch.apply(s.sheet)
	if err != nil {
		return fmt.Errorf("the step %q is damaged: %w", one.Title, err)
	}
	one.Patch = diff(next, s.sheet)
	s.sheet, s.steps.done, s.typing = next, done, typing{}
	s.file.dirty, s.file.historyDirty = true, true
	if !one.Quiet {
		s.archive.record(entry)
	}
	s.Sync()
	return nil
}
