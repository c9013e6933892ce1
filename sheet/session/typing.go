package session

import (
	"slices"

	"roan/sheet"
)

// typing is a run of keystrokes in one field. It has one journal entry, and an undo step for each pause.
type typing struct {
	field  string
	entry  ID
	title  string
	before sheet.Sheet // the first keystroke
	// beforeStep is the sheet at the last pause.
	beforeStep sheet.Sheet
	paused     bool
}

// EndTyping makes the next keystroke begin a new undo step and a new journal entry.
func (s *Session) EndTyping() { s.typing = typing{} }

// Pause makes the next keystroke begin a new undo step.
func (s *Session) Pause() { s.typing.paused = true }

// beginStep makes an outcome the sheet. Keystrokes that follow may join its step.
func (s *Session) beginStep(outcome *sheet.Outcome, entry Entry) Entry {
	before := s.sheet
	if outcome.Unrecorded {
		s.push(quietStep(entry.Title), outcome.Sheet)
	} else {
		entry = s.advance(outcome.Sheet, entry)
	}
	if outcome.Typing != "" {
		s.typing = typing{field: outcome.Typing, entry: entry.ID, title: entry.Title, before: before, beforeStep: before}
	}
	return entry
}

// typeOn joins a keystroke to the run, and drops a step that has come back to where it began.
func (s *Session) typeOn(action sheet.Action, outcome *sheet.Outcome, entry Entry) Entry {
	run, next := s.typing, outcome.Sheet
	switch {
	case run.paused:
		run.beforeStep, run.paused = s.sheet, false
		s.push(quietStep(entry.Title), next)
	case same(next, run.beforeStep):
		s.steps.drop()
		run.paused = true
	default:
		s.steps.last().Patch = diff(next, run.beforeStep)
	}
	s.sheet, s.typing, s.file.historyDirty = next, run, true
	if outcome.Unrecorded {
		return entry
	}

	entry.ID, entry.Title = run.entry, run.title
	if same(next, run.before) {
		entry.Effect, entry.Change = run.title+": left as it was.", nil
		s.EndTyping()
	} else if whole, err := run.before.Do(action); err == nil {
		entry.describe(&run.before, &whole)
	}
	return s.archive.record(entry)
}

// BeneathWriting finds the newest step that has a journal entry, and counts the Undos that reach it.
func (s *Session) BeneathWriting() (undos int, entry Entry) {
	for i, one := range slices.Backward(s.steps.all[:s.steps.done]) {
		if !one.Quiet {
			entry, _ = s.archive.journal.Entry(one.ID)
			return s.steps.done - i, entry
		}
	}
	return 0, Entry{}
}
