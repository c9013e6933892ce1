package kit

import (
	"cmp"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// selection is a text with a cursor, and the anchor from which it is selected.
type selection struct {
	text           string
	cursor, anchor int
}

func (s *selection) span() (from, to int) { return min(s.cursor, s.anchor), max(s.cursor, s.anchor) }

// set takes a new text, with the cursor where it first differs from the old.
func (s *selection) set(text string) {
	if text == s.text {
		return
	}
	at := 0
	for at < min(len(text), len(s.text)) && text[at] == s.text[at] {
		at++
	}
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	*s = selection{text, at, at}
}

func (s *selection) move(to int, extend bool) {
	if s.cursor = to; !extend {
		s.anchor = to
	}
}

func (s *selection) replace(text string) {
	from, to := s.span()
	s.text = s.text[:from] + text + s.text[to:]
	s.move(from+len(text), false)
}

// step is the offset one character, or one word, from the cursor.
func (s *selection) step(forward, word bool) int {
	inWord := func(r rune) bool { return !unicode.IsSpace(r) }
	before, after := s.text[:s.cursor], s.text[s.cursor:]
	switch {
	case word && forward:
		return len(s.text) - len(strings.TrimLeftFunc(strings.TrimLeftFunc(after, unicode.IsSpace), inWord))
	case word:
		return len(strings.TrimRightFunc(strings.TrimRightFunc(before, unicode.IsSpace), inWord))
	case forward:
		_, size := utf8.DecodeRuneInString(after)
		return s.cursor + size
	}
	_, size := utf8.DecodeLastRuneInString(before)
	return s.cursor - size
}

func (s *selection) selectWord() {
	s.move(s.step(true, true), false)
	s.move(s.step(false, true), true)
}

func (w *editor) TypedKey(event *fyne.KeyEvent) { w.key(event.Name, false) }

// key moves or deletes; far makes the step a word, or the whole text.
func (w *editor) key(key fyne.KeyName, far bool) {
	from, to := w.span()
	at, column := w.rowOf(w.cursor), float32(0)
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		w.insert("\n")
		return
	case fyne.KeyBackspace, fyne.KeyDelete:
		if from == to {
			w.move(w.step(key == fyne.KeyDelete, far), true)
		}
		w.insert("")
		return
	case fyne.KeyLeft, fyne.KeyRight:
		switch {
		case from == to || w.shift:
			w.move(w.step(key == fyne.KeyRight, far), w.shift)
		case key == fyne.KeyLeft:
			w.move(from, false)
		default:
			w.move(to, false)
		}
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyPageUp, fyne.KeyPageDown:
		page := int(w.box.H / rowHeight())
		rows := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}[key]
		column = cmp.Or(w.column, w.xOf(w.rows[at], w.cursor))
		w.move(w.offsetAt(at+rows, column), w.shift)
	case fyne.KeyHome:
		if far {
			at = 0
		}
		w.move(w.rows[at].start, w.shift)
	case fyne.KeyEnd:
		if far {
			at = len(w.rows)
		}
		w.move(w.offsetAt(at, math.MaxInt32), w.shift)
	case fyne.KeyEscape:
		w.view.Key(key)
		return
	default:
		return
	}
	w.column, w.follow = column, true
	w.view.Refresh()
}

func (w *editor) TypedShortcut(shortcut fyne.Shortcut) {
	if w.view.takes(shortcut) {
		return
	}
	from, to := w.span()
	switch shortcut := shortcut.(type) {
	case *fyne.ShortcutPaste:
		w.insert(strings.ToValidUTF8(strings.ReplaceAll(shortcut.Clipboard.Content(), "\r\n", "\n"), "\ufffd"))
	case *fyne.ShortcutCopy:
		if from < to {
			shortcut.Clipboard.SetContent(w.text[from:to])
		}
	case *fyne.ShortcutCut:
		if from < to {
			shortcut.Clipboard.SetContent(w.text[from:to])
			w.insert("")
		}
	case *fyne.ShortcutSelectAll:
		w.anchor, w.cursor = 0, len(w.text)
		w.view.Refresh()
	case *desktop.CustomShortcut:
		w.key(shortcut.KeyName, true)
	}
}
