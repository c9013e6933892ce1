package gui

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
)

const recentLabel = "Open recent"

// menus is the menu bar, and what must be done to keep it true.
type menus struct {
	bar      *fyne.MainMenu
	kind     sheet.Kind // of the file that it was made for
	commands []command  // that it offers
	updaters []func() (changed bool)

	invoke func(command)
	prefs  *library.Preferences // which list the recent files
	open   func(path string)
}

func (w *window) invoke(c command) {
	if !c.takesTyping {
		w.desk.View.FinishTyping()
	}
	if w.desk.Covered() && !c.anywhere {
		return
	}
	var refusal error
	if c.allowed != nil {
		refusal = c.allowed()
	}
	if refusal != nil {
		w.desk.Refuse(refusal)
	} else {
		c.run()
	}
	w.redraw()
}

// updateMenus makes the bar anew for another kind of file, and otherwise keeps its entries true.
func (w *window) updateMenus() {
	kind := w.desk.Sheet().Kind
	if w.menus != nil && w.menus.kind == kind {
		w.menus.update()
		return
	}
	w.menus = &menus{bar: fyne.NewMainMenu(), kind: kind, invoke: w.invoke, prefs: &w.program.Prefs, open: w.files.OpenPath}
	for _, group := range commands(w) {
		w.menus.add(group)
	}
	w.fyne.SetMainMenu(w.menus.bar)
	for _, c := range w.secondKeys() {
		w.fyne.Canvas().AddShortcut(c.shortcut, func(fyne.Shortcut) { w.invoke(c) })
	}
}

// update refreshes the bar only if an entry has changed, since Fyne makes it anew each time.
func (m *menus) update() {
	changed := false
	for _, update := range m.updaters {
		changed = update() || changed
	}
	if changed {
		m.bar.Refresh()
	}
}

func (m *menus) add(group commandGroup) {
	menu := fyne.NewMenu(group.name)
	for _, c := range offered(group.commands, m.kind) {
		menu.Items = append(menu.Items, m.item(c))
		m.commands = append(m.commands, c)
	}
	m.bar.Items = append(m.bar.Items, menu)
}

// offered is the commands that a kind of file can use, with no separator left over.
func offered(all []command, kind sheet.Kind) []command {
	var kept []command
	parted := false
	for _, c := range all {
		switch {
		case c.label == "":
			parted = kept != nil
		case c.needsRoan && kind == sheet.GM, c.needsGM && kind != sheet.GM:
		case parted:
			kept, parted = append(kept, command{}, c), false
		default:
			kept = append(kept, c)
		}
	}
	return kept
}

func (m *menus) item(c command) *fyne.MenuItem {
	switch c.label {
	case "":
		return fyne.NewMenuItemSeparator()
	case recentLabel:
		return m.recent()
	}
	item := &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut, Action: func() { m.invoke(c) }, IsQuit: c.label == "Quit"}
	if c.live != nil {
		m.keepTrue(func() bool {
			label, checked := c.live()
			changed := label != item.Label || checked != item.Checked
			item.Label, item.Checked = label, checked
			return changed
		})
	}
	return item
}

func (m *menus) keepTrue(update func() (changed bool)) {
	update()
	m.updaters = append(m.updaters, update)
}

func (m *menus) recent() *fyne.MenuItem {
	item := &fyne.MenuItem{Label: recentLabel}
	var listed []string
	m.keepTrue(func() bool {
		if item.ChildMenu != nil && slices.Equal(listed, m.prefs.Recent) {
			return false
		}
		listed, item.ChildMenu = m.prefs.Recent, fyne.NewMenu("")
		for _, path := range listed {
			label := fmt.Sprintf("%s  (%s)", disk.Stem(path), filepath.Base(filepath.Dir(path)))
			open := command{label: kit.Short(label, 60), run: func() { m.open(path) }}
			item.ChildMenu.Items = append(item.ChildMenu.Items, m.item(open))
		}
		return true
	})
	return item
}
