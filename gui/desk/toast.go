package desk

import (
	"time"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/gui/parts"
)

// toast is a passing message, which needs no answer.
type toast struct {
	text    string
	refusal bool
	until   time.Time
}

func (t toast) patch() kit.Node {
	mark, ink := "✓  ", kit.Green
	if t.refusal {
		mark, ink = "!  ", kit.Hurt
	}
	text := kit.Rich(kit.Span{Text: mark, Ink: ink, Bold: true}, kit.Span{Text: t.text}).Size(12).Lines(8)
	return kit.Box{Shape: kit.Shape{Fill: kit.Raised, Stroke: ink, Radius: 8}, PadX: 10, PadY: 4, Child: text}
}

// banner is the toast at the top of the window, over the name and the clocks.
func (t toast) banner() kit.Node {
	if t.text == "" {
		return nil
	}
	return kit.Pad(4, 4, kit.Align(1, 0, kit.AtMost(620, t.patch())))
}

// Toast is the passing message, to be stacked over the top of the window so that it covers
// no button: in the empty corner at its foot if that has room, or else over the clocks.
func (d *Desk) Toast(corner fyne.Size) kit.Node {
	if d.toast.text == "" || d.TopDialog() != nil {
		return nil
	}
	patch := kit.AtMost(max(corner.Width, 1), d.toast.patch())
	if kit.Measure(patch, corner.Width).Height <= corner.Height {
		return kit.Pad(12, 2, kit.Align(1, 1, patch))
	}
	return kit.Align(0, 0, kit.Width(min(d.Width(), 830), d.toast.banner()))
}

// ClearRefusal takes away a refusal that the player has moved on from.
func (d *Desk) ClearRefusal() {
	if d.toast.refusal {
		d.toast = toast{}
	}
}

// ExpireToast takes away a message that has had its time.
func (d *Desk) ExpireToast() {
	if d.toast.text != "" && time.Now().After(d.toast.until) {
		d.toast = toast{}
		d.Redraw()
	}
}

// Say tells the player that something was done.
func (d *Desk) Say(text string) {
	d.toast = toast{text: text, until: time.Now().Add(4 * time.Second)}
}

// Refuse says why something was not done: in the dialog if one is open.
func (d *Desk) Refuse(reason error) {
	if dialog := d.TopDialog(); dialog != nil {
		dialog.refusal = reason
		return
	}
	d.showError(reason)
}

func (d *Desk) showError(reason error) {
	d.toast = toast{text: parts.Sentence(reason), refusal: true, until: time.Now().Add(8 * time.Second)}
}
