package gear

import (
	"errors"
	"strconv"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// powerForm is a power, or the part of an item that is like one, as typed.
type powerForm struct {
	sheet.Power
	bonuses [len(sheet.Figures)]string
}

func formOf(power sheet.Power) *powerForm {
	form := &powerForm{Power: power}
	for figure, bonus := range power.Bonuses {
		if bonus != 0 {
			form.bonuses[figure] = rules.Signed(bonus)
		}
	}
	return form
}

func (form *powerForm) read(f *parts.Form) sheet.Power {
	power := form.Power
	for _, figure := range sheet.Figures {
		power.Bonuses[figure] = f.Box(figure.String(), form.bonuses[figure]).Value
	}
	if f.Err == nil && strings.TrimSpace(power.Name+power.Text) == "" {
		f.Err = errors.New("it needs a name")
	}
	return power
}

func (form *powerForm) fields() *kit.Flex {
	description := parts.Input("Description", &form.Text)
	description.Limit = sheet.MaxText
	var bonuses []kit.Node
	for _, figure := range sheet.Figures {
		bonuses = append(bonuses, parts.NumberField(figure.String(), &form.bonuses[figure]))
	}
	return kit.Column(parts.Gap,
		parts.TextField("Name", &form.Name, ""),
		parts.Labelled("Description", kit.Editor{Input: description, Height: 96}),
		parts.Evenly(bonuses...),
		kit.Row(0, kit.Tick("Switched on: its bonuses count", !form.Off, func() { form.Off = !form.Off })))
}

// dialogFor is the frame round the entry at index, with a way to remove it.
func (p *Page) dialogFor(title string, index int, remove sheet.Action) *desk.Dialog {
	dialog := &desk.Dialog{Title: title, Width: 500, OK: "Add", Focus: "Name"}
	if index == sheet.Add {
		return dialog
	}
	deleteEntry := func() {
		p.desk.Close(dialog)
		if p.desk.Do(remove) {
			p.desk.Say("Deleted. Undo brings it back.")
		}
	}
	dialog.OK = "Apply"
	dialog.Extras = func() []kit.Node { return []kit.Node{parts.Link("Delete", deleteEntry)} }
	return dialog
}

// PowerDialog edits one of an Identity's powers, or adds one.
func (p *Page) PowerDialog(slot sheet.Slot, index int) {
	identity := p.desk.Sheet().Identity(slot)
	var power sheet.Power
	if index != sheet.Add {
		power = identity.Powers[index]
	}
	form := formOf(power)
	dialog := p.dialogFor("A power of "+identity.Title, index, sheet.DeletePower{Slot: slot, Index: index})
	dialog.Body = func() kit.Node { return form.fields() }
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		var f parts.Form
		put := sheet.PutPower{Slot: slot, Index: index, Power: form.read(&f)}
		return put, f.Err
	}, nil)
}

// ItemDialog edits an item, or adds one.
func (p *Page) ItemDialog(index int) {
	item := sheet.Item{Count: 1}
	if index != sheet.Add {
		item = p.desk.Sheet().Items[index]
	}
	form, count := formOf(item.Power), strconv.Itoa(item.Count)
	dialog := p.dialogFor("Gear", index, sheet.DeleteItem{Index: index})
	dialog.Body = func() kit.Node {
		kind := kit.Segments(sheet.ItemKinds, item.Kind, sheet.ItemKind.Name, kit.Set(&item.Kind))
		rest := kit.Row(parts.Gap, kit.Check("Ranged weapon", &item.Ranged), parts.Inline("Count", parts.Input("Count", &count)))
		return form.fields().Add(kit.Row(parts.Gap, kit.Grow(kind), rest).FoldUnder(420))
	}
	p.desk.OpenForm(dialog, func() (sheet.Action, error) {
		var f parts.Form
		put := sheet.PutItem{Index: index, Item: item}
		put.Item.Power = form.read(&f)
		put.Item.Count = f.Number("Count", count)
		return put, f.Err
	}, nil)
}
