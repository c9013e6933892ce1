package session

import (
	"errors"
	"fmt"
)

// UndoTitle names the step that Undo would take back, or is empty.
func (s *Session) UndoTitle() string {
	if s.done == 0 {
		return ""
	}
	return s.steps[s.done-1].Title
}

// RedoTitle names the step that Redo would restore, or is empty.
func (s *Session) RedoTitle() string {
	if s.done == len(s.steps) {
		return ""
	}
	return s.steps[s.done].Title
}

// Undone reports whether a step has been taken back.
func (s *Session) Undone(id ID) bool { return s.journal.undone(id) }

// Undo takes back the last step, and returns its title.
func (s *Session) Undo() (string, error) {
	if s.done == 0 {
		return "", errors.New("there is nothing to undo")
	}
	last := s.steps[s.done-1]
	return last.Title, s.cross(s.done-1, s.done-1, Entry{Title: "Undo", Effect: "Undid: " + s.effectOf(last), Undoes: last.ID})
}

// Redo restores the last step taken back, and returns its title.
func (s *Session) Redo() (string, error) {
	if s.done == len(s.steps) {
		return "", errors.New("there is nothing to redo")
	}
	next := s.steps[s.done]
	return next.Title, s.cross(s.done, s.done+1, Entry{Title: "Redo", Effect: "Redid: " + s.effectOf(next), Redoes: next.ID})
}

func (s *Session) effectOf(one step) string {
	if entry, ok := s.journal.Entry(one.ID); ok {
		return entry.Effect
	}
	return one.Title
}

func (s *Session) cross(index, done int, entry Entry) error {
	next, err := s.steps[index].Patch.apply(s.sheet)
	if err != nil {
		return fmt.Errorf("the step %q is damaged: %w", s.steps[index].Title, err)
	}
	s.steps[index].Patch = diff(next, s.sheet)
	s.sheet, s.done, s.typing, s.dirty = next, done, typing{}, true
	s.historyDirty = true
	if !s.steps[index].Quiet {
		s.record(entry)
	}
	s.Sync()
	return nil
}
