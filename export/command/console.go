//go:build !windows

package command

// AttachConsole does nothing here: only Windows parts windowed programs from their terminal.
func AttachConsole() {}
