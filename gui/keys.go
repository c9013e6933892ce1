package gui

import (
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"roan/gui/native"
)

func held(modifier fyne.KeyModifier, name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: fyne.KeyModifierShortcutDefault | modifier}
}

func key(name fyne.KeyName) fyne.Shortcut { return held(0, name) }

func shifted(name fyne.KeyName) fyne.Shortcut { return held(fyne.KeyModifierShift, name) }

func digit(index int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(index + 1)) }

// kindKey chooses a kind of roll. With Shift, 3 to 5 would take screenshots on macOS.
func kindKey(index int) fyne.Shortcut {
	if runtime.GOOS == "darwin" {
		return held(fyne.KeyModifierAlt, digit(index))
	}
	return shifted(digit(index))
}

var (
	zoomInKey  = key(fyne.KeyEqual)
	zoomOutKey = key(fyne.KeyMinus)
	helpKey    = key(fyne.KeySlash)
)

// meanings are the shortcuts of a US keyboard, as other layouts and the keypad type them.
var meanings = map[native.Chord]fyne.Shortcut{
	{Control: true, Symbol: "+"}:              zoomInKey,
	{Control: true, Shift: true, Symbol: "="}: zoomInKey, // US and French +
	{Control: true, Shift: true, Symbol: "0"}: zoomInKey, // German =
	{Control: true, Symbol: "-"}:              zoomOutKey,
	{Control: true, Shift: true, Symbol: "7"}: helpKey, // German /
	{Control: true, Shift: true, Symbol: ":"}: helpKey, // French /
	{Symbol: "F1"}: helpKey,
}

// layoutKey runs the command that a chord means, and reports whether it means one.
func (w *window) layoutKey(chord native.Chord) bool {
	if chord.Symbol == "Alt" { // under a dialog, it would open the menu out of reach
		return w.desk.Covered()
	}
	meant := meanings[chord]
	if meant == nil && (w.draft.Typing() || w.people.Typing()) {
		meant = whileTyping[chord]
	}
	for _, c := range w.menus.commands {
		if meant != nil && c.shortcut == meant {
			w.invoke(c)
		}
	}
	return meant != nil
}

// secondKeys are other shortcuts for commands, which a menu entry has no room for.
func (w *window) secondKeys() []command {
	return []command{
		{shortcut: &fyne.ShortcutRedo{}, run: history{w}.Redo},
		{shortcut: key(fyne.KeyEnter), run: w.accept, anywhere: true},
	}
}

// secondKey runs one while a field has the keyboard, when Fyne offers it to the field alone.
func (w *window) secondKey(shortcut fyne.Shortcut) bool {
	for _, c := range w.secondKeys() {
		if c.shortcut.ShortcutName() == shortcut.ShortcutName() && (c.anywhere || !w.desk.Covered()) {
			w.invoke(c)
			return true
		}
	}
	return false
}
