package session

import (
	"path/filepath"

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
	s.file.onDisk = onDisk
	s.notices.warn(s.file.path, warnings)
	earlier := resumption{file: &s.file, notices: &s.notices, sheet: opened}
	earlier.resume(found)
	s.sheet, s.steps, s.memory = earlier.sheet, earlier.steps, earlier.memory
	s.archive.open()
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
	s.file.dirty, s.file.historyDirty, s.archive.indexed = true, true, true
	return s
}

func begin(lib library.Library, first sheet.Sheet, path string, wake func()) *Session {
	s := &Session{sheet: first, file: newFile(lib, first.ID, path, wake)}
	s.archive = Archive{file: &s.file, notices: &s.notices, inUse: s.entriesInUse, recalled: make(chan recollection, 1)}
	return s
}
