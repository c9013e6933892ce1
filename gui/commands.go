package gui

import (
	"fyne.io/fyne/v2"

	"roan/export/manual"
	"roan/gui/help"
	"roan/gui/kit"
	"roan/sheet"
)

// command is an entry of a menu, and its shortcut. The zero command is a separator.
type command struct {
	label    string
	shortcut fyne.Shortcut
	run      func()
	// allowed says why the command cannot be used now. The entry stays enabled, so that it can say so.
	allowed func() error
	// needsRoan leaves it out of a GM's file.
	needsRoan bool
	// needsGM leaves it out of a player's.
	needsGM bool
	// anywhere lets it run under a dialog.
	anywhere bool
	// takesTyping leaves a half-typed field to the command. Before any other, the field's text is taken.
	takesTyping bool
	// live gives a label and a tick that change.
	live func() (string, bool)
}

type commandGroup struct {
	name     string
	commands []command
}

// commands is the one list of what Roan can do. Menus and shortcuts are made from it.
func commands(w *window) []commandGroup {
	roan := commandGroup{"Roan", roanCommands(w)}
	if w.isGM() {
		roan = commandGroup{"Table", partyCommands(w)}
	}
	return []commandGroup{
		{"File", fileCommands(w)},
		{"Edit", editCommands(w)},
		roan,
		{"Roll", rollCommands(w)},
		{"Post", postCommands(w)},
		{"Encounter", encounterCommands(w)},
		{"View", viewCommands(w)},
		{"Help", helpCommands(w)},
	}
}

func fileCommands(w *window) []command {
	return []command{
		{label: "New Roan…", shortcut: key(fyne.KeyN), run: w.setup.NewRoanDialog},
		{label: "New GM's encounter…", run: w.setup.NewEncounterDialog},
		{label: "Open…", shortcut: key(fyne.KeyO), run: w.files.OpenDialog},
		{label: recentLabel},
		{label: "Switch character…", shortcut: key(fyne.KeyK), run: w.files.SwitcherDialog},
		{},
		{label: "Duplicate", run: w.files.Duplicate},
		{label: "Save now", shortcut: key(fyne.KeyS), run: w.files.Saver.SaveNow},
		{label: "Save a copy…", shortcut: shifted(fyne.KeyS), run: w.files.Saver.SaveCopyDialog},
		{label: "Earlier versions…", run: w.files.VersionsDialog},
		{label: "Show in folder", run: w.files.ShowInFolder},
		{label: "Delete…", run: w.files.DeleteDialog},
		{},
		{label: "Export PDF…", shortcut: key(fyne.KeyE), run: w.files.Printer.ExportDialog},
		{label: "Print", shortcut: key(fyne.KeyP), run: w.files.Printer.Print},
		{},
		{label: "Quit", shortcut: key(fyne.KeyQ), run: w.program.quit, anywhere: true},
	}
}

func editCommands(w *window) []command {
	addPower := func() { w.gear.PowerDialog(w.desk.Sheet().Active, sheet.Add) }
	addItem := func() { w.gear.ItemDialog(sheet.Add) }
	history := history{w}
	return []command{
		{label: "Undo", shortcut: &fyne.ShortcutUndo{}, run: history.Undo, live: history.undoLabel, anywhere: true, takesTyping: true},
		{label: "Redo", shortcut: shifted(fyne.KeyZ), run: history.Redo, live: history.redoLabel, anywhere: true},
		{},
		{label: "Copy bio", shortcut: key(fyne.KeyB), run: w.desk.CopyBio, needsRoan: true},
		{label: "Copy sheet", shortcut: shifted(fyne.KeyC), run: w.desk.CopySheet},
		{label: "Copy sheet with private notes", run: w.desk.CopySheetWithNotes},
		{},
		{label: "Add a power…", run: w.on(sheetTab, addPower), needsRoan: true},
		{label: "Add an item…", shortcut: key(fyne.KeyI), run: w.on(sheetTab, addItem), needsRoan: true},
		{label: "Add a note", shortcut: shifted(fyne.KeyN), run: w.on(notesTab, w.notes.Add)},
		{},
		{label: "Search the notes", shortcut: shifted(fyne.KeyF), run: w.on(notesTab, w.notes.Search)},
		{label: "Search the journal", shortcut: key(fyne.KeyF), run: w.on(journalTab, w.journal.Search)},
	}
}

