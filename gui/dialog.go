package gui

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
)

// dialog is a card over the window. Enter accepts it and Escape dismisses it.
type dialog struct {
	title string
	width float32
	body  func() kit.Node
	focus string // the control that gets the keyboard

	ok     string       // the label of the main button; with none there is only Close
	check  func() error // what stands in the way of ok; it is shown as a hint
	accept func()       // it closes the dialog itself, or refuses
	extras func() []kit.Node
	closed func()

	view    *kit.View
	refusal error
	atWork  bool // the last press of ok had to wait for the disk
}

func (w *window) topDialog() *dialog {
	if len(w.dialogs) == 0 {
		return nil
	}
	return w.dialogs[len(w.dialogs)-1]
}

func (w *window) open(d *dialog) {
	canvas := w.fyne.Canvas()
	d.view = w.view.Overlay()
	d.view.Build = func() kit.Node { return w.dialogFrame(d) }
	d.view.OnEscape = func() { w.close(d) }
	d.view.OnEnter = func() { w.submit(d, d.accept) }
	d.view.Changed = func() {
		w.redraw()
		d.refusal = nil // shown until the next gesture
	}
	d.view.Focus(d.focus)
	w.dialogs = append(w.dialogs, d)
	canvas.Overlays().Add(d.view)
	d.view.Resize(canvas.Size())
}

func (w *window) close(d *dialog) {
	if at := slices.Index(w.dialogs, d); at >= 0 {
		for _, gone := range w.dialogs[at:] {
			gone.view.Close()
		}
		w.dialogs = w.dialogs[:at]
		w.fyne.Canvas().Overlays().Remove(d.view) // and all above it
		w.session.EndTyping()
		if d.closed != nil {
			d.closed()
		}
	}
}

func (w *window) closeAll() {
	for len(w.dialogs) > 0 {
		w.close(w.topDialog())
	}
}

func (w *window) submit(d *dialog, accept func()) {
	if d.atWork && w.waiting() {
		return
	}
	if d.check != nil {
		if d.refusal = d.check(); d.refusal != nil {
			return
		}
	}
	if accept == nil {
		w.close(d)
		return
	}
	filing := w.filing
	accept()
	d.atWork = w.filing > filing || w.session.Awaited()
}

func (w *window) dialogFrame(d *dialog) kit.Node {
	body := d.body()
	var hint kit.Node
	if d.refusal != nil {
		hint = warning(sentence(d.refusal)).Bold()
	} else if d.check != nil {
		if err := d.check(); err != nil {
			hint = aside(sentence(err)).Lines(4)
		}
	}
	buttons := kit.Row(8)
	if d.extras != nil {
		buttons.Add(d.extras()...)
	}
	buttons.Add(kit.Space())
	if d.accept != nil {
		buttons.Add(button("Cancel", d.view.OnEscape))
	}
	buttons.Add(primary(cmp.Or(d.ok, "Close"), d.view.OnEnter))

	const pad = 20
	scroll := kit.Scroll{ID: "dialog", Child: body}
	if d.view.Size().Width < d.width {
		scroll.MinWidth = d.width - 2*pad
	}
	content := kit.Column(12,
		kit.Text(d.title).Serif().Size(19).Lines(2),
		kit.Grow(scroll), hint, buttons)
	sheet := kit.Box{Shape: kit.Shape{Fill: kit.Card, Stroke: kit.Outline, Radius: 12}, PadX: pad, PadY: 16, Child: content}
	return kit.Stack(
		kit.Box{Shape: kit.Shape{Fill: kit.Shade}, PadX: 8, PadY: 8, Child: kit.Hang(88, kit.Width(d.width, sheet))},
		w.toast.node())
}

// key takes a key when no control has the keyboard.
func (w *window) key(key fyne.KeyName) {
	if !w.covered() {
		w.view.Key(key)
	} else if top, ok := w.fyne.Canvas().Overlays().Top().(*kit.View); ok {
		top.Key(key)
	}
}

func (w *window) confirm(title, question, yes string, then func()) {
	d := &dialog{title: title, width: 460, ok: yes, body: func() kit.Node { return prose(question) }}
	d.accept = func() {
		w.close(d)
		then()
	}
	w.open(d)
}

// openForm shows a dialog whose OK commits one action that has no post.
func (w *window) openForm(d *dialog, action func() (sheet.Action, error), then func()) {
	d.check = func() error {
		_, _, err := w.preview(action)
		return err
	}
	d.accept = func() {
		if chosen, _ := action(); w.do(chosen) {
			w.close(d)
			if then != nil {
				then()
			}
		}
	}
	w.open(d)
}

func (w *window) preview(action func() (sheet.Action, error)) (sheet.Action, *sheet.Outcome, error) {
	chosen, err := action()
	if err != nil {
		return nil, nil, err
	}
	outcome, err := w.sheet().Do(chosen)
	if err != nil {
		return nil, nil, err
	}
	return chosen, &outcome, outcome.Incomplete()
}
