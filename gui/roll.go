package gui

import (
	"errors"
	"fmt"
	"slices"

	"roan/export/post"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/session"
)

type rollKind int

const (
	skillRoll rollKind = iota
	meleeRoll
	rangedRoll
	initiativeRoll
	mindGapRoll
)

var rollKinds = []rollKind{skillRoll, meleeRoll, rangedRoll, initiativeRoll, mindGapRoll}

func (k rollKind) String() string {
	return [...]string{"Skill", "Melee", "Ranged", "Initiative", "Mind Gap"}[k]
}

func lastRollKind(name string) rollKind {
	if at := slices.IndexFunc(rollKinds, func(kind rollKind) bool { return kind.String() == name }); at >= 0 {
		return rollKinds[at]
	}
	return meleeRoll
}

// terms are what the GM set for this one roll. They are cleared once it is applied, so none carries over unseen.
type terms struct {
	tn, modifier, defendModifier string
	dis, defendOnly              bool
}

// applied is a roll that has been committed. Its post can be copied any number of times.
type applied struct {
	id      session.ID
	outcome sheet.Outcome
	private bool
	terms   terms
	undone  bool
}

// rollPanel is the state of the roll panel.
type rollPanel struct {
	terms

	kind       rollKind
	stat       rules.Stat
	near, seen bool
	dice       diceInput
	on         sheet.Spot

	private  bool
	revealed bool // the player has made a Secret Roll's post public
	copied   bool // so the next roll begins a new post
	code     bool
	applied  *applied
	gathered []*applied
}

// done is the applied roll that the panel still shows, if any.
func (r *rollPanel) done() *applied {
	if r.applied == nil || r.applied.undone {
		return nil
	}
	return r.applied
}

// moveOn readies the panel for another roll. Dice that were applied go, so they cannot be applied again.
func (r *rollPanel) moveOn() {
	if r.done() != nil {
		r.dice, r.on, r.revealed = diceInput{}, sheet.Spot{}, false
		if r.copied {
			r.gathered = nil
		}
	}
	r.applied, r.copied = nil, false
}

func (r *rollPanel) setDice(dice diceInput) {
	r.moveOn()
	r.dice, r.on, r.revealed = dice, sheet.Spot{}, false
}

// follow keeps up with Undo and Redo: a roll taken back can be placed and applied afresh.
func (r *rollPanel) follow(s *session.Session) {
	for _, roll := range r.gathered {
		roll.undone = s.Undone(roll.id)
	}
	if roll := r.applied; roll != nil && roll.undone != s.Undone(roll.id) {
		if roll.undone, r.terms = !roll.undone, (terms{}); roll.undone {
			r.terms = roll.terms
		}
	}
}

func (w *window) setRollKind(kind rollKind) {
	w.roll.moveOn()
	if kind != w.roll.kind {
		w.roll.kind, w.roll.terms, w.roll.on, w.prefs.Roll = kind, terms{}, sheet.Spot{}, kind.String()
		w.savePrefs()
	}
}

func (w *window) testStat(stat rules.Stat) {
	w.setRollKind(skillRoll)
	w.roll.stat = stat
	w.view.Focus("T#")
}

func (w *window) turnToOwedTests() {
	if len(w.sheet().Owing(rules.MindGapTest)) > 0 && w.sheet().CanTestMindGap() == nil {
		w.setRollKind(mindGapRoll)
	}
}

// target is the creature that the panel fights, if it is still in the encounter.
func (w *window) target() (sheet.Creature, bool) {
	return w.sheet().Encounter.Creature(w.session.Memory().Target)
}

func (w *window) setTarget(name string) {
	w.roll.moveOn()
	w.roll.near, w.roll.seen = false, false
	w.session.Remember(func(memory *session.Memory) { memory.Target = name })
}

func (w *window) newTarget() {
	if w.roll.kind != rangedRoll {
		w.setRollKind(meleeRoll)
	}
	w.creatureDialog("", w.setTarget)
}

func (w *window) rollAction(throw roller.Throw, on sheet.Spot) (sheet.Roll, error) {
	var f form
	r := &w.roll
	set := sheet.Terms{Modifier: f.box("Modifier", r.modifier).Value, DIS: r.dis, TN: f.box("T#", r.tn)}
	creature, _ := w.target()
	var roll sheet.Roll
	switch r.kind {
	case skillRoll:
		roll = sheet.SkillTest{Stat: r.stat, Terms: set, Throw: throw}
	case meleeRoll:
		roll = sheet.MeleeAttack{
			Target: creature.Name, HitModifier: set.Modifier, DefendModifier: f.box("Modifier", r.defendModifier).Value,
			DefendOnly: r.defendOnly, Throw: throw, On: on,
		}
	case rangedRoll:
		roll = sheet.RangedAttack{Target: creature.Name, OneAreaAway: r.near, Seen: r.seen, Terms: set, Throw: throw, On: on}
	case initiativeRoll:
		roll = sheet.InitiativeRoll{Modifier: set.Modifier, Throw: throw}
	case mindGapRoll:
		roll = sheet.MindGapTest{Terms: set, Throw: throw}
	}
	return roll, f.err
}

