// Package desk is what every page is handed: the open sheet, dialogs, notices and the
// clipboard. Through it a page can reach neither the window nor another page.
package desk

import (
	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/sheet"
	"roan/sheet/session"
)

// Desk is one window's share of the program.
type Desk struct {
	*Program

	// Session is the open sheet. Another takes its place when the player switches character.
	Session *session.Session
	View    *kit.View
	Notices Notices
	// ShowCode has posts shown as RPoL code, not as the forum draws them.
	ShowCode bool

	// Writer is the draft's editor, and History the undo steps that typing on the sheet goes into.
	Writer  Writer
	History kit.History

	// Redraw brings the window up to date. A gesture's handler need not call it.
	Redraw func()
	// Committed is called after each change to the sheet.
	Committed func()

	dialogs []*Dialog
	toast   toast
	onDisk  int // commands that are waiting for the disk
}

// Take puts another sheet on the desk, and clears away what was said of the last.
func (d *Desk) Take(s *session.Session) {
	d.CloseAll()
	d.Unfocus()
	if d.Session != nil {
		d.Session.Archive().Leave()
	}
	d.Session = s
	d.toast, d.Notices = toast{}, Notices{}
	d.Prefs.Opened(s.Path())
}

// Sheet is the open sheet. Change it only through Do or Post.
func (d *Desk) Sheet() *sheet.Sheet { return d.Session.Sheet() }

// Width is the window's, for a page to choose its layout by.
func (d *Desk) Width() float32 { return d.View.Size().Width }

// Unfocus takes the keyboard from whatever has it, which ends any typing.
func (d *Desk) Unfocus() { d.View.Canvas.Unfocus() }

// Key takes a key when no control has the keyboard.
func (d *Desk) Key(key fyne.KeyName) {
	if !d.Covered() {
		d.View.Key(key)
	} else if top, ok := d.View.Canvas.Overlays().Top().(*kit.View); ok {
		top.Key(key)
	}
}
