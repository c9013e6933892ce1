package sheettest

import (
	"roan/rules"
	"roan/sheet"
)

func (d drawer) party() sheet.Action {
	names := d.s.Party.Names()
	who, some := one(d, append(names, "No one")...), names[:d.n(0, len(names))]
	score, spot, injured := d.box(), sheet.Spot{Slot: d.slot(), Stat: d.stat()}, d.box()
	correct := func(m *sheet.Member, from sheet.Provenance) {
		m.SetMindGap(from, score)
		m.LearnInjury(from, spot, injured)
	}
	return one[sheet.Action](d,
		sheet.AddMember{Name: d.name()}, sheet.RemoveMember{Name: who}, sheet.SetDay{Day: d.n(1, 30)}, sheet.GiveNotice{},
		sheet.CorrectMember{Name: who, NewName: one(d, who, d.name()), Note: d.text(), Change: correct},
		sheet.PutFighter{Name: who, Fighter: sheet.Fighter{Name: one(d, who, d.name()), MindGap: score}},
		sheet.PassPartyTime{Hours: d.n(0, 90), Place: d.place(), Names: some, Sleepers: some[:d.n(0, len(some))], FirstTN: d.n(6, 9)},
		sheet.GiveSettings{SetSettings: sheet.SetSettings{Settings: rules.Settings{ToHit: d.stat()}, MindGapStart: score}})
}
