package gui

import (
	"path/filepath"
	"slices"

	"roan/gui/kit"
	"roan/sheet/disk"
	"roan/sheet/library"
)

// switcherDialog lists recent sheets and then the library: as they were last seen, until the files have been looked at.
func (w *window) switcherDialog() {
	// The open sheet comes after the other recent ones, so that Enter goes back to the last.
	open := w.session.Path()
	recent := append(slices.DeleteFunc(slices.Clone(w.prefs.Recent), func(path string) bool { return path == open }), open)
	paths := slices.Clone(recent)
	for _, listing := range w.listed {
		paths = append(paths, listing.Path)
	}
	known := library.Arrange(paths, w.listed)
	all, trash := known, w.trash
	show := func(listings []library.Listing, deleted []library.Deleted) func() {
		return func() {
			if w.listed, w.trash = listings, deleted; !slices.Equal(all, listings) || !slices.Equal(trash, deleted) {
				all, trash = listings, deleted
				w.redraw()
			}
		}
	}
	w.background(func() func() {
		present := slices.DeleteFunc(recent, func(path string) bool { return path != open && !disk.Exists(path) })
		named, deleted := library.Arrange(append(present, w.library.Paths()...), known), w.library.Trash()
		w.later(show(named, deleted)) // file names are enough to begin with
		return show(library.Describe(named), deleted)
	})

	query, first := "", ""
	matches := func() []library.Listing {
		return slices.DeleteFunc(slices.Clone(all), func(l library.Listing) bool { return !l.Holds(query) })
	}
	w.open(&dialog{
		title: "Switch character", width: 560, ok: "Open", focus: "Find",
		body: func() kit.Node {
			find := draft("Find", &query)
			find.Hint = "Type a name"
			found := matches()
			if len(found) > 0 && found[0].Path != first {
				first = found[0].Path
				w.readAhead(first)
			}
			return kit.Column(8, kit.Field{Input: find}, w.listings(found), w.trashList(trash))
		},
		closed: func() { w.ahead = ahead{} },
		accept: func() {
			if found := matches(); len(found) > 0 {
				w.openPath(found[0].Path)
			}
		},
		extras: func() []kit.Node {
			return []kit.Node{link("New Roan…", w.newRoanDialog), link("Open a file…", w.openDialog)}
		},
	})
}

func (w *window) listings(found []library.Listing) kit.Node {
	var rows kit.Node = kit.List{Count: len(found), RowHeight: 32, Row: func(i int) kit.Node {
		l := found[i]
		return kit.Button{
			ID: "Open " + filepath.Base(l.Path), Look: picked(i == 0, 8, 0), OnTap: func() { w.openPath(l.Path) }, OnNear: func() { w.readAhead(l.Path) },
			Content: kit.Row(8,
				kit.Grow(kit.Rich(strong(l.Name), muted("  "+l.Detail))), kit.When(l.Path == w.session.Path(), pill("open", kit.Raised, kit.Muted)),
				kit.AtMost(170, kit.Text(filepath.Base(l.Path)).Size(11).Ink(kit.Muted))),
		}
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
