package draft

import (
	"roan/sheet"
)

// canUndo reports whether an event is the last thing that happened, with only writing after it.
func (p *Page) canUndo(event row) bool {
	_, entry := p.desk.Session.BeneathWriting()
	return entry.Story == "" && entry.Title == event.Title && entry.Effect == event.Text
}

// undo takes an event back from the sheet and the draft, and keeps what was written since, which Undo alone would not.
func (p *Page) undo(event row) {
	without, err := p.desk.Sheet().Do(sheet.DeletePart{Index: event.index})
	if err != nil {
		p.desk.Refuse(err)
		return
	}
	steps, _ := p.desk.Session.BeneathWriting()
	for range steps {
		p.desk.History.Undo()
	}
	if p.desk.Do(without.Rewriting()) {
		p.desk.Say("Undid: " + event.Title + ". Your words are as they were.")
	}
}
