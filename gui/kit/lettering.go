package kit

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// wording is all that decides how a line of text looks.
type wording struct {
	text   string
	strike *strike
	colour color.Color
}

// lettered is a line of text as a picture.
type lettered struct {
	canvas.Image

	wording wording
	pixels  image.RGBA
	next    *lettered // with the same wording
}

// lettering is a view's text in the built-in fonts. Fyne would shape each new string twice and
// rasterise every glyph of it anew, a fifth of a launch, and keep its texture for a minute.
// Here a line is put together from kept glyphs, and its picture is reused when it goes out of sight.
type lettering struct {
	shown    []*lettered
	previous map[wording]*lettered
	spare    *[]*lettered // shared by the views of one canvas
}

// begin makes the lines on screen ready to be asked for again.
func (l *lettering) begin() {
	for _, line := range slices.Backward(l.shown) { // so that twins come back in the same order
		line.next, l.previous[line.wording] = l.previous[line.wording], line
	}
	l.shown = l.shown[:0]
}

// end sets aside those that were not.
func (l *lettering) end() {
	for _, line := range l.previous {
		for ; line != nil; line = line.next {
			*l.spare = append(*l.spare, line)
		}
	}
	clear(l.previous)
}

func (l *lettering) line(on fyne.Canvas, w wording) *lettered {
	line := l.previous[w]
	if line != nil {
		l.previous[w] = line.next
	} else {
		if last := len(*l.spare) - 1; last >= 0 {
			line, *l.spare = (*l.spare)[last], (*l.spare)[:last]
			on.Refresh(&line.Image) // drops the old texture, even if Fyne has forgotten which canvas it was on
		} else {
			line = &lettered{}
			line.Image.Image, line.ScaleMode = &line.pixels, canvas.ImageScaleFastest
		}
		line.wording = w
		w.strike.write(&line.pixels, w.text, w.colour)
	}
	l.shown = append(l.shown, line)
	return line
}

func (p *Pen) text(box Rect, text string, font Font, ink Ink, align fyne.TextAlign) {
	text = strings.TrimRight(text, " ")
	if !p.sees(box) || text == "" {
		return
	}
	colour := p.palette.colour(cmp.Or(ink, Strong))
	if !font.covers(text) {
		t := p.surface.texts.next()
		t.Text, t.TextSize, t.Color, t.Alignment, t.TextStyle = text, font.size(), colour, align, font.style()
		p.add(t, box)
		return
	}
	scale := p.view.scale
	line := p.view.lettering.line(p.view.Canvas, wording{text, font.strike(scale), colour})
	size := fyne.NewSize(float32(line.pixels.Rect.Dx())/scale, float32(line.pixels.Rect.Dy())/scale)
	at := fyne.NewPos(round(box.X)-float32(line.wording.strike.overhang())/scale, round(box.Y)+max(round(box.H)-lineHeight*font.size(), 0)/2)
	if align == fyne.TextAlignCenter {
		at.X = round(box.X) + (round(box.W)-size.Width)/2
	}
	// Fyne rounds each edge to a pixel. Off the half, both go the same way and the picture is not stretched.
	line.Move(at.AddXY(0.01, 0.01))
	line.Resize(size)
	p.surface.objects = append(p.surface.objects, &line.Image)
}

// Reads is the text that an object in the view shows, if any.
func (v *View) Reads(object fyne.CanvasObject) string {
	if text, ok := object.(*canvas.Text); ok {
		return text.Text
	}
	for _, line := range v.lettering.shown {
		if object == &line.Image {
			return line.wording.text
		}
	}
	return ""
}
