package gui

import (
	"errors"
	"slices"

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
	private bool // when it was gathered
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
	}
	if r.copied && (r.applied == nil || !r.applied.undone) {
		r.gathered = nil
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

// revealRoll scrolls a small window to the panel.
func (w *window) revealRoll() { w.view.Reveal("Apply and copy", "Dice") }

func (w *window) setRollKind(kind rollKind) {
	w.revealRoll()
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

func (w *window) pasteRoll(text string) {
	w.roll.setDice(pastedDice(text))
	w.revealRoll()
}

func (w *window) rollHere() {
	w.roll.moveOn()
	if r := w.readRoll(); r.planErr != nil {
		w.refuse(r.planErr)
	} else {
		w.roll.setDice(rolledDice(r.plan.Handfuls()...))
		w.revealRoll()
	}
}

func (w *window) mindGapCheck() {
	w.setRollKind(mindGapRoll)
	w.commitRoll(sheet.MindGapCheck{}, w.copyRoll)
}
