package session

import (
	"context"
	"fmt"
	"slices"
	"time"

	"roan/sheet"
	"roan/sheet/history"
)

// recent is how many of the newest entries are never forgotten.
const recent = 200

// Archive is the whole journal, of which only the newest entries are in memory. It reads the rest in the
// background: once after opening, to learn which rolls were used, and again whenever it is wanted whole.
type Archive struct {
	journal Journal
	file    *File
	notices *notices
	inUse   func() []ID // the older entries that must stay in memory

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

// open reads the newest entries.
func (a *Archive) open() {
	a.journal, a.file.read, _ = readJournal(context.Background(), a.file.source, journalEnd, nil) // reading the rest reports any fault
	a.indexed = !a.journal.partial
}

// UsedNow is the journal's Used, after waiting for the older entries and for what other windows have just applied.
func (a *Archive) UsedNow(keys []string) (Entry, bool) {
	if len(keys) == 0 {
		return Entry{}, false
	}
	if !a.indexed {
		a.index()
		a.await()
	}
	a.journal.hear(a.file.latestNews())
	return a.journal.Used(keys)
}

func (a *Archive) await() {
	if a.recalling {
		a.takeRecalled(<-a.recalled)
	}
}

// Recall asks for the whole journal. Until Collect has taken it in, Journal is partial.
func (a *Archive) Recall() { a.recall(nil) }

// index starts learning which rolls the older entries used, unless that is known.
func (a *Archive) index() {
	if a.indexed || a.recalling {
		return
	}
	only := a.needed()
	for id := range a.journal.places { // one left out would come back after newer ones
		only[id] = true
	}
	a.recall(only)
}

func (a *Archive) recall(only map[ID]bool) {
	if a.recalling || !a.journal.partial {
		return
	}
	wanted, giveUp := context.WithCancel(context.Background())
	a.recalling, a.giveUp = true, giveUp
	source, recalled, wake := a.file.source, a.recalled, a.file.wake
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
func (a *Archive) Leave() {
	if a.recalling {
		a.giveUp()
	}
}

func (a *Archive) takeRecalled(r recollection) {
	a.recalling, a.indexed = false, true
	if r.err != nil {
		a.journal.partial = false // there is no more to be had
		a.notices.add(fmt.Sprintf("The journal cannot be read (%v). The sheet itself is whole.", r.err))
		return
	}
	r.journal.hear(a.journal.entries) // some may be newer than the file was
	a.journal, a.settled = r.journal, len(r.journal.entries)
}

// Record gives a function, for any goroutine, that reads the whole journal as it stands now, for printing.
func (a *Archive) Record() func() ([]Entry, error) {
	whole := a.wholeJournal()
	return func() ([]Entry, error) {
		journal, err := whole()
		return journal.Record(), err
	}
}

func (a *Archive) wholeJournal() func() (Journal, error) {
	source, newest := a.file.source, slices.Clone(a.journal.entries)
	return func() (Journal, error) {
		journal, _, err := readJournal(context.Background(), source, history.MaxFile, nil)
		journal.hear(newest)
		return journal, err
	}
}

// forget leaves older entries to the file, so that memory does not grow with play.
func (a *Archive) forget() {
	if a.recalling || len(a.file.unwritten)+len(a.file.running.unwritten) >= recent {
		return
	}
	a.journal.keepOnly(a.needed())
	a.settled = len(a.journal.entries)
}

// Story gives a function, for any goroutine, that reads the story as it stands now.
func (a *Archive) Story() func() ([]sheet.Draft, error) {
	whole := a.wholeJournal()
	return func() ([]sheet.Draft, error) {
		journal, err := whole()
		if err != nil {
			return nil, err
		}
		return journal.story()
	}
}

// needed is the entries that the window uses away from the journal's own page.
func (a *Archive) needed() map[ID]bool {
	needed := map[ID]bool{}
	for _, entry := range a.journal.entries[max(len(a.journal.entries)-recent, 0):] {
		needed[entry.ID] = true
	}
	for _, id := range a.inUse() {
		needed[id] = true
	}
	return needed
}

// record adds an entry, or replaces the one with its ID, and has it written.
func (a *Archive) record(entry Entry) Entry {
	if entry.Time.IsZero() {
		entry.Time = time.Now()
	}
	if entry.ID == 0 {
		entry.ID = max(ID(entry.Time.UnixMicro()), a.journal.lastID+1)
	}
	a.journal.add(entry)
	a.file.queue(entry)
	if len(a.journal.entries) >= a.settled+2*recent {
		a.forget()
	}
	return entry
}
