package news

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste/claim"
)

// check holds a roll's modifiers, DIS and damage against the sheet, as far as that is known.
func (h *hearing) check(roll *claim.Roll) []string {
	if h.older { // the sheet has changed since
		return nil
	}
	c := checker{member: h.m.Clone(), settings: h.table.Settings, roll: roll}
	if !h.post.byRoan && !h.headed {
		c.member = h.m.Now()
	}
	switch roll.Kind {
	case claim.Melee:
		c.figure(sheet.ToHit, roll.Hit)
		c.figure(sheet.ToDefend, roll.Defend)
		c.damage()
	case claim.Initiative:
		c.figure(sheet.Initiative, roll.Sum)
	case claim.Ranged:
		c.test(rules.ACC)
		c.damage()
	case claim.MindGapTest:
		c.test(rules.CHA)
	case claim.Test:
		c.test(roll.Stat)
	case claim.Unexplained:
	}
	return c.questions
}

type checker struct {
	member    sheet.Member
	settings  rules.Settings
	roll      *claim.Roll
	questions []string
}

func (c *checker) ask(format string, args ...any) {
	c.questions = append(c.questions, fmt.Sprintf(format, args...))
}

// isBare reports a roller line with nothing added and no sum written out, to which the sheet's modifier is still to be added.
func isBare(roll *claim.Roll) bool {
	return roll.Throws != nil && roll.Sum != nil && roll.Sum.Modifier == 0 && !roll.Sum.Against.Filled && !strings.Contains(roll.Words, "=")
}

// modifier is what a sum adds to its dice, if the post or its roller line shows the dice.
func (c *checker) modifier(sum *claim.Sum) rules.Box {
	switch {
	case sum == nil:
		return rules.Box{}
	case sum.ShowsDice():
		return rules.Filled(sum.Modifier)
	case sum == c.roll.Sum && c.roll.Throws != nil:
		return rules.Filled(c.roll.Throws[0].Rolls[0].Modifier)
	}
	return rules.Box{}
}

func (c *checker) compare(name string, posted rules.Box, expected sheet.Expected) {
	if !posted.Filled || slices.Contains(expected.Possible, posted.Value) {
		return
	}
	unknown := ""
	if !c.member.Knows(sheet.AboutGear.Fact()) {
		unknown = " Their powers and gear are not known."
	}
	c.ask("The post has %s %d, but their sheet has %s.%s", name, posted.Value, expected.Usual, unknown)
}

func (c *checker) figure(figure sheet.Figure, sum *claim.Sum) {
	if expected, known := c.member.ExpectFigure(c.settings, figure, false); known {
		c.compare("MOD", c.modifier(sum), expected)
	}
}

func (c *checker) damage() {
	expected, known := c.member.ExpectFigure(c.settings, sheet.Damage, c.roll.Kind == claim.Ranged)
	deals := c.roll.Damage(c.roll.Target).Deals
	if known && len(deals) == 1 {
		c.compare("damage", rules.Filled(deals[0]), expected)
	}
}

func (c *checker) test(stat rules.Stat) {
	roll := c.roll
	if roll.Sum == nil || stat == rules.NoStat {
		return
	}
	expected, known := c.member.ExpectTest(c.settings, stat)
	getsSheets := isBare(roll) && roll.Kind == claim.MindGapTest
	if known && !getsSheets {
		c.compare("MOD", c.modifier(roll.Sum), expected)
	}
	why := whyDIS(&c.member, stat)
	if why == "" || roll.DIS {
		return
	}
	faces := roll.Sum.Faces
	if faces == nil && roll.Throws != nil {
		faces = roll.Throws[0].Rolls[0].Faces
	}
	if len(faces) != rules.ThreeD6.Count {
		c.ask("%s has DIS, and the post does not show a die left out.", why)
		return
	}
	right := rules.Test{Modifier: c.modifier(roll.Sum).Value, DIS: true}.Resolve(rules.Roll{Faces: faces})
	if right.Total != roll.Total(roll.Sum) {
		c.ask("The post makes it %d, but %s has DIS: %s without the %d comes to %d.", roll.Total(roll.Sum), why, rules.List(faces), slices.Max(faces), right.Total)
	}
}

// whyDIS names what gives a stat's tests DIS, if anything is known to.
func whyDIS(m *sheet.Member, stat rules.Stat) string {
	switch {
	case m.Roan.Lost:
		return "Lost"
	case m.Acting() != sheet.NoSlot && m.Roan.Score(sheet.Spot{Slot: m.Acting(), Stat: stat}).Injured.Filled:
		return "injured " + stat.String()
	}
	return ""
}

// total is a Mind Gap test's. A bare roller line gets the sheet's modifier, and any roll the DIS that it lacks.
func (h *hearing) total(roll *claim.Roll) int {
	m := h.m.Now()
	c := checker{member: m, roll: roll}
	test := rules.Test{Modifier: c.modifier(roll.Sum).Value, DIS: roll.DIS || whyDIS(&m, rules.CHA) != "" && !h.post.byRoan && !h.older}
	expected, known := m.ExpectTest(h.table.Settings, rules.CHA)
	if known && isBare(roll) {
		test.Modifier = expected.Usual.Total()
	}
	dice := rules.Roll{Faces: roll.Sum.Faces, Sum: roll.Sum.Dice.Value}
	if !roll.Sum.ShowsDice() {
		if roll.Throws == nil || roll.Throws[0].Rolls[0].Faces == nil || !test.DIS || roll.DIS {
			return roll.Total(roll.Sum)
		}
		dice.Faces = roll.Throws[0].Rolls[0].Faces
	}
	test.DIS = test.DIS && len(dice.Faces) == rules.ThreeD6.Count
	return test.Resolve(dice).Total
}
