package session

import (
	"errors"
	"fmt"
	"slices"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
	"roan/sheet/library"
)

// File is a session's side of the disk: what it has yet to put there, and the job that is doing so.
type File struct {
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

func newFile(lib library.Library, id sheet.ID, path string, wake func()) File {
	folder := history.Of(lib, id)
	where := whereabouts{lib: lib, path: path, folder: folder, source: history.Source{Folder: folder}, journalFile: folder.NewJournalFile()}
	return File{whereabouts: where, wake: wake, results: make(chan result, 1)}
}

// Trouble is why the sheet's latest changes are not on disk, or nil.
func (f *File) Trouble() error { return f.err }

// HistoryTrouble is why the journal and undo steps are not on disk, or nil.
func (f *File) HistoryTrouble() error { return f.historyErr }

// Saved reports whether the file holds every change.
func (f *File) Saved() bool {
	return f.Gone() == nil && !f.dirty && len(f.rescue) == 0 && (!f.busy || !f.running.write && len(f.running.rescue) == 0)
}

// Busy reports whether a job is at work on the disk.
func (f *File) Busy() bool { return f.busy }

// Awaited reports whether a Save has yet to be answered.
func (f *File) Awaited() bool { return f.waiting != nil }

func (f *File) unsaved() error {
	if f.Saved() {
		return nil
	}
	return f.err
}

// Gone says what became of the sheet's file, or is nil while that is in its place.
func (f *File) Gone() *GoneError {
	gone, _ := errors.AsType[*GoneError](f.err)
	return gone
}

// Versions gives a function, for any goroutine, that lists the sheet's earlier versions, newest first.
// After them come the characters whose files have gone, since they have no window to be reached from.
func (f *File) Versions() func() []history.Version {
	lib, folder, current := f.lib, f.folder, f.onDisk.sum
	return func() []history.Version { return append(folder.Versions(current), history.Fileless(lib)...) }
}

// upToDate reports whether neither the sheet nor its history has anything left to write.
func (f *File) upToDate() bool {
	return f.Saved() && !f.historyDirty && f.running.log == nil && disk.Exists(f.path)
}

// worthTrying reports whether work is left that did not fail last time.
func (f *File) worthTrying() bool {
	return f.err == nil && (!f.Saved() || f.historyDirty && f.historyErr == nil)
}

// queue has an entry written to the journal, in place of its own unwritten forerunner.
func (f *File) queue(entry Entry) {
	if last := len(f.unwritten) - 1; last >= 0 && f.unwritten[last].ID == entry.ID {
		f.unwritten = f.unwritten[:last]
	}
	f.unwritten, f.historyDirty = append(f.unwritten, entry), true
}

// start hands all that is pending to a job, unless one is at work.
func (f *File) start(current sheet.Sheet, log func() *undoLog) {
	if f.busy {
		return
	}
	next := job{sheet: current, write: f.dirty, putBack: f.putBack, result: result{whereabouts: f.whereabouts, pending: f.pending}}
	if f.historyDirty || f.dirty {
		next.log = log()
	}
	f.dirty, f.historyDirty, f.putBack, f.pending = false, false, false, pending{}
	f.busy, f.running = true, next
	results, wake := f.results, f.wake
	go func() {
		results <- next.run()
		wake()
	}()
}

// end takes in a job's result, and reports whether anything that shows may have changed.
func (f *File) end(done result) bool {
	ran := f.running
	f.busy, f.running = false, job{}
	troubled := fmt.Sprint(f.err, f.historyErr)
	f.whereabouts, f.err = done.whereabouts, done.err

	// Whatever the job did not get to is pending again.
	f.dirty = f.dirty || ran.write && !done.wrote
	f.pending = pending{
		rescue:    slices.Concat(done.rescue, f.rescue),
		versions:  slices.Concat(done.versions, f.versions),
		unwritten: slices.Concat(done.unwritten, f.unwritten),
	}
	if ran.log != nil {
		f.historyDirty, f.historyErr = f.historyDirty || !done.logged, done.historyErr
	}
	moved := ran.path != done.path
	f.historyDirty = f.historyDirty || moved && !done.logged

	changed := ran.onDisk.sum != f.onDisk.sum || done.wrote || len(done.news)+len(done.notices) > 0
	return changed || troubled != fmt.Sprint(f.err, f.historyErr)
}

// answer tells those who wait how the save went, and reports whether there were any.
func (f *File) answer() bool {
	waiting, err := f.waiting, f.unsaved()
	f.waiting = nil
	for _, then := range waiting {
		then(err)
	}
	return waiting != nil
}
