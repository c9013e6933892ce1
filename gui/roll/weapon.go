package roll

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
)

const bareHands = "Bare hands"

func (f *form) targetAndWeapon() kit.Node {
	return kit.Row(6, kit.Grow(f.targetChoice()), f.weaponChoice()).FoldUnder(340)
}

// weaponChoice is nil when the roll has no weapon to choose.
func (f *form) weaponChoice() kit.Node {
	s, ranged := f.desk.Sheet(), f.kind == sheet.ForRanged
	if len(s.Weapons(ranged)) == 0 || f.defendOnly {
		return nil
	}
	name, shots := bareHands, ""
	if place := s.InHand(ranged); place != sheet.BareHands {
		name = s.Items[place].Label()
		if left := s.Shots(place); ranged && left.Filled {
			shots = "×" + left.String()
		}
	}
	shown := kit.Row(4, kit.Grow(kit.Text(name).Size(12)), kit.When(shots != "", kit.Text(shots).Size(11).Ink(kit.Muted)))
	width := min(kit.Measure(kit.Text(name+" "+shots).Size(12), 200).Width+38, 150)
	return kit.Width(width, kit.Height(kit.ControlHeight, kit.Dropdown("Weapon", shown, f.weaponMenu)))
}

func (f *form) weaponMenu() []*fyne.MenuItem {
	s, ranged := f.desk.Sheet(), f.kind == sheet.ForRanged
	var items []*fyne.MenuItem
	add := func(label string, grip sheet.Grip, inHand bool) {
		item := f.desk.View.Item(label, func() { f.wield(grip) })
		item.Checked = inHand
		items = append(items, item)
	}
	for _, place := range s.Weapons(ranged) {
		weapon := s.Items[place]
		label := fmt.Sprintf("%s   %s", kit.Short(weapon.Label(), 26), weapon.Adds())
		add(strings.TrimSpace(label), sheet.Grip{Weapon: weapon.Label()}, place == s.InHand(ranged))
	}
	if !ranged {
		add(bareHands, sheet.Grip{Bare: true}, s.InHand(ranged) == sheet.BareHands)
	}
	items = append(items, fyne.NewMenuItemSeparator())
	add("Always the best", sheet.Grip{}, *s.Wielded.For(ranged) == sheet.Grip{})
	return items
}

func (f *form) wield(grip sheet.Grip) {
	f.tray.moveOn()
	f.desk.Session.SetLasting(func(lasting *sheet.Lasting) { *lasting.Wielded.For(f.kind == sheet.ForRanged) = grip })
}
