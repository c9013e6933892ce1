// Package gear is a Roan's items and an Identity's powers: their lists, and the dialogs for one of each.
package gear

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"roan/export/typeset"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// Page shows the desk's sheet. It has no tab of its own.
type Page struct {
	desk     *desk.Desk
	testStat func(rules.Stat)

	ordering  map[sheet.List]bool // the lists that show arrows
	lastCount time.Time           // of the last click on − or +
}

// New makes the page. testStat begins a skill test in the roll panel.
func New(d *desk.Desk, testStat func(rules.Stat)) Page {
	return Page{desk: d, testStat: testStat, ordering: map[sheet.List]bool{}}
}

// Card lists the items.
func (p *Page) Card() kit.Node {
	items := p.desk.Sheet().Items
	add := parts.Named("Add item", parts.Link("+ Add", func() { p.ItemDialog(sheet.Add) }))
	links := kit.Row(0, p.orderLink(sheet.List{}, len(items)), add)
	return parts.ListCard("Gear", links, len(items), "Nothing carried yet. Add a weapon, an Artifact or a scrap.", p.itemRow)
}

// uncounted marks a bonus that is only words, which would otherwise look just like one that counts.
func uncounted(power sheet.Power) string {
	if fromtext.Promises(power) {
		return "not counted: "
	}
	return ""
}

func (p *Page) itemRow(index int) kit.Node {
	items := p.desk.Sheet().Items
	item := items[index]
	label := kit.ByWidth(func(width float32) kit.Node {
		const leastDetail = 44
		name := parts.EntryLabel(item.Name, "", item.Works())
		if kit.Measure(name, width).Width+leastDetail > width {
			return name
		}
		return parts.EntryLabel(item.Name, uncounted(item.Power)+item.Brief(), item.Works())
	})
	row := kit.Row(0, kit.Grow(kit.Button{
		ID:      "Item " + item.Name,
		Look:    kit.Bare,
		Content: label,
		OnTap:   func() { p.ItemDialog(index) },
	}))
	if p.ordering[sheet.List{}] && len(items) > 1 {
		return row.Add(p.arrows(sheet.List{}, index, len(items)))
	}
	isUsed := item.Adds() == "" && (item.Uses.Limited() || item.Kind != sheet.Gear)
	return row.Add(kit.When(isUsed, p.useLink(sheet.Source{Index: index})), p.counter(index))
}

// counter is an item's count between − and +. It takes a sum too.
func (p *Page) counter(index int) kit.Node {
	item := p.desk.Sheet().Items[index]
	name, count := fmt.Sprint("item ", index+1), strconv.Itoa(item.Count)
	parse := func(text string) (int, error) { return rules.ParseSum(text, item.Count) }
	set := desk.ParsedEdit(parse, func(n int) sheet.Action { return sheet.SetCount{Index: index, Count: n} })
	field := kit.Field{
		Input:  p.desk.NumberInPlace("Count of "+name, count, set),
		Look:   kit.Look{Ink: kit.Strong},
		Font:   kit.Font{Face: typeset.Bold, Size: 12},
		Number: true,
	}
	fewer := parts.Sign("Fewer of "+name, "−", func() { p.step(index, -1) })
	if item.Count == 0 {
		fewer.Forbidden = fmt.Errorf("none of %s is left", item.Label())
	}
	box := kit.Drawing{Width: float32(max(len(count), 3)*7 + 8), Height: parts.ListRow}
	var overhang float32
	if p.desk.View.Focused() == field.ID { // room for a sum, and for the cursor
		box.Width, overhang = box.Width+54, (kit.ControlHeight-parts.ListRow)/2
	}
	box.Paint = func(pen *kit.Pen, at kit.Rect) {
		at.Y, at.H = at.Y-overhang, at.H+2*overhang
		pen.Put(at, field)
	}
	return kit.Row(0, fewer, box, parts.Sign("More of "+name, "+", func() { p.step(index, 1) }))
}

