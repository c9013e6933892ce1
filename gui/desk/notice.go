package desk

import (
	"fmt"
	"slices"

	"roan/gui/kit"
	"roan/gui/parts"
)

// Notices are messages that stand until they are dismissed.
type Notices struct {
	texts []string // the newest first
}

// Add puts notices in front of older ones.
func (n *Notices) Add(texts ...string) {
	repeated := func(old string) bool { return slices.Contains(texts, old) }
	n.texts = slices.Concat(texts, slices.DeleteFunc(n.texts, repeated))
}

// Bar shows the newest notice, if there is one.
func (n *Notices) Bar() kit.Node {
	if len(n.texts) == 0 {
		return nil
	}
	dismiss := "Dismiss"
	if more := len(n.texts) - 1; more > 0 {
		dismiss = fmt.Sprintf("Next (%d more)", more)
	}
	return parts.Bar(kit.Blue, "Note", n.texts[0], parts.Small(dismiss, func() { n.texts = n.texts[1:] }))
}
