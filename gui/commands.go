package gui

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"roan/export/manual"
	"roan/gui/kit"
	"roan/rules/roller"
	"roan/sheet"
)

type commandGroup struct {
	name     string
	commands []command
}

// commands is the one list of what Roan can do. Menus and shortcuts are made from it.
func (w *window) commands() []commandGroup {
	return []commandGroup{
		{"File", w.fileCommands()},
		{"Edit", w.editCommands()},
		{"Roan", w.roanCommands()},
		{"Roll", w.rollCommands()},
		{"Encounter", w.encounterCommands()},
		{"View", w.viewCommands()},
		{"Help", []command{
			{label: "Rules in brief", shortcut: key(fyne.KeySlash), run: func() { w.helpDialog(manual.Rules) }},
			{label: "Rulings", run: func() { w.helpDialog(manual.Rulings) }},
			{label: "Shortcuts", run: func() { w.helpDialog(manual.Shortcuts) }},
			{},
			{label: "About Roan", run: w.aboutDialog},
		}},
	}
}

func (w *window) canAct() error { return w.sheet().CanAct() }

// needsRoan allows a command for any character, living or dead.
func (w *window) needsRoan() error {
	if w.sheet().Kind == sheet.GM {
		return w.canAct()
	}
	return nil
}

// on is a command's handler that first turns to a tab.
func (w *window) on(t tab, run func()) func() {
	return func() {
		if w.tab != t {
			w.show(t)
		}
		run()
	}
}

func (w *window) fileCommands() []command {
	return []command{
		{label: "New Roan…", shortcut: key(fyne.KeyN), run: w.newRoanDialog},
		{label: "New GM's encounter…", run: w.newEncounterDialog},
		{label: "Open…", shortcut: key(fyne.KeyO), run: w.openDialog},
		{label: recentLabel},
		{label: "Switch character…", shortcut: key(fyne.KeyK), run: w.switcherDialog},
		{},
		{label: "Duplicate", run: w.duplicate},
		{label: "Save now", shortcut: key(fyne.KeyS), run: w.saveNow},
		{label: "Save a copy…", shortcut: shifted(fyne.KeyS), run: w.saveCopyDialog},
		{label: "Show in folder", run: func() { w.launchFile(filepath.Dir(w.session.Path())) }},
		{label: "Delete…", run: w.deleteDialog},
		{},
		{label: "Export PDF…", shortcut: key(fyne.KeyE), run: w.exportDialog},
		{label: "Print", shortcut: key(fyne.KeyP), run: func() { w.print(printing{}) }},
		{},
		{label: "Quit", shortcut: key(fyne.KeyQ), run: w.quit, anywhere: true},
	}
}

func (w *window) saveNow() {
	w.session.Save(func(err error) {
		if err != nil {
			w.refuse(errors.New(w.unsavedText(err)))
		} else {
			w.say("Saved. Roan saves every change by itself.")
		}
	})
}

// typedIn hands a shortcut to the field that has the keyboard. Fyne gives the menus first refusal.
func (w *window) typedIn(shortcut fyne.Shortcut) bool {
	field, typing := w.fyne.Canvas().Focused().(fyne.Shortcutable)
	if typing {
		field.TypedShortcut(shortcut)
	}
	return typing
}

// history is Undo or Redo: of the sheet, or of the typing in a dialog.
func (w *window) history(verb string, shortcut, inField fyne.Shortcut, title func() string, run func()) command {
	return command{
		label: verb, shortcut: shortcut, anywhere: true,
		live: func() (string, bool) { return strings.TrimSuffix(verb+": "+kit.Short(title(), 40), ": "), false },
		run: func() {
			if !w.covered() {
				run()
			} else {
				w.typedIn(inField)
			}
		},
	}
}

func (w *window) editCommands() []command {
	undoTitle := func() string {
		if w.deleted != nil {
			return "Delete character"
		}
		if w.takesBackDice() {
			return "The last dice"
		}
		return w.session.UndoTitle()
	}
	return []command{
		w.history("Undo", &fyne.ShortcutUndo{}, &fyne.ShortcutUndo{}, undoTitle, w.undo),
		w.history("Redo", shifted(fyne.KeyZ), &fyne.ShortcutRedo{}, func() string { return w.session.RedoTitle() }, w.redo),
		{},
		{label: "Copy bio", shortcut: key(fyne.KeyB), run: w.copyBio, allowed: w.needsRoan},
		{label: "Copy sheet", shortcut: shifted(fyne.KeyC), run: w.copySheet},
		{},
		{label: "Add a power…", run: w.on(sheetTab, func() { w.powerDialog(w.sheet().Active, sheet.Add) }), allowed: w.needsRoan},
		{label: "Add an item…", shortcut: key(fyne.KeyI), run: w.on(sheetTab, func() { w.itemDialog(sheet.Add) }), allowed: w.needsRoan},
		{label: "Add a note", shortcut: shifted(fyne.KeyN), run: w.addNote},
		{},
		{label: "Search the journal", shortcut: key(fyne.KeyF), run: w.searchJournal},
	}
}

