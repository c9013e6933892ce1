package kit

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"
)

// Look is how a button or field is painted.
type Look struct {
	Fill, Stroke, Ink Ink
	PadX, PadY        float32
}

// The looks of a button.
var (
	Normal  = Look{Fill: Raised, Ink: Strong, PadX: 12, PadY: 6}
	Primary = Look{Fill: Accent, Ink: OnAccent, PadX: 12, PadY: 6}
	Link    = Look{Ink: Blue, PadX: 5, PadY: 2}
	Bare    = Look{Ink: Strong, PadX: 4, PadY: 2}
)

// Button does something when tapped. Its ID defaults to its Label.
type Button struct {
	ID, Label string
	Content   Node // in place of the label
	Look      Look
	OnTap     func()
	// Forbidden dims the button; a tap then gives this reason.
	Forbidden error
	// Choice marks a tick or an option, on which Enter means the dialog's OK.
	Choice bool
	Menu   func() []*fyne.MenuItem // opened by a tap
}

func (b Button) box() Box {
	look := cmp.Or(b.Look, Normal)
	if b.Forbidden != nil {
		look.Ink = Muted
	}
	if b.Content == nil {
		b.Content = Row(0, Grow(Text(b.Label).Bold().Ink(look.Ink).Centre()))
	}
	return Box{PadX: look.PadX, PadY: look.PadY, Child: b.Content}
}

func (b Button) measure(width float32) fyne.Size {
	box := b.box()
	if b.Content == nil {
		box.Child = Text(b.Label).Bold()
	}
	return box.measure(width)
}

func (b Button) place(p *Pen, box Rect) {
	w := control(p, cmp.Or(b.ID, b.Label), box, func() *button {
		w := &button{}
		w.ExtendBaseWidget(w)
		return w
	})
	w.placed(p, box)
	w.node = b
	look := cmp.Or(b.Look, Normal)
	if b.Forbidden != nil && look.Fill != Clear {
		look.Fill, look.Stroke = Clear, Border
	}
	p.plate(box, look, w.hovered && b.Forbidden == nil, w.focused)
	b.box().place(p, box)
}

// plate paints what is behind a control, with a ring if it has the keyboard.
func (p *Pen) plate(box Rect, look Look, hovered, focused bool) {
	fill, weight := p.palette.colour(look.Fill), float32(1)
	if hovered {
		fill = p.palette.tinted(look.Fill, Strong, 8)
	}
	if focused {
		look.Stroke, weight = Strong, 2
	}
	p.rect(box, fill, look.Stroke, weight, radius)
}

// hover is the part of a control that follows the mouse.
type hover struct {
	part

	hovered bool
}

func (h *hover) MouseIn(*desktop.MouseEvent)    { h.hovered = true; h.view.Refresh() }
func (h *hover) MouseOut()                      { h.hovered = false; h.view.Refresh() }
func (h *hover) MouseMoved(*desktop.MouseEvent) {}

type button struct {
	unseen
	hover

	node Button
}

func (b *button) Cursor() desktop.Cursor { return desktop.PointerCursor }
func (b *button) FocusGained()           { b.focus(true) }
func (b *button) FocusLost()             { b.focus(false) }
func (b *button) TypedRune(rune)         {}

// Tapped first ends any typing, which Fyne leaves going when the tap lands on a button.
func (b *button) Tapped(*fyne.PointEvent) {
	b.view.Canvas.Unfocus()
	b.press()
}

func (b *button) press() {
	if b.view.OnPress != nil {
		b.view.OnPress()
	}
	switch {
	case b.node.Forbidden != nil:
		b.view.run(func() { b.view.Refuse(b.node.Forbidden) })
	case b.node.Menu != nil:
		widget.ShowPopUpMenuAtRelativePosition(fyne.NewMenu("", b.node.Menu()...), b.view.Canvas, fyne.NewPos(0, b.Size().Height), b)
	default:
		b.view.run(b.node.OnTap)
	}
}

func (b *button) TypedKey(event *fyne.KeyEvent) {
	switch key := event.Name; key {
	case fyne.KeySpace:
		b.press()
	case fyne.KeyReturn, fyne.KeyEnter:
		if b.node.Choice && b.view.OnEnter != nil {
			b.view.Key(key)
		} else {
			b.press()
		}
	case fyne.KeyRight, fyne.KeyDown:
		b.view.Canvas.FocusNext()
	case fyne.KeyLeft, fyne.KeyUp:
		b.view.Canvas.FocusPrevious()
	default:
		b.view.Key(key)
	}
}
