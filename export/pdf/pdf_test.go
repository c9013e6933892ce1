package pdf_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/export/manual"
	"roan/export/pdf"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

var must = sheettest.Must

type word struct {
	Text   string  `xml:",chardata"`
	Left   float64 `xml:"xMin,attr"`
	Top    float64 `xml:"yMin,attr"`
	Right  float64 `xml:"xMax,attr"`
	Bottom float64 `xml:"yMax,attr"`
}

type page struct {
	Width  float64 `xml:"width,attr"`
	Height float64 `xml:"height,attr"`
	Words  []word  `xml:"word"`
}

func extract(t *testing.T, file pdf.File, flag string) []byte {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("needs Poppler's pdftotext, which make test installs")
	}
	var complaints bytes.Buffer
	command := exec.Command("pdftotext", flag, "-", "-")
	command.Stdin, command.Stderr = bytes.NewReader(file.Data), &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatal(err, &complaints)
	}
	return out
}

// printed renders a sheet, checks that no word is off its page or over another, and gives the text.
func printed(t *testing.T, s *sheet.Sheet, paper pdf.Paper, options pdf.Options) (string, pdf.File) {
	t.Helper()
	file, err := pdf.NewPress(paper).Render(s, options)
	must(t, err)
	var document struct {
		Pages []page `xml:"body>doc>page"`
	}
	must(t, xml.Unmarshal(extract(t, file, "-bbox"), &document))
	if len(document.Pages) != file.Pages {
		t.Fatalf("%d pages of %d", len(document.Pages), file.Pages)
	}
	for number, p := range document.Pages {
		for i, a := range p.Words {
			if min(a.Left, a.Top, p.Width-a.Right, p.Height-a.Bottom) < 20 {
				t.Errorf("page %d: %+v is in the margin", number+1, a)
			}
			for _, b := range p.Words[:i] {
				// A word's box has some air above and below its letters.
				if min(a.Right, b.Right)-max(a.Left, b.Left) > 0.5 && min(a.Bottom, b.Bottom)-max(a.Top, b.Top) > 2.5 {
					t.Errorf("page %d: %+v is over %+v", number+1, a, b)
				}
			}
		}
	}
	return strings.Join(strings.Fields(string(extract(t, file, "-raw"))), " "), file
}

func shows(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("the PDF lacks %q", want)
		}
	}
}

func TestAnOrdinaryCharacterAndTheRulesTakeAPageEach(t *testing.T) {
	reference, err := manual.Read(os.DirFS("../.."), manual.Rules)
	must(t, err)
	for _, paper := range []pdf.Paper{pdf.A4, pdf.Letter} {
		text, file := printed(t, new(library.Example()), paper, pdf.Options{Private: true, Reference: reference})
		shows(t, text, "ACTIVE The Vicious", "The Simple", "The Romantic", "DUR Durability +2 0 DIS", "7 of 10", "Bone Spurs", "Humming cube", "dry cistern", "3DIE6 in brief", "Page 2 of 2")
		if file.Warnings != nil {
			t.Error(file.Warnings)
		}
	}
}

func TestABlankSheet(t *testing.T) {
	text, _ := printed(t, nil, pdf.Letter, pdf.Options{})
	shows(t, text, "ACC Accuracy INT", "IDENTITY III", "Page 1 of 1")
}

func TestStatesAndSettingsShow(t *testing.T) {
	s, _, err := tomlfile.Load("../../sheet/tomlfile/testdata/format1.toml")
	must(t, err)
	text, file := printed(t, &s, pdf.A4, pdf.Options{Journal: []session.Entry{{Title: "Melee", Effect: "Took 2."}}})
	shows(t, text, "LOST, ASLEEP", "DEAD The First", "To Hit uses POW", "Owed: a Mind Gap test at T#7", "Journal", "Took 2.")
	if !bytes.Contains(file.Data, []byte("/DCTDecode")) {
		t.Error("the portrait is missing")
	}
}

func TestAGMsFile(t *testing.T) {
	text, _ := printed(t, &sheettest.Do(t, sheet.NewGM("Table"), sheettest.Hound, sheet.SetGMNotes{Notes: "SECRET"}).Sheet, pdf.A4, pdf.Options{})
	shows(t, text, "ROUND 1", "Shadow Hound Hit 3+")
	if strings.Contains(text, "SECRET") {
		t.Error("the GM's own notes are printed")
	}
}

