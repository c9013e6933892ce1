package roll

import (
	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
	"roan/sheet/session"
)

// target is the creature to fight, if it is still in the encounter.
func (f *form) target() (sheet.Creature, bool) {
	return f.desk.Sheet().Encounter.Creature(f.desk.Session.Memory().Target)
}

func (f *form) setTarget(name string) {
	f.tray.moveOn()
	f.near, f.seen = false, false
	f.desk.Session.Remember(func(memory *session.Memory) { memory.Target = name })
}

func (f *form) newTarget() { f.editCreature("", f.setTarget) }

func (f *form) targetChoice() kit.Node {
	creature, chosen := f.target()
	var shown kit.Node = kit.Text("No creature chosen").Ink(kit.Muted)
	if chosen {
		name := kit.Text(parts.Numbered(creature.Name, 12)).Size(12).Bold()
		numbers := kit.Text(creature.Numbers()).Size(11).Ink(kit.Muted)
		shown = kit.Row(6, kit.AtMost(110, name), kit.Grow(kit.Fit(numbers)))
	}
	return kit.Row(2, kit.Grow(kit.Height(kit.ControlHeight, kit.Dropdown("Creature", shown, f.targetMenu))),
		kit.When(!chosen, parts.Link("+ New creature", f.newTarget)))
}

func (f *form) targetMenu() []*fyne.MenuItem {
	items := []*fyne.MenuItem{f.desk.View.Item("No creature", func() { f.setTarget("") })}
	for _, creature := range f.desk.Sheet().Encounter.Creatures {
		if !creature.Dead() {
			items = append(items, f.desk.View.Item(kit.Short(parts.Numbered(creature.Name, 20), 26)+"   "+creature.Numbers(), func() { f.setTarget(creature.Name) }))
		}
	}
	items = append(items, fyne.NewMenuItemSeparator(), f.desk.View.Item("New creature…", f.newTarget))
	if creature, chosen := f.target(); chosen {
		items = append(items, f.desk.View.Item("Edit "+creature.Name+"…", func() { f.editCreature(creature.Name, f.setTarget) }))
	}
	return items
}
