package encounter

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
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
	desk *desk.Desk

	round       rules.Box
	roundWanted bool
	blocks      []*pastedBlock
	posts       []*pastedPost
}

func (p *Page) readPaste() (paste.Found, error) {
	return paste.Read(p.desk.Clipboard(), &p.desk.Sheet().Encounter, func(throw roller.Throw) bool {
		_, used := p.desk.Session.Used(throw.Keys())
		return used
	})
}

// Paste shows what the clipboard holds for the fight.
func (p *Page) Paste() {
	found, err := p.readPaste()
	if err != nil {
		p.desk.Refuse(err)
		return
	}
	r := &pasted{desk: p.desk, round: found.Round, roundWanted: found.Round.Filled}
	for _, block := range found.Blocks {
		r.blocks = append(r.blocks, &pastedBlock{formOfBlock(block.Block), block.Doubt, block.Doubt == ""})
	}
	for _, post := range found.Posts {
		if post.Counted {
			post.Deals = rules.Filled(0)
		}
		r.posts = append(r.posts, &pastedPost{post, post.Deals.String(), post.Doubt == ""})
	}
	p.desk.OpenForm(&desk.Dialog{Title: "Pasted from the forum", Width: 760, OK: "Apply", Focus: r.firstGap(), Body: r.body}, r.action, nil)
}

// firstGap is the first number that the paste lacked, which gets the keyboard.
func (r *pasted) firstGap() string {
	for i, b := range r.blocks {
		for j, text := range []string{b.name, b.toHit, b.toDefend, b.hp, b.damage} {
			if text == "" && b.wanted {
				return kit.Nth([]string{"Creature", "To-Hit", "To-Defend", "Hit Points", "Damage"}[j], i+1)
			}
		}
	}
	return ""
}

func (r *pasted) importBlocks() (sheet.Import, error) {
	var all sheet.Import
	if r.roundWanted {
		all.Round = r.round
	}
	for _, b := range r.blocks {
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
func (r *pasted) fight() *sheet.Encounter {
	if _, outcome, err := r.desk.Preview(func() (sheet.Action, error) { return r.importBlocks() }); err == nil {
		return &outcome.Encounter
	}
	return &r.desk.Sheet().Encounter
}

func (r *pasted) action() (sheet.Action, error) {
	all, err := r.importBlocks()
	f, fight := parts.Form{Err: err}, r.fight()
	for _, post := range r.posts {
		if !post.wanted {
			continue
		}
		creature, known := fight.Creature(post.Target)
		if post.Fights() && !known && len(fight.Creatures) > 0 {
			f.Keep(cmp.Or(post.Roan, "A post"), errors.New("choose the creature that was fought"))
		}
		review := post.Review(creature)
		if review.Hits {
			review.Report.Damage = f.Number(post.Roan+"'s damage", post.damage)
		}
		all.Reports = append(all.Reports, review.Report)
	}
	if f.Err == nil && all.Blocks == nil && all.Reports == nil && !all.Round.Filled {
		return nil, errors.New("nothing is ticked")
	}
	return all, f.Err
}

func (r *pasted) body() kit.Node {
	body, fight := kit.Column(8), r.fight()
	if r.round.Filled {
		body.Add(parts.Well(kit.Row(0, kit.Check(fmt.Sprintf("Go on to round %d", r.round.Value), &r.roundWanted))))
	}
	for _, block := range r.blocks {
		body.Add(parts.Well(r.blockRow(block)))
	}
	dealt := map[string]int{} // by the posts above
	for _, post := range r.posts {
		body.Add(parts.Well(r.postRow(post, fight, dealt)))
	}
	return body
}

func doubted(doubt string) kit.Node {
	return kit.When(doubt != "", parts.Warning(doubt+" Tick it to take it all the same."))
}

func (r *pasted) blockRow(b *pastedBlock) kit.Node {
	change := "A new creature"
	if creature, known := r.desk.Sheet().Encounter.Creature(b.name); known {
		change = fmt.Sprintf("Updates the one in the fight: HP %d → %s", creature.HP, cmp.Or(b.hp, "?"))
	}
	row := kit.Row(8, kit.Pad(0, 4, parts.Named("Take block", kit.Check("", &b.wanted))), kit.Grow(parts.TextField("Creature", &b.name, "its name"))).Foot()
	for _, number := range b.numbers() {
		row.Add(kit.Width(76, number))
	}
	return kit.Column(4, row,
		kit.Row(8, kit.Grow(kit.Text(change).Size(12).Bold()), kit.Check("Has a ranged attack", &b.ranged)),
		kit.When(b.description != "", parts.Aside(b.description)), gmOnly(b.note), doubted(b.doubt))
}

func (r *pasted) postRow(post *pastedPost, fight *sheet.Encounter, dealt map[string]int) kit.Node {
	creature, _ := fight.Creature(post.Target)
	review := post.Review(creature)
	who := parts.Input("Roan", &post.Roan)
	who.Hint = "whose post?"
	row := kit.Row(8, parts.Named("Take", kit.Check("", &post.wanted)), kit.Width(130, kit.Field{Input: who}))
	if post.Fights() {
		names := []string{""}
		for _, one := range fight.Creatures {
			names = append(names, one.Name)
		}
		row.Add(kit.Width(150, kit.Select(r.desk.View, "Target", names, creature.Name, func(name string) string { return cmp.Or(name, "Choose a creature") }, kit.Set(&post.Target))))
	}
	row.Add(kit.Grow(parts.Prose(parts.Minus(review.Summary)).Size(12)), kit.When(review.Hits, parts.Inline("Deals", parts.Input("Deals", &post.damage))))

	var verdict kit.Node = kit.Text("✓ The sums are right.").Size(12).Ink(kit.Green)
	if review.Faults != nil {
		verdict = parts.Warning(strings.Join(review.Faults, " "))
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
	return kit.Column(4, row, kit.Row(8, kit.Grow(verdict), kit.AtMost(380, parts.Aside(strings.Join(effects, " ")))), doubted(post.Doubt))
}
