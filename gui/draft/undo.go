package draft

import (
	"roan/sheet"
)

// canUndo reports whether an event is the last thing that happened, with only writing after it.
func (c cards) canUndo(event row) bool {
	_, entry := c.desk.Session.BeneathWriting()
	return entry.Story == "" && entry.Title == event.Title && entry.Effect == event.Text
}

// undo takes an event back from the sheet and the draft, and keeps what was written since, which Undo alone would not.
func (c cards) undo(event row) {
	without, err := c.desk.Sheet().Do(sheet.DeletePart{Index: event.index})
	if err != nil {
		c.desk.Refuse(err)
		return
	}
	steps, _ := c.desk.Session.BeneathWriting()
	for range steps {
		c.desk.History.Undo()
	}
	if c.desk.Do(without.Rewriting()) {
		c.desk.Say("Undid: " + event.Title + ". Your words are as they were.")
	}
}
