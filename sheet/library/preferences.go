package library

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"roan/sheet/disk"
)

const maxRecent = 10

// Preferences are what Roan remembers between launches, apart from any one sheet.
type Preferences struct {
	Recent     []string `toml:"-"` // paths, the last opened first
	Width      float32  `toml:"width"`
	Height     float32  `toml:"height"`
	Zoom       float32  `toml:"zoom"`
	Theme      string   `toml:"theme"` // "dark", "light", or empty to follow the system
	Roll       string   `toml:"roll"`  // the kind of roll last used
	StatusLine bool     `toml:"status_line"`
	OnTop      bool     `toml:"on_top"`
	Paper      string   `toml:"paper"`
}

// savedPreferences holds places, not paths, so that a copy of the library opens its own files.
type savedPreferences struct {
	Places []Place  `toml:"recent_places"`
	Paths  []string `toml:"recent,omitempty"` // before 0.3.0
	Preferences
}

func (l Library) recent(saved savedPreferences) []string {
	var paths []string
	for _, place := range saved.Places {
		paths = append(paths, l.Path(place))
	}
	for _, path := range saved.Paths {
		ours := filepath.Join(string(l), filepath.Base(path))
		if !disk.Exists(l.OldHistory(path)) && disk.Exists(ours) { // it was never opened as a file from outside
			path = ours
		}
		paths = append(paths, path)
	}
	return paths
}

// Opened puts a path at the head of the recent ones.
func (p *Preferences) Opened(path string) {
	others := slices.DeleteFunc(slices.Clone(p.Recent), func(other string) bool { return other == path })
	p.Recent = append([]string{path}, others[:min(len(others), maxRecent-1)]...)
}

// Preferences reads them. A damaged file is set aside and reported, and the defaults are returned.
func (l Library) Preferences() (Preferences, error) {
	path := l.own("settings.toml")
	var saved savedPreferences
	data, err := disk.Read(path, 1<<20)
	if err == nil {
		err = toml.Unmarshal(data, &saved)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) || !disk.Exists(path) {
		saved.Recent = l.recent(saved)
		return saved.Preferences, nil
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
	saved := savedPreferences{Preferences: preferences}
	for _, recent := range preferences.Recent {
		saved.Places = append(saved.Places, l.Place(recent))
	}
	data, err := toml.Marshal(saved)
	if err != nil {
		return err
	}
	return disk.Write(path, data)
}
