package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/tomlfile"
)

// Saver says whether the open sheet is saved, and lets no command leave it unsaved without asking.
type Saver struct {
	desk *desk.Desk

	departure *departure // the latest
	copied    string     // the open sheet as it was when the player saved a copy
	lagging   bool       // a save is slow enough to speak of
}

// SaveNow saves what is pending, and says how that went.
func (s *Saver) SaveNow() {
	s.desk.Session.Save(func(err error) {
		if err != nil {
			s.desk.Refuse(errors.New(s.unsavedText(err)))
		} else {
			s.desk.Say("Saved. Roan saves every change by itself.")
		}
	})
}

func (s *Saver) unsavedText(err error) string {
	return fmt.Sprintf("%s is not saved: %v", filepath.Base(s.desk.Session.Path()), err)
}

// WatchSaving is for each tick of the saver's clock. It notes a save that has run on from the tick before.
func (s *Saver) WatchSaving() {
	lagging := s.desk.Session.File().Busy() && !s.desk.Session.File().Saved()
	if lagging != s.lagging {
		s.lagging = lagging
		s.desk.Redraw()
	}
}

// Status says in a word whether the sheet is saved. A save that keeps up is not announced, or it would flicker at every key.
func (s *Saver) Status() kit.Node {
	switch {
	case s.desk.Session.File().Trouble() != nil:
		return kit.Text("Not saved").Size(12).Bold().Ink(kit.Hurt)
	case !s.desk.Session.File().Saved() && (s.lagging || s.desk.Session.File().Awaited()):
		return kit.Text("Saving…").Size(12).Ink(kit.Muted)
	case s.desk.Waiting():
		return kit.Text("Working…").Size(12).Ink(kit.Muted)
	}
	return kit.Text("Saved").Size(12).Ink(kit.Muted)
}

func (s *Saver) troubleBar(openPath func(string)) kit.Node {
	if gone := s.desk.Session.File().Gone(); gone != nil {
		return s.goneBar(gone, openPath)
	}
	if err := s.desk.Session.File().Trouble(); err != nil {
		text := fmt.Sprintf("%s: %v. The file is untouched, and Roan keeps trying.", filepath.Base(s.desk.Session.Path()), err)
		return parts.Bar(kit.Hurt, "Not saved", text, parts.Small("Save a copy", s.SaveCopyDialog))
	}
	if err := s.desk.Session.File().HistoryTrouble(); err != nil {
		return parts.Bar(kit.Gold, "Journal not saved", fmt.Sprintf("The sheet is safe, but its journal and undo steps cannot be written: %v.", err))
	}
	return nil
}

func (s *Saver) goneBar(gone *session.GoneError, openPath func(string)) kit.Node {
	open := s.desk.Session
	text := fmt.Sprintf("%s: %v.", filepath.Base(open.Path()), gone)
	saveCopy := parts.Small("Save a copy", s.SaveCopyDialog)
	switch {
	case gone.Folder != "":
		return parts.Bar(kit.Hurt, "Not saved", text+" Roan saves as soon as it is back.", saveCopy)
	case gone.ReplacedBy != "":
		theirs := parts.Small("Open "+kit.Short(gone.ReplacedBy, 20), func() { openPath(open.Path()) })
		return parts.Bar(kit.Hurt, "Not saved", text+" Roan leaves it alone.", parts.Small("Save as a new file", open.PutBack), theirs)
	}
	return parts.Bar(kit.Hurt, "Not saved", text+" Open it where it is now, or put it back.", parts.Small("Put it back", open.PutBack), saveCopy)
}

// SaveCopyDialog asks where to save a copy of the sheet.
func (s *Saver) SaveCopyDialog() { s.saveCopy(func() {}) }

func (s *Saver) saveCopy(then func()) {
	folder := picker.BesideLibrary(s.desk)
	if !disk.Exists(folder) { // it went with the library
		folder, _ = os.UserHomeDir() // with none the dialog asks for one
	}
	picker.Save(s.desk, picker.Saving{
		Title: "Save a copy", Name: disk.Stem(s.desk.Session.Path()) + " copy", Ext: library.Ext, Folder: folder,
		Write: func(path string, done func()) {
			data := tomlfile.Encode(*s.desk.Sheet())
			picker.WriteNew(s.desk, data)(path, func() {
				s.copied = string(data)
				done()
				then()
			})
		},
	})
}
