package history

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

const (
	headFormat = 3
	oldHead    = "undo.json" // formats 1 and 2: one file, overwritten at each save
)

// Head is where a session left a character. Its file is this, as one line that is
// quick to read, and then a body: the sheet as it stood, with its undo steps.
type Head struct {
	Format int           `json:"format"`
	ID     sheet.ID      `json:"id"`
	Time   time.Time     `json:"time"`
	Place  library.Place `json:"place"`
	Sum    Sum           `json:"sum"`   // of the character's file
	After  []Sum         `json:"after"` // the heads that it replaced
	// Forebears are the last heads from which a sitting began. A sync tool that never deletes brings those back.
	Forebears []Sum `json:"forebears"`
	Likeness
	sheet.Privacy

	Path    string `json:"-"`
	Damaged bool   `json:"-"`
}

// Heads lists them, oldest first. There are several where windows or machines have gone their own ways.
func (f Folder) Heads() []Head {
	var heads []Head
	for _, name := range f.names("undo", ".json") {
		head, err := readHead(f.File(name))
		if errors.Is(err, fs.ErrNotExist) && !disk.Exists(f.File(name)) {
			return f.Heads() // another window has just replaced it
		}
		head.Path, head.Damaged = f.File(name), err != nil || head.Format < 1
		if head.Format <= headFormat { // a newer Roan's is left to it
			heads = append(heads, head)
		}
	}
	return heads
}

func whole(heads []Head) []Head {
	return slices.DeleteFunc(slices.Clone(heads), func(head Head) bool { return head.Damaged })
}

func readHead(path string) (Head, error) {
	if filepath.Base(path) == oldHead {
		return readOldHead(path)
	}
	var head Head
	err := decode(path, &head)
	return head, err
}

// readOldHead errs to private: the tick was kept nowhere else.
func readOldHead(path string) (Head, error) {
	head := Head{Place: library.Place(filepath.Base(filepath.Dir(path))), Privacy: sheet.Privacy{Private: true}}
	var old struct {
		Format int
		Sheet  string
		Memory struct{ Private bool }
	}
	if err := decode(path, &old); err != nil {
		return head, err
	}
	s, _, err := tomlfile.Decode([]byte(old.Sheet))
	head.Format, head.Private = old.Format, old.Memory.Private
	head.Sum, head.Likeness = SumOf([]byte(old.Sheet)), LikenessOf(&s)
	if info, err := os.Stat(path); err == nil {
		head.Time = info.ModTime()
	}
	return head, err
}

// decode reads a file's first JSON values.
func decode(path string, values ...any) error {
	file, _, err := disk.Open(path, MaxFile)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	decoder := json.NewDecoder(file)
	for _, value := range values {
		if err := decoder.Decode(value); err != nil {
			return err
		}
	}
	return nil
}

// Body reads the head's body into a struct.
func (h Head) Body(into any) error {
	if filepath.Base(h.Path) == oldHead {
		return decode(h.Path, into)
	}
	return decode(h.Path, &Head{}, into)
}

// Version is the sheet that the head holds.
func (h Head) Version(reason Reason) (Version, error) {
	var body struct{ Sheet string }
	err := h.Body(&body)
	return Version{Time: h.Time, Reason: reason, data: []byte(body.Sheet)}, err
}

// Lineage is the Forebears of a head that begins from this one.
func (h Head) Lineage() []Sum {
	const most = 100
	return append(slices.Clip(h.Forebears[max(len(h.Forebears)-most, 0):]), h.Sum)
}

// Recover saves the head's sheet as a new file in the library, and returns its path.
func (h Head) Recover(lib library.Library, name string) (string, error) {
	version, err := h.Version(FileGone)
	if err != nil {
		return "", err
	}
	return version.Revive(lib, name)
}

// Advance writes a head, and removes those that it comes after. One from an earlier day becomes that day's version.
// The body must hold the sheet, as "sheet".
func (f Folder) Advance(head Head, body any) error {
	head.Format, head.Time = headFormat, time.Now()
	first, headErr := json.Marshal(head)
	second, bodyErr := json.Marshal(body)
	if err := errors.Join(headErr, bodyErr); err != nil {
		return err
	}
	earlier := whole(f.Heads())
	if err := disk.Write(f.File(newName("undo", ".json")), slices.Concat(first, []byte("\n"), second)); err != nil {
		return err
	}
	for _, old := range earlier {
		if !slices.Contains(head.After, old.Sum) {
			continue
		}
		if err := f.retire(old, head.Time); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (f Folder) retire(old Head, now time.Time) error {
	if old.Time.Local().Format(time.DateOnly) != now.Format(time.DateOnly) {
		version, err := old.Version(DayOfPlay)
		if err != nil {
			_, err = disk.SetAside(old.Path)
			return err
		}
		if err := f.Keep(version); err != nil {
			return err
		}
	}
	_ = os.Remove(old.Path) // on Windows another program may have it open; it does no harm there
	return nil
}
