package gui

import (
	"roan/gui/kit"
)

// history is Undo and Redo, which act on the newest thing that can be taken back.
type history struct{ *window }

func (h history) takesBackDice() bool { return h.tab == otherDiceTab && h.otherDice.InPlay() }

func titled(verb, title string) (label string, ticked bool) {
	if title == "" {
		return verb, false
	}
	return verb + ": " + kit.Short(title, 40), false
}

func (h history) undoLabel() (string, bool) {
	switch {
	case h.files.JustDeleted():
		return titled("Undo", "Delete character")
	case h.takesBackDice():
		return titled("Undo", "The last dice")
	}
	return titled("Undo", h.desk.Session.UndoTitle())
}

func (h history) redoLabel() (string, bool) { return titled("Redo", h.desk.Session.RedoTitle()) }

// Pause implements kit.History.
func (h history) Pause() { h.desk.Session.Pause() }

// Undo implements kit.History.
func (h history) Undo() {
	switch {
	case h.desk.View.DropNumber():
	case kit.UndoTyping(h.fyne.Canvas(), false), h.desk.Covered():
	case h.files.JustDeleted():
		h.files.UndoDelete()
	case h.takesBackDice():
		h.otherDice.TakeBackDice()
		h.desk.Say("Took back the last dice.")
	default:
		h.undoOrRedo("Undid", h.desk.Session.Undo)
	}
}

// Redo implements kit.History.
func (h history) Redo() {
	if !kit.UndoTyping(h.fyne.Canvas(), true) && !h.desk.Covered() {
		h.undoOrRedo("Redid", h.desk.Session.Redo)
	}
}

func (h history) undoOrRedo(verb string, step func() (string, error)) {
	title, err := step()
	if err != nil {
		h.desk.Refuse(err)
		return
	}
	h.roll.FollowUndo()
	h.desk.Say(verb + ": " + title + ".")
}
