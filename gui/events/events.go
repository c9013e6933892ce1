// Package events is what happens between rolls: the dialogs for damage, time, sleep and
// corrections, and the bars that say what the Roan must do next.
package events

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/sheet"
)

// Page opens the dialogs. It has no tab of its own.
type Page struct {
	desk            *desk.Desk
	turnToOwedTests func()
}

// New makes the page. turnToOwedTests readies the roll panel for any tests that an event has left owing.
func New(d *desk.Desk, turnToOwedTests func()) Page { return Page{d, turnToOwedTests} }

// openEvent shows a dialog for something that happens in the game, with the post that it will give.
func (p *Page) openEvent(d *desk.Dialog, action func() (sheet.Action, error)) {
	questions := d.Body
	d.Body = func() kit.Node {
		var shown kit.Node = parts.Aside("The post will appear here.")
		if _, outcome, _ := p.desk.Preview(action); outcome != nil {
			shown = preview.Post(p.desk.UsualPost(outcome))
		}
		// At a set height, so that Apply stays where it is as the post comes and goes.
		pane := parts.Well(kit.Scroll{ID: "Post", Child: shown, Height: 68})
		return kit.Column(12, questions(), parts.Labelled("Post", pane))
	}
	d.Check = func() error {
		_, _, err := p.desk.Preview(action)
		return err
	}
	apply := func(copied bool) {
		chosen, outcome, _ := p.desk.Preview(action)
		p.desk.GuardDeath(outcome, func() {
			entry, err := p.desk.Commit(chosen, p.desk.UsualPost)
			if err != nil {
				p.desk.Refuse(err)
				return
			}
			p.desk.Close(d)
			p.turnToOwedTests()
			if copied {
				p.desk.Copy("Post", entry.Post)
			} else {
				p.desk.Say("Done. The post is in the journal.")
			}
		})
	}
	d.OK, d.Accept = "Apply and copy post", func() { apply(true) }
	d.Extras = func() []kit.Node {
		return []kit.Node{parts.Link("Apply only", func() { p.desk.Submit(d, func() { apply(false) }) }), p.desk.StatusLineTick(), p.desk.PrivateTick(nil, nil)}
	}
	p.desk.Open(d)
}
