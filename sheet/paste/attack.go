package paste

import (
	"cmp"
	"fmt"
	"slices"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste/claim"
)

// attack is a roll against a creature, while it is weighed.
type attack struct {
	*Reading

	row    *Row
	answer Answer
	// fight is the encounter without what this attack replaces.
	fight    sheet.Encounter
	replaced *sheet.Taken
	creature sheet.Creature
	bySheet  rules.Box // the damage that the party's sheet of the Roan gives
	damage   claim.Damage
}

func (w *weigher) weighAttack(row *Row, reading *Reading) {
	a := attack{Reading: reading, row: row, answer: w.answers.Of(row, reading.Part), fight: w.Encounter}
	a.Taken.Attacked = a.Roll.Attacks()
	a.bySheet = w.Party.DamageOf(a.Taken.Roan, w.Settings, a.Roll.Kind == claim.Ranged)
	if rules.InRange(a.Roll.React.Value, 1, 6) == nil {
		a.Taken.React = a.Roll.React.Value
	}
	var steps sheet.Steps
	a.replaced = w.replacedBy(&a)
	if a.replaced != nil {
		steps = append(steps, sheet.Unstrike{Taken: *a.replaced})
		without, _ := w.Do(steps)
		a.fight = without.Encounter
	}
	if a.Replaces && row.Standing == Left {
		*reading = Reading{Part: a.Part, Weight: Quiet}
		return
	}
	if a.Replaces {
		a.Taken.Round = a.replaced.Round
	}
	if !a.aim(w.untaken, w.unrevealed) {
		a.Says = w.speaker(&a) + a.totals() + "."
		return
	}
	if a.Replaces && a.replaced.Digest == a.Taken.Digest && a.replaced.Creature == a.creature.Name && a.answer.Damage == "" {
		*reading = Reading{Part: a.Part, Says: "The same roll as was taken.", Words: a.Words}
		return
	}
	a.damage = a.Roll.Damage(a.creature.Name)
	a.judge()
	a.deal()
	w.doubtAttack(&a)
	a.account()
	a.Says = w.speaker(&a) + a.tell()
	steps = append(steps, sheet.Strike{Taken: a.Taken, Ranged: a.Roll.Kind == claim.Ranged})
	a.Action = steps
}

// replacedBy finds what the attack was taken as before: from its message before an
// edit, from a fragment with no header, or from the roll panel before it was posted.
func (w *weigher) replacedBy(a *attack) *sheet.Taken {
	earlier, again := w.earlier(a.row, a.Part)
	if again && !a.row.Fragment() {
		a.Replaces = true
		return &earlier
	}
	for _, taken := range w.Encounter.Taken {
		if taken.Kind != sheet.TookAttack || taken.Number > 0 || taken.Roan != a.Taken.Roan {
			continue
		}
		fromPanel := taken.Message == "" && sheet.SameName(taken.Creature, a.Roll.Target) && slices.Contains(a.Roll.Damage(taken.Creature).Deals, taken.Damage)
		if fromPanel {
			return &taken
		}
		if !a.row.Fragment() && taken.Digest == a.Taken.Digest && taken.Proof == a.Taken.Proof {
			a.Taken.Round = taken.Round
			return &taken
		}
	}
	return nil
}

func (w *weigher) speaker(a *attack) string {
	if a.row.Fragment() && a.Taken.Roan != "" {
		return a.Taken.Roan + ": "
	}
	return ""
}

// aim finds the creature, and reports whether it can only be one. It may be one whose block is not taken.
func (a *attack) aim(untaken, unrevealed []string) bool {
	var all, living []string
	for _, creature := range a.fight.Creatures {
		all = append(all, creature.Name)
		if !creature.Dead() && !creature.Hidden {
			living = append(living, creature.Name)
		}
	}
	fits, named := a.Roll.Aim(slices.Concat(all, untaken, unrevealed))
	if !named {
		fits = all
	}
	living = append(living, untaken...)
	_, exact := a.fight.Creature(a.Roll.Target)
	switch {
	case a.answer.Target != "" || exact:
		fits = []string{cmp.Or(a.answer.Target, a.Roll.Target)}
	case a.replaced != nil && (slices.Contains(fits, a.replaced.Creature) || len(fits) == 0 && a.Roll.Target == "" && a.replaced.Digest == a.Taken.Digest):
		fits = []string{a.replaced.Creature}
	case !named:
		fits = living
	case len(fits) > 1:
		fits = slices.DeleteFunc(slices.Clone(fits), func(name string) bool { return !slices.Contains(living, name) })
	}
	found := false
	if len(fits) == 1 {
		a.creature, found = a.fight.Creature(fits[0])
	}
	switch {
	case found:
		a.Taken.Creature = a.creature.Name
	case len(fits) == 1 && named && slices.Contains(slices.Concat(untaken, unrevealed), fits[0]):
		a.Lacks = cmp.Or(a.Lacks, "Tick the stat block of "+fits[0]+" first, or choose the creature.")
	case all == nil:
		a.Lacks = cmp.Or(a.Lacks, "There is no creature in the fight to check it against.")
	default:
		a.Lacks = cmp.Or(a.Lacks, "Choose the creature.")
	}
	return found
}

// blow is the sum that may hit, and the number that it must reach.
func (a *attack) blow() (sum *claim.Sum, target int) {
	if a.Roll.Kind == claim.Ranged {
		return a.Roll.Sum, rules.RangedTN(a.creature.ToHit)
	}
	return a.Roll.Hit, a.creature.ToHit
}

