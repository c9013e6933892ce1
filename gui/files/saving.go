package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/tomlfile"
)

// SaveNow saves what is pending, and says how that went.
func (p *Page) SaveNow() {
	p.desk.Session.Save(func(err error) {
		if err != nil {
			p.desk.Refuse(errors.New(p.unsavedText(err)))
		} else {
			p.desk.Say("Saved. Roan saves every change by itself.")
		}
	})
}

// Flush waits for the last save, when the program ends.
func (p *Page) Flush() error {
	p.clearPrintouts()
	if err := p.desk.Session.Flush(); err != nil {
		return errors.New(p.unsavedText(err))
	}
	return nil
}

func (p *Page) unsavedText(err error) string {
	return fmt.Sprintf("%s is not saved: %v", filepath.Base(p.desk.Session.Path()), err)
}

// WatchSaving is for each tick of the saver's clock. It notes a save that has run on from the tick before.
func (p *Page) WatchSaving() {
	lagging := p.desk.Session.File().Busy() && !p.desk.Session.File().Saved()
	if lagging != p.lagging {
		p.lagging = lagging
		p.desk.Redraw()
	}
}

// Status says in a word whether the sheet is saved. A save that keeps up is not announced, or it would flicker at every key.
func (p *Page) Status() kit.Node {
	switch {
	case p.desk.Session.File().Trouble() != nil:
		return kit.Text("Not saved").Size(12).Bold().Ink(kit.Hurt)
	case !p.desk.Session.File().Saved() && (p.lagging || p.desk.Session.File().Awaited()):
		return kit.Text("Saving…").Size(12).Ink(kit.Muted)
	case p.desk.Waiting():
		return kit.Text("Working…").Size(12).Ink(kit.Muted)
	}
	return kit.Text("Saved").Size(12).Ink(kit.Muted)
}

// TroubleBar says what could not be saved, if anything.
func (p *Page) TroubleBar() kit.Node {
	if gone := p.desk.Session.File().Gone(); gone != nil {
		return p.goneBar(gone)
	}
	if err := p.desk.Session.File().Trouble(); err != nil {
		text := fmt.Sprintf("%s: %v. The file is untouched, and Roan keeps trying.", filepath.Base(p.desk.Session.Path()), err)
		return parts.Bar(kit.Hurt, "Not saved", text, parts.Small("Save a copy", p.SaveCopyDialog))
	}
	if err := p.desk.Session.File().HistoryTrouble(); err != nil {
		return parts.Bar(kit.Gold, "Journal not saved", fmt.Sprintf("The sheet is safe, but its journal and undo steps cannot be written: %v.", err))
	}
	return nil
}

func (p *Page) goneBar(gone *session.GoneError) kit.Node {
	s := p.desk.Session
	text := fmt.Sprintf("%s: %v.", filepath.Base(s.Path()), gone)
	saveCopy := parts.Small("Save a copy", p.SaveCopyDialog)
	switch {
	case gone.Folder != "":
		return parts.Bar(kit.Hurt, "Not saved", text+" Roan saves as soon as it is back.", saveCopy)
	case gone.ReplacedBy != "":
		open := parts.Small("Open "+kit.Short(gone.ReplacedBy, 20), func() { p.OpenPath(s.Path()) })
		return parts.Bar(kit.Hurt, "Not saved", text+" Roan leaves it alone.", parts.Small("Save as a new file", s.PutBack), open)
	}
	return parts.Bar(kit.Hurt, "Not saved", text+" Open it where it is now, or put it back.", parts.Small("Put it back", s.PutBack), saveCopy)
}

// SaveCopyDialog asks where to save a copy of the sheet.
func (p *Page) SaveCopyDialog() { p.saveCopy(func() {}) }

func (p *Page) saveCopy(then func()) {
	folder := picker.BesideLibrary(p.desk)
	if !disk.Exists(folder) { // it went with the library
		folder, _ = os.UserHomeDir() // with none the dialog asks for one
	}
	picker.Save(p.desk, picker.Saving{
		Title: "Save a copy", Name: disk.Stem(p.desk.Session.Path()) + " copy", Ext: library.Ext, Folder: folder,
		Write: func(path string, done func()) {
			data := tomlfile.Encode(*p.desk.Sheet())
			picker.WriteNew(p.desk, data)(path, func() {
				p.copied = string(data)
				done()
				then()
			})
		},
	})
}
