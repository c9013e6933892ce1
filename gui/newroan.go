package gui

import (
	"errors"
	"fmt"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// settingsForm is the table's settings, with a way to read the GM's file of them.
func (w *window) settingsForm(settings *rules.Settings) kit.Node {
	stat := func(label string, stat *rules.Stat) kit.Node {
		return labelled(label, kit.Select(w.view, label, rules.SettingStats, *stat, rules.Stat.String, kit.Set(stat)))
	}
	spreads := func(spread rules.Spread) string { return [...]string{"any stat", "an uninjured stat"}[spread] }
	return kit.Column(6,
		kit.Row(8,
			kit.Grow(stat("To Hit adds", &settings.ToHit)), kit.Grow(stat("To Defend adds", &settings.ToDefend)), kit.Grow(stat("Defense adds", &settings.Defense)),
			kit.GrowBy(1.5, labelled("Damage goes on", kit.Select(w.view, "Damage goes on", rules.Spreads, settings.DamageGoesTo, spreads, kit.Set(&settings.DamageGoesTo))))),
		kit.Row(0, link("Read the GM's settings file…", func() {
			w.pickFile("Read the table's settings", []string{library.Ext}, func(path string) {
				fetch(w, func() (rules.Settings, error) { return tomlfile.LoadSettings(path) }, kit.Set(settings))
			})
		})))
}

func (w *window) tableSettings() {
	if w.sheet().Kind == sheet.GM {
		w.settingsDialog(rules.DefaultSettings)
	} else {
		w.settingsDialog(w.sheet().Settings)
	}
}

func (w *window) settingsDialog(settings rules.Settings) {
	d := &dialog{
		title: "Table settings", width: 580, ok: "Apply",
		body: func() kit.Node {
			return kit.Column(gap, prose("The rules leave these open, so they are the GM's to decide. Each character keeps its own copy."), w.settingsForm(&settings))
		},
		extras: func() []kit.Node {
			return []kit.Node{link("Save as a file for players…", func() {
				w.saveDialog(saving{title: "Save the table's settings", name: "Table settings", ext: library.Ext, folder: w.besideLibrary(), write: writeNew(tomlfile.EncodeSettings(settings))})
			})}
		},
	}
	if w.sheet().Kind == sheet.GM { // there is no character to apply them to, only players to hand them to
		d.ok = ""
		w.open(d)
		return
	}
	w.openForm(d, func() (sheet.Action, error) { return sheet.SetSettings{Settings: settings}, nil }, nil)
}

// newRoan is the form of "New Roan".
type newRoan struct {
	name, player, mindGap string
	titles, defense       [3]string
	stats                 [3][len(rules.Stats)]string
	settings              rules.Settings
}

func (n *newRoan) sheet() (sheet.Sheet, error) {
	var f form
	s := sheet.Sheet{Roan: sheet.Roan{Name: strings.TrimSpace(n.name), Player: strings.TrimSpace(n.player), Settings: n.settings}}
	s.Active, s.Encounter.Round = 1, 1
	if s.Name == "" {
		return s, errors.New("the Roan needs a name")
	}
	for i := range s.Identities {
		identity := &s.Identities[i]
		if identity.Title = strings.TrimSpace(n.titles[i]); identity.Title == "" {
			return s, fmt.Errorf("the %s Identity needs a title", [...]string{"first", "second", "third"}[i])
		}
		for _, stat := range rules.Stats {
			identity.Scores[stat].Base = f.box(identity.Title+"'s "+stat.String(), n.stats[i][stat]).Value
		}
		identity.Defense = f.box(identity.Title+"'s Defense", n.defense[i]).Value
	}
	s.MindGap = f.number("Starting Mind Gap", n.mindGap)
	if s.MindGapStart = s.MindGap; f.err != nil {
		return s, f.err
	}
	return s, s.Validate()
}

func (w *window) newRoanDialog() {
	n := &newRoan{settings: rules.DefaultSettings}
	d := &dialog{title: "New Roan", width: 720, ok: "Create", focus: "Name"}
	d.body = func() kit.Node {
		const cell = 50
		head := kit.Row(6, kit.Grow(caption("Identities: the first starts in control")))
		for _, stat := range rules.Stats {
			head.Add(kit.Width(cell, caption(stat.String()).Centre()))
		}
		identities := kit.Column(4, head.Add(kit.Width(cell, caption("Defense").Centre())))
		for i, example := range []string{"The Vicious", "The Simple", "The Romantic"} {
			title := draft(fmt.Sprint("Title ", i+1), &n.titles[i])
			title.Hint = "a title, such as " + example
			row := kit.Row(6, kit.Grow(kit.Field{Input: title}))
			number := func(name string, text *string) {
				input := draft(fmt.Sprint(name, " ", i+1), text)
				input.Hint = "0"
				row.Add(kit.Width(cell, numberBox(input)))
			}
			for _, stat := range rules.Stats {
				number(stat.String(), &n.stats[i][stat])
			}
			number("Defense", &n.defense[i])
			identities.Add(row)
		}
		return kit.Column(14,
			evenly(textField("Name", &n.name, "one given name"), textField("Player", &n.player, "optional")), identities, kit.Rule(),
			kit.Rich(strong("The GM's to decide.  "), muted("The rules set no stats to start with, no starting Mind Gap and none of these settings. Ask; all can be changed later.")).Size(12).Wrap(),
			kit.Row(8, kit.Width(116, numberField("Starting Mind Gap", &n.mindGap)), kit.Grow(w.settingsForm(&n.settings))).Top())
	}
	d.check = func() error {
		_, err := n.sheet()
		return err
	}
	d.accept = func() {
		s, _ := n.sheet()
		w.create(s.Name, s)
	}
	w.open(d)
}

func (w *window) newEncounterDialog() {
	name := "My table"
	w.open(&dialog{
		title: "New GM's encounter", width: 440, ok: "Create", focus: "Name",
		body: func() kit.Node {
			return kit.Column(gap, prose("A file for running fights, with creatures, notes and a journal but no character."), textField("Name", &name, ""))
		},
		accept: func() { w.create(name, sheet.NewGM(strings.TrimSpace(name))) },
	})
}
