package desk

import (
	"io/fs"
	"sync"
	"sync/atomic"

	"fyne.io/fyne/v2"

	"roan/sheet/library"
)

// Program is what all of Roan's windows share.
type Program struct {
	App     fyne.App
	Docs    fs.FS
	Library library.Library
	Prefs   library.Preferences
	// PrefsUnread keeps the defaults from being saved over those of a library that was away at launch.
	PrefsUnread bool
	// Later runs a function on the windows' goroutine.
	Later func(func())

	working sync.WaitGroup
	saving  sync.Mutex
	toSave  atomic.Pointer[library.Preferences]
}

// Clipboard is the text on the clipboard.
func (p *Program) Clipboard() string { return p.App.Clipboard().Content() }

// Background does slow work off the windows' goroutine, then runs what it returns on it.
func (p *Program) Background(work func() (then func())) {
	p.working.Go(func() { p.Later(work()) })
}

// AwaitBackground returns when no work is left in the background.
func (p *Program) AwaitBackground() { p.working.Wait() }

// SavePrefs writes the preferences without holding up the window. The newest win.
func (p *Program) SavePrefs() {
	if p.PrefsUnread {
		return
	}
	p.toSave.Store(new(p.Prefs))
	p.working.Go(func() {
		p.saving.Lock()
		defer p.saving.Unlock()
		if prefs := p.toSave.Swap(nil); prefs != nil {
			_ = p.Library.SavePreferences(*prefs) // only conveniences; a library that cannot be written shows when a sheet is saved
		}
	})
}
