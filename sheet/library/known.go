package library

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"

	"github.com/adrg/xdg"

	"roan/sheet/disk"
)

// Known is a folder, outside every library, with a file for each one that the user has had.
// The empty one knows of none, and writes nothing.
type Known string

// UsersKnown is the folder for the user who runs Roan.
func UsersKnown() Known { return Known(filepath.Join(xdg.StateHome, "roan", "libraries")) }

func (k Known) mark(l Library) string {
	sum := sha256.Sum256([]byte(l))
	return filepath.Join(string(k), fmt.Sprintf("%x", sum[:10]))
}

// Add notes a library that is there.
func (k Known) Add(l Library) {
	if k == "" || disk.Exists(k.mark(l)) {
		return
	}
	// A failure must not stop a launch, and the next one tries again.
	_ = os.MkdirAll(string(k), disk.Folder)
	_ = os.WriteFile(k.mark(l), []byte(l+"\n"), disk.Private)
}

// Gone reports whether the user has had the library, and neither it nor any sheet is in its place.
func (k Known) Gone(l Library) bool {
	return k != "" && l.Missing() != nil && disk.Exists(k.mark(l)) && l.Paths() == nil
}
