package kit

import (
	"runtime"

	"fyne.io/fyne/v2"
)

// SteadyCursor stops a field's cursor from blinking. Fyne paints the whole window for each
// step of the fade, which takes a fifth of a core where there is no graphics card.
func SteadyCursor() {
	if runtime.GOOS != "darwin" { // there Fyne insists on its own type of settings
		fyne.SetCurrentApp(steadyApp{fyne.CurrentApp()})
	}
}

type steadyApp struct{ fyne.App }

func (a steadyApp) Settings() fyne.Settings { return steadySettings{a.App.Settings()} }

type steadySettings struct{ fyne.Settings }

func (steadySettings) ShowAnimations() bool { return false }
