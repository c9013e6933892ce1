package roll

import (
	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/gui/parts/postpane"
	"roan/gui/parts/spots"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

// posting is the panel's roll on its way into the draft. It has no action until the roll can be worked out.
func (p *Panel) posting(r sheet.Reading) desk.Posting {
	if p.tray.done() != nil || r.Outcome == nil {
		return desk.Posting{}
	}
	return desk.Posting{Action: r.Roll, Roll: true, Write: func(outcome *sheet.Outcome) post.Post {
		return post.Of(outcome, post.Options{Revealed: p.revealed})
	}}
}

// Showing is the post with the panel's roll in it.
func (p *Panel) Showing() desk.Showing { return p.desk.Showing(p.posting(p.readRoll())) }

// Post is the post and its buttons, without the rest of the panel.
func (p *Panel) Post() kit.Node { return p.post(p.readRoll()) }

func (p *Panel) post(r sheet.Reading) kit.Node {
	advice := "Roll on RPoL, copy the roller's line, and press " + parts.ShortcutKey + "+V here. The post appears at once."
	return kit.Column(7, kit.Grow(postpane.Pane(p.desk, p.posting(r), advice)), p.rollButtons(r))
}

func (p *Panel) rollButtons(r sheet.Reading) kit.Node {
	apply := parts.Named("Apply and copy", parts.Primary("Apply and copy", p.ApplyAndCopy))
	var throws []roller.Throw
	switch s := p.desk.Sheet(); {
	case p.tray.rolling(r):
		apply.Forbidden = r.Blocked()
		if r.Outcome != nil {
			throws = r.Outcome.Throws
		}
	case !s.Draft.Blank():
		apply.Label = "Copy post"
	case !s.Last.Blank():
		apply.Label = "Copy again"
	default:
		apply.Forbidden = r.Blocked()
	}
	ticks := kit.Row(1, p.desk.StatusLineTick(), p.desk.PrivateTick(throws, &p.revealed), kit.Check("Code", &p.desk.ShowCode))
	return kit.Apart(1, ticks, kit.Row(1, parts.Named("Add another roll", parts.Link("+ Roll", p.Gather)), apply))
}

// ApplyAndCopy applies the roll, if there is one, and copies the post.
func (p *Panel) ApplyAndCopy() {
	s := p.desk.Sheet()
	if p.tray.rolling(p.readRoll()) || s.Draft.Blank() && s.Last.Blank() {
		p.applyRoll(true, func() {})
	} else {
		p.desk.CopyPost()
	}
}

// Gather applies the roll, and readies the panel for another in the same post.
func (p *Panel) Gather() {
	next := func() {
		p.tray.moveOn()
		p.desk.Say("Applied. The next roll joins the same post.")
	}
	switch {
	case p.tray.done() == nil:
		p.applyRoll(false, next)
	case !p.desk.Sheet().Draft.Blank() || p.desk.Do(sheet.ReopenPost{}):
		next()
	}
}

// applyRoll asks whatever must be asked, commits the roll, and then goes on.
func (p *Panel) applyRoll(copied bool, then func()) {
	r := p.readRoll()
	if err := r.Blocked(); err != nil {
		p.links.TurnHere()
		p.desk.Refuse(err)
		if r.Outcome != nil { // only the damage is still to place
			p.desk.View.Focus(spots.ID(rules.ACC))
		}
		return
	}
	posting := p.posting(r)
	posting.Copy = copied
	dice.UnlessUsed(p.desk, []roller.Throw{r.Throw}, func() {
		p.desk.GuardDeath(r.Outcome, func() {
			if p.commitRoll(posting) && r.Outcome.Dying == "" {
				then()
			}
		})
	})
}

func (p *Panel) commitRoll(posting desk.Posting) bool {
	p.desk.Unfocus()
	outcome, _ := p.desk.Sheet().Do(posting.Action) // Post meets the same error
	entry, done := p.desk.Post(posting)
	if !done {
		return false
	}
	p.tray.applied = &applied{id: entry.ID, outcome: outcome, terms: p.form.terms}
	p.form.terms = terms{}
	return true
}
