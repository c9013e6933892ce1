package desk

import (
	"time"

	"roan/export/post"
	"roan/sheet"
	"roan/sheet/session"
	"roan/sheet/styled"
)

// Writer is what the desk needs to know of the draft's editor.
type Writer interface {
	// Writing reports whether the draft has the room.
	Writing() bool
	// Typing reports whether it has the keyboard itself.
	Typing() bool
	// Cursor is where an event should land.
	Cursor() sheet.Place
	// Follow is told of each event that has landed.
	Follow(*sheet.Outcome)
	// Open gives the draft the room and the keyboard.
	Open()
}

// Posting is an action on its way into the draft. With no Action it is the draft as it stands.
type Posting struct {
	Action sheet.Action
	// Write gives the action's own post, without a status line. With none it is the usual one.
	Write func(*sheet.Outcome) post.Post
	// Roll lands it in the place kept for a roll.
	Roll bool
	// Copy ends the post, and fills the clipboard. After a Last Breath it waits for the player to tell it.
	Copy bool
}

func (p Posting) own(outcome *sheet.Outcome) post.Post {
	if p.Write == nil {
		return post.Of(outcome, post.Options{})
	}
	return p.Write(outcome)
}

// happened tells an event from a summary, such as a round's post, which is copied by itself.
func happened(outcome *sheet.Outcome) bool { return len(outcome.Events)+len(outcome.Throws) > 0 }

// drafted is the one action that the posting comes to.
func (p Posting) drafted(at sheet.Place) sheet.Action {
	now := time.Now()
	copying := sheet.CopyPost{Status: post.Status, Now: now}
	if p.Action == nil {
		return copying
	}
	action := sheet.Drafted{Action: p.Action, At: at, Roll: p.Roll, Now: now, Write: func(outcome *sheet.Outcome) ([]styled.Block, bool) {
		if !happened(outcome) {
			return nil, false
		}
		own := p.own(outcome)
		return own.Blocks, own.Private
	}}
	if p.Copy {
		action.Then = &copying
	}
	return action
}

// withFreshNotice has a GM's notice written anew whenever its draft is shown or copied, so that it is never stale.
func (p Posting) withFreshNotice(s *sheet.Sheet) Posting {
	if p.Action == nil && s.Draft.Notice() >= 0 && len(s.Party.Members) > 0 {
		p.Action, p.Roll = sheet.GiveNotice{}, true
	}
	return p
}

// Showing is the post that a pane shows, and that Copy gives.
type Showing struct {
	Posts []post.Post
	// Last says that nothing is new, so that the posts are those last copied.
	Last bool
}

// Showing is the post as it would be after a posting.
func (d *Desk) Showing(posting Posting) Showing {
	s, posting := d.Sheet(), posting.withFreshNotice(d.Sheet())
	if posting.Action != nil {
		posting.Copy = false
		if outcome, err := s.Do(posting.drafted(d.Writer.Cursor())); err == nil {
			s = &outcome.Sheet
		}
	}
	if s.Draft.Blank() {
		return Showing{Posts: post.OfLast(s, d.Prefs.StatusLine), Last: !s.Last.Blank()}
	}
	return Showing{Posts: post.OfDraft(s, d.Prefs.StatusLine)}
}

// Post is the window's one way to change the sheet. Whatever happened lands in the draft, in the same undo step.
// If it cannot be done, it says why.
func (d *Desk) Post(posting Posting) (entry session.Entry, done bool) {
	posting = posting.withFreshNotice(d.Sheet())
	if posting.Action == nil && d.Sheet().Draft.Blank() && !d.Sheet().Last.Blank() {
		d.CopyParts("Post", post.OfLast(d.Sheet(), d.Prefs.StatusLine)...)
		return session.Entry{}, true
	}
	var after *sheet.Outcome
	entry, err := d.Session.Commit(posting.drafted(d.Writer.Cursor()), func(outcome *sheet.Outcome) string {
		after = outcome
		if outcome.Posted {
			return post.Join(post.OfLast(&outcome.Sheet, d.Prefs.StatusLine)...)
		}
		own := posting.own(outcome)
		if happened(outcome) && own.Blocks != nil { // its place in the draft may have made it private
			own = post.OfPart(&outcome.Sheet, outcome.Draft.Parts[outcome.Landed])
		}
		return own.Markup()
	})
	if err != nil {
		d.Refuse(err)
		return entry, false
	}
	d.Committed()
	if after.Posted {
		d.CopyParts("Post", post.OfLast(d.Sheet(), d.Prefs.StatusLine)...)
	}
	if after.Dying != "" {
		d.Say("Tell the Last Breath in the post, and then copy it.")
	}
	if after.Posted || happened(after) {
		d.Writer.Follow(after)
	}
	return entry, true
}
