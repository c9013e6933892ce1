package session

import "time"

// MaxSteps is how far back Undo reaches.
const MaxSteps = 300

// step is an undoable change. Its patch crosses it: back if it is done, forward if undone.
type step struct {
	ID    ID     `json:"id"`
	Title string `json:"title"`
	Patch patch  `json:"patch"`
	// Quiet marks a step that has no journal entry of its own.
	Quiet bool `json:"quiet,omitempty"`
}

func quietStep(title string) step {
	return step{ID: ID(time.Now().UnixMicro()), Title: title, Quiet: true}
}

// steps are the changes that Undo and Redo can reach, oldest first.
type steps struct {
	all  []step
	done int // how many are in effect
}

// last is the step that Undo would take back, or nil.
func (s *steps) last() *step {
	if s.done == 0 {
		return nil
	}
	return &s.all[s.done-1]
}

// next is the step that Redo would restore, or nil.
func (s *steps) next() *step {
	if s.done == len(s.all) {
		return nil
	}
	return &s.all[s.done]
}

// push drops the steps that were undone, and the oldest if there is no room.
func (s *steps) push(one step) {
	s.all = append(s.all[max(s.done+1-MaxSteps, 0):s.done], one)
	s.done = len(s.all)
}

// drop forgets the last step, and any that were undone.
func (s *steps) drop() {
	s.done--
	s.all = s.all[:s.done]
}
