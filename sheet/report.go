package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"roan/rules"
	"roan/rules/roller"
)

// Block is a creature as a pasted stat block gives it. An empty box is a number that it lacks.
type Block struct {
	Name, Description           string
	ToHit, ToDefend, HP, Damage rules.Box
	Ranged                      bool
	Note                        string // the GM's own
}

// Block is the creature's stat block.
func (c Creature) Block() Block {
	return Block{c.Name, c.Description, rules.Filled(c.ToHit), rules.Filled(c.ToDefend), rules.Filled(c.HP), rules.Filled(c.Damage), c.Ranged, c.Note}
}

// Over is the block with whatever it leaves unsaid taken from a creature that is known already.
func (b Block) Over(creature Creature) Block {
	known := creature.Block()
	switch {
	case strings.Contains(b.Note, known.Note):
		known.Note = b.Note
	case !strings.Contains(known.Note, b.Note):
		known.Note = strings.TrimSpace(known.Note + "\n" + b.Note)
	}
	return Block{
		known.Name, cmp.Or(b.Description, known.Description), cmp.Or(b.ToHit, known.ToHit), cmp.Or(b.ToDefend, known.ToDefend),
		cmp.Or(b.HP, known.HP), cmp.Or(b.Damage, known.Damage), b.Ranged || known.Ranged, known.Note,
	}
}

// Report is what a GM takes from a player's post.
type Report struct {
	Roan       string
	MindGap    rules.Box
	Initiative rules.Box
	Acted      bool // it was an attack
	Target     string
	Damage     int // to take off the target
	React      rules.Box
	Throws     []roller.Throw
}

// Import takes pasted stat blocks and players' posts into the encounter as one step.
// A creature or Roan that is there already is updated, not doubled.
type Import struct {
	Round   rules.Box // to begin first
	Blocks  []Block
	Reports []Report
}

func (a Import) apply(o *Outcome) error {
	o.Title = "Paste into the encounter"
	if a.Round.Filled {
		o.beginRound(a.Round.Value)
	}
	for _, block := range a.Blocks {
		if err := o.importBlock(block); err != nil {
			return err
		}
	}
	for _, report := range a.Reports {
		if err := o.importReport(report); err != nil {
			return err
		}
	}
	return nil
}

func (o *Outcome) importBlock(block Block) error {
	if strings.TrimSpace(block.Name) == "" {
		return errors.New("a creature needs a name")
	}
	for i, number := range []rules.Box{block.ToHit, block.ToDefend, block.HP, block.Damage} {
		if !number.Filled {
			return fmt.Errorf("%s needs its %s", block.Name, [...]string{"To-Hit", "To-Defend", "Hit Points", "Damage"}[i])
		}
	}
	creature, known := o.Encounter.Creature(block.Name)
	creature.ToHit, creature.ToDefend, creature.HP, creature.Damage = block.ToHit.Value, block.ToDefend.Value, block.HP.Value, block.Damage.Value
	merged := block.Over(creature)
	creature.Description, creature.Note, creature.Ranged, creature.FullHP = merged.Description, merged.Note, block.Ranged, max(creature.FullHP, creature.HP)
	index := Add
	if known {
		seat, _ := o.Encounter.seat(block.Name)
		index = seat.Index
		o.note("Updated %s: HP %d.", creature.Name, creature.HP)
	} else {
		creature.Name = strings.TrimSpace(block.Name)
		o.note("Added %s.", creature.Name)
	}
	o.Encounter.Creatures = put(o.Encounter.Creatures, index, creature)
	return nil
}

func (o *Outcome) importReport(report Report) error {
	fight := &o.Encounter
	if strings.TrimSpace(report.Roan) == "" {
		return errors.New("say whose post it is")
	}
	seat, known := fight.seat(report.Roan)
	if !known {
		seat = Seat{Index: len(fight.Roans)}
		fight.Roans = put(fight.Roans, Add, Fighter{Name: strings.TrimSpace(report.Roan)})
		o.note("%s joins.", fight.Roans[seat.Index].Name)
	}
	name, _ := fight.At(seat)
	o.Throws = append(o.Throws, report.Throws...)
	if report.Initiative.Filled {
		fight.setInitiative(seat, report.Initiative)
		o.note("%s has initiative %d.", name, report.Initiative.Value)
	}
	if seat.Enemy {
		if report.Acted {
			return fmt.Errorf("%s is a creature, not a Roan", name)
		}
		return nil
	}
	fighter := fight.Roans[seat.Index]
	if report.MindGap.Filled {
		fighter.MindGap = report.MindGap
	}
	if report.Acted {
		fighter.Acted, fighter.Posted = true, true
		o.note("%s has acted.", name)
	}
	fight.Roans = put(fight.Roans, seat.Index, fighter)
	return o.strike(name, report)
}

// strike gives a creature the damage and the React die of a report.
func (o *Outcome) strike(by string, report Report) error {
	if report.Damage == 0 && !report.React.Filled {
		return nil
	}
	seat, ok := o.Encounter.seat(report.Target)
	if !ok || !seat.Enemy {
		return fmt.Errorf("choose the creature that %s fought", by)
	}
	if err := rules.InRange(report.Damage, 0, rules.MaxNumber); err != nil {
		return fmt.Errorf("damage: %w", err)
	}
	if report.React.Filled {
		creature := o.Encounter.Creatures[seat.Index]
		creature.Reacts = put(creature.Reacts, Add, React{By: by, Die: report.React.Value})
		o.Encounter.Creatures = put(o.Encounter.Creatures, seat.Index, creature)
	}
	if report.Damage > 0 {
		o.wound(report.Target, report.Damage)
	}
	return nil
}
