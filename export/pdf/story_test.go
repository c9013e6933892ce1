package pdf_test

import (
	"strings"
	"testing"

	"roan/export/pdf"
	"roan/export/post"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

func TestTheStoryHasPrivatePartsOnlyOnRequest(t *testing.T) {
	johann := library.Example()
	secretRoll := post.KeptRoll("Test", "Journal's words.", "[Private to GM: <Orange>Rolled-secret</Orange>]")
	told := sheet.Draft{Copied: sheettest.Noon, Parts: []sheet.DraftPart{
		{Text: strings.Repeat("\"Behind me.\" *Not again.* 🎲\n\n", 80) + "<spoiler>Typed-secret</spoiler> [Private to GM: Bracketed-secret]\n(ooc: Habit-secret)"},
		post.KeptRoll("Melee", "Journal's words.", sheettest.MeleePost), secretRoll,
		{Text: "Whispered-secret", To: "Mara"}, {Kind: sheet.OutOfCharacter, Text: "Table-secret"},
	}}
	for private, secrets := range map[bool]int{false: 0, true: 6} {
		file, err := pdf.NewPress(pdf.A4).Story(&johann, []sheet.Draft{told}, private)
		must(t, err)
		text := string(extract(t, file, "-raw"))
		if strings.Count(text, "-secret") != secrets || strings.Count(text, `"Behind me." Not again.`) != 80 ||
			!strings.Contains(text, "attacks Shadow Hound. Hit (3+)") || strings.Contains(text, "Journal's") || file.Pages < 2 {
			t.Errorf("private %v:\n%s", private, text)
		}
	}
}

func TestTheSheetsPDFHasNoDraft(t *testing.T) {
	s := sheettest.Do(t, library.Example(), sheet.WriteProse{New: true, Text: "Xyzzy."}).Sheet
	if text, _ := printed(t, &s, pdf.A4, pdf.Options{Private: true}); strings.Contains(text, "Xyzzy") {
		t.Error(text)
	}
}
