package gui

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"roan/gui/kit"
)

// shortcutKey is the name of the key that shortcuts are held with.
var shortcutKey = func() string {
	if runtime.GOOS == "darwin" {
		return "Cmd"
	}
	return "Ctrl"
}()

// command is an entry of a menu, and its shortcut. The zero command is a separator.
type command struct {
	label    string
	shortcut fyne.Shortcut
	run      func()
	// allowed says why the command cannot be used now. The entry stays enabled, so that it can say so.
	allowed func() error
	// anywhere lets it run under a dialog.
	anywhere bool
	// live gives a label and a tick that change.
	live func() (string, bool)
}

func key(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault}
}

func shifted(name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// menus is the menu bar, and what must be done to keep it true.
type menus struct {
	bar      *fyne.MainMenu
	updaters []func() (changed bool)
}

// update rebuilds the bar only if an entry has changed, since Fyne makes it anew each time.
func (m *menus) update() {
	changed := false
	for _, update := range m.updaters {
		changed = update() || changed
	}
	if changed {
		m.bar.Refresh()
	}
}

// covered reports whether a dialog or a menu is over the window.
func (w *window) covered() bool { return w.fyne.Canvas().Overlays().Top() != nil }

func (w *window) reaches(c command) bool { return c.anywhere || !w.covered() }

func (w *window) invoke(c command) {
	if !w.reaches(c) {
		return
	}
	if c.allowed == nil {
		c.run()
	} else if err := c.allowed(); err != nil {
		w.refuse(err)
	} else {
		c.run()
	}
	w.redraw()
}

func (w *window) menuItem(c command) *fyne.MenuItem {
	if c.label == "" {
		return fyne.NewMenuItemSeparator()
	}
	item := &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut, Action: func() { w.invoke(c) }, IsQuit: c.label == "Quit"}
	if c.live != nil {
		update := func() bool {
			label, checked := c.live()
			changed := label != item.Label || checked != item.Checked
			item.Label, item.Checked = label, checked
			return changed
		}
		update()
		w.menus.updaters = append(w.menus.updaters, update)
	}
	return item
}

func (w *window) buildMenus() {
	w.menus.bar = fyne.NewMainMenu()
	for _, group := range w.commands() {
		menu := fyne.NewMenu(group.name)
		for _, c := range group.commands {
			if menu.Items = append(menu.Items, w.menuItem(c)); c.label == recentLabel {
				w.recentMenu(menu.Items[len(menu.Items)-1])
			}
		}
		w.menus.bar.Items = append(w.menus.bar.Items, menu)
	}
	w.fyne.SetMainMenu(w.menus.bar)
	for _, c := range w.secondKeys() {
		w.fyne.Canvas().AddShortcut(c.shortcut, func(fyne.Shortcut) { w.invoke(c) })
	}
}

// secondKeys are other shortcuts for commands, which a menu entry has no room for.
func (w *window) secondKeys() []command {
	return []command{
		{shortcut: &fyne.ShortcutRedo{}, run: w.redo},
		{shortcut: key(fyne.KeyEnter), run: w.accept, anywhere: true},
		{shortcut: shifted(fyne.KeyEqual), run: func() { w.zoomBy(0.1) }},
	}
}

// secondKey runs one while a field has the keyboard, when Fyne offers it to the field alone.
func (w *window) secondKey(shortcut fyne.Shortcut) bool {
	for _, c := range w.secondKeys() {
		if c.shortcut.ShortcutName() == shortcut.ShortcutName() && w.reaches(c) {
			w.invoke(c)
			return true
		}
	}
	return false
}

const recentLabel = "Open recent"

func (w *window) recentMenu(item *fyne.MenuItem) {
	var listed []string
	update := func() bool {
		if item.ChildMenu != nil && slices.Equal(listed, w.prefs.Recent) {
			return false
		}
		listed, item.Action, item.ChildMenu = w.prefs.Recent, nil, fyne.NewMenu("")
		for _, path := range listed {
			label := fmt.Sprintf("%s  (%s)", strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), filepath.Base(filepath.Dir(path)))
			item.ChildMenu.Items = append(item.ChildMenu.Items, w.menuItem(command{label: kit.Short(label, 60), run: func() { w.openPath(path) }}))
		}
		return true
	}
	update()
	w.menus.updaters = append(w.menus.updaters, update)
}
