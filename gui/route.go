package gui

import (
	"errors"
	"strings"

	"fyne.io/fyne/v2"

	"roan/gui/kit"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/fromtext"
	"roan/sheet/paste"
	"roan/sheet/paste/news"
)

// The commands whose meaning depends on the tab in front, or on what was copied.

// typedIn hands a shortcut to the field that has the keyboard. Fyne gives the menus first refusal.
func (w *window) typedIn(shortcut fyne.Shortcut) bool {
	field, typing := w.fyne.Canvas().Focused().(fyne.Shortcutable)
	if typing {
		field.TypedShortcut(shortcut)
	}
	return typing
}

// paste is Ctrl+V. Outside a text field it sends the clipboard to the page that it is for.
func (w *window) paste() {
	text := w.desk.Clipboard()
	intoField := &fyne.ShortcutPaste{Clipboard: w.program.App.Clipboard()}
	if w.takeSheet(text) {
		return
	}
	if w.desk.Covered() {
		w.typedIn(intoField)
		return
	}
	// The post just copied is often still there, because the roller line was not.
	lastPost := w.tab == sheetTab && strings.Contains(text, "</small>")
	forFight := !lastPost && paste.ForEncounter(text)
	// Neither is ever meant for a T# or a stat box.
	strayed := kit.TypingNumber(w.fyne.Canvas()) && (forFight || roller.Mentioned(text) || news.MayBeNotice(text))
	// Nor is a whole page meant for the notes beside the fight.
	strayed = strayed || w.tab == encounterTab && fromtext.IsThread(text)
	if !strayed && w.typedIn(intoField) {
		return
	}

	w.desk.Unfocus()
	if (following{w}).takeNotice(text) {
		return
	}
	switch {
	case !forFight && w.tab == otherDiceTab:
		w.otherDice.Paste(text)
	case w.isGM():
		w.pasteForGM()
	case forFight || w.tab == encounterTab && !w.ownRoll(text):
		w.on(encounterTab, w.pasted.Paste)()
	default:
		w.roll.Paste(text)
	}
}

// takeSheet fills in New Roan from a pasted sheet. In a post or a note it is only text, and a GM's is of a player.
func (w *window) takeSheet(text string) bool {
	if w.setup.AskingForRoan() {
		return w.setup.PasteInDialog(text)
	}
	elsewhere := w.desk.Covered() || w.isGM() || w.tab == encounterTab
	return !elsewhere && !kit.TypingPassage(w.fyne.Canvas()) && !fromtext.IsThread(text) && w.setup.TakeSheet(text)
}

// ownRoll tells the player's own dice from another Roan's initiative, which the Encounter tab takes.
func (w *window) ownRoll(text string) bool {
	throws, err := roller.Read(text)
	if err != nil {
		return roller.Mentioned(text)
	}
	for _, throw := range throws {
		if throw.Source == roller.Pasted && throw.OneD6() && !sheet.SameName(throw.Name, w.desk.Sheet().Name) {
			return false
		}
	}
	return true
}

// accept is Ctrl+Enter: the main button of whatever is in front.
func (w *window) accept() {
	switch {
	case w.desk.Covered():
		w.desk.Key(fyne.KeyReturn)
	case writing{w}.inSight():
		writing{w}.copyPost()
	case w.tab == otherDiceTab:
		w.otherDice.Copy()
	case w.showsRows() && w.pasted.HasNews():
		w.pasted.Take()
	case w.tab == partyTab:
		w.party.CopyNotice()
	case w.tab == encounterTab && w.isGM():
		w.encounter.CopyRound()
	case w.tab == sheetTab:
		w.sheetTab.ShowRollPanel()
		w.roll.ApplyAndCopy()
	case w.tab == journalTab:
		w.journal.CopyAgain()
	default:
		w.desk.Refuse(errors.New("there is nothing to apply on this tab"))
	}
}

// rollHere is Ctrl+R. A GM's only dice are the other ones.
func (w *window) rollHere() {
	if w.tab == otherDiceTab || w.isGM() {
		w.on(otherDiceTab, w.otherDice.RollHere)()
	} else {
		w.roll.RollHere()
	}
}

// newCreature is Ctrl+J. A player goes on to fight it.
func (w *window) newCreature() {
	if w.isGM() {
		w.on(encounterTab, w.encounter.NewCreature)()
	} else {
		w.on(sheetTab, w.roll.NewTarget)()
	}
}
