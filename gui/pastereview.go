package gui

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/paste"
)

// postForm is a pasted post with the GM's answers about it.
type postForm struct {
	paste.Post

	damage      string
	wanted      bool
	alreadySeen string
}

// pasted is everything found in a paste, shown for checking before it changes the encounter.
type pasted struct {
	*window

	blocks []*blockForm
	posts  []*postForm
}

func (w *window) pasteEncounter() {
	w.show(encounterTab)
	found, err := paste.Read(w.app.Clipboard().Content())
	if err != nil {
		w.refuse(err)
		return
	}
	p, fight := &pasted{window: w}, &w.sheet().Encounter
	for _, block := range found.Blocks {
		if creature, known := fight.Creature(block.Name); known {
			block = block.Over(creature)
		}
		form := formOfBlock(block)
		p.blocks = append(p.blocks, &form)
	}
	for _, post := range found.Posts {
		p.posts = append(p.posts, p.formOfPost(post, fight))
	}
	w.openForm(&dialog{title: "Pasted from the forum", width: 760, ok: "Apply", focus: p.firstGap(), body: p.body}, p.action, nil)
}

func (p *pasted) formOfPost(post paste.Post, fight *sheet.Encounter) *postForm {
	form := &postForm{Post: post, damage: post.Deals.String()}
	if living := slices.DeleteFunc(slices.Clone(fight.Creatures), sheet.Creature.Dead); post.Target == "" && post.Initiative == nil && len(living) == 1 {
		form.Target = living[0].Name
	}
	for _, throw := range post.Throws {
		if earlier, used := p.session.Journal().Used(throw.Keys()); used {
			form.alreadySeen = "This roll was already used on " + earlier.When() + "."
		}
	}
	if fighter, _ := fight.Fighter(post.Roan); form.alreadySeen == "" && fighter.Acted && (post.Hit != nil || post.Shot != nil) {
		form.alreadySeen = fighter.Name + " has already acted this round."
	}
	form.wanted = form.alreadySeen == ""
	return form
}

// firstGap is the first number that the paste lacked, which gets the keyboard.
func (p *pasted) firstGap() string {
	for i, b := range p.blocks {
		for j, text := range []string{b.name, b.toHit, b.toDefend, b.hp, b.damage} {
			if text == "" {
				return kit.Nth([]string{"Creature", "To-Hit", "To-Defend", "Hit Points", "Damage"}[j], i+1)
			}
		}
	}
	return ""
}

func (p *pasted) importBlocks() (sheet.Import, error) {
	var all sheet.Import
	for _, b := range p.blocks {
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
		creature, _ := fight.Creature(post.Target)
		review := post.Review(creature)
		if review.Hits {
			review.Report.Damage = f.number(post.Roan+"'s damage", post.damage)
		}
		all.Reports = append(all.Reports, review.Report)
	}
	if f.err == nil && all.Blocks == nil && all.Reports == nil {
		return nil, errors.New("nothing is ticked")
	}
	return all, f.err
}

func (p *pasted) body() kit.Node {
	body, fight := kit.Column(8), p.fight()
	for _, b := range p.blocks {
		change := "A new creature"
		if creature, known := p.sheet().Encounter.Creature(b.name); known {
			change = fmt.Sprintf("Updates the one in the fight, now at HP %d", creature.HP)
		}
		row := kit.Row(8, kit.Grow(textField("Creature", &b.name, "its name"))).Top()
		for _, number := range b.numbers() {
			row.Add(kit.Width(76, number))
		}
		body.Add(well(kit.Column(4, row, kit.Row(8, kit.Grow(kit.Rich(strong(change), muted("  "+b.description)).Size(12)), kit.Check("Has a ranged attack", &b.ranged)))))
	}
	for _, post := range p.posts {
		body.Add(well(p.postRow(post, fight)))
	}
	return body
}

func (p *pasted) postRow(post *postForm, fight *sheet.Encounter) kit.Node {
	creature, _ := fight.Creature(post.Target)
	review := post.Review(creature)
	who := draft("Roan", &post.Roan)
	who.Hint = "whose post?"
	row := kit.Row(8, named("Take", kit.Check("", &post.wanted)), kit.Width(130, kit.Field{Input: who}))
	if post.Initiative == nil {
		names := []string{""}
		for _, one := range fight.Creatures {
			names = append(names, one.Name)
		}
		row.Add(kit.Width(150, kit.Select(p.view, "Target", names, creature.Name, func(name string) string {
			if name == "" {
				return "Choose a creature"
			}
			return name
		}, kit.Set(&post.Target))))
	}
	row.Add(kit.Grow(prose(minus(review.Summary)).Size(12)), kit.When(review.Hits, inline("Deals", draft("Deals", &post.damage))))

	var verdict kit.Node = kit.Text("✓ The sums are right.").Size(12).Ink(kit.Green)
	if review.Faults != nil {
		verdict = warning(strings.Join(review.Faults, " "))
	}
	after := ""
	if damage, err := rules.ParseNumber(post.damage); err == nil && review.Hits && post.wanted {
		after = fmt.Sprintf("%s has HP %d, and takes %d.", creature.Name, creature.HP, damage)
	}
	return kit.Column(4, row, kit.Row(8, kit.Grow(verdict), kit.AtMost(300, aside(after).Lines(1))), kit.When(post.alreadySeen != "", warning(post.alreadySeen+" Tick it to take it all the same.")))
}
