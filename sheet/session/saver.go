package session

import (
	"fmt"
	"slices"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
)

// saver is what a session has yet to put on disk, and the job that is doing so.
type saver struct {
	whereabouts
	pending

	wake         func()
	dirty        bool // the sheet differs from onDisk
	historyDirty bool
	putBack      bool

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
	return s.Gone() == nil && !s.dirty && len(s.rescue) == 0 && (!s.busy || !s.running.write && len(s.running.rescue) == 0)
}

// Busy reports whether a job is at work on the disk.
func (s *Session) Busy() bool { return s.busy }

// Sync starts a job that looks for outside changes and writes what is pending.
// Call it regularly: that is what saves typing and retries a failed save.
func (s *Session) Sync() {
	s.index()
	if s.busy {
		return
	}
	next := job{sheet: s.sheet, write: s.dirty, putBack: s.putBack, result: result{whereabouts: s.whereabouts, pending: s.pending}}
	if s.historyDirty || s.dirty {
		next.log = &undoLog{Memory: s.memory, Done: s.done, Steps: slices.Clone(s.steps)}
	}
	s.dirty, s.historyDirty, s.putBack, s.pending = false, false, false, pending{}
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
	if worthTrying && (s.typing.field == "" || s.waiting != nil) {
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
	if s.Saved() && !s.historyDirty && s.running.log == nil && disk.Exists(s.path) {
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
	s.Sync()
	for s.busy {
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
	s.whereabouts, s.err = done.whereabouts, done.err
	s.notices = append(s.notices, done.notices...)
	s.journal.hear(done.news)

	// Whatever the job did not get to is pending again.
	s.dirty = s.dirty || ran.write && !done.wrote
	s.pending = pending{
		rescue:    slices.Concat(done.rescue, s.rescue),
		versions:  slices.Concat(done.versions, s.versions),
		unwritten: slices.Concat(done.unwritten, s.unwritten),
	}
	if ran.log != nil {
		s.historyDirty, s.historyErr = s.historyDirty || !done.logged, done.historyErr
	}
	moved := ran.path != done.path
	s.historyDirty = s.historyDirty || moved && !done.logged

	if done.outside {
		s.takeOutside(ran.onDisk.sheet, done.warnings)
	}
	was := ran.onDisk.sheet.Lasting
	if done.wrote {
		was = ran.sheet.Lasting
	}
	s.takeLasting(was, s.onDisk.sheet.Lasting)
	changed := ran.onDisk.sum != s.onDisk.sum || done.wrote || len(done.news)+len(done.notices) > 0
	return changed || troubled != fmt.Sprint(s.err, s.historyErr)
}

// takeOutside loads the file's new contents as a step. What it held before is kept
// as a version, and changes of ours that it never held are kept as a file too.
func (s *Session) takeOutside(before sheet.Sheet, warnings []string) {
	theirs := s.onDisk.sheet
	before.ID = s.sheet.ID
	lastingChanged := before.Lasting != s.sheet.Lasting
	theirs.Lasting, before.Lasting = s.sheet.Lasting, s.sheet.Lasting
	s.dirty, s.historyDirty = s.dirty && lastingChanged, true
	if same(s.sheet, theirs) {
		return
	}
	if before.Name != "" { // else the file was yet to be written
		s.versions = append(s.versions, history.VersionOf(before, history.BeforeChange))
	}
	if same(s.sheet, before) {
		s.tellOfChange()
	} else {
		s.rescue = append(s.rescue, s.sheet)
		s.versions = append(s.versions, history.VersionOf(s.sheet, history.OtherSide))
	}
	s.advance(theirs, outsideChange)
	s.warn(warnings)
}
