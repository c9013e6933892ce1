// Package disk is the few ways in which Roan touches files.
package disk

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Private is the mode of a file that Roan creates, and Folder that of a folder.
const (
	Private fs.FileMode = 0o600
	Folder  fs.FileMode = 0o700
)

// Open opens a file for reading, and gives its size. It refuses one larger than limit.
func Open(path string, limit int64) (*os.File, int64, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, 0, Cause(err)
	case info.IsDir():
		return nil, 0, errors.New("this is a folder, not a file")
	case info.Size() > limit:
		return nil, 0, tooLarge(limit)
	}
	file, err := os.Open(path)
	return file, info.Size(), Cause(err)
}

func tooLarge(limit int64) error {
	return fmt.Errorf("the file is over the limit of %d MiB", limit>>20)
}

// Read gives a file's bytes, refusing one larger than limit.
func Read(path string, limit int64) ([]byte, error) {
	file, size, err := Open(path, limit)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	// A pipe or a device has no size to go by.
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	read, err := data.ReadFrom(io.LimitReader(file, limit+1))
	if read > limit {
		return nil, tooLarge(limit)
	}
	return data.Bytes(), Cause(err)
}

// Untouched reports whether two looks at a path found the same file as it was, or both found none.
func Untouched(then, now fs.FileInfo) bool {
	if then == nil || now == nil {
		return then == now
	}
	return os.SameFile(then, now) && then.Size() == now.Size() && then.Mode() == now.Mode() && then.ModTime().Equal(now.ModTime())
}

// Cause strips the operation and temporary name from a file error, which mean nothing to a player.
func Cause(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	if failed, ok := errors.AsType[*os.LinkError](err); ok {
		return failed.Err
	}
	return err
}

// Exists reports whether anything, even a broken link, has the path.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Stem is a file's name without its folder and extension.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// SafeName turns any text into a file name that every system accepts, without an extension.
func SafeName(text string) string {
	const longest = 100 // bytes, leaving room for suffixes within 255
	name := strings.Join(strings.FieldsFunc(norm.NFC.String(text), func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("-_'()", r)
	}), " ")
	name = strings.Trim(strings.ToValidUTF8(name[:min(len(name), longest)], ""), " -")
	switch device := strings.TrimRight(strings.ToUpper(name), "0123456789¹²³"); device {
	case "CON", "PRN", "AUX", "NUL", "COM", "LPT": // reserved on Windows
		return name + "_"
	}
	if name == "" {
		return "Roan"
	}
	return name
}

// FreeName is stem+ext, numbered if need be so that none of the folders has it in any letter case.
func FreeName(stem, ext string, folders ...string) string {
	taken := map[string]bool{}
	for _, folder := range folders {
		entries, _ := os.ReadDir(folder) // a missing folder has no names; writing reports any other fault
		for _, entry := range entries {
			taken[strings.ToLower(norm.NFC.String(entry.Name()))] = true
		}
	}
	name := stem + ext
	for n := 2; taken[strings.ToLower(norm.NFC.String(name))]; n++ {
		name = fmt.Sprintf("%s %d%s", stem, n, ext)
	}
	return name
}

// WriteBeside writes a new file in path's folder, never over another, and returns its path.
func WriteBeside(path, stem, ext string, data []byte) (string, error) {
	folder := filepath.Dir(path)
	path = filepath.Join(folder, FreeName(stem, ext, folder))
	return path, Write(path, data)
}

// SetAside renames a damaged file out of the way, and returns its new path.
func SetAside(path string) (string, error) {
	folder := filepath.Dir(path)
	aside := filepath.Join(folder, FreeName(filepath.Base(path), ".damaged", folder))
	return aside, Cause(os.Rename(path, aside))
}
