package session

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"io"
	"math"
	"os"
	"time"

	"roan/sheet/disk"
	"roan/sheet/history"
)

// journalEnd is how many bytes of the journal a sheet opens with.
const journalEnd = 32 << 10

// bookmarks says how much of each journal file has been heard of. One is replaced, never changed.
type bookmarks map[string]int64

// readJournal reads the lines within the last so many bytes. If only is not nil, it keeps just
// those entries, and learns from the others which rolls were used and what was undone.
func readJournal(wanted context.Context, source history.Source, last int64, only map[ID]bool) (Journal, bookmarks, error) {
	files, read := source.JournalFiles(), bookmarks{}
	skip := -last
	for _, file := range files {
		skip += file.Size
		read[file.Path] = file.Size
	}
	journal := Journal{partial: skip > 0}
	var err error
	for _, file := range files {
		if skip < file.Size {
			err = cmp.Or(err, eachLine(wanted, file, max(skip, 0), func(line []byte) { journal.read(line, source, only) }))
		}
		skip -= file.Size
	}
	journal.sort()
	journal.partial = journal.partial || err != nil
	return journal, read, err
}

// eachLine reads the lines that begin after a place in a file. Each has its line break before it.
func eachLine(wanted context.Context, part history.JournalFile, from int64, take func([]byte)) error {
	file, _, err := disk.Open(part.Path, history.MaxFile)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	lines := bufio.NewScanner(io.NewSectionReader(file, from, part.Size-from))
	lines.Buffer(nil, history.MaxFile)
	if from > 0 {
		lines.Scan() // the end of a line
	}
	for wanted.Err() == nil && lines.Scan() {
		if line := bytes.TrimSpace(lines.Bytes()); len(line) > 0 {
			take(line)
		}
	}
	return cmp.Or(wanted.Err(), disk.Cause(lines.Err()))
}

func (j *Journal) read(line []byte, source history.Source, only map[ID]bool) {
	var marks struct { // the fields of an Entry that mark needs
		ID, Undoes, Redoes ID
		Rolls              []string
	}
	var entry Entry
	switch {
	case only != nil && json.Unmarshal(line, &marks) == nil && marks.ID != 0 && !only[marks.ID]:
		if source.Holds(marks.ID.time()) {
			j.mark(Entry{ID: marks.ID, Time: marks.ID.time(), Undoes: marks.Undoes, Redoes: marks.Redoes, Rolls: marks.Rolls})
			j.partial = true
		}
	case json.Unmarshal(line, &entry) != nil || entry.ID == 0:
		j.Damaged++
	case source.Holds(entry.ID.time()):
		j.add(entry)
	}
}

func (id ID) time() time.Time { return time.UnixMicro(int64(id)) }

// readNews gives the entries that other sessions have added since the bookmarks, and new bookmarks.
func (w *whereabouts) readNews(files []history.JournalFile) ([]Entry, bookmarks) {
	if w.source.Folder != w.folder {
		return nil, w.read
	}
	var news Journal
	read := bookmarks{}
	for _, file := range files {
		from := w.read[file.Path]
		read[file.Path] = from
		if file.Path == w.journalFile || file.Size <= from {
			continue
		}
		torn := false // the last line may be only half there as yet
		err := eachLine(context.Background(), file, from, func(line []byte) {
			damaged := news.Damaged
			news.read(line, w.source, nil)
			torn = news.Damaged > damaged
		})
		if err == nil && !torn {
			read[file.Path] = file.Size
		}
	}
	return news.entries, read
}

// latestNews is for when the player is waiting, and years of play have left thousands of files. While the folder
// is as the last job found it there should be no news, but its time can be coarse: so the newest are still looked at.
func (w *whereabouts) latestNews() []Entry {
	most := math.MaxInt
	info, err := os.Stat(string(w.folder))
	if err == nil && info.ModTime().Equal(w.folderTime) {
		most = 20
	}
	news, _ := w.readNews(w.folder.NewestJournalFiles(most)) // the next job moves the bookmarks
	return news
}

func appendJournal(path string, entries []Entry) error {
	if len(entries) == 0 {
		return nil
	}
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	encoder.SetEscapeHTML(false)
	for _, entry := range entries {
		if err := encoder.Encode(entry); err != nil {
			return err
		}
	}
	return history.Append(path, lines.Bytes())
}
