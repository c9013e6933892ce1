package desk

import (
	"fmt"

	"roan/sheet"
)

// Do commits an action, or says why it cannot be done. What happened lands in the draft.
func (d *Desk) Do(action sheet.Action) bool {
	_, done := d.Post(Posting{Action: action})
	return done
}

// Doing is a handler that does an action as an undo step of its own.
func (d *Desk) Doing(action sheet.Action) func() {
	return func() {
		d.Do(action)
		d.Session.EndTyping()
	}
}

// GuardDeath runs apply at once, unless the outcome kills an Identity: then it asks first.
func (d *Desk) GuardDeath(outcome *sheet.Outcome, apply func()) {
	if outcome.Dying == "" {
		apply()
		return
	}
	question := fmt.Sprintf("%s draws a Last Breath and dies. A dead Identity cannot be healed or swapped to.", outcome.Dying)
	if outcome.Dead() {
		question += fmt.Sprintf(" It is the last of the three, so %s dies too.", outcome.Name)
	}
	d.Confirm("The Last Breath", question, "Draw the Last Breath", apply)
}

// OpenForm shows a dialog whose OK commits one action that has no post.
func (d *Desk) OpenForm(dialog *Dialog, action func() (sheet.Action, error), then func()) {
	dialog.Check = func() error {
		_, _, err := d.Preview(action)
		return err
	}
	dialog.Accept = func() {
		chosen, _ := action() // Check has passed
		if !d.Do(chosen) {
			return
		}
		d.Close(dialog)
		if then != nil {
			then()
		}
	}
	d.Open(dialog)
}

// Preview is what a form's action would do, or why it cannot be done yet.
func (d *Desk) Preview(action func() (sheet.Action, error)) (sheet.Action, *sheet.Outcome, error) {
	chosen, err := action()
	if err != nil {
		return nil, nil, err
	}
	outcome, err := d.Sheet().Do(chosen)
	if err != nil {
		return nil, nil, err
	}
	return chosen, &outcome, outcome.Incomplete()
}
