package roll

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
)

const bareHands = "Bare hands"

func (p *Panel) targetAndWeapon() kit.Node {
	return kit.Row(6, kit.Grow(p.targetChoice()), p.weaponChoice()).FoldUnder(340)
}

// weaponChoice is nil when the roll has no weapon to choose.
func (p *Panel) weaponChoice() kit.Node {
	s, ranged := p.desk.Sheet(), p.kind == sheet.ForRanged
	if len(s.Weapons(ranged)) == 0 || p.defendOnly {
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
	return kit.Width(width, kit.Height(kit.ControlHeight, kit.Dropdown("Weapon", shown, p.weaponMenu)))
}

func (p *Panel) weaponMenu() []*fyne.MenuItem {
	s, ranged := p.desk.Sheet(), p.kind == sheet.ForRanged
	var items []*fyne.MenuItem
	add := func(label string, grip sheet.Grip, inHand bool) {
		item := p.desk.View.Item(label, func() { p.wield(grip) })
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

func (p *Panel) wield(grip sheet.Grip) {
	p.moveOn()
	p.desk.Session.SetLasting(func(lasting *sheet.Lasting) { *lasting.Wielded.For(p.kind == sheet.ForRanged) = grip })
}
