package people

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/portrait"
)

// facePixels is the side of a decoded face: the largest that is shown, on a dense screen.
const facePixels = 3 * portraitSide

// Face is a portrait, decoded and framed.
type Face struct {
	slot    sheet.Slot
	kept    sheet.Portrait
	picture image.Image
	err     error
}

// Decode reads the portrait that the header shows. It may run on any goroutine.
func Decode(s *sheet.Sheet) Face { return decode(s.Face(), *s.PortraitOf(s.Face())) }

func decode(slot sheet.Slot, kept sheet.Portrait) Face {
	face := Face{slot: slot, kept: kept}
	if kept.Image == "" {
		return face
	}
	whole, err := portrait.Decode([]byte(kept.Image))
	face.err = err
	if err == nil {
		face.picture = portrait.Framed(whole, kept.Crop, facePixels)
	}
	return face
}

// Show shows a decoded face, if it is still the sheet's.
func (p *Page) Show(face Face) {
	if face.kept != *p.desk.Sheet().PortraitOf(face.slot) {
		return
	}
	p.faces[face.slot] = face
	if face.err != nil {
		p.desk.Notices.Add("The portrait cannot be shown: " + face.err.Error() + ".")
	}
}

// Update begins to decode each portrait that has changed. The window calls it after each gesture.
func (p *Page) Update() {
	for i := range p.faces {
		slot := sheet.Slot(i)
		kept := *p.desk.Sheet().PortraitOf(slot)
		if kept == p.faces[slot].kept {
			continue
		}
		if kept.Image != p.faces[slot].kept.Image { // one that is only framed anew stays up meanwhile
			p.faces[slot].picture = nil
		}
		p.faces[slot].kept = kept
		p.desk.Background(func() func() {
			face := decode(slot, kept)
			return func() {
				p.Show(face)
				p.desk.Redraw()
			}
		})
	}
}

// Thumbnail is an Identity's own portrait, or nil if it has none.
func (p *Page) Thumbnail(slot sheet.Slot, side float32) kit.Node {
	if p.desk.Sheet().PortraitOf(slot).Image == "" {
		return nil
	}
	return drawn(p.faces[slot].picture, side)
}

func drawn(picture image.Image, side float32) kit.Node {
	return kit.Drawing{Width: side, Height: side, Paint: func(pen *kit.Pen, box kit.Rect) {
		if picture != nil {
			pen.Picture(box, picture, cornerOf(side))
		}
	}}
}

func cornerOf(side float32) float32 { return min(side/5, 9) }

// vast is the picture of a Roan with no portrait: a blue tower on pink sand, under a black sky.
func vast(side float32) kit.Node {
	return kit.Drawing{Width: side, Height: side, Paint: func(pen *kit.Pen, box kit.Rect) {
		unit, corner := side/52, cornerOf(side)
		part := func(x, y, width, height float32, shape kit.Shape) {
			pen.Rect(kit.Rect{X: box.X + x*unit, Y: box.Y + y*unit, W: width * unit, H: height * unit}, shape)
		}
		pen.Rect(box, kit.Shape{Fill: kit.Sky, Stroke: kit.Outline, Radius: corner})
		part(0, 33, 52, 19, kit.Shape{Fill: kit.Sand, Radius: corner})
		part(0, 33, 52, 9, kit.Shape{Fill: kit.Sand})
		part(29, 8, 9, 28, kit.Shape{Fill: kit.Granite})
		part(12, 21, 5, 13, kit.Shape{Fill: kit.Granite})
	}}
}

// faceless is the outline of an Identity with no portrait, which asks for one.
func faceless(side float32) kit.Node {
	return kit.Drawing{Width: side, Height: side, Paint: func(pen *kit.Pen, box kit.Rect) {
		pen.Rect(box, kit.Shape{Fill: kit.Well, Stroke: kit.Border, Radius: cornerOf(side)})
		pen.Disc(box.X+side/2, box.Y+side*0.3, side/8, kit.Outline, kit.Clear)
		pen.Rect(kit.Rect{X: box.X + side*0.28, Y: box.Y + side*0.47, W: side * 0.44, H: side * 0.2}, kit.Shape{Fill: kit.Outline, Radius: side / 10})
		if side >= portraitSide {
			pen.Put(kit.Rect{X: box.X, Y: box.Y + side*0.74, W: side, H: 16}, kit.Text("Add a portrait").Size(11).Ink(kit.Blue).Centre())
		}
	}}
}

// HeaderPortrait is the face that stands for the Roan now.
func (p *Page) HeaderPortrait() kit.Node {
	const side = 52
	if p.desk.Sheet().Kind == sheet.GM {
		return vast(side)
	}
	button := p.PortraitButton(p.desk.Sheet().Face(), side)
	button.ID = "Portrait"
	return button
}

// PortraitButton is the portrait of an Identity or, for NoSlot, the Roan's own. A click changes it.
func (p *Page) PortraitButton(slot sheet.Slot, side float32) kit.Button {
	button := kit.Button{ID: fmt.Sprint("Portrait ", slot), Look: kit.Look{PadX: 2, PadY: 2}, OnTap: func() { p.choose(slot) }}
	switch {
	case p.desk.Sheet().PortraitOf(slot).Image != "":
		button.Content = drawn(p.faces[slot].picture, side)
		button.Menu = func() []*fyne.MenuItem { return p.portraitMenu(slot) }
	case slot == sheet.NoSlot:
		button.Content = vast(side)
	default:
		button.Content = faceless(side)
	}
	return button
}

func (p *Page) portraitMenu(slot sheet.Slot) []*fyne.MenuItem {
	return []*fyne.MenuItem{
		p.desk.View.Item("Move or zoom…", func() { p.reframe(slot) }),
		p.desk.View.Item("Choose another portrait…", func() { p.choose(slot) }),
		p.desk.View.Item("Remove the portrait", p.desk.Doing(sheet.SetPortrait{Slot: slot})),
	}
}
