package kit

import (
	"image"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
)

// Pen draws on a surface.
type Pen struct {
	view     *View
	surface  *surface
	scroller *scroller
	palette  *palette
	clip     Rect // what can be seen; nothing outside it is drawn
}

func round(x float32) float32 { return float32(math.Round(float64(x))) }

func (p *Pen) sees(box Rect) bool { return box.Y <= p.clip.Y+p.clip.H && box.Y+box.H >= p.clip.Y }

// add puts an object on whole pixels, which keeps it sharp.
func (p *Pen) add(object fyne.CanvasObject, box Rect) {
	x, y := round(box.X), round(box.Y)
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(round(box.X+box.W)-x, round(box.Y+box.H)-y))
	p.surface.objects = append(p.surface.objects, object)
}

// Shape is how a rectangle is painted.
type Shape struct {
	Fill, Stroke Ink
	Radius       float32
}

// Rect paints a rectangle.
func (p *Pen) Rect(box Rect, shape Shape) {
	p.rect(box, p.palette.colour(shape.Fill), shape.Stroke, 1, shape.Radius)
}

func (p *Pen) rect(box Rect, fill color.Color, stroke Ink, weight, radius float32) {
	if !p.sees(box) || box.W <= 0 || box.H <= 0 || fill == color.Transparent && stroke == Clear {
		return
	}
	if stroke == Clear {
		weight = 0
	}
	r := p.surface.rects.next()
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, p.palette.colour(stroke), weight, radius
	p.add(r, box)
}

// Disc paints a circle about a point.
func (p *Pen) Disc(x, y, radius float32, fill, stroke Ink) {
	p.Rect(Rect{round(x - radius), round(y - radius), 2 * radius, 2 * radius}, Shape{fill, stroke, radius})
}

// Line joins two points.
func (p *Pen) Line(x1, y1, x2, y2, weight float32, ink Ink) {
	line := p.surface.lines.next()
	line.Position1, line.Position2 = fyne.NewPos(x1, y1), fyne.NewPos(x2, y2)
	line.StrokeColor, line.StrokeWidth = p.palette.colour(ink), weight
	p.surface.objects = append(p.surface.objects, line)
}

// Picture fills a box with an image, with round corners.
func (p *Pen) Picture(box Rect, picture image.Image, radius float32) {
	shown := p.surface.pictures.next()
	p.add(shown, box)
	if shown.Image != picture || shown.CornerRadius != radius {
		shown.Image, shown.CornerRadius = picture, radius
		shown.Refresh()
	}
}

// Put places a node in a box, for drawings with text in them.
func (p *Pen) Put(box Rect, node Node) { node.place(p, box) }

// Drawing is a node that paints itself. A zero Width takes all there is.
type Drawing struct {
	Width, Height float32
	Paint         func(p *Pen, box Rect)
}

func (d Drawing) measure(width float32) fyne.Size {
	if d.Width > 0 {
		width = d.Width
	}
	return fyne.NewSize(width, d.Height)
}

func (d Drawing) place(p *Pen, box Rect) {
	if d.Paint != nil && p.sees(box) {
		d.Paint(p, box)
	}
}

// Rule is a thin line across a column.
func Rule() Node {
	return Drawing{Height: 1, Paint: func(p *Pen, box Rect) { p.Rect(box, Shape{Fill: Border}) }}
}

// Gauge is a bar filled to value out of full.
func Gauge(value, full int, ink Ink) Node {
	return Drawing{Height: 6, Paint: func(p *Pen, box Rect) {
		p.Rect(box, Shape{Fill: Raised, Radius: 3})
		if value > 0 {
			box.W = max(box.W*float32(value)/float32(max(full, value)), box.H)
			p.Rect(box, Shape{Fill: ink, Radius: 3})
		}
	}}
}
