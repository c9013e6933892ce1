package files

import "golang.org/x/sys/windows"

// launch passes the path as it is. Fyne would make a URL of it, and Windows misreads an accent in that.
func (p *Page) launch(path string) error {
	file, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return err
	}
	return windows.ShellExecute(0, nil, file, nil, nil, windows.SW_SHOWNORMAL)
}
