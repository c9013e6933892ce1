package desk

import (
	"cmp"
	"slices"

	"roan/gui/kit"
	"roan/gui/parts"
)

// Dialog is a card over the window. Enter accepts it and Escape cancels it.
type Dialog struct {
	Title string
	Width float32 // the most: in a smaller window the body must reflow
	Body  func() kit.Node
	Focus string // the control that gets the keyboard

	OK     string       // the label of the main button; with none there is only Close
	Check  func() error // what stands in the way of OK; it is shown as a hint
	Accept func()       // it closes the dialog itself, or refuses
	Extras func() []kit.Node

	// View shows the dialog while it is open.
	View    *kit.View
	refusal error
	atWork  bool // the last press of OK had to wait for the disk
}

// TopDialog is the dialog in front, or nil.
func (d *Desk) TopDialog() *Dialog {
	if len(d.dialogs) == 0 {
		return nil
	}
	return d.dialogs[len(d.dialogs)-1]
}

// Covered reports whether a dialog or a menu is over the window.
func (d *Desk) Covered() bool { return d.View.Canvas.Overlays().Top() != nil }

// Refresh builds the window's view and its dialogs again.
func (d *Desk) Refresh() {
	d.View.Refresh()
	for _, dialog := range d.dialogs {
		dialog.View.Refresh()
	}
}

// Open puts a dialog in front.
func (d *Desk) Open(dialog *Dialog) {
	view := d.View.Overlay()
	view.Build = func() kit.Node { return kit.Stack(dialog.frame(), d.toast.banner()) }
	view.OnEscape = func() { d.Close(dialog) }
	view.OnEnter = func() { d.Submit(dialog, dialog.Accept) }
	view.Changed = func() {
		d.Redraw()
		dialog.refusal = nil // shown until the next gesture
	}
	view.Focus(dialog.Focus)

	dialog.View = view
	d.dialogs = append(d.dialogs, dialog)
	view.Canvas.Overlays().Add(view)
	view.Resize(view.Canvas.Size())
}

// Close takes a dialog away, with any in front of it.
func (d *Desk) Close(dialog *Dialog) {
	at := slices.Index(d.dialogs, dialog)
	if at < 0 {
		return
	}
	for _, gone := range d.dialogs[at:] {
		gone.View.Close()
	}
	d.dialogs = d.dialogs[:at]
	d.View.Canvas.Overlays().Remove(dialog.View)
	d.Session.EndTyping()
}

// CloseAll takes every dialog away.
func (d *Desk) CloseAll() {
	if len(d.dialogs) > 0 {
		d.Close(d.dialogs[0])
	}
}

// Submit calls accept if the dialog's check passes. With no accept it closes the dialog.
func (d *Desk) Submit(dialog *Dialog, accept func()) {
	if dialog.atWork && d.Waiting() {
		return
	}
	dialog.refusal = dialog.check()
	if dialog.refusal != nil {
		return
	}
	if accept == nil {
		d.Close(dialog)
		return
	}
	before := d.onDisk
	accept()
	dialog.atWork = d.onDisk > before || d.Session.File().Awaited()
}

// Confirm asks a question, and calls then on a yes.
func (d *Desk) Confirm(title, question, yes string, then func()) {
	dialog := &Dialog{Title: title, Width: 460, OK: yes}
	dialog.Body = func() kit.Node { return parts.Prose(question) }
	dialog.Accept = func() {
		d.Close(dialog)
		then()
	}
	d.Open(dialog)
}

func (dialog *Dialog) check() error {
	if dialog.Check == nil {
		return nil
	}
	return dialog.Check()
}

func (dialog *Dialog) frame() kit.Node {
	title := kit.Text(dialog.Title).Serif().Size(19).Lines(2)
	var content kit.Node
	if dialog.View.Size().Height >= 400 {
		content = kit.Column(10, title, kit.Grow(kit.Scroll{ID: "dialog", Child: dialog.Body()}), dialog.hint(), dialog.buttons())
	} else { // with the title and buttons held still, the body would be a slit
		content = kit.Scroll{ID: "dialog", Child: kit.Column(10, title, dialog.Body(), dialog.hint(), dialog.buttons())}
	}
	card := kit.Box{Shape: kit.Shape{Fill: kit.Card, Stroke: kit.Outline, Radius: 12}, PadX: 20, PadY: 16, Child: content}
	if dialog.View.Size().Width < 480 {
		card.PadX, card.PadY = 10, 8
	}
	drop := dialog.View.Size().Height / 10
	return kit.Box{Shape: kit.Shape{Fill: kit.Shade}, PadX: 8, PadY: 8, Child: kit.Hang(drop, kit.Width(dialog.Width, card))}
}

// hint keeps its line even when there is nothing to say, so that the buttons stay put as a fault is mended.
func (dialog *Dialog) hint() kit.Node {
	if dialog.refusal != nil {
		return parts.Warning(parts.Sentence(dialog.refusal)).Bold()
	}
	if err := dialog.check(); err != nil {
		return parts.Aside(parts.Sentence(err)).Lines(4)
	}
	return kit.When(dialog.Accept != nil, parts.Aside(""))
}

func (dialog *Dialog) buttons() kit.Node {
	var extras kit.Node
	if dialog.Extras != nil {
		extras = kit.Flow(8, dialog.Extras()...)
	}
	return kit.Apart(8, extras, kit.Row(8,
		kit.When(dialog.Accept != nil, parts.Button("Cancel", dialog.View.OnEscape)),
		parts.Primary(cmp.Or(dialog.OK, "Close"), dialog.View.OnEnter)))
}
