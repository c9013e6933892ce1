package gui

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"

	"fyne.io/fyne/v2"
	"golang.org/x/text/encoding/unicode"
)

func picture(t *testing.T, width, height int) []byte {
	t.Helper()
	var data bytes.Buffer
	must(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))))
	return data.Bytes()
}

const typedSheet = `Old Tam 'The Grey': ACC +1, INT +2, CHA +1, DUR 0 (base +2), POW +2, SPD -1
Old Tam 'The Boy' (active): ACC +2 INT ? CHA 0 DUR 0 POW 0 SPD +3
Look: All *knees*.
The Judge
Accuracy: 0
Intelligence: +3
Charm: +2
Durability: -1
Power: 0
Speed: 0
Owes Mara a knife.`

func TestAPastedSheetIsCheckedAndMakesANewRoan(t *testing.T) {
	p := newPlayer(t)
	johann := p.desk.Session.Path()
	before := string(tomlfile.Encode(*p.saved()))
	p.pasteText(typedSheet)
	p.sees("New Roan", "1 look", "Owes Mara a knife.")
	p.fitsEverySize("New Roan from a sheet")
	p.enter()
	p.sees("The Boy's INT was not read from the sheet")
	p.fill("INT 2", "-1")
	p.enter()
	p.settle()

	s := p.saved()
	got := fmt.Sprint(s.Styled(), s.Identity(1).Scores[rules.DUR], s.Identity(2).Scores[rules.INT].Base, s.Identity(2).Look, s.PrivateNotes())
	if got != "Old Tam 'The Boy'{2 0} -1All *knees*.1" || !s.MindGapWanted {
		t.Errorf("got %q, and the Mind Gap is %s", got, s.GapScore())
	}
	if sheettest.Read(t, johann) != before {
		t.Error("the open sheet was changed")
	}

	p.sees("not yet given")
	p.fitsEverySize("a Mind Gap that is wanted")
	p.fill("Mind Gap score", "9")
	p.enter()
	if got := p.saved().GapOfStart(); got != "9 of 9" {
		t.Error(got)
	}
}

func TestASheetFromAPrivateLineMakesAPrivateRoan(t *testing.T) {
	p := newPlayer(t)
	p.pasteText("[Private to GM: " + strings.Replace(typedSheet, "?", "0", 1) + "]")
	p.sees("Private is ticked")
	p.enter()
	p.settle()
	if s := p.saved(); s.Name != "Old Tam" || !s.Private {
		t.Errorf("%s is private: %v", s.Name, s.Private)
	}
}

func TestCopySheetPastesBackInNewRoan(t *testing.T) {
	p := newPlayer(t)
	p.menu("Copy sheet")
	code := p.desk.Clipboard()
	p.menu("New Roan")
	p.pasteText("Not\na sheet")
	p.sees("No character sheet is in that text")
	p.pasteText(code)
	p.enter()
	p.settle()
	p.menu("Copy sheet")
	if filepath.Base(p.desk.Session.Path()) == "Johann.toml" || p.desk.Clipboard() != code {
		t.Errorf("%s gives\n%s", p.desk.Session.Path(), p.desk.Clipboard())
	}
}

func TestASheetOnAThreadPageIsForNewRoanOnlyWhenAskedFor(t *testing.T) {
	page := sheettest.Read(t, "../sheet/fromtext/testdata/vast.chromium.txt")
	p := newPlayer(t)
	p.pasteText(page)
	p.settle()
	if p.setup.AskingForRoan() || p.tab != encounterTab {
		t.Fatalf("a page of the game is taken for a sheet:\n%s", p.screen())
	}
	p.menu("New Roan")
	p.pasteText(page)
	p.enter()
	p.settle()
	if s := p.saved(); s.Styled() != "Old Tam 'The Grey'" || s.MindGap != 9 || s.Identity(3).Title != "The Judge" {
		t.Errorf("got %+v", s.Roan)
	}
}

func TestASheetIsOpenedFromATextFile(t *testing.T) {
	p, folder := newPlayer(t), t.TempDir()
	drop := func(name, text string) {
		p.desk.CloseAll()
		p.files.Dropped(sheettest.Write(t, folder, name, text))
		p.settle()
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(typedSheet, "\n", "\r\n"))
	must(t, err)
	drop("tam.TXT", wide)
	p.sees("New Roan", "Owes Mara a knife.")
	drop("list.txt", "milk")
	p.sees("list.txt: no character sheet is in that text")
	drop("old.txt", typedSheet+" caf\xe9")
	p.sees("old.txt: the file is not UTF-8")
	drop("broken.toml.txt", strings.Replace(string(tomlfile.Encode(library.Example())), `"Johann"`, "Johann", 1))
	p.sees("cannot be opened", "line 3")
}

func TestThePeopleAreWrittenOnTheSheetTab(t *testing.T) {
	p := newPlayer(t)
	p.tap("About 2")
	p.fill("Look 2", "Broad and slow", "Backstory", "He left.")
	p.desk.View.Select("Look 2", 10, 14)
	p.redraw()
	p.menu("Thought")
	if s := p.saved(); s.Identity(2).Look != "Broad and *slow*" || s.Backstory != "He left." || !s.Draft.Blank() {
		t.Errorf("got %q and %q", s.Identity(2).Look, s.Backstory)
	}
	p.fitsEverySize("the people")
	p.menu("Undo")
	p.menu("Copy sheet")
	p.copied("Look:</b> Broad and slow\n", "He left.")
	p.tap("Back to the stats")
	p.sees("INJURED")
}

func TestAPortraitIsFramedAndFollowsTheActiveIdentity(t *testing.T) {
	p := newPlayer(t)
	p.files.Dropped(sheettest.Write(t, t.TempDir(), "tall.png", string(picture(t, 400, 900))))
	p.settle()
	p.fitsEverySize("framing a portrait")
	p.choose("Portrait of", "The Simple")
	frame := p.control("Frame")
	frame.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, 1)})
	frame.(fyne.Draggable).Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(-900, 900)})
	p.tap("Use it")
	s := p.saved()
	if crop := s.Identity(2).Portrait.Crop; crop != (sheet.Crop{Zoom: 15, Right: -500, Down: 1000}) || s.Face() != sheet.NoSlot {
		t.Fatalf("got %+v, with the face of %d", crop, s.Face())
	}

	p.desk.Do(sheet.BeginSleep{Into: 2, Place: rules.Shelter})
	p.desk.Do(sheet.FinishSleep{Heal: s.Injuries()[0]})
	p.redraw()
	p.choose("Portrait", "Remove the portrait")
	if p.saved().Identity(2).Portrait != (sheet.Portrait{}) {
		t.Error("the header does not show the new Identity's portrait")
	}
}

func TestTheExampleIntroducesItsPeople(t *testing.T) {
	p := newPlayer(t)
	p.menu("Copy sheet")
	p.copied("Stooped and quick", "<i>home</i>", "rang the bells")
}
