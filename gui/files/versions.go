package files

import (
	"cmp"
	"fmt"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
	"roan/sheet/history"
)

const versionRow = 44

var reasons = map[history.Reason]string{
	history.DayOfPlay:    "As that day's play left it",
	history.BeforeChange: "Before an outside change",
	history.OtherSide:    "Saved over from elsewhere",
	history.NotSaved:     "Not saved when Roan was stopped",
	history.FileGone:     "Its file is gone",
}

// versions is the dialog that lists earlier versions and shows the chosen one.
type versions struct {
	desk *desk.Desk
	page *Page

	all    []history.Version
	names  map[int]string // of the other characters among them
	wanted int            // the last to be clicked, which may still be being read
	shownVersion
}

// shownVersion is the one that has been read.
type shownVersion struct {
	chosen int
	sheet  sheet.Sheet
	only   []string // the lines that the open sheet lacks
	fault  error
}

// VersionsDialog offers the sheet's earlier versions, to look at and to open as a copy.
func (p *Page) VersionsDialog() {
	p.desk.Session.Save(func(error) { // so that the newest is on the list; a fault shows in the bar
		list := p.desk.Session.File().Versions()
		open := *p.desk.Sheet()
		desk.Fetch(p.desk, func() (*versions, error) {
			v := &versions{desk: p.desk, page: p, all: list(), names: map[int]string{}}
			for i, version := range v.all {
				if version.Reason == history.FileGone {
					other, _ := version.Sheet() // a fault is shown when it is chosen
					v.names[i] = other.Name
				}
			}
			if len(v.all) > 0 {
				v.shownVersion = v.read(0, open)
			}
			return v, nil
		}, (*versions).open)
	})
}

func (v *versions) open() {
	dialog := &desk.Dialog{Title: "Earlier versions", Width: 460, Body: func() kit.Node {
		return parts.Prose("There are none yet. Roan keeps this sheet as it stood after each day of play, and before each change made outside this window.")
	}}
	if len(v.all) > 0 {
		dialog.Width, dialog.Body, dialog.Focus = 860, v.body, v.rowID(0)
		dialog.OK, dialog.Accept = "Open as a copy", v.openCopy
		dialog.Check = func() error { return v.fault }
	}
	v.desk.Open(dialog)
}

func (v *versions) choose(index int) {
	v.wanted = index
	open := *v.desk.Sheet()
	v.desk.OnDisk(func() func() {
		read := v.read(index, open)
		return func() {
			if v.wanted == index {
				v.shownVersion = read
			}
		}
	})
}

// read may run on any goroutine.
func (v *versions) read(index int, open sheet.Sheet) shownVersion {
	s, err := v.all[index].Sheet()
	return shownVersion{chosen: index, sheet: s, only: onlyIn(s, open), fault: err}
}

func (v *versions) openCopy() {
	copied, version := v.sheet, v.all[v.chosen]
	if version.Reason == history.FileGone {
		v.page.switchTo(func() (string, error) { return version.Revive(v.desk.Library, copied.Name) }, nil)
		return
	}
	copied.Lasting = v.desk.Sheet().Lasting
	copied.Private = copied.Private || v.sheet.Private
	v.page.createCopy(copied.Name+version.Time.Local().Format(" (2006-01-02)"), copied)
}

func (v *versions) body() kit.Node {
	const listWidth, chrome = 230, 230
	return kit.ByWidth(func(width float32) kit.Node {
		height := max(min(v.desk.View.Canvas.Size().Height-chrome, 460), 3*versionRow)
		if width >= 2*listWidth {
			return kit.Row(parts.Gap, kit.Width(listWidth, v.list(height)), kit.Grow(v.look(height-14))).Stretch()
		}
		return kit.Column(parts.Gap, v.list(versionRow*float32(min(len(v.all), 3))), v.look(height/2))
	})
}

func (v *versions) list(height float32) kit.Node {
	return kit.Scroll{ID: "Versions", Height: height, Child: kit.List{Count: len(v.all), RowHeight: versionRow, Row: v.row}}
}

func (v *versions) rowID(index int) string { return fmt.Sprint("Version ", index+1) }

func (v *versions) row(index int) kit.Node {
	version := v.all[index]
	title, detail := version.Time.Local().Format("Mon 2 Jan 2006, 15:04"), cmp.Or(reasons[version.Reason], "Kept by a newer Roan")
	if name := v.names[index]; name != "" {
		title, detail = name, detail+version.Time.Local().Format(" · 2 Jan 2006")
	}
	return kit.Button{
		ID: v.rowID(index), Look: parts.Picked(index == v.chosen, 8, 4), Choice: true, OnTap: func() { v.choose(index) },
		Content: kit.Column(0, kit.Rich(parts.Strong(title)), kit.Text(detail).Size(11).Ink(kit.Muted)),
	}
}

func (v *versions) look(height float32) kit.Node {
	var content kit.Node = parts.Aside("This version cannot be read.")
	if v.fault == nil {
		content = glance(&v.sheet, v.only, v.all[v.chosen].Reason != history.FileGone)
	}
	return parts.Well(kit.Scroll{ID: "Look at " + v.rowID(v.chosen), Height: height, Child: content})
}
