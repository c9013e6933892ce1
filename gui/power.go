package gui

import (
	"strconv"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

// itemForm edits a power or an item where it lies: each keystroke is saved, and there is no Cancel.
type itemForm struct {
	*window

	index  int // sheet.Add until something has been typed
	count  func() int
	stored func(index int) sheet.Item
	put    func(index int, item sheet.Item) sheet.Action
	delete func(index int) sheet.Action
}

func (f *itemForm) item() sheet.Item {
	if f.index == sheet.Add || f.index >= f.count() {
		return sheet.Item{Count: 1}
	}
	return f.stored(f.index)
}

// settled notes that a new entry has been made, so that the next keystroke edits it.
func (f *itemForm) settled(change func()) {
	before := f.count()
	if change(); f.index == sheet.Add && f.count() > before {
		f.index = before
	}
}

func (f *itemForm) change(change func(*sheet.Item)) {
	item := f.item()
	change(&item)
	f.settled(func() { f.do(f.put(f.index, item)) })
}

func (f *itemForm) input(id, value string, set func(item *sheet.Item, text string) error) kit.Input {
	input := f.inPlace(id, value, func(text string) (sheet.Action, error) {
		item := f.item()
		err := set(&item, text)
		return f.put(f.index, item), err
	})
	typed := input.OnChange
	input.OnChange = func(text string) { f.settled(func() { typed(text) }) }
	return input
}

func (f *itemForm) powerFields() *kit.Flex {
	item := f.item()
	text := f.input("Description", item.Text, func(item *sheet.Item, text string) error { item.Text = text; return nil })
	text.Limit = sheet.MaxText
	var bonuses []kit.Node
	for _, figure := range sheet.Figures {
		bonus := rules.Box{Value: item.Bonuses[figure], Filled: item.Bonuses[figure] != 0}
		bonuses = append(bonuses, labelled(figure.String(), numberBox(f.input(figure.String(), bonus.Signed(), func(item *sheet.Item, text string) error {
			box, err := rules.ParseBox(text)
			item.Bonuses[figure] = box.Value
			return err
		}))))
	}
	return kit.Column(gap,
		labelled("Name", kit.Field{Input: f.input("Name", item.Name, func(item *sheet.Item, text string) error { item.Name = text; return nil })}),
		labelled("Description", kit.Editor{Input: text, Height: 96}),
		evenly(bonuses...),
		kit.Row(0, kit.Tick("Switched on: its bonuses count", !item.Off, func() { f.change(func(item *sheet.Item) { item.Off = !item.Off }) })))
}

func (f *itemForm) show(title string, body func() kit.Node) {
	d := &dialog{title: title, width: 500, ok: "Done", focus: "Name", body: body}
	d.extras = func() []kit.Node {
		return []kit.Node{kit.When(f.index != sheet.Add, link("Delete", func() {
			if f.close(d); f.do(f.delete(f.index)) {
				f.say("Deleted. Undo brings it back.")
			}
		}))}
	}
	f.open(d)
}

func (w *window) powerDialog(slot sheet.Slot, index int) {
	powers := func() []sheet.Power { return w.sheet().Identity(slot).Powers }
	f := &itemForm{
		window: w, index: index,
		count:  func() int { return len(powers()) },
		stored: func(i int) sheet.Item { return sheet.Item{Power: powers()[i]} },
		put: func(i int, item sheet.Item) sheet.Action {
			return sheet.PutPower{Slot: slot, Index: i, Power: item.Power}
		},
		delete: func(i int) sheet.Action { return sheet.DeletePower{Slot: slot, Index: i} },
	}
	f.show("A power of "+w.sheet().Identity(slot).Title, func() kit.Node { return f.powerFields() })
}

func (w *window) itemDialog(index int) {
	f := &itemForm{
		window: w, index: index,
		count:  func() int { return len(w.sheet().Items) },
		stored: func(i int) sheet.Item { return w.sheet().Items[i] },
		put:    func(i int, item sheet.Item) sheet.Action { return sheet.PutItem{Index: i, Item: item} },
		delete: func(i int) sheet.Action { return sheet.DeleteItem{Index: i} },
	}
	f.show("Gear", func() kit.Node {
		item := f.item()
		count := f.input("Count", strconv.Itoa(item.Count), func(item *sheet.Item, text string) (err error) {
			item.Count, err = rules.ParseNumber(text)
			return err
		})
		return f.powerFields().Add(kit.Row(gap,
			kit.Grow(kit.Segments(sheet.ItemKinds, item.Kind, sheet.ItemKind.Name, func(kind sheet.ItemKind) { f.change(func(item *sheet.Item) { item.Kind = kind }) })),
			kit.Tick("Ranged weapon", item.Ranged, func() { f.change(func(item *sheet.Item) { item.Ranged = !item.Ranged }) }),
			inline("Count", count)))
	})
}
