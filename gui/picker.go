package gui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet/disk"
)

const separator = string(filepath.Separator)

// picker chooses a file or a folder. Fyne's own takes no typed path, and loses Enter and Escape once its list has the keyboard.
type picker struct {
	exts   []string // of the files to offer; none when a folder is wanted
	places []string // the user's usual folders
	path   string   // a folder, and the start of a name in it
	base   string   // the folder last gone to

	folder string   // that names were read from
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

// matches lists what the path may go on to: folders first.
func (p *picker) matches() []string {
	folder, start := filepath.Split(p.whole())
	if folder != p.folder {
		p.read(folder)
	}
	return slices.DeleteFunc(slices.Clone(p.names), func(name string) bool {
		return !strings.HasPrefix(strings.ToLower(name), strings.ToLower(start)) || name[0] == '.' && start == ""
	})
}

func (p *picker) read(folder string) {
	entries, err := os.ReadDir(folder)
	var folders, files []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case entry.IsDir() || !entry.Type().IsRegular() && isFolder(folder+name):
			folders = append(folders, name+separator)
		case slices.Contains(p.exts, strings.ToLower(filepath.Ext(name))):
			files = append(files, name)
		}
	}
	slices.SortFunc(folders, rules.Alphabetical)
	slices.SortFunc(files, rules.Alphabetical)
	p.folder, p.names, p.err = folder, slices.Concat(folders, files), disk.Cause(err)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (p *picker) goTo(folder string) {
	p.path = strings.TrimSuffix(filepath.Clean(folder), separator) + separator
	p.base = p.path
}

func (p *picker) body(open func(path string)) kit.Node {
	names := p.matches()
	places := kit.Row(2, link("↑ Up", func() { p.goTo(p.folder + "..") }), kit.Space(), link("Home", func() { p.goTo(xdg.Home) }))
	for _, place := range p.places {
		places.Add(link(filepath.Base(place), func() { p.goTo(place) }))
	}
	var rows kit.Node = kit.List{Count: len(names), RowHeight: 26, Row: func(i int) kit.Node {
		label := kit.Text(names[i])
		if strings.HasSuffix(names[i], separator) {
			label.Ink(kit.Blue)
		}
		return kit.Button{ID: names[i], Look: kit.Look{PadX: 6}, Content: kit.Row(0, kit.Grow(label)), OnTap: func() { open(p.folder + names[i]) }}
	}}
	switch {
	case p.err != nil:
		rows = warning(sentence(p.err))
	case len(names) == 0 && p.exts != nil:
		rows = aside("There is no folder or " + strings.Join(p.exts, ", ") + " file here. Go up, or type a path.")
	}
	return kit.Column(8, kit.Field{Input: draft("Path", &p.path)}, places, well(kit.Scroll{ID: p.folder, Child: rows, Height: 10 * 26}))
}

func (w *window) pick(title string, exts []string, start string, then func(path string)) {
	usual := []string{xdg.UserDirs.Desktop, xdg.UserDirs.Documents, xdg.UserDirs.Download, xdg.UserDirs.Pictures}
	p := &picker{exts: exts, places: slices.DeleteFunc(usual, func(place string) bool { return !isFolder(place) })}
	p.goTo(start)
	d := &dialog{title: title, width: 620, ok: "Choose", focus: "Path"}
	finish := func(path string) {
		w.close(d)
		then(filepath.Clean(path))
	}
	open := func(path string) {
		if !isFolder(path) {
			finish(path)
			return
		}
		p.goTo(path)
		d.view.Focus("Path")
	}
	d.body = func() kit.Node { return p.body(open) }
	d.accept = func() {
		switch path, names := p.whole(), p.matches(); {
		case exts == nil && isFolder(path):
			finish(path)
		case exts != nil && path != p.folder && disk.Exists(path):
			open(path)
		case len(names) == 1:
			open(p.folder + names[0])
		default:
			w.refuse(errors.New("choose from the list, or type the whole path"))
		}
	}
	w.open(d)
}

func (w *window) pickFile(title string, exts []string, then func(path string)) {
	w.pick(title, exts, filepath.Dir(w.session.Path()), then)
}

func (w *window) pickFolder(folder *string) { w.pick("Choose a folder", nil, *folder, kit.Set(folder)) }
