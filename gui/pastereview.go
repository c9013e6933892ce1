package gui

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/paste"
)

// pastedBlock and pastedPost are what was found, with the GM's answers about it.
type (
	pastedBlock struct {
		blockForm

		doubt  string
		wanted bool
	}
	pastedPost struct {
		paste.Post

		damage string
		wanted bool
	}
)

// pasted is everything found in a paste, shown for checking before it changes the encounter.
type pasted struct {
	*window

	round       rules.Box
	roundWanted bool
	blocks      []*pastedBlock
	posts       []*pastedPost
}

func (w *window) readPaste() (paste.Found, error) {
	return paste.Read(w.app.Clipboard().Content(), &w.sheet().Encounter, func(throw roller.Throw) bool {
		_, used := w.session.Used(throw.Keys())
		return used
	})
}

func (w *window) pasteEncounter() {
	w.show(encounterTab)
	found, err := w.readPaste()
	if err != nil {
		w.refuse(err)
		return
	}
	p := &pasted{window: w, round: found.Round, roundWanted: found.Round.Filled}
	for _, block := range found.Blocks {
		p.blocks = append(p.blocks, &pastedBlock{formOfBlock(block.Block), block.Doubt, block.Doubt == ""})
	}
	for _, post := range found.Posts {
		if post.Counted {
			post.Deals = rules.Filled(0)
		}
		p.posts = append(p.posts, &pastedPost{post, post.Deals.String(), post.Doubt == ""})
	}
	w.openForm(&dialog{title: "Pasted from the forum", width: 760, ok: "Apply", focus: p.firstGap(), body: p.body}, p.action, nil)
}

// firstGap is the first number that the paste lacked, which gets the keyboard.
func (p *pasted) firstGap() string {
	for i, b := range p.blocks {
		for j, text := range []string{b.name, b.toHit, b.toDefend, b.hp, b.damage} {
			if text == "" && b.wanted {
				return kit.Nth([]string{"Creature", "To-Hit", "To-Defend", "Hit Points", "Damage"}[j], i+1)
			}
		}
	}
	return ""
}

func (p *pasted) importBlocks() (sheet.Import, error) {
	var all sheet.Import
	if p.roundWanted {
		all.Round = p.round
	}
	for _, b := range p.blocks {
		if !b.wanted {
			continue
		}
		creature, err := b.creature(sheet.Creature{})
		if err != nil {
			return all, err
		}
		all.Blocks = append(all.Blocks, creature.Block())
	}
	return all, nil
}

// fight is the encounter with the pasted creatures in it, since a post may be about one of them.
func (p *pasted) fight() *sheet.Encounter {
	if _, outcome, err := p.preview(func() (sheet.Action, error) { return p.importBlocks() }); err == nil {
		return &outcome.Encounter
	}
	return &p.sheet().Encounter
}

func (p *pasted) action() (sheet.Action, error) {
	all, err := p.importBlocks()
	f, fight := form{err}, p.fight()
	for _, post := range p.posts {
		if !post.wanted {
			continue
		}
		creature, known := fight.Creature(post.Target)
		if post.Fights() && !known && len(fight.Creatures) > 0 {
			f.keep(cmp.Or(post.Roan, "A post"), errors.New("choose the creature that was fought"))
		}
		review := post.Review(creature)
		if review.Hits {
			review.Report.Damage = f.number(post.Roan+"'s damage", post.damage)
		}
		all.Reports = append(all.Reports, review.Report)
	}
	if f.err == nil && all.Blocks == nil && all.Reports == nil && !all.Round.Filled {
		return nil, errors.New("nothing is ticked")
	}
	return all, f.err
}

func (p *pasted) body() kit.Node {
	body, fight := kit.Column(8), p.fight()
	if p.round.Filled {
		body.Add(well(kit.Row(0, kit.Check(fmt.Sprintf("Go on to round %d", p.round.Value), &p.roundWanted))))
	}
	for _, block := range p.blocks {
		body.Add(well(p.blockRow(block)))
	}
	dealt := map[string]int{} // by the posts above
	for _, post := range p.posts {
		body.Add(well(p.postRow(post, fight, dealt)))
	}
	return body
}

func doubted(doubt string) kit.Node {
	return kit.When(doubt != "", warning(doubt+" Tick it to take it all the same."))
}

func (p *pasted) blockRow(b *pastedBlock) kit.Node {
	change := "A new creature"
	if creature, known := p.sheet().Encounter.Creature(b.name); known {
		change = fmt.Sprintf("Updates the one in the fight: HP %d → %s", creature.HP, cmp.Or(b.hp, "?"))
	}
	row := kit.Row(8, kit.Pad(0, 4, named("Take block", kit.Check("", &b.wanted))), kit.Grow(textField("Creature", &b.name, "its name"))).Foot()
	for _, number := range b.numbers() {
		row.Add(kit.Width(76, number))
	}
	return kit.Column(4, row,
		kit.Row(8, kit.Grow(kit.Text(change).Size(12).Bold()), kit.Check("Has a ranged attack", &b.ranged)),
		kit.When(b.description != "", aside(b.description)), gmOnly(b.note), doubted(b.doubt))
}

func (p *pasted) postRow(post *pastedPost, fight *sheet.Encounter, dealt map[string]int) kit.Node {
	creature, _ := fight.Creature(post.Target)
	review := post.Review(creature)
	who := draft("Roan", &post.Roan)
	who.Hint = "whose post?"
	row := kit.Row(8, named("Take", kit.Check("", &post.wanted)), kit.Width(130, kit.Field{Input: who}))
	if post.Fights() {
		names := []string{""}
		for _, one := range fight.Creatures {
			names = append(names, one.Name)
		}
		row.Add(kit.Width(150, kit.Select(p.view, "Target", names, creature.Name, func(name string) string { return cmp.Or(name, "Choose a creature") }, kit.Set(&post.Target))))
	}
	row.Add(kit.Grow(prose(minus(review.Summary)).Size(12)), kit.When(review.Hits, inline("Deals", draft("Deals", &post.damage))))

	var verdict kit.Node = kit.Text("✓ The sums are right.").Size(12).Ink(kit.Green)
	if review.Faults != nil {
		verdict = warning(strings.Join(review.Faults, " "))
	}
	var effects []string
	if _, known := fight.TurnOf(post.Roan); !known && post.Roan != "" {
		effects = append(effects, "A new Roan.")
	}
	if damage, err := rules.ParseNumber(post.damage); post.Counted && review.Hits && damage == 0 {
		effects = append(effects, "A later stat block counts its damage.")
	} else if err == nil && review.Hits && post.wanted {
		was := max(creature.HP-dealt[creature.Name], 0)
		dealt[creature.Name] += damage
		effects = append(effects, fmt.Sprintf("%s: HP %d → %d.", creature.Name, was, max(was-damage, 0)))
	}
	return kit.Column(4, row, kit.Row(8, kit.Grow(verdict), kit.AtMost(380, aside(strings.Join(effects, " ")))), doubted(post.Doubt))
}
