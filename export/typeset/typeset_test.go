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
