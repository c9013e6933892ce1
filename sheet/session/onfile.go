package session

import (
	"context"
	"path/filepath"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// What can be learned of a file without opening a session on it. None of it changes the disk.

func find(lib library.Library, path string, loaded *sheet.Sheet) (history.Found, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return history.Found{}, err
	}
	data, err := disk.Read(path, tomlfile.MaxFile)
	if err != nil {
		return history.Found{}, err
	}
	return history.Find(lib, history.File{Path: path, Sum: history.SumOf(data), Sheet: *loaded}), nil
}

// Private reports whether the posts of a sheet that was loaded from path go to the GM alone.
// Its history may know of a tick that an older file lacks.
func Private(lib library.Library, path string, loaded *sheet.Sheet) bool {
	if loaded.Private {
		return true
	}
	found, _ := find(lib, path, loaded) // a pipe reads only once, and has no history
	return found.Privacy(loaded.Privacy).Private
}

// ReadJournal reads the whole journal of the sheet at path. There may be none yet.
func ReadJournal(lib library.Library, path string) (Journal, error) {
	s, err := Open(lib, path, func() {})
	if err != nil {
		return Journal{}, err
	}
	journal, _, err := readJournal(context.Background(), s.file.source, history.MaxFile, nil)
	return journal, err
}
