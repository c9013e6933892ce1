package session

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/tomlfile"
)

// Reading is a sheet and its history as they were on disk. Taking one changes nothing there,
// so it may be taken before it is known to be wanted.
type Reading struct {
	path, history string
	files         []fs.FileInfo // just before they were read
	onDisk        version
	warnings      []string
	past          past
}

// Read reads the sheet at an absolute path, and its history from the folder history.
func Read(path, history string) (*Reading, error) {
	r := &Reading{path: path, history: history}
	r.files = r.look()
	read := make(chan past, 1)
	go func() { read <- readPast(history) }()
	var err error
	if r.onDisk.data, err = disk.Read(path, tomlfile.MaxFile); err == nil {
		r.onDisk.sheet, r.warnings, err = tomlfile.Decode(r.onDisk.data)
	}
	if err != nil {
		return nil, tomlfile.Named(path, err)
	}
	r.past = <-read
	return r, nil
}

func (r *Reading) look() (files []fs.FileInfo) {
	for _, path := range []string{r.path, filepath.Join(r.history, undoFile), filepath.Join(r.history, journalFile)} {
		info, _ := os.Stat(path) // nil if there is none
		files = append(files, info)
	}
	return files
}

// Sheet is what was read.
func (r *Reading) Sheet() *sheet.Sheet { return &r.onDisk.sheet }

// Current reports whether the files are still as they were read.
func (r *Reading) Current() bool { return slices.EqualFunc(r.files, r.look(), disk.Untouched) }

// Open begins the session. A reading serves for only one.
func (r *Reading) Open(wake func()) *Session {
	s := begin(r.onDisk.sheet, r.path, r.history, wake)
	s.onDisk = r.onDisk
	s.warn(r.warnings)
	s.resume(r.past)
	return s
}
