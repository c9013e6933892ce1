package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// control finds the widget that an ID had last time, or makes it.
func control[W fyne.CanvasObject](p *Pen, id string, box Rect, create func() W) W {
	v, key := p.view, id
	for n := 2; v.controls[key] != nil; n++ {
		key = Nth(id, n)
	}
	w, ok := v.previous[key].(W)
	if !ok {
		w = create()
	}
	v.controls[key] = w
	p.add(w, box)
	return w
}

// part is what every control shares: it is an unseen area, which the pen draws for.
type part struct {
	view     *View
	scroller *scroller // that it is in, if any
	box      Rect
	focused  bool
}

func (c *part) placed(p *Pen, box Rect) { c.view, c.scroller, c.box = p.view, p.scroller, box }

func (c *part) show() { c.scroller.reveal(c.box) }

func (c *part) focus(focused bool) {
	c.focused = focused
	if focused {
		c.show()
	}
	c.view.Changed()
}

// unseen is a widget with nothing of its own to draw.
type unseen struct{ widget.BaseWidget }

// CreateRenderer implements fyne.Widget.
func (*unseen) CreateRenderer() fyne.WidgetRenderer { return &listRenderer{new([]fyne.CanvasObject)} }

// MinSize implements fyne.Widget.
func (*unseen) MinSize() fyne.Size { return fyne.Size{} }

// listRenderer shows objects that are placed elsewhere.
type listRenderer struct{ objects *[]fyne.CanvasObject }

func (r *listRenderer) Objects() []fyne.CanvasObject { return *r.objects }
func (*listRenderer) Destroy()                       {}
func (*listRenderer) Layout(fyne.Size)               {}
func (*listRenderer) MinSize() fyne.Size             { return fyne.Size{} }
func (*listRenderer) Refresh()                       {}

// letGo drops what a control that is gone still holds, which may be a whole sheet. Fyne keeps a widget for a minute.
func letGo(control fyne.CanvasObject) {
	switch w := control.(type) {
	case *button:
		w.node = Button{}
	case *field:
		if !w.focused {
			w.node = Field{}
		}
	case *editor:
		if !w.focused {
			w.node = Editor{}
		}
	case *scroller:
		w.sheet.empty()
	}
}
