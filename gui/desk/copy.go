package desk

import (
	"errors"
	"fmt"

	"roan/export/post"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/session"
)

// Copy fills the clipboard and says so. Code too long for one post is refused, never cut.
func (d *Desk) Copy(what, code string) {
	if post.Length(code) > post.Limit {
		d.Refuse(errors.New("that is longer than one RPoL post can hold"))
		return
	}
	d.App.Clipboard().SetContent(code)
	d.Say(what + " copied. Paste it into RPoL.")
}

// CopyParts copies a post, or offers it in parts if it passes RPoL's limit.
func (d *Desk) CopyParts(what string, posts ...post.Post) {
	pieces := post.Gathered(posts)
	if len(pieces) == 1 {
		d.Copy(what, pieces[0])
		return
	}
	copied := make([]bool, len(pieces))
	d.Open(&Dialog{Title: "Copy in parts", Width: 460, Body: func() kit.Node {
		buttons := make([]kit.Node, len(pieces))
		for i, part := range pieces {
			name := fmt.Sprintf("Part %d", i+1)
			button := kit.Button{ID: name, Label: fmt.Sprint("Copy part ", i+1), OnTap: func() {
				d.Copy(name, part)
				copied[i] = true
			}}
			if copied[i] {
				button.Label += " ✓"
			}
			buttons[i] = kit.Width(132, button) // the tick must not move the others
		}
		advice := fmt.Sprintf("This is more than one RPoL post holds, so it comes in %d parts. Post them in order.", len(pieces))
		return kit.Column(parts.Gap, parts.Prose(advice), kit.Flow(6, buttons...))
	}})
}

// CopyPost copies the draft or, if nothing is new, the last post again.
func (d *Desk) CopyPost() { d.Post(Posting{Copy: true}) }

// CopySheet copies the sheet, and says how many private notes it left out.
func (d *Desk) CopySheet() {
	d.CopyParts("Sheet", post.Sheet(d.Sheet()))
	leftOut := post.SheetLeftOut(d.Sheet())
	switch {
	case leftOut == "":
	case d.Covered():
		d.Say(leftOut + ".")
	default:
		d.Say("Sheet copied, with " + leftOut + ".")
	}
}

// CopySheetWithNotes copies the sheet with its private notes too.
func (d *Desk) CopySheetWithNotes() {
	d.CopyParts("Sheet with private notes", post.WholeSheet(d.Sheet()))
}

// CopyBio copies the bio, and remembers it so that a change shows.
func (d *Desk) CopyBio() {
	bio := post.Bio(&d.Sheet().Roan)
	d.Copy("Bio", bio)
	d.Session.Remember(func(memory *session.Memory) { memory.Bio = bio })
}

// StatusLineTick is the choice to end posts with the status line.
func (d *Desk) StatusLineTick() kit.Node {
	return kit.Tick("Status line", d.Prefs.StatusLine, func() {
		d.Prefs.StatusLine = !d.Prefs.StatusLine
		d.SavePrefs()
	})
}

// PrivateTick says whether a post of these throws goes to the GM alone. revealed may be nil if there are none.
func (d *Desk) PrivateTick(throws []roller.Throw, revealed *sheet.Revealed) kit.Node {
	if revealed == nil {
		revealed = new(sheet.Revealed)
	}
	if !d.Sheet().Draft.Blank() { // a tick for one Secret Roll would seem to hide the rest of the post too
		throws, revealed = nil, new(sheet.Revealed)
	}
	return kit.Tick("Private", d.Sheet().PostsPrivately(throws, *revealed), func() {
		var private bool
		private, *revealed = d.Sheet().TogglePrivate(throws, *revealed)
		d.Session.SetPrivate(private)
	})
}
