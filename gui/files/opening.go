package files

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet/disk"
	"roan/sheet/fromtext"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/tomlfile"
)

func (p *Page) load(path string) (*session.Session, error) {
	return session.Open(p.desk.Library, path, p.links.Wake)
}

// FindFirst reads the sheet asked for, else the last used, else any. It changes nothing in the window:
// explain, if not nil, says there why the sheet is not the one asked for.
func (p *Page) FindFirst(path string) (first *session.Session, explain func()) {
	if path == "" && len(p.desk.Prefs.Recent) > 0 && disk.Exists(p.desk.Prefs.Recent[0]) {
		path = p.desk.Prefs.Recent[0]
	}
	if path != "" {
		s, err := p.load(path)
		if err == nil {
			return s, nil
		}
		explain = p.cannotOpen(path, err)
	}
	return p.findAny(p.desk.Prefs.Recent), explain
}

// findAny is the first sheet that reads, or a fresh copy of the example.
func (p *Page) findAny(recent []string) *session.Session {
	for _, path := range slices.Concat(recent, p.desk.Library.Paths()) {
		if s, err := p.load(path); err == nil {
			return s
		}
	}
	example := library.Welcome()
	path := p.desk.Library.FreePath(example.Name)
	return session.Unsaved(p.desk.Library, example, path, p.links.Wake)
}

// switchTo opens the sheet at the path that find gives, and then says what greeting makes of that path.
func (p *Page) switchTo(find func() (string, error), greeting func(path string) string) {
	going := p.Saver.depart("Leave without saving")
	p.Saver.leaving(going, func() {
		p.desk.OnDisk(func() func() {
			path, err := find()
			if err != nil {
				return func() { p.desk.Refuse(err) }
			}
			s, err := p.load(path)
			if err != nil {
				return p.cannotOpen(path, err)
			}
			return func() {
				p.Saver.leaving(going, func() { // it may have been edited meanwhile
					p.adopt(s)
					p.desk.SavePrefs()
					if greeting != nil {
						p.desk.Say(greeting(path))
					}
				})
			}
		})
	})
}

// OpenPath opens the sheet in a file.
func (p *Page) OpenPath(path string) {
	whole, _ := filepath.Abs(path)                                             // load reports any fault in this
	if whole == p.desk.Session.Path() && p.desk.Session.File().Gone() == nil { // a second reading could be older than the sheet
		p.Saver.departure = nil
		p.desk.CloseAll()
		return
	}
	p.switchTo(func() (string, error) { return path, nil }, nil)
}

// textExts are the endings under which a sheet is kept as text.
var textExts = []string{".txt", ".text", ".md"}

// cannotOpen looks for a sheet that is kept as text, and then for a last good version. What it
// returns offers the one or the other, or names the cause.
func (p *Page) cannotOpen(path string, cause error) func() {
	if !strings.EqualFold(filepath.Ext(path), library.Ext) {
		found, err := fromtext.Load(path)
		if err == nil {
			return func() { p.links.OfferRoan(found) }
		}
		if slices.Contains(textExts, strings.ToLower(filepath.Ext(path))) && !errors.Is(err, fromtext.ErrCharacterFile) {
			cause = tomlfile.Named(path, err)
		}
	}
	path, _ = filepath.Abs(path) // load has reported any fault in this
	advice := "The file is untouched."
	d := &desk.Dialog{Title: "That file cannot be opened", Width: 540}
	if last, ok := history.LastAt(p.desk.Library, path); ok {
		advice += " Roan has the last good version of " + last.Name + ", and can open it as a new file."
		d.OK, d.Accept = "Open the last good version", func() {
			p.switchTo(func() (string, error) { return last.Recover(p.desk.Library, disk.Stem(path)+" (recovered)") }, nil)
		}
	}
	d.Body = func() kit.Node {
		return kit.Column(parts.Gap, parts.Well(parts.Prose(parts.Sentence(cause))), parts.Prose(advice))
	}
	return func() { p.desk.Open(d) }
}
