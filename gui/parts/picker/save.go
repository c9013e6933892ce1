package picker

import (
	"errors"
	"path/filepath"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// Saving is a dialog that asks for a folder and a name. Fyne's own save dialog
// empties the chosen file before anything is written to it.
type Saving struct {
	Title, Folder, Name, Ext string
	// Options may suggest another name, which is taken unless the player has typed one.
	Options func(suggest func(name string)) kit.Node
	Extras  func() []kit.Node
	// Write saves to the path and then calls done, or refuses.
	Write func(path string, done func())
}

// Save opens the dialog.
func Save(d *desk.Desk, s Saving) {
	s.Name = disk.SafeName(s.Name) + s.Ext
	suggested := s.Name
	suggest := func(name string) {
		if s.Name == suggested {
			s.Name = disk.SafeName(name) + s.Ext
			suggested = s.Name
		}
	}
	dialog := &desk.Dialog{Title: s.Title, Width: 560, OK: "Save", Focus: "File name", Extras: s.Extras}
	dialog.Body = func() kit.Node {
		body := kit.Column(parts.Gap)
		if s.Options != nil {
			body.Add(s.Options(suggest))
		}
		folder := kit.Field{Input: parts.Input("Folder", &s.Folder)}
		choose := parts.Button("Choose…", func() { chooseFolder(d, &s.Folder) })
		return body.Add(
			parts.Labelled("Folder", kit.Row(6, kit.Grow(folder), choose).Stretch()),
			parts.TextField("File name", &s.Name, ""))
	}
	dialog.Check = func() error {
		switch name := strings.TrimSpace(s.Name); {
		case name == "" || strings.ContainsAny(name, `/\`):
			return errors.New("give the file a name, with no slash in it")
		case !filepath.IsAbs(strings.TrimSpace(s.Folder)):
			return errors.New("choose a folder")
		}
		return nil
	}
	dialog.Accept = func() {
		path := filepath.Join(strings.TrimSpace(s.Folder), strings.TrimSpace(s.Name))
		if !strings.EqualFold(filepath.Ext(path), s.Ext) {
			path += s.Ext
		}
		s.Write(path, func() {
			d.Close(dialog)
			d.Say("Saved " + path)
		})
	}
	d.Open(dialog)
}

// WriteNew writes data, but never over a file that is there.
func WriteNew(d *desk.Desk, data []byte) func(string, func()) {
	return func(path string, done func()) {
		desk.Fetch(d, func() (string, error) {
			if disk.Exists(path) {
				return path, tomlfile.Named(path, errors.New("a file has that name already: choose another"))
			}
			return path, tomlfile.Named(path, disk.Write(path, data))
		}, func(string) { done() })
	}
}

// BesideLibrary is a folder for files that are not characters: usually the user's documents.
func BesideLibrary(d *desk.Desk) string { return filepath.Dir(string(d.Library)) }
