package kit

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Input is what a Field and an Editor have in common.
type Input struct {
	ID, Value, Hint string
	// Limit is the most bytes that may be pasted.
	Limit int
	// OnChange gets each new text. If Value does not follow, the old one comes back on leaving.
	OnChange func(text string)
	// OnLeave gets the last text typed, when the keyboard leaves or Enter is pressed, and the value to go back to if it is refused.
	OnLeave func(text, was string)
}

func (i Input) refuses(length int) error {
	if i.Limit > 0 && length > i.Limit {
		return fmt.Errorf("the pasted text is over this field's limit of %d KiB", i.Limit>>10)
	}
	return nil
}

// Field is one line of text, edited in place.
type Field struct {
	Input

	Look Look
	Font Font
	// Number centres the text, and selects it all on a click so that typing replaces it.
	Number bool
	// OnPaste takes pasted text whole, in place of the field.
	OnPaste func(text string)
	OnEnter func()
	// OnStep takes Down as 1 and Up as -1, which otherwise move to the next control.
	OnStep func(by int)
}

// Boxed is the look of a field in a form.
var Boxed = Look{Fill: Well, Stroke: Outline, Ink: Strong, PadX: 6}

func (f Field) label() *Label {
	label := &Label{spans: []Span{{Text: f.Value}}, font: f.Font, ink: cmp.Or(f.Look, Boxed).Ink, most: 1}
	if f.Value == "" {
		if label.spans[0].Text, label.ink = f.Hint, Muted; cmp.Or(f.Look, Boxed).Fill == Well {
			label.ink = Faint
		}
	}
	if f.Number {
		label.Centre()
	}
	return label
}

func (f Field) measure(width float32) fyne.Size {
	size := Pad(cmp.Or(f.Look, Boxed).PadX, 0, f.label()).measure(width)
	return size.Max(fyne.NewSize(min(ControlHeight, width), ControlHeight))
}

func (f Field) place(p *Pen, box Rect) {
	w := control(p, f.ID, box, newField)
	w.placed(p, box)
	// Text set from outside, as by Undo, replaces what was being typed.
	stale := w.focused && !w.typing && f.Value != w.node.Value
	if w.node = f; stale {
		w.load()
		w.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	}
	if !w.focused {
		look := cmp.Or(f.Look, Boxed)
		p.plate(box, look, w.hovered, false)
		Fit(f.label()).place(p, box.Inset(look.PadX, 0))
	}
}

// field is an Entry that builds its many parts only when it is first typed in.
type field struct {
	widget.Entry
	hover

	node           Field
	renderer       *lazyRenderer
	typing, edited bool
	was            string // before the first keystroke
}

func newField() *field {
	w := &field{}
	w.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	w.ExtendBaseWidget(w)
	return w
}

func (w *field) CreateRenderer() fyne.WidgetRenderer {
	w.renderer = &lazyRenderer{field: w}
	return w.renderer
}

func (w *field) MinSize() fyne.Size { return fyne.Size{} }

func (w *field) load() {
	w.OnChanged, w.PlaceHolder, w.edited = nil, w.node.Hint, false
	w.SetText(w.node.Value)
	w.OnChanged = func(text string) {
		if !w.edited {
			w.was = w.node.Value
		}
		w.typing, w.edited = true, true
		w.view.run(func() { w.node.OnChange(strings.ToValidUTF8(text, "\ufffd")) })
		w.typing = false
	}
}

func (w *field) FocusGained() {
	if w.Refresh(); w.renderer.entry == nil { // Refresh has Fyne make the renderer
		w.renderer.entry = w.Entry.CreateRenderer()
	}
	w.focused = true
	w.renderer.Layout(w.Size())
	// Coming back from another program, the cursor is where it was.
	fresh := w.Text != w.node.Value || w.OnChanged == nil || w.node.Number
	if fresh {
		w.load()
	}
	if w.Entry.FocusGained(); fresh {
		w.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	w.focus(true)
}

func (w *field) FocusLost() {
	w.Entry.FocusLost()
	w.focused = false
	w.leave()
}

func (w *field) leave() {
	edited := w.edited
	w.edited = false
	w.view.run(func() {
		if edited && w.node.OnLeave != nil {
			w.node.OnLeave(w.Text, w.was)
		}
	})
}

func (w *field) MouseDown(event *desktop.MouseEvent) {
	entering := !w.focused
	if entering {
		w.view.Canvas.Focus(w)
	}
	if w.focused && (!entering || !w.node.Number) {
		w.Entry.MouseDown(event)
	}
}

func (w *field) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; key {
	case fyne.KeyReturn, fyne.KeyEnter:
		switch {
		case w.node.OnEnter != nil:
			w.view.run(w.node.OnEnter)
		case w.view.OnEnter != nil:
			w.leave()
			w.view.Key(key)
		default:
			w.view.run(w.view.Canvas.Unfocus)
		}
	case fyne.KeyEscape, fyne.KeyPageUp, fyne.KeyPageDown:
		w.view.Key(key)
	case fyne.KeyDown:
		w.step(1, w.view.Canvas.FocusNext)
	case fyne.KeyUp:
		w.step(-1, w.view.Canvas.FocusPrevious)
	default:
		w.Entry.TypedKey(event)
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
	if paste, ok := shortcut.(*fyne.ShortcutPaste); ok {
		text := paste.Clipboard.Content()
		if w.node.OnPaste != nil {
			w.view.run(func() { w.node.OnPaste(text) })
			return
		}
		if err := w.node.refuses(len(text)); err != nil {
			w.view.run(func() { w.view.Refuse(err) })
			return
		}
	}
	w.Entry.TypedShortcut(shortcut)
}

// TypingNumber reports whether the keyboard is in a Number field.
func TypingNumber(canvas fyne.Canvas) bool {
	w, ok := canvas.Focused().(*field)
	return ok && w.node.Number
}

// lazyRenderer shows the Entry while it has the keyboard, and nothing otherwise.
type lazyRenderer struct {
	field *field
	entry fyne.WidgetRenderer
}

func (r *lazyRenderer) MinSize() fyne.Size { return fyne.Size{} }

func (r *lazyRenderer) Objects() []fyne.CanvasObject {
	if r.entry == nil || !r.field.focused {
		return nil
	}
	return r.entry.Objects()
}

func (r *lazyRenderer) Layout(size fyne.Size) {
	if r.entry != nil {
		r.entry.Layout(size)
	}
}

func (r *lazyRenderer) Refresh() {
	if r.entry != nil {
		r.entry.Refresh()
	}
}

func (r *lazyRenderer) Destroy() {
	if r.entry != nil {
		r.entry.Destroy()
	}
}
