package gui

import (
	"fyne.io/fyne/v2"

	"roan/gui/native"
	"roan/gui/roll"
)

// writing is where the draft's editor meets the other pages.
type writing struct{ *window }

// home is the tab that the editor opens on.
func (w writing) home() tab {
	if w.isGM() && w.tab == encounterTab {
		return encounterTab
	}
	return w.tabs()[0]
}

func (w writing) inSight() bool { return w.draft.Writing() && w.tab == w.home() }

func (w writing) turnHere() { w.on(w.home(), w.sheetTab.ShowDraft)() }

// takeRoll sends a roller line to the roll panel. A narrow window turns to the panel only if the roll needs more.
func (w writing) takeRoll(text string) bool {
	if w.isGM() || !roll.OnlyRollerLines(text) {
		return false
	}
	w.roll.Paste(text)
	if !w.roll.Pending().Blocked {
		w.sheetTab.ShowDraft()
	}
	return true
}

// strayLetter goes into the draft when a click on a button has left nothing with the keyboard.
func (w writing) strayLetter(letter rune) {
	if !w.inSight() || w.desk.Covered() {
		return
	}
	w.draft.Open()
	w.redraw()
	if editor := w.fyne.Canvas().Focused(); editor != nil {
		editor.TypedRune(letter)
	}
}

func (w writing) copyPost() {
	if w.isGM() {
		w.desk.CopyPost()
	} else {
		w.roll.ApplyAndCopy()
	}
}

// marking puts a sign in the look or backstory that has the keyboard, or else in the draft.
func (w writing) marking(sign string, inDraft func()) func() {
	return func() {
		if w.people.Typing() {
			w.people.Mark(sign)
		} else {
			inDraft()
		}
	}
}

var (
	boldKey    = shifted(fyne.KeyB)
	thoughtKey = shifted(fyne.KeyI)
)

// whileTyping are the keys of every editor, which elsewhere copy the bio and add an item.
var whileTyping = map[native.Chord]fyne.Shortcut{
	{Control: true, Symbol: "b"}: boldKey,
	{Control: true, Symbol: "i"}: thoughtKey,
}

func postCommands(w *window) []command {
	draft, tools := &w.draft, &w.draft.Tools
	return []command{
		{label: "Write", shortcut: shifted(fyne.KeyP), run: draft.Open},
		{label: "Go back to the last post", run: draft.ChangeLast, allowed: draft.CanChangeLast},
		{},
		{label: "Speech", shortcut: shifted(fyne.KeyT), run: writing{w}.marking(`"`, tools.Speech)},
		{label: "Thought", shortcut: thoughtKey, run: writing{w}.marking("*", tools.Thought)},
		{label: "Bold", shortcut: boldKey, run: writing{w}.marking("**", tools.Bold)},
		{label: "Out of character", shortcut: shifted(fyne.KeyO), run: tools.OutOfCharacter},
		{label: "Private to the GM", shortcut: shifted(fyne.KeyG), run: tools.ToTheGM},
		{label: "Private to a player…", shortcut: shifted(fyne.KeyM), run: tools.ToAPlayer},
		{label: "Colour of speech…", run: tools.SpeechDialog},
		{},
		{label: "Open the thread", run: draft.OpenThread},
		{label: "The thread's address…", run: draft.ThreadDialog},
		{label: "Save the story as a PDF…", run: w.files.Printer.StoryDialog},
	}
}
