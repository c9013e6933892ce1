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
	// Fyne rounds up to whole pixels at each step, so a run of steps goes by the size before the first.
	was, size := cmp.Or(w.program.Prefs.Zoom, 1), w.fyne.Canvas().Size()
	if now := fyne.NewSize(size.Width*was, size.Height*was); math.Hypot(float64(now.Width-w.unzoomed.Width), float64(now.Height-w.unzoomed.Height)) > 10 {
		w.unzoomed = now
	}
	w.program.Prefs.Zoom = clampZoom(zoom)
	setZoom(w.program.Prefs.Zoom)
	w.program.applyTheme() // which has Fyne look at the scale again
	w.fyne.Resize(fyne.NewSize(w.unzoomed.Width/w.program.Prefs.Zoom, w.unzoomed.Height/w.program.Prefs.Zoom))
	w.program.SavePrefs()
	w.desk.Say(fmt.Sprintf("Zoom %.0f%%", w.program.Prefs.Zoom*100))
}

func (w *window) zoomBy(step float32) { w.zoomTo(cmp.Or(w.program.Prefs.Zoom, 1) + step) }

func (p *program) theme() kit.Theme { return cmp.Or(kit.Theme(p.Prefs.Theme), p.system) }

func (p *program) applyTheme() { p.App.Settings().SetTheme(p.theme()) }

func (p *program) setTheme(theme kit.Theme) {
	p.Prefs.Theme = string(theme)
	p.applyTheme()
	p.SavePrefs()
}

func (p *program) flipOnTop() {
	p.Prefs.OnTop = !p.Prefs.OnTop
	for _, w := range p.windows {
		w.native.KeepOnTop(p.Prefs.OnTop)
	}
	p.SavePrefs()
}