func roanCommands(w *window) []command {
	events := &w.events
	canAct := func() error { return w.desk.Sheet().CanAct() }
	return []command{
		{label: "Take damage…", shortcut: key(fyne.KeyD), run: events.DamageDialog, allowed: canAct},
		{label: "Time passes…", shortcut: key(fyne.KeyT), run: events.TimeDialog, allowed: canAct},
		{label: "Begin or finish a Deep Sleep…", shortcut: key(fyne.KeyL), run: events.SleepDialog, allowed: canAct},
		{label: "Interrupt the sleep…", run: events.InterruptDialog, allowed: events.CanInterrupt},
		{label: "Pay a permanent loss…", run: events.LossDialog, allowed: events.CanPayLoss},
		{label: "Choose who takes over…", run: events.TakeOverDialog, allowed: events.CanTakeOver},
		{},
		{label: "Correct the sheet…", shortcut: key(fyne.KeyG), run: events.CorrectDialog},
		{label: "Table settings…", run: w.setup.TableSettings},
		{},
		{label: "People and backstory", shortcut: key(fyne.KeyU), run: w.on(sheetTab, w.sheetTab.TogglePeople)},
		{label: "Choose a portrait…", run: w.people.ChoosePortrait},
		{label: "Move or zoom the portrait…", run: w.people.FramePortrait, allowed: w.people.HasPortrait},
		{label: "Remove the portrait", run: w.people.RemovePortrait, allowed: w.people.HasPortrait},
	}
}

func rollCommands(w *window) []command {
	canAct := func() error { return w.desk.Sheet().CanAct() }
	all := []command{
		{label: "Paste a roller line", shortcut: &fyne.ShortcutPaste{}, run: w.paste, anywhere: true, takesTyping: true},
		{label: "Roll here", shortcut: key(fyne.KeyR), run: w.rollHere},
		{label: "Apply and copy", shortcut: key(fyne.KeyReturn), run: w.accept, anywhere: true},
		{label: "Apply and add another roll", shortcut: shifted(fyne.KeyReturn), run: w.on(sheetTab, w.roll.Gather), needsRoan: true},
		{},
	}
	for i, kind := range sheet.RollKinds {
		all = append(all, command{label: kind.String(), shortcut: kindKey(i), run: func() { w.roll.SetKind(kind) }, needsRoan: true})
	}
	return append(all,
		command{label: "Mind Gap Check", run: w.roll.MindGapCheck, allowed: canAct, needsRoan: true},
		command{},
		command{label: "Fight a new creature…", shortcut: key(fyne.KeyJ), run: w.newCreature},
		command{label: "Chart of the odds…", run: w.roll.OddsDialog, allowed: w.roll.CanChart, needsRoan: true})
}

func encounterCommands(w *window) []command {
	fight := &w.encounter
	on := func(run func()) func() { return w.on(encounterTab, run) }
	return []command{
		{label: "Paste a stat block or post…", shortcut: shifted(fyne.KeyV), run: on(w.pasted.Paste)},
		{label: "Add a creature…", run: on(fight.NewCreature)},
		{label: "Add a Roan…", needsGM: true, run: on(func() { fight.FighterDialog("") })},
		{label: "Favourites…", run: on(fight.FavouritesDialog)},
		{},
		{label: "Sort by initiative", needsGM: true, run: on(w.desk.Doing(sheet.SortByInitiative{}))},
		{label: "Copy round post", needsGM: true, run: on(fight.CopyRound)},
		{label: "Next round", needsGM: true, shortcut: shifted(fyne.KeyR), run: on(w.desk.Doing(sheet.NextRound{}))},
		{label: "End the fight", run: on(fight.EndFight)},
	}
}

func viewCommands(w *window) []command {
	var all []command
	for i, t := range w.tabs() {
		all = append(all, command{label: t.String(), shortcut: key(digit(i)), run: func() { w.show(t) }})
	}
	prefs := &w.program.Prefs
	ticked := func(label string, on func() bool, run func()) command {
		return command{label: label, run: run, live: func() (string, bool) { return label, on() }}
	}
	theme := func(label string, theme kit.Theme) command {
		return ticked(label, func() bool { return kit.Theme(prefs.Theme) == theme }, func() { w.program.setTheme(theme) })
	}
	return append(all,
		command{},
		command{label: "Zoom in", shortcut: zoomInKey, run: func() { w.zoom.by(0.1) }},
		command{label: "Zoom out", shortcut: zoomOutKey, run: func() { w.zoom.by(-0.1) }},
		command{label: "Actual size", shortcut: key(fyne.Key0), run: func() { w.zoom.to(1) }},
		ticked("Keep on top", func() bool { return prefs.OnTop }, w.program.flipOnTop),
		command{},
		theme("Follow the system's theme", kit.SystemTheme),
		theme("Dark", kit.DarkTheme),
		theme("Light", kit.LightTheme))
}

func helpCommands(w *window) []command {
	page := func(name string) func() { return func() { help.Open(w.desk, name) } }
	return []command{
		{label: "Rules in brief", shortcut: helpKey, run: page(manual.Rules)},
		{label: "Rulings", run: page(manual.Rulings)},
		{label: "Shortcuts", run: page(manual.Shortcuts)},
		{},
		{label: "About Roan", run: func() { help.About(w.desk) }},
	}
}
