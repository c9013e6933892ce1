package files

import (
	"fyne.io/fyne/v2"
	"golang.org/x/sys/windows"
)

// launch passes the path as it is. Fyne would make a URL of it, and Windows misreads an accent in that.
func launch(_ fyne.App, path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
