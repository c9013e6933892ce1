package gui

import (
	"image"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func brightness(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

// strokes counts the sharp changes of brightness along the rows of an area. Letters have many, and a plate has none.
func strokes(picture image.Image, area image.Rectangle) int {
	count := 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X + 1; x < area.Max.X; x++ {
			if step := brightness(picture.At(x, y)) - brightness(picture.At(x-1, y)); max(step, -step) > 20 {
				count++
			}
		}
	}
	return count
}

func (p *player) areaOf(object fyne.CanvasObject) image.Rectangle {
	at := p.desk.App.Driver().AbsolutePositionForObject(object)
	end := at.Add(object.Size())
	return image.Rect(int(at.X), int(at.Y), int(end.X), int(end.Y))
}

func TestEveryTabPaintsItsWords(t *testing.T) {
	p := inAFight(t)
	p.resize(fyne.NewSize(1280, 1000)) // so that no line is scrolled half out of sight
	for _, theme := range []string{"Dark", "Light"} {
		p.menu(theme)
		for _, tab := range p.tabs() {
			p.show(tab)
			p.quiet()
			picture, lines := p.fyne.Canvas().Capture(), 0
			for _, object := range test.LaidOutObjects(p.front()) {
				text := []rune(p.front().Reads(object))
				if len(text) < 3 {
					continue
				}
				lines++
				if got := strokes(picture, p.areaOf(object)); got < 4*len(text) {
					t.Errorf("%s, %s: %q has %d strokes", theme, tab, string(text), got)
				}
			}
			if dark := brightness(picture.At(2, 998)) < 128; lines < 20 || dark != (theme == "Dark") {
				t.Errorf("%s, %s: %d lines, on dark: %v", theme, tab, lines, dark)
			}
		}
	}
}

func TestAnotherNumberPaintsOtherPixels(t *testing.T) {
	p := newPlayer(t)
	painted := map[string]string{}
	for _, number := range []string{"1", "7", "-1", "3", "8"} {
		p.fill("BASE POW 2", number)
		p.enter()
		picture, area := p.fyne.Canvas().Capture(), p.areaOf(p.control("BASE POW 2"))
		var pixels []byte
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				pixels = append(pixels, byte(brightness(picture.At(x, y))))
			}
		}
		if other, twice := painted[string(pixels)]; twice {
			t.Errorf("%s looks like %s", number, other)
		}
		painted[string(pixels)] = number
	}
}
