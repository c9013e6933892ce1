package gui

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"strconv"
	"sync"

	"roan/gui/desk"

	"fyne.io/fyne/v2"
)

// startingScale is the FYNE_SCALE that the player set for all Fyne programs, on which zoom builds.
var startingScale = sync.OnceValue(func() float64 {
	scale, _ := strconv.ParseFloat(os.Getenv("FYNE_SCALE"), 32) // 0 if unset or "auto"
	return cmp.Or(scale, 1)
})

func clampZoom(zoom float32) float32 {
	return float32(math.Round(float64(min(max(zoom, 0.6), 3))*10) / 10)
}

// setZoom goes through the environment, the only way that Fyne offers a program to set its scale.
func setZoom(zoom float32) {
	_ = os.Setenv("FYNE_SCALE", fmt.Sprint(startingScale()*float64(clampZoom(zoom)))) // the name is valid, so it cannot fail
}

// zoom scales one window. It keeps the window's size on screen, so that what it holds grows and scrolls.
type zoom struct {
	program *program
	desk    *desk.Desk
	window  fyne.Window
	// unzoomed is the size at a zoom of 1. Fyne rounds up to whole pixels at each
	// step, so a run of steps goes by the size before the first.
	unzoomed fyne.Size
}

func (z *zoom) level() float32 { return cmp.Or(z.program.Prefs.Zoom, 1) }

func (z *zoom) by(step float32) { z.to(z.level() + step) }

func (z *zoom) to(level float32) {
	z.noteResizing()
	level = clampZoom(level)
	z.program.Prefs.Zoom = level
	setZoom(level)
	z.program.applyTheme() // which has Fyne look at the scale again
	z.window.Resize(fyne.NewSize(z.unzoomed.Width/level, z.unzoomed.Height/level))
	z.program.SavePrefs()
	z.desk.Say(fmt.Sprintf("Zoom %.0f%%", level*100))
}

// noteResizing takes the window's size afresh if it has changed by more than rounding explains.
func (z *zoom) noteResizing() {
	const rounding = 10
	size := z.window.Canvas().Size()
	now := fyne.NewSize(size.Width*z.level(), size.Height*z.level())
	change := now.Subtract(z.unzoomed)
	if math.Hypot(float64(change.Width), float64(change.Height)) > rounding {
		z.unzoomed = now
	}
}
