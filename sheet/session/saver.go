package session

import (
	"fmt"
	"path/filepath"
	"slices"

	"roan/sheet"
)

// saver is what a session has yet to put on disk, and the job that is doing so.
type saver struct {
	path, history string
	wake          func()

	onDisk       version
	dirty        bool // the sheet differs from onDisk
	historyDirty bool
	unwritten    []Entry
	rescue       []sheet.Sheet // our side of each conflict, to be kept as files

	busy       bool
	waiting    []func(error)
	results    chan result
	running    job
	err        error
	historyErr error
}

// Trouble is why the sheet's latest changes are not on disk, or nil.
func (s *Session) Trouble() error { return s.err }

// HistoryTrouble is why the journal and undo steps are not on disk, or nil.
func (s *Session) HistoryTrouble() error { return s.historyErr }

// Saved reports whether the file holds every change.
func (s *Session) Saved() bool {
	return !s.dirty && len(s.rescue) == 0 && (!s.busy || !s.running.write && len(s.running.rescue) == 0)
}

// Sync starts a job that looks for outside changes and writes what is pending.
// Call it regularly: that is what saves typing and retries a failed save.
func (s *Session) Sync() {
	if s.index(); s.busy {
		return
	}
	next := job{path: s.path, history: s.history, onDisk: s.onDisk, sheet: s.sheet, write: s.dirty, rescue: s.rescue}
	if s.historyDirty {
		next.log = &undoLog{Format: undoFormat, Memory: s.Memory(), Done: s.done, Steps: slices.Clone(s.steps)}
		next.entries = s.unwritten
	}
	s.dirty, s.historyDirty, s.unwritten, s.rescue = false, false, nil, nil
	s.busy, s.running = true, next
	results, wake := s.results, s.wake
	go func() {
		results <- next.run()
		wake()
	}()
}

// Collect takes in finished work, and reports whether anything that shows may have changed.
func (s *Session) Collect() bool {
	select {
	case done := <-s.results:
		return s.finish(done)
	case r := <-s.recalled:
		s.takeRecalled(r)
		return true
	default:
		return false
	}
}

// finish goes on with what is still pending, or else tells those who wait.
func (s *Session) finish(done result) bool {
	changed := s.settle(done)
	worthTrying := s.err == nil && (!s.Saved() || s.historyDirty && s.historyErr == nil)
	if worthTrying && (s.typing == "" || s.waiting != nil) {
		s.Sync()
		return changed
	}
	waiting, err := s.waiting, s.unsaved()
	s.waiting = nil
	for _, then := range waiting {
		then(err)
	}
	return changed || waiting != nil
}

func (s *Session) unsaved() error {
	if s.Saved() {
		return nil
	}
	return s.err
}

// Save calls then once everything is on disk, or with why the sheet is not: at once if it can, or else from Collect.
func (s *Session) Save(then func(error)) {
	if s.Saved() && !s.historyDirty && s.running.log == nil {
		then(nil)
		return
	}
	s.waiting = append(s.waiting, then)
	s.Sync()
}

// Awaited reports whether a Save has yet to be answered.
func (s *Session) Awaited() bool { return s.waiting != nil }

// Flush looks for an outside change and waits until all work is done. It returns why the sheet is not saved.
func (s *Session) Flush() error {
	if s.busy {
		s.settle(<-s.results)
	}
	s.waiting = append(s.waiting, func(error) {}) // so that typing does not wait
	for s.Sync(); s.busy; {
		s.finish(<-s.results)
	}
	if s.recalling {
		s.takeRecalled(<-s.recalled)
	}
	return s.unsaved()
}

func (s *Session) settle(done result) bool {
	ran := s.running
	s.busy, s.running = false, job{}
	troubled := fmt.Sprint(s.err, s.historyErr)
	s.onDisk, s.err = done.onDisk, done.err
	s.notices = append(s.notices, done.notices...)

	// Whatever the job did not get to is pending again.
	s.dirty = s.dirty || ran.write && !done.wrote
	s.rescue = slices.Concat(ran.rescue[done.rescued:], s.rescue)
	if !done.journalled {
		s.unwritten = slices.Concat(ran.entries, s.unwritten)
	}
	if ran.log != nil {
		s.historyDirty, s.historyErr = s.historyDirty || !done.logged, done.historyErr
	}
	s.sheet.Privacy = s.sheet.Join(s.onDisk.sheet.Privacy)
	if done.outside {
		s.takeOutside(done.warnings)
	}
	return done.wrote || done.outside || len(done.notices) > 0 || troubled != fmt.Sprint(s.err, s.historyErr)
}

// takeOutside loads the file's new contents as a step. Changes of ours that it lacks are kept as a file.
func (s *Session) takeOutside(warnings []string) {
	if same(s.sheet, s.onDisk.sheet) {
		s.dirty = false
		return
	}
	if s.dirty {
		s.rescue = append(s.rescue, s.sheet)
	} else {
		s.notices = append(s.notices, filepath.Base(s.path)+" was changed outside Roan, and is loaded. Undo brings back what was here.")
	}
	theirs := s.onDisk.sheet
	theirs.Privacy = s.sheet.Privacy
	s.advance(theirs, outsideChange)
	s.dirty = false
	s.warn(warnings)
}
