// Package postpane shows the whole post wherever something can be added to it, with the ways between it and the last one.
package postpane

import (
	"time"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/rules"
	"roan/sheet"
)

// Pane is the post as it would be after a posting. With nothing to show it gives advice.
func Pane(d *desk.Desk, posting desk.Posting, advice string) kit.Node {
	shown := d.Showing(posting)
	links := kit.Row(0, kit.Grow(parts.Caption(heading(d.Sheet(), shown))), LastPostLink(d, shown))
	if d.TopDialog() == nil {
		links.Add(threadLink(d), kit.When(!d.Writer.Typing(), parts.Link("Write", d.Writer.Open)))
	}
	fault := ""
	if !d.Writer.Writing() { // the editor points it out itself
		fault = post.FirstFault(d.Sheet())
	}
	pane := preview.PaneAt(shown.Posts, d.ShowCode, advice, cursorShare(d))
	return kit.Column(2, kit.Height(20, links), kit.Grow(pane), kit.When(fault != "", parts.Warning(fault)))
}

// cursorShare is roughly how far down the post the player is typing, or 0.
func cursorShare(d *desk.Desk) float32 {
	const eventLength, gapLength = 350, 60 // in letters of prose that would take as much room
	if !d.Writer.Typing() {
		return 0
	}
	at := d.Writer.Cursor()
	before, whole := 1+at.To, 1
	for i, part := range d.Sheet().Draft.Parts {
		length := eventLength
		if part.IsProse() {
			length = len(part.Text) + gapLength
		}
		whole += length
		if i < at.Part {
			before += length
		}
	}
	return float32(before) / float32(whole)
}

func heading(s *sheet.Sheet, shown desk.Showing) string {
	switch {
	case shown.Last:
		return "Copied " + When(s.Last.Copied, time.Now())
	case s.Draft.Revises:
		return "The last post, open again"
	case !s.Last.Blank():
		return "A new post"
	}
	return "As the forum will show it"
}

// LastPostLink leads back into the last post, or out of it again.
func LastPostLink(d *desk.Desk, shown desk.Showing) kit.Node {
	s := d.Sheet()
	switch {
	case shown.Last && d.TopDialog() == nil:
		return parts.Link("Change it", func() { ChangeLast(d) })
	case s.CanSplitOffLast():
		return parts.Link("New post", d.Doing(sheet.SplitOffLast{Now: time.Now()}))
	case !shown.Last && !s.Last.Blank() && !s.Draft.Revises:
		return parts.Link("Add to the last post", d.Doing(sheet.ReopenPost{}))
	}
	return nil
}

// ChangeLast opens the last post in the editor.
func ChangeLast(d *desk.Desk) {
	if d.Do(sheet.ReopenPost{}) {
		d.Writer.Open()
	}
}

func threadLink(d *desk.Desk) kit.Node {
	return kit.When(d.Sheet().Thread != "", parts.Link("Thread", func() { OpenThread(d) }))
}

// OpenThread shows the game's thread in the browser.
func OpenThread(d *desk.Desk) {
	if err := d.App.OpenURL(d.Sheet().ThreadURL()); err != nil {
		d.Refuse(err)
	}
}

// Day is a date as a player would tell it.
func Day(then, now time.Time) string {
	switch days := daysAgo(then, now); {
	case days <= 0:
		return "today"
	case days == 1:
		return "yesterday"
	}
	return then.Local().Format("2 Jan")
}

// When is Day with the time.
func When(then, now time.Time) string {
	day, clock, days := Day(then, now), then.Local().Format("15:04"), daysAgo(then, now)
	if days <= 1 {
		return day + " at " + clock
	}
	return day + ", " + clock + " · " + rules.Count(days, "day") + " ago"
}

// daysAgo counts midnights, so that a change of summer time makes no difference.
func daysAgo(then, now time.Time) int {
	midnight := func(t time.Time) time.Time { return time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC) }
	return int(midnight(now.Local()).Sub(midnight(then.Local())).Hours() / 24)
}
