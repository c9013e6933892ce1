// Package roll is the roll panel: a roll's terms, its dice, and the post that they make.
package roll

import (
	"slices"

	"roan/gui/desk"
	"roan/gui/parts/dice"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/sheet"
)

// kindKeys are how the preferences spell each kind of roll.
var kindKeys = []string{
	sheet.ForSkill:      "Skill",
	sheet.ForMelee:      "Melee",
	sheet.ForRanged:     "Ranged",
	sheet.ForInitiative: "Initiative",
	sheet.ForMindGap:    "Mind Gap",
}

func kindOfKey(key string) sheet.RollKind {
	if at := slices.Index(kindKeys, key); at >= 0 {
		return sheet.RollKind(at)
	}
	return sheet.ForMelee
}

// Links are what the panel calls on other pages for.
type Links struct {
	// TurnHere brings the panel into sight.
	TurnHere func()
	// DiceCame tells the draft that a roll wants a place in it.
	DiceCame func()
	// TakeNotice offers the time or the settings in pasted text, and reports whether it may have any.
	TakeNotice func(text string) bool
	// EditCreature edits the named creature, or adds one. chosen gets its name afterwards.
	EditCreature func(name string, chosen func(name string))
}

// Panel is the roll being made. It reads the form's terms with the tray's dice, and applies them.
type Panel struct {
	desk  *desk.Desk
	links Links

	form     form
	tray     *tray
	revealed sheet.Revealed
	placing  bool
}

// New makes the panel for the desk's sheet, on the kind of roll last used.
func New(d *desk.Desk, links Links) Panel {
	p := Panel{desk: d, links: links, tray: &tray{}}
	p.form = form{desk: d, tray: p.tray, editCreature: links.EditCreature, kind: kindOfKey(d.Prefs.Roll)}
	p.recall(d.Session.Memory().Roll)
	return p
}

func (p *Panel) setDice(given dice.Input) {
	p.tray.put(given)
	p.links.DiceCame()
}

// FollowUndo keeps up with Undo and Redo: a roll taken back can be placed and applied afresh.
func (p *Panel) FollowUndo() {
	s := p.desk.Session
	if roll := p.tray.applied; roll != nil && roll.undone != s.Undone(roll.id) {
		roll.undone = !roll.undone
		p.form.terms = terms{}
		if roll.undone {
			p.form.terms = roll.terms
		}
	}
}

// Update follows the sheet after each gesture.
func (p *Panel) Update() {
	p.clearOldRoll()
	p.keepPending()
	placing := len(p.tray.dice.Throws) > 0 && p.damageChoice(p.readRoll()) != nil
	if placing && !p.placing {
		p.desk.View.Reveal(inSight...)
	}
	p.placing = placing
}

// Placing reports whether the panel is offering the stats for damage.
func (p *Panel) Placing() bool { return p.placing }

// clearOldRoll takes an applied roll away once something else has happened, so that it is never shown beside another post.
func (p *Panel) clearOldRoll() {
	done, entries := p.tray.done(), p.desk.Session.Journal().Entries()
	if done == nil || len(entries) == 0 {
		return
	}
	if newest := entries[len(entries)-1]; newest.ID != done.id && newest.Change != nil && newest.Post != "" {
		p.tray.moveOn()
	}
}

var inSight = []string{"Apply and copy", "Dice", spots.ID(rules.ACC)}

// reveal brings the dice and the choice of a stat into sight, in a window too small for all of the panel.
func (p *Panel) reveal() {
	p.links.TurnHere()
	p.desk.View.Reveal(inSight...)
}

// SetKind turns to a kind of roll.
func (p *Panel) SetKind(kind sheet.RollKind) {
	p.reveal()
	p.tray.moveOn()
	if kind != p.form.kind {
		p.form.kind, p.form.terms = kind, terms{}
		p.tray.on = sheet.Spot{}
		p.desk.Prefs.Roll = kindKeys[kind]
		p.desk.SavePrefs()
	}
}

// TestStat begins a skill test.
func (p *Panel) TestStat(stat rules.Stat) {
	p.SetKind(sheet.ForSkill)
	p.form.setStat(stat)
	p.desk.View.Focus("T#")
}

// TurnToOwedTests turns to the Mind Gap tests that are owed, if any can be made.
func (p *Panel) TurnToOwedTests() {
	if len(p.desk.Sheet().Owing(rules.MindGapTest)) > 0 && p.desk.Sheet().CanTestMindGap() == nil {
		p.SetKind(sheet.ForMindGap)
	}
}

// SetTarget chooses the creature to fight.
func (p *Panel) SetTarget(name string) { p.form.setTarget(name) }

// Fight makes ready an attack on a creature.
func (p *Panel) Fight(name string) {
	if p.form.kind != sheet.ForRanged {
		p.SetKind(sheet.ForMelee)
	}
	p.SetTarget(name)
}

// NewTarget asks for a creature to fight.
func (p *Panel) NewTarget() { p.links.EditCreature("", p.Fight) }

// readRoll is the panel's roll as far as it can be worked out.
func (p *Panel) readRoll() sheet.Reading {
	request, err := p.form.request()
	if err != nil {
		return sheet.Reading{PlanErr: err}
	}
	if done := p.tray.done(); done != nil {
		r := p.desk.Sheet().Read(request, nil, rules.Box{})
		return sheet.Reading{Plan: r.Plan, PlanErr: r.PlanErr, Outcome: &done.outcome}
	}
	r := p.desk.Sheet().Read(request, p.tray.dice.Throws, p.tray.dice.Pick)
	if p.tray.dice.Err != nil && !r.Plan.Easy() {
		r.DiceErr = p.tray.dice.Err
	}
	return r
}

// Paste takes a roller line.
func (p *Panel) Paste(text string) {
	given := dice.Pasted(text)
	if len(given.Throws) == 1 && given.Throws[0].ForInitiative() {
		p.SetKind(sheet.ForInitiative)
	}
	p.setDice(given)
	p.reveal()
}

// pasteButton takes a GM's notice too, as Ctrl+V does.
func (p *Panel) pasteButton(text string) {
	if !p.links.TakeNotice(text) {
		p.Paste(text)
	}
}

// RollHere rolls the dice in Roan.
func (p *Panel) RollHere() {
	p.tray.moveOn()
	if r := p.readRoll(); r.PlanErr != nil {
		p.desk.Refuse(r.PlanErr)
	} else {
		p.setDice(dice.Rolled(r.Plan.Handfuls()...))
		p.reveal()
	}
}

// MindGapCheck posts the score, with no roll.
func (p *Panel) MindGapCheck() {
	p.SetKind(sheet.ForMindGap)
	p.commitRoll(desk.Posting{Action: sheet.MindGapCheck{}, Copy: !p.desk.Writer.Writing()})
}
