package files

import (
	"errors"
	"fmt"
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
func (p *Page) Duplicate() { p.createCopy(disk.Stem(p.desk.Session.Path())+" copy", *p.desk.Sheet()) }

func (p *Page) createCopy(name string, s sheet.Sheet) {
	p.switchTo(func() (string, error) { return p.desk.Library.Create(name, s) },
		func(path string) string { return "This is the copy, " + filepath.Base(path) + "." })
}

// DeleteDialog asks before moving the sheet to the trash.
func (p *Page) DeleteDialog() {
	file := filepath.Base(p.desk.Session.Path()) // a duplicate has the same name in it
	p.desk.Open(&desk.Dialog{
		Title: "Delete " + p.desk.Sheet().Name + "?", Width: 460, OK: "Delete",
		Body: func() kit.Node {
			return parts.Prose(file + " goes to Recently deleted in the character switcher, where you can restore it at any time.")
		},
		Accept: func() {
			going := p.Saver.depart("Delete without saving")
			going.savesIfGone = true
			p.Saver.leaving(going, p.delete)
		},
	})
}

// delete holds up the window, so that no edit comes in the middle of it.
func (p *Page) delete() {
	deleted, wasGone, err := p.desk.Session.Delete()
	if err != nil {
		p.desk.Refuse(err)
		return
	}
	file := filepath.Base(deleted.Origin)
	report := file + " is deleted. Undo brings it back."
	if wasGone {
		report = fmt.Sprintf("%s was no longer in %s, so no file was deleted. The sheet is in Recently deleted, and Undo brings it back.", p.desk.Sheet().Name, file)
	}
	p.adopt(p.findAny(p.desk.Prefs.Recent))
	p.desk.SavePrefs()
	p.deleted = &deleted
	p.desk.Say(report)
}

func (p *Page) restore(deleted library.Deleted) {
	p.deleted = nil
	p.switchTo(func() (string, error) { return p.desk.Library.Restore(deleted) }, func(path string) string {
		if disk.Stem(path) != disk.Stem(deleted.Origin) {
			return fmt.Sprintf("%s is back as %s, since its name was taken.", disk.Stem(deleted.Origin), filepath.Base(path))
		}
		return disk.Stem(path) + " is back."
	})
}

// ShowInFolder opens the sheet's folder.
func (p *Page) ShowInFolder() { launchFile(p.desk, filepath.Dir(p.desk.Session.Path())) }

// launchFile hands a file or folder to the system's own program for it.
func launchFile(d *desk.Desk, path string) {
	if err := launch(d.App, path); err != nil {
		d.Refuse(fmt.Errorf("the system could not open %s: %w", path, err))
	}
}

// Dropped takes a file dropped on the window: a portrait, the table's settings, or a sheet.
func (p *Page) Dropped(path string) {
	ext := strings.ToLower(filepath.Ext(path))
	forNewRoan := p.links.AskingForRoan() && slices.Contains(textExts, ext)
	if p.desk.Covered() && !forNewRoan {
		p.desk.Refuse(errors.New("close this dialog before dropping a file"))
		return
	}
	if slices.Contains(picker.Pictures, ext) {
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
