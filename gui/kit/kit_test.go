package kit

import (
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// luminance and contrast are WCAG 2's.
func luminance(rgb uint32) float64 {
	linear := func(shift int) float64 {
		c := float64(rgb>>shift&0xff) / 255
		if c <= 0.04045 {
			return c / 12.92
		}
		return math.Pow((c+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(16) + 0.7152*linear(8) + 0.0722*linear(0)
}

func contrast(a, b uint32) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestTextContrast(t *testing.T) {
	for name, p := range map[string]*palette{"dark": &dark, "light": &light} {
		check := func(ink, surface Ink) {
			if ratio := contrast(p[ink], p[surface]); ratio < 4.5 {
				t.Errorf("%s: ink %d on %d is %.2f", name, ink, surface, ratio)
			}
		}
		check(Faint, Well)
		for _, ink := range []Ink{Strong, Muted, Accent, Hurt, Blue, Gold, Aqua, Green, Orange, Red, Purple,
			DarkBlue, DarkGreen, Brown, Royalred, Coral, Goldenrod, Seagreen, Periwinkle, Lavender, Rose} {
			for _, surface := range []Ink{Background, Card, Lit, Well, Raised, Chosen, HurtFill} {
				check(ink, surface)
			}
			check(OnAccent, ink)
		}
	}
}

func show(t *testing.T, build func() Node) *View {
	t.Helper()
	window := test.NewTempApp(t).NewWindow("")
	view := NewView(window.Canvas())
	view.Build, view.Changed = build, view.Refresh
	window.SetPadded(false)
	window.SetContent(view)
	window.Resize(smallest)
	return view
}

func texts(view *View) (all []string) {
	for _, object := range test.LaidOutObjects(view) {
		if text := view.Reads(object); text != "" {
			all = append(all, text)
		}
	}
	return all
}

func TestALongLabelEndsInAnEllipsis(t *testing.T) {
	got := texts(show(t, func() Node { return Text(strings.Repeat("sand ", 500)).Lines(2) }))
	if len(got) != 2 || !strings.HasSuffix(got[1], "…") || (Font{}).exact(got[1]) > smallest.Width+1 {
		t.Errorf("%q", got)
	}
}

func TestOnlyRowsInSightAreBuilt(t *testing.T) {
	list := List{Count: 100_000, RowHeight: 20, Selected: 50_000, Row: func(i int) Node { return Text(Nth("row", i)) }}
	got := texts(show(t, func() Node { return Scroll{Child: list} }))
	if len(got) > 20 || !strings.Contains(strings.Join(got, " "), "row#50000") {
		t.Error(got)
	}
}

func TestEditor(t *testing.T) {
	text := "pink sand\nblack żółć"
	view := show(t, func() Node { return Editor{Input: Input{ID: "e", Value: text, Limit: 40, OnChange: Set(&text)}} })
	var refusal error
	view.Refuse = Set(&refusal)
	w, clipboard := view.Control("e").(*editor), test.NewClipboard()
	view.Canvas.Focus(w)
	keys := func(names ...fyne.KeyName) {
		for _, name := range names {
			w.TypedKey(&fyne.KeyEvent{Name: name})
		}
	}
	is := func(want string) {
		t.Helper()
		if text != want {
			t.Fatalf("got %q, want %q", text, want)
		}
	}

	keys(fyne.KeyDown, fyne.KeyEnd, fyne.KeyBackspace, fyne.KeyLeft, fyne.KeyDelete, fyne.KeyReturn)
	w.TypedRune('🎲')
	is("pink sand\nblack żó\n🎲")

	keys(fyne.KeyUp, fyne.KeyUp, fyne.KeyHome)
	w.KeyDown(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	w.TypedShortcut(&desktop.CustomShortcut{KeyName: fyne.KeyRight})
	w.KeyUp(&fyne.KeyEvent{Name: desktop.KeyShiftLeft})
	w.TypedShortcut(&fyne.ShortcutCut{Clipboard: clipboard})
	keys(fyne.KeyEnd)
	w.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	is(" sandpink\nblack żó\n🎲")

	clipboard.SetContent(strings.Repeat("x", 40))
	w.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	is(" sandpink\nblack żó\n🎲")
	if refusal == nil {
		t.Error("a paste past the limit was not refused")
	}

	w.TypedShortcut(&fyne.ShortcutSelectAll{})
	w.TypedShortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
	is(clipboard.Content())

	text = "undone"
	view.Refresh()
	w.TypedRune('!')
	is("undone!")
}
