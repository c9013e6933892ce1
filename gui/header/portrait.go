package header

import (
	"image"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/gui/parts/picker"
	"roan/sheet"
	"roan/sheet/portrait"
	"roan/sheet/tomlfile"
)

const portraitSide = 52

// Portrait is a sheet's portrait, decoded for the header.
type Portrait struct {
	kept    sheet.Portrait
	picture image.Image
	err     error
}

// Decode reads a sheet's portrait. It may run on any goroutine.
func Decode(s *sheet.Sheet) Portrait {
	decoded := Portrait{kept: s.Portrait}
	if s.Portrait.Image == "" {
		return decoded
	}
	whole, err := portrait.Decode([]byte(s.Portrait.Image))
	decoded.err = err
	if err == nil {
		decoded.picture = portrait.Framed(whole, s.Portrait.Crop, 4*portraitSide)
	}
	return decoded
}

// Show shows a decoded portrait, if it is still the sheet's.
func (h *Header) Show(decoded Portrait) {
	if decoded.kept != h.desk.Sheet().Portrait {
		return
	}
	h.portrait = decoded
	if decoded.err != nil {
		h.desk.Notify("The portrait cannot be shown: " + decoded.err.Error() + ".")
	}
}

// Update begins to decode a portrait that has changed. The window calls it after each gesture.
func (h *Header) Update() {
	if h.desk.Sheet().Portrait == h.portrait.kept {
		return
	}
	s := *h.desk.Sheet()
	h.portrait = Portrait{kept: s.Portrait}
	h.desk.Background(func() func() {
		decoded := Decode(&s)
		return func() {
			h.Show(decoded)
			h.desk.Redraw()
		}
	})
}

// vast is the picture of a Roan with no portrait: a blue tower on pink sand, under a black sky.
func vast() kit.Node {
	return kit.Drawing{Width: portraitSide, Height: portraitSide, Paint: func(p *kit.Pen, box kit.Rect) {
		part := func(x, y, width, height float32, shape kit.Shape) {
			p.Rect(kit.Rect{X: box.X + x, Y: box.Y + y, W: width, H: height}, shape)
		}
		p.Rect(box, kit.Shape{Fill: kit.Sky, Stroke: kit.Outline, Radius: 9})
		part(0, 33, portraitSide, 19, kit.Shape{Fill: kit.Sand, Radius: 9})
		part(0, 33, portraitSide, 9, kit.Shape{Fill: kit.Sand})
		part(29, 8, 9, 28, kit.Shape{Fill: kit.Granite})
		part(12, 21, 5, 13, kit.Shape{Fill: kit.Granite})
	}}
}

func (h *Header) portraitButton() kit.Node {
	button := kit.Button{ID: "Portrait", Content: vast(), Look: kit.Look{PadX: 2, PadY: 2}, OnTap: h.ChoosePortrait}
	if picture := h.portrait.picture; picture != nil {
		paint := func(p *kit.Pen, box kit.Rect) { p.Picture(box, picture, 9) }
		button.Content = kit.Drawing{Width: portraitSide, Height: portraitSide, Paint: paint}
	}
	if h.portrait.kept.Image != "" {
		button.Menu = h.portraitMenu
	}
	return button
}

func (h *Header) portraitMenu() []*fyne.MenuItem {
	return []*fyne.MenuItem{
		h.desk.View.Item("Choose another portrait…", h.ChoosePortrait),
		h.desk.View.Item("Remove the portrait", h.desk.Doing(sheet.SetPortrait{})),
	}
}

// ChoosePortrait asks for a picture.
func (h *Header) ChoosePortrait() {
	picker.File(h.desk, "Choose a portrait", picker.Pictures, h.SetPortrait)
}

// SetPortrait takes the portrait from a picture's file.
func (h *Header) SetPortrait(path string) {
	if h.desk.Sheet().Kind == sheet.GM {
		h.desk.Refuse(h.desk.Sheet().CanAct())
		return
	}
	asked := h.desk.Session
	h.desk.Background(func() func() {
		kept, err := portrait.Load(path)
		return func() {
			if err != nil {
				h.desk.Refuse(tomlfile.Named(path, err))
			} else if h.desk.Session == asked {
				h.desk.Do(sheet.SetPortrait{Portrait: sheet.Portrait{Image: kept}})
			}
			h.desk.Redraw()
		}
	})
}
