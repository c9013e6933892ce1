// Package files opens, switches, copies, deletes and prints sheets, and says whether the open one is saved.
package files

import (
	"errors"
	"slices"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/fromtext"
	"roan/sheet/library"
	"roan/sheet/session"
)

// Links are what the page calls on the window and other pages for.
type Links struct {
	// Adopt makes a session the window's.
	Adopt func(*session.Session)
	// Wake is for a session to call, from any goroutine, when it has finished some work.
	Wake    func()
	NewRoan func()
	// OfferRoan fills in New Roan from a sheet that is kept as text.
	OfferRoan     func(fromtext.Found)
	AskingForRoan func() bool
	SetPortrait   func(path string)
	OfferSettings func(sheet.SetSettings)
}

// Page is the File menu's work. It has no tab, and outlasts each open sheet.
type Page struct {
	desk  *desk.Desk
	links Links

	Saver   Saver
	Printer Printer

	deleted *library.Deleted  // the character just deleted, which Undo brings back
	listed  []library.Listing // as the switcher last saw them
	trash   []library.Deleted
	path    string // of the open sheet, as last seen
}

// New makes the page.
func New(d *desk.Desk, links Links) Page {
	return Page{desk: d, links: links, Saver: Saver{desk: d}, Printer: Printer{desk: d}}
}

func (p *Page) adopt(s *session.Session) {
	p.Saver.copied, p.deleted, p.path = "", nil, s.Path()
	p.links.Adopt(s)
}

// Update keeps the recent files true when the open one is renamed or moved.
func (p *Page) Update() {
	was, now := p.path, p.desk.Session.Path()
	p.path = now
	if was == "" || was == now {
		return
	}
	p.desk.Prefs.Recent = slices.DeleteFunc(slices.Clone(p.desk.Prefs.Recent), func(path string) bool { return path == was })
	p.desk.Prefs.Opened(now)
	p.desk.SavePrefs()
}

// JustDeleted reports whether Undo would bring back a character.
func (p *Page) JustDeleted() bool { return p.deleted != nil }

// UndoDelete brings it back.
func (p *Page) UndoDelete() { p.restore(*p.deleted) }

// ForgetDelete leaves Undo to the sheet again.
func (p *Page) ForgetDelete() { p.deleted = nil }

// BeforeQuitting saves the sheet and calls quit. If it cannot be saved, it asks first.
func (p *Page) BeforeQuitting(quit func()) {
	p.Saver.leaving(p.Saver.depart("Quit without saving"), func() {
		p.Printer.clearPrintouts()
		quit()
	})
}

// TroubleBar says what could not be saved, if anything.
func (p *Page) TroubleBar() kit.Node { return p.Saver.troubleBar(p.OpenPath) }

// Flush waits for the last save, when the system ends the program. What cannot be saved becomes an earlier version.
func (p *Page) Flush() error {
	p.Printer.clearPrintouts()
	err := p.desk.Session.Flush()
	if err == nil {
		return nil
	}
	text := p.Saver.unsavedText(err)
	if p.desk.Session.KeepUnsaved() == nil {
		text += "; it is kept in File > Earlier versions"
	}
	return errors.New(text)
}
