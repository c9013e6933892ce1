package post

import (
	"fmt"
	"strings"

	"roan/sheet"
)

// Round is the GM's post for a round: the order, the living creatures and who is awaited.
// The GM's own notes stay out of it. Its stat blocks can be pasted back into Roan.
func Round(fight *sheet.Encounter) Post {
	var p Post
	p.add(Plain, bold(fmt.Sprint("Round ", fight.Round)))
	var creatures Table
	for place, seat := range fight.Lineup() {
		name, turn := fight.At(seat)
		spans := []Span{text("%d. ", place+1), {Text: name, Style: Style{Bold: !seat.Enemy}}}
		if turn.Initiative.Filled {
			spans = append(spans, text(" (%d)", turn.Initiative.Value))
		}
		p.add(Plain, spans...)
		if seat.Enemy {
			creatures.Rows = append(creatures.Rows, block(fight.Creatures[seat.Index]))
		}
	}
	p.table(creatures)
	p.add(Plain)
	var dead []string
	for _, creature := range fight.Creatures {
		if creature.Dead() {
			dead = append(dead, creature.Name)
		}
	}
	if dead != nil {
		p.add(Orange, text("Dead: %s.", strings.Join(dead, ", ")))
	}
	switch awaited := fight.Awaited(); {
	case awaited != nil:
		p.add(Orange, text("Waiting for: %s.", strings.Join(awaited, ", ")))
	case len(fight.Roans) > 0:
		p.add(Orange, text("Everyone has posted."))
	}
	return p
}

func block(creature sheet.Creature) []Line {
	ranged := "no"
	if creature.Ranged {
		ranged = "yes"
	}
	return []Line{
		line(bold(creature.Name)), cell(creature.Description),
		line(text("To-Hit: %d+", creature.ToHit)), line(text("To-Defend: %d+", creature.ToDefend)),
		line(text("Hit Points: %d", creature.HP)), line(text("Damage: %d", creature.Damage)), line(text("Ranged: %s", ranged)),
	}
}
