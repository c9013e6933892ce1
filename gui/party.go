package gui

import (
	"fyne.io/fyne/v2"

	"roan/gui/desk"
	"roan/sheet"
	"roan/sheet/paste/news"
)

// What passes between a GM's party and the other pages, on either side of the table.

func partyCommands(w *window) []command {
	party := &w.party
	on := func(run func()) func() { return w.on(partyTab, run) }
	return []command{
		{label: "Time passes…", shortcut: key(fyne.KeyT), run: party.TimeDialog, allowed: party.HasMembers},
		{label: "Mind Gap Check…", shortcut: key(fyne.KeyG), run: party.CheckDialog, allowed: party.HasMembers},
		{label: "Set the day…", run: party.DayDialog},
		{label: "Copy notice", run: on(party.CopyNotice)},
		{},
		{label: "Add a Roan to the party…", run: party.AddDialog},
		{label: "Split the party…", run: party.SplitDialog, allowed: party.HasMembers},
		{label: "Copy the party", run: party.CopyParty},
		{label: "Print the party", run: w.files.Printer.PrintParty},
		{},
		{label: "Table settings…", run: w.setup.TableSettings},
	}
}

// pasteForGM reads a page beside the fight if that is in front or going on, and otherwise beside the party.
func (w *window) pasteForGM() {
	if w.tab == encounterTab || w.tab != partyTab && w.isFighting() {
		w.on(encounterTab, w.pasted.Paste)()
	} else {
		w.on(partyTab, w.party.Paste)()
	}
}

func (w *window) isFighting() bool { return len(w.desk.Sheet().Encounter.Living()) > 0 }

// following is where a player's sheet meets the GM's notices.
type following struct{ *window }

// takeNotice offers a player the time and the settings in pasted text, and reports whether it may have any.
func (w following) takeNotice(text string) bool {
	if w.isGM() || !news.MayBeNotice(text) {
		return false
	}
	s := *w.desk.Sheet()
	desk.Fetch(w.desk, func() (news.Notices, error) { return news.ReadNotices(text, &s) }, func(notices news.Notices) {
		w.offerNotices(notices, text)
	})
	return true
}

func (w following) offerNotices(notices news.Notices, text string) {
	s := w.desk.Sheet()
	hasTime := notices.Passages != nil && s.CanAct() == nil
	hasSettings := notices.Settings != nil && notices.Settings.Changes(s)
	switch {
	case notices.HasFight:
		w.on(encounterTab, func() { w.pasted.Read(text) })()
	case hasTime || hasSettings:
		w.show(sheetTab)
	case notices.Before > 0:
		w.desk.Say("You have taken the time of that notice already.")
	case notices.Settings != nil:
		w.desk.Say("Your sheet has those settings already.")
	default:
		w.desk.Say("No time passes for " + s.Name + " in that notice.")
	}
	if hasTime {
		w.events.NoticeDialog(notices)
	}
	if hasSettings {
		w.setup.SettingsDialog(*notices.Settings)
	}
}

func (w *window) isGM() bool { return w.desk.Sheet().Kind == sheet.GM }
