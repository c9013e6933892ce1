package session

import (
	"path/filepath"

	"roan/sheet"
	"roan/sheet/library"
)

// SetLasting changes what Undo leaves alone, and saves it in the sheet's file.
func (s *Session) SetLasting(change func(*sheet.Lasting)) {
	before := s.sheet.Lasting
	change(&s.sheet.Lasting)
	if s.sheet.Lasting == before {
		return
	}
	s.dirty, s.historyDirty = true, true
	s.Sync()
}

// SetPrivate ticks or unticks Private.
func (s *Session) SetPrivate(private bool) {
	s.SetLasting(func(lasting *sheet.Lasting) { lasting.Privacy = lasting.Ticked(private) })
}

// Private reports whether the posts of a sheet that was loaded from path go to the GM alone.
// Its history may know of a tick that an older file lacks.
func Private(lib library.Library, path string, loaded *sheet.Sheet) bool {
	path, _ = filepath.Abs(path) // it was loaded
	log, _ := readUndo(lib.History(path))
	return loaded.Join(sheet.Privacy{Private: log.Memory.Private}).Private
}
