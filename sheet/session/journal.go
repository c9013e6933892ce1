package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"roan/sheet/disk"
)

const (
	journalFile = "journal.jsonl"
	maxHistory  = 512 << 20 // bytes of either history file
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
}

// When is the entry's time as the journal shows it.
func (e Entry) When() string { return e.Time.Local().Format("Mon 2 Jan 2006, 15:04") }

// Journal is everything that has happened to a sheet. Undo adds to it and erases nothing.
type Journal struct {
	// Damaged counts the lines of the file that could not be read. They stay in it.
	Damaged int

	entries []Entry
	places  map[ID]int
	folded  []string       // what Search looks in, made on its first call
	rolls   map[string]int // the entry that used each roll
	undone  map[ID]bool
	lastID  ID

	query string // of the last Search
	found []int  // nil once an entry is added
}

// add appends an entry, or replaces the one with its ID, as while typing.
func (j *Journal) add(entry Entry) {
	if j.places == nil {
		j.places, j.rolls, j.undone = map[ID]int{}, map[string]int{}, map[ID]bool{}
	}
	at, known := j.places[entry.ID]
	if known {
		j.entries[at], j.folded = entry, j.folded[:min(at, len(j.folded))]
	} else {
		at = len(j.entries)
		j.entries, j.places[entry.ID] = append(j.entries, entry), at
	}
	for _, key := range entry.Rolls {
		if earlier, used := j.rolls[key]; !used || j.undone[j.entries[earlier].ID] {
			j.rolls[key] = at
		}
	}
	if entry.Undoes != 0 {
		j.undone[entry.Undoes] = true
	}
	delete(j.undone, entry.Redoes)
	j.lastID, j.found = max(j.lastID, entry.ID), nil
}

// Entry finds an entry by its ID.
func (j *Journal) Entry(id ID) (Entry, bool) {
	if at, known := j.places[id]; known {
		return j.entries[at], true
	}
	return Entry{}, false
}

// Entries is the whole journal, oldest first. It must not be changed.
func (j *Journal) Entries() []Entry { return j.entries }

// Record is a copy of the entries for printing, in which those that were undone say so.
func (j *Journal) Record() []Entry {
	record := slices.Clone(j.entries)
	for i, entry := range record {
		if j.undone[entry.ID] {
			record[i].Title += " (undone)"
		}
	}
	return record
}

// Used finds the entry that applied any of the rolls, unless it was undone.
func (j *Journal) Used(keys []string) (Entry, bool) {
	for _, key := range keys {
		if at, used := j.rolls[key]; used && !j.undone[j.entries[at].ID] {
			return j.entries[at], true
		}
	}
	return Entry{}, false
}

// Search lists the places in Entries of those that hold every word of the query, newest first.
// The list must not be changed.
func (j *Journal) Search(query string) []int {
	query = strings.ToLower(query)
	if j.found != nil && query == j.query {
		return j.found
	}
	// A query that is being typed only narrows the last.
	if j.found == nil || !strings.HasPrefix(query, j.query) {
		j.found = make([]int, len(j.entries))
		for i := range j.found {
			j.found[i] = len(j.entries) - 1 - i
		}
	}
	j.query = query
	for word := range strings.FieldsSeq(query) {
		for _, entry := range j.entries[len(j.folded):] {
			j.folded = append(j.folded, strings.ToLower(entry.When()+"\n"+entry.Title+"\n"+entry.Effect+"\n"+entry.Post))
		}
		j.found = slices.DeleteFunc(j.found, func(i int) bool { return !strings.Contains(j.folded[i], word) })
	}
	return j.found
}

// ReadJournal reads the journal in a history folder. There may be none yet.
func ReadJournal(history string) (Journal, error) {
	var journal Journal
	path := filepath.Join(history, journalFile)
	if !disk.Exists(path) {
		return journal, nil
	}
	data, err := disk.Read(path, maxHistory)
	journal.entries = make([]Entry, 0, bytes.Count(data, []byte("\n"))+1)
	for line := range bytes.Lines(data) {
		var entry Entry
		switch {
		case len(bytes.TrimSpace(line)) == 0:
		case json.Unmarshal(line, &entry) != nil || entry.ID == 0:
			journal.Damaged++
		default:
			journal.add(entry)
		}
	}
	return journal, err
}

// appendJournal begins each line with its line break, so a line torn by a crash spoils no other.
func appendJournal(history string, entries []Entry) error {
	if len(entries) == 0 {
		return nil
	}
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	lines.WriteByte('\n')
	for _, entry := range entries {
		if err := encoder.Encode(entry); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(filepath.Join(history, journalFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, disk.Private)
	if err != nil {
		return disk.Cause(err)
	}
	_, err = file.Write(bytes.TrimSuffix(lines.Bytes(), []byte("\n")))
	return disk.Cause(errors.Join(err, file.Sync(), file.Close()))
}
