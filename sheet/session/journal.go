package session

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"roan/rules/tidy"
	"roan/sheet"
)

// Entry is one line of the journal.
type Entry struct {
	ID     ID        `json:"id"`
	Time   time.Time `json:"time"`
	Title  string    `json:"title"`
	Effect string    `json:"effect"`
	Post   string    `json:"post,omitempty"`  // RPoL code
	Rolls  []string  `json:"rolls,omitempty"` // keys of the roller lines used
	Undoes ID        `json:"undoes,omitempty"`
	Redoes ID        `json:"redoes,omitempty"`

	Private   bool          `json:"private,omitempty"` // whatever its post says; ask IsPrivate
	Change    *sheet.Change `json:"change,omitempty"`
	TakesBack ID            `json:"takes_back,omitempty"`
	// Story is a whole post that was copied, in the save format.
	Story string `json:"story,omitempty"`
	// Withheld is the private events that were left out of that post, in the same format.
	Withheld string `json:"withheld,omitempty"`
}

// When is the entry's time as the journal shows it.
func (e Entry) When() string { return e.Time.Local().Format("Mon 2 Jan 2006, 15:04") }

// Journal is what has happened to a sheet. Undo adds to it and erases nothing.
type Journal struct {
	// Damaged counts the lines of the file that could not be read. They stay in it.
	Damaged int

	partial   bool // older entries are only in the file
	entries   []Entry
	places    map[ID]int
	rolls     usedRolls
	takenBack map[ID]ID // the entry that last took each back
	crossed   map[ID]crossing
	lastID    ID

	folded []string // what Search looks in
	query  string   // of the last Search
	found  []int    // nil once an entry is added
}

// crossing is the latest Undo or Redo of a step. The journal's files are not read in the order of their entries.
type crossing struct {
	by     ID
	undone bool
}

// add appends each entry, or replaces the one with its ID, as while typing.
func (j *Journal) add(entries ...Entry) {
	for _, entry := range entries {
		j.mark(entry)
		at, known := j.places[entry.ID]
		if !known {
			j.entries, j.places[entry.ID] = append(j.entries, entry), len(j.entries)
			continue
		}
		j.entries[at] = entry
		if at < len(j.folded) {
			j.folded[at] = entry.folded()
		}
	}
}

// hear adds entries that may be older than some that are here.
func (j *Journal) hear(entries []Entry) {
	if len(entries) > 0 {
		j.add(entries...)
		j.sort()
	}
}

func (j *Journal) sort() {
	byID := func(a, b Entry) int { return cmp.Compare(a.ID, b.ID) }
	if !slices.IsSortedFunc(j.entries, byID) {
		j.hold(slices.SortedFunc(slices.Values(j.entries), byID))
	}
}

func (j *Journal) hold(entries []Entry) {
	j.entries, j.places, j.folded, j.found = entries, make(map[ID]int, len(entries)), nil, nil
	for at, entry := range entries {
		j.places[entry.ID] = at
	}
}

// mark notes the rolls that an entry used, and the step that it undid or redid.
func (j *Journal) mark(entry Entry) {
	if j.crossed == nil {
		j.places, j.takenBack, j.crossed = map[ID]int{}, map[ID]ID{}, map[ID]crossing{}
	}
	j.rolls.add(entry)
	if entry.TakesBack != 0 {
		j.takenBack[entry.TakesBack] = max(j.takenBack[entry.TakesBack], entry.ID)
	}
	if step := cmp.Or(entry.Undoes, entry.Redoes); step != 0 && j.crossed[step].by < entry.ID {
		j.crossed[step] = crossing{by: entry.ID, undone: entry.Undoes != 0}
	}
	j.lastID, j.found = max(j.lastID, entry.ID), nil
}

func (j *Journal) undone(id ID) bool { return j.crossed[id].undone }

// keepOnly drops the other entries. Which rolls they used is still known.
func (j *Journal) keepOnly(needed map[ID]bool) {
	var kept []Entry
	for _, entry := range j.entries {
		if needed[entry.ID] {
			kept = append(kept, entry)
		}
	}
	j.partial = j.partial || len(kept) < len(j.entries)
	j.hold(kept)
}

// Partial reports whether there are older entries than Entries holds.
func (j *Journal) Partial() bool { return j.partial }

// Entry finds an entry by its ID.
func (j *Journal) Entry(id ID) (Entry, bool) {
	if at, known := j.places[id]; known {
		return j.entries[at], true
	}
	return Entry{}, false
}

// Entries lists them, oldest first. It must not be changed.
func (j *Journal) Entries() []Entry { return j.entries }

// Record is a copy of the entries for printing, in which those that were undone say so.
func (j *Journal) Record() []Entry {
	record := slices.Clone(j.entries)
	for i, entry := range record {
		if j.undone(entry.ID) {
			record[i].Title += " (undone)"
		} else if j.TakenBack(entry.ID) {
			record[i].Title += " (taken back)"
		}
	}
	return record
}

// Used finds the entry that applied any of the rolls, unless it was undone. Of one that is only in the file it
// gives just the time. It may miss a roll for a moment: ask the Archive's UsedNow before applying one.
func (j *Journal) Used(keys []string) (Entry, bool) {
	for _, key := range keys {
		for _, id := range j.rolls.users(key) {
			if j.undone(id) {
				continue
			}
			if entry, known := j.Entry(id); known {
				return entry, true
			}
			return Entry{ID: id, Time: id.time()}, true
		}
	}
	return Entry{}, false
}

func (e Entry) folded() string {
	return tidy.Fold(e.When() + "\n" + e.Title + "\n" + e.Effect + "\n" + e.Post)
}

func (j *Journal) fold() {
	for _, entry := range j.entries[len(j.folded):] {
		j.folded = append(j.folded, entry.folded())
	}
}

// Search lists the places in Entries of those that hold every word of the query, newest first.
// The list must not be changed.
func (j *Journal) Search(query string) []int {
	query = tidy.Fold(query)
	if j.found != nil && query == j.query {
		return j.found
	}
	// A query that is being typed only narrows the last, by its unfinished word and those after.
	unchecked := query
	if j.found != nil && strings.HasPrefix(query, j.query) {
		unchecked = query[strings.LastIndexByte(j.query, ' ')+1:]
	} else {
		j.found = make([]int, len(j.entries))
		for i := range j.found {
			j.found[i] = len(j.entries) - 1 - i
		}
	}
	j.query = query
	for word := range strings.FieldsSeq(unchecked) {
		j.fold()
		j.found = slices.DeleteFunc(j.found, func(i int) bool { return !strings.Contains(j.folded[i], word) })
	}
	return j.found
}
