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
	"roan/sheet/session"
	"roan/sheet/tomlfile"
)

func (w *window) wake() { w.later(w.collect) }

func (w *window) load(path string) (*session.Session, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return session.Open(path, w.library.History(path), w.wake)
}

// adopt makes a session the window's, with every page afresh.
func (w *window) adopt(s *session.Session) {
	for len(w.dialogs) > 0 {
		w.close(w.topDialog())
	}
	w.fyne.Canvas().Unfocus()
	w.opened = opened{session: s, roll: rollPanel{kind: lastRollKind(w.prefs.Roll)}}
	if w.tab = sheetTab; s.Sheet().Kind == sheet.GM {
		w.tab = encounterTab
	}
	w.deleted = nil
	w.prefs.Opened(s.Path())
}

// firstSheet is what a new window opens on, and why that is not the file asked for.
type firstSheet struct {
	session *session.Session
	asked   string
	err     error
}

// findFirst reads the sheet asked for, else the last used, else any. It changes nothing in the window.
func (w *window) findFirst(path string) firstSheet {
	if path == "" && len(w.prefs.Recent) > 0 && disk.Exists(w.prefs.Recent[0]) {
		path = w.prefs.Recent[0]
	}
	first := firstSheet{asked: path}
	if path != "" {
		first.session, first.err = w.load(path)
	}
	if first.session == nil {
		first.session = w.findAny()
	}
	return first
}

// findAny is the first sheet that reads, or a fresh copy of the example.
func (w *window) findAny() *session.Session {
	for _, path := range slices.Concat(w.prefs.Recent, w.library.Paths()) {
		if s, err := w.load(path); err == nil {
			return s
		}
	}
	example := library.Example()
	path := w.library.FreePath(example.Name)
	return session.Unsaved(example, path, w.library.History(path), w.wake)
}

// leaving saves the open sheet and goes on. If it cannot be saved, it asks first.
func (w *window) leaving(anyway string, then func()) {
	err := w.session.Flush()
	if err == nil || w.keptCopy == string(tomlfile.Encode(*w.sheet())) {
		then()
		return
	}
	d := &dialog{title: "Not saved", width: 520, ok: "Save a copy", body: func() kit.Node {
		return prose(w.unsavedText(err) + ". Your latest changes will be lost unless you save a copy somewhere else.")
	}}
	d.accept = func() {
		w.close(d)
		w.saveCopyDialog()
	}
	d.extras = func() []kit.Node { return []kit.Node{link(anyway, then)} }
	w.open(d)
}

func (w *window) openPath(path string) {
	w.leaving("Leave without saving", func() {
		s, err := w.load(path)
		if err != nil {
			w.cannotOpen(path, err)
			return
		}
		w.adopt(s)
		s.Sync()
		w.savePrefs()
	})
}

// cannotOpen names the cause, and offers the last good version if there is one.
func (w *window) cannotOpen(path string, cause error) {
	path, _ = filepath.Abs(path) // load has reported any fault in this
	advice := "The file is untouched."
	d := &dialog{title: "That file cannot be opened", width: 540}
	if last, err := session.LastGood(w.library.History(path)); err == nil {
		advice += " Roan has the last good version of " + last.Name + ", and can open it as a new file."
		d.ok, d.accept = "Open the last good version", func() {
			if recovered, err := session.Recover(w.library, path); err != nil {
				w.refuse(err)
			} else {
				w.openPath(recovered)
			}
		}
	}
	d.body = func() kit.Node { return kit.Column(gap, well(prose(sentence(cause))), prose(advice)) }
	w.open(d)
}

func (w *window) create(name string, s sheet.Sheet) {
	if path, err := w.library.Create(name, s); err != nil {
		w.refuse(err)
	} else {
		w.openPath(path)
	}
}

func (w *window) duplicate() {
	w.create(disk.Stem(w.session.Path())+" copy", *w.sheet())
	w.say("This is the copy, " + filepath.Base(w.session.Path()) + ".")
}

func (w *window) deleteDialog() {
	name, path := w.sheet().Name, w.session.Path()
	w.confirm("Delete "+name+"?", "Undo brings it back, and so does Recently deleted in the character switcher.", "Delete", func() {
		w.leaving("Delete without saving", func() {
			deleted, err := w.library.Delete(path)
			if disk.Exists(path) {
				w.refuse(err)
				return
			}
			w.adopt(w.findAny())
			w.session.Sync()
			w.savePrefs()
			w.deleted = &deleted
			w.say(name + " is deleted. Undo brings it back.")
		})
	})
}

func (w *window) restore(deleted library.Deleted) {
	if path, err := w.library.Restore(deleted); err != nil {
		w.refuse(err)
	} else {
		w.openPath(path)
		w.say(disk.Stem(path) + " is back.")
	}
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
	if settings, only := tomlfile.OnlySettings(path); only && w.sheet().Kind == sheet.Character {
		w.settingsDialog(settings)
		return
	}
	w.openPath(path)
}
