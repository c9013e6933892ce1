package session

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// whereabouts is what a session knows of the disk. A job takes a copy, and hands it back up to date.
type whereabouts struct {
	lib    library.Library
	path   string
	onDisk seen
	swept  bool // of stale temporary files

	folder      history.Folder
	source      history.Source // the folder, once any history from elsewhere has been inherited
	after       []history.Sum  // the heads that our next one replaces
	forebears   []history.Sum
	damaged     []string // heads to set aside once there is a new one
	journalFile string
	read        bookmarks
	folderTime  time.Time // when the journal's files were last looked at
}

// pending is what has yet to be written. A job hands back what it did not get to.
type pending struct {
	rescue    []sheet.Sheet // our side of each conflict, to be kept as files
	versions  []history.Version
	unwritten []Entry
}

// job is one visit to the disk. It shares nothing that its session will change.
type job struct {
	sheet          sheet.Sheet
	write, putBack bool
	log            *undoLog // nil if the history is as it was

	result
}

type result struct {
	whereabouts
	pending

	outside, wrote, logged bool
	news                   []Entry // from other windows and machines
	notices, warnings      []string
	err, historyErr        error
}

func (j job) run() result {
	if j.write || j.log != nil {
		// This comes first because, once the file has its ID, nothing leads back to where its history was.
		j.historyErr = j.prepareHistory()
	}
	path := j.path
	j.err = j.saveSheet()
	if j.err == nil && !j.outside && j.log != nil && j.historyErr == nil {
		j.historyErr = j.saveHistory()
	}
	if j.err == nil && !j.swept {
		disk.ClearStale(path)
		disk.ClearStale(j.journalFile)
		j.swept = true
	}
	j.hearNews()
	return j.result
}

func (j *job) prepareHistory() error {
	if err := j.lib.MakeFolder(string(j.folder)); err != nil {
		return err
	}
	if j.source.Folder == j.folder {
		return nil
	}
	inherited, err := j.folder.Inherit(j.source)
	if err != nil {
		return err
	}
	j.source, j.read = history.Source{Folder: j.folder}, bookmarks{inherited.Path: inherited.Size}
	return nil
}

func (j *job) saveSheet() error {
	if j.write {
		// The lock stops a second window from saving between the look and the write.
		// A library that cannot hold one must not stop a sheet elsewhere from saving.
		lock := flock.New(j.folder.File("lock"))
		defer func() { _ = lock.Close() }()
		patience, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		_, err := lock.TryLockContext(patience, 5*time.Millisecond)
		if errors.Is(err, context.DeadlineExceeded) {
			return errors.New("another Roan window is still saving it")
		}
	}
	if err := j.look(); err != nil {
		return err
	}
	if err := j.keepConflicts(); err != nil || j.outside || !j.write {
		return err
	}
	if err := j.keepOriginal(); err != nil {
		return err
	}
	data := tomlfile.Encode(j.sheet)
	if len(data) > tomlfile.MaxFile {
		return fmt.Errorf("the sheet is over the limit of %d MiB", tomlfile.MaxFile>>20)
	}
	if err := disk.Write(j.path, data); err != nil {
		return err
	}
	if !slices.Contains(j.after, j.onDisk.sum) {
		j.after = append(slices.Clip(j.after), j.onDisk.sum)
	}
	info, _ := os.Stat(j.path) // without it the file is only read once more
	j.onDisk, j.wrote = seen{data: data, sum: history.SumOf(data), sheet: j.sheet, info: info, ours: true}, true
	return nil
}

func (j *job) keepConflicts() error {
	for ; len(j.rescue) > 0; j.rescue = j.rescue[1:] {
		kept, err := disk.WriteBeside(j.path, disk.Stem(j.path)+" (conflict)", filepath.Ext(j.path), tomlfile.Encode(j.rescue[0]))
		if err != nil {
			return err
		}
		j.notices = append(j.notices, fmt.Sprintf("%s changed outside this window while you were editing. That version is loaded; yours is one Undo away, and kept as %s.",
			filepath.Base(j.path), filepath.Base(kept)))
	}
	return nil
}

// keepOriginal copies a hand-edited file before its comments and layout are saved over.
func (j *job) keepOriginal() error {
	if j.onDisk.ours || !tomlfile.HandEdited(j.onDisk.data, j.onDisk.sheet) {
		return nil
	}
	kept, err := disk.WriteBeside(j.path, filepath.Base(j.path), ".original", j.onDisk.data)
	if err != nil {
		return err
	}
	j.onDisk.ours = true // a retry must not copy it again
	j.notices = append(j.notices, fmt.Sprintf("%s was edited by hand. The original, comments and all, is kept as %s.", filepath.Base(j.path), filepath.Base(kept)))
	return nil
}

func (j *job) saveHistory() error {
	for ; len(j.versions) > 0; j.versions = j.versions[1:] {
		if err := j.folder.Keep(j.versions[0]); err != nil {
			return err
		}
	}
	if err := appendJournal(j.journalFile, j.unwritten); err != nil {
		return err
	}
	j.unwritten = nil
	j.log.Sheet = string(j.onDisk.data)
	if !j.wrote {
		j.log.Sheet = string(tomlfile.Encode(j.sheet))
	}
	head := history.Head{
		ID: j.sheet.ID, Place: j.lib.Place(j.path), Sum: j.onDisk.sum, After: j.after, Forebears: j.forebears,
		Likeness: history.LikenessOf(&j.sheet), Privacy: j.sheet.Privacy,
	}
	if err := j.folder.Advance(head, j.log); err != nil {
		return err
	}
	for _, path := range j.damaged {
		if filepath.Dir(path) == string(j.folder) {
			_, _ = disk.SetAside(path) // if it cannot be renamed it is only passed over again
		}
	}
	j.after, j.damaged, j.logged = []history.Sum{head.Sum}, nil, true
	return nil
}

// hearNews reads what others have added to the journal. Each of them writes a head too, which touches the folder.
func (j *job) hearNews() {
	info, err := os.Stat(string(j.folder))
	if err != nil || info.ModTime().Equal(j.folderTime) && !j.outside {
		return
	}
	j.folderTime = info.ModTime()
	j.news, j.read = j.readNews(j.folder.JournalFiles())
}
