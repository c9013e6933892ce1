package kit

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// pool hands out the same objects, in the same order, on every pass.
type pool[T any] struct {
	objects []*T
	used    int
}

func (p *pool[T]) next() *T {
	if p.used == len(p.objects) {
		p.objects = append(p.objects, new(T))
	}
	p.used++
	return p.objects[p.used-1]
}

// surface is a widget made of pooled canvas objects: a view, or what a scroller scrolls.
type surface struct {
	widget.BaseWidget

	objects  []fyne.CanvasObject
	painted  []appearance // of the objects, when a paint was last asked for
	texts    pool[canvas.Text]
	rects    pool[canvas.Rectangle]
	lines    pool[canvas.Line]
	pictures pool[canvas.Image]
	content  fyne.Size
}

// CreateRenderer implements fyne.Widget.
func (s *surface) CreateRenderer() fyne.WidgetRenderer { return &listRenderer{&s.objects} }

// MinSize implements fyne.Widget.
func (s *surface) MinSize() fyne.Size { return s.content }

// draw asks for a paint only if something looks different, since Fyne paints the whole window each time.
func (s *surface) draw(p *Pen, node Node, box Rect) {
	// A new slice, since Fyne may be walking the old one.
	s.objects = make([]fyne.CanvasObject, 0, len(s.objects))
	s.texts.used, s.rects.used, s.lines.used, s.pictures.used = 0, 0, 0, 0
	p.surface = s
	node.place(p, box)

	if slices.EqualFunc(s.objects, s.painted, func(object fyne.CanvasObject, was appearance) bool { return appearanceOf(object) == was }) {
		return
	}
	s.painted = s.painted[:0]
	for _, object := range s.objects {
		s.painted = append(s.painted, appearanceOf(object))
	}
	p.view.Canvas.Refresh(p.view)
}

func (s *surface) empty() {
	s.objects, s.painted = nil, nil
	s.texts, s.rects, s.lines = pool[canvas.Text]{}, pool[canvas.Rectangle]{}, pool[canvas.Line]{}
}

// appearance is all that a pen sets on an object. Images and widgets tell Fyne of their own changes.
type appearance struct {
	object       fyne.CanvasObject
	from, to     fyne.Position
	fill, stroke color.Color
	weight       float32 // of a stroke, or the size of text
	radius       float32
	text         string
	style        fyne.TextStyle
	align        fyne.TextAlign
}

func appearanceOf(object fyne.CanvasObject) appearance {
	a := appearance{object: object, from: object.Position(), to: object.Position().Add(object.Size())}
	switch o := object.(type) {
	case *canvas.Rectangle:
		a.fill, a.stroke, a.weight, a.radius = o.FillColor, o.StrokeColor, o.StrokeWidth, o.CornerRadius
	case *canvas.Line:
		a.from, a.to, a.stroke, a.weight = o.Position1, o.Position2, o.StrokeColor, o.StrokeWidth
	case *canvas.Text:
		a.text, a.fill, a.weight, a.style, a.align = o.Text, o.Color, o.TextSize, o.TextStyle, o.Alignment
	}
	return a
}
