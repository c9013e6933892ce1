package gui

import (
	"roan/gui/draft"
	"roan/gui/encounter"
	"roan/gui/events"
	"roan/gui/files"
	"roan/gui/gear"
	"roan/gui/header"
	"roan/gui/journal"
	"roan/gui/kit"
	"roan/gui/notes"
	"roan/gui/otherdice"
	"roan/gui/parts/rows"
	"roan/gui/party"
	"roan/gui/people"
	"roan/gui/roll"
	"roan/gui/setup"
	"roan/gui/sheettab"
	"roan/sheet"
)

// pages are held by value, so that a method handed to a menu or to another
// page still means the window's page after another sheet is opened.
type pages struct {
	files     files.Page
	setup     setup.Page
	header    header.Header
	people    people.Page
	sheetTab  sheettab.Page
	gear      gear.Page
	events    events.Page
	roll      roll.Panel
	draft     draft.Page
	notes     notes.Page
	journal   journal.Page
	pasted    rows.Panel
	encounter encounter.Page
	party     party.Page
	otherDice otherdice.Page
}

func (w *window) newFiles() files.Page {
	return files.New(w.desk, files.Links{
		Adopt:         w.adopt,
		Wake:          w.wake,
		NewRoan:       w.setup.NewRoanDialog,
		SetPortrait:   w.people.Dropped,
		OfferRoan:     w.setup.Offer,
		AskingForRoan: w.setup.AskingForRoan,
		OfferSettings: w.setup.SettingsDialog,
	})
}

// makePages is the one place where a page is given a way to call on another.
func (w *window) makePages() {
	d := w.desk
	w.setup = setup.New(d, w.files.Create)
	w.people = people.New(d, writing{w}.takeRoll)
	w.header = header.New(d, header.Links{
		Portrait:   w.people.HeaderPortrait,
		TakeDamage: w.events.DamageDialog,
		TimePasses: w.events.TimeDialog,
		DeepSleep:  w.events.SleepDialog,
		Party: header.PartyLinks{
			TimePasses:   w.party.TimeDialog,
			MindGapCheck: w.party.CheckDialog,
			AddRoan:      w.party.AddDialog,
			SetDay:       w.party.DayDialog,
			HasMembers:   w.party.HasMembers,
		},
	})
	w.sheetTab = sheettab.New(d, sheettab.Links{
		Bars:       func() []kit.Node { return append(w.events.Bars(), w.gear.WeaponBar()) },
		RollPanel:  w.roll.Build,
		Placing:    w.roll.Placing,
		Draft:      func(more ...kit.Node) kit.Node { return w.draft.Build(w.roll.Showing(), more...) },
		Post:       w.roll.Post,
		LeaveDraft: w.draft.Leave,
		Gear:       w.gear.Card,
		Lately:     w.journal.Lately,
		People:     w.people.Build,
		Thumbnail:  w.people.Thumbnail,
		Describe:   w.people.Begin,
		TestStat:   w.roll.TestStat,
		Powers:     w.gear.Powers,
	})
	w.gear = gear.New(d, w.roll.TestStat)
	w.events = events.New(d, w.roll.TurnToOwedTests)
	w.roll = roll.New(d, roll.Links{
		TurnHere:     w.on(sheetTab, w.sheetTab.ShowRollPanel),
		DiceCame:     w.draft.DiceCame,
		TakeNotice:   following{w}.takeNotice,
		EditCreature: w.encounter.CreatureDialog,
	})
	w.draft = draft.New(d, draft.Links{
		TurnHere: writing{w}.turnHere,
		Pending:  w.roll.Pending,
		ShowRoll: w.sheetTab.ShowRollPanel,
		DropRoll: w.roll.Drop,
		TakeRoll: writing{w}.takeRoll,
	})
	w.notes = notes.New(d)
	w.journal = journal.New(d, journal.Links{
		TurnHere:  func() { w.show(journalTab) },
		Correct:   w.events.CorrectBeside,
		SaveStory: w.files.Printer.StoryDialog,
	})
	w.pasted = rows.New(d, w.followFight, following{w}.takeNotice)
	w.encounter = encounter.New(d, &w.pasted, w.attack)
	w.party = party.New(d, &w.pasted, party.Links{
		TurnHere:    w.on(partyTab, func() {}),
		TurnToFight: func() { w.show(encounterTab) },
		Open:        w.files.OpenPath,
	})
	w.otherDice = otherdice.New(d)
}

// updatePages lets the pages in sight follow the sheet, which they may not do as they are built.
func (w *window) updatePages() {
	w.files.Update()
	w.people.Update()
	w.roll.Update()
	w.draft.Update()
	w.pasted.Update()
	w.party.Update()
	w.desk.View.OnEnter = nil
	if w.showsRows() {
		w.desk.View.OnEnter = w.pasted.Enter
	}
	switch w.tab {
	case notesTab:
		w.notes.Update()
	case journalTab:
		w.journal.Update()
	case encounterTab:
		w.encounter.Update()
	default:
	}
}

func (w *window) page() kit.Node {
	if (writing{w}).inSight() && w.desk.Sheet().Kind == sheet.GM {
		return w.draft.Alone()
	}
	switch w.tab {
	case notesTab:
		return w.notes.Build()
	case journalTab:
		return w.journal.Build()
	case encounterTab:
		return w.encounter.Build()
	case partyTab:
		return w.party.Build()
	case otherDiceTab:
		return w.otherDice.Build()
	default:
		return w.sheetTab.Build()
	}
}
