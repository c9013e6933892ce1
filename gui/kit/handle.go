package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Handle is a drawing that is worked by dragging, by the wheel and by the arrow keys.
type Handle struct {
	Drawing

	ID string
	// OnDrag gets where the pointer is in a box of a size, and how far it has moved. A press is a drag of nothing.
	OnDrag  func(size fyne.Size, at fyne.Position, by fyne.Delta)
	OnWheel func(up bool)
	// OnArrow gets -1, 0 or 1 for each direction.
	OnArrow func(right, down int)
}

func (h Handle) place(p *Pen, box Rect) {
	w := control(p, h.ID, box, func() *handle {
		w := &handle{}
		w.ExtendBaseWidget(w)
		return w
	})
	w.placed(p, box)
	w.node = h
	h.Drawing.place(p, box)
	if w.focused {
		p.Rect(box.Inset(-2, -2), Shape{Stroke: Outline, Radius: radius})
	}
}

type handle struct {
	unseen
	part

	node Handle
}

func (h *handle) Cursor() desktop.Cursor      { return desktop.PointerCursor }
func (h *handle) FocusGained()                { h.focus(true) }
func (h *handle) FocusLost()                  { h.focus(false) }
func (h *handle) TypedRune(rune)              {}
func (h *handle) DragEnd()                    {}
func (h *handle) MouseUp(*desktop.MouseEvent) {}

func (h *handle) MouseDown(event *desktop.MouseEvent) {
	h.view.Canvas.Focus(h)
	h.Dragged(&fyne.DragEvent{PointEvent: event.PointEvent})
}

func (h *handle) Dragged(event *fyne.DragEvent) {
	h.view.run(func() { h.node.OnDrag(h.Size(), event.Position, event.Dragged) })
}

func (h *handle) Scrolled(event *fyne.ScrollEvent) {
	if event.Scrolled.DY != 0 {
		h.view.run(func() { h.node.OnWheel(event.Scrolled.DY > 0) })
	}
}

func (h *handle) TypedKey(event *fyne.KeyEvent) {
	step, isArrow := map[fyne.KeyName][2]int{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}[event.Name]
	if !isArrow {
		h.view.Key(event.Name)
		return
	}
	h.view.run(func() { h.node.OnArrow(step[0], step[1]) })
}

// TypingPassage reports whether the keyboard is in an Editor.
func TypingPassage(canvas fyne.Canvas) bool {
	_, typing := canvas.Focused().(*editor)
	return typing
}
