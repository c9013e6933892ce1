package setup

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// NewRoanDialog asks for a new character.
func (p *Page) NewRoanDialog() {
	n := newRoanForm()
	p.form = n
	p.dialog = &desk.Dialog{Title: "New Roan", Width: 720, OK: "Create", Focus: "Name"}
	p.dialog.Body = func() kit.Node { return p.roanBody(n) }
	p.dialog.Extras = func() []kit.Node { return []kit.Node{parts.Link("Paste a sheet", p.pasteSheet)} }
	p.dialog.Check = func() error {
		_, err := n.sheet()
		return err
	}
	p.dialog.Accept = func() {
		s, _ := n.sheet()
		p.create(s.Name, s)
	}
	p.desk.Open(p.dialog)
}

// AskingForRoan reports whether New Roan is the dialog in front.
func (p *Page) AskingForRoan() bool { return p.dialog != nil && p.desk.TopDialog() == p.dialog }

// Offer fills in New Roan from a sheet that was read, for checking.
func (p *Page) Offer(found fromtext.Found) {
	if !p.AskingForRoan() {
		p.desk.CloseAll()
		p.NewRoanDialog()
	}
	p.desk.Unfocus()
	p.form.take(found)
	p.dialog.View.Focus(p.form.firstWanted())
}

// TakeSheet offers the sheet that text is. It reports false, and does nothing, if text has none.
func (p *Page) TakeSheet(text string) bool {
	found, err := fromtext.Find(text)
	switch {
	case errors.Is(err, fromtext.ErrNoSheet):
		return false
	case err != nil:
		p.desk.Refuse(err)
	default:
		p.Offer(found)
	}
	return true
}

// PasteInDialog takes Ctrl+V in New Roan, unless it is a single line for the field that has the keyboard.
func (p *Page) PasteInDialog(text string) bool {
	if strings.Contains(strings.TrimSpace(text), "\n") {
		p.pasteSheet()
		return true
	}
	return p.TakeSheet(text)
}

func (p *Page) pasteSheet() {
	if !p.TakeSheet(p.desk.Clipboard()) {
		p.desk.Refuse(fromtext.ErrNoSheet)
	}
}

func (p *Page) roanBody(n *roanForm) kit.Node {
	name := parts.Input("Name", &n.name)
	name.Hint = "one given name"
	names := parts.Evenly(parts.Labelled("Name", n.marked(kit.Field{Input: name})), parts.TextField("Player", &n.player, "optional"))
	start := parts.Input("Starting Mind Gap", &n.start)
	start.Hint = sheet.NotYetGiven
	if strings.TrimSpace(n.mindGap) != "" {
		start.Hint = "as it is now"
	}
	table := kit.Row(8, kit.Width(116, parts.Labelled(start.ID, parts.NumberBox(start))), kit.Grow(p.settingsForm(&n.settings, &n.start))).Top().FoldUnder(560)
	if n.found != nil {
		return kit.Column(10, names, n.identities(), p.standing(n), table, alsoFound(n.found))
	}
	invitation := parts.Aside("Is the sheet on RPoL already? Copy it there and press " + parts.ShortcutKey + "+V here.")
	decided := kit.Rich(parts.Strong("The GM's to decide.  "),
		parts.Muted("The rules set no stats to start with, no starting Mind Gap and none of these settings. Ask; all can be changed later."))
	return kit.Column(12, invitation, names, n.identities(), kit.Rule(), decided.Size(12).Wrap(), table)
}

// standing is what a Roan who is in play already has more than a new one.
func (p *Page) standing(n *roanForm) kit.Node {
	title := func(slot sheet.Slot) string {
		return cmp.Or(strings.TrimSpace(n.titles[slot-1]), fieldID("Identity", slot))
	}
	label := "Active"
	if n.found.Active == sheet.NoSlot {
		label = "Active: the sheet does not say"
	}
	active := parts.Labelled(label, kit.Select(p.desk.View, "Active", sheet.Slots[:], n.active, title, kit.Set(&n.active)))
	return kit.Row(8, kit.Width(116, parts.NumberField("Mind Gap now", &n.mindGap)), kit.Grow(active))
}

// marked rings a field that the sheet left to be filled.
func (n *roanForm) marked(field kit.Field) kit.Field {
	if n.wants(field.Value) {
		field.Look = kit.Boxed
		field.Look.Stroke = kit.Gold
	}
	return field
}

// identities is a row for each Identity: its title, and its numbers beside or under that.
func (n *roanForm) identities() kit.Node {
	head := kit.Row(6)
	for _, stat := range rules.Stats {
		head.Add(kit.Grow(kit.Fit(parts.Caption(stat.String()).Centre())))
	}
	head.Add(kit.Grow(kit.Fit(parts.Caption("Defense").Centre())))
	heading := "Identities"
	if n.found == nil {
		heading += ": the first is active"
	}
	rows := kit.Column(4, titled(parts.Caption(heading), head))
	for i, slot := range sheet.Slots {
		rows.Add(n.baseRow(slot))
		if n.found != nil && slices.ContainsFunc(n.found.Identities[i].Injured[:], func(box rules.Box) bool { return box.Filled }) {
			rows.Add(n.injuredRow(slot))
		}
	}
	return rows
}

func titled(title kit.Node, cells *kit.Flex) kit.Node {
	const titleRoom, leastBeside = 0.55, 540
	return kit.Row(6, kit.GrowBy(titleRoom, title), kit.Grow(cells)).FoldUnder(leastBeside)
}

func (n *roanForm) baseRow(slot sheet.Slot) kit.Node {
	i := slot - 1
	title := parts.Input(fieldID("Title", slot), &n.titles[i])
	title.Hint = "a title, such as " + [...]string{"The Vicious", "The Simple", "The Romantic"}[i]
	cells := kit.Row(6)
	for _, stat := range rules.Stats {
		input := parts.Input(fieldID(stat.String(), slot), &n.base[i][stat])
		input.Hint = "0"
		if n.found != nil {
			input.Hint = "?"
		}
		cells.Add(kit.Grow(n.marked(parts.NumberBox(input))))
	}
	defense := parts.Input(fieldID("Defense", slot), &n.defense[i])
	defense.Hint = "0"
	return titled(n.marked(kit.Field{Input: title}), cells.Add(kit.Grow(parts.NumberBox(defense))))
}

func (n *roanForm) injuredRow(slot sheet.Slot) kit.Node {
	cells := kit.Row(6)
	for _, stat := range rules.Stats {
		box := parts.NumberBox(parts.Input(fieldID("INJURED "+stat.String(), slot), &n.injured[slot-1][stat]))
		box.Look = parts.InjuredLook(box.Value != "")
		cells.Add(kit.Grow(box))
	}
	return titled(kit.Align(1, 0.5, parts.Caption("Injured")), cells.Add(kit.Space()))
}
