// Package kit draws a window from a description of it.
//
// A screen is a function that returns a tree of Nodes. After each gesture the
// View calls it again and moves the same few Fyne objects to match, so nothing
// on screen can be stale, memory stays flat, and only what is visible is drawn.
// The package knows nothing of the game.
package kit

import (
	"math"
	"strconv"

	"fyne.io/fyne/v2"
)

const (
	textSize = 13
	radius   = 6
	// ControlHeight is the height of a field or a button.
	ControlHeight = 28
)

// Node is one part of a screen. A nil Node in a row or column takes no room.
type Node interface {
	// measure is the size that the node wants when it may be at most width wide.
	measure(width float32) fyne.Size
	place(p *Pen, box Rect)
}

// Rect is an area of a view.
type Rect struct{ X, Y, W, H float32 }

// Inset is the area less a margin.
func (r Rect) Inset(x, y float32) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// View is a widget that shows what Build returns.
type View struct {
	surface

	Canvas fyne.Canvas
	Build  func() Node
	// Changed is called after any handler has run. It should redraw every view of the window.
	Changed func()
	// Refuse tells the player why a control did nothing.
	Refuse func(reason error)
	// OnPress, if set, is called before any button acts.
	OnPress func()
	// OnEnter and OnEscape take those keys when the focused control has no use for them.
	OnEnter, OnEscape func()
	// OnShortcut may take a shortcut before the field that has the keyboard does.
	OnShortcut func(fyne.Shortcut) bool

	controls, previous map[string]fyne.CanvasObject
	lettering          lettering
	scale              float32        // pixels to a unit, when it was last drawn
	focus              fyne.Focusable // when it was last drawn
	drawing            bool
	askedAgain         bool // Refresh was called while drawing
	wantFocus          string
	wantSelected       *selection
	wantSeen           []string
}

// NewView makes an empty view on a canvas.
func NewView(canvas fyne.Canvas) *View {
	v := &View{
		Canvas: canvas, controls: map[string]fyne.CanvasObject{}, previous: map[string]fyne.CanvasObject{},
		lettering: lettering{previous: map[wording]*lettered{}, spare: new([]*lettered)},
	}
	v.ExtendBaseWidget(v)
	return v
}

// Overlay makes an empty view to go over this one, with the same handlers. Close it when it is taken away.
func (v *View) Overlay() *View {
	over := NewView(v.Canvas)
	over.Changed, over.Refuse, over.OnShortcut, over.lettering.spare = v.Changed, v.Refuse, v.OnShortcut, v.lettering.spare
	return over
}

// Close ends the view's drawing, and gives up its text for reuse.
func (v *View) Close() {
	v.Build = nil
	v.lettering.begin()
	v.lettering.end()
	for _, control := range v.controls {
		letGo(control)
	}
	v.empty()
	clear(v.controls)
	clear(v.previous)
}

// Resize lays the view out again.
func (v *View) Resize(size fyne.Size) {
	if size != v.Size() {
		v.surface.Resize(size)
		v.Refresh()
	}
}

// Refresh builds the screen again and brings the objects into line with it.
func (v *View) Refresh() {
	size := v.Size()
	if v.drawing {
		v.askedAgain = true
		return
	}
	if size.IsZero() || v.Build == nil {
		return
	}
	v.drawing, v.askedAgain = true, false
	v.controls, v.previous = v.previous, v.controls
	clear(v.controls)
	whole := Rect{0, 0, size.Width, size.Height}
	v.scale, v.focus = v.canvasScale(), v.Canvas.Focused()
	v.lettering.begin()
	v.draw(&Pen{view: v, palette: currentPalette(), clip: whole}, v.Build(), whole)
	v.lettering.end()
	v.settleFocus()
	v.drawing = false
	if v.askedAgain {
		v.Refresh()
	}
}

// settleFocus takes the focus off a control that is gone, and gives it to one that asked.
func (v *View) settleFocus() {
	focused := v.Canvas.Focused()
	for id, control := range v.previous {
		if v.controls[id] == control {
			continue
		}
		if focusable, ok := control.(fyne.Focusable); ok && focusable == focused {
			v.Canvas.Unfocus()
		}
		letGo(control)
	}
	if control, ok := v.controls[v.wantFocus].(fyne.Focusable); ok {
		if w, isEditor := control.(*editor); isEditor && v.wantSelected != nil {
			w.take(v.wantSelected)
		}
		if w, isField := control.(*field); isField && !w.focused {
			w.OnChanged = nil // so that it loads afresh, with all of its text selected
		}
		v.Canvas.Focus(control)
	}
	seen := v.wantSeen
	v.wantFocus, v.wantSelected, v.wantSeen = "", nil, nil
	for _, id := range seen {
		if control, ok := v.controls[id].(interface{ show() }); ok {
			control.show()
		}
	}
}

// Reveal scrolls to each control in turn at the next Refresh.
func (v *View) Reveal(ids ...string) { v.wantSeen = ids }

// Focus gives the keyboard to a control at the next Refresh.
func (v *View) Focus(id string) { v.wantFocus = id }

// Focused is the ID of the control that has the keyboard, or is empty. Build may call it.
func (v *View) Focused() string {
	focused, _ := v.Canvas.Focused().(fyne.CanvasObject)
	for _, controls := range []map[string]fyne.CanvasObject{v.controls, v.previous} {
		for id, control := range controls {
			if control == focused {
				return id
			}
		}
	}
	return ""
}

// Nth is the ID that a view gives to the nth control with the same ID.
func Nth(id string, n int) string {
	if n == 1 {
		return id
	}
	return id + "#" + strconv.Itoa(n)
}

// Control is the widget with an ID, or nil.
func (v *View) Control(id string) fyne.CanvasObject { return v.controls[id] }

// Key handles a key that no control wanted.
func (v *View) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn, fyne.KeyEnter:
		v.run(v.OnEnter)
	case fyne.KeyEscape:
		v.run(v.OnEscape)
	case fyne.KeyPageDown:
		v.page(1)
	case fyne.KeyPageUp:
		v.page(-1)
	case fyne.KeyEnd:
		v.page(math.MaxInt32)
	case fyne.KeyHome:
		v.page(math.MinInt32)
	}
}

func (v *View) takes(shortcut fyne.Shortcut) bool {
	return v.OnShortcut != nil && v.OnShortcut(shortcut)
}

func (v *View) run(handler func()) {
	if handler != nil {
		handler()
	}
	v.Changed()
}

// smallest is the least that a window may be; anything under the screen's own size scrolls.
var smallest = fyne.NewSize(320, 200)

// MinSize implements fyne.Widget. Fyne asks before each paint, and gives no other sign
// that the scale has changed, or that the focus has gone nowhere.
func (v *View) MinSize() fyne.Size {
	if v.scale != 0 && (v.scale != v.canvasScale() || v.focus != v.Canvas.Focused()) {
		v.Refresh()
	}
	return smallest
}

// canvasScale counts a Retina screen's own doubling, which Canvas.Scale leaves out.
func (v *View) canvasScale() float32 {
	const far = 10_000
	pixels, _ := v.Canvas.PixelCoordinateForPosition(fyne.NewPos(far, 0))
	return float32(pixels) / far
}
