// Package roll is the roll panel: a roll's terms, its dice, and the post that they make.
package roll

import (
	"errors"
	"slices"

	"roan/gui/desk"
	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/session"
)

// Kind is a kind of roll.
type Kind int

// The kinds.
const (
	Skill Kind = iota
	Melee
	Ranged
	Initiative
	MindGap
)

// Kinds lists every kind.
var Kinds = []Kind{Skill, Melee, Ranged, Initiative, MindGap}

func (k Kind) String() string {
	return [...]string{"Skill", "Melee", "Ranged", "Initiative", "Mind Gap"}[k]
}

func kindNamed(name string) Kind {
	if at := slices.IndexFunc(Kinds, func(kind Kind) bool { return kind.String() == name }); at >= 0 {
		return Kinds[at]
	}
	return Melee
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

// Links are what the panel calls on other pages for.
type Links struct {
	// TurnHere brings the panel into sight.
	TurnHere func()
	// EditCreature edits the named creature, or adds one. chosen gets its name afterwards.
	EditCreature func(name string, chosen func(name string))
}

// Panel is the roll being made.
type Panel struct {
	desk  *desk.Desk
	links Links

	terms

	kind       Kind
	stat       rules.Stat
	near, seen bool
	dice       dice.Input
	on         sheet.Spot

	revealed bool // the player has made a Secret Roll's post public
	copied   bool // so the next roll begins a new post
	applied  *applied
	gathered []*applied
}

// New makes the panel for the desk's sheet, on the kind of roll last used.
func New(d *desk.Desk, links Links) Panel {
	return Panel{desk: d, links: links, kind: kindNamed(d.Prefs.Roll)}
}

// done is the applied roll that the panel still shows, if any.
func (p *Panel) done() *applied {
	if p.applied == nil || p.applied.undone {
		return nil
	}
	return p.applied
}

// moveOn readies the panel for another roll. Dice that were applied go, so they cannot be applied again.
func (p *Panel) moveOn() {
	if p.done() != nil {
		p.dice, p.on, p.revealed = dice.Input{}, sheet.Spot{}, false
	}
	if p.copied && (p.applied == nil || !p.applied.undone) {
		p.gathered = nil
	}
	p.applied, p.copied = nil, false
}

func (p *Panel) setDice(given dice.Input) {
	p.moveOn()
	p.dice, p.on, p.revealed = given, sheet.Spot{}, false
}

// FollowUndo keeps up with Undo and Redo: a roll taken back can be placed and applied afresh.
func (p *Panel) FollowUndo() {
	s := p.desk.Session
	for _, roll := range p.gathered {
		roll.undone = s.Undone(roll.id)
	}
	if roll := p.applied; roll != nil && roll.undone != s.Undone(roll.id) {
		roll.undone, p.terms = !roll.undone, (terms{})
		if roll.undone {
			p.terms = roll.terms
		}
	}
}

// reveal brings the dice into sight, in a window too small for all of the panel.
func (p *Panel) reveal() {
	p.links.TurnHere()
	p.desk.View.Reveal("Apply and copy", "Dice")
}

// SetKind turns to a kind of roll.
func (p *Panel) SetKind(kind Kind) {
	p.reveal()
	p.moveOn()
	if kind != p.kind {
		p.kind, p.terms, p.on, p.desk.Prefs.Roll = kind, terms{}, sheet.Spot{}, kind.String()
		p.desk.SavePrefs()
	}
}

// TestStat begins a skill test.
func (p *Panel) TestStat(stat rules.Stat) {
	p.SetKind(Skill)
	p.stat = stat
	p.desk.View.Focus("T#")
}

// TurnToOwedTests turns to the Mind Gap tests that are owed, if any can be made.
func (p *Panel) TurnToOwedTests() {
	if len(p.desk.Sheet().Owing(rules.MindGapTest)) > 0 && p.desk.Sheet().CanTestMindGap() == nil {
		p.SetKind(MindGap)
	}
}

// target is the creature that the panel fights, if it is still in the encounter.
func (p *Panel) target() (sheet.Creature, bool) {
	return p.desk.Sheet().Encounter.Creature(p.desk.Session.Memory().Target)
}

// SetTarget chooses the creature to fight.
func (p *Panel) SetTarget(name string) {
	p.moveOn()
	p.near, p.seen = false, false
	p.desk.Session.Remember(func(memory *session.Memory) { memory.Target = name })
}

// NewTarget asks for a creature to fight.
func (p *Panel) NewTarget() {
	if p.kind != Ranged {
		p.SetKind(Melee)
	}
	p.links.EditCreature("", p.SetTarget)
}

func (p *Panel) rollAction(throw roller.Throw, on sheet.Spot) (sheet.Roll, error) {
	var f parts.Form
	set := sheet.Terms{Modifier: f.Box("Modifier", p.modifier).Value, DIS: p.dis, TN: f.Box("T#", p.tn)}
	creature, _ := p.target()
	var roll sheet.Roll
	switch p.kind {
	case Skill:
		roll = sheet.SkillTest{Stat: p.stat, Terms: set, Throw: throw}
	case Melee:
		roll = sheet.MeleeAttack{
			Target: creature.Name, HitModifier: set.Modifier, DefendModifier: f.Box("Modifier", p.defendModifier).Value,
			DefendOnly: p.defendOnly, Throw: throw, On: on,
		}
	case Ranged:
		roll = sheet.RangedAttack{Target: creature.Name, OneAreaAway: p.near, Seen: p.seen, Terms: set, Throw: throw, On: on}
	case Initiative:
		roll = sheet.InitiativeRoll{Modifier: set.Modifier, Throw: throw}
	case MindGap:
		roll = sheet.MindGapTest{Terms: set, Throw: throw}
	}
	return roll, f.Err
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

func (p *Panel) readRoll() reading {
	var r reading
	r.roll, r.planErr = p.rollAction(roller.Throw{}, sheet.Spot{})
	if r.planErr == nil {
		r.plan, r.planErr = r.roll.Plan(p.desk.Sheet())
	}
	if done := p.done(); done != nil {
		r.outcome = &done.outcome
		return r
	}
	r.diceErr = p.dice.Err
	if r.planErr != nil {
		return r
	}
	if r.plan.Easy() {
		r.diceErr = nil
	} else {
		var chosen bool
		r.choices = r.plan.Choices(p.dice.Throws)
		r.throw, chosen = p.dice.Chosen(r.choices)
		if !chosen {
			return r
		}
	}
	r.roll, _ = p.rollAction(r.throw, p.on)
	if outcome, err := p.desk.Sheet().Do(r.roll); err != nil {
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

// Paste takes a roller line.
func (p *Panel) Paste(text string) {
	given := dice.Pasted(text)
	if len(given.Throws) == 1 && given.Throws[0].ForInitiative() {
		p.SetKind(Initiative)
	}
	p.setDice(given)
	p.reveal()
}

// RollHere rolls the dice in Roan.
func (p *Panel) RollHere() {
	p.moveOn()
	if r := p.readRoll(); r.planErr != nil {
		p.desk.Refuse(r.planErr)
	} else {
		p.setDice(dice.Rolled(r.plan.Handfuls()...))
		p.reveal()
	}
}

// MindGapCheck posts the score, with no roll.
func (p *Panel) MindGapCheck() {
	p.SetKind(MindGap)
	p.commitRoll(sheet.MindGapCheck{}, p.copyRoll)
}
