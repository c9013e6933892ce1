package sheettest

import (
	"pgregory.net/rapid"

	"roan/sheet"
)

// TableAction draws an action that a GM might try on the fight or the party.
func TableAction(t *rapid.T, s *sheet.Sheet) sheet.Action {
	d := drawer{t, s}
	return one(d, d.encounter(), d.encounter(), sheet.Action(sheet.AddMember{Name: d.name()}),
		sheet.Action(sheet.PassPartyTime{Hours: d.n(1, 90), Place: d.place(), Names: s.Party.Names(), FirstTN: 6}))
}