func TestNothingIsCutDroppedOrOverlapped(t *testing.T) {
	s := library.Example()
	s.Name, s.Identities[1].Title = strings.Repeat("Ж", 200), strings.Repeat("Ξ", 200)
	s.Identities[2].Title = strings.Repeat("Ψ ", 600)
	s.Identities[0].Scores[rules.ACC] = rules.Score{Base: 9999, Injured: rules.Filled(-9999)}
	var wanted, paragraphs []string
	for i := range 300 {
		s.Items = append(s.Items, sheet.Item{Power: sheet.Power{Name: fmt.Sprintf("item%03d", i)}, Count: 1})
		wanted = append(wanted, fmt.Sprintf("item%03d", i))
	}
	for i := range 150 {
		paragraphs = append(paragraphs, fmt.Sprintf("first%03d %s last%03[1]d", i, strings.Repeat("sand and stone ", i%20)))
		s.Identities[i%2].Powers = append(s.Identities[i%2].Powers, sheet.Power{Name: fmt.Sprintf("power%03d", i), Text: "It hums in the dark, and then it stops."})
		wanted = append(wanted, fmt.Sprintf("first%03d", i), fmt.Sprintf("last%03d", i), fmt.Sprintf("power%03d", i))
	}
	s.Notes = []sheet.Note{{OnSheet: true, Text: strings.Join(paragraphs, "\n\n")}, {OnSheet: true, Text: strings.Repeat("ł", 900)}}

	text, file := printed(t, &s, pdf.A4, pdf.Options{})
	shows(t, text, append(wanted, fmt.Sprintf("Page %d of %[1]d", file.Pages))...)
	// A name and a title are also repeated, in short, on later pages.
	if strings.Count(text, "ł") != 900 || strings.Count(text, "Ξ") < 200 || strings.Count(text, "Ψ") < 600 || strings.Count(text, "Ж") < 200 {
		t.Error("a long word or title is cut")
	}
}

func TestWhatIsPrivateIsPrintedOnlyWhenAskedFor(t *testing.T) {
	gm := sheet.NewGM("Table")
	gm.Notes = []sheet.Note{{Text: "plot"}, {Text: "houserule", OnSheet: true}}
	journal := []session.Entry{{ID: 1, Effect: "lie", Post: "[Private to GM: lie]"}, {ID: 2, Effect: "climb", Post: "climb"}}
	for _, private := range []bool{false, true} {
		text, file := printed(t, &gm, pdf.A4, pdf.Options{Journal: journal, Private: private})
		if strings.Contains(text, "plot") != private || strings.Contains(text, "lie") != private || !strings.Contains(text, "houserule") || !strings.Contains(text, "climb") {
			t.Errorf("asked for %v: %s", private, text)
		}
		if (file.LeftOut == "1 private note and 1 private line of the journal left out") == private {
			t.Error(file.LeftOut)
		}
	}
}

func withNote(text string) *sheet.Sheet {
	s := library.Example()
	s.Notes = []sheet.Note{{OnSheet: true, Title: text, Text: text}}
	return &s
}

func TestTheBuiltInFontsScripts(t *testing.T) {
	text, file := printed(t, withNote("Zażółć Ξεσκεπάζω Съешь cafe\u0301 (a) \\"), pdf.A4, pdf.Options{})
	if strings.Count(text, "Zażółć Ξεσκεπάζω Съешь café (a) \\") != 2 || file.Warnings != nil {
		t.Error(text, file.Warnings)
	}
}

func TestOtherScriptsComeFromTheSystem(t *testing.T) {
	text, file := printed(t, withNote("日本語 🎲 مرحبا \U0010FFFD"), pdf.A4, pdf.Options{})
	shows(t, text, "日本語", "🎲")
	if want := "no font on this computer has U+10FFFD; each is printed as a crossed box"; !slices.Equal(file.Warnings, []string{want}) {
		t.Errorf("%v; make test installs fonts for the other scripts", file.Warnings)
	}
}

func TestAnySheetPrints(t *testing.T) {
	played := rapid.Custom(func(t *rapid.T) sheet.Sheet { return sheettest.Played(t, library.Example()) })
	for seed := range 8 {
		if file, err := pdf.NewPress(pdf.A4).Render(new(played.Example(seed)), pdf.Options{}); err != nil || !bytes.Contains(extract(t, file, "-raw"), []byte("IDENTITY III")) {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
}

func TestSavingReplacesOnlyAPDF(t *testing.T) {
	folder, file := t.TempDir(), pdf.File{Data: []byte("%PDF-new")}
	character := sheettest.Write(t, folder, "disguised.pdf", "name = 'Johann'")
	for _, path := range []string{character, filepath.Join(folder, "new.TOML"), folder} {
		if file.Save(path) == nil {
			t.Errorf("saved as %s", path)
		}
	}
	old := sheettest.Write(t, folder, "old.pdf", "%PDF-old")
	must(t, file.Save(old))
	if sheettest.Read(t, old) != "%PDF-new" || sheettest.Read(t, character) != "name = 'Johann'" {
		t.Error("the wrong file was replaced")
	}
}