// reading is the panel's roll as far as it can be worked out.
type reading struct {
	plan    sheet.Plan
	planErr error
	choices []roller.Throw
	throw   roller.Throw
	roll    sheet.Roll
	outcome *sheet.Outcome
	diceErr error
}

func (w *window) readRoll() reading {
	var r reading
	if r.roll, r.planErr = w.rollAction(roller.Throw{}, sheet.Spot{}); r.planErr == nil {
		r.plan, r.planErr = r.roll.Plan(w.sheet())
	}
	if done := w.roll.done(); done != nil {
		r.outcome = &done.outcome
		return r
	}
	if r.diceErr = w.roll.dice.err; r.planErr != nil {
		return r
	}
	if r.plan.Easy() {
		r.diceErr = nil
	} else {
		var chosen bool
		r.choices = r.plan.Choices(w.roll.dice.throws)
		if r.throw, chosen = w.roll.dice.chosen(r.choices); !chosen {
			return r
		}
	}
	r.roll, _ = w.rollAction(r.throw, w.roll.on)
	if outcome, err := w.sheet().Do(r.roll); err != nil {
		r.diceErr = err
	} else {
		r.outcome = &outcome
	}
	return r
}

// blocked says why the roll cannot be applied yet.
func (r reading) blocked() error {
	switch {
	case r.outcome != nil:
		return r.outcome.Incomplete()
	case r.planErr != nil:
		return r.planErr
	case r.diceErr != nil:
		return r.diceErr
	case len(r.choices) > 1:
		return errors.New("pick one of the pasted rolls")
	}
	return errors.New("there are no dice yet: paste a roller line, type the faces, or roll here")
}

func (r *rollPanel) isPrivate(outcome *sheet.Outcome) bool {
	return r.private || outcome != nil && roller.AnySecret(outcome.Throws) && !r.revealed
}

// rollPosts are the gathered posts and the current one. The status line goes on the last.
func (w *window) rollPosts(current *sheet.Outcome) []post.Post {
	rolls := slices.DeleteFunc(slices.Clone(w.roll.gathered), func(roll *applied) bool { return roll.undone })
	if current != nil {
		rolls = append(rolls, &applied{outcome: *current, private: w.roll.isPrivate(current)})
	}
	posts := make([]post.Post, len(rolls))
	for i, roll := range rolls {
		private := roll.private || w.roll.private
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
	if earlier, used := w.session.Journal().Used(r.throw.Keys()); used {
		w.confirm("This roll was used before", fmt.Sprintf("The journal has this roller line from %s: %s", earlier.When(), earlier.Effect), "Apply it again", apply)
		return
	}
	apply()
}

func (w *window) commitRoll(action sheet.Action, then func()) {
	roll := &applied{terms: w.roll.terms}
	entry, err := w.commit(action, func(outcome *sheet.Outcome) post.Post {
		roll.outcome, roll.private = *outcome, w.roll.isPrivate(outcome)
		return post.Of(outcome, post.Options{Private: roll.private, StatusLine: w.prefs.StatusLine})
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
	if r := w.readRoll(); r.outcome == nil && w.roll.dice.text == "" && len(w.rollPosts(nil)) > 0 {
		// Nothing is being rolled: the last gathered roll ends the post.
		gathered := slices.DeleteFunc(w.roll.gathered, func(roll *applied) bool { return roll.undone })
		w.roll.applied, w.roll.gathered = gathered[len(gathered)-1], gathered[:len(gathered)-1]
		w.roll.private = w.roll.private || w.roll.applied.private && !w.roll.isPrivate(&w.roll.applied.outcome)
	}
	w.applyRoll(w.copyRoll)
}

func (w *window) copyRoll() {
	w.roll.copied = true
	w.copy("Post", post.Join(w.rollPosts(&w.roll.applied.outcome)...))
}

// gather applies the roll and keeps its post, to go out with the next.
func (w *window) gather() {
	w.applyRoll(func() {
		roll := w.roll.applied
		roll.private = w.roll.isPrivate(&roll.outcome)
		w.roll.gathered, w.roll.copied = append(w.roll.gathered, roll), false
		w.roll.moveOn()
		w.say("Applied and kept. The next roll joins the same post.")
	})
}

func (w *window) pasteRoll(text string) {
	w.roll.setDice(pastedDice(text))
}

func (w *window) rollHere() {
	w.roll.moveOn()
	if r := w.readRoll(); r.planErr != nil {
		w.refuse(r.planErr)
	} else {
		w.roll.setDice(rolledDice(r.plan.Handfuls()...))
	}
}

func (w *window) mindGapCheck() {
	w.setRollKind(mindGapRoll)
	w.commitRoll(sheet.MindGapCheck{}, w.copyRoll)
}
