package post

import (
	"fmt"
	"slices"
	"strings"

	"roan/sheet"
)

// Round is the GM's notice for a round: the order, the living creatures and who is awaited.
// The GM's notes and hidden creatures stay out of it. It can be pasted back into Roan.
func Round(whole *sheet.Encounter) Post {
	var p Post
	fight := whole.Public()
	if fight.Recap {
		p.recap(fight)
	}
	p.add(Plain, bold(fmt.Sprint("Round ", fight.Round)), text(" · %s", strings.Join(strings.Fields(fight.Name()), " ")))
	var creatures Table
	described := map[string]string{} // by kind
	for place, seat := range fight.Lineup() {
		name, turn := fight.At(seat)
		spans := []Span{text("%d. ", place+1), {Text: name, Style: Style{Bold: !seat.Enemy}}}
		if turn.Initiative.Filled {
			spans = append(spans, text(" (%d)", turn.Initiative.Value))
		}
		p.add(Plain, spans...)
		if !seat.Enemy {
			continue
		}
		creature, kind := fight.Creatures[seat.Index], sheet.KindOf(name)
		repeated := described[kind] == creature.Description
		described[kind] = creature.Description
		if repeated {
			creature.Description = ""
		}
		creatures.Rows = append(creatures.Rows, block(creature, fight))
	}
	p.table(creatures)
	p.add(Plain)
	p.closing(fight)
	return p
}

// recap tells last round's attacks.
func (p *Post) recap(fight *sheet.Encounter) {
	told := fight.Attacks(fight.Round - 1)
	if told != nil {
		p.add(Orange, text("Last round: %s", strings.Join(told, " ")))
		p.add(Plain)
	}
}

func (p *Post) closing(fight *sheet.Encounter) {
	var dead []string
	for _, creature := range fight.Creatures {
		if creature.Dead() {
			dead = append(dead, creature.Name)
		}
	}
	if dead != nil {
		p.add(Orange, text("Dead: %s.", strings.Join(dead, ", ")))
	}
	awaited := fight.Awaited()
	switch {
	case awaited != nil:
		p.add(Orange, text("Waiting for: %s.", strings.Join(awaited, ", ")))
	case len(fight.Roans) > 0:
		p.add(Orange, text("Everyone has posted."))
	}
}

// block is a creature's row. It has a cell for an Area or a condition if any creature has one.
func block(creature sheet.Creature, fight *sheet.Encounter) []Line {
	ranged := "no"
	if creature.Ranged {
		ranged = "yes"
	}
	row := []Line{
		line(bold(creature.Name)), cell(creature.Description),
		line(text("To-Hit: %d+", creature.ToHit)), line(text("To-Defend: %d+", creature.ToDefend)),
		line(text("Hit Points: %d", creature.HP)), line(text("Damage: %d", creature.Damage)), line(text("Ranged: %s", ranged)),
	}
	labelled := func(label string, of func(sheet.Creature) string) {
		switch {
		case of(creature) != "":
			row = append(row, cell(label+": "+of(creature)))
		case slices.ContainsFunc(fight.Creatures, func(other sheet.Creature) bool { return !other.Dead() && of(other) != "" }):
			row = append(row, cell(""))
		}
	}
	labelled("Area", func(c sheet.Creature) string { return c.Area })
	labelled("Condition", func(c sheet.Creature) string { return c.Condition })
	return row
}
