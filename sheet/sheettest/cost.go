package sheettest

import (
	"runtime"
	"strings"
	"testing"
)

// HardTexts are kinds of text that cost a careless program more than their length. Each makes about size bytes.
var HardTexts = map[string]func(size int) string{
	"Arabic":                repeated("", "مرحبا بالعالم الواسع "),
	"Arabic with no spaces": repeated("", "مرحبابالعالم"),
	"Latin with no spaces":  repeated("", "granite"),
	"one letter's accents":  repeated("a", "\u0301\u0323"),
	"one Thai letter's":     repeated("ก", "\u0e49"),
	"joined emoji":          repeated("", "👩\u200d"),
	"joined consonants":     repeated("", "क्"),
	"spaces of no width":    repeated("", "\u200b"),
}

func repeated(start, part string) func(int) string {
	return func(size int) string { return start + strings.Repeat(part, size/len(part)) }
}

// Allocated counts the bytes that work asks for, on any goroutine.
func Allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// GrowsLinearly fails if four times the size allocates over eight times the bytes. A square would
// give sixteen; slices that double, and pools that a collection empties, can pass five.
func GrowsLinearly(t *testing.T, size int, work func(size int)) {
	t.Helper()
	small := Allocated(func() { work(size) })
	large := Allocated(func() { work(4 * size) })
	if large > 8*small {
		t.Errorf("%d KiB for a size of %d, and %d KiB for four times that", small>>10, size, large>>10)
	}
}
