package setup

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/picker"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// settingsForm is the table's settings, with a way to read the GM's file of them.
func (p *Page) settingsForm(settings *rules.Settings) kit.Node {
	stat := func(label string, stat *rules.Stat) kit.Node {
		return parts.Labelled(label, kit.Select(p.desk.View, label, rules.SettingStats, *stat, rules.Stat.String, kit.Set(stat)))
	}
	spreads := func(spread rules.Spread) string { return [...]string{"any stat", "an uninjured stat"}[spread] }
	return kit.Column(6,
		kit.Row(8,
			kit.GrowBy(2, parts.Evenly(stat("To Hit adds", &settings.ToHit), stat("To Defend adds", &settings.ToDefend), stat("Defense adds", &settings.Defense))),
			kit.Grow(parts.Labelled("Damage goes on", kit.Select(p.desk.View, "Damage goes on", rules.Spreads, settings.DamageGoesTo, spreads, kit.Set(&settings.DamageGoesTo))))).FoldUnder(440),
		kit.Row(0, parts.Link("Read the GM's settings file…", func() {
			picker.File(p.desk, "Read the table's settings", []string{library.Ext}, func(path string) {
				desk.Fetch(p.desk, func() (rules.Settings, error) { return tomlfile.LoadSettings(path) }, kit.Set(settings))
			})
		})))
}

// TableSettings shows the settings of the open sheet.
func (p *Page) TableSettings() {
	if p.desk.Sheet().Kind == sheet.GM {
		p.SettingsDialog(rules.DefaultSettings)
	} else {
		p.SettingsDialog(p.desk.Sheet().Settings)
	}
}

// SettingsDialog offers settings for the open sheet.
func (p *Page) SettingsDialog(settings rules.Settings) {
	d := &desk.Dialog{
		Title: "Table settings", Width: 580, OK: "Apply",
		Body: func() kit.Node {
			return kit.Column(parts.Gap, parts.Prose("The rules leave these open, so they are the GM's to decide. Each character keeps its own copy."), p.settingsForm(&settings))
		},
		Extras: func() []kit.Node {
			return []kit.Node{parts.Link("Save as a file for players…", func() {
				picker.Save(p.desk, picker.Saving{Title: "Save the table's settings", Name: "Table settings", Ext: library.Ext, Folder: picker.BesideLibrary(p.desk), Write: picker.WriteNew(p.desk, tomlfile.EncodeSettings(settings))})
			})}
		},
	}
	if p.desk.Sheet().Kind == sheet.GM { // there is no character to apply them to, only players to hand them to
		d.OK = ""
		p.desk.Open(d)
		return
	}
	p.desk.OpenForm(d, func() (sheet.Action, error) { return sheet.SetSettings{Settings: settings}, nil }, nil)
}
