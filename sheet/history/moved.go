package history

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"roan/sheet"
	"roan/sheet/library"
)

// searchLimit is how many names are looked at for a file that has moved.
const searchLimit = 5000

// Moved looks for a character whose file, last seen as was, has left its path: first where another window has
// since saved it, then in the folders nearby. A move keeps a file's bytes and time, which a copy does not.
func Moved(lib library.Library, id sheet.ID, was File, info fs.FileInfo) (string, bool) {
	last, ok := newest(Of(lib, id).Heads())
	if path := lib.Path(last.Place); ok && path != was.Path {
		file, err := Load(path)
		if err == nil && last.IsOf(file) {
			return path, true
		}
	}
	if info == nil {
		return "", false
	}
	for _, path := range nearby(lib, filepath.Dir(was.Path)) {
		other, err := os.Stat(path)
		if err != nil || other.Size() != info.Size() || !other.ModTime().Equal(info.ModTime()) {
			continue
		}
		file, err := Load(path)
		if err == nil && file.Sum == was.Sum {
			return path, true
		}
	}
	return "", false
}

// nearby lists the sheets in and below a folder, the library and the folder above, nearest first.
func nearby(lib library.Library, home string) []string {
	var paths []string
	queue, seen := []string{home, string(lib), filepath.Dir(home)}, map[string]bool{}
	for looked := 0; len(queue) > 0 && looked < searchLimit; queue = queue[1:] {
		folder := queue[0]
		if seen[folder] || folder != home && folder != string(lib) && library.IsLibrary(folder) { // a backup of this one
			continue
		}
		seen[folder] = true
		entries, _ := os.ReadDir(folder) // one that cannot be read is passed over
		looked += len(entries)
		for _, entry := range entries {
			switch path := filepath.Join(folder, entry.Name()); {
			case strings.HasPrefix(entry.Name(), "."): // such as the system's trash
			case entry.IsDir():
				queue = append(queue, path)
			case strings.EqualFold(filepath.Ext(path), library.Ext):
				paths = append(paths, path)
			}
		}
	}
	return paths
}
