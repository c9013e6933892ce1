package encounter

import (
	"errors"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
	"roan/sheet/paste"
	"roan/sheet/paste/statblock"
)

// blockForm is a creature as typed.
type blockForm struct {
	name, description, note string
	numbers                 [len(sheet.BlockNumbers)]string
	area, condition         string
	ranged, hidden          bool
}

func formOf(creature sheet.Creature) blockForm {
	form := blockForm{hidden: creature.Hidden}
	form.fill(creature.Block())
	return form
}

func (b *blockForm) fill(block sheet.Block) {
	b.name, b.description, b.note = block.Name, block.Description, block.Note
	b.area, b.condition, b.ranged = block.Area, block.Condition, block.Ranged
	for i, number := range block.Numbers() {
		b.numbers[i] = number.String()
	}
}

// creature is the form written over a creature.
func (b *blockForm) creature(was sheet.Creature) (sheet.Creature, error) {
	block := sheet.Block{
		Name: strings.TrimSpace(b.name), Description: b.description, Note: b.note,
		Ranged: b.ranged, Area: strings.TrimSpace(b.area), Condition: strings.TrimSpace(b.condition),
	}
	if block.Name == "" {
		return was, errors.New("the creature needs a name")
	}
	var f parts.Form
	for i, number := range block.Numbers() {
		number.Value = f.Number(block.Name+"'s "+sheet.BlockNumbers[i], b.numbers[i])
	}
	was.Hidden = b.hidden
	return was.With(block), f.Err
}

// fields lays the form out, with whatever goes beside the ranged tick and under it.
func (b *blockForm) fields(beside, under kit.Node) kit.Node {
	var numbers []kit.Node
	for i, label := range sheet.BlockNumbers {
		numbers = append(numbers, parts.NumberField(label, &b.numbers[i]))
	}
	description, note := parts.Input("Description", &b.description), parts.Input("GM's note", &b.note)
	description.Limit, note.Limit, note.Hint = sheet.MaxText, sheet.MaxText, "Never posted."
	return kit.Column(parts.Gap,
		parts.TextField("Name", &b.name, "Shadow Hound"), parts.Evenly(numbers...),
		kit.Apart(parts.Gap, kit.Check("Has a ranged attack", &b.ranged), beside), under,
		parts.Labelled("Description", kit.Editor{Input: description, Height: 52}),
		parts.Labelled("GM's note", kit.Editor{Input: note, Height: 36}))
}

func (p *Page) fillLink(form *blockForm) kit.Node {
	return parts.Link("Fill from a copied stat block", func() {
		text, s := p.desk.Clipboard(), *p.desk.Sheet()
		read := func() (statblock.Block, error) { return paste.FirstBlock(text, &s) }
		desk.Fetch(p.desk, read, func(block statblock.Block) {
			form.fill(block.Block)
			form.hidden = form.hidden || block.Secret && p.isGM()
		})
	})
}

// NewCreature asks for a creature to add.
func (p *Page) NewCreature() { p.CreatureDialog("", nil) }

// CreatureDialog edits the named creature, or adds one. chosen, if given, gets its name afterwards.
func (p *Page) CreatureDialog(name string, chosen func(name string)) {
	was, editing := p.desk.Sheet().Encounter.Creature(name)
	var form blockForm
	count, first := "1", len(p.desk.Sheet().Encounter.Creatures)
	dialog := &desk.Dialog{Title: "New creature", Width: 520, OK: "Add", Focus: "Name"}
	if editing {
		form, dialog.Title, dialog.OK = formOf(was), was.Name, "Apply"
	}
	dialog.Extras = func() []kit.Node { return []kit.Node{p.fillLink(&form)} }
	dialog.Body = func() kit.Node {
		situation := kit.Column(parts.Gap,
			parts.Evenly(parts.TextField("Area", &form.area, "the ledge"), parts.TextField("Condition", &form.condition, "on fire")),
			kit.Align(0, 0, kit.Check("Hidden from the notice", &form.hidden)))
		return form.fields(kit.When(!editing, parts.Inline("How many", parts.Input("How many", &count))), kit.When(p.isGM(), situation))
	}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		creature, err := form.creature(was)
		if editing {
			return sheet.EditCreature{Name: name, Creature: creature}, err
		}
		f := parts.Form{Err: err}
		return sheet.AddCreature{Creature: creature, Count: f.Number("How many", count)}, f.Err
	}, func() {
		switch {
		case chosen == nil:
		case editing:
			chosen(strings.TrimSpace(form.name))
		default:
			chosen(p.desk.Sheet().Encounter.Creatures[first].Name)
		}
	})
}
