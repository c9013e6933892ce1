package session

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"roan/sheet"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// undoLog is the body of a head. It holds the sheet that its steps start from, so it is
// whole by itself whenever the process dies, and serves as the last good version.
type undoLog struct {
	Memory Memory `json:"memory"`
	Done   int    `json:"done"`
	Steps  []step `json:"steps"`
	Sheet  string `json:"sheet"`
}

var outsideChange = Entry{Title: "Change made outside Roan", Effect: "Loaded a change made to the file outside this window."}

// Open reads a sheet and its history, and begins its session.
func Open(lib library.Library, path string, wake func()) (*Session, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	onDisk, warnings, err := readFile(path)
	if err != nil {
		return nil, tomlfile.Named(path, err)
	}
	found := history.Find(lib, onDisk.file(path))
	opened := onDisk.sheet
	opened.ID, opened.Privacy = found.ID, found.Privacy(opened.Privacy)

	s := begin(lib, opened, path, wake)
	s.onDisk = onDisk
	s.warn(warnings)
	s.resume(found)
	s.journal, s.read, _ = readJournal(context.Background(), s.source, journalEnd, nil) // reading the rest reports any fault
	s.indexed = !s.journal.partial
	if !same(s.sheet, opened) {
		s.advance(opened, outsideChange)
	}
	s.sheet = opened
	return s, nil
}

// Unsaved begins a session on a new character that has yet to be written to path.
func Unsaved(lib library.Library, fresh sheet.Sheet, path string, wake func()) *Session {
	fresh.ID = library.NewID()
	s := begin(lib, fresh, path, wake)
	s.dirty, s.historyDirty, s.indexed = true, true, true
	return s
}

func begin(lib library.Library, first sheet.Sheet, path string, wake func()) *Session {
	folder := history.Of(lib, first.ID)
	s := &Session{sheet: first, recaller: recaller{recalled: make(chan recollection, 1)}}
	s.wake, s.results = wake, make(chan result, 1)
	s.whereabouts = whereabouts{lib: lib, path: path, folder: folder, source: history.Source{Folder: folder}, journalFile: folder.NewJournalFile()}
	return s
}

// resume takes up the head that ended on this file, or else the newest. It leaves the sheet as that head had it.
func (s *Session) resume(found history.Found) {
	s.historyDirty = true
	if found.From == "" {
		return
	}
	s.source.Folder = found.From
	heads := inOrderOfTrust(found.Heads, s.onDisk.sum)
	for i, head := range heads {
		earlier, err := s.takeHead(head)
		switch {
		case errors.Is(err, fs.ErrNotExist): // another window has just saved
			found.Heads = found.From.Heads()
			s.resume(found)
			return
		case err != nil:
			s.damaged = append(s.damaged, head.Path)
			s.notices = append(s.notices, fmt.Sprintf("The undo history was damaged, and starts afresh. The sheet is whole; the old history is kept in %s.", found.From))
		case found.Copy:
			s.partFrom(earlier)
			return
		default:
			s.continueFrom(head, earlier, heads[i+1:])
			return
		}
	}
}

// inOrderOfTrust puts first the head of whoever wrote the file, which has the steps that led to it.
func inOrderOfTrust(heads []history.Head, file history.Sum) []history.Head {
	var matching, others, damaged []history.Head
	for _, head := range heads {
		switch {
		case head.Damaged:
			damaged = append(damaged, head)
		case head.Sum == file:
			matching = append(matching, head)
		default:
			others = append(others, head)
		}
	}
	slices.Reverse(others)
	return slices.Concat(damaged, matching, others)
}

// takeHead takes a head's steps and memory, and gives its sheet.
func (s *Session) takeHead(head history.Head) (sheet.Sheet, error) {
	var log undoLog
	if err := head.Body(&log); err != nil {
		return sheet.Sheet{}, err
	}
	if head.Damaged || log.Done < 0 || log.Done > len(log.Steps) {
		return sheet.Sheet{}, errors.New("it is damaged")
	}
	earlier := s.sheet
	if log.Sheet != string(s.onDisk.data) {
		var err error
		earlier, _, err = tomlfile.Decode([]byte(log.Sheet))
		if err != nil {
			return sheet.Sheet{}, err
		}
	}
	s.steps, s.done, s.memory = log.Steps, log.Done, log.Memory
	return earlier, nil
}

// continueFrom keeps as versions whatever the file has left behind: the head's own sheet, and any other side's.
func (s *Session) continueFrom(head history.Head, earlier sheet.Sheet, others []history.Head) {
	s.after, s.forebears = []history.Sum{head.Sum}, head.Lineage()
	s.historyDirty = s.damaged != nil || s.source.Folder != s.folder || head.Place != s.lib.Place(s.path) || head.Sum != s.onDisk.sum
	if s.source.Folder != s.folder || !same(earlier, s.sheet) {
		version := history.VersionOf(earlier, history.DayOfPlay)
		version.Time = head.Time
		if !same(earlier, s.sheet) {
			version.Reason = history.BeforeChange
			s.tellOfChange()
		}
		s.versions = append(s.versions, version)
	}
	for _, other := range others {
		if slices.Contains(s.after, other.Sum) {
			continue
		}
		if !slices.Contains(head.After, other.Sum) && !slices.Contains(head.Forebears, other.Sum) {
			version, err := other.Version(history.OtherSide)
			if err != nil {
				continue
			}
			s.versions = append(s.versions, version)
			s.notices = append(s.notices, "This sheet was edited in two places at once, and one was saved over the other. That other is in File > Earlier versions.")
		}
		s.after, s.historyDirty = append(s.after, other.Sum), true
	}
	s.sheet = earlier
}

func (s *Session) tellOfChange() {
	s.notices = append(s.notices, filepath.Base(s.path)+" was changed outside this window, and is loaded. What was here is one Undo away, and in File > Earlier versions.")
}

// partFrom cuts a copy's history where its original went on without it.
func (s *Session) partFrom(original sheet.Sheet) {
	for !same(original, s.sheet) {
		var err error
		if s.done > 0 {
			original, err = s.steps[s.done-1].Patch.apply(original)
		}
		if s.done == 0 || err != nil {
			s.steps, s.done, s.source.Before = nil, 0, s.onDisk.info.ModTime()
			break
		}
		s.done--
		s.source.Before = time.UnixMicro(int64(s.steps[s.done].ID))
		s.steps = s.steps[:s.done]
	}
	if !s.source.Before.IsZero() {
		s.memory = Memory{} // it is of things that the copy never saw
	}
}
