package gui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"roan/gui/kit"
)

// toast is a passing message, which needs no answer.
type toast struct {
	text    string
	refusal bool
	until   time.Time
}

func (t toast) node() kit.Node {
	if t.text == "" {
		return nil
	}
	mark, ink := "✓  ", kit.Green
	if t.refusal {
		mark, ink = "!  ", kit.Hurt
	}
	text := kit.Rich(kit.Span{Text: mark, Ink: ink, Bold: true}, kit.Span{Text: t.text}).Lines(4)
	return kit.Pad(20, 22, kit.Align(0.3, 1, kit.AtMost(620, kit.Box{Shape: kit.Shape{Fill: kit.Raised, Stroke: ink, Radius: 10}, PadX: 16, PadY: 10, Child: text})))
}

func (w *window) say(text string) { w.toast = toast{text, false, time.Now().Add(4 * time.Second)} }

// refuse says why something was not done: in the dialog if one is open.
func (w *window) refuse(reason error) {
	if d := w.topDialog(); d != nil {
		d.refusal = reason
		return
	}
	w.object(reason)
}

func (w *window) object(reason error) {
	w.toast = toast{sentence(reason), true, time.Now().Add(8 * time.Second)}
}

// sentence is an error as a player reads it. A file's name at its start keeps its case.
func sentence(err error) string {
	text := err.Error()
	if word, _, _ := strings.Cut(text, ":"); filepath.Ext(word) == "" {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if strings.HasSuffix(text, `."`) {
		return text
	}
	return strings.TrimSuffix(text, ".") + "."
}

// notify adds notices that stand until they are dismissed, in front of older ones.
func (w *window) notify(texts ...string) {
	if len(texts) > 0 {
		w.notices = slices.Concat(texts, slices.DeleteFunc(w.notices, func(old string) bool { return slices.Contains(texts, old) }))
	}
}

// bar is a message across the page, with what can be done about it.
func bar(ink kit.Ink, lead, text string, buttons ...kit.Node) kit.Node {
	words := kit.Rich(kit.Span{Text: lead + "  ", Bold: true, Ink: ink}, kit.Span{Text: text}).Size(12).Lines(3)
	return kit.Box{Shape: kit.Shape{Fill: kit.Card, Stroke: ink, Radius: 8}, PadX: 10, PadY: 4, Child: kit.Row(6, kit.Grow(words)).Add(buttons...)}
}

func (w *window) unsavedText(err error) string {
	return fmt.Sprintf("%s is not saved: %v", filepath.Base(w.session.Path()), err)
}

func (w *window) noticeBars() []kit.Node {
	var bars []kit.Node
	if err := w.session.Trouble(); err != nil {
		text := fmt.Sprintf("%s: %v. The file is untouched, and Roan keeps trying.", filepath.Base(w.session.Path()), err)
		bars = append(bars, bar(kit.Hurt, "Not saved", text, small("Save a copy", w.saveCopyDialog)))
	} else if err := w.session.HistoryTrouble(); err != nil {
		bars = append(bars, bar(kit.Gold, "Journal not saved", fmt.Sprintf("The sheet is safe, but its journal and undo steps cannot be written: %v.", err)))
	}
	if len(w.notices) > 0 {
		dismiss := "Dismiss"
		if more := len(w.notices) - 1; more > 0 {
			dismiss = fmt.Sprintf("Next (%d more)", more)
		}
		bars = append(bars, bar(kit.Blue, "Note", w.notices[0], small(dismiss, func() { w.notices = w.notices[1:] })))
	}
	return bars
}
