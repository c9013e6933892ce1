package gear

import (
	"cmp"
	"slices"
	"strconv"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// itemForm is an item as typed.
type itemForm struct {
	item  sheet.Item
	power *powerForm
	count string
}

func (form *itemForm) read() (sheet.Item, error) {
	var (
		f   parts.Form
		err error
	)
	item := form.item
	item.Power = form.power.read(&f)
	item.Count, err = rules.ParseSum(form.count, item.Count)
	f.Keep("Count", err)
	if !item.Ranged {
		item.Spends = ""
	}
	if item.IsWeapon() {
		item.NotWeapon = false
	}
	return item, f.Err
}

func (form *itemForm) fillIn() {
	typed, _ := form.read() // a box that cannot be read is no reason to refuse
	promised := fromtext.PromisedItem(typed)
	form.item.Melee, form.item.Ranged = promised.Melee, promised.Ranged
	form.power = formOf(promised.Power)
}

func (p *Page) itemFields(form *itemForm) kit.Node {
	item := &form.item
	count := kit.Row(5, kit.Text("Count").Size(12).Ink(kit.Muted), kit.Width(96, parts.NumberBox(parts.Input("Count", &form.count))))
	kind := kit.Segments(sheet.ItemKinds, item.Kind, sheet.ItemKind.Name, kit.Set(&item.Kind))
	weapon := kit.Flow(12,
		kit.Height(kit.ControlHeight, kit.Check("Melee weapon", &item.Melee)),
		kit.Height(kit.ControlHeight, kit.Check("Ranged weapon", &item.Ranged)))
	if item.Ranged {
		weapon = kit.Row(12, weapon, kit.Grow(p.ammunitionChoice(item))).FoldUnder(420)
	}
	var advice kit.Node
	if typed, _ := form.read(); typed.Ranged && !typed.Melee && typed.Bonuses[sheet.ToHit] != 0 {
		advice = parts.Warning("To Hit is for melee. A shot is an ACC test, so put a bonus to aim under ACC.")
	}
	return form.power.fields(p.desk.View, form.fillIn, kit.Row(parts.Gap, kit.Grow(kind), count).FoldUnder(420), weapon, advice)
}

func (p *Page) ammunitionChoice(weapon *sheet.Item) kit.Node {
	names := []string{""}
	for _, item := range p.desk.Sheet().Items {
		if !slices.Contains(names, item.Name) {
			names = append(names, item.Name)
		}
	}
	spends := func(name string) string { return "Each shot spends: " + cmp.Or(name, "nothing") }
	return kit.Select(p.desk.View, "Each shot spends", names, weapon.Spends, spends, kit.Set(&weapon.Spends))
}

// ItemDialog edits an item, or adds one.
func (p *Page) ItemDialog(index int) {
	item := sheet.Item{Count: 1}
	if index != sheet.Add {
		item = p.desk.Sheet().Items[index]
	}
	form := &itemForm{item: item, power: formOf(item.Power), count: strconv.Itoa(item.Count)}
	dialog := p.dialogFor("Gear", index, sheet.DeleteItem{Index: index})
	dialog.Body = func() kit.Node { return p.itemFields(form) }
	put := func() (sheet.Action, error) {
		typed, err := form.read()
		return sheet.PutItem{Index: index, Item: typed}, err
	}
	p.desk.OpenForm(dialog, put, func() {
		if index != sheet.Add {
			p.desk.Session.SetLasting(func(lasting *sheet.Lasting) { lasting.Wielded.Rename(item.Label(), form.power.Label()) })
		}
	})
}
