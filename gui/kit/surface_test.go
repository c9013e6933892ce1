package kit

import (
	"testing"

	"fyne.io/fyne/v2"
)

type countingCanvas struct {
	fyne.Canvas

	refreshes int
}

func (c *countingCanvas) Refresh(fyne.CanvasObject) { c.refreshes++ }

func TestAPaintIsAskedForOnlyWhenSomethingLooksDifferent(t *testing.T) {
	type scene struct {
		plain, foreign string
		fill, line     Ink
		width, radius  float32
	}
	first := scene{"twin", "日本", Card, Accent, 40, 3}
	now := first
	view := show(t, func() Node {
		drawing := Drawing{Height: 20, Paint: func(p *Pen, box Rect) {
			p.Rect(Rect{box.X, box.Y, now.width, box.H}, Shape{Fill: now.fill, Radius: now.radius})
			p.Line(0, 0, 9, 9, 1, now.line)
		}}
		return Scroll{ID: "All", Child: Column(0, Text("twin"), Text(now.plain), Text(now.foreign), drawing, Drawing{Height: 5000})}
	})
	canvas := &countingCanvas{Canvas: view.Canvas}
	view.Canvas = canvas
	repaints := func(next scene) bool {
		now, canvas.refreshes = next, 0
		view.Refresh()
		return canvas.refreshes > 0
	}
	if repaints(first) {
		t.Error("the same scene is painted again")
	}
	for _, other := range []scene{
		{"twine", "日本", Card, Accent, 40, 3}, {"twin", "本日", Card, Accent, 40, 3}, {"twin", "日本", Well, Accent, 40, 3},
		{"twin", "日本", Card, Hurt, 40, 3}, {"twin", "日本", Card, Accent, 41, 3}, {"twin", "日本", Card, Accent, 40, 4},
	} {
		if !repaints(other) || !repaints(first) {
			t.Errorf("%v is not painted", other)
		}
	}
}
