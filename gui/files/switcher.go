package files

import (
	"path/filepath"
	"slices"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/sheet/disk"
	"roan/sheet/library"
)

// SwitcherDialog lists recent sheets and then the library: as they were last seen, until the files have been looked at.
func (p *Page) SwitcherDialog() {
	// The open sheet comes after the other recent ones, so that Enter goes back to the last.
	open := p.desk.Session.Path()
	recent := append(slices.DeleteFunc(slices.Clone(p.desk.Prefs.Recent), func(path string) bool { return path == open }), open)
	paths := slices.Clone(recent)
	for _, listing := range p.listed {
		paths = append(paths, listing.Path)
	}
	known := library.Arrange(paths, p.listed)
	all, trash := known, p.trash
	show := func(listings []library.Listing, deleted []library.Deleted) func() {
		return func() {
			p.listed, p.trash = listings, deleted
			if !slices.Equal(all, listings) || !slices.Equal(trash, deleted) {
				all, trash = listings, deleted
				p.desk.Redraw()
			}
		}
	}
	p.desk.Background(func() func() {
		present := slices.DeleteFunc(recent, func(path string) bool { return path != open && !disk.Exists(path) })
		named, deleted := library.Arrange(append(present, p.desk.Library.Paths()...), known), p.desk.Library.Trash()
		p.desk.Later(show(named, deleted)) // file names are enough to begin with
		return show(library.Describe(named), deleted)
	})

	query := ""
	matches := func() []library.Listing {
		return slices.DeleteFunc(slices.Clone(all), func(l library.Listing) bool { return !l.Holds(query) })
	}
	p.desk.Open(&desk.Dialog{
		Title: "Switch character", Width: 560, OK: "Open", Focus: "Find",
		Body: func() kit.Node {
			find := parts.Input("Find", &query)
			find.Hint = "Type a name"
			return kit.Column(8, kit.Field{Input: find}, p.listings(matches()), p.trashList(trash))
		},
		Accept: func() {
			if found := matches(); len(found) > 0 {
				p.OpenPath(found[0].Path)
			}
		},
		Extras: func() []kit.Node {
			return []kit.Node{parts.Link("New Roan…", p.links.NewRoan), parts.Link("Open a file…", p.OpenDialog)}
		},
	})
}

func (p *Page) listings(found []library.Listing) kit.Node {
	var rows kit.Node = kit.List{Count: len(found), RowHeight: 32, Row: func(i int) kit.Node {
		l := found[i]
		return kit.Button{
			ID: "Open " + filepath.Base(l.Path), Look: parts.Picked(i == 0, 8, 0), OnTap: func() { p.OpenPath(l.Path) },
			Content: kit.Row(8,
				kit.Grow(kit.Rich(parts.Strong(l.Name), parts.Muted("  "+l.Detail))), kit.When(l.Path == p.desk.Session.Path(), parts.Pill("open", kit.Raised, kit.Muted)),
				kit.AtMost(min(170, p.desk.Width()/4), kit.Text(filepath.Base(l.Path)).Size(11).Ink(kit.Muted))),
		}
	}}
	if len(found) == 0 {
		rows = parts.Aside("No character has that in its name.")
	}
	return kit.Scroll{ID: "Characters", Child: rows, Height: 8 * 32}
}

func (p *Page) trashList(trash []library.Deleted) kit.Node {
	rows := kit.List{Count: len(trash), RowHeight: 24, Row: func(i int) kit.Node {
		name := disk.Stem(trash[i].Origin)
		return kit.Row(8, kit.Grow(kit.Text(name)), parts.Named("Restore "+name, parts.Link("Restore", func() { p.restore(trash[i]) })))
	}}
	return kit.When(len(trash) > 0, parts.Labelled("Recently deleted", kit.Scroll{ID: "Deleted", Child: rows, Height: 24 * float32(min(len(trash), 3))}))
}

// OpenDialog asks for a file to open.
func (p *Page) OpenDialog() {
	picker.File(p.desk, "Open a sheet", append([]string{library.Ext}, textExts...), p.OpenPath)
}
