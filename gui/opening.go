package gui

import (
	"path/filepath"
	"slices"
	"sync"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/session"
)

func (w *window) wake() { w.later(w.collect) }

func (w *window) load(path string) (*session.Session, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	return session.Open(path, w.library.History(path), w.wake)
}

// ahead is a sheet that is read before it is chosen, because the switcher points at it.
type ahead struct {
	path string
	read func() (reading *session.Reading, showPortrait func()) // nil if it cannot be read
}

func (w *window) readAhead(path string) {
	if path == w.ahead.path || path == w.session.Path() {
		return
	}
	next := ahead{path, sync.OnceValues(func() (*session.Reading, func()) {
		reading, err := session.Read(path, w.library.History(path))
		if err != nil {
			return nil, nil // it is said if the sheet is chosen
		}
		return reading, w.decodePortrait(reading.Sheet().Portrait)
	})}
	w.ahead = next
	w.working.Go(func() { next.read() })
}

// loadAfter is load, but uses what was read ahead if that still holds.
func (w *window) loadAfter(early ahead, path string) (s *session.Session, showPortrait func(), err error) {
	if early.read != nil && early.path == path {
		if reading, show := early.read(); reading != nil && reading.Current() {
			return reading.Open(w.wake), show, nil
		}
	}
	s, err = w.load(path)
	return s, func() {}, err
}

// adopt makes a session the window's, with every page afresh.
func (w *window) adopt(s *session.Session) {
	w.closeAll()
	w.fyne.Canvas().Unfocus()
	if w.session != nil {
		w.session.Leave()
	}
	w.opened = opened{session: s, roll: rollPanel{kind: lastRollKind(w.prefs.Roll)}}
	if w.tab = sheetTab; s.Sheet().Kind == sheet.GM {
		w.tab = encounterTab
	}
	w.deleted, w.toast = nil, toast{}
	w.prefs.Opened(s.Path())
}

// findFirst reads the sheet asked for, else the last used, else any. It changes nothing in the window:
// explain, if not nil, says there why the sheet is not the one asked for.
func (w *window) findFirst(path string) (first *session.Session, explain func()) {
	if path == "" && len(w.prefs.Recent) > 0 && disk.Exists(w.prefs.Recent[0]) {
		path = w.prefs.Recent[0]
	}
	if path != "" {
		s, err := w.load(path)
		if err == nil {
			return s, nil
		}
		explain = w.cannotOpen(path, err)
	}
	return w.findAny(w.prefs.Recent), explain
}

// findAny is the first sheet that reads, or a fresh copy of the example.
func (w *window) findAny(recent []string) *session.Session {
	for _, path := range slices.Concat(recent, w.library.Paths()) {
		if s, err := w.load(path); err == nil {
			return s
		}
	}
	example := library.Example()
	path := w.library.FreePath(example.Name)
	return session.Unsaved(example, path, w.library.History(path), w.wake)
}

// switchTo opens the sheet at the path that find gives, and then says what greeting makes of that path.
func (w *window) switchTo(find func() (string, error), greeting func(path string) string) {
	going := w.depart("Leave without saving")
	w.leaving(going, func() {
		early := w.ahead
		w.ahead = ahead{}
		w.file(func() func() {
			path, err := find()
			if err != nil {
				return func() { w.refuse(err) }
			}
			s, showPortrait, err := w.loadAfter(early, path)
			if err != nil {
				return w.cannotOpen(path, err)
			}
			return func() {
				w.leaving(going, func() { // it may have been edited meanwhile
					w.adopt(s)
					showPortrait()
					if w.savePrefs(); greeting != nil {
						w.say(greeting(path))
					}
				})
			}
		})
	})
}

func (w *window) openPath(path string) {
	if whole, _ := filepath.Abs(path); whole == w.session.Path() { // a second reading could be older than the sheet
		w.departure = nil
		w.closeAll()
		return
	}
	w.switchTo(func() (string, error) { return path, nil }, nil)
}

// cannotOpen looks for a last good version. What it returns names the cause, and offers that version.
func (w *window) cannotOpen(path string, cause error) func() {
	path, _ = filepath.Abs(path) // load has reported any fault in this
	advice := "The file is untouched."
	d := &dialog{title: "That file cannot be opened", width: 540}
	if last, err := session.LastGood(w.library.History(path)); err == nil {
		advice += " Roan has the last good version of " + last.Name + ", and can open it as a new file."
		d.ok, d.accept = "Open the last good version", func() {
			w.switchTo(func() (string, error) { return session.Recover(w.library, path) }, nil)
		}
	}
	d.body = func() kit.Node { return kit.Column(gap, well(prose(sentence(cause))), prose(advice)) }
	return func() { w.open(d) }
}
