package gui

import (
	"unsafe"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"golang.org/x/sys/windows"
)

// fitScreen tells Fyne the size that a new window really has. Windows cuts one
// down to a small screen, and Fyne then draws for the size that it wanted, losing the menus.
func fitScreen(window fyne.Window) {
	native, ok := window.(driver.NativeWindow)
	if !ok {
		return
	}
	var client windows.Rect
	native.RunNative(func(context any) {
		handle := context.(driver.WindowsWindowContext).HWND
		_, _, _ = windows.NewLazySystemDLL("user32.dll").NewProc("GetClientRect").Call(handle, uintptr(unsafe.Pointer(&client)))
	})
	if scale := window.Canvas().Scale(); client.Bottom > 0 {
		window.Resize(fyne.NewSize(float32(client.Right)/scale, float32(client.Bottom)/scale))
	}
}
