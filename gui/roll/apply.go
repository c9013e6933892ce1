package roll

import (
	"fmt"
	"slices"
	"strings"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/session"
)

// How the roll panel's roll is applied, gathered with others, and copied.

func throwsOf(outcome *sheet.Outcome) []roller.Throw {
	if outcome == nil {
		return nil
	}
	return outcome.Throws
}

func (p *Panel) standing() []*applied {
	return slices.DeleteFunc(slices.Clone(p.gathered), func(roll *applied) bool { return roll.undone })
}

// onlyGathered reports whether nothing is being rolled, so that the gathered rolls are the whole post.
func (p *Panel) onlyGathered(r sheet.Reading) bool {
	return r.Outcome == nil && p.dice.Text == "" && len(p.standing()) > 0
}

// rollPosts are the gathered posts and the current one. The status line goes on the last.
func (p *Panel) rollPosts(current *sheet.Outcome) []post.Post {
	rolls := p.standing()
	if current != nil {
		rolls = append(rolls, &applied{outcome: *current, revealed: p.revealed})
	}
	posts := make([]post.Post, len(rolls))
	for i, roll := range rolls {
		roll.outcome.Privacy = p.desk.Sheet().Privacy // the tick may have changed since
		posts[i] = post.Of(&roll.outcome, post.Options{Private: roll.private, Revealed: roll.revealed, StatusLine: p.desk.Prefs.StatusLine && i == len(rolls)-1})
	}
	return posts
}

// applyRoll commits the roll once, however often it is called, and then goes on.
func (p *Panel) applyRoll(then func()) {
	if p.done() != nil {
		then()
		return
	}
	r := p.readRoll()
	if err := r.Blocked(); err != nil {
		p.desk.Refuse(err)
		if r.Outcome != nil { // only the damage is still to place
			p.desk.View.Focus(spots.ID(rules.ACC))
		}
		return
	}
	apply := func() { p.desk.GuardDeath(r.Outcome, func() { p.commitRoll(r.Roll, then) }) }
	earlier, used := p.desk.Session.UsedNow(r.Throw.Keys())
	if !used {
		apply()
		return
	}
	// Enter leaves it, since a second press of the same keys is the likely way here.
	d := &desk.Dialog{Title: "This roll was used before", Width: 460, OK: "Leave it", Body: func() kit.Node {
		return parts.Prose(fmt.Sprintf("The journal has this roller line from %s. %s", earlier.When(), earlier.Effect))
	}}
	d.Extras = func() []kit.Node {
		return []kit.Node{parts.Link("Apply it again", func() {
			p.desk.Close(d)
			apply()
		})}
	}
	p.desk.Open(d)
}

func (p *Panel) commitRoll(action sheet.Action, then func()) {
	roll := &applied{terms: p.terms}
	entry, err := p.desk.Commit(action, func(outcome *sheet.Outcome) post.Post {
		roll.outcome = *outcome
		posts := p.rollPosts(outcome)
		return posts[len(posts)-1]
	})
	if err != nil {
		p.desk.Refuse(err)
		return
	}
	roll.id = entry.ID
	p.desk.Unfocus()
	p.applied, p.terms = roll, terms{}
	then()
}

// ApplyAndCopy applies the roll, once, and copies the post.
func (p *Panel) ApplyAndCopy() {
	if p.onlyGathered(p.readRoll()) {
		p.copyRoll()
	} else {
		p.applyRoll(p.copyRoll)
	}
}

func (p *Panel) copyRoll() {
	rolls, current := p.standing(), (*sheet.Outcome)(nil)
	if done := p.done(); done != nil {
		rolls, current = append(rolls, done), &done.outcome
	}
	posts := p.rollPosts(current)
	ids := make([]session.ID, len(rolls))
	for i, roll := range rolls {
		ids[i] = roll.id
		p.desk.Session.Repost(roll.id, posts[i].Markup())
	}
	p.copied = true
	p.desk.Copy("Post", post.Join(posts...))
	p.forgetKept(ids)
}

// Gather applies the roll and keeps its post, to go out with the next.
func (p *Panel) Gather() {
	p.applyRoll(func() {
		roll := p.applied
		roll.private, roll.revealed = p.desk.Sheet().PostsPrivately(roll.outcome.Throws, p.revealed), p.revealed
		p.gathered, p.copied = append(p.gathered, roll), false
		p.moveOn()
		posts := p.rollPosts(nil)
		p.desk.Session.Repost(roll.id, posts[len(posts)-1].Markup())
		p.desk.Session.Remember(func(memory *session.Memory) { memory.Kept = append(slices.Clip(memory.Kept), roll.id) })
		p.desk.Say("Applied and kept. The next roll joins the same post.")
	})
}

func (p *Panel) forgetKept(ids []session.ID) {
	kept := p.desk.Session.Memory().Kept
	if left := slices.DeleteFunc(slices.Clone(kept), func(id session.ID) bool { return slices.Contains(ids, id) }); len(left) < len(kept) {
		p.desk.Session.Remember(func(memory *session.Memory) { memory.Kept = left })
	}
}

// UnpostedBar offers the rolls that were gathered before the sheet was last closed, and never copied.
func (p *Panel) UnpostedBar() kit.Node {
	var (
		ids   []session.ID
		codes []string
	)
	for _, id := range p.desk.Session.Memory().Kept {
		entry, ok := p.desk.Session.Journal().Entry(id)
		if ok && !p.desk.Session.Undone(id) && !slices.ContainsFunc(p.gathered, func(roll *applied) bool { return roll.id == id }) {
			ids, codes = append(ids, id), append(codes, entry.Post)
		}
	}
	if ids == nil {
		return nil
	}
	return parts.Bar(kit.Blue, "Not posted", rules.Count(len(ids), "roll")+" from last time: applied, but never copied.",
		parts.Small("Copy the post", func() {
			p.desk.Copy("Post", strings.Join(codes, "\n\n"))
			p.forgetKept(ids)
		}),
		parts.Small("Forget", func() { p.forgetKept(ids) }))
}
