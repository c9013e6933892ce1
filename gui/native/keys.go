package native

import "github.com/go-gl/glfw/v3.3/glfw"

// Chord is a key as the player's layout prints it. Fyne names a digit's key by its
// place and many others not at all, which leaves - and / out of reach on some layouts.
type Chord struct {
	Symbol         string // without Shift; or "F1" or "Alt"
	Control, Shift bool   // Control is Command on macOS too
}

// WatchKeys offers each key to take before Fyne sees it.
//
// It also keeps Alt+Tab from opening the menu. Fyne opens it when Alt comes up with
// no key between, and GLFW reports every held key as coming up when the focus leaves.
func (w Window) WatchKeys(take func(Chord) bool) {
	if w.glfw == nil {
		return
	}
	var (
		away     bool
		fyneKey  glfw.KeyCallback
		fyneSeen glfw.FocusCallback
	)
	fyneSeen = w.glfw.SetFocusCallback(func(window *glfw.Window, focused bool) {
		away = !focused
		if fyneSeen != nil {
			fyneSeen(window, focused)
		}
	})
	fyneKey = w.glfw.SetKeyCallback(func(window *glfw.Window, key glfw.Key, scancode int, action glfw.Action, held glfw.ModifierKey) {
		if fyneKey == nil || action != glfw.Release && take(chordOf(key, scancode, held)) {
			return
		}
		if away && (key == glfw.KeyLeftAlt || key == glfw.KeyRightAlt) {
			fyneKey(window, glfw.KeyF12, 0, glfw.Release, held) // a key between
		}
		fyneKey(window, key, scancode, action, held)
	})
}

func chordOf(key glfw.Key, scancode int, held glfw.ModifierKey) Chord {
	chord := Chord{
		Control: held&(glfw.ModControl|glfw.ModSuper) != 0 && held&glfw.ModAlt == 0, // Windows reports AltGr as both
		Shift:   held&glfw.ModShift != 0,
	}
	switch {
	case key == glfw.KeyF1:
		chord.Symbol = "F1"
	case key == glfw.KeyLeftAlt || key == glfw.KeyRightAlt:
		chord.Symbol = "Alt"
	case key >= glfw.Key1 && key <= glfw.Key5: // these choose tabs, whatever is printed on them
	case chord.Control && key != glfw.KeyUnknown:
		chord.Symbol = glfw.GetKeyName(key, scancode)
	}
	return chord
}
