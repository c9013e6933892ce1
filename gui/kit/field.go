package kit

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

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
		label.spans[0].Text, label.ink = f.Hint, Muted
		if cmp.Or(f.Look, Boxed).Fill == Well {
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
	w.node = f
	if stale {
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
	typist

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
	if w.Text != w.node.Value {
		w.typist = typist{}
	}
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
	w.Refresh() // has Fyne make the renderer
	if w.renderer.entry == nil {
		w.renderer.entry = w.Entry.CreateRenderer()
	}
	w.focused = true
	w.renderer.Layout(w.Size())
	// Coming back from another program, the cursor is where it was.
	fresh := w.Text != w.node.Value || w.OnChanged == nil || w.node.Number
	if fresh {
		w.load()
	}
	w.Entry.FocusGained()
	if fresh {
		w.Entry.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	w.focus(true)
}

func (w *field) FocusLost() {
	w.Entry.FocusLost()
	w.focused = false
	w.interrupt()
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
	w.interrupt()
	entering := !w.focused
	if entering {
		w.view.Canvas.Focus(w)
	}
	if w.focused && (!entering || !w.node.Number) {
		w.Entry.MouseDown(event)
	}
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
