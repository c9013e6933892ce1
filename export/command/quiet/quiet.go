// Package quiet keeps what libraries log as they load out of the command line's
// standard error. With LANG=C, Fyne logs a locale error before main begins.
//
// Go initialises a package as soon as its imports are ready, in order of path. This
// one needs only log, so it runs before text/template, which Fyne's lang waits for.
package quiet

import (
	"io"
	"log"
	"os"
)

func init() { log.SetOutput(io.Discard) }

// End lets the log reach standard error again.
func End() { log.SetOutput(os.Stderr) }
