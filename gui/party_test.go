package gui

import (
	"fmt"
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func leading(t *testing.T, names ...string) *player {
	p := newPlayer(t)
	p.menu("New GM's encounter")
	p.enter()
	for _, name := range names {
		p.tap("Add a Roan")
		p.fill("Name", name)
		p.enter()
	}
	return p
}

func (p *player) clipboard() string { return p.desk.App.Clipboard().Content() }

func (p *player) passTime(days, hours string, choices ...string) {
	p.t.Helper()
	p.tap("Time passes")
	p.fill("Days", days, "Hours", hours)
	p.tap(choices...)
	p.enter()
}

func TestThePartyFillsFromAPageAndIsLedThroughADay(t *testing.T) {
	p := leading(t)
	p.sees("No one is in the party yet")
	p.pasteText(thread(t, "vast.chromium"))
	p.sees("New on the page", "A sheet: The Grey (active), The Boy, The Judge.")
	p.fitsEverySize("the party beside a page")
	p.enter()
	p.sees("Mara The Bold DUR 0 7", "Sefa Identity not known none posted 4 not known")

	p.tap("Time passes")
	p.fill("Days", "1")
	p.fitsEverySize("time for the party")
	p.enter()
	p.sees("Day 2 · in the Vast for 1 day")
	p.fitsEverySize("the party")
	p.tap("Write round it")
	p.fill("Story 1", "The sand hisses.")
	p.menu("Apply and copy")
	p.copied("The sand hisses.\n", "1 day passes in the Vast, until day 2.", "Mind Gap tests owed: Mara T#8; Sefa T#8; Kestrel T#8; Old Tam T#8.")
	p.tap("Party tab", "Copy notice")
	if strings.Contains(p.clipboard(), "passes") {
		t.Error("the time is given twice:", p.clipboard())
	}

	p.tap("Party: Old Tam")
	p.sees("their sheet, #15")
	p.fitsEverySize("what is known of a Roan")
	p.fill("Hours awake", "170", "INJURED DUR 1", "-2", "Your note", "owes me a tower")
	p.enter()
	p = p.restart()
	p.sees("Old Tam The Grey DUR −2 9 7d 2h T#8")

	p.tap("Mind Gap Check")
	p.fill("At or under", "7")
	p.fitsEverySize("a Mind Gap Check")
	p.enter()
	for _, letter := range "You hear it." {
		p.fyne.Canvas().Focused().TypedRune(letter)
	}
	p.menu("Apply and copy")
	p.copied("[Private to Mara, Sefa: You hear it.]")
}

func TestTheRollPanelsPasteOffersANoticeAndATestRolledFirst(t *testing.T) {
	p := newPlayer(t)
	tn := p.desk.Sheet().Clock.NextTN()
	p.desk.Do(sheet.MindGapTest{Terms: sheet.Terms{TN: rules.Filled(tn)}, Throw: sheettest.Dice("6,6,6")})
	p.desk.App.Clipboard().SetContent("1 day passes in the Vast, until day 2.")
	p.tap("Paste")
	p.sees("Time has passed", fmt.Sprintf("T#%d is rolled already", tn))
	p.fitsEverySize("a notice with a test rolled first")
	p.enter()
	if s := p.saved(); s.Clock.NextTN() != tn+1 || s.Targets() != nil {
		t.Errorf("the next test is T#%d, and %v is owed", s.Clock.NextTN(), s.Targets())
	}
}

func TestANoticeInTheDraftFollowsTheParty(t *testing.T) {
	p := leading(t, "Mara")
	p.tap("Write round it")
	p.passTime("2", "")
	p.menu("Write")
	p.menu("Apply and copy")
	p.copied("2 days pass in the Vast", "Mara T#6, T#7")
	if strings.Count(p.clipboard(), "<b>Day ") != 1 {
		t.Error(p.clipboard())
	}
}

func TestAPlayerTakesANoticeOnceAndTheSettings(t *testing.T) {
	gm := leading(t, "Johann")
	gm.passTime("1", "")
	gm.tap("Copy notice")
	notice := gm.clipboard()
	gm.menu("Table settings")
	gm.fill("Starting Mind Gap", "12")
	gm.choose("Defense adds", "DUR")
	gm.tap("Copy as a post")
	settings := gm.clipboard()
	if saved := gm.saved(); saved.Settings.Defense != rules.DUR || saved.MindGapStart != 12 {
		t.Fatal("the GM's settings are not kept")
	}

	p := newPlayer(t)
	p.pasteText(notice)
	p.sees("Time has passed", "1 day passes in the Vast")
	p.fitsEverySize("a notice's time")
	p.enter()
	p.copied("1 day in the Vast. Now owed: a Mind Gap test at T#9.")
	p = p.restart()
	p.pasteText(sheettest.Shown(notice))
	p.sees("You have taken the time of that notice already.")
	p.pasteText(settings)
	p.sees("differ from this sheet's: Defense adds DUR; Mind Gap starts at 12.")
	p.fitsEverySize("the GM's settings")
	if p.tab != sheetTab {
		t.Error("the settings are taken for a fight")
	}
	p.enter()
	if saved := p.saved(); saved.Clock.HoursAwake != 126 || saved.Settings.Defense != rules.DUR || saved.MindGapStart != 12 || saved.MindGap != 7 {
		t.Fatalf("%+v %+v", saved.Condition, saved.Settings)
	}
}

func TestAPrivateSheetStaysOutOfTheNoticeUntilTheGMAllowsIt(t *testing.T) {
	p, johann := leading(t), library.Example()
	p.pasteText("[Private to GM: " + post.Sheet(&johann).Markup() + "]")
	p.enter()
	p.passTime("1", "")
	p.sees("T#9", "some of this is private", "rests on a private post")
	p.tap("Copy notice")
	if strings.Contains(p.clipboard(), "T#") {
		t.Fatal(p.clipboard())
	}
	p.tap("Add a Roan")
	p.fill("Name", "Mara")
	p.enter()
	p.pasteText("Mara 'The Bold'\nMind Gap Check: 5.")
	p.enter()
	p.tap("Mind Gap Check")
	p.fill("At or under", "7")
	p.enter()
	if parts := p.desk.Sheet().Draft.Parts; len(parts) != 2 || parts[0].To != "Mara" || parts[1].To != "Johann" {
		t.Fatalf("a private score shares a line: %+v", parts)
	}
	p.tap("Party tab", "Party: Johann", "What came in private may be posted")
	p.enter()
	p.tap("Copy notice")
	p.copied("Johann T#9")
}

func TestASplitPartyGetsASecondFile(t *testing.T) {
	p := leading(t, "Mara", "Sefa")
	first := p.desk.Session.Path()
	p.menu("Split the party")
	p.fill("Name of the second file", "The Towers")
	p.tap("Sefa goes")
	p.enter()
	p.settle()
	old, _, err := tomlfile.Load(first)
	must(t, err)
	if got := fmt.Sprint(p.saved().Name, p.saved().Party.Names(), old.Party.Names()); got != "The Towers[Sefa] [Mara]" {
		t.Fatal(got)
	}
}

func TestARoanJoinsFromACopiedSheet(t *testing.T) {
	p, johann := leading(t), library.Example()
	p.desk.App.Clipboard().SetContent(post.Sheet(&johann).Markup())
	p.tap("Add a Roan", "From a copied sheet")
	p.enter()
	p.sees("Johann The Vicious DUR 0 7 of 10 4d 6h nothing")
	if fighter, _ := p.saved().Encounter.Fighter("Johann"); fighter.MindGap != rules.Filled(7) || p.saved().Kind != sheet.GM {
		t.Fatal(fighter)
	}
}
