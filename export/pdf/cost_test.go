package pdf_test

import (
	"strings"
	"testing"

	"roan/export/pdf"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
)

func printNote(t *testing.T, text string) pdf.File {
	t.Helper()
	s := library.Example()
	s.Notes = []sheet.Note{{OnSheet: true, Text: text}}
	file, err := pdf.NewPress(pdf.A4).Render(&s, pdf.Options{})
	must(t, err)
	return file
}

func TestAnyTextCostsLittleMoreThanItsLength(t *testing.T) {
	const (
		size = 20_000
		// For each further byte of text.
		mostAllocated, mostWritten = 1000, 8
	)
	for name, hard := range sheettest.HardTexts {
		var short, long pdf.File
		printNote(t, hard(100)) // the first finds the system's fonts
		forShort := sheettest.Allocated(func() { short = printNote(t, hard(size)) })
		forLong := sheettest.Allocated(func() { long = printNote(t, hard(2*size)) })
		allocated, written := (int(forLong)-int(forShort))/size, (len(long.Data)-len(short.Data))/size
		if allocated > mostAllocated || written > mostWritten {
			t.Errorf("%s: each byte allocates %d and writes %d", name, allocated, written)
		}
	}
}

func TestManyPagesCostInProportion(t *testing.T) {
	sheettest.GrowsLinearly(t, 20_000, func(lines int) { printNote(t, strings.Repeat("x\n", lines)) })
	sheettest.GrowsLinearly(t, 2000, func(entries int) {
		journal := make([]session.Entry, entries)
		for i := range journal {
			journal[i] = session.Entry{ID: session.ID(i + 1), Title: "Melee", Effect: "The Shadow Hound takes 3."}
		}
		_, err := pdf.NewPress(pdf.A4).Render(new(library.Example()), pdf.Options{Journal: journal})
		must(t, err)
	})
}
