package session

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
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
	data, err := disk.Read(filepath.Join(history, journalFile), maxHistory)
	if missing(history, err) {
		return Journal{}, nil
	}
	return parseJournal(data), err
}

// missing also holds where the folder cannot be reached, which saving will report.
func missing(history string, err error) bool {
	return err != nil && (errors.Is(err, fs.ErrNotExist) || !disk.Exists(filepath.Join(history, journalFile)))
}

// readJournalEnd reads the newest entries, so that a long journal opens as quickly as a short one.
func readJournalEnd(history string) Journal {
	data, whole, err := disk.ReadEnd(filepath.Join(history, journalFile), journalEnd)
	if !whole {
		_, data, _ = bytes.Cut(data, []byte("\n"))
	}
	journal := parseJournal(data)
	journal.partial = !whole && !missing(history, err) // reading the rest reports any fault
	return journal
}

func parseJournal(data []byte) Journal {
	journal := Journal{entries: make([]Entry, 0, bytes.Count(data, []byte("\n"))+1)}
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
	return journal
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
