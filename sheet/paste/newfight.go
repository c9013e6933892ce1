package paste

import (
	"fmt"
	"slices"

	"roan/sheet"
	"roan/sheet/paste/statblock"
)

// title is the fight's name as a notice would give it, if that is known.
func (n narration) title() string {
	if n.Kind == sheet.GM && len(n.Encounter.Notices) > 0 {
		return n.Encounter.Name()
	}
	return n.Encounter.Title
}

func (n narration) isNewFight(round heading, blocks []statblock.Block) bool {
	fight := &n.Encounter
	named := round.title != "" && n.title() != ""
	renamed := named && !sheet.SameName(round.title, n.title())
	underWay := fight.Round > 1 || slices.ContainsFunc(fight.Creatures, func(c sheet.Creature) bool { return c.HP < c.FullHP }) ||
		n.hasTaken(func(taken sheet.Taken) bool { return taken.Kind == sheet.TookRound || taken.Kind == sheet.TookAttack })
	switch {
	case !underWay || n.hasTaken(func(taken sheet.Taken) bool { return n.row.Origin.Before(taken.Origin) }):
		return false
	case round.number > 1:
		// Its Round 1 was missed.
		return renamed && !n.restates(blocks) || n.hasTaken(func(taken sheet.Taken) bool {
			return taken.Kind == sheet.TookRound && taken.Round > round.number && taken.Before(n.row.Origin)
		})
	case fight.Round > 1:
		return true
	case named:
		return renamed && !n.restates(blocks)
	}
	return blocks != nil && !n.restates(blocks)
}

// restates reports whether blocks are the creatures of the fight again, and none the better for it.
func (n narration) restates(blocks []statblock.Block) bool {
	some := false
	for _, block := range blocks {
		kin := n.kin(block.Name)
		fits := slices.ContainsFunc(kin, func(c sheet.Creature) bool {
			return block.ToHit.Or(c.ToHit) == c.ToHit && block.ToDefend.Or(c.ToDefend) == c.ToDefend && block.HP.Or(c.HP) <= c.HP
		})
		if len(kin) > 0 && !fits {
			return false
		}
		some = some || fits
	}
	return some
}

func (n narration) doubtOfFight(round heading, blocks []statblock.Block, again bool) string {
	sameTitle := round.title != "" && sheet.SameName(round.title, n.title())
	switch {
	case again || n.row.Fragment() && sameTitle:
		return fmt.Sprintf("This is older than round %d, which the fight has reached. Taking it begins the fight anew.", n.Encounter.Round)
	case round.number > 1 && (round.title == "" || sameTitle):
		return fmt.Sprintf("The fight had reached round %d. Taking this begins another.", n.Encounter.Round)
	case blocks == nil && len(n.Encounter.Living()) > 0 && len(n.prelude()) == 0:
		return "It brings no creature. Taking it clears those of this fight."
	}
	return ""
}

// prelude is what has been taken since the last round or attack: it makes ready for the next fight.
func (w *weigher) prelude() []sheet.Taken {
	all := w.Encounter.Taken
	for i, last := range slices.Backward(all) {
		if last.Kind == sheet.TookRound || last.Kind == sheet.TookAttack {
			return slices.DeleteFunc(slices.Clone(all[i+1:]), func(taken sheet.Taken) bool {
				return taken.Message == last.Message || taken.Kind == sheet.TookBlock && !taken.Added
			})
		}
	}
	return nil
}

func (n narration) beginFight(blocks []statblock.Block) sheet.BeginFight {
	begin := sheet.BeginFight{From: n.row.Origin, Prelude: n.prelude()}
	for _, creature := range n.Encounter.Living() {
		announced := slices.ContainsFunc(begin.Prelude, func(taken sheet.Taken) bool { return taken.Creature == creature.Name })
		// One that the GM made ready in Roan keeps its note and its initiative.
		ready := slices.ContainsFunc(blocks, func(b statblock.Block) bool {
			return sheet.SameName(b.Name, creature.Name) && b.HP.Value == creature.FullHP && creature.HP == creature.FullHP
		}) && !n.hasTaken(func(taken sheet.Taken) bool { return taken.Creature == creature.Name })
		if announced || ready {
			begin.Staying = append(begin.Staying, creature.Name)
		}
	}
	return begin
}
