package kit

import (
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"
)

// hands type into one input, by a clock of their own.
type hands struct {
	*testing.T

	view    *View
	text    string
	clock   time.Time
	refusal error
}

func atInput(t *testing.T, node func(Input) Node) *hands {
	t.Helper()
	h := &hands{T: t, clock: time.Unix(1e9, 0)}
	now = func() time.Time { return h.clock }
	t.Cleanup(func() { now = time.Now })
	h.view = show(t, func() Node { return node(Input{ID: "in", Value: h.text, Limit: 1 << 10, OnChange: Set(&h.text)}) })
	h.view.Refuse = Set(&h.refusal)
	h.view.Canvas.Focus(h.input())
	return h
}

func asEditor(in Input) Node { return Editor{Input: in} }

func inBothInputs(t *testing.T, play func(*hands)) {
	t.Helper()
	t.Run("editor", func(t *testing.T) { play(atInput(t, asEditor)) })
	t.Run("field", func(t *testing.T) { play(atInput(t, func(in Input) Node { return Field{Input: in} })) })
}

func (h *hands) input() fyne.Focusable { return h.view.Control("in").(fyne.Focusable) }

func (h *hands) types(text string) {
	for _, r := range text {
		h.input().TypedRune(r)
	}
}

func (h *hands) press(keys ...fyne.KeyName) {
	for _, key := range keys {
		h.input().TypedKey(&fyne.KeyEvent{Name: key})
	}
}

func (h *hands) shortcut(shortcut fyne.Shortcut) {
	h.input().(fyne.Shortcutable).TypedShortcut(shortcut)
}

func (h *hands) ctrl(key fyne.KeyName) {
	h.shortcut(&desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierControl})
}

func (h *hands) has(want string) {
	h.Helper()
	if h.text != want {
		h.Fatalf("got %q, want %q", h.text, want)
	}
}

func TestUndoGoesBackByPausesAndSelections(t *testing.T) {
	inBothInputs(t, func(h *hands) {
		h.types("pink sand")
		h.clock = h.clock.Add(2 * pause)
		h.types(" and stone")
		h.press(fyne.KeyBackspace, fyne.KeyBackspace)
		h.shortcut(&fyne.ShortcutSelectAll{})
		h.types("xy")
		for _, want := range []string{"pink sand and sto", "pink sand and stone", "pink sand", "", ""} {
			h.shortcut(&fyne.ShortcutUndo{})
			h.has(want)
		}
		h.shortcut(&fyne.ShortcutRedo{})
		h.types("!")
		h.has("pink sand!")
	})
}

type countedHistory struct{ pauses, undos int }

func (c *countedHistory) Pause() { c.pauses++ }
func (c *countedHistory) Undo()  { c.undos++ }
func (c *countedHistory) Redo()  {}

func TestAHistoryHearsOfEachStep(t *testing.T) {
	var history countedHistory
	h := atInput(t, func(in Input) Node {
		in.History = &history
		return Editor{Input: in}
	})
	h.types("abc")
	h.shortcut(&fyne.ShortcutSelectAll{})
	h.types("de")
	h.shortcut(&fyne.ShortcutUndo{})
	h.has("de")
	if history != (countedHistory{pauses: 2, undos: 1}) || UndoTyping(h.view.Canvas, false) {
		t.Errorf("%+v", history)
	}
}

func TestTypingPastTheLimitIsRefused(t *testing.T) {
	inBothInputs(t, func(h *hands) {
		clipboard, full := test.NewClipboard(), strings.Repeat("x", 1<<10)
		clipboard.SetContent(full[1:])
		h.shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
		h.types("xy")
		h.shortcut(&fyne.ShortcutPaste{Clipboard: clipboard})
		h.has(full)
		if h.refusal == nil {
			h.Error("no reason was given")
		}
	})
}

func TestKeysTakeWholeLetters(t *testing.T) {
	inBothInputs(t, func(h *hands) {
		h.types("a🇵🇱🇳🇴👩‍👩‍👧e\u0301")
		h.press(fyne.KeyBackspace, fyne.KeyLeft, fyne.KeyBackspace, fyne.KeyDelete)
		h.has("a🇵🇱")
	})
}

func TestKeysTakeWordsAndParagraphs(t *testing.T) {
	h := atInput(t, asEditor)
	h.types(`one` + "\n" + `"Don't run," he says.`)
	h.ctrl(fyne.KeyBackspace)
	h.ctrl(fyne.KeyUp)
	h.ctrl(fyne.KeyRight)
	h.types("!")
	h.ctrl(fyne.KeyDelete)
	h.has("one\n" + `"Don't!," he `)
}

func TestClicksSelectAWordThenAParagraph(t *testing.T) {
	h := atInput(t, asEditor)
	h.types("pink sandy shore\nstone")
	w := h.input().(*editor)
	click := &desktop.MouseEvent{Button: desktop.MouseButtonPrimary}
	click.Position = fyne.NewPos(editorPad+Font{}.exact("pink sa"), editorPad+5)
	for _, want := range []string{"", "sandy", "pink sandy shore"} {
		w.MouseDown(click)
		if from, to := h.view.Selection("in"); h.text[from:to] != want {
			t.Fatalf("selected %q, want %q", h.text[from:to], want)
		}
	}
	w.TappedSecondary(&click.PointEvent)
	if h.view.Canvas.Overlays().Top() == nil {
		t.Error("a right click opened no menu")
	}
}

func TestAWordInTwoStylesIsNotBroken(t *testing.T) {
	var text Passage
	for range 40 {
		text.Add("un", Style{Italic: true})
		text.Add("broken ", Style{Bold: true})
	}
	for _, r := range text.rows(150) {
		if line := text.Text[r.start:r.end]; !strings.HasSuffix(line, "unbroken ") || text.xOf(r, r.end-1) > 150 {
			t.Fatalf("%q", line)
		}
	}
}
