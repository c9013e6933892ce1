package session

import (
	"slices"

	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// Sync starts a job that looks for outside changes and writes what is pending.
// Call it regularly: that is what saves typing and retries a failed save.
func (s *Session) Sync() {
	s.archive.index()
	s.file.start(s.sheet, func() *undoLog {
		return &undoLog{Memory: s.memory, Done: s.steps.done, Steps: slices.Clone(s.steps.all)}
	})
}

// Collect takes in finished work, and reports whether anything that shows may have changed.
func (s *Session) Collect() bool {
	select {
	case done := <-s.file.results:
		return s.finish(done)
	case r := <-s.archive.recalled:
		s.archive.takeRecalled(r)
		return true
	default:
		return false
	}
}

// finish goes on with what is still pending, or else tells those who wait.
func (s *Session) finish(done result) bool {
	changed := s.settle(done)
	typingHere := s.typing.field != "" && s.typing.field != elsewhere
	if s.file.worthTrying() && (!typingHere || s.file.Awaited()) {
		s.Sync()
		return changed
	}
	answered := s.file.answer()
	return changed || answered
}

// settle takes in what a job did, and what it found in the file.
func (s *Session) settle(done result) bool {
	ran := s.file.running
	changed := s.file.end(done)
	s.notices.add(done.notices...)
	s.archive.journal.hear(done.news)
	if done.outside {
		s.takeOutside(ran.onDisk.sheet, done.warnings)
	}
	was := ran.onDisk.sheet.Lasting
	if done.wrote {
		was = ran.sheet.Lasting
	}
	s.takeLasting(was, s.file.onDisk.sheet.Lasting)
	return changed
}

// Save calls then once everything is on disk, or with why the sheet is not: at once if it can, or else from Collect.
func (s *Session) Save(then func(error)) {
	if s.file.upToDate() {
		then(nil)
		return
	}
	s.file.waiting = append(s.file.waiting, then)
	s.Sync()
}

// Flush looks for an outside change and waits until all work is done. It returns why the sheet is not saved.
func (s *Session) Flush() error {
	if s.file.busy {
		s.settle(<-s.file.results)
	}
	s.file.waiting = append(s.file.waiting, func(error) {}) // so that typing does not wait
	s.Sync()
	for s.file.busy {
		s.finish(<-s.file.results)
	}
	s.archive.await()
	return s.file.unsaved()
}

// PutBack writes a sheet whose file has gone, under a free name if another has taken its own.
func (s *Session) PutBack() {
	s.file.putBack, s.file.dirty, s.file.historyDirty = true, true, true
	s.Sync()
}

// Delete waits for the disk, and moves the sheet to the trash. If its file had gone
// already, the sheet as it stands goes there, and whatever is at its path is left alone.
func (s *Session) Delete() (deleted library.Deleted, wasGone bool, err error) {
	_ = s.Flush() // the player has been asked about any fault
	if s.file.Gone() != nil {
		deleted, err = s.file.lib.Discard(s.file.path, tomlfile.Encode(s.sheet))
		return deleted, true, err
	}
	deleted, err = s.file.lib.Delete(s.file.path)
	return deleted, false, err
}

// KeepUnsaved puts a sheet that cannot be saved among its earlier versions, for when nobody can be asked.
func (s *Session) KeepUnsaved() error {
	if err := s.file.lib.MakeFolder(string(s.file.folder)); err != nil {
		return err
	}
	return s.file.folder.Keep(history.VersionOf(s.sheet, history.NotSaved))
}
