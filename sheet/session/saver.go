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

	loaded, busy bool
	results      chan result
	running      job
	err          error
	historyErr   error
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
	if s.busy {
		return
	}
	next := job{path: s.path, history: s.history, onDisk: s.onDisk, load: !s.loaded}
	if s.loaded {
		next.sheet, next.write, next.rescue = s.sheet, s.dirty, s.rescue
		if s.historyDirty {
			next.log = &undoLog{Format: undoFormat, Memory: s.memory, Done: s.done, Steps: slices.Clone(s.steps)}
			next.entries = s.unwritten
		}
		s.dirty, s.historyDirty, s.unwritten, s.rescue = false, false, nil, nil
	}
	s.busy, s.running = true, next
	results, wake := s.results, s.wake
	go func() {
		results <- next.run()
		wake()
	}()
}

// Collect takes in a finished job, and reports whether anything that shows may have changed.
func (s *Session) Collect() bool {
	select {
	case done := <-s.results:
		changed := s.settle(done)
		if s.err == nil && s.historyErr == nil && s.typing == "" && s.pending() {
			s.Sync()
		}
		return changed
	default:
		return false
	}
}

func (s *Session) pending() bool { return s.dirty || s.historyDirty || len(s.rescue) > 0 }

// Flush waits until everything is on disk, or returns why the sheet is not.
func (s *Session) Flush() error {
	s.awaitHistory()
	if s.busy {
		s.settle(<-s.results)
	}
	for first := true; first || s.pending() && s.err == nil && s.historyErr == nil; first = false {
		s.Sync()
		s.settle(<-s.results)
	}
	if s.Saved() {
		return nil
	}
	return s.err
}

func (s *Session) awaitHistory() {
	if !s.loaded {
		s.Sync()
		s.settle(<-s.results)
	}
}

func (s *Session) settle(done result) bool {
	ran := s.running
	s.busy, s.running = false, job{}
	if ran.load {
		s.adopt(done.past)
		return true
	}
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
	if done.outside {
		s.takeOutside(done.warnings)
	}
	return done.wrote || done.outside || len(done.notices) > 0 || troubled != fmt.Sprint(s.err, s.historyErr)
}

var outsideChange = Entry{Title: "Change made outside Roan", Effect: "Loaded a change made to the file outside Roan."}

func (s *Session) adopt(p past) {
	s.loaded, s.historyDirty = true, p.fresh
	s.journal, s.steps, s.done, s.memory = p.journal, p.log.Steps, p.log.Done, p.log.Memory
	s.notices = append(s.notices, p.notices...)
	if p.earlier != nil {
		opened := s.sheet
		s.sheet = *p.earlier
		s.advance(opened, outsideChange)
	}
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
	s.advance(s.onDisk.sheet, outsideChange)
	s.dirty = false
	s.warn(warnings)
}
