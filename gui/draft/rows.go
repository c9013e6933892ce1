package draft

import (
	"fmt"
	"slices"

	"roan/sheet"
)

// row is a part of the draft, or a gap before one in which story can be begun.
type row struct {
	sheet.DraftPart

	index int
	gap   bool
}

// id names a row's editor. A gap has the name of the story that typing in it begins, so that it keeps the keyboard.
func (r row) id() string {
	if r.Flows() {
		return fmt.Sprint("Story ", r.index+1)
	}
	return fmt.Sprint("Part ", r.index+1)
}

// rowsOf has somewhere to write on each side of every part of the draft.
func rowsOf(s *sheet.Sheet) []row {
	var rows []row
	parts, voice := s.Draft.Parts, s.Voice()
	gap := func(index int) row { return row{DraftPart: sheet.DraftPart{Voice: voice}, index: index, gap: true} }
	for i, part := range parts {
		if !part.Flows() && (i == 0 || !parts[i-1].Flows()) {
			rows = append(rows, gap(i))
		}
		rows = append(rows, row{DraftPart: part, index: i})
	}
	last := len(parts) - 1
	if last < 0 || !parts[last].Flows() || parts[last].Text != "" && parts[last].Voice != voice {
		rows = append(rows, gap(last+1))
	}
	return rows
}

// editorsOf are the rows that can be typed in.
func editorsOf(s *sheet.Sheet) []row {
	return slices.DeleteFunc(rowsOf(s), func(r row) bool { return !r.IsProse() })
}

// placeOf finds a row by its ID, or is -1.
func placeOf(rows []row, id string) int {
	return slices.IndexFunc(rows, func(r row) bool { return r.id() == id })
}

// editorNamed is the editor with an ID, or else the last.
func editorNamed(s *sheet.Sheet, id string) (editor row, found bool) {
	editors := editorsOf(s)
	at := placeOf(editors, id)
	if at < 0 {
		return editors[len(editors)-1], false
	}
	return editors[at], true
}
