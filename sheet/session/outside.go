package session

import (
	"roan/sheet"
	"roan/sheet/history"
)

var outsideChange = Entry{Title: "Change made outside Roan", Effect: "Loaded a change made to the file outside this window."}

// takeOutside loads the file's new contents as a step. What it held before is kept
// as a version, and changes of ours that it never held are kept as a file too.
func (s *Session) takeOutside(before sheet.Sheet, warnings []string) {
	theirs := s.file.onDisk.sheet
	before.ID = s.sheet.ID
	lastingChanged := before.Lasting != s.sheet.Lasting
	theirs.Lasting, before.Lasting = s.sheet.Lasting, s.sheet.Lasting
	s.file.dirty, s.file.historyDirty = s.file.dirty && lastingChanged, true
	if same(s.sheet, theirs) {
		return
	}
	if before.Name != "" { // else the file was yet to be written
		s.file.versions = append(s.file.versions, history.VersionOf(before, history.BeforeChange))
	}
	if same(s.sheet, before) {
		s.notices.tellOfChange(s.file.path)
	} else {
		s.file.rescue = append(s.file.rescue, s.sheet)
		s.file.versions = append(s.file.versions, history.VersionOf(s.sheet, history.OtherSide))
	}
	s.advance(theirs, outsideChange)
	s.notices.warn(s.file.path, warnings)
}
