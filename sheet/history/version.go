package history

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// Reason is why a version was kept. It is part of its file's name.
type Reason string

// The reasons.
const (
	DayOfPlay    Reason = "day"
	BeforeChange Reason = "before"    // a change made outside Roan
	OtherSide    Reason = "otherside" // another window or machine saved over it; never thinned
	NotSaved     Reason = "unsaved"   // the program was ended while its file could not be written
	FileGone     Reason = "gone"      // the last of a character whose file was removed or replaced
)

// Version is a whole sheet as it once stood.
type Version struct {
	Time   time.Time
	Reason Reason

	data []byte
	path string // if data has not been read
}

// VersionOf is a sheet as it stands now.
func VersionOf(s sheet.Sheet, reason Reason) Version {
	return Version{Time: time.Now(), Reason: reason, data: tomlfile.Encode(s)}
}

// Sheet reads the version.
func (v Version) Sheet() (sheet.Sheet, error) {
	if v.path != "" {
		s, _, err := tomlfile.Load(v.path)
		return s, err
	}
	s, _, err := tomlfile.Decode(v.data)
	return s, err
}

// Revive saves a FileGone version as a new file in the library, and returns its path.
// The bytes are as they were, by which one that has no ID finds its history again.
func (v Version) Revive(lib library.Library, name string) (string, error) {
	return lib.CreateFile(name, v.data)
}

// Keep writes a version, and thins the older ones.
func (f Folder) Keep(v Version) error {
	name := fmt.Sprintf("version-%s-%s-%.8s%s", v.Time.UTC().Format(stampLayout), v.Reason, SumOf(v.data), library.Ext)
	if disk.Exists(f.File(name)) {
		return nil
	}
	if err := disk.Write(f.File(name), v.data); err != nil {
		return err
	}
	f.thin(time.Now())
	return nil
}

// kept lists the version files, newest first.
func (f Folder) kept() []Version {
	var versions []Version
	for _, name := range slices.Backward(f.names("version-", library.Ext)) {
		parts := strings.Split(name, "-")
		when, err := time.Parse(stampLayout, parts[1])
		if err == nil && len(parts) > 3 {
			versions = append(versions, Version{Time: when, Reason: Reason(parts[2]), path: f.File(name)})
		}
	}
	return versions
}

// thin keeps every version for 90 days, then each week's last of a kind, and after a year each month's.
func (f Folder) thin(now time.Time) {
	seen := map[string]bool{}
	for _, version := range f.kept() {
		if version.Reason == OtherSide || version.Time.After(now.AddDate(0, 0, -90)) {
			continue
		}
		year, week := version.Time.ISOWeek()
		period := fmt.Sprint(version.Reason, year, week)
		if version.Time.Before(now.AddDate(-1, 0, 0)) {
			period = fmt.Sprint(version.Reason, version.Time.Year(), version.Time.Month())
		}
		if seen[period] {
			_ = os.Remove(version.path) // it only takes room
		}
		seen[period] = true
	}
}

// Versions lists those that were kept and those in any head but the file's own, newest first.
func (f Folder) Versions(current Sum) []Version {
	versions := f.kept()
	for _, head := range whole(f.Heads()) {
		if head.Sum == current {
			continue
		}
		if version, err := head.Version(OtherSide); err == nil {
			versions = append(versions, version)
		}
	}
	slices.SortStableFunc(versions, func(a, b Version) int { return b.Time.Compare(a.Time) })
	return versions
}

// Fileless gives the last version of each character that is neither in a file nor in the trash, newest first.
func Fileless(lib library.Library) []Version {
	paths := lib.Paths()
	for _, deleted := range lib.Trash() {
		paths = append(paths, deleted.File())
	}
	var files []File
	for _, path := range paths {
		if file, err := Load(path); err == nil {
			files = append(files, file)
		}
	}
	known := survey(lib.Histories())
	var versions []Version
	for _, found := range slices.Concat(known, survey(lib.OldHistories())) {
		if found.hasFile(lib, files) || found.ID == "" && found.inherited(known) {
			continue
		}
		for _, head := range slices.Backward(whole(found.Heads)) {
			if version, err := head.Version(FileGone); err == nil {
				versions = append(versions, version)
			}
		}
	}
	return versions
}

// hasFile reports whether the file in its place, or one of the others, would open on this history.
func (f Found) hasFile(lib library.Library, others []File) bool {
	last := f.last()
	inPlace, err := Load(lib.Path(last.Place))
	if err == nil {
		found := Find(lib, inPlace)
		if found.From == f.From && !found.Copy {
			return true
		}
	}
	return slices.ContainsFunc(others, func(file File) bool {
		return file.Sum == last.Sum || f.ID != "" && file.Sheet.ID == f.ID && Find(lib, file).ID == f.ID
	})
}

// inherited reports whether a history from before IDs has been carried on under one.
func (f Found) inherited(known []Found) bool {
	last := f.last()
	return slices.ContainsFunc(known, func(other Found) bool { return disk.Exists(other.From.File(inheritedMark(last.Sum))) })
}
