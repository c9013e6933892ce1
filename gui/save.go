package gui

import (
	"errors"
	"path/filepath"
	"strings"

	"roan/gui/kit"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// saving is a dialog that asks for a folder and a name. Fyne's own save dialog
// empties the chosen file before anything is written to it.
type saving struct {
	title, folder, name, ext string
	options                  func() kit.Node
	extras                   func() []kit.Node
	// write saves to the path and then calls done, or refuses.
	write func(w *window, path string, done func())
}

func (w *window) saveDialog(s saving) {
	s.name = disk.SafeName(s.name) + s.ext
	d := &dialog{title: s.title, width: 560, ok: "Save", focus: "File name", extras: s.extras}
	d.body = func() kit.Node {
		body := kit.Column(gap)
		if s.options != nil {
			body.Add(s.options())
		}
		return body.Add(
			labelled("Folder", kit.Row(6, kit.Grow(kit.Field{Input: draft("Folder", &s.folder)}), button("Choose…", func() { w.pickFolder(&s.folder) })).Stretch()),
			textField("File name", &s.name, ""))
	}
	d.check = func() error {
		switch name := strings.TrimSpace(s.name); {
		case name == "" || strings.ContainsAny(name, `/\`):
			return errors.New("give the file a name, with no slash in it")
		case !filepath.IsAbs(strings.TrimSpace(s.folder)):
			return errors.New("choose a folder")
		}
		return nil
	}
	d.accept = func() {
		path := filepath.Join(strings.TrimSpace(s.folder), strings.TrimSpace(s.name))
		if !strings.EqualFold(filepath.Ext(path), s.ext) {
			path += s.ext
		}
		s.write(w, path, func() {
			w.close(d)
			w.say("Saved " + path)
		})
	}
	w.open(d)
}

// writeNew writes data, but never over a file that is there.
func writeNew(data []byte) func(*window, string, func()) {
	return func(w *window, path string, done func()) {
		fetch(w, func() (string, error) {
			if disk.Exists(path) {
				return path, tomlfile.Named(path, errors.New("a file has that name already: choose another"))
			}
			return path, tomlfile.Named(path, disk.Write(path, data))
		}, func(string) { done() })
	}
}

// besideLibrary is a folder for files that are not characters: usually the user's documents.
func (w *window) besideLibrary() string { return filepath.Dir(string(w.library)) }

func (w *window) saveCopyDialog() {
	w.saveDialog(saving{
		title: "Save a copy", name: disk.Stem(w.session.Path()) + " copy", ext: library.Ext, folder: w.besideLibrary(),
		write: func(w *window, path string, done func()) {
			data := tomlfile.Encode(*w.sheet())
			writeNew(data)(w, path, func() {
				w.copied = string(data)
				done()
			})
		},
	})
}
