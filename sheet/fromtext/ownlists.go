package fromtext

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
)

func isListHeader(r row) bool {
	header := r.text()
	return strings.HasPrefix(header, "Identity\tPower\t") || slices.Contains([]string{"Gear\tDetails", "Gear\tEffect", "Gear\tEffect\tDescription"}, header)
}

// readRest reads all that is under the stats.
func (c *copied) readRest() {
	for c.at < len(c.rows) {
		r := c.rows[c.at]
		switch {
		case isListHeader(r):
			c.readList()
		case c.isSection(r):
			c.readSection()
		default:
			if !c.readSmallLine(r.text()) {
				c.unread.keep(c.at, r.text())
			}
			c.at++
		}
	}
}

func (c *copied) readSmallLine(text string) bool {
	if name, says := strings.CutPrefix(text, "In melee: "); says {
		c.Standing.MeleeWeapon = name
		return true
	}
	if name, says := strings.CutPrefix(text, "For a shot: "); says {
		c.Standing.RangedWeapon = name
		return true
	}
	// What a number is made of follows from the rest, as do a Lost Roan's numbers.
	if strings.HasPrefix(text, "While Lost: ") {
		return true
	}
	return slices.ContainsFunc(c.Identities[:], func(identity Identity) bool { return strings.HasPrefix(text, identity.Title+" · ") })
}

// readList reads the table of powers or of gear.
func (c *copied) readList() {
	header := c.rows[c.at].cells
	// An older Roan gave the effect and the description in one cell.
	mixed := !slices.Contains(header, "Effect")
	for c.at++; c.at < len(c.rows) && len(c.rows[c.at].cells) > 1 && !isListHeader(c.rows[c.at]); {
		at, cells := c.at, c.wholeRow(len(header), mixed)
		slot := sheet.NoSlot
		if header[0] == "Identity" {
			slot = c.slotLabelled(cells[0])
			if !slot.Valid() {
				c.unread.keep(at, strings.Join(cells, "\t"))
				continue
			}
			cells = cells[1:]
		}
		item := readEffect(cells[1], slot == sheet.NoSlot)
		item.Name = cells[0]
		if len(cells) > 2 {
			item.Text = strings.TrimSpace(item.Text + "\n" + cells[2])
		}
		if slot == sheet.NoSlot {
			c.Items = append(c.Items, item)
		} else {
			c.Identities[slot-1].Powers = append(c.Identities[slot-1].Powers, item.Power)
		}
	}
}

// wholeRow takes a row. A browser puts each further line of its last cell on a line of its own.
func (c *copied) wholeRow(width int, endsAtBlank bool) []string {
	cells := slices.Clone(c.rows[c.at].cells)
	for len(cells) < width {
		cells = append(cells, "")
	}
	last := []string{strings.Join(cells[width-1:], " ")}
	for c.at++; !c.isCode && c.at < len(c.rows) && len(c.rows[c.at].cells) == 1 && !c.isSection(c.rows[c.at]); c.at++ {
		if endsAtBlank && c.rows[c.at].text() == "" {
			break
		}
		last = append(last, c.rows[c.at].text())
	}
	return append(cells[:width-1], strings.TrimSpace(strings.Join(last, "\n")))
}

var (
	countDetail = lazy.Regexp(`^×(\d{1,9})$`)
	usesDetail  = lazy.Regexp(`^(\d{1,4}) of (\d{1,4}) uses? left, (.+)$`)
	bonusDetail = lazy.Regexp(`^([+-]\d{1,4}) (.+)$`)
)

// readEffect reads the details that Power.Detail and Item.Detail begin with. What follows them is the text.
func readEffect(effect string, isItem bool) sheet.Item {
	item := sheet.Item{Count: 1}
	if isSpare(strings.ReplaceAll(effect, "–", "-")) {
		return item
	}
	for effect != "" {
		detail, rest, _ := strings.Cut(effect, " · ")
		understood := isItem && readItemDetail(&item, detail) || readPowerDetail(&item.Power, detail)
		if !understood {
			break
		}
		effect = rest
	}
	item.Text = effect
	return item
}

func readItemDetail(item *sheet.Item, detail string) bool {
	count := countDetail().FindStringSubmatch(detail)
	ammunition, spends := strings.CutPrefix(detail, "each shot spends ")
	kind := slices.IndexFunc(sheet.ItemKinds, func(kind sheet.ItemKind) bool { return detail == kind.Name()+", needs INT" })
	switch {
	case count != nil:
		item.Count = whole(count[1])
	case kind >= 0:
		item.Kind = sheet.ItemKinds[kind]
	case detail == "melee weapon":
		item.Melee = true
	case detail == "ranged weapon":
		item.Ranged = true
	case detail == "in every attack":
		item.NotWeapon = true
	case spends && item.Ranged:
		item.Spends = ammunition
	default:
		return false
	}
	return true
}

func readPowerDetail(power *sheet.Power, detail string) bool {
	if uses := usesDetail().FindStringSubmatch(detail); uses != nil {
		way := slices.IndexFunc(sheet.Returns, func(way sheet.Return) bool { return way.String() == uses[3] })
		if way >= 0 {
			power.Uses = sheet.Uses{Left: whole(uses[1]), Full: whole(uses[2]), Return: sheet.Returns[way]}
		}
		return way >= 0
	}
	switch detail {
	case "switched off":
		power.Off = true
	case "when called on":
		power.Called = true
	default:
		return readBonuses(power, detail)
	}
	return true
}

// readBonuses reads "+1 Damage, +2 INT tests", all of it or none.
func readBonuses(power *sheet.Power, detail string) bool {
	read := *power
	for bonus := range strings.SplitSeq(detail, ", ") {
		match := bonusDetail().FindStringSubmatch(bonus)
		if match == nil {
			return false
		}
		name, ofTests := strings.CutSuffix(match[2], " tests")
		switch {
		case ofTests && statOf(name) != rules.NoStat:
			read.Tests[statOf(name)] = whole(match[1])
		case figureNamed(match[2]) >= 0:
			read.Bonuses[figureNamed(name)] = whole(match[1])
		default:
			return false
		}
	}
	*power = read
	return true
}
