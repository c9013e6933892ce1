// Package native does what Fyne has no call for, through GLFW, the library under it.
// For a window that Fyne did not make with GLFW, nothing here does anything.
package native

import (
	"io"
	"log"
	"os"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Connect reports whether the display answers. GLFW only logs that it does not, and panics at the next call.
func Connect() (connected bool) {
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	defer func() { connected = recover() == nil && connected }()
	if glfw.Init() != nil {
		return false
	}
	glfw.DefaultWindowHints()
	return true
}

// Window is the system's side of a Fyne window. Use it only on the windows' goroutine.
type Window struct {
	fyne fyne.Window
	glfw *glfw.Window // nil if it is out of reach
}

// Of finds the system's side of a window that has been shown.
func Of(window fyne.Window) Window {
	w := Window{fyne: window}
	if drawn, ok := window.(interface{ RunWithContext(func()) }); ok {
		drawn.RunWithContext(func() { w.glfw = glfw.GetCurrentContext() })
	}
	return w
}

// KeepOnTop holds the window in front of other programs', or lets it go behind them again.
func (w Window) KeepOnTop(onTop bool) {
	if w.glfw == nil {
		return
	}
	floating := glfw.False
	if onTop {
		floating = glfw.True
	}
	w.glfw.SetAttrib(glfw.Floating, floating)
}

// FitScreen shrinks a window that was asked to be larger than any screen, as one is at 200%.
func (w Window) FitScreen(asked fyne.Size) {
	if w.glfw == nil {
		return
	}
	var x, y, width, height int
	for _, monitor := range glfw.GetMonitors() {
		if left, top, wide, tall := monitor.GetWorkarea(); wide*tall > width*height {
			x, y, width, height = left, top, wide, tall
		}
	}
	left, top, right, bottom := w.glfw.GetFrameSize()
	scale := w.fyne.Canvas().Scale()
	room := fyne.NewSize(float32(width-left-right)/scale, float32(height-top-bottom)/scale)
	if fitted := asked.Min(room); width > 0 && fitted != asked {
		w.fyne.Resize(fitted)
		w.glfw.SetPos(x+left, y+top)
	}
}