func (w *window) roanCommands() []command {
	return []command{
		{label: "Take damage…", shortcut: key(fyne.KeyD), run: w.damageDialog, allowed: w.canAct},
		{label: "Time passes…", shortcut: key(fyne.KeyT), run: w.timeDialog, allowed: w.canAct},
		{label: "Begin or finish a Deep Sleep…", shortcut: key(fyne.KeyL), run: w.sleepDialog, allowed: w.canAct},
		{label: "Interrupt the sleep…", run: w.interruptDialog, allowed: w.canInterrupt},
		{label: "Pay a permanent loss…", run: w.lossDialog, allowed: w.canPayLoss},
		{label: "Choose who takes over…", run: w.takeOverDialog, allowed: w.canTakeOver},
		{},
		{label: "Correct the sheet…", shortcut: key(fyne.KeyG), run: w.correctDialog, allowed: w.needsRoan},
		{label: "Table settings…", run: w.tableSettings},
		{},
		{label: "Choose a portrait…", run: w.choosePortrait, allowed: w.needsRoan},
		{label: "Remove the portrait", run: w.doing(sheet.SetPortrait{}), allowed: w.needsRoan},
	}
}

// paste is Ctrl+V. Outside a text field it takes the clipboard as dice, or as a block or post on the Encounter tab.
func (w *window) paste() {
	clipboard, canvas := w.app.Clipboard(), w.fyne.Canvas()
	inDialog := w.covered()
	// A roller line is never meant for a T# or a stat box.
	strayed := !inDialog && kit.TypingNumber(canvas) && strings.ContainsAny(clipboard.Content(), "dD") && (w.tab == encounterTab || roller.Mentioned(clipboard.Content()))
	if !strayed && w.typedIn(&fyne.ShortcutPaste{Clipboard: clipboard}) || inDialog {
		return
	}
	switch {
	case w.tab == otherDiceTab:
		canvas.Unfocus()
		w.pasteOther(clipboard.Content())
	case w.tab == encounterTab || w.sheet().Kind == sheet.GM:
		w.pasteEncounter()
	default:
		w.show(sheetTab)
		w.pasteRoll(clipboard.Content())
	}
}

// accept is Ctrl+Enter: the main button of whatever is in front.
func (w *window) accept() {
	switch {
	case w.covered():
		w.key(fyne.KeyReturn)
	case w.tab == otherDiceTab:
		w.copyOther()
	case w.tab == encounterTab:
		w.copyRound()
	case w.tab == sheetTab:
		w.applyAndCopy()
	case w.tab == journalTab:
		w.copyAgain()
	default:
		w.refuse(errors.New("there is nothing to apply on this tab"))
	}
}

func (w *window) rollCommands() []command {
	commands := []command{
		{label: "Paste a roller line", shortcut: &fyne.ShortcutPaste{}, run: w.paste, anywhere: true},
		{label: "Roll here", shortcut: key(fyne.KeyR), run: func() {
			if w.tab == otherDiceTab {
				w.rollOther()
			} else {
				w.on(sheetTab, w.rollHere)()
			}
		}},
		{label: "Apply and copy", shortcut: key(fyne.KeyReturn), run: w.accept, anywhere: true},
		{label: "Apply and add another roll", shortcut: shifted(fyne.KeyReturn), run: w.on(sheetTab, w.gather)},
		{},
	}
	for i, kind := range rollKinds {
		commands = append(commands, command{label: kind.String(), shortcut: shifted(digit(i)), run: w.on(sheetTab, func() { w.setRollKind(kind) }), allowed: w.needsRoan})
	}
	return append(commands,
		command{label: "Mind Gap Check", run: w.on(sheetTab, w.mindGapCheck), allowed: w.canAct},
		command{},
		command{label: "Fight a new creature…", shortcut: key(fyne.KeyJ), run: func() {
			if w.sheet().Kind == sheet.GM {
				w.on(encounterTab, w.newCreature)()
			} else {
				w.on(sheetTab, w.newTarget)()
			}
		}},
		command{label: "Chart of the odds…", run: w.oddsDialog, allowed: w.canChart})
}

func digit(index int) fyne.KeyName { return fyne.KeyName(strconv.Itoa(index + 1)) }

func (w *window) encounterCommands() []command {
	on := func(run func()) func() { return w.on(encounterTab, run) }
	return []command{
		{label: "Paste a stat block or post…", shortcut: shifted(fyne.KeyV), run: w.pasteEncounter},
		{label: "Add a creature…", run: on(w.newCreature)},
		{label: "Add a Roan…", run: on(func() { w.fighterDialog("") })},
		{label: "Favourites…", run: on(w.favouritesDialog)},
		{},
		{label: "Sort by initiative", run: on(w.doing(sheet.SortByInitiative{}))},
		{label: "Copy round post", run: on(w.copyRound)},
		{label: "Next round", shortcut: shifted(fyne.KeyR), run: on(w.doing(sheet.NextRound{}))},
		{label: "End the fight", run: on(w.endFight)},
	}
}

func (w *window) viewCommands() []command {
	var commands []command
	for i, t := range tabs {
		commands = append(commands, command{label: t.String(), shortcut: key(digit(i)), run: func() { w.show(t) }})
	}
	theme := func(label string, theme kit.Theme) command {
		return command{label: label, run: func() { w.setTheme(theme) }, live: func() (string, bool) { return label, kit.Theme(w.prefs.Theme) == theme }}
	}
	return append(commands,
		command{},
		command{label: "Zoom in", shortcut: key(fyne.KeyEqual), run: func() { w.zoomBy(0.1) }},
		command{label: "Zoom out", shortcut: key(fyne.KeyMinus), run: func() { w.zoomBy(-0.1) }},
		command{label: "Actual size", shortcut: key(fyne.Key0), run: func() { w.zoomTo(1) }},
		command{},
		theme("Follow the system's theme", kit.SystemTheme), theme("Dark", kit.DarkTheme), theme("Light", kit.LightTheme))
}
