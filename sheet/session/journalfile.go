package session

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"

	"roan/sheet/disk"
)

const (
	journalFile = "journal.jsonl"
	maxHistory  = 512 << 20 // bytes of either history file
	journalEnd  = 32 << 10  // bytes of the journal that a sheet opens with
)

// ReadJournal reads the whole journal in a history folder. There may be none yet.
func ReadJournal(history string) (Journal, error) {
	return readJournal(context.Background(), history, maxHistory, nil)
}

// readJournal reads the lines within the last so many bytes. If only is not nil, it keeps just
// those entries, and learns from the others which rolls were used and what was undone.
func readJournal(wanted context.Context, history string, last int64, only map[ID]bool) (Journal, error) {
	path := filepath.Join(history, journalFile)
	if !disk.Exists(path) {
		return Journal{}, nil
	}
	file, size, err := disk.Open(path, maxHistory)
	if err != nil {
		return Journal{partial: true}, err
	}
	defer func() { _ = file.Close() }()
	journal := Journal{partial: size > last}
	lines := bufio.NewScanner(io.NewSectionReader(file, max(size-last, 0), min(size, last)))
	if lines.Buffer(make([]byte, journalEnd), maxHistory); journal.partial {
		lines.Scan() // the end of a line
	}
	for wanted.Err() == nil && lines.Scan() {
		journal.read(bytes.TrimSpace(lines.Bytes()), only)
	}
	err = cmp.Or(wanted.Err(), disk.Cause(lines.Err()))
	journal.partial = journal.partial || err != nil
	return journal, err
}

func (j *Journal) read(line []byte, only map[ID]bool) {
	var marks struct { // the fields of an Entry that mark needs
		ID, Undoes, Redoes ID
		Rolls              []string
	}
	var entry Entry
	switch {
	case len(line) == 0:
	case only != nil && json.Unmarshal(line, &marks) == nil && marks.ID != 0 && !only[marks.ID]:
		j.mark(Entry{ID: marks.ID, Undoes: marks.Undoes, Redoes: marks.Redoes, Rolls: marks.Rolls})
		j.partial = true
	case json.Unmarshal(line, &entry) != nil || entry.ID == 0:
		j.Damaged++
	default:
		j.add(entry)
	}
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
