package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

const scrollGutter = 8

// Scroll shows a child that may be too tall for its room. While the child
// fits there is no scroller at all, so the wheel goes on to the one outside.
type Scroll struct {
	ID    string
	Child Node
	// Height is the least room to ask for; with none it asks for the child's height.
	Height float32
	// End starts at the foot, and returns there when the child grows.
	End bool
	// Follow is a share of the child's height, above 0, to bring to the middle whenever it changes.
	Follow float32
}

func (s Scroll) measure(width float32) fyne.Size {
	if s.Height > 0 {
		return fyne.NewSize(width, s.Height)
	}
	return fyne.NewSize(width, s.Child.measure(width).Height)
}

func (s Scroll) place(p *Pen, box Rect) {
	if s.Child.measure(box.W).Height <= box.H+0.5 {
		s.Child.place(p, box)
		return
	}
	inner := Rect{W: box.W - scrollGutter}
	inner.H = s.Child.measure(inner.W).Height
	w := control(p, "scroll "+s.ID, box, newScroller)
	w.placed(p, box)
	if content := fyne.NewSize(round(box.W)-1, round(inner.H)); content != w.sheet.content {
		grew := content.Height > w.sheet.content.Height
		w.sheet.content = content
		w.sheet.Resize(content.Max(w.Size()))
		w.Refresh()
		if s.End && grew {
			w.ScrollToBottom()
		}
	}
	if s.Follow != w.followed {
		w.followed = s.Follow
		if s.Follow > 0 {
			offset := s.Follow*inner.H - box.H/2
			if offset < box.H/2 { // it is in sight from the top, and the first line stays whole
				offset = 0
			}
			w.ScrollToOffset(fyne.NewPos(0, min(offset, inner.H-box.H)))
		}
	}
	w.sheet.draw(&Pen{view: p.view, palette: p.palette, scroller: w, clip: Rect{0, w.Offset.Y, box.W, box.H}}, s.Child, inner)
}

type scroller struct {
	container.Scroll
	part

	sheet    surface
	selected int
	followed float32
}

func newScroller() *scroller {
	w := &scroller{}
	w.sheet.ExtendBaseWidget(&w.sheet)
	w.Content = &w.sheet
	w.Direction = container.ScrollVerticalOnly
	w.OnScrolled = func(fyne.Position) {
		if w.view != nil {
			w.view.Refresh()
		}
	}
	w.ExtendBaseWidget(w)
	return w
}

// CreateRenderer implements fyne.Widget.
func (w *scroller) CreateRenderer() fyne.WidgetRenderer {
	return &settledRenderer{WidgetRenderer: w.Scroll.CreateRenderer()}
}

// settledRenderer is laid out only for a new size. While it paints, Fyne lays a scroller out again
// if any object before it is new, such as a count of words, and that asks for a second paint.
type settledRenderer struct {
	fyne.WidgetRenderer

	size fyne.Size
}

func (r *settledRenderer) Layout(size fyne.Size) {
	if size != r.size {
		r.size = size
		r.WidgetRenderer.Layout(size)
	}
}

// reveal scrolls just far enough to show a box, and so do the scrollers outside.
func (w *scroller) reveal(box Rect) {
	if w == nil {
		return
	}
	size, offset := w.Size(), w.Offset
	offset.Y = min(max(offset.Y, box.Y+box.H-size.Height), box.Y)
	if offset != w.Offset {
		w.ScrollToOffset(offset)
		w.view.Refresh()
	}
	w.scroller.reveal(Rect{w.box.X + box.X, w.box.Y + box.Y - offset.Y, box.W, box.H})
}

// page scrolls the view's largest scroller by pages of most of its height.
func (v *View) page(pages float32) {
	var largest *scroller
	for _, control := range v.controls {
		if w, ok := control.(*scroller); ok && (largest == nil || w.box.W*w.box.H > largest.box.W*largest.box.H) {
			largest = w
		}
	}
	if largest != nil {
		offset := largest.Offset.AddXY(0, pages*largest.box.H*0.9)
		offset.Y = max(min(offset.Y, largest.sheet.content.Height-largest.box.H), 0)
		largest.ScrollToOffset(offset)
		v.Refresh()
	}
}

// List is rows of one height, of which only those in sight are built. Put it in a Scroll.
type List struct {
	Count     int
	RowHeight float32
	Row       func(index int) Node
	// Selected is a row to scroll to whenever it changes.
	Selected int
}

func (l List) measure(width float32) fyne.Size {
	return fyne.NewSize(width, float32(l.Count)*l.RowHeight)
}

func (l List) place(p *Pen, box Rect) {
	if w := p.scroller; w != nil && w.selected != l.Selected {
		w.selected = l.Selected
		w.reveal(Rect{box.X, box.Y + float32(l.Selected)*l.RowHeight, 0, l.RowHeight})
	}
	// A row is built past each edge, so that Tab finds it and scrolls to it.
	first, last := int((p.clip.Y-box.Y)/l.RowHeight)-1, int((p.clip.Y+p.clip.H-box.Y)/l.RowHeight)+1
	for i := max(first, 0); i <= min(last, l.Count-1); i++ {
		l.Row(i).place(p, Rect{box.X, box.Y + float32(i)*l.RowHeight, box.W, l.RowHeight})
	}
}
