package session

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// version is the sheet's file as it was last read or written.
type version struct {
	data  []byte // nil if there is no file
	sheet sheet.Sheet
	info  fs.FileInfo // nil until checked
	ours  bool        // this session wrote it
}

// job is one visit to the disk. It shares nothing that its session will change.
type job struct {
	path, history string
	onDisk        version

	sheet   sheet.Sheet
	write   bool
	rescue  []sheet.Sheet
	log     *undoLog
	entries []Entry
}

type result struct {
	onDisk                    version
	outside                   bool
	wrote, journalled, logged bool
	rescued                   int
	notices, warnings         []string
	err, historyErr           error
}

func (j job) run() result {
	r := result{onDisk: j.onDisk}
	r.err = j.saveSheet(&r)
	if r.err == nil && !r.outside && j.log != nil {
		r.historyErr = j.saveHistory(&r)
	}
	return r
}

func (j job) saveSheet(r *result) error {
	for _, ours := range j.rescue {
		kept, err := disk.WriteBeside(j.path, disk.Stem(j.path)+" (conflict)", filepath.Ext(j.path), tomlfile.Encode(ours))
		if err != nil {
			return err
		}
		r.rescued++
		r.notices = append(r.notices, fmt.Sprintf("%s changed outside Roan while you were editing. That version is loaded; yours is one Undo away, and kept as %s.",
			filepath.Base(j.path), filepath.Base(kept)))
	}
	if !j.write {
		return j.inspect(r)
	}

	// The lock stops a second window from saving between the look and the write.
	// A library that cannot hold one must not stop a sheet elsewhere from saving.
	_ = os.MkdirAll(j.history, disk.Folder) // and with it the library, on a first launch
	lock := flock.New(filepath.Join(j.history, "lock"))
	defer func() { _ = lock.Close() }()
	patience, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if _, err := lock.TryLockContext(patience, 5*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("another Roan window is still saving it")
	}

	if err := j.inspect(r); err != nil || r.outside {
		return err
	}
	if err := j.keepOriginal(r); err != nil {
		return err
	}
	j.sheet.Privacy = j.sheet.Join(r.onDisk.sheet.Privacy)
	data := tomlfile.Encode(j.sheet)
	if len(data) > tomlfile.MaxFile {
		return fmt.Errorf("the sheet is over the limit of %d MiB", tomlfile.MaxFile>>20)
	}
	if err := disk.Write(j.path, data); err != nil {
		return err
	}
	r.onDisk, r.wrote = version{data: data, sheet: j.sheet, ours: true}, true
	return nil
}

// inspect looks for a change made outside. A file that no longer reads is an error, so it is never overwritten.
func (j job) inspect(r *result) error {
	info, err := os.Stat(j.path)
	if errors.Is(err, fs.ErrNotExist) {
		// Nothing would be overwritten, but an unchanged sheet is not put back: it may have been moved on purpose.
		r.onDisk.data, r.onDisk.info = nil, nil
		return nil
	}
	if err != nil {
		return disk.Cause(err)
	}
	if !j.write && disk.Untouched(r.onDisk.info, info) {
		return nil
	}
	data, err := disk.Read(j.path, tomlfile.MaxFile)
	if err != nil {
		return err
	}
	if r.onDisk.data != nil && bytes.Equal(data, r.onDisk.data) {
		r.onDisk.info = info
		return nil
	}
	theirs, warnings, err := tomlfile.Decode(data)
	if err != nil {
		return fmt.Errorf("it was changed outside Roan and no longer reads (%w)", err)
	}
	r.outside, r.warnings = !same(theirs, r.onDisk.sheet), warnings
	r.onDisk = version{data: data, sheet: theirs, info: info}
	return nil
}

// keepOriginal copies a hand-edited file before its comments and layout are saved over.
func (j job) keepOriginal(r *result) error {
	if r.onDisk.ours || r.onDisk.data == nil || !tomlfile.HandEdited(r.onDisk.data, r.onDisk.sheet) {
		return nil
	}
	kept, err := disk.WriteBeside(j.path, filepath.Base(j.path), ".original", r.onDisk.data)
	if err != nil {
		return err
	}
	r.onDisk.ours = true // a retry must not copy it again
	r.notices = append(r.notices, fmt.Sprintf("%s was edited by hand. The original, comments and all, is kept as %s.", filepath.Base(j.path), filepath.Base(kept)))
	return nil
}

func (j job) saveHistory(r *result) error {
	if err := os.MkdirAll(j.history, disk.Folder); err != nil {
		return disk.Cause(err)
	}
	if err := appendJournal(j.history, j.entries); err != nil {
		return err
	}
	r.journalled = true
	if j.log.Sheet = string(r.onDisk.data); !r.wrote {
		j.log.Sheet = string(tomlfile.Encode(j.sheet))
	}
	data, err := json.Marshal(j.log)
	if err == nil {
		err = disk.Write(filepath.Join(j.history, undoFile), data)
	}
	r.logged = err == nil
	return err
}
