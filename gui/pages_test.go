package gui

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"roan/gui/native"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func TestBuildingATabChangesNothing(t *testing.T) {
	p := inAFight(t)
	for _, tab := range p.tabs() {
		p.show(tab)
		p.settle()
		file, screen, goroutines := tomlfile.Encode(*p.desk.Sheet()), p.screen(), runtime.NumGoroutine()
		for range 3 {
			p.desk.Refresh()
		}
		if runtime.NumGoroutine() > goroutines || !slices.Equal(file, tomlfile.Encode(*p.desk.Sheet())) || p.screen() != screen {
			t.Errorf("building %s did more than read", tab)
		}
	}
}

func TestPasteFindsItsPageFromAnyTab(t *testing.T) {
	for _, c := range []struct {
		text  string
		to    tab
		shows string
	}{
		{sheettest.Line, sheetTab, "(To Hit) DIE 3"},
		{"11:20, Today: Johann rolled 4 using 1d6.  Initiative!", sheetTab, "Initiative: DIE 4"},
		{"Glass Spitter\nTo-Hit: 3+\nTo-Defend: 4+\nHit Points: 5\nDamage: 2", encounterTab, "Glass Spitter"},
	} {
		for _, from := range []tab{sheetTab, notesTab, journalTab, encounterTab} {
			p := newPlayer(t)
			p.show(from)
			p.pasteText(c.text)
			p.settle()
			if p.tab != c.to {
				t.Errorf("from %s, %q went to %s", from, c.text, p.tab)
			}
			p.sees(c.shows)
		}
	}
}

func TestAHalfTypedNumberLeavesNoTrace(t *testing.T) {
	p := newPlayer(t)
	p.fill("BASE POW 1", "44")
	p.press(fyne.KeyBackspace)
	p.menu("Copy sheet") // a shortcut, which leaves the keyboard in the field
	p.copied("| <b>POW</b> | +4 |")
	p.fill("BASE POW 1", "3x", "BASE ACC 1", "9")
	p.press(fyne.KeyEscape)
	scores := p.saved().Identity(1).Scores
	if entries := p.desk.Session.Journal().Entries(); scores[rules.POW].Base != 4 || scores[rules.ACC].Base != 1 || len(entries) != 1 {
		t.Fatalf("%+v, with %+v", scores, entries)
	}
	p.fill("BASE ACC 1", "5")
	if got := p.restart().saved().Identity(1).Scores[rules.ACC].Base; got != 5 {
		t.Fatal("quitting lost the number:", got)
	}
}

func TestEscapeCancelsEveryEdit(t *testing.T) {
	p := newPlayer(t)
	for opener, field := range map[string]string{"Item Glow moss": "Name", "Power Bone Spurs": "Name", "Defense 1": "Its own Defense"} {
		p.tap(opener)
		p.fill(field, "7")
		p.press(fyne.KeyEscape)
		if title := p.desk.Session.UndoTitle(); title != "" {
			t.Errorf("%s: %s", opener, title)
		}
	}
}

func TestAGMsFileOffersOnlyWhatItCanDo(t *testing.T) {
	p := newPlayer(t)
	p.files.Create("Table", sheet.NewGM("Table"))
	p.settle()
	for _, c := range p.menus.commands {
		if c.run == nil || slices.Contains([]string{"Quit", "Undo", "Print", "Show in folder", "Zoom in", "Zoom out", "Actual size"}, c.label) {
			continue
		}
		p.invoke(c)
		if strings.Contains(p.screen(), "has no Roan") {
			t.Errorf("%s is offered, and refused", c.label)
		}
		p.desk.CloseAll()
	}
}

func TestHelpKeysOnOtherLayouts(t *testing.T) {
	p := newPlayer(t)
	for _, chord := range []native.Chord{{Control: true, Shift: true, Symbol: "7"}, {Control: true, Shift: true, Symbol: ":"}, {Symbol: "F1"}} {
		p.layoutKey(chord)
		p.sees("ACC is Accuracy")
		if !p.layoutKey(native.Chord{Symbol: "Alt"}) {
			t.Error("Alt reaches the menu under a dialog")
		}
		p.press(fyne.KeyEscape)
	}
	if p.layoutKey(native.Chord{Control: true, Symbol: "7"}) {
		t.Error("a key with no meaning was kept from Fyne")
	}
}

func TestTheSheetSaysWhatCountsAndWhatKills(t *testing.T) {
	p := newPlayer(t)
	for _, stat := range []string{"ACC", "INT", "CHA", "POW"} {
		p.takeDamage("2", "On "+stat)
	}
	p.sees("SPD +1 kills")
	p.desk.Do(sheet.BeginSleep{Into: 2})
	p.desk.Do(sheet.Interrupt{})
	p.redraw()
	p.sees("CHA +3 0, DIS")
	p.resize(sizes[3])
	p.sees("SPD · DIS 0")
}
