package paste

import (
	"fmt"
	"strings"

	"roan/rules"
	"roan/sheet/paste/claim"
)

// totals is the roll with no creature to judge it by.
func (a *attack) totals() string {
	var said []string
	for i, sum := range []*claim.Sum{a.Roll.Hit, a.Roll.Sum, a.Roll.Defend} {
		if sum != nil {
			said = append(said, fmt.Sprint([...]string{"To Hit ", "Ranged attack ", "To Defend "}[i], a.Roll.Total(sum)))
		}
	}
	if a.Roll.React.Filled {
		said = append(said, "React "+a.Roll.React.String())
	}
	return strings.Join(said, ", ")
}

func (a *attack) tell() string {
	var said []string
	roll, name := a.Roll, a.creature.Name
	if a.Replaces && a.replaced.Creature != name {
		said = append(said, fmt.Sprintf("Now attacks %s, not %s.", name, a.replaced.Creature))
	}
	if sum, target := a.blow(); sum != nil {
		needs := rules.Either(roll.Kind == claim.Ranged, fmt.Sprint("T#", target), fmt.Sprint(target, "+"))
		verb := rules.Either(a.Taken.Hit, rules.Either(roll.Kind == claim.Ranged, "Shoots", "Hits"), "Misses")
		said = append(said, fmt.Sprintf("%s %s (%d vs %s)%s.", verb, name, roll.Total(sum), needs, a.wound()))
	}
	if roll.Defend != nil {
		against := rules.Either(a.Taken.Attacked, "", " against "+name)
		said = append(said, fmt.Sprintf("Defend %s%s (%d vs %d+).", rules.Either(a.Taken.Struck, "fails", "holds"), against, roll.Total(roll.Defend), a.creature.ToDefend))
	} else if a.Taken.Struck {
		said = append(said, "It shoots back.")
	}
	if roll.React.Filled {
		said = append(said, "React "+roll.React.String()+".")
	}
	if a.Taken.Round < a.fight.Round {
		said = append(said, fmt.Sprintf("In round %d.", a.Taken.Round))
	}
	return strings.Join(said, " ")
}

func (a *attack) wound() string {
	if !a.Taken.Hit || a.Lacks != "" {
		return ""
	}
	dealt := fmt.Sprint(" for ", a.Taken.Damage)
	if a.damage.Deals == nil && a.answer.Damage == "" {
		dealt += rules.Either(a.bySheet.Filled, ", by their sheet", ", as last time")
	}
	if a.Taken.Counted {
		return dealt + ", which a later stat block has counted"
	}
	return fmt.Sprintf("%s: HP %d → %d", dealt, a.creature.HP, max(a.creature.HP-a.Taken.Damage, 0))
}
