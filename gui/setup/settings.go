package setup

import (
	"cmp"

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
func (p *Page) settingsForm(settings *rules.Settings, start *string) kit.Node {
	stat := func(label string, stat *rules.Stat) kit.Node {
		return parts.Labelled(label, kit.Select(p.desk.View, label, rules.SettingStats, *stat, rules.Stat.String, kit.Set(stat)))
	}
	stats := parts.Evenly(stat("To Hit adds", &settings.ToHit), stat("To Defend adds", &settings.ToDefend), stat("Defense adds", &settings.Defense))
	spreadName := func(spread rules.Spread) string { return [...]string{"any stat", "an uninjured stat"}[spread] }
	spread := kit.Select(p.desk.View, "Damage goes on", rules.Spreads, settings.DamageGoesTo, spreadName, kit.Set(&settings.DamageGoesTo))
	take := func(read sheet.SetSettings) {
		*settings = read.Settings
		*start = cmp.Or(read.MindGapStart.String(), *start)
	}
	return kit.Column(6,
		kit.Row(8, kit.GrowBy(2, stats), kit.Grow(parts.Labelled("Damage goes on", spread))).FoldUnder(440),
		kit.Row(0, parts.Link("Read the GM's settings file…", func() { p.readSettings(take) })))
}

func (p *Page) readSettings(then func(sheet.SetSettings)) {
	picker.File(p.desk, "Read the table's settings", []string{library.Ext}, func(path string) {
		desk.Fetch(p.desk, func() (sheet.SetSettings, error) { return tomlfile.LoadSettings(path) }, then)
	})
}

// TableSettings shows the settings of the open sheet.
func (p *Page) TableSettings() { p.SettingsDialog(p.desk.Sheet().Table()) }

// SettingsDialog offers settings for the open sheet. A GM's can also be given to the players.
func (p *Page) SettingsDialog(offered sheet.SetSettings) {
	isGM := p.desk.Sheet().Kind == sheet.GM
	settings, start := offered.Settings, offered.MindGapStart.String()
	chosen := func() (sheet.SetSettings, error) {
		var form parts.Form
		table := sheet.SetSettings{Settings: settings, MindGapStart: form.Box("Starting Mind Gap", start)}
		return table, form.Err
	}
	about := "The rules leave these open, so they are the GM's to decide. Each character keeps its own copy."
	if isGM {
		about = "The rules leave these open, so they are yours to decide. Posts are checked by them. A player takes them by pasting your post, or from a file."
	}
	if differences := offered.Differences(p.desk.Sheet()); differences != "" {
		about = "The GM's settings differ from this sheet's: " + differences + ". Apply takes them."
	}
	d := &desk.Dialog{Title: "Table settings", Width: 620, OK: "Apply", Body: func() kit.Node {
		startField := kit.Width(116, parts.NumberField("Starting Mind Gap", &start))
		return kit.Column(parts.Gap, parts.Prose(about), kit.Align(0, 0, startField), p.settingsForm(&settings, &start))
	}}
	// giving is a handler that is called only with settings that can be applied.
	giving := func(give func(sheet.SetSettings)) func() {
		return func() {
			p.desk.Submit(d, func() {
				table, _ := chosen()
				give(table)
			})
		}
	}
	d.Extras = func() []kit.Node {
		asPost := giving(func(table sheet.SetSettings) { p.postSettings(d, table) })
		return []kit.Node{kit.When(isGM, parts.Link("Copy as a post", asPost)), parts.Link("Save as a file for players…", giving(p.saveSettings))}
	}
	p.desk.OpenForm(d, func() (sheet.Action, error) { return chosen() }, nil)
}

// postSettings copies the settings at once if nothing else is being written. Otherwise they join the draft.
func (p *Page) postSettings(dialog *desk.Dialog, table sheet.SetSettings) {
	p.desk.Close(dialog)
	alone := p.desk.Sheet().Draft.Blank()
	_, done := p.desk.Post(desk.Posting{Action: sheet.GiveSettings{SetSettings: table}, Copy: alone})
	if done && !alone {
		p.desk.Writer.Open()
	}
}

// saveSettings also keeps a GM's settings, so that the file and the table cannot differ.
func (p *Page) saveSettings(table sheet.SetSettings) {
	if s := p.desk.Sheet(); s.Kind == sheet.GM && table != s.Table() {
		p.desk.Do(table)
	}
	picker.Save(p.desk, picker.Saving{
		Title: "Save the table's settings", Name: "Table settings", Ext: library.Ext,
		Folder: picker.BesideLibrary(p.desk), Write: picker.WriteNew(p.desk, tomlfile.EncodeSettings(table)),
	})
}
