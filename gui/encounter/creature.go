package encounter

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

func (p *Page) creatures(fight *sheet.Encounter) kit.Node {
	var living, dead []kit.Node
	for _, creature := range fight.Creatures {
		switch {
		case !creature.Dead():
			living = append(living, p.creatureCard(creature))
		case p.showDead:
			dead = append(dead, p.creatureCard(creature))
		}
	}
	const cardWidth = 270
	list := kit.Column(8, kit.Height(20, kit.Row(0, parts.Caption("Creatures"))),
		kit.When(len(fight.Creatures) == 0, parts.Aside("None yet. Paste a stat block, or add one.")),
		kit.When(living != nil, kit.Grid(8, cardWidth, living...)))
	if count := len(fight.Creatures) - len(living); count > 0 {
		label := fmt.Sprintf("Show %d dead", count)
		if p.showDead {
			label = "Hide the dead"
		}
		list.Add(kit.Align(0, 0, parts.Named("Dead", parts.Link(label, func() { p.showDead = !p.showDead }))))
	}
	return list.Add(kit.When(dead != nil, kit.Grid(8, cardWidth, dead...)))
}

func (p *Page) creatureCard(creature sheet.Creature) kit.Node {
	edited := func(change func(*sheet.Creature)) sheet.Action {
		edit := sheet.EditCreature{Name: creature.Name, Creature: creature}
		change(&edit.Creature)
		return edit
	}
	hp := p.desk.NumberInPlace(creature.Name+" HP", strconv.Itoa(creature.HP), desk.ParsedEdit(rules.ParseNumber, func(n int) sheet.Action {
		return edited(func(c *sheet.Creature) { c.HP = n })
	}))
	name := kit.Rich(kit.Span{Text: parts.Numbered(creature.Name, 72), Struck: creature.Dead()}).Serif().Size(15).Lines(5)
	card := kit.Column(4,
		kit.Row(6, kit.Grow(name), parts.Inline("HP", hp), kit.Text(fmt.Sprint("of ", creature.FullHP)).Size(12).Ink(kit.Muted)),
		kit.Gauge(creature.HP, creature.FullHP, kit.Hurt),
		parts.Prose(creature.Numbers()).Size(12),
		situation(creature),
		kit.When(creature.Description != "", parts.Aside(creature.Description).Lines(3)),
		kit.When(creature.Note != "", parts.HiddenNote(creature.Note)))

	link := func(id, label string, tap func()) kit.Node {
		return parts.Named(id+" "+creature.Name, parts.Link(label, tap))
	}
	edit := link("Edit creature", "Edit", func() { p.CreatureDialog(creature.Name, nil) })
	keep := link("Keep", p.star(creature)+" Favourite", func() { p.keep(creature.Name) })
	remove := link("Remove", "Remove", p.desk.Doing(sheet.Dismiss{Name: creature.Name}))
	if !p.isGM() {
		attack := parts.Named("Attack "+creature.Name, parts.Small("Attack", func() { p.fight(creature.Name) }))
		return parts.Well(card.Add(kit.Space(), kit.Apart(4, kit.Flow(0, edit, keep, remove), kit.When(!creature.Dead(), attack))))
	}
	hide := "Hide"
	if creature.Hidden {
		hide = "Reveal"
	}
	flip := link("Hide", hide, p.desk.Doing(edited(func(c *sheet.Creature) { c.Hidden = !c.Hidden })))
	return parts.Well(card.Add(kit.Space(), p.reacts(creature), kit.Flow(0, edit, flip, keep, remove)))
}

// situation is where a creature is and how it stands.
func situation(creature sheet.Creature) kit.Node {
	var spans []kit.Span
	add := func(shown bool, text string, ink kit.Ink) {
		if shown && spans != nil {
			spans = append(spans, parts.Muted(" · "))
		}
		if shown {
			spans = append(spans, kit.Span{Text: text, Ink: ink, Bold: true})
		}
	}
	add(creature.Hidden, "Hidden from the notice", kit.Gold)
	add(creature.Area != "", "Area: "+creature.Area, kit.Blue)
	add(creature.Condition != "", creature.Condition, kit.Orange)
	return kit.When(spans != nil, kit.Rich(spans...).Size(12).Lines(3))
}

func (p *Page) star(creature sheet.Creature) string {
	if slices.ContainsFunc(p.desk.Sheet().Encounter.Favourites, creature.SameKind) {
		return "★"
	}
	return "☆"
}

func (p *Page) keep(name string) {
	if p.desk.Do(sheet.KeepFavourite{Name: name}) {
		p.desk.Say("Kept in Favourites.")
	}
}

// reacts are the React dice: last round's, which decide what the creature does now, and this round's.
func (p *Page) reacts(creature sheet.Creature) kit.Node {
	lines := kit.Column(2)
	for _, lastRound := range []bool{true, false} {
		if lastRound && p.desk.Sheet().Encounter.Round == 1 {
			continue
		}
		var dice []int
		var rollers []string
		for _, react := range creature.Reacts {
			if react.LastRound == lastRound {
				dice, rollers = append(dice, react.Die), append(rollers, kit.Short(react.By, 20))
			}
		}
		label, ink := "React, this round", kit.Muted
		if lastRound {
			label, ink = "React, last round", kit.Green
		}
		input := p.desk.NumberInPlace(creature.Name+" "+label, rules.List(dice), desk.ParsedEdit(parseDice, func(dice []int) sheet.Action {
			return sheet.SetReacts{Name: creature.Name, LastRound: lastRound, Dice: dice}
		}))
		input.Hint = "none"
		by := strings.Join(slices.DeleteFunc(rollers, func(name string) bool { return name == "" }), ", ")
		lines.Add(kit.Row(6, kit.Width(98, kit.Text(label).Size(11).Ink(ink)), kit.Width(max(52, 18*float32(min(len(dice), 6))+14), parts.NumberBox(input)),
			kit.Grow(kit.Text(by).Size(11).Ink(kit.Muted).Lines(2))))
	}
	return lines
}

// parseDice reads "6, 2" or "62".
func parseDice(text string) ([]int, error) {
	var dice []int
	for _, char := range text {
		switch {
		case char >= '1' && char <= '6':
			dice = append(dice, int(char-'0'))
		case char != ',' && char != ' ':
			return nil, fmt.Errorf("a React die is 1 to 6, not %q", string(char))
		}
	}
	return dice, nil
}

// lately tells the posted attacks of this round and the last, the newest round first.
func lately(fight *sheet.Encounter) kit.Node {
	list := kit.Column(4)
	for _, round := range []int{fight.Round, fight.Round - 1} {
		if told := fight.Attacks(round); told != nil {
			list.Add(parts.Caption(fmt.Sprint("In round ", round)), parts.Prose(strings.Join(told, "\n")).Size(12))
		}
	}
	return list
}
