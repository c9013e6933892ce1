package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Block is a creature as a stat block gives it. An empty box is a number that it lacks.
type Block struct {
	Name, Description           string
	ToHit, ToDefend, HP, Damage rules.Box
	Ranged                      bool
	Area, Condition             string
	Note                        string // the GM's own
	// Whole marks a block that says all there is, so that it ends a condition that it leaves out.
	Whole bool
}

// BlockNumbers names a block's numbers, in the order that Numbers gives them.
var BlockNumbers = [...]string{"To-Hit", "To-Defend", "Hit Points", "Damage"}

// Numbers points at the block's four numbers.
func (b *Block) Numbers() [len(BlockNumbers)]*rules.Box {
	return [...]*rules.Box{&b.ToHit, &b.ToDefend, &b.HP, &b.Damage}
}

// Lacks names the numbers that the block is without.
func (b Block) Lacks() string {
	var names []string
	for i, number := range b.Numbers() {
		if !number.Filled {
			names = append(names, BlockNumbers[i])
		}
	}
	return strings.Join(names, ", ")
}

// Block is the creature's stat block.
func (c Creature) Block() Block {
	return Block{
		Name: c.Name, Description: c.Description, Note: c.Note, Ranged: c.Ranged, Area: c.Area, Condition: c.Condition, Whole: true,
		ToHit: rules.Filled(c.ToHit), ToDefend: rules.Filled(c.ToDefend), HP: rules.Filled(c.HP), Damage: rules.Filled(c.Damage),
	}
}

// Over is the block with whatever it leaves unsaid taken from a creature that is known already.
func (b Block) Over(creature Creature) Block {
	known := creature.Block()
	for i, number := range b.Numbers() {
		*number = cmp.Or(*number, *known.Numbers()[i])
	}
	switch {
	case strings.Contains(known.Note, b.Note):
		b.Note = known.Note
	case !strings.Contains(b.Note, known.Note):
		b.Note = known.Note + "\n" + b.Note
	}
	if !b.Whole {
		b.Ranged, b.Area, b.Condition = b.Ranged || known.Ranged, cmp.Or(b.Area, known.Area), cmp.Or(b.Condition, known.Condition)
	}
	b.Name, b.Description = known.Name, cmp.Or(b.Description, known.Description)
	return b
}

// With is the creature as a block that lacks nothing gives it.
func (c Creature) With(b Block) Creature {
	c.Name, c.Description, c.Note = strings.TrimSpace(b.Name), b.Description, b.Note
	c.ToHit, c.ToDefend, c.HP, c.Damage = b.ToHit.Value, b.ToDefend.Value, b.HP.Value, b.Damage.Value
	c.Ranged, c.Area, c.Condition = b.Ranged, b.Area, b.Condition
	c.FullHP = max(c.FullHP, c.HP)
	return c
}

// PutBlock adds the creature of a stat block, or updates the one of its name.
type PutBlock struct {
	Block Block
	// From is where it was posted. Damage dealt further down the thread still comes off its Hit Points.
	From Origin
	// Hidden keeps a new creature out of the notice.
	Hidden bool
}

func (a PutBlock) apply(o *Outcome) error {
	o.Title = "Stat block"
	fight, block := &o.Encounter, a.Block
	creature, known := fight.Creature(block.Name)
	if known {
		block = block.Over(creature)
	}
	switch {
	case strings.TrimSpace(block.Name) == "":
		return errors.New("a creature needs a name")
	case block.Lacks() != "":
		return fmt.Errorf("%s needs its %s", block.Name, block.Lacks())
	}
	creature = creature.With(block)
	if a.Block.HP.Filled {
		creature.Overkill = 0
		creature = creature.hurt(fight.recount(creature.Name, a.From))
	}
	if known {
		fight.setCreature(creature)
		o.note("Updated %s: HP %d.", creature.Name, creature.HP)
		return nil
	}
	creature.Hidden = a.Hidden
	fight.bringIn(creature)
	o.note("Added %s.", creature.Name)
	return nil
}

// recount notes that a block has counted the attacks above it, and gives the damage of those below.
func (e *Encounter) recount(creature string, block Origin) (since int) {
	e.Taken = slices.Clone(e.Taken)
	for i := range e.Taken {
		attack := &e.Taken[i]
		if attack.Kind != TookAttack || attack.Creature != creature {
			continue
		}
		attack.Counted = !block.Before(attack.Origin)
		if !attack.Counted {
			since += attack.Damage
		}
	}
	return since
}
