package desk

import "time"

// patience is how long the window waits for the disk before going on without it. Most work
// is done within it, which saves painting a frame and keeps the next key from going astray.
const patience = 12 * time.Millisecond

// OnDisk does a command's work on the disk without holding up the window, and then goes on in it.
func (d *Desk) OnDisk(work func() (then func())) {
	done := make(chan func(), 1)
	d.working.Go(func() { done <- work() })
	select {
	case then := <-done:
		then()
	case <-time.After(patience):
		d.onDisk++
		d.Background(func() func() {
			then := <-done
			return func() {
				d.onDisk--
				then()
				d.Redraw()
			}
		})
	}
}

// Fetch reads something from the disk for then, or says why it cannot.
// If another sheet has been opened meanwhile, then is not called.
func Fetch[T any](d *Desk, read func() (T, error), then func(T)) {
	askedOn := d.Session
	d.OnDisk(func() func() {
		value, err := read()
		if err != nil {
			return func() { d.Refuse(err) }
		}
		return func() {
			if d.Session == askedOn {
				then(value)
			}
		}
	})
}

// Waiting reports whether a command is waiting for the disk.
func (d *Desk) Waiting() bool { return d.onDisk > 0 || d.Session.File().Awaited() }
