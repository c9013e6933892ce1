package paste

import (
	"fmt"
	"slices"

	"roan/sheet"
	"roan/sheet/paste/statblock"
)

// kin are the creatures of the fight that a block's name may mean: itself, and all of a pack if it has no number.
func (n narration) kin(name string) []sheet.Creature {
	return slices.DeleteFunc(slices.Clone(n.Encounter.Creatures), func(c sheet.Creature) bool {
		return !sheet.SameName(c.Name, name) && !sheet.SameName(sheet.KindOf(c.Name), name)
	})
}

// pack is the blocks of one message that have one name, while each is matched to a creature.
type pack struct {
	name   string
	blocks []statblock.Block
	names  []string // so far
	free   []sheet.Creature
}

// nameBlocks gives each block the name of the creature that it updates, or a free one.
func (n narration) nameBlocks(blocks []statblock.Block, parts []string) (names []string, unsure []bool) {
	names, unsure = make([]string, len(blocks)), make([]bool, len(blocks))
	for i, block := range blocks {
		if len(n.kin(block.Name)) == 0 && len(n.kin(unremarked(block.Name))) > 0 {
			blocks[i].Name = unremarked(block.Name)
		}
		if earlier, again := n.earlier(n.row, parts[i]); again {
			names[i] = earlier.Creature
		}
	}
	for i, block := range blocks {
		if names[i] != "" || block.Name == "" {
			continue
		}
		p := pack{name: block.Name}
		var places []int
		for j, other := range blocks {
			if names[j] == "" && sheet.SameName(other.Name, block.Name) {
				p.blocks, places = append(p.blocks, other), append(places, j)
			}
		}
		p.free = slices.DeleteFunc(n.kin(p.name), func(c sheet.Creature) bool {
			ownBlock := slices.ContainsFunc(blocks, func(b statblock.Block) bool { return sheet.SameName(b.Name, c.Name) })
			return slices.Contains(names, c.Name) || ownBlock && !sheet.SameName(c.Name, p.name)
		})
		guessed := p.match(len(n.row.order) > 0)
		for k, j := range places {
			names[j], unsure[j] = p.names[k], guessed && p.names[k] != ""
			if names[j] == "" {
				names[j] = n.freeName(p.name, len(places) > 1, names, blocks)
			}
		}
	}
	return names, unsure
}

// match pairs the blocks with creatures, and reports whether it had to guess. exact says that the names are Roan's own.
func (p *pack) match(exact bool) (guessed bool) {
	p.names = make([]string, len(p.blocks))
	living := slices.DeleteFunc(slices.Clone(p.free), sheet.Creature.Dead)
	same := slices.IndexFunc(p.free, func(c sheet.Creature) bool { return sheet.SameName(c.Name, p.name) })
	if len(p.blocks) == 1 && same >= 0 {
		// A whole, unhurt block with a dead creature's name is another of its kind.
		creature, block := p.free[same], p.blocks[0]
		another := block.Lacks() == "" && block.HP.Value >= creature.FullHP && sheet.KindOf(p.name) == p.name
		if !creature.Dead() || exact || !another && len(living) == 0 {
			p.names[0] = creature.Name
			return false
		}
	}
	if len(p.blocks) == len(p.free) && p.pairInOrder(p.free, false) || len(p.blocks) == len(living) && p.pairInOrder(living, true) {
		return false
	}
	if len(p.blocks) > len(living) && p.pairInOrder(living, false) {
		return false
	}
	fewer := len(p.blocks) < len(living)
	p.free = living
	p.pairWhere(func(b statblock.Block, c sheet.Creature) bool { return b.HP.Or(-1) == c.HP })
	p.pairWhere(func(b statblock.Block, c sheet.Creature) bool { return b.HP.Or(0) < c.FullHP })
	return fewer
}

// pairInOrder takes the blocks for the creatures one by one, unless one would gain Hit Points by it.
func (p *pack) pairInOrder(creatures []sheet.Creature, mayGain bool) bool {
	for i, creature := range creatures {
		if p.blocks[i].HP.Or(0) > creature.HP && !mayGain {
			return false
		}
	}
	for i, creature := range creatures {
		p.names[i] = creature.Name
	}
	return true
}

func (p *pack) pairWhere(fits func(statblock.Block, sheet.Creature) bool) {
	for i, block := range p.blocks {
		at := slices.IndexFunc(p.free, func(c sheet.Creature) bool { return fits(block, c) })
		if p.names[i] == "" && at >= 0 {
			p.names[i] = p.free[at].Name
			p.free = slices.Delete(p.free, at, at+1)
		}
	}
}

// freeName numbers a new creature if it has company.
func (n narration) freeName(kind string, numbered bool, given []string, blocks []statblock.Block) string {
	if !numbered && len(n.kin(kind)) == 0 {
		return kind
	}
	used := map[string]bool{}
	for _, name := range given {
		used[name] = true
	}
	for _, block := range blocks {
		used[block.Name] = true
	}
	number := 1
	if _, first := n.Encounter.Creature(kind); first {
		number = 2
	}
	for ; ; number++ {
		name := fmt.Sprint(kind, " ", number)
		if used[name] {
			continue
		}
		if _, taken := n.Encounter.TurnOf(name); !taken {
			return name
		}
	}
}
