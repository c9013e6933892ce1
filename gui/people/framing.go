package people

import (
	"image"

	"fyne.io/fyne/v2"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
	"roan/sheet/portrait"
)

// framing is a portrait being moved and zoomed.
type framing struct {
	sheet.SetPortrait

	whole, framed *image.RGBA
	// x and y are the frame's middle. A crop is too coarse to add up a slow drag in.
	x, y float64
}

const (
	stageHeight = 280
	zoomStep    = 15
)

func (p *Page) frameDialog(f *framing, isNew bool) {
	f.x, f.y = f.frame().Middle()
	f.framed = portrait.Framed(f.whole, f.Portrait.Crop, 2*portraitSide)
	dialog := &desk.Dialog{Title: "Frame the portrait", Width: 520, OK: "Use it", Focus: "Frame"}
	dialog.Body = func() kit.Node {
		samples := kit.Flow(8, drawn(f.framed, portraitSide), drawn(f.framed, portraitSide/2))
		advice := parts.Aside("Drag the frame, or use the arrow keys. The wheel zooms.")
		return kit.Column(parts.Gap,
			kit.Row(14, kit.Grow(kit.Pad(2, 2, f.stage())), kit.Width(portraitSide+56, kit.Column(8, samples, advice, f.zoomBar()))).Top().FoldUnder(380),
			kit.When(isNew, p.whose(&f.Slot)))
	}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) { return f.SetPortrait, nil }, nil)
}

func (p *Page) whose(slot *sheet.Slot) kit.Node {
	s := p.desk.Sheet()
	name := func(slot sheet.Slot) string {
		if slot == sheet.NoSlot {
			return s.Name + ", when an Identity has none"
		}
		return s.Identity(slot).Title
	}
	all := append([]sheet.Slot{sheet.NoSlot}, sheet.Slots[:]...)
	return parts.Labelled("Portrait of", kit.Select(p.desk.View, "Portrait of", all, *slot, name, kit.Set(slot)))
}

func (f *framing) size() image.Point     { return f.whole.Bounds().Size() }
func (f *framing) frame() portrait.Frame { return portrait.FrameOf(f.size(), f.Portrait.Crop) }

// place moves the frame by some pixels of the picture, at a zoom.
func (f *framing) place(right, down float64, zoom int) {
	crop := portrait.CropAbout(f.size(), zoom, f.x+right, f.y+down)
	half := portrait.FrameOf(f.size(), crop).Side / 2
	f.x = min(max(f.x+right, half), float64(f.size().X)-half)
	f.y = min(max(f.y+down, half), float64(f.size().Y)-half)
	if crop != f.Portrait.Crop {
		f.Portrait.Crop, f.framed = crop, portrait.Framed(f.whole, crop, 2*portraitSide)
	}
}

func (f *framing) move(right, down float64) { f.place(right, down, f.Portrait.Crop.Zoom) }
func (f *framing) zoomBy(steps int)         { f.place(0, 0, f.Portrait.Crop.Zoom+steps*zoomStep) }

func (f *framing) wheel(up bool) {
	if up {
		f.zoomBy(1)
	} else {
		f.zoomBy(-1)
	}
}

// fitted is where the whole picture goes in a box, and the size there of one of its pixels.
func (f *framing) fitted(box kit.Rect) (kit.Rect, float32) {
	width, height := float32(f.size().X), float32(f.size().Y)
	scale := min(box.W/width, box.H/height)
	return box.Inset((box.W-width*scale)/2, (box.H-height*scale)/2), scale
}

// stage is the whole picture, dimmed outside the frame.
func (f *framing) stage() kit.Node {
	paint := func(pen *kit.Pen, box kit.Rect) {
		all, scale := f.fitted(box)
		frame := f.frame()
		side := float32(frame.Side) * scale
		in := kit.Rect{X: all.X + float32(frame.X)*scale, Y: all.Y + float32(frame.Y)*scale, W: side, H: side}
		pen.Rect(box, kit.Shape{Fill: kit.Well, Radius: 6})
		pen.Picture(all, f.whole, 0)
		for _, outside := range []kit.Rect{
			{X: all.X, Y: all.Y, W: all.W, H: in.Y - all.Y},
			{X: all.X, Y: in.Y + side, W: all.W, H: all.Y + all.H - in.Y - side},
			{X: all.X, Y: in.Y, W: in.X - all.X, H: side},
			{X: in.X + side, Y: in.Y, W: all.X + all.W - in.X - side, H: side},
		} {
			pen.Rect(outside, kit.Shape{Fill: kit.Shade})
		}
		pen.Rect(in, kit.Shape{Stroke: kit.Accent})
		pen.Rect(in.Inset(1, 1), kit.Shape{Stroke: kit.Accent})
	}
	return kit.Handle{
		ID: "Frame", Drawing: kit.Drawing{Height: stageHeight, Paint: paint}, OnDrag: f.drag, OnWheel: f.wheel,
		OnArrow: func(right, down int) {
			step := f.frame().Side / 20
			f.move(float64(right)*step, float64(down)*step)
		},
	}
}

// drag moves the frame with the pointer. A press outside the frame first brings it there.
func (f *framing) drag(size fyne.Size, at fyne.Position, by fyne.Delta) {
	all, scale := f.fitted(kit.Rect{W: size.Width, H: size.Height})
	right, down := float64((at.X-all.X)/scale)-f.x, float64((at.Y-all.Y)/scale)-f.y
	if by.IsZero() && max(right, -right, down, -down) > f.frame().Side/2 {
		f.move(right, down)
		return
	}
	f.move(float64(by.DX/scale), float64(by.DY/scale))
}

func (f *framing) zoomBar() kit.Node {
	const knob = 7
	paint := func(pen *kit.Pen, box kit.Rect) {
		track := box.Inset(knob, box.H/2-2)
		pen.Rect(track, kit.Shape{Fill: kit.Outline, Radius: 2})
		track.W *= float32(f.Portrait.Crop.Zoom) / sheet.MaxZoom
		pen.Rect(track, kit.Shape{Fill: kit.Accent, Radius: 2})
		pen.Disc(track.X+track.W, box.Y+box.H/2, knob, kit.Accent, kit.Clear)
	}
	return parts.Labelled("Zoom", kit.Pad(2, 2, kit.Handle{
		ID: "Zoom", Drawing: kit.Drawing{Height: 20, Paint: paint}, OnWheel: f.wheel,
		OnDrag: func(size fyne.Size, at fyne.Position, _ fyne.Delta) {
			f.place(0, 0, int((at.X-knob)/(size.Width-2*knob)*sheet.MaxZoom))
		},
		OnArrow: func(right, down int) { f.zoomBy(right - down) },
	}))
}
