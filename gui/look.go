package gui

import (
	"cmp"

	"roan/gui/kit"
)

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
