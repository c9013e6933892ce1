package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/roller"
	"roan/rules/tidy"
	"roan/sheet"
	"roan/sheet/paste/claim"
	"roan/sheet/thread"
)

// readRolls reads the rolls that begin from one line up to another.
func (w *weigher) readRolls(row *Row, from, to int) {
	for i := range row.Rolls {
		roll := &row.Rolls[i]
		if roll.First < from || roll.First >= to || row.Past && (roll.Fights() || isInitiative(*roll)) {
			continue
		}
		reading := w.rollReading(row, roll, partOfRoll(row.Rolls, i))
		switch {
		case roll.Fights():
			w.weighAttack(row, &reading)
		case isInitiative(*roll):
			w.weighInitiative(row, &reading)
		default:
			w.weighTest(row, &reading)
		}
		if reading.Roll != nil {
			reading.question(row.remarks[i])
		}
		if row.ByGM() && row.Roan == "" && reading.Warnings != nil {
			reading.Weight = Offer // such as an example of the template
		}
		w.add(row, reading)
	}
}

// rollReading says whose a roll is, and what is wrong or doubtful whatever its kind.
func (w *weigher) rollReading(row *Row, roll *claim.Roll, part string) Reading {
	reading := Reading{Part: part, Roll: roll, Words: roll.Words, Warnings: roll.Faults()}
	said := w.answers.Of(row, part).Roan
	name, known := w.roan(cmp.Or(said, row.Roan, row.Author, roll.Name, w.signer(row)))
	reading.Taken = sheet.Taken{
		Origin: row.Origin, Part: part, Round: row.Round, Roan: name, Digest: thread.Digest(roll.Dice(), fmt.Sprint(roll.Damage(""))),
		Secret: roll.IsSecret(),
	}
	if roll.Entered {
		reading.Taken.Digest = enteredByHand
	}
	_, enemy := w.Encounter.Creature(name)
	switch {
	case name == "":
		reading.Lacks = "Say whose roll it is."
	case !known && said == "" && !enemy && (!w.open || row.ByGM()):
		reading.warn(name + notInFight)
	}
	for _, throw := range roll.Throws {
		rolledBy, _ := w.roan(throw.Name)
		if said == "" && name != "" && !sheet.SameName(rolledBy, name) && !tidy.PartOf(name, throw.Name) && !tidy.PartOf(claim.Untitled(throw.Name), row.Author) {
			reading.warn(fmt.Sprintf("The roller line is %s's.", rolledBy))
		}
		if throw.Clock != "" {
			reading.Taken.Proof = proofOf(throw)
		}
	}
	if w.rolled.repeats(row, roll) {
		reading.warn(usedBefore)
	}
	switch {
	case reading.Taken.Secret:
		reading.warn(wasHidden)
	case w.mayBeQuoted(row, roll):
		reading.warn("This may be part of a quote.")
	}
	return reading
}

// signer is the Roan whose name is the first line of a fragment.
func (w *weigher) signer(row *Row) string {
	first, _, _ := strings.Cut(row.body, "\n")
	fighter, _ := w.Encounter.Fighter(strings.TrimSuffix(excerpt(first), ":"))
	return fighter.Name
}

// enteredByHand is the digest of a roll that was not read from its message, so no edit can withdraw it.
const enteredByHand = "entered"

// proofOf names a roller line, whatever the reader's time zone.
func proofOf(throw roller.Throw) string {
	_, minutes, _ := strings.Cut(throw.Clock, ":")
	return thread.Digest(minutes, strings.ToLower(throw.Name), fmt.Sprint(throw.Skipped, throw.Rolls))
}

