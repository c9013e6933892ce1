package session

import (
	"errors"
	"path/filepath"

	"roan/sheet/tomlfile"
)

// notices are what the player has yet to be told.
type notices struct{ untold []string }

func (n *notices) add(texts ...string) { n.untold = append(n.untold, texts...) }

func (n *notices) take() []string {
	untold := n.untold
	n.untold = nil
	return untold
}

// warn passes on what reading a file found odd.
func (n *notices) warn(path string, warnings []string) {
	for _, warning := range warnings {
		n.add(tomlfile.Named(path, errors.New(warning)).Error() + ". It has no effect, and is kept on saving.")
	}
}

func (n *notices) tellOfChange(path string) {
	n.add(filepath.Base(path) + " was changed outside this window, and is loaded. What was here is one Undo away, and in File > Earlier versions.")
}
