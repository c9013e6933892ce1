package gui

import "roan/sheet"

// What passes between the fight and the roll panel.

// showsRows reports whether the rows of a pasted page are in sight, and so take Enter.
func (w *window) showsRows() bool {
	isCovered := w.isGM() && writing{w}.inSight()
	return (w.tab == encounterTab || w.tab == partyTab) && w.pasted.IsOpen() && !isCovered
}

// attack takes a player to the roll panel, against a creature.
func (w *window) attack(creature string) {
	w.roll.Fight(creature)
	w.on(sheetTab, w.sheetTab.ShowRollPanel)()
}

// followFight gives a player's roll panel a living creature of the page that was taken, if it has none.
func (w *window) followFight() {
	s := w.desk.Sheet()
	target, known := s.Encounter.Creature(w.desk.Session.Memory().Target)
	living := s.Encounter.Living()
	if s.Kind == sheet.Character && len(living) > 0 && (!known || target.Dead()) {
		w.roll.SetTarget(living[0].Name)
	}
}
