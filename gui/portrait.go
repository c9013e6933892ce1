package gui

import (
	"image"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/portrait"
	"roan/sheet/tomlfile"
)

const portraitSide = 52

// shownPortrait is the sheet's portrait, decoded in the background.
type shownPortrait struct {
	kept    string
	picture image.Image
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

func (w *window) portraitButton() kit.Node {
	if kept := w.sheet().Portrait; kept != w.portrait.kept {
		if w.portrait = (shownPortrait{kept: kept}); kept != "" {
			w.background(func() func() {
				show := w.decodePortrait(kept)
				return func() {
					show()
					w.redraw()
				}
			})
		}
	}
	content := vast()
	if picture := w.portrait.picture; picture != nil {
		content = kit.Drawing{Width: portraitSide, Height: portraitSide, Paint: func(p *kit.Pen, box kit.Rect) { p.Picture(box, picture, 9) }}
	}
	b := kit.Button{ID: "Portrait", Content: content, Look: kit.Look{PadX: 2, PadY: 2}, OnTap: w.choosePortrait}
	if w.portrait.kept != "" {
		b.Menu = func() []*fyne.MenuItem {
			return []*fyne.MenuItem{w.view.Item("Choose another portrait…", w.choosePortrait), w.view.Item("Remove the portrait", w.doing(sheet.SetPortrait{}))}
		}
	}
	return b
}

// decodePortrait may run on any goroutine. What it returns shows the picture, if that is still the sheet's.
func (w *window) decodePortrait(kept string) (show func()) {
	picture, err := portrait.Square(kept, 4*portraitSide)
	return func() {
		if kept == "" || kept != w.sheet().Portrait {
			return
		}
		if w.portrait = (shownPortrait{kept, picture}); err != nil {
			w.notify("The portrait cannot be shown: " + err.Error() + ".")
		}
	}
}

func (w *window) choosePortrait() { w.pickFile("Choose a portrait", pictureExts, w.setPortrait) }

func (w *window) setPortrait(path string) {
	if err := w.needsRoan(); err != nil {
		w.refuse(err)
		return
	}
	asked := w.session
	w.background(func() func() {
		kept, err := portrait.Load(path)
		return func() {
			if err != nil {
				w.refuse(tomlfile.Named(path, err))
			} else if w.session == asked {
				w.do(sheet.SetPortrait{Image: kept})
			}
			w.redraw()
		}
	})
}