// step makes clicks in quick succession one change.
func (p *Page) step(index, by int) {
	if time.Since(p.lastCount) > 5*time.Second {
		p.desk.Session.EndTyping()
	}
	p.lastCount = time.Now()
	p.desk.Do(sheet.SetCount{Index: index, Count: p.desk.Sheet().Items[index].Count + by})
}

// Powers lists an Identity's powers. It is as tall as they need, so that none is cut in half.
func (p *Page) Powers(slot sheet.Slot) kit.Node {
	s, list := p.desk.Sheet(), sheet.List{Slot: slot}
	powers := s.Identity(slot).Powers
	add := parts.Named(fmt.Sprint("Add power ", slot), parts.Link("+ Add", func() { p.PowerDialog(slot, sheet.Add) }))
	column := kit.Column(0,
		kit.Row(0, kit.Pad(4, 0, parts.Caption("Powers")), kit.Space(), p.orderLink(list, len(powers)), add),
		kit.When(len(powers) == 0, kit.Pad(4, 2, parts.Aside("None yet."))))
	for i, power := range powers {
		row := kit.Row(0, kit.Grow(kit.Button{
			ID:      "Power " + power.Name,
			Look:    kit.Bare,
			Content: parts.EntryLabel(power.Name, uncounted(power)+power.Brief(), !power.Off && !s.Lost).Size(12).Lines(3),
			OnTap:   func() { p.PowerDialog(slot, i) },
		})).Top()
		switch {
		case p.ordering[list] && len(powers) > 1:
			row.Add(p.arrows(list, i, len(powers)))
		case slot == s.InControl() && power.Adds() == "": // one with a bonus is used in a roll
			row.Add(p.useLink(sheet.Source{Slot: slot, Index: i}))
		}
		column.Add(row)
	}
	return column
}

func (p *Page) useLink(at sheet.Source) kit.Node {
	s := p.desk.Sheet()
	use := parts.LinkUnless(s.CanUse(at), "Use", func() { p.use(at) })
	return parts.Named("Use "+s.Power(at).Label(), use)
}

// use tells the post. An Artifact or an Oddity takes INT to work, so its test is made ready too.
func (p *Page) use(at sheet.Source) {
	if !p.desk.Do(sheet.UsePower{Source: at}) {
		return
	}
	s := p.desk.Sheet()
	name := kit.Short(s.Power(at).Label(), 40)
	if at.Slot == sheet.NoSlot && s.Items[at.Index].Kind != sheet.Gear {
		p.testStat(rules.INT)
		p.desk.Say(name + " is in your post. Now its INT test.")
	} else {
		p.desk.Say("Used " + name + ". It is in your post.")
	}
}

func (p *Page) orderLink(list sheet.List, length int) kit.Node {
	label := "Reorder"
	if p.ordering[list] {
		label = "Done"
	}
	link := parts.Link(label, func() { p.ordering[list] = !p.ordering[list] })
	return kit.When(length > 1, parts.Named(fmt.Sprint("Reorder ", list.Slot), link))
}

func (p *Page) arrows(list sheet.List, index, length int) kit.Node {
	return parts.Arrows(fmt.Sprint(list.Slot, ".", index+1), index, length, func(to int) {
		p.desk.Do(sheet.Move{List: list, From: index, To: to})
	})
}

// WeaponBar asks, once, about an item that adds to every attack and may be a weapon.
func (p *Page) WeaponBar() kit.Node {
	items := p.desk.Sheet().Items
	index := slices.IndexFunc(items, sheet.Item.MayBeWeapon)
	if index < 0 {
		return nil
	}
	weapon, other := items[index], items[index]
	weapon.Melee, other.NotWeapon = true, true
	question := fmt.Sprintf("%s (%s) counts in every attack; a weapon only when in hand.",
		kit.Short(weapon.Label(), 40), parts.Minus(weapon.Adds()))
	return parts.Bar(kit.Gold, "A weapon?", question,
		parts.Small("Melee weapon", p.desk.Doing(sheet.PutItem{Index: index, Item: weapon})),
		parts.Small("Not a weapon", p.desk.Doing(sheet.PutItem{Index: index, Item: other})))
}
