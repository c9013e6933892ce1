// Package tomlfile reads and writes a sheet as TOML. docs/file-format.md
// describes the format; schema.go begins the one list of its keys, used both ways.
package tomlfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"roan/sheet"
	"roan/sheet/disk"
)

// Format is the newest format that this Roan reads, and the one it writes.
const Format = 2

// settingsFormat stays behind, so that a player who has not updated can read the GM's settings.
const settingsFormat = 1

// A file that opens with the first line must hold the last, or it was cut off.
const (
	firstLine = "# A Roan sheet. Edit freely, but keep the last line: it shows that the file is whole."
	lastLine  = "# End of the sheet."
)

// Encode writes a sheet. The same sheet always gives the same bytes.
func Encode(s sheet.Sheet) []byte {
	w := &writer{unknowns: s.Unknown, open: open{unknown: s.Unknown[""]}}
	w.out.WriteString(firstLine + "\n")
	s = s.ForFile()
	sheetKeys(w, &s)
	w.finish()
	w.out.WriteString("\n" + lastLine + "\n")
	return w.out.Bytes()
}

// Decode reads a sheet, with a warning for each key that it does not know.
func Decode(data []byte) (sheet.Sheet, []string, error) {
	document, err := parse(data)
	if err != nil {
		return sheet.Sheet{}, nil, err
	}
	return readAnyFormat(document)
}

// DecodePart reads what Encode wrote of a sheet with some of its party left out, and neither fills that in nor checks it.
func DecodePart(data []byte) (sheet.Sheet, error) {
	document, err := parse(data)
	if err != nil {
		return sheet.Sheet{}, err
	}
	var s sheet.Sheet
	state := read(document, func(t table) { sheetKeys(t, &s) })
	s.Unknown = state.unknowns
	return s, state.err
}

func readSheet(document map[string]any, isOwn func(tableKey) bool) (sheet.Sheet, []string, error) {
	var s sheet.Sheet
	state := &reading{isOwn: isOwn}
	state.table(spot{}, document, nil, func(t table) { sheetKeys(t, &s) })
	if state.err != nil {
		return sheet.Sheet{}, nil, state.err
	}
	s.Unknown = state.unknowns
	s.GatherParty()
	if err := s.Validate(); err != nil {
		return sheet.Sheet{}, nil, err
	}
	return s, state.warnings, nil
}

// HandEdited reports whether a file holds a comment or a line that saving its sheet would not write again.
func HandEdited(data []byte, s sheet.Sheet) bool {
	written := map[string]bool{"format = 1\n": true}
	for line := range strings.Lines(string(Encode(s))) {
		written[line] = true
	}
	for line := range strings.Lines(string(data)) {
		if !written[line] {
			return true
		}
	}
	return false
}

// Load reads the sheet in a file. An error begins with the file's name.
func Load(path string) (sheet.Sheet, []string, error) {
	data, err := disk.Read(path, MaxFile)
	if err != nil {
		return sheet.Sheet{}, nil, Named(path, err)
	}
	s, warnings, err := Decode(data)
	return s, warnings, Named(path, err)
}

// Named puts a file's name before its error.
func Named(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", filepath.Base(path), err)
}

// EncodeSettings writes the small file that a GM hands to the players.
func EncodeSettings(settings sheet.SetSettings) []byte {
	w := &writer{}
	w.out.WriteString("# Table settings for Roan. Read them in with Roan > Table settings.\n")
	formatKey(w, settingsFormat)
	w.box("mind_gap_start", &settings.MindGapStart)
	w.section("rules", true, func(t table) { settingsKeys(t, &settings.Settings) })
	return w.out.Bytes()
}

// OnlySettings reads a file that holds the table's settings and no sheet.
func OnlySettings(path string) (sheet.SetSettings, bool) {
	settings, others, err := loadSettings(path)
	return settings, err == nil && !others
}

// LoadSettings reads the [rules] of a settings or character file. An unknown
// key is refused, since a misspelt setting would quietly give wrong numbers.
func LoadSettings(path string) (sheet.SetSettings, error) {
	settings, _, err := loadSettings(path)
	return settings, Named(path, err)
}

func loadSettings(path string) (settings sheet.SetSettings, others bool, err error) {
	data, err := disk.Read(path, MaxFile)
	if err != nil {
		return settings, false, err
	}
	document, err := parse(data)
	if err != nil {
		return settings, false, err
	}
	state := read(document, func(t table) {
		formatKey(t, settingsFormat)
		if _, isCharacter := document["mind_gap"]; !isCharacter { // whose start is their own
			t.box("mind_gap_start", &settings.MindGapStart)
		}
		t.require("rules")
		t.section("rules", true, func(t table) { settingsKeys(t, &settings.Settings) })
	})
	if state.err == nil && state.unknowns["rules"] != "" {
		state.err = errors.New(state.warnings[0])
	}
	return settings, state.unknowns[""] != "", state.err
}
