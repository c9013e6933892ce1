package kit

import (
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"roan/export/typeset"
)

// state is the Entry's text and cursor. The Entry counts its cursor in runes.
func (w *field) state() selection {
	runes := []rune(w.Text)
	at := len(string(runes[:min(w.CursorColumn, len(runes))]))
	return selection{w.Text, at, at}
}

// edit lets the Entry make a change that adds so many bytes, unless that would pass the limit.
func (w *field) edit(kind stroke, added int, change func()) {
	selected := len(w.SelectedText())
	if err := w.node.refuses(len(w.Text), len(w.Text)-selected+added); err != nil {
		w.view.run(func() { w.view.Refuse(err) })
		return
	}
	switch {
	case added == 0 && (w.Text == "" || kind == whole && selected == 0): // nothing to erase or cut, so no step
		return
	case selected > 0 && kind == typed:
		kind = replaced
	case selected > 0:
		kind = whole
	}
	w.change(kind, w.state(), w.node.History)
	change()
}

func (w *field) TypedRune(r rune) {
	w.edit(typed, utf8.RuneLen(r), func() { w.Entry.TypedRune(r) })
}

// overLetter presses a key once for each rune of the next letter, since the Entry would split a flag or an accent.
func (w *field) overLetter(event *fyne.KeyEvent, forward bool) {
	s := w.state()
	other := s.past(s.cursor, forward, typeset.Letters)
	presses := utf8.RuneCountInString(s.text[min(other, s.cursor):max(other, s.cursor)])
	if w.SelectedText() != "" {
		presses = 1
	}
	for range max(presses, 1) {
		w.Entry.TypedKey(event)
	}
}

func (w *field) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; key {
	case fyne.KeyReturn, fyne.KeyEnter:
		w.enter(key)
	case fyne.KeyEscape, fyne.KeyPageUp, fyne.KeyPageDown:
		w.view.Key(key)
	case fyne.KeyDown:
		w.step(1, w.view.Canvas.FocusNext)
	case fyne.KeyUp:
		w.step(-1, w.view.Canvas.FocusPrevious)
	case fyne.KeyBackspace, fyne.KeyDelete:
		w.edit(erased, 0, func() { w.overLetter(event, key == fyne.KeyDelete) })
	case fyne.KeyLeft, fyne.KeyRight:
		w.interrupt()
		w.overLetter(event, key == fyne.KeyRight)
	case fyne.KeyHome, fyne.KeyEnd:
		w.interrupt()
		w.Entry.TypedKey(event)
	}
}

func (w *field) enter(key fyne.KeyName) {
	switch {
	case w.node.OnEnter != nil:
		w.view.run(w.node.OnEnter)
	case w.view.OnEnter != nil:
		w.leave()
		w.view.Key(key)
	default:
		w.view.run(w.view.Canvas.Unfocus)
	}
}

func (w *field) step(by int, otherwise func()) {
	if w.node.OnStep == nil {
		otherwise()
	} else {
		w.view.run(func() { w.node.OnStep(by) })
	}
}

func (w *field) TypedShortcut(shortcut fyne.Shortcut) {
	if w.view.takes(shortcut) {
		return
	}
	pass := func() { w.Entry.TypedShortcut(shortcut) }
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutUndo:
		w.undoOrRedo(false)
	case *fyne.ShortcutRedo:
		w.undoOrRedo(true)
	case *fyne.ShortcutPaste:
		text := shortcut.Clipboard.Content()
		if w.node.OnPaste != nil {
			w.view.run(func() { w.node.OnPaste(text) })
		} else {
			w.edit(whole, len(text), pass)
		}
	case *fyne.ShortcutCut:
		w.edit(whole, 0, pass)
	case *desktop.CustomShortcut:
		if shortcut.KeyName == fyne.KeyBackspace || shortcut.KeyName == fyne.KeyDelete {
			w.edit(erased, 0, pass)
			return
		}
		w.interrupt()
		pass()
	default:
		pass()
	}
}

func (w *field) undoOrRedo(redo bool) {
	other, own := w.stepHistory(redo, w.state(), w.node.History)
	if own {
		w.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd}) // ends any selection
		w.SetText(other.text)
		w.CursorColumn = utf8.RuneCountInString(other.text[:other.cursor])
		w.Refresh()
	}
	w.view.Changed()
}

// TappedSecondary replaces the Entry's menu, whose Undo knows nothing of pauses or of the sheet.
func (w *field) TappedSecondary(event *fyne.PointEvent) {
	w.view.editMenu(w, w.SelectedText() != "", event.AbsolutePosition, nil)
}
