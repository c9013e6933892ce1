package desk

import (
	"roan/gui/kit"
	"roan/sheet"
)

// Edit makes the action for what was typed in a field.
type Edit func(text string) (sheet.Action, error)

// TextEdit adapts an action on text.
func TextEdit(action func(text string) sheet.Action) Edit {
	return func(text string) (sheet.Action, error) { return action(text), nil }
}

// ParsedEdit adapts an action on a parsed value.
func ParsedEdit[T any](parse func(string) (T, error), action func(T) sheet.Action) Edit {
	return func(text string) (sheet.Action, error) {
		value, err := parse(text)
		return action(value), err
	}
}

func (e Edit) of(text string) func() (sheet.Action, error) {
	return func() (sheet.Action, error) { return e(text) }
}

// InPlace is the input for words on the sheet. Each keystroke that makes a valid sheet is
// committed. Text that is refused on leaving puts back the value from before the typing.
func (d *Desk) InPlace(id, value string, edit Edit) kit.Input {
	change := func(text string) {
		if action, _, err := d.Preview(edit.of(text)); err == nil {
			d.Do(action)
		}
	}
	leave := func(text, was string) {
		if _, _, err := d.Preview(edit.of(text)); err != nil {
			change(was)
			d.showError(err)
		}
		d.Session.EndTyping()
	}
	return kit.Input{ID: id, Value: value, Limit: sheet.MaxLine, Room: d.Sheet().TextRoom, OnChange: change, OnLeave: leave, History: d.History}
}

// NumberInPlace is the input for a number on the sheet. It is committed only when the
// field is left, since the 44 on the way to 4 is no number that the player meant.
func (d *Desk) NumberInPlace(id, value string, edit Edit) kit.Input {
	leave := func(text, _ string) {
		action, outcome, err := d.Preview(edit.of(text))
		switch {
		case err != nil:
			d.showError(err)
		case outcome.Dying == "" && outcome.Dead() && !d.Sheet().Dead():
			d.Confirm("The Roan dies", outcome.Effect, "Let it be so", d.Doing(action))
		default:
			d.GuardDeath(outcome, d.Doing(action))
		}
	}
	return kit.Input{ID: id, Value: value, Limit: sheet.MaxLine, OnChange: func(string) {}, OnLeave: leave}
}
