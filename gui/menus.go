package gui

import (
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/disk"
)

const recentLabel = "Open recent"

// menus is the menu bar, and what must be done to keep it true.
type menus struct {
	bar      *fyne.MainMenu
	kind     sheet.Kind // of the file that it was made for
	commands []command  // that it offers
	updaters []func() (changed bool)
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

// updateMenus refreshes the bar only if an entry has changed, since Fyne makes it anew each time.
func (w *window) updateMenus() {
	if w.menus.bar == nil || w.menus.kind != w.desk.Sheet().Kind {
		w.buildMenus()
		return
	}
	changed := false
	for _, update := range w.menus.updaters {
		changed = update() || changed
	}
	if changed {
		w.menus.bar.Refresh()
	}
}

func (w *window) buildMenus() {
	w.menus = menus{bar: fyne.NewMainMenu(), kind: w.desk.Sheet().Kind}
	for _, group := range commands(w) {
		menu := fyne.NewMenu(group.name)
		for _, c := range offered(group.commands, w.menus.kind) {
			menu.Items = append(menu.Items, w.menuItem(c))
			w.menus.commands = append(w.menus.commands, c)
		}
		w.menus.bar.Items = append(w.menus.bar.Items, menu)
	}
	w.fyne.SetMainMenu(w.menus.bar)
	for _, c := range w.secondKeys() {
		w.fyne.Canvas().AddShortcut(c.shortcut, func(fyne.Shortcut) { w.invoke(c) })
	}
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

func (w *window) menuItem(c command) *fyne.MenuItem {
	switch c.label {
	case "":
		return fyne.NewMenuItemSeparator()
	case recentLabel:
		return w.recentMenu()
	}
	item := &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut, Action: func() { w.invoke(c) }, IsQuit: c.label == "Quit"}
	if c.live != nil {
		w.menus.keepTrue(func() bool {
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

func (w *window) recentMenu() *fyne.MenuItem {
	item := &fyne.MenuItem{Label: recentLabel}
	var listed []string
	w.menus.keepTrue(func() bool {
		if item.ChildMenu != nil && slices.Equal(listed, w.program.Prefs.Recent) {
			return false
		}
		listed, item.ChildMenu = w.program.Prefs.Recent, fyne.NewMenu("")
		for _, path := range listed {
			label := fmt.Sprintf("%s  (%s)", disk.Stem(path), filepath.Base(filepath.Dir(path)))
			open := command{label: kit.Short(label, 60), run: func() { w.files.OpenPath(path) }}
			item.ChildMenu.Items = append(item.ChildMenu.Items, w.menuItem(open))
		}
		return true
	})
	return item
}