// mayBeQuoted reports a roll that nothing ties to its poster, and that follows a quote or repeats another's word for word.
func (w *weigher) mayBeQuoted(row *Row, roll *claim.Roll) bool {
	const nearby = 25
	switch {
	case roll.Entered || roll.Name != "" && (row.Fragment() || tidy.PartOf(roll.Name, row.Author) || tidy.PartOf(row.Author, roll.Name)):
		return false
	case roll.Voice == thread.Unsure || roll.Name != "" && roll.Throws == nil:
		return true
	}
	return roll.Kind == claim.Melee && slices.ContainsFunc(w.page.messages[max(w.at-nearby, 0):w.at], func(m *Message) bool {
		return m.Author != row.Author && slices.ContainsFunc(m.Rolls, func(other claim.Roll) bool { return other.Dice() == roll.Dice() && other.Words == roll.Words })
	})
}

func (w *weigher) weighInitiative(row *Row, reading *Reading) {
	roll, taken := reading.Roll, &reading.Taken
	taken.Kind = sheet.TookInitiative
	total := rules.Filled(roll.Total(roll.Sum))
	reading.Says = fmt.Sprintf("Initiative %d.", total.Value)
	if row.Fragment() && taken.Roan != "" {
		reading.Says = taken.Roan + ": " + reading.Says
	}
	earlier, again := w.earlier(row, reading.Part)
	turn, seated := w.Encounter.TurnOf(taken.Roan)
	reading.Replaces = again && !row.Fragment()
	rolled := w.hasTaken(func(other sheet.Taken) bool {
		return other.Kind == sheet.TookInitiative && other.Roan == taken.Roan && other.Round == taken.Round && other != earlier
	})
	switch {
	case reading.Replaces && earlier.Digest == taken.Digest:
		*reading = Reading{Part: reading.Part, Says: "The same initiative as before.", Words: reading.Words}
		return
	case roll.OneDie() && (roll.Throws[0].Reason != "" || turn.Initiative.Filled):
		reading.warn("This d6 may not be for initiative.")
	case rolled && turn.Initiative != total && !w.fightIsOver():
		reading.warn(fmt.Sprintf("%s has rolled initiative already: %s.", taken.Roan, turn.Initiative))
	}
	var steps sheet.Steps
	if !seated {
		steps = append(steps, sheet.Heard{Roan: taken.Roan})
	}
	steps = append(steps, sheet.SetInitiative{Name: taken.Roan, Initiative: total}, sheet.Remember{Taken: *taken})
	reading.Action = steps
}

// fightIsOver reports whether a roll of initiative can only be for the next fight.
func (w *weigher) fightIsOver() bool {
	return slices.ContainsFunc(w.Encounter.Creatures, sheet.Creature.Dead) && len(w.Encounter.Living()) == 0 ||
		slices.ContainsFunc(w.prelude(), func(taken sheet.Taken) bool { return taken.Added })
}

// weighTest checks a test, which changes nothing in the fight.
func (w *weigher) weighTest(row *Row, reading *Reading) {
	roll := reading.Roll
	if roll.Sum == nil {
		reading.Says = "A roller line that cannot be read."
		return
	}
	unnamed := roll.Kind == claim.Unexplained || roll.Kind == claim.Test && roll.Stat == rules.NoStat
	if unnamed && !row.Past && len(w.Encounter.Living()) > 0 {
		reading.warn("If it is an attack, enter it.")
	}
	name := "A test"
	switch {
	case roll.Kind == claim.Unexplained:
		reading.Says = fmt.Sprintf("Rolled %s, and does not say what for.", roll.Rolled())
		return
	case roll.Kind == claim.MindGapTest:
		name = "Mind Gap test"
	case roll.Stat != rules.NoStat:
		name = roll.Stat.String() + " test"
	}
	total, target := roll.Total(roll.Sum), roll.Sum.Against
	reading.Says = fmt.Sprintf("%s: %d.", name, total)
	if target.Filled {
		reading.Says = fmt.Sprintf("%s T#%d: %d, %s.", name, target.Value, total, rules.Either(total >= target.Value, "passed", "failed"))
		reading.warn(roll.WrongVerdict("Its", roll.Sum, target.Value, fmt.Sprint("T#", target.Value)))
	}
}
