package history

import (
	"os"
	"slices"

	"roan/sheet"
	"roan/sheet/disk"
	"roan/sheet/library"
	"roan/sheet/tomlfile"
)

// File is a character's file as it was read.
type File struct {
	Path  string // absolute
	Sum   Sum
	Sheet sheet.Sheet
}

// Load reads a character's file.
func Load(path string) (File, error) {
	data, err := disk.Read(path, tomlfile.MaxFile)
	if err != nil {
		return File{}, err
	}
	s, _, err := tomlfile.Decode(data)
	return File{path, SumOf(data), s}, err
}

// Found is the character in a file, and its history.
type Found struct {
	// ID is the file's own, unless it has none or is a copy. It then gets this one at its first save.
	ID sheet.ID
	// From is where the history lies. If that is not the ID's own folder, it has yet to be inherited.
	From  Folder
	Heads []Head
	// Copy is set when From is the history of another file, which may have gone on since.
	Copy bool
}

// Find works out which character a file holds. It changes nothing on disk.
func Find(lib library.Library, file File) Found {
	found := Found{ID: file.Sheet.ID, From: Of(lib, file.Sheet.ID)}
	if found.ID == "" {
		found = recognise(lib, file)
	} else {
		found.Heads = found.From.Heads()
	}
	fresh := freshID(lib, file)
	if fresh.Heads != nil {
		return fresh // it was opened before, and not edited
	}
	found.Copy = heldElsewhere(lib, file.Path, found.Heads)
	if found.ID == "" || found.Copy {
		found.ID = fresh.ID
	}
	return found
}

// Privacy is the file's tick, kept on by any head that knows better.
func (f Found) Privacy(file sheet.Privacy) sheet.Privacy {
	settled := file
	for _, head := range f.Heads {
		joined := head.Join(file)
		settled = sheet.Privacy{Private: settled.Private || joined.Private, Unticked: max(settled.Unticked, joined.Unticked)}
	}
	return settled
}

// freshID is made from the file's place and bytes, so that two windows or machines give it the same one.
func freshID(lib library.Library, file File) Found {
	place := lib.Place(file.Path)
	seed := file.Sum
	for {
		seed = SumOf([]byte(string(seed) + string(place)))
		found := Found{ID: sheet.ID(seed), From: Of(lib, sheet.ID(seed))}
		found.Heads = found.From.Heads()
		last, used := newest(found.Heads)
		if !used || last.Place == place && last.Sum == file.Sum {
			return found
		}
	}
}

func newest(heads []Head) (Head, bool) {
	heads = whole(heads)
	if len(heads) == 0 {
		return Head{}, false
	}
	return heads[len(heads)-1], true
}

// heldElsewhere reports whether the character is still in the file where it was last saved, and that is another than path.
func heldElsewhere(lib library.Library, path string, heads []Head) bool {
	last, ok := newest(heads)
	if !ok || last.ID == "" || last.Place == lib.Place(path) {
		return false
	}
	ours, _ := os.Stat(path) // it has been read
	theirs, err := os.Stat(lib.Path(last.Place))
	if err != nil || os.SameFile(ours, theirs) {
		return false
	}
	file, err := Load(lib.Path(last.Place))
	return err != nil || last.IsOf(file) // a damaged file may yet be mended
}

// IsOf reports whether a file in the head's place still holds its character.
func (h Head) IsOf(file File) bool {
	if file.Sheet.ID == "" {
		return h.Fits(&file.Sheet)
	}
	return file.Sheet.ID == h.ID || file.Sum == h.Sum
}

// recognise looks for the history of a file that has no ID: the surest sign first.
func recognise(lib library.Library, file File) Found {
	place := lib.Place(file.Path)
	sameBytes := func(head Head) bool { return head.Sum == file.Sum }
	movedHere := func(head Head) bool { return sameBytes(head) && !heldElsewhere(lib, file.Path, []Head{head}) }
	wasHere := func(head Head) bool { return head.Place == place && head.Fits(&file.Sheet) }

	known := survey(lib.Histories())
	for _, sign := range []func(Head) bool{movedHere, wasHere} {
		if found, ok := latest(known, sign); ok {
			return found
		}
	}
	old := Found{From: Folder(lib.OldHistory(file.Path))}
	old.Heads = old.From.Heads()
	last, readable := newest(old.Heads)
	if disk.Exists(string(old.From)) && (!readable || last.Fits(&file.Sheet)) {
		return old
	}
	if found, ok := latest(known, sameBytes); ok {
		return found
	}
	found, _ := latest(survey(lib.OldHistories()), sameBytes)
	return found
}

func survey(parent string) []Found {
	var all []Found
	for _, folder := range folders(parent) {
		heads := folder.Heads()
		if last, ok := newest(heads); ok {
			all = append(all, Found{ID: last.ID, From: folder, Heads: heads})
		}
	}
	slices.SortFunc(all, func(a, b Found) int { return b.last().Time.Compare(a.last().Time) })
	return all
}

func (f Found) last() Head {
	last, _ := newest(f.Heads)
	return last
}

func latest(all []Found, sign func(Head) bool) (Found, bool) {
	for _, found := range all {
		if slices.ContainsFunc(whole(found.Heads), sign) {
			return found, true
		}
	}
	return Found{}, false
}

// LastAt is the head that was last saved for the file at a path, whatever that holds now.
func LastAt(lib library.Library, path string) (Head, bool) {
	place := lib.Place(path)
	found, ok := latest(survey(lib.Histories()), func(head Head) bool { return head.Place == place })
	if ok {
		return found.last(), true
	}
	return newest(Folder(lib.OldHistory(path)).Heads())
}
