package pdf_test

import (
	"strings"
	"testing"

	"roan/export/pdf"
	"roan/rules"
	"roan/sheet/library"
)

func TestThePeopleHaveAPageOfTheirOwn(t *testing.T) {
	s := library.Example()
	_, plain := printed(t, &s, pdf.A4, pdf.Options{})
	s.Identities[1].Look = "Broad and *unhurried*."
	s.Identities[2].Personality = strings.Repeat("Sings to the sand. ", 400) + "Finis."
	s.Backstory = "Ferryman. [Private to GM: Traitor.] <spoiler>Twin.</spoiler>"
	s.PutMindGap(rules.Box{}, rules.Box{})

	text, file := printed(t, &s, pdf.A4, pdf.Options{})
	for word, wanted := range map[string]bool{"unhurried": true, "Finis": true, "Ferryman": true, "given": true, "*": false, "Traitor": false, "Twin": false, "Dead": false} {
		if strings.Contains(text, word) != wanted {
			t.Errorf("%q is printed: %v", word, !wanted)
		}
	}
	if plain.Pages != 1 || file.Pages < 3 || !strings.Contains(file.LeftOut, "the private lines of 1 passage") {
		t.Errorf("%d and %d pages, with %q", plain.Pages, file.Pages, file.LeftOut)
	}
	if text, _ := printed(t, &s, pdf.Letter, pdf.Options{Private: true}); !strings.Contains(text, "Traitor") {
		t.Error("the private line is left out, though it was asked for")
	}
}

func TestTheBlankSheetSaysWhereToWrite(t *testing.T) {
	text, file := printed(t, nil, pdf.Letter, pdf.Options{})
	if file.Pages != 1 || !strings.Contains(text, "NAME") || !strings.Contains(text, "LOST") || strings.Count(text, "TITLE") != 3 {
		t.Errorf("%d pages of\n%s", file.Pages, text)
	}
}
