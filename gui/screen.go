//go:build !windows

package gui

import "fyne.io/fyne/v2"

// fitScreen does nothing here: the window manager tells Fyne the size that it allows.
func fitScreen(fyne.Window) {}
