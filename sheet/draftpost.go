package sheet

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"roan/rules"
	"roan/sheet/styled"
)

// Drafted is any action, with its post put into the draft in the same step.
type Drafted struct {
	Action

	// Write gives the lines of the post, and whether they are for the GM alone. With none the draft is left as it is.
	Write func(*Outcome) (lines []styled.Block, private bool)
	At    Place
	// Roll puts the post in the place kept for a roll, if there is one.
	Roll bool
	Now  time.Time
	// Then copies the post afterwards, unless there is a Last Breath still to tell.
	Then *CopyPost
}

// finish waits until the action's deaths are announced, since they are part of its post.
func (a Drafted) finish(o *Outcome) error {
	lines, private := a.Write(o)
	if len(lines) > 0 {
		event := DraftPart{Kind: Happened, Title: o.Title, Text: o.Effect, Lines: &Lines{lines}}
		if private {
			event.To = TheGM
		}
		o.Draft.begin(a.Now)
		a.land(o, event)
	}
	if a.Then == nil || o.Dying != "" {
		return nil
	}
	return a.Then.apply(o)
}

func (a Drafted) land(o *Outcome, event DraftPart) {
	kept := o.Draft.RollPlace()
	if !a.Roll || kept < 0 {
		o.insert(a.At, event)
		return
	}
	event.To = cmp.Or(o.Draft.Parts[kept].To, event.To)
	o.setBetween(o.Draft.Parts[:kept], event, o.Draft.Parts[kept+1:])
}

// CopyPost ends the draft: it becomes the last post, and whatever comes next begins another.
type CopyPost struct {
	// Status gives the status line of the Roan as it then is.
	Status func(*Roan) string
	Now    time.Time
}

func (a CopyPost) apply(o *Outcome) error {
	if o.Draft.Blank() {
		return errors.New("there is nothing to copy yet")
	}
	if o.Title == "" {
		o.Title = "Post"
		o.note("Copied a post of %s.", o.Draft.size())
	}
	post := o.Draft
	post.Parts = slices.DeleteFunc(slices.Clone(post.Parts), func(part DraftPart) bool { return !part.Says() })
	if o.Private { // so that it stays private once the tick is off
		for i := range post.Parts {
			post.Parts[i].To = cmp.Or(post.Parts[i].To, TheGM)
		}
	}
	o.closeNotice(&post)
	post.Copied = stamp(a.Now)
	if o.Kind == Character {
		post.Status = a.Status(&o.Roan)
	}
	o.Last, o.Draft, o.Posted = post, Draft{}, true
	return nil
}

func (d *Draft) size() string {
	events := 0
	for _, part := range d.Parts {
		if part.Says() && !part.IsProse() {
			events++
		}
	}
	words := d.Words()
	switch {
	case events == 0:
		return rules.Count(words, "word")
	case words == 0:
		return rules.Count(events, "event")
	}
	return rules.Count(words, "word") + " and " + rules.Count(events, "event")
}

// ReopenPost puts the last post back at the head of the draft, to be mended or added to.
type ReopenPost struct{}

func (ReopenPost) apply(o *Outcome) error {
	if o.Last.Blank() || o.Draft.Revises {
		return errors.New("there is no copied post to go back to")
	}
	o.drafting("Go back to the last post")
	o.Draft = Draft{Parts: slices.Concat(o.Last.Parts, joined(o.Draft.Parts)), Begun: o.Last.Begun, Revises: true}
	return nil
}

// SplitOffLast reverses ReopenPost: what was added since is a new post again.
type SplitOffLast struct{ Now time.Time }

func (a SplitOffLast) apply(o *Outcome) error {
	if !o.CanSplitOffLast() {
		return errors.New("the last post has been changed: copy it again, or undo the changes")
	}
	o.drafting("Begin a new post")
	o.Draft = Draft{Parts: joined(o.Draft.Parts[len(o.Last.Parts):]), Begun: stamp(a.Now)}
	return nil
}

// AddEvents puts events that were applied earlier at the end of the draft.
type AddEvents struct {
	Events []DraftPart
	Now    time.Time
}

func (a AddEvents) apply(o *Outcome) error {
	o.drafting("Move kept rolls into the post")
	o.Draft.begin(a.Now)
	o.Draft.Parts = slices.Concat(o.Draft.Parts, a.Events)
	return nil
}
