package gui

import (
	"errors"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

func (w *window) create(name string, s sheet.Sheet) {
	w.switchTo(func() (string, error) { return w.library.Create(name, s) }, nil)
}

func (w *window) duplicate() {
	name, s := disk.Stem(w.session.Path())+" copy", *w.sheet()
	w.switchTo(func() (string, error) { return w.library.Create(name, s) },
		func(path string) string { return "This is the copy, " + filepath.Base(path) + "." })
}

func (w *window) deleteDialog() {
	file := filepath.Base(w.session.Path()) // a duplicate has the same name in it
	// The window waits for this, since an edit or a save in the middle of it would put the file back.
	remove := func() {
		_ = w.session.Flush() // the player has been asked about any fault
		deleted, err := w.library.Delete(w.session.Path())
		if disk.Exists(w.session.Path()) {
			w.refuse(err)
			return
		}
		w.adopt(w.findAny(w.prefs.Recent))
		w.savePrefs()
		w.deleted = &deleted
		w.say(file + " is deleted. Undo brings it back.")
	}
	w.open(&dialog{
		title: "Delete " + w.sheet().Name + "?", width: 460, ok: "Delete",
		body: func() kit.Node {
			return prose(file + " goes to Recently deleted in the character switcher, where you can restore it at any time.")
		},
		accept: func() { w.leaving(w.depart("Delete without saving"), remove) },
	})
}

func (w *window) restore(deleted library.Deleted) {
	w.deleted = nil
	w.switchTo(func() (string, error) { return w.library.Restore(deleted) }, func(path string) string { return disk.Stem(path) + " is back." })
}

// launchFile hands a file or folder to the system's own program for it.
func (w *window) launchFile(path string) {
	if err := w.app.OpenURL(&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}); err != nil {
		w.refuse(errors.New("the system could not open " + path + ": " + err.Error()))
	}
}

var pictureExts = []string{".png", ".jpg", ".jpeg", ".webp"}

// dropped takes a file dropped on the window: a portrait, the table's settings, or a sheet.
func (w *window) dropped(path string) {
	if w.covered() {
		w.refuse(errors.New("close this dialog before dropping a file"))
		return
	}
	if slices.Contains(pictureExts, strings.ToLower(filepath.Ext(path))) {
		w.setPortrait(path)
		return
	}
	w.file(func() func() {
		settings, only := tomlfile.OnlySettings(path)
		return func() {
			if only && w.sheet().Kind == sheet.Character {
				w.settingsDialog(settings)
			} else {
				w.openPath(path)
			}
		}
	})
}
