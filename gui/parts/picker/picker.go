// Package picker asks for a file to open, or for a folder and a name to save under. Fyne's own
// dialogs take no typed path, and lose Enter and Escape once their list has the keyboard.
package picker

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

const separator = string(filepath.Separator)

// Pictures are the endings of the pictures that Roan reads.
var Pictures = []string{".png", ".jpg", ".jpeg", ".webp"}

// File asks for a file with one of the endings, beginning beside the open sheet.
func File(d *desk.Desk, title string, exts []string, then func(path string)) {
	FileIn(d, filepath.Dir(d.Session.Path()), title, exts, then)
}

// Chosen is a Roan's file that has been read.
type Chosen struct {
	sheet.Sheet

	// Saved is when it was written. A copy or a download only makes that later.
	Saved time.Time
}

// Character asks for a Roan's file, and reads it.
func Character(d *desk.Desk, then func(*Chosen)) {
	File(d, "Choose a character", []string{library.Ext}, func(path string) {
		desk.Fetch(d, func() (*Chosen, error) { return readCharacter(path) }, then)
	})
}

func readCharacter(path string) (*Chosen, error) {
	file, _, err := tomlfile.Load(path)
	if err != nil {
		return nil, err
	}
	if file.Kind == sheet.GM {
		return nil, tomlfile.Named(path, errors.New("that is a GM's file, and has no Roan in it"))
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	return &Chosen{file, info.ModTime()}, nil
}

// Picture asks for a picture, beginning in the user's Pictures if there is such a folder.
func Picture(d *desk.Desk, title string, then func(path string)) {
	d.OnDisk(func() func() {
		if !isFolder(xdg.UserDirs.Pictures) {
			return func() { FileIn(d, xdg.Home, title, Pictures, then) }
		}
		return func() { FileIn(d, xdg.UserDirs.Pictures, title, Pictures, then) }
	})
}

// FileIn is File, beginning in a given folder. With no endings it asks for a folder.
func FileIn(d *desk.Desk, start, title string, exts []string, then func(path string)) {
	p := &picker{desk: d, exts: exts, then: then}
	p.dialog = &desk.Dialog{Title: title, Width: 620, OK: "Choose", Focus: "Path", Body: p.body, Accept: p.accept}
	d.OnDisk(func() func() {
		usual := []string{xdg.UserDirs.Desktop, xdg.UserDirs.Documents, xdg.UserDirs.Download, xdg.UserDirs.Pictures}
		places := slices.DeleteFunc(usual, func(place string) bool { return !isFolder(place) })
		return func() { p.places = places }
	})
	p.goTo(start)
	d.Open(p.dialog)
}

func chooseFolder(d *desk.Desk, folder *string) {
	FileIn(d, *folder, "Choose a folder", nil, kit.Set(folder))
}

type picker struct {
	desk   *desk.Desk
	dialog *desk.Dialog
	exts   []string // of the files to offer; none when a folder is wanted
	then   func(path string)

	places []string // the user's usual folders
	path   string   // a folder, and the start of a name in it
	base   string   // the folder last gone to
	folder string   // that names are of
	names  []string // a folder's ends in the separator
	err    error
}

// whole is the path, which may have been typed as a bare name or pasted in quotes.
func (p *picker) whole() string {
	path := strings.Trim(p.path, `" `)
	if filepath.IsAbs(path) {
		return path
	}
	return p.base + path
}

func (p *picker) goTo(folder string) {
	p.base = strings.TrimSuffix(filepath.Clean(folder), separator) + separator
	p.setPath(p.base)
}

// setPath lists the path's folder, if that has changed.
func (p *picker) setPath(path string) {
	p.path = path
	folder, _ := filepath.Split(p.whole())
	if folder == p.folder {
		return
	}
	p.folder, p.names, p.err = folder, nil, nil
	p.desk.OnDisk(func() func() {
		names, err := list(folder, p.exts)
		return func() {
			if folder == p.folder {
				p.names, p.err = names, err
			}
		}
	})
}

// list names what is in a folder: folders first.
func list(folder string, exts []string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var folders, files []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() || !entry.Type().IsRegular() && isFolder(folder+name):
			folders = append(folders, name+separator)
		case slices.Contains(exts, strings.ToLower(filepath.Ext(name))):
			files = append(files, name)
		}
	}
	slices.SortFunc(folders, rules.Alphabetical)
	slices.SortFunc(files, rules.Alphabetical)
	return slices.Concat(folders, files), disk.Cause(err)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// matches lists what the path may go on to.
func (p *picker) matches() []string {
	_, start := filepath.Split(p.whole())
	return slices.DeleteFunc(slices.Clone(p.names), func(name string) bool {
		hidden := name[0] == '.' && start == ""
		return hidden || !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start))
	})
}

func (p *picker) finish(path string) {
	p.desk.Close(p.dialog)
	p.then(filepath.Clean(path))
}

// open goes into a folder, or chooses a file.
func (p *picker) open(path string) {
	if !isFolder(path) {
		p.finish(path)
		return
	}
	p.goTo(path)
	p.dialog.View.Focus("Path")
}

func (p *picker) accept() {
	path, names := p.whole(), p.matches()
	switch {
	case p.exts == nil && isFolder(path):
		p.finish(path)
	case p.exts != nil && path != p.folder && disk.Exists(path):
		p.open(path)
	case len(names) == 1:
		p.open(p.folder + names[0])
	default:
		p.desk.Refuse(errors.New("choose from the list, or type the whole path"))
	}
}

func (p *picker) body() kit.Node {
	path := parts.Input("Path", &p.path)
	path.OnChange = p.setPath
	places := []kit.Node{parts.Link("Home", func() { p.goTo(xdg.Home) })}
	for _, place := range p.places {
		places = append(places, parts.Link(filepath.Base(place), func() { p.goTo(place) }))
	}
	return kit.Column(8,
		kit.Field{Input: path},
		kit.Apart(2, parts.Link("↑ Up", func() { p.goTo(p.folder + "..") }), kit.Flow(2, places...)),
		parts.Well(kit.Scroll{ID: p.folder, Child: p.rows(), Height: 10 * 26}))
}

func (p *picker) rows() kit.Node {
	names := p.matches()
	switch {
	case p.err != nil:
		return parts.Warning(parts.Sentence(p.err))
	case len(names) == 0 && p.exts != nil && !p.desk.Waiting():
		return parts.Aside("There is no folder or " + strings.Join(p.exts, ", ") + " file here. Go up, or type a path.")
	}
	return kit.List{Count: len(names), RowHeight: 26, Row: func(i int) kit.Node {
		label := kit.Text(names[i])
		if strings.HasSuffix(names[i], separator) {
			label.Ink(kit.Blue)
		}
		open := func() { p.open(p.folder + names[i]) }
		return kit.Button{ID: names[i], Look: kit.Look{PadX: 6}, Content: kit.Row(0, kit.Grow(label)), OnTap: open}
	}}
}
