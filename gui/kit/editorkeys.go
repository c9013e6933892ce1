package kit

import (
	"cmp"
	"math"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"roan/export/typeset"
)

// reach is how far a key moves or erases.
type reach int

const (
	byLetter reach = iota
	byWord         // with Ctrl, or Option on macOS
	byLine         // with Cmd on macOS
)

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}

func (w *editor) KeyDown(event *fyne.KeyEvent) { w.shift = w.shift || isShift(event) }
func (w *editor) KeyUp(event *fyne.KeyEvent)   { w.shift = w.shift && !isShift(event) }

func (w *editor) TypedRune(r rune) {
	if utf8.ValidRune(r) {
		w.insert(string(r), typed)
	}
}

func (w *editor) TypedKey(event *fyne.KeyEvent) { w.key(event.Name, byLetter, w.shift) }

func (w *editor) key(key fyne.KeyName, far reach, extend bool) {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		w.insert("\n", typed)
	case fyne.KeyBackspace, fyne.KeyDelete:
		w.erase(key == fyne.KeyDelete, far)
	case fyne.KeyLeft, fyne.KeyRight:
		w.across(key == fyne.KeyRight, far, extend)
	case fyne.KeyUp, fyne.KeyDown:
		w.upOrDown(key == fyne.KeyDown, far, extend)
	case fyne.KeyPageUp:
		w.byRows(-w.rowsInPage(), extend)
	case fyne.KeyPageDown:
		w.byRows(w.rowsInPage(), extend)
	case fyne.KeyHome, fyne.KeyEnd:
		if far == byLetter {
			w.move(w.sideways(key == fyne.KeyEnd, byLine), extend)
		} else {
			w.move(w.textEnd(key == fyne.KeyEnd), extend)
		}
		w.moved()
	case fyne.KeyEscape:
		w.view.Key(key)
	}
}

func (w *editor) textEnd(forward bool) int {
	if forward {
		return len(w.text)
	}
	return 0
}

// sideways is the offset one step from the cursor.
func (w *editor) sideways(forward bool, far reach) int {
	switch {
	case far == byLetter:
		return w.past(w.cursor, forward, typeset.Letters)
	case far == byWord:
		return w.pastWord(forward)
	case forward:
		return w.offsetAt(w.rowOf(w.cursor), math.MaxInt32)
	}
	return w.rows[w.rowOf(w.cursor)].start
}

func (w *editor) erase(forward bool, far reach) {
	switch {
	case w.cursor != w.anchor:
		w.insert("", whole)
	case w.cursor == 0 && !forward:
		w.view.run(w.node.OnEraseEdge)
	default:
		w.move(w.sideways(forward, far), true)
		w.insert("", erased)
	}
}

// leaves hands an arrow key to OnEdge, if there is one.
func (w *editor) leaves(forward bool) bool {
	if w.node.OnEdge == nil {
		return false
	}
	by := -1
	if forward {
		by = 1
	}
	w.view.run(func() { w.node.OnEdge(by) })
	return true
}

func (w *editor) across(forward bool, far reach, extend bool) {
	from, to := w.span()
	switch {
	case from == to && !extend && w.cursor == w.textEnd(forward) && w.leaves(forward):
		return
	case from == to || extend || far != byLetter:
		w.move(w.sideways(forward, far), extend)
	case forward:
		w.move(to, false)
	default:
		w.move(from, false)
	}
	w.moved()
}

func (w *editor) upOrDown(down bool, far reach, extend bool) {
	onLastRow := w.rowOf(w.cursor) == w.rowOf(w.textEnd(down))
	switch {
	case far == byWord:
		w.move(w.pastParagraph(down), extend)
	case far == byLine || onLastRow:
		w.move(w.textEnd(down), extend)
	case down:
		w.byRows(1, extend)
		return
	default:
		w.byRows(-1, extend)
		return
	}
	if onLastRow && far == byLetter && !extend && w.leaves(down) {
		return
	}
	w.moved()
}

func (w *editor) rowsInPage() int {
	height := w.box.H
	if w.node.Flowing && w.scroller != nil {
		height = w.scroller.box.H
	}
	return max(int(height/w.passage.rowHeight())-1, 1)
}

// byRows keeps to the column that a run of such moves began in.
func (w *editor) byRows(rows int, extend bool) {
	at := w.rowOf(w.cursor)
	column := cmp.Or(w.column, w.passage.xOf(w.rows[at], w.cursor))
	w.move(w.offsetAt(at+rows, column), extend)
	w.moved()
	w.column = column
}

func (w *editor) paste(text string) {
	if w.node.OnPaste != nil && w.node.OnPaste(text) {
		w.view.Changed()
		return
	}
	if text != "" {
		w.insert(strings.ToValidUTF8(typeset.PlainLineEnds(text), "\ufffd"), whole)
	}
}

func (w *editor) TypedShortcut(shortcut fyne.Shortcut) {
	if w.view.takes(shortcut) {
		return
	}
	from, to := w.span()
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutUndo:
		w.undoOrRedo(false)
	case *fyne.ShortcutRedo:
		w.undoOrRedo(true)
	case *fyne.ShortcutPaste:
		w.paste(shortcut.Clipboard.Content())
	case *fyne.ShortcutCopy:
		if from < to {
			shortcut.Clipboard.SetContent(w.text[from:to])
		}
	case *fyne.ShortcutCut:
		if from < to {
			shortcut.Clipboard.SetContent(w.text[from:to])
			w.insert("", whole)
		}
	case *fyne.ShortcutSelectAll:
		w.anchor, w.cursor = 0, len(w.text)
		w.moved()
	case *desktop.CustomShortcut:
		far := byWord
		if shortcut.Modifier&fyne.KeyModifierSuper != 0 {
			far = byLine
		}
		w.key(shortcut.KeyName, far, w.shift || shortcut.Modifier&fyne.KeyModifierShift != 0)
	}
}

func (w *editor) undoOrRedo(redo bool) {
	other, own := w.stepHistory(redo, w.selection, w.node.History)
	if !own {
		w.view.Changed()
		return
	}
	w.selection = other
	w.changed()
}
