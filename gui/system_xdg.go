//go:build !windows && !darwin

package gui

import (
	"time"

	"github.com/rymdport/portal/settings"
	"github.com/rymdport/portal/settings/appearance"

	"roan/gui/kit"
)

// followSystem takes the theme from the desktop's portal. Fyne would ask it only
// after the first frame, and never for a program that has a theme of its own.
func (p *program) followSystem() {
	themes := make(chan kit.Theme)
	tell := func(scheme appearance.ColorScheme, err error) {
		switch {
		case err != nil:
			themes <- kit.SystemTheme
		case scheme == appearance.Dark:
			themes <- kit.DarkTheme
		default:
			themes <- kit.LightTheme // GNOME's light is "no preference"
		}
	}
	go func() {
		tell(appearance.GetColorScheme())
		_ = settings.OnSignalSettingChanged(func(changed settings.Changed) { // with no portal there is nothing to follow
			if changed.Namespace == appearance.Namespace && changed.Key == "color-scheme" {
				tell(appearance.ValueToColorScheme(changed.Value))
			}
		})
	}()
	select {
	case p.system = <-themes:
	case <-time.After(20 * time.Millisecond): // a portal may hang
	}
	p.applyTheme()
	go func() {
		for theme := range themes {
			p.Later(func() {
				if theme != p.system {
					p.system = theme
					p.applyTheme()
				}
			})
		}
	}()
}
