package typeset

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"roan/sheet/sheettest"
)

func letters(text string) float64 { return float64(utf8.RuneCountInString(text)) }

func TestWrap(t *testing.T) {
	for text, want := range map[string][]string{
		"pink sand black sky": {"pink sand ", "black sky"},
		"a granitegranite":    {"a graniteg", "ranite"},
		"日本語のテキストです。中文":       {"日本語のテキストで", "す。中文"},
	} {
		if got := slices.Collect(Wrap(text, 10, 10, letters)); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestWrapDropsNothing(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		text, width := sheettest.Text.Draw(t, "text"), rapid.Float64Range(0, 12).Draw(t, "width")
		if got := strings.Join(slices.Collect(Wrap(text, width/2, width, letters)), ""); got != text {
			t.Fatalf("got %q", got)
		}
	})
}

func TestEveryFaceHasRoansOwnSigns(t *testing.T) {
	var metrics Metrics
	for _, face := range Faces {
		if _, covered := metrics.Width(face, "Żółć Ωж ×·…−–→↑↓✓●▼☆±\ufffd"); !covered {
			t.Errorf("%s lacks one", face)
		}
	}
}

// The shaper's cost is the square of what it is handed, even where that takes no room.
func TestNothingLongIsMeasuredOrSetAsOne(t *testing.T) {
	const size = 100_000
	for name, hard := range sheettest.HardTexts {
		text, measured, longest := hard(size), 0, 0
		noWidth := func(piece string) float64 {
			measured, longest = measured+len(piece), max(longest, len(piece))
			return 0
		}
		lines := slices.Collect(Wrap(text, 10, 10, noWidth))
		if measured > 2*size || longest > longestWord || strings.Join(lines, "") != text {
			t.Errorf("%s: measured %d bytes, and %d at once", name, measured, longest)
		}
		if slices.ContainsFunc(lines, func(line string) bool { return len(line) > longestLine+1 }) {
			t.Errorf("%s: a line is too long", name)
		}
	}
}

func TestRealLettersStayWhole(t *testing.T) {
	want := []string{"👩🏽‍❤️‍💋‍👨🏿", "🏴󠁧󠁢󠁷󠁬󠁳󠁿", "🇵🇱", "🇩🇪", "שָּׁ", "ệ", "น้ำ"}
	text := strings.Repeat(strings.Join(want, ""), 9)
	if got := slices.Collect(Letters(text)); !slices.Equal(got, slices.Repeat(want, 9)) {
		t.Errorf("got %q", got)
	}
	if Drawable(text) != Printable(text) {
		t.Errorf("drawn as %q", Drawable(text))
	}
}

func TestAPileOfMarksIsLeftOffOnlyInDrawing(t *testing.T) {
	text := "x" + strings.Repeat("\u0301", 1000) + "y"
	if got := Drawable(text); got != "x"+strings.Repeat("\u0301", mostMarks)+"y" {
		t.Errorf("drawn as %q", got)
	}
	if strings.Count(Printable(text), "\u0301") != 1000 {
		t.Error("a post would lose some")
	}
}
