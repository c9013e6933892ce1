package paste

import (
	"slices"

	"roan/sheet"
	"roan/sheet/paste/claim"
)

// readPoster takes what goes with any post of a Roan: that they have posted.
func (w *weigher) readPoster(row *Row) {
	heard := sheet.Heard{Roan: row.Roan}
	if row.Fragment() {
		heard.Roan = row.soleRoller()
	}
	if heard.Roan == "" || row.Standing == Left {
		return
	}
	fighter, known := w.Encounter.Fighter(heard.Roan)
	onlyInitiative := row.Rolls != nil && !slices.ContainsFunc(row.Rolls, func(roll claim.Roll) bool { return !isInitiative(roll) })
	heard.Posted = row.Standing == New && !row.Past && row.Round == w.Encounter.Round && w.at >= w.opener && !onlyInitiative
	if !known && (!row.Past || w.Kind == sheet.GM) || known && heard.Posted && !fighter.Posted {
		w.add(row, Reading{Part: "poster", Weight: Quiet, Action: heard})
	}
}

// soleRoller is the one Roan that all of a fragment's rolls were taken for.
func (r *Row) soleRoller() string {
	name := ""
	for _, reading := range r.Readings {
		switch {
		case reading.Roll == nil:
		case !reading.Ticked || name != "" && name != reading.Taken.Roan || reading.Taken.Kind == sheet.TookInitiative:
			return ""
		default:
			name = reading.Taken.Roan
		}
	}
	return name
}
