// Package events is what happens between rolls: the dialogs for damage, time, sleep and
// corrections, and the bars that say what the Roan must do next.
package events

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/postpane"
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
func (p *Page) openEvent(dialog *desk.Dialog, action func() (sheet.Action, error)) {
	questions := dialog.Body
	dialog.Body = func() kit.Node {
		var posting desk.Posting
		if chosen, outcome, _ := p.desk.Preview(action); outcome != nil {
			posting.Action = chosen
		}
		shown := p.desk.Showing(posting)
		if shown.Last {
			shown = desk.Showing{}
		}
		// At a set height, so that Apply stays where it is as the post comes and goes.
		heading := kit.Height(20, kit.Row(0, kit.Grow(parts.Caption("Post")), postpane.LastPostLink(p.desk, shown)))
		pane := kit.Height(88, preview.Pane(shown.Posts, false, "The post will appear here."))
		return kit.Column(8, questions(), kit.Column(2, heading, pane))
	}
	dialog.Check = func() error {
		_, _, err := p.desk.Preview(action)
		return err
	}
	apply := func(copied bool) {
		chosen, outcome, _ := p.desk.Preview(action)
		p.desk.GuardDeath(outcome, func() {
			p.desk.Close(dialog)
			entry, done := p.desk.Post(desk.Posting{Action: chosen, Copy: copied})
			if !done || outcome.Dying != "" {
				return
			}
			p.turnToOwedTests()
			if !copied && entry.Post != "" {
				p.desk.Say("Done. It is in your post.")
			}
		})
	}
	other, copies := "Apply only", true
	dialog.OK = "Apply and copy post"
	if p.desk.Writer.Writing() || p.desk.Sheet().Draft.Words() > 0 { // Enter must not send off half a story
		dialog.OK, other, copies = "Add to the post", dialog.OK, false
	}
	dialog.Accept = func() { apply(copies) }
	dialog.Extras = func() []kit.Node {
		otherWay := parts.Link(other, func() { p.desk.Submit(dialog, func() { apply(!copies) }) })
		return []kit.Node{otherWay, p.desk.StatusLineTick(), p.desk.PrivateTick(nil, nil)}
	}
	p.desk.Open(dialog)
}
