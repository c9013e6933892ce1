package sheet

import "slices"

// Note is a page of the player's own. Nobody else sees it unless it is part of the sheet.
type Note struct {
	Title, Text string
	OnSheet     bool
	Unknown     Unknown
}

// SheetNotes are the notes that go out with the sheet.
func (r *Roan) SheetNotes() []Note {
	return slices.DeleteFunc(slices.Clone(r.Notes), func(note Note) bool { return !note.OnSheet })
}

// PrivateNotes counts the notes that a copied or printed sheet leaves out.
func (r *Roan) PrivateNotes() int { return len(r.Notes) - len(r.SheetNotes()) }

// ShareNote makes a note part of the sheet, or private again.
type ShareNote struct {
	Index   int
	OnSheet bool
}

func (a ShareNote) apply(o *Outcome) error {
	if a.Index < 0 || a.Index >= len(o.Notes) {
		return errGone
	}
	note := o.Notes[a.Index]
	note.OnSheet = a.OnSheet
	o.Notes, o.Confidential = put(o.Notes, a.Index, note), true
	if a.OnSheet {
		o.Title = "Put note on the sheet"
		o.note("Made %s part of the sheet.", named("note", note.Title))
	} else {
		o.Title = "Make note private"
		o.note("Made %s private.", named("note", note.Title))
	}
	return nil
}
