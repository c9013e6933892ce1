package history

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"os"
	"time"

	"roan/sheet/disk"
)

// JournalFile is one session's part of the journal, a JSON entry a line.
type JournalFile struct {
	Path string
	Size int64
}

// JournalFiles lists them, oldest first.
func (f Folder) JournalFiles() []JournalFile { return f.NewestJournalFiles(math.MaxInt) }

// NewestJournalFiles lists at most so many, oldest first.
func (f Folder) NewestJournalFiles(most int) []JournalFile {
	var files []JournalFile
	names := f.names("journal", ".jsonl")
	for _, name := range names[max(len(names)-most, 0):] {
		if info, err := os.Stat(f.File(name)); err == nil {
			files = append(files, JournalFile{f.File(name), info.Size()})
		}
	}
	return files
}

// NewJournalFile is the path of a journal file that no other session will write.
func (f Folder) NewJournalFile() string { return f.File(newName("journal", ".jsonl")) }

// Append begins with a line break, so that a line torn by a crash spoils no other.
func Append(path string, lines []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, disk.Private)
	if err != nil {
		return disk.Cause(err)
	}
	_, err = file.Write(append([]byte("\n"), bytes.TrimSuffix(lines, []byte("\n"))...))
	return disk.Cause(errors.Join(err, file.Sync(), file.Close()))
}

// Source is the history that a session reads.
type Source struct {
	Folder
	// Before, unless it is zero, is when a copy parted from the character whose folder it is.
	Before time.Time
}

// Holds reports whether what happened at a time is part of the source.
func (s Source) Holds(when time.Time) bool { return s.Before.IsZero() || when.Before(s.Before) }

// inheritedMark names the journal that was inherited with a head. It sorts before any session's.
func inheritedMark(head Sum) string { return "journal-0-" + string(head) + ".jsonl" }

// Inherit copies a source's journal and versions into the folder, and gives the journal's new file.
func (f Folder) Inherit(source Source) (JournalFile, error) {
	var lines []byte
	for _, file := range source.JournalFiles() {
		data, err := disk.Read(file.Path, MaxFile)
		if err != nil {
			return JournalFile{}, err
		}
		for line := range bytes.Lines(data) {
			var entry struct{ ID int64 }     // when it was made
			_ = json.Unmarshal(line, &entry) // a damaged line is kept
			if source.Holds(time.UnixMicro(entry.ID)) {
				lines = append(lines, line...)
			}
		}
		lines = append(lines, '\n')
	}
	for _, version := range source.kept() {
		if !source.Holds(version.Time) {
			continue
		}
		var err error
		version.data, err = disk.Read(version.path, MaxFile)
		if err == nil {
			err = f.Keep(version)
		}
		if err != nil {
			return JournalFile{}, err
		}
	}
	last, _ := newest(source.Heads())
	file := JournalFile{f.File(inheritedMark(last.Sum)), int64(len(lines))}
	if disk.Exists(file.Path) {
		return file, nil // another window has done so
	}
	return file, disk.Write(file.Path, lines)
}
