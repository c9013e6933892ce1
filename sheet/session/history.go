package session

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

const (
	undoFile   = "undo.json"
	undoFormat = 2 // format 1 lacks a patch's NoteText and GMNotes, and reads as it is
)

// undoLog is the undo file. It holds the sheet that its steps start from, so it is
// whole by itself whenever the process dies, and serves as the last good version.
type undoLog struct {
	Format int    `json:"format"`
	Memory Memory `json:"memory"`
	Done   int    `json:"done"`
	Steps  []step `json:"steps"`
	Sheet  string `json:"sheet"`
}

func readUndo(history string) (undoLog, error) {
	var log undoLog
	data, err := disk.Read(filepath.Join(history, undoFile), maxHistory)
	if err == nil {
		err = json.Unmarshal(data, &log)
	}
	if err == nil && (log.Format < 1 || log.Format > undoFormat || log.Done < 0 || log.Done > len(log.Steps)) {
		err = errors.New("it is not in a format that this Roan reads")
	}
	return log, err
}

// past is a sheet's history as read from disk.
type past struct {
	journal Journal
	log     undoLog
	fresh   bool // there is no undo file
	err     error
}

func readPast(history string) past {
	p := past{fresh: !disk.Exists(filepath.Join(history, undoFile))}
	p.journal, _ = readJournal(context.Background(), history, journalEnd, nil) // reading the rest reports any fault
	if !p.fresh {
		p.log, p.err = readUndo(history)
	}
	return p
}

var outsideChange = Entry{Title: "Change made outside Roan", Effect: "Loaded a change made to the file outside Roan."}

// resume takes up a history. If that ended on another sheet than was opened, the difference is a step.
func (s *Session) resume(p past) {
	opened := s.sheet
	earlier := opened
	if !p.fresh && p.err == nil && p.log.Sheet != string(s.onDisk.data) {
		earlier, _, p.err = tomlfile.Decode([]byte(p.log.Sheet))
	}
	if p.err != nil {
		p.log, p.fresh, earlier = undoLog{}, true, opened
		aside, _ := disk.SetAside(filepath.Join(s.history, undoFile)) // if it cannot be renamed it cannot be replaced either
		s.notices = append(s.notices, fmt.Sprintf("The undo history was damaged, and starts afresh. The sheet is whole; the old history is kept as %s.", aside))
	}
	s.journal, s.steps, s.done, s.memory = p.journal, p.log.Steps, p.log.Done, p.log.Memory
	s.historyDirty, s.indexed = p.fresh, !p.journal.partial
	if !same(earlier, opened) {
		s.sheet = earlier
		s.advance(opened, outsideChange)
	}
	s.sheet.Privacy = opened.Join(sheet.Privacy{Private: s.memory.Private})
}

// LastGood is the sheet as Roan last saved or opened it, for when its file is damaged.
func LastGood(history string) (sheet.Sheet, error) {
	log, err := readUndo(history)
	if err != nil {
		return sheet.Sheet{}, err
	}
	last, _, err := tomlfile.Decode([]byte(log.Sheet))
	return last, err
}

// Recover saves the last good version of a damaged sheet as a new file, with a
// copy of its history, and returns the path. The damaged file is left alone.
func Recover(lib library.Library, damaged string) (string, error) {
	last, err := LastGood(lib.History(damaged))
	if err != nil {
		return "", err
	}
	path, err := lib.Create(disk.Stem(damaged)+" (recovered)", last)
	if err != nil {
		return "", err
	}
	return path, disk.Cause(os.CopyFS(lib.History(path), os.DirFS(lib.History(damaged))))
}
