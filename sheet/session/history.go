package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

const (
	undoFile   = "undo.json"
	undoFormat = 1
)

// undoLog is the undo file. It holds the sheet that its steps start from, so it is
// whole by itself whenever the process dies, and serves as the last good version.
type undoLog struct {
	Format int    `json:"format"`
	Memory Memory `json:"memory"`
	Done   int    `json:"done"`
	Steps  []step `json:"steps"`
	Sheet  string `json:"sheet"`
}

func readUndo(history string) (undoLog, error) {
	var log undoLog
	data, err := disk.Read(filepath.Join(history, undoFile), maxHistory)
	if err == nil {
		err = json.Unmarshal(data, &log)
	}
	if err == nil && (log.Format != undoFormat || log.Done < 0 || log.Done > len(log.Steps)) {
		err = errors.New("it is not in a format that this Roan reads")
	}
	return log, err
}

// past is a sheet's history as read from disk.
type past struct {
	journal Journal
	log     undoLog
	earlier *sheet.Sheet // what the steps start from, if that is not the sheet that was opened
	fresh   bool         // there is no undo file
	notices []string
}

func readPast(history string, opened version) past {
	var (
		p   past
		err error
	)
	if p.journal, err = ReadJournal(history); err != nil {
		p.notices = append(p.notices, fmt.Sprintf("The journal cannot be read (%v). The sheet itself is whole.", err))
	}
	path := filepath.Join(history, undoFile)
	if p.fresh = !disk.Exists(path); p.fresh {
		return p
	}
	if p.log, err = readUndo(history); err == nil && p.log.Sheet != string(opened.data) {
		var earlier sheet.Sheet
		if earlier, _, err = tomlfile.Decode([]byte(p.log.Sheet)); err == nil && !same(earlier, opened.sheet) {
			p.earlier = &earlier
		}
	}
	if err != nil {
		p.log, p.fresh = undoLog{}, true
		aside, _ := disk.SetAside(path) // if it cannot be renamed it cannot be replaced either
		p.notices = append(p.notices, fmt.Sprintf("The undo history was damaged, and starts afresh. The sheet is whole; the old history is kept as %s.", aside))
	}
	return p
}

// LastGood is the sheet as Roan last saved or opened it, for when its file is damaged.
func LastGood(history string) (sheet.Sheet, error) {
	log, err := readUndo(history)
	if err != nil {
		return sheet.Sheet{}, err
	}
	last, _, err := tomlfile.Decode([]byte(log.Sheet))
	return last, err
}

// Recover saves the last good version of a damaged sheet as a new file, with a
// copy of its history, and returns the path. The damaged file is left alone.
func Recover(lib library.Library, damaged string) (string, error) {
	last, err := LastGood(lib.History(damaged))
	if err != nil {
		return "", err
	}
	path, err := lib.Create(disk.Stem(damaged)+" (recovered)", last)
	if err != nil {
		return "", err
	}
	return path, disk.Cause(os.CopyFS(lib.History(path), os.DirFS(lib.History(damaged))))
}
