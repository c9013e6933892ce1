package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/history"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// seen is the sheet's file as it was last read or written.
type seen struct {
	data  []byte // nil if it has yet to be written
	sum   history.Sum
	sheet sheet.Sheet
	info  fs.FileInfo
	ours  bool // this session wrote it
}

func (s seen) file(path string) history.File {
	return history.File{Path: path, Sum: s.sum, Sheet: s.sheet}
}

func readFile(path string) (seen, []string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return seen{}, nil, disk.Cause(err)
	}
	data, err := disk.Read(path, tomlfile.MaxFile)
	if err != nil {
		return seen{}, nil, err
	}
	s, warnings, err := tomlfile.Decode(data)
	return seen{data: data, sum: history.SumOf(data), sheet: s, info: info}, warnings, err
}

// GoneError is the Trouble of a sheet whose file is no longer its own. Roan never makes one again unasked.
type GoneError struct {
	Folder     string // set if the folder has gone too
	ReplacedBy string // the character that is in the file now, if any
}

func (e *GoneError) Error() string {
	switch {
	case e.Folder != "":
		return fmt.Sprintf("its folder, %s, is not there", e.Folder)
	case e.ReplacedBy != "":
		return fmt.Sprintf("it now holds another character, %s", e.ReplacedBy)
	}
	return "it was moved or deleted outside this window"
}

// look finds the sheet's file, following it if it has moved, and notes any change made outside.
func (j *job) look() error {
	err := j.inspect()
	gone, isGone := errors.AsType[*GoneError](err)
	if !isGone || gone.Folder != "" {
		return err
	}
	if path, found := history.Moved(j.lib, j.sheet.ID, j.onDisk.file(j.path), j.onDisk.info); found {
		j.notices = append(j.notices, fmt.Sprintf("%s was renamed or moved, and is now %s.", filepath.Base(j.path), j.lib.Place(path)))
		j.path = path
		return j.inspect()
	}
	if !j.putBack {
		return err
	}
	if gone.ReplacedBy != "" {
		folder := filepath.Dir(j.path)
		j.path = filepath.Join(folder, disk.FreeName(disk.SafeName(j.sheet.Name), library.Ext, folder))
		j.notices = append(j.notices, fmt.Sprintf("%s is now in %s.", j.sheet.Name, filepath.Base(j.path)))
	}
	j.onDisk.data = nil
	return nil
}

// inspect reads the file if it may have changed. One that no longer reads is an error, so it is never overwritten.
func (j *job) inspect() error {
	info, err := os.Stat(j.path)
	if err != nil {
		return j.absent(err)
	}
	if !j.write && disk.Untouched(j.onDisk.info, info) {
		return nil
	}
	data, err := disk.Read(j.path, tomlfile.MaxFile)
	if err != nil {
		return err
	}
	if j.onDisk.data != nil && bytes.Equal(data, j.onDisk.data) {
		j.onDisk.info = info
		return nil
	}
	theirs, warnings, err := tomlfile.Decode(data)
	if err != nil {
		return fmt.Errorf("it was changed outside Roan and no longer reads (%w)", err)
	}
	if !j.isOurs(&theirs) {
		return &GoneError{ReplacedBy: theirs.Name}
	}
	j.outside, j.warnings = !same(theirs, j.onDisk.sheet), warnings
	j.sheet.Lasting = joinLasting(j.sheet.Lasting, j.onDisk.sheet.Lasting, theirs.Lasting)
	j.onDisk = seen{data: data, sum: history.SumOf(data), sheet: theirs, info: info}
	return nil
}

// absent says why there is no file, unless it is one that has yet to be written.
func (j *job) absent(err error) error {
	folder := filepath.Dir(j.path)
	switch {
	case j.onDisk.data == nil && j.lib.Place(j.path).Inside():
		return j.lib.Missing()
	case !errors.Is(err, fs.ErrNotExist):
		return disk.Cause(err)
	case !disk.Exists(folder), j.lib.Place(j.path).Inside() && j.lib.Missing() != nil:
		return &GoneError{Folder: folder}
	case j.onDisk.data == nil:
		return nil
	}
	return &GoneError{}
}

func (j *job) isOurs(theirs *sheet.Sheet) bool {
	if theirs.ID == "" {
		return history.LikenessOf(&j.onDisk.sheet).Fits(theirs)
	}
	return theirs.ID == j.sheet.ID || theirs.ID == j.onDisk.sheet.ID // a copy has its original's until it is saved
}
