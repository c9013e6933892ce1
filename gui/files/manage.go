package files

import (
	"errors"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// Create saves a new sheet in the library, and opens it.
func (p *Page) Create(name string, s sheet.Sheet) {
	p.switchTo(func() (string, error) { return p.desk.Library.Create(name, s) }, nil)
}

// Duplicate opens a copy of the sheet.
func (p *Page) Duplicate() {
	name, s := disk.Stem(p.desk.Session.Path())+" copy", *p.desk.Sheet()
	p.switchTo(func() (string, error) { return p.desk.Library.Create(name, s) },
		func(path string) string { return "This is the copy, " + filepath.Base(path) + "." })
}

// DeleteDialog asks before moving the sheet to the trash.
func (p *Page) DeleteDialog() {
	file := filepath.Base(p.desk.Session.Path()) // a duplicate has the same name in it
	// The window waits for this, since an edit or a save in the middle of it would put the file back.
	remove := func() {
		_ = p.desk.Session.Flush() // the player has been asked about any fault
		deleted, err := p.desk.Library.Delete(p.desk.Session.Path())
		if disk.Exists(p.desk.Session.Path()) {
			p.desk.Refuse(err)
			return
		}
		p.adopt(p.findAny(p.desk.Prefs.Recent))
		p.desk.SavePrefs()
		p.deleted = &deleted
		p.desk.Say(file + " is deleted. Undo brings it back.")
	}
	p.desk.Open(&desk.Dialog{
		Title: "Delete " + p.desk.Sheet().Name + "?", Width: 460, OK: "Delete",
		Body: func() kit.Node {
			return parts.Prose(file + " goes to Recently deleted in the character switcher, where you can restore it at any time.")
		},
		Accept: func() { p.leaving(p.depart("Delete without saving"), remove) },
	})
}

func (p *Page) restore(deleted library.Deleted) {
	p.deleted = nil
	p.switchTo(func() (string, error) { return p.desk.Library.Restore(deleted) }, func(path string) string { return disk.Stem(path) + " is back." })
}

// ShowInFolder opens the sheet's folder.
func (p *Page) ShowInFolder() { p.launchFile(filepath.Dir(p.desk.Session.Path())) }

// launchFile hands a file or folder to the system's own program for it.
func (p *Page) launchFile(path string) {
	if err := p.desk.App.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}); err != nil {
		p.desk.Refuse(errors.New("the system could not open " + path + ": " + err.Error()))
	}
}

// Dropped takes a file dropped on the window: a portrait, the table's settings, or a sheet.
func (p *Page) Dropped(path string) {
	if p.desk.Covered() {
		p.desk.Refuse(errors.New("close this dialog before dropping a file"))
		return
	}
	if slices.Contains(picker.Pictures, strings.ToLower(filepath.Ext(path))) {
		p.links.SetPortrait(path)
		return
	}
	p.desk.OnDisk(func() func() {
		settings, only := tomlfile.OnlySettings(path)
		return func() {
			if only && p.desk.Sheet().Kind == sheet.Character {
				p.links.OfferSettings(settings)
			} else {
				p.OpenPath(path)
			}
		}
	})
}
