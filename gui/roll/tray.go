package roll

import (
	"roan/gui/parts/dice"
	"roan/sheet"
	"roan/sheet/session"
)

// tray is the dice of the roll being made, and what has become of them.
type tray struct {
	dice    dice.Input
	on      sheet.Spot // where their damage goes
	applied *applied
}

// applied is a roll that has been committed, and that the panel still shows.
type applied struct {
	id      session.ID
	outcome sheet.Outcome
	terms   terms
	undone  bool
}

// done is the applied roll that the panel still shows, if any.
func (t *tray) done() *applied {
	if t.applied == nil || t.applied.undone {
		return nil
	}
	return t.applied
}

// rolling reports whether there is a roll, whole or not, that is still to be applied.
func (t *tray) rolling(r sheet.Reading) bool {
	return t.done() == nil && (r.Outcome != nil || t.dice.Text != "" || t.dice.Throws != nil || t.dice.Err != nil)
}

// moveOn readies the tray for another roll. Dice that were applied go, so they cannot be applied again.
func (t *tray) moveOn() {
	if t.done() != nil {
		t.put(dice.Input{})
	}
	t.applied = nil
}

// put takes new dice in place of all that was there.
func (t *tray) put(given dice.Input) { *t = tray{dice: given} }
