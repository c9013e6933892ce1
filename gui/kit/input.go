package kit

import (
	"errors"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Input is what a Field and an Editor have in common.
type Input struct {
	ID, Value, Hint string
	// Limit is the most bytes that the text may have. Typing or pasting past it is refused.
	Limit int
	// Room, if set, is how many more bytes there is room for where the text is kept.
	Room func() int
	// OnChange gets each new text. If Value does not follow, the old one comes back on leaving.
	OnChange func(text string)
	// OnLeave gets the last text typed, when the keyboard leaves or Enter is pressed, and the value to go back to if it is refused.
	OnLeave func(text, was string)
	// History is where OnChange's changes are undone. Without one the input undoes its own typing.
	History History
}

// History is a list of undo steps that typing goes into.
type History interface {
	// Pause makes the next change begin a new step.
	Pause()
	Undo()
	Redo()
}

// refuses allows any change that does not lengthen the text, so that one over the limit can be cut down.
func (i Input) refuses(was, length int) error {
	if i.Limit > 0 && length > i.Limit && length > was {
		return fmt.Errorf("that would take the text past its limit of %d KiB", i.Limit>>10)
	}
	if i.Room != nil && length-was > i.Room() {
		return errors.New("the file has no room for more text")
	}
	return nil
}

// stroke is a kind of change to a text.
type stroke int

const (
	typed stroke = iota
	erased
	replaced // a selection, by typing
	whole    // a paste, a cut or an erased selection
)

const (
	// pause is how long the keyboard must rest for the next key to begin an undo step.
	pause        = time.Second
	maxUndoSteps = 200
)

// now is the clock that pauses and double clicks are timed by.
var now = time.Now

// typist cuts an input's typing into undo steps, and keeps them for an input that has no History.
type typist struct {
	undone, done []selection

	last   stroke
	lastAt time.Time // zero once the cursor has moved
}

func (t *typist) interrupt() { t.lastAt = time.Time{} }

// continues reports whether a change belongs to the same step as the last. Erasing
// never joins the typing before it, which would leave what it erased in no step.
func (t *typist) continues(next stroke) bool {
	if t.last == whole || now().Sub(t.lastAt) >= pause {
		return false
	}
	return next == typed || next == erased && t.last == erased
}

// change is called before each change, with the text as it still is.
func (t *typist) change(next stroke, before selection, history History) {
	switch {
	case t.continues(next):
	case history != nil:
		history.Pause()
	default:
		t.done = append(t.done[max(len(t.done)+1-maxUndoSteps, 0):], before)
		t.undone = nil
	}
	t.last, t.lastAt = next, now()
}

// stepHistory undoes or redoes a step. Of one that it keeps itself, it gives the text on the other side.
func (t *typist) stepHistory(redo bool, current selection, history History) (selection, bool) {
	from, to := &t.done, &t.undone
	if redo {
		from, to = to, from
	}
	t.interrupt()
	switch {
	case history != nil && redo:
		history.Redo()
	case history != nil:
		history.Undo()
	case len(*from) > 0:
		last := len(*from) - 1
		other := (*from)[last]
		*from, *to = (*from)[:last], append(*to, current)
		return other, true
	}
	return current, false
}

func (t *typist) holdsSteps(redo bool) bool {
	if redo {
		return len(t.undone) > 0
	}
	return len(t.done) > 0
}

// UndoTyping undoes, or redoes, a step that the input with the keyboard keeps for itself. It reports whether there was one.
func UndoTyping(canvas fyne.Canvas, redo bool) bool {
	input, ok := canvas.Focused().(interface {
		holdsSteps(redo bool) bool
		undoOrRedo(redo bool)
	})
	if !ok || !input.holdsSteps(redo) {
		return false
	}
	input.undoOrRedo(redo)
	return true
}

// editMenu opens an input's right-click menu.
func (v *View) editMenu(input fyne.Shortcutable, selected bool, at fyne.Position, more []*fyne.MenuItem) {
	clipboard := fyne.CurrentApp().Clipboard()
	item := func(label string, shortcut fyne.Shortcut, enabled bool) *fyne.MenuItem {
		one := v.Item(label, func() { input.TypedShortcut(shortcut) })
		one.Disabled = !enabled
		return one
	}
	items := []*fyne.MenuItem{
		item("Undo", &fyne.ShortcutUndo{}, true),
		item("Redo", &fyne.ShortcutRedo{}, true),
		fyne.NewMenuItemSeparator(),
		item("Cut", &fyne.ShortcutCut{Clipboard: clipboard}, selected),
		item("Copy", &fyne.ShortcutCopy{Clipboard: clipboard}, selected),
		item("Paste", &fyne.ShortcutPaste{Clipboard: clipboard}, true),
		item("Select all", &fyne.ShortcutSelectAll{}, true),
	}
	if more != nil {
		items = append(append(items, fyne.NewMenuItemSeparator()), more...)
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), v.Canvas, at)
}
