package session

import (
	"roan/sheet"
	"roan/sheet/history"
	"roan/sheet/tomlfile"
)

var outsideChange = Entry{Title: "Change made outside Roan", Effect: "Loaded a change made to the file outside this window."}

// elsewhere stands for the field that another window or computer is typing in. Its saves come every
// second or so, and those that only add to the last share one step, journal entry and version.
const elsewhere = "outside Roan"

// onlyAdds reports whether a sheet's file is another's with something put in at one place.
func onlyAdds(was, now sheet.Sheet) bool {
	_, lost := sharedText(string(tomlfile.Encode(now)), string(tomlfile.Encode(was)))
	return lost == ""
}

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
	if s.typing.field == elsewhere && same(s.sheet, before) && onlyAdds(before, theirs) {
		s.steps.last().Patch = diff(theirs, s.typing.beforeStep)
		s.sheet = theirs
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
	run := typing{field: elsewhere, beforeStep: s.sheet}
	s.advance(theirs, outsideChange)
	s.typing = run
	s.notices.warn(s.file.path, warnings)
}
