package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// temporary begins the name of a file that is being written. The atomic-write libraries either refuse
// cloud files, or give names that ClearStale could not tell from a player's own backups.
const temporary = ".roan-tmp-"

// Write replaces a file whole or not at all. A symbolic link and the file's mode are kept.
func Write(path string, data []byte) error {
	mode := Private
	info, err := os.Stat(path)
	if err == nil {
		mode = info.Mode().Perm()
		path, err = filepath.EvalSymlinks(path)
		if err != nil {
			return Cause(err)
		}
	}
	if mode&0o200 == 0 {
		return errors.New("the file is read-only")
	}
	err = replace(path, data, mode)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	return Cause(err)
}

func replace(path string, data []byte, mode fs.FileMode) error {
	folder := filepath.Dir(path)
	file, err := os.CreateTemp(folder, temporary+"*")
	if err != nil {
		return err
	}
	_ = file.Chmod(mode) // a memory stick has no modes
	_, err = file.Write(data)
	err = errors.Join(err, file.Sync(), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // else ClearStale will
		return err
	}
	syncFolder(folder)
	return nil
}

// syncFolder makes a new name outlast a power cut. Windows and some network disks cannot, and need not.
func syncFolder(path string) {
	folder, err := os.Open(path)
	if err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// ClearStale removes what saves that were cut short have left beside a file.
func ClearStale(path string) {
	folder := filepath.Dir(path)
	older := ".tmp-" + filepath.Base(path) // as Roan 0.2.0 named them
	entries, _ := os.ReadDir(folder)       // saving reports any fault
	for _, entry := range entries {
		stem := strings.TrimRight(entry.Name(), "0123456789")
		if stem == entry.Name() || stem != temporary && stem != older {
			continue
		}
		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > time.Hour { // a newer one may be another window's
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
