package dice

import (
	"fmt"

	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules/roller"
)

// UnlessUsed runs apply at once, unless the journal has one of the roller lines: then it asks first.
func UnlessUsed(d *desk.Desk, throws []roller.Throw, apply func()) {
	var keys []string
	for _, throw := range throws {
		keys = append(keys, throw.Keys()...)
	}
	earlier, used := d.Session.Archive().UsedNow(keys)
	if !used {
		apply()
		return
	}
	// Enter leaves it, since a second press of the same keys is the likely way here.
	question := &desk.Dialog{Title: "This roll was used before", Width: 460, OK: "Leave it", Body: func() kit.Node {
		return parts.Prose(fmt.Sprintf("The journal has this roller line from %s. %s", earlier.When(), earlier.Effect))
	}}
	question.Extras = func() []kit.Node {
		return []kit.Node{parts.Link("Apply it again", func() {
			d.Close(question)
			apply()
		})}
	}
	d.Open(question)
}
