package paste

import (
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
)

func (n narration) readDead() {
	for _, name := range n.row.dead {
		creature, known := n.Encounter.Creature(name)
		part := "dead " + name
		_, again := n.earlier(n.row, part)
		if !known || creature.Dead() || n.row.has(part) || again {
			continue
		}
		taken := sheet.Taken{Origin: n.row.Origin, Kind: sheet.TookBlock, Part: part, Round: n.Encounter.Round, Creature: creature.Name, HP: rules.Filled(0)}
		put := sheet.PutBlock{Block: sheet.Block{Name: creature.Name, HP: taken.HP}, From: n.row.Origin}
		n.add(n.row, Reading{Part: part, Says: creature.Name + " is dead.", Action: sheet.Steps{put, sheet.Remember{Taken: taken}}})
	}
}

// offerRemovals offers the creatures that a notice no longer has.
func (n narration) offerRemovals(named []string) {
	for _, creature := range n.Encounter.Living() {
		later := n.hasTaken(func(taken sheet.Taken) bool {
			return taken.Creature == creature.Name && taken.Added && (n.row.Origin.Before(taken.Origin) || taken.Message == n.row.Origin.Message)
		})
		if !creature.Hidden && !later && !slices.Contains(named, creature.Name) {
			n.add(n.row, Reading{
				Part: "gone " + creature.Name, Weight: Offer, Action: sheet.Dismiss{Name: creature.Name},
				Says: "Remove " + creature.Name + ", which is not in this notice.",
			})
		}
	}
}

// readOrder takes the order and the initiatives of a notice.
func (n narration) readOrder() {
	round, _ := n.row.round()
	var (
		steps sheet.Steps
		names []string
	)
	for _, listed := range n.row.order {
		name, known := n.roan(listed.name)
		creature, enemy := n.Encounter.Creature(listed.name)
		switch {
		case enemy:
			name = creature.Name
		case !known && (!n.open || round.title == "" && !listed.initiative.Filled || len(n.kin(strings.TrimSuffix(name, "s"))) > 0):
			continue
		default:
			steps = append(steps, sheet.Heard{Roan: name})
		}
		turn, _ := n.Encounter.TurnOf(name)
		if listed.initiative.Filled && listed.initiative != turn.Initiative {
			steps = append(steps, sheet.SetInitiative{Name: name, Initiative: listed.initiative})
		}
		names = append(names, name)
	}
	if names != nil && n.row.Standing != Left {
		n.add(n.row, Reading{Part: "order", Says: "Order: " + strings.Join(names, ", ") + ".", Action: append(steps, sheet.SetOrder{Names: names})})
	}
}

// readWithdrawn takes back what an edit has removed from a message.
func (w *weigher) readWithdrawn(row *Row) {
	if row.Standing == New {
		return
	}
	for _, taken := range w.Encounter.Taken {
		if taken.Message != row.Origin.Message || row.has(taken.Part) {
			continue
		}
		reading := Reading{Part: taken.Part, Replaces: true}
		_, present := w.Encounter.Creature(taken.Creature)
		switch {
		case taken.Kind == sheet.TookAttack && taken.Digest != enteredByHand:
			reading.Says, reading.Action = "No longer attacks "+taken.Creature+".", sheet.Unstrike{Taken: taken}
		case taken.Kind == sheet.TookBlock && taken.Added && present:
			reading.Says = "No longer has " + taken.Creature + ", which leaves the fight."
			reading.Action = sheet.Steps{sheet.Dismiss{Name: taken.Creature}, sheet.Forget{Taken: taken}}
		default:
			continue
		}
		if !row.Edited {
			reading.warn("The page does not say that it was edited: it may have been copied only in part.")
		}
		w.add(row, reading)
	}
}
