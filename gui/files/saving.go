package files

import (
	"errors"
	"fmt"
	"path/filepath"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet/disk"
	"roan/sheet/library"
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
	if err := p.desk.Session.Flush(); err != nil {
		return errors.New(p.unsavedText(err))
	}
	return nil
}

func (p *Page) unsavedText(err error) string {
	return fmt.Sprintf("%s is not saved: %v", filepath.Base(p.desk.Session.Path()), err)
}

// Status says in a word whether the sheet is saved.
func (p *Page) Status() kit.Node {
	switch {
	case p.desk.Session.Trouble() != nil:
		return kit.Text("Not saved").Size(12).Bold().Ink(kit.Hurt)
	case !p.desk.Session.Saved():
		return kit.Text("Saving…").Size(12).Ink(kit.Muted)
	case p.desk.Waiting():
		return kit.Text("Working…").Size(12).Ink(kit.Muted)
	}
	return kit.Text("Saved").Size(12).Ink(kit.Muted)
}

// TroubleBar says what could not be saved, if anything.
func (p *Page) TroubleBar() kit.Node {
	if err := p.desk.Session.Trouble(); err != nil {
		text := fmt.Sprintf("%s: %v. The file is untouched, and Roan keeps trying.", filepath.Base(p.desk.Session.Path()), err)
		return parts.Bar(kit.Hurt, "Not saved", text, parts.Small("Save a copy", p.SaveCopyDialog))
	}
	if err := p.desk.Session.HistoryTrouble(); err != nil {
		return parts.Bar(kit.Gold, "Journal not saved", fmt.Sprintf("The sheet is safe, but its journal and undo steps cannot be written: %v.", err))
	}
	return nil
}

// SaveCopyDialog asks where to save a copy of the sheet.
func (p *Page) SaveCopyDialog() {
	picker.Save(p.desk, picker.Saving{
		Title: "Save a copy", Name: disk.Stem(p.desk.Session.Path()) + " copy", Ext: library.Ext, Folder: picker.BesideLibrary(p.desk),
		Write: func(path string, done func()) {
			data := tomlfile.Encode(*p.desk.Sheet())
			picker.WriteNew(p.desk, data)(path, func() {
				p.copied = string(data)
				done()
			})
		},
	})
}
