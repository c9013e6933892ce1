package gui

import (
	"cmp"
	"fmt"

	"roan/export/typeset"
	"roan/gui/kit"
	"roan/sheet"
)

type notesPage struct{ open int }

func (w *window) addNote() {
	if w.show(notesTab); w.do(sheet.PutNote{Index: sheet.Add}) {
		w.notes.open = len(w.sheet().Notes) - 1
		w.view.Focus("Note title")
	}
}

func (w *window) notesPage() kit.Node {
	notes := w.sheet().Notes
	if len(notes) == 0 {
		return card(empty("No notes yet", "Keep names, places and suspicions here. They are saved as you type.", primary("New note", w.addNote)))
	}
	open := min(w.notes.open, len(notes)-1)
	list := kit.List{Count: len(notes), RowHeight: 46, Selected: open, Row: func(i int) kit.Node {
		return kit.Pad(0, 1, kit.Button{
			ID: fmt.Sprint("Note ", i+1), Look: picked(i == open, 8, 4), OnTap: func() { w.notes.open = i },
			Content: kit.Column(0, kit.Text(cmp.Or(notes[i].Title, "Untitled")).Bold(), kit.Text(notes[i].Text).Size(12).Ink(kit.Muted)),
		})
	}}
	edit := func(id, value string, set func(*sheet.Note, string)) kit.Input {
		return w.inPlace(id, value, textEdit(func(text string) sheet.Action {
			note := notes[open]
			set(&note, text)
			return sheet.PutNote{Index: open, Note: note}
		}))
	}
	title := edit("Note title", notes[open].Title, func(note *sheet.Note, text string) { note.Title = text })
	text := edit(fmt.Sprint("Text of note ", open+1), notes[open].Text, func(note *sheet.Note, text string) { note.Text = text })
	title.Hint, text.Hint, text.Limit = "Title", "Write here.", sheet.MaxText

	return kit.Row(gap,
		kit.Width(300, card(kit.Column(8,
			kit.Row(0, caption(fmt.Sprint("Notes · ", len(notes))), kit.Space(), small("New note", w.addNote)),
			kit.Grow(kit.Scroll{ID: "Notes", Child: list, Height: 100})))),
		kit.Grow(card(kit.Column(8,
			kit.Field{Input: title, Look: inPlaceLook, Font: kit.Font{Face: typeset.Serif, Size: 18}, OnEnter: func() { w.view.Focus(text.ID) }},
			kit.Grow(kit.Editor{Input: text, Height: 100}),
			kit.Row(0, kit.Space(), link("Delete note", func() {
				if w.do(sheet.DeleteNote{Index: open}) {
					w.say("Deleted. Undo brings it back.")
				}
			})))))).Stretch()
}
