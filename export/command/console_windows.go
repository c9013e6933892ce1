package command

import (
	"os"

	"golang.org/x/sys/windows"
)

// AttachConsole joins the terminal that started Roan, if any. The executable is
// marked as windowed, so that a double click opens no console, and gets none by itself.
func AttachConsole() {
	const parentProcess = uintptr(^uint32(0))
	streams := map[**os.File]string{&os.Stdin: "CONIN$", &os.Stdout: "CONOUT$", &os.Stderr: "CONOUT$"}
	for stream := range streams {
		// One that was redirected to a file or pipe stays so.
		if kind, _ := windows.GetFileType(windows.Handle((*stream).Fd())); kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
			delete(streams, stream)
		}
	}
	if attached, _, _ := windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	for stream, device := range streams {
		if console, err := os.OpenFile(device, os.O_RDWR, 0); err == nil {
			*stream = console
		}
	}
}
