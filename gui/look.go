package gui

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"strconv"
	"sync"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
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

// zoomTo keeps the window's size on screen, so that what it holds grows and scrolls.
func (w *window) zoomTo(zoom float32) {
	was := cmp.Or(w.prefs.Zoom, 1)
	w.prefs.Zoom = clampZoom(zoom)
	size, ratio := w.fyne.Canvas().Size(), was/w.prefs.Zoom
	w.applyLook()
	// Fyne rounds up to whole pixels, which would add one at each step.
	w.fyne.Resize(fyne.NewSize(size.Width*ratio, size.Height*ratio).SubtractWidthHeight(0.5/w.prefs.Zoom, 0.5/w.prefs.Zoom))
	w.savePrefs()
	w.say(fmt.Sprintf("Zoom %.0f%%", w.prefs.Zoom*100))
}

func (w *window) zoomBy(step float32) { w.zoomTo(cmp.Or(w.prefs.Zoom, 1) + step) }

func (w *window) setTheme(theme kit.Theme) {
	w.prefs.Theme = string(theme)
	w.applyLook()
	w.savePrefs()
}
