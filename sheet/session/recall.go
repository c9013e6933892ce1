package session

import (
	"context"
	"fmt"
	"slices"

	"roan/sheet/history"
)

// recent is how many of the newest entries are never forgotten.
const recent = 200

// recaller reads the journal's file in the background: once after opening, to learn
// which rolls were used, and again whenever it is wanted whole and is not.
type recaller struct {
	recalled  chan recollection
	recalling bool
	giveUp    context.CancelFunc
	indexed   bool // the journal knows every roll in its file
	settled   int  // how many entries there were after the last reading or forgetting
}

type recollection struct {
	journal Journal
	err     error
}

// Recall asks for the whole journal. Until Collect has taken it in, Journal is partial.
func (s *Session) Recall() { s.recall(nil) }

// index starts learning which rolls the older entries used, unless that is known.
func (s *Session) index() {
	if s.indexed || s.recalling {
		return
	}
	only := s.needed()
	for id := range s.journal.places { // one left out would come back after newer ones
		only[id] = true
	}
	s.recall(only)
}

// Used finds the entry that applied any of the rolls, unless it was undone. Of one that is only in the file it
// gives just the time. It never waits, so it may miss a roll for a moment: ask UsedNow before applying one.
func (s *Session) Used(keys []string) (Entry, bool) { return s.journal.used(keys) }

// UsedNow is Used, after waiting for the older entries and for what other windows have just applied.
func (s *Session) UsedNow(keys []string) (Entry, bool) {
	if len(keys) == 0 {
		return Entry{}, false
	}
	if !s.indexed {
		s.index()
		s.takeRecalled(<-s.recalled)
	}
	news, _ := s.readNews() // the next job moves the bookmarks
	s.journal.hear(news)
	return s.Used(keys)
}

func (s *Session) recall(only map[ID]bool) {
	if s.recalling || !s.journal.partial {
		return
	}
	wanted, giveUp := context.WithCancel(context.Background())
	s.recalling, s.giveUp = true, giveUp
	source, recalled, wake := s.source, s.recalled, s.wake
	go func() {
		defer giveUp()
		journal, _, err := readJournal(wanted, source, history.MaxFile, only)
		if only == nil {
			journal.fold()
		}
		recalled <- recollection{journal, err}
		wake()
	}()
}

// Leave stops reading the journal of a session that is of no more use.
func (s *Session) Leave() {
	if s.recalling {
		s.giveUp()
	}
}

func (s *Session) takeRecalled(r recollection) {
	s.recalling, s.indexed = false, true
	if r.err != nil {
		s.journal.partial = false // there is no more to be had
		s.notices = append(s.notices, fmt.Sprintf("The journal cannot be read (%v). The sheet itself is whole.", r.err))
		return
	}
	r.journal.hear(s.journal.entries) // some may be newer than the file was
	s.journal, s.settled = r.journal, len(r.journal.entries)
}

// Record gives a function, for any goroutine, that reads the whole journal as it stands now, for printing.
func (s *Session) Record() func() ([]Entry, error) {
	whole := s.wholeJournal()
	return func() ([]Entry, error) {
		journal, err := whole()
		return journal.Record(), err
	}
}

func (s *Session) wholeJournal() func() (Journal, error) {
	source, newest := s.source, slices.Clone(s.journal.entries)
	return func() (Journal, error) {
		journal, _, err := readJournal(context.Background(), source, history.MaxFile, nil)
		journal.hear(newest)
		return journal, err
	}
}

// forget leaves older entries to the file, so that memory does not grow with play.
func (s *Session) forget() {
	if s.recalling || len(s.unwritten)+len(s.running.unwritten) >= recent {
		return
	}
	s.journal.keepOnly(s.needed())
	s.settled = len(s.journal.entries)
}

// needed is the entries that the window uses away from the journal's own page.
func (s *Session) needed() map[ID]bool {
	needed := map[ID]bool{}
	for _, entry := range s.journal.entries[max(len(s.journal.entries)-recent, 0):] {
		needed[entry.ID] = true
	}
	for _, one := range s.steps {
		needed[one.ID] = true
	}
	for _, id := range s.memory.Kept {
		needed[id] = true
	}
	return needed
}
