package session

import (
	"fmt"
	"slices"
)

// recent is how many of the newest entries are always in memory.
const recent = 200

// recaller reads the whole journal in the background: once after opening, to learn
// which rolls were used, and again whenever it is wanted and no longer in memory.
type recaller struct {
	recalled  chan recollection
	recalling bool
	indexed   bool // the journal knows every roll in its file
	wanted    bool
	settled   int // how many entries there were after the last reading or forgetting
}

type recollection struct {
	journal Journal
	err     error
}

// Recall asks for the whole journal. Until Collect has taken it in, Journal is partial.
func (s *Session) Recall() {
	s.wanted = true
	s.recall()
}

func (s *Session) recall() {
	if s.recalling || !s.journal.partial {
		return
	}
	s.recalling = true
	history, wanted, recalled, wake := s.history, s.wanted, s.recalled, s.wake
	go func() {
		journal, err := ReadJournal(history)
		if wanted {
			journal.fold()
		}
		recalled <- recollection{journal, err}
		wake()
	}()
}

func (s *Session) takeRecalled(r recollection) {
	s.recalling, s.indexed = false, true
	if r.err != nil {
		s.journal.partial = false // there is no more to be had
		s.notices = append(s.notices, fmt.Sprintf("The journal cannot be read (%v). The sheet itself is whole.", r.err))
		return
	}
	r.journal.add(s.journal.entries...) // some may be newer than the file was
	if s.journal, s.settled = r.journal, len(r.journal.entries); !s.wanted {
		s.forget()
	}
}

// Record gives a function, for any goroutine, that reads the whole journal as it stands now, for printing.
func (s *Session) Record() func() ([]Entry, error) {
	history, newest := s.history, slices.Clone(s.journal.entries)
	return func() ([]Entry, error) {
		journal, err := ReadJournal(history)
		journal.add(newest...)
		return journal.Record(), err
	}
}

// forget leaves older entries to the file, so that memory does not grow with play.
func (s *Session) forget() {
	if s.recalling || len(s.unwritten)+len(s.running.entries) >= recent {
		return
	}
	needed := slices.Clone(s.memory.Kept)
	for _, one := range s.steps {
		needed = append(needed, one.ID)
	}
	s.journal.keepOnly(recent, needed)
	s.wanted, s.settled = false, len(s.journal.entries)
}
