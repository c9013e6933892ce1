//go:build windows || darwin

package gui

import "fyne.io/fyne/v2"

// followSystem leaves the watching to Fyne, which does it only if SetTheme has not been called when it starts.
func (p *program) followSystem() {
	settings := p.App.Settings()
	if quietly, ok := settings.(interface{ OverrideTheme(fyne.Theme, string) }); ok {
		quietly.OverrideTheme(p.theme(), settings.PrimaryColor())
	} else {
		p.applyTheme()
	}
	settings.AddListener(func(fyne.Settings) {
		if settings.Theme() != p.theme() { // Fyne has put back its own
			p.Later(p.applyTheme)
		}
	})
}