// judge redoes the verdicts against the creature.
func (a *attack) judge() {
	roll := a.Roll
	sum, target := a.blow()
	switch {
	case roll.Kind == claim.Ranged:
		a.Taken.Hit = roll.Total(sum) >= target
		a.Taken.Struck = !a.Taken.Hit && a.creature.Ranged
		a.warn(roll.WrongVerdict("The shot's", sum, target, fmt.Sprint("T#", target)))
	case sum != nil:
		a.Taken.Hit = roll.Total(sum) >= target
		a.warn(roll.WrongVerdict("To Hit", sum, target, fmt.Sprint(target, "+")))
	}
	if roll.Defend != nil {
		a.Taken.Struck = roll.Total(roll.Defend) < a.creature.ToDefend
		a.warn(roll.WrongVerdict("To Defend", roll.Defend, a.creature.ToDefend, fmt.Sprint(a.creature.ToDefend, "+")))
		if a.damage.Takes && !a.Taken.Struck && a.Warnings == nil {
			a.warn("To Defend holds, yet the post takes damage.")
		}
	}
}

// deal finds the damage of a hit: as typed, as posted, or as the Roan last dealt.
func (a *attack) deal() {
	if !a.Taken.Hit {
		return
	}
	a.Taken.Counted = slices.ContainsFunc(a.fight.Taken, func(later sheet.Taken) bool {
		return later.HP.Filled && later.Creature == a.creature.Name && a.row.Origin.Before(later.Origin)
	})
	fighter, _ := a.fight.Fighter(a.Taken.Roan)
	usual := cmp.Or(a.bySheet, *fighter.Deals(a.Roll.Kind == claim.Ranged))
	typed, err := rules.ParseNumber(a.answer.Damage)
	switch {
	case a.answer.Damage != "" && (err != nil || typed < 0):
		a.Lacks = cmp.Or(a.Lacks, "The damage must be a number.")
	case a.answer.Damage != "":
		a.Taken.Damage = typed
	case len(a.damage.Deals) == 1:
		a.Taken.Damage = a.damage.Deals[0]
	case len(a.damage.Deals) > 1:
		a.Lacks = cmp.Or(a.Lacks, "The post gives several amounts of damage: "+rules.List(a.damage.Deals)+".")
	case a.replaced != nil && a.replaced.Hit:
		a.Taken.Damage = a.replaced.Damage
	case usual.Filled && !a.damage.Unread:
		a.Taken.Damage = usual.Value
	default:
		a.Lacks = cmp.Or(a.Lacks, "The post does not say how much damage it deals.")
	}
}

// account asks about whatever the post says that the reading has no place for, unless the user has answered it.
func (a *attack) account() {
	if a.Roll.Entered || a.Lacks != "" {
		return
	}
	var names []string
	for _, creature := range a.fight.Creatures {
		names = append(names, creature.Name)
	}
	if a.answer.Target == "" && len(names) > 1 && a.Roll.MovesOn(names) {
		a.warn("The post names " + a.creature.Name + ", but may go on to attack another.")
	}
	if a.answer.Target == "" && a.answer.Damage == "" {
		a.warn(a.Roll.Unaccounted(a.creature.Name, names, max(a.creature.HP-a.Taken.Damage, 0)))
	}
}

func (w *weigher) doubtAttack(a *attack) {
	taken := a.Taken
	turn, _ := a.fight.TurnOf(taken.Roan)
	// A turn that was marked by hand may have had its damage taken off by hand.
	markedByHand := turn.Acted && taken.Round == a.fight.Round && !w.restated[taken.Creature]
	_, again := w.earlier(a.row, a.Part)
	reused := slices.ContainsFunc(a.fight.Taken, func(other sheet.Taken) bool { return taken.Proof != "" && other.Proof == taken.Proof })
	switch {
	case again && a.row.Fragment():
		a.warn(takenBefore)
	case reused:
		a.Warnings = slices.DeleteFunc(a.Warnings, func(warning string) bool { return warning == usedBefore })
		a.warn("Its roller line has been used before in this fight.")
	case a.replaced != nil && a.replaced.Message == "":
	case w.Kind == sheet.Character && w.gmHasAnswered(a.row):
	case taken.Attacked && (a.fight.HasAttacked(taken.Roan, taken.Round) || markedByHand):
		a.warn(fmt.Sprintf("%s has already acted in round %d.", taken.Roan, taken.Round))
	case taken.Attacked && !a.row.Fragment() && a.row.hasAttackBy(taken.Roan):
		a.warn("It is a second attack in one post.")
	case a.row.Fragment() && taken.Round < a.fight.Round:
		a.warn("This is from an earlier round.")
	}
	if a.creature.Dead() && !taken.Counted && (a.replaced == nil || a.replaced.Creature != taken.Creature) {
		a.warn(a.creature.Name + " is dead already.")
	}
	if a.Replaces && taken.Round < a.fight.Round {
		a.warn(fmt.Sprintf("It was edited after round %d was over.", taken.Round))
	}
}

func (r *Row) hasAttackBy(roan string) bool {
	return slices.ContainsFunc(r.Readings, func(other Reading) bool { return other.Taken.Attacked && other.Taken.Roan == roan })
}

// gmHasAnswered reports a GM's message since the author's last, in a fight whose
// rounds are never numbered. A player has no Next round to press for those.
func (w *weigher) gmHasAnswered(row *Row) bool {
	if w.hasTaken(func(taken sheet.Taken) bool { return taken.Kind == sheet.TookRound && taken.Round > 1 }) || row.has("attack 1") {
		return false
	}
	for _, m := range slices.Backward(w.page.messages[:w.at]) {
		if m.Author == row.Author && m.Rolls != nil {
			return false
		}
		if m.ByGM() {
			return true
		}
	}
	return false
}
