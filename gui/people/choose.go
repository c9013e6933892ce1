package people

import (
	"errors"
	"image"
	"path/filepath"

	"roan/gui/parts/picker"
	"roan/sheet"
	"roan/sheet/portrait"
	"roan/sheet/tomlfile"
)

// The menu's commands are for the portrait that the header shows.

// ChoosePortrait asks for a picture.
func (p *Page) ChoosePortrait() { p.choose(p.desk.Sheet().Face()) }

// FramePortrait moves and zooms the portrait.
func (p *Page) FramePortrait() { p.reframe(p.desk.Sheet().Face()) }

// RemovePortrait takes the portrait off the sheet.
func (p *Page) RemovePortrait() { p.desk.Doing(sheet.SetPortrait{Slot: p.desk.Sheet().Face()})() }

// HasPortrait says why there is none to frame or remove.
func (p *Page) HasPortrait() error {
	if s := p.desk.Sheet(); s.PortraitOf(s.Face()).Image == "" {
		return errors.New("there is no portrait yet")
	}
	return nil
}

// Dropped offers a picture's file as a portrait.
func (p *Page) Dropped(path string) {
	if p.desk.Sheet().Kind == sheet.GM {
		p.desk.Refuse(p.desk.Sheet().CanAct())
		return
	}
	p.load(p.desk.Sheet().Face(), path)
}

func (p *Page) choose(slot sheet.Slot) {
	take := func(path string) { p.load(slot, path) }
	if p.folder != "" {
		picker.FileIn(p.desk, p.folder, "Choose a portrait", picker.Pictures, take)
		return
	}
	picker.Picture(p.desk, "Choose a portrait", take)
}

func (p *Page) load(slot sheet.Slot, path string) {
	p.folder = filepath.Dir(path)
	p.offer(slot, true, func() (sheet.Portrait, error) {
		kept, err := portrait.Load(path)
		return sheet.Portrait{Image: kept}, tomlfile.Named(path, err)
	})
}

func (p *Page) reframe(slot sheet.Slot) {
	kept := *p.desk.Sheet().PortraitOf(slot)
	p.offer(slot, false, func() (sheet.Portrait, error) { return kept, nil })
}

// offer gets a portrait ready on another goroutine, and then opens it in the frame.
func (p *Page) offer(slot sheet.Slot, isNew bool, read func() (sheet.Portrait, error)) {
	asked := p.desk.Session
	p.desk.Background(func() func() {
		var whole *image.RGBA
		kept, err := read()
		if err == nil {
			whole, err = portrait.Decode([]byte(kept.Image))
		}
		return func() {
			if err != nil {
				p.desk.Refuse(err)
			} else if p.desk.Session == asked {
				p.frameDialog(&framing{SetPortrait: sheet.SetPortrait{Slot: slot, Portrait: kept}, whole: whole}, isNew)
			}
			p.desk.Redraw()
		}
	})
}
