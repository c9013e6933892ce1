package files

import (
	"os"
	"path/filepath"
	"time"

	"roan/sheet/disk"
)

// A printout is a PDF in a temporary folder, which the viewer needs for a while. It may hold private notes.
const printoutFolders = "roan-print-*"

// newPrintout gives the path for one, and clears away any that a crash has left.
func (p *Printer) newPrintout(name string) (string, error) {
	left, _ := filepath.Glob(filepath.Join(os.TempDir(), printoutFolders)) // the pattern is sound
	for _, folder := range left {
		info, err := os.Stat(folder)
		if err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(folder) // it may be another user's
		}
	}
	folder, err := os.MkdirTemp("", printoutFolders)
	if err != nil {
		return "", disk.Cause(err)
	}
	p.printouts = append(p.printouts, folder)
	return filepath.Join(folder, disk.SafeName(name)+".pdf"), nil
}

func (p *Printer) clearPrintouts() {
	for _, folder := range p.printouts {
		_ = os.RemoveAll(folder) // on Windows a viewer may still have it open; a later Print clears it
	}
	p.printouts = nil
}
