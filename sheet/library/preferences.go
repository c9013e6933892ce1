package library

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"roan/sheet/disk"
)

const maxRecent = 10

// Preferences are what Roan remembers between launches, apart from any one sheet.
type Preferences struct {
	Recent     []string `toml:"recent"` // paths, the last opened first
	Width      float32  `toml:"width"`
	Height     float32  `toml:"height"`
	Zoom       float32  `toml:"zoom"`
	Theme      string   `toml:"theme"` // "dark", "light", or empty to follow the system
	Roll       string   `toml:"roll"`  // the kind of roll last used
	StatusLine bool     `toml:"status_line"`
	OnTop      bool     `toml:"on_top"`
	Paper      string   `toml:"paper"`
}

// Opened puts a path at the head of the recent ones.
func (p *Preferences) Opened(path string) {
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}

// Preferences reads them. A damaged file is set aside and reported, and the defaults are returned.
func (l Library) Preferences() (Preferences, error) {
	path := l.own("settings.toml")
	var preferences Preferences
	data, err := disk.Read(path, 1<<20)
	if err == nil {
		err = toml.Unmarshal(data, &preferences)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) || !disk.Exists(path) {
		return preferences, nil
	}
	aside, asideErr := disk.SetAside(path)
	if asideErr != nil {
		return Preferences{}, fmt.Errorf("the settings in %s cannot be read: %w", path, err)
	}
	return Preferences{}, fmt.Errorf("the app's settings were damaged and are back to their defaults; the old file is kept as %s", filepath.Base(aside))
}

// SavePreferences writes them, unless a damaged file that could not be set aside is in the way.
func (l Library) SavePreferences(preferences Preferences) error {
	path := l.own("settings.toml")
	if _, err := l.Preferences(); err != nil && disk.Exists(path) {
		return err
	}
	data, err := toml.Marshal(preferences)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(l.own(), disk.Folder); err != nil {
		return disk.Cause(err)
	}
	return disk.Write(path, data)
}
