// Package setup is the dialogs that begin a game: a new Roan, a GM's file, and the table's settings.
package setup

import (
	"errors"
	"fmt"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// Page opens the dialogs. It has no tab of its own.
type Page struct {
	desk   *desk.Desk
	create func(name string, s sheet.Sheet)
}

// New makes the page. create saves a new sheet and opens it.
func New(d *desk.Desk, create func(name string, s sheet.Sheet)) Page { return Page{d, create} }

// newRoan is the form of "New Roan".
type newRoan struct {
	name, player, mindGap string
	titles, defense       [3]string
	stats                 [3][len(rules.Stats)]string
	settings              rules.Settings
}

func (n *newRoan) sheet() (sheet.Sheet, error) {
	var f parts.Form
	s := sheet.Sheet{Roan: sheet.Roan{Name: strings.TrimSpace(n.name), Player: strings.TrimSpace(n.player), Settings: n.settings}}
	s.Active, s.Encounter.Round = 1, 1
	if s.Name == "" {
		return s, errors.New("the Roan needs a name")
	}
	for i := range s.Identities {
		identity := &s.Identities[i]
		identity.Title = strings.TrimSpace(n.titles[i])
		if identity.Title == "" {
			return s, fmt.Errorf("the %s Identity needs a title", [...]string{"first", "second", "third"}[i])
		}
		for _, stat := range rules.Stats {
			identity.Scores[stat].Base = f.Box(identity.Title+"'s "+stat.String(), n.stats[i][stat]).Value
		}
		identity.Defense = f.Box(identity.Title+"'s Defense", n.defense[i]).Value
	}
	s.PutMindGap(rules.Box{}, f.Box("Starting Mind Gap", n.mindGap))
	if f.Err != nil {
		return s, f.Err
	}
	return s, s.Validate()
}

// NewRoanDialog asks for a new character.
func (p *Page) NewRoanDialog() {
	n := &newRoan{settings: rules.DefaultSettings}
	d := &desk.Dialog{Title: "New Roan", Width: 720, OK: "Create", Focus: "Name"}
	d.Body = func() kit.Node {
		return kit.Column(14,
			parts.Evenly(parts.TextField("Name", &n.name, "one given name"), parts.TextField("Player", &n.player, "optional")), n.identities(), kit.Rule(),
			kit.Rich(parts.Strong("The GM's to decide.  "), parts.Muted("The rules set no stats to start with, no starting Mind Gap and none of these settings. Ask; all can be changed later.")).Size(12).Wrap(),
			kit.Row(8, kit.Width(116, parts.NumberField("Starting Mind Gap", &n.mindGap)), kit.Grow(p.settingsForm(&n.settings))).Top().FoldUnder(600))
	}
	d.Check = func() error {
		_, err := n.sheet()
		return err
	}
	d.Accept = func() {
		s, _ := n.sheet()
		p.create(s.Name, s)
	}
	p.desk.Open(d)
}

// NewEncounterDialog asks for a new GM's file.
func (p *Page) NewEncounterDialog() {
	name := "My table"
	p.desk.Open(&desk.Dialog{
		Title: "New GM's encounter", Width: 440, OK: "Create", Focus: "Name",
		Body: func() kit.Node {
			return kit.Column(parts.Gap, parts.Prose("A file for running fights, with creatures, notes and a journal but no character."), parts.TextField("Name", &name, ""))
		},
		Accept: func() { p.create(name, sheet.NewGM(strings.TrimSpace(name))) },
	})
}

// identities is a row for each Identity: its title, and its numbers beside or under that.
func (n *newRoan) identities() kit.Node {
	const titleRoom, leastBeside = 0.55, 540
	line := func(title kit.Node, cells *kit.Flex) kit.Node {
		return kit.Row(6, kit.GrowBy(titleRoom, title), kit.Grow(cells)).FoldUnder(leastBeside)
	}
	head := kit.Row(6)
	for _, stat := range rules.Stats {
		head.Add(kit.Grow(kit.Fit(parts.Caption(stat.String()).Centre())))
	}
	head.Add(kit.Grow(kit.Fit(parts.Caption("Defense").Centre())))
	rows := kit.Column(4, line(parts.Caption("Identities: the first is active"), head))
	for i, example := range []string{"The Vicious", "The Simple", "The Romantic"} {
		title := parts.Input(fmt.Sprint("Title ", i+1), &n.titles[i])
		title.Hint = "a title, such as " + example
		cells := kit.Row(6)
		number := func(name string, text *string) {
			input := parts.Input(fmt.Sprint(name, " ", i+1), text)
			input.Hint = "0"
			cells.Add(kit.Grow(parts.NumberBox(input)))
		}
		for _, stat := range rules.Stats {
			number(stat.String(), &n.stats[i][stat])
		}
		number("Defense", &n.defense[i])
		rows.Add(line(kit.Field{Input: title}, cells))
	}
	return rows
}
