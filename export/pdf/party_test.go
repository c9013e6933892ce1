package pdf_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"roan/export/pdf"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/paste/news"
	"roan/sheet/sheettest"
)

func TestThePartyTakesOnePageAndKeepsTheGMsOwnBack(t *testing.T) {
	for _, size := range []int{5, 18} {
		johann, gm := library.Example(), sheet.NewGM("The Long Dark")
		for i := range size {
			gm = sheettest.Do(t, gm, news.OfFile(&johann, fmt.Sprint("Roan ", i), time.Now())).Sheet
		}
		note := sheet.CorrectMember{Name: "Roan 0", NewName: "Roan 0", Note: "SECRET", Change: func(*sheet.Member, sheet.Provenance) {}}
		gm = sheettest.Do(t, gm, note, sheet.AddMember{Name: "Wren"}, sheettest.Hound).Sheet
		text, file := printed(t, &gm, pdf.Letter, pdf.Options{PartyOnly: true})
		shows(t, text, "Day 1", "The Vicious", "4d 6h", "Wren", "not known")
		if file.Pages != 1 || strings.Contains(text, "SECRET") || strings.Contains(text, "Hound") || file.LeftOut == "" {
			t.Errorf("%d pages for %d Roans, %q:\n%s", file.Pages, size, file.LeftOut, text)
		}
		text, _ = printed(t, &gm, pdf.Letter, pdf.Options{Private: true})
		shows(t, text, "SECRET", "Shadow Hound")
	}
}
