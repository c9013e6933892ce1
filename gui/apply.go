package gui

import (
	"fmt"
	"slices"
	"strings"

	"roan/export/post"
	"roan/gui/kit"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/session"
)

// How the roll panel's roll is applied, gathered with others, and copied.

func isSecret(outcome *sheet.Outcome) bool { return outcome != nil && roller.AnySecret(outcome.Throws) }

func (r *rollPanel) standing() []*applied {
	return slices.DeleteFunc(slices.Clone(r.gathered), func(roll *applied) bool { return roll.undone })
}

// onlyGathered reports whether nothing is being rolled, so that the gathered rolls are the whole post.
func (w *window) onlyGathered(r reading) bool {
	return r.outcome == nil && w.roll.dice.text == "" && len(w.roll.standing()) > 0
}

// rollPosts are the gathered posts and the current one. The status line goes on the last.
func (w *window) rollPosts(current *sheet.Outcome) []post.Post {
	rolls := w.roll.standing()
	if current != nil {
		rolls = append(rolls, &applied{outcome: *current, private: w.goesPrivate(isSecret(current), w.roll.revealed)})
	}
	posts := make([]post.Post, len(rolls))
	for i, roll := range rolls {
		private := roll.private || w.session.Memory().Private
		posts[i] = post.Of(&roll.outcome, post.Options{Private: private, StatusLine: w.prefs.StatusLine && i == len(rolls)-1})
	}
	return posts
}

// applyRoll commits the roll once, however often it is called, and then goes on.
func (w *window) applyRoll(then func()) {
	if w.roll.done() != nil {
		then()
		return
	}
	r := w.readRoll()
	if err := r.blocked(); err != nil {
		if w.refuse(err); r.outcome != nil { // only the damage is still to place
			w.view.Focus(spotID(rules.ACC))
		}
		return
	}
	apply := func() { w.guardDeath(r.outcome, func() { w.commitRoll(r.roll, then) }) }
	earlier, used := w.session.Used(r.throw.Keys())
	if !used {
		apply()
		return
	}
	// Enter leaves it, since a second press of the same keys is the likely way here.
	d := &dialog{title: "This roll was used before", width: 460, ok: "Leave it", body: func() kit.Node {
		return prose(fmt.Sprintf("The journal has this roller line from %s. %s", earlier.When(), earlier.Effect))
	}}
	d.extras = func() []kit.Node {
		return []kit.Node{link("Apply it again", func() {
			w.close(d)
			apply()
		})}
	}
	w.open(d)
}

func (w *window) commitRoll(action sheet.Action, then func()) {
	roll := &applied{terms: w.roll.terms}
	entry, err := w.commit(action, func(outcome *sheet.Outcome) post.Post {
		roll.outcome = *outcome
		posts := w.rollPosts(outcome)
		return posts[len(posts)-1]
	})
	if err != nil {
		w.refuse(err)
		return
	}
	roll.id = entry.ID
	w.fyne.Canvas().Unfocus()
	w.roll.applied, w.roll.terms = roll, terms{}
	then()
}

func (w *window) applyAndCopy() {
	if w.onlyGathered(w.readRoll()) {
		w.copyRoll()
	} else {
		w.applyRoll(w.copyRoll)
	}
}

func (w *window) copyRoll() {
	rolls, current := w.roll.standing(), (*sheet.Outcome)(nil)
	if done := w.roll.done(); done != nil {
		rolls, current = append(rolls, done), &done.outcome
	}
	posts := w.rollPosts(current)
	ids := make([]session.ID, len(rolls))
	for i, roll := range rolls {
		ids[i] = roll.id
		w.session.Repost(roll.id, posts[i].Markup())
	}
	w.roll.copied = true
	w.copy("Post", post.Join(posts...))
	w.forgetKept(ids)
}

// gather applies the roll and keeps its post, to go out with the next.
func (w *window) gather() {
	w.applyRoll(func() {
		roll := w.roll.applied
		roll.private = w.goesPrivate(isSecret(&roll.outcome), w.roll.revealed)
		w.roll.gathered, w.roll.copied = append(w.roll.gathered, roll), false
		w.roll.moveOn()
		posts := w.rollPosts(nil)
		w.session.Repost(roll.id, posts[len(posts)-1].Markup())
		w.session.Remember(func(memory *session.Memory) { memory.Kept = append(slices.Clip(memory.Kept), roll.id) })
		w.say("Applied and kept. The next roll joins the same post.")
	})
}

func (w *window) forgetKept(ids []session.ID) {
	kept := w.session.Memory().Kept
	if left := slices.DeleteFunc(slices.Clone(kept), func(id session.ID) bool { return slices.Contains(ids, id) }); len(left) < len(kept) {
		w.session.Remember(func(memory *session.Memory) { memory.Kept = left })
	}
}

// unpostedBar offers the rolls that were gathered before the sheet was last closed, and never copied.
func (w *window) unpostedBar() kit.Node {
	var (
		ids   []session.ID
		codes []string
	)
	for _, id := range w.session.Memory().Kept {
		entry, ok := w.session.Journal().Entry(id)
		if ok && !w.session.Undone(id) && !slices.ContainsFunc(w.roll.gathered, func(roll *applied) bool { return roll.id == id }) {
			ids, codes = append(ids, id), append(codes, entry.Post)
		}
	}
	if ids == nil {
		return nil
	}
	return bar(kit.Blue, "Not posted", rules.Count(len(ids), "roll")+" from last time: applied, but never copied.",
		small("Copy the post", func() {
			w.copy("Post", strings.Join(codes, "\n\n"))
			w.forgetKept(ids)
		}),
		small("Forget", func() { w.forgetKept(ids) }))
}
