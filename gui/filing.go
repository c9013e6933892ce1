package gui

import "time"

// How a command waits for the disk while the window goes on.

// patience is how long the window waits for the disk before going on without it. Most work
// is done within it, which saves painting a frame and keeps the next key from going astray.
const patience = 12 * time.Millisecond

// file does a command's work on the disk without holding up the window, and then goes on in it.
func (w *window) file(work func() (then func())) {
	done := make(chan func(), 1)
	w.working.Go(func() { done <- work() })
	select {
	case then := <-done:
		then()
	case <-time.After(patience):
		w.filing++
		w.background(func() func() {
			then := <-done
			return func() {
				w.filing--
				then()
				w.redraw()
			}
		})
	}
}

// fetch reads something from the disk for then, or says why it cannot.
func fetch[T any](w *window, read func() (T, error), then func(T)) {
	w.file(func() func() {
		value, err := read()
		if err != nil {
			return func() { w.refuse(err) }
		}
		return func() { then(value) }
	})
}

// waiting reports whether a command is waiting for the disk.
func (w *window) waiting() bool { return w.filing > 0 || w.session.Awaited() }
