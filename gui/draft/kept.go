package draft

import (
	"time"

	"roan/export/post"
	"roan/sheet"
	"roan/sheet/session"
)

// takeKeptRolls moves into the draft the rolls that Roan 0.2.0 kept for a post that was never copied.
func (p *Page) takeKeptRolls() {
	s := p.desk.Session
	kept := s.Memory().Kept
	if len(kept) == 0 {
		return
	}
	var events []sheet.DraftPart
	for _, id := range kept {
		entry, found := s.Journal().Entry(id)
		if !found && s.Journal().Partial() {
			s.Archive().Recall() // the window is updated again once it is read
			return
		}
		if found && !s.Undone(id) && entry.Post != "" {
			events = append(events, post.KeptRoll(entry.Title, entry.Effect, entry.Post))
		}
	}
	if events != nil {
		p.desk.Do(sheet.AddEvents{Events: events, Now: time.Now()})
	}
	s.Remember(func(memory *session.Memory) { memory.Kept = nil })
}
