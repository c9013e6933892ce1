package gui

import (
	"path/filepath"
	"slices"
	"strings"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// listing is a sheet as the switcher shows it.
type listing struct{ path, name, detail string }

func describe(path string) listing {
	s, _, err := tomlfile.Load(path)
	switch {
	case err != nil:
		return listing{path, disk.Stem(path), "cannot be read"}
	case s.Kind == sheet.GM:
		return listing{path, s.Name, "a GM's encounter"}
	}
	return listing{path, s.Name, s.Identity(s.Active).Title + " · " + s.State()}
}

// switcherDialog lists recent sheets and then the library. It opens on file names, and reads the files meanwhile.
func (w *window) switcherDialog() {
	var all []listing
	seen := map[string]bool{}
	// The open sheet comes after the other recent ones, so that Enter goes back to the last.
	others := slices.DeleteFunc(slices.Clone(w.prefs.Recent), func(path string) bool { return path == w.session.Path() || !disk.Exists(path) })
	for _, path := range slices.Concat(others, []string{w.session.Path()}, w.library.Paths()) {
		if !seen[path] {
			all, seen[path] = append(all, listing{path: path, name: disk.Stem(path)}), true
		}
	}
	read := slices.Clone(all)
	var trash []library.Deleted
	w.background(func() func() {
		for i := range read {
			read[i] = describe(read[i].path)
		}
		deleted := w.library.Trash()
		return func() {
			all, trash = read, deleted
			w.redraw()
		}
	})

	query := ""
	matches := func() []listing {
		return slices.DeleteFunc(slices.Clone(all), func(l listing) bool {
			return !strings.Contains(strings.ToLower(l.name+"\n"+l.detail+"\n"+filepath.Base(l.path)), strings.ToLower(strings.TrimSpace(query)))
		})
	}
	w.open(&dialog{
		title: "Switch character", width: 560, ok: "Open", focus: "Find",
		body: func() kit.Node {
			find := draft("Find", &query)
			find.Hint = "Type a name"
			return kit.Column(8, kit.Field{Input: find}, w.listings(matches()), w.trashList(trash))
		},
		accept: func() {
			if found := matches(); len(found) > 0 {
				w.openPath(found[0].path)
			}
		},
		extras: func() []kit.Node {
			return []kit.Node{link("New Roan…", w.newRoanDialog), link("Open a file…", w.openDialog)}
		},
	})
}

func (w *window) listings(found []listing) kit.Node {
	var rows kit.Node = kit.List{Count: len(found), RowHeight: 32, Row: func(i int) kit.Node {
		l := found[i]
		return kit.Button{ID: "Open " + filepath.Base(l.path), Look: picked(i == 0, 8, 0), OnTap: func() { w.openPath(l.path) }, Content: kit.Row(8,
			kit.Grow(kit.Rich(strong(l.name), muted("  "+l.detail))), kit.When(l.path == w.session.Path(), pill("open", kit.Raised, kit.Muted)),
			kit.AtMost(170, kit.Text(filepath.Base(l.path)).Size(11).Ink(kit.Muted)))}
	}}
	if len(found) == 0 {
		rows = aside("No character has that in its name.")
	}
	return kit.Scroll{ID: "Characters", Child: rows, Height: 8 * 32}
}

func (w *window) trashList(trash []library.Deleted) kit.Node {
	rows := kit.List{Count: len(trash), RowHeight: 24, Row: func(i int) kit.Node {
		name := disk.Stem(trash[i].Origin)
		return kit.Row(8, kit.Grow(kit.Text(name)), named("Restore "+name, link("Restore", func() { w.restore(trash[i]) })))
	}}
	return kit.When(len(trash) > 0, labelled("Recently deleted", kit.Scroll{ID: "Deleted", Child: rows, Height: 24 * float32(min(len(trash), 3))}))
}

func (w *window) openDialog() { w.pickFile("Open a sheet", []string{library.Ext}, w.openPath) }
