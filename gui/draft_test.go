package gui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"roan/gui/native"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/session"
	"roan/sheet/sheettest"
)

// writes types wherever the keyboard is.
func (p *player) writes(text string) {
	p.t.Helper()
	for _, r := range text {
		switch focused := p.fyne.Canvas().Focused(); {
		case focused == nil:
			p.t.Fatal("nothing has the keyboard:", p.screen())
		case r == '\n':
			p.enter()
		default:
			focused.TypedRune(r)
		}
	}
}

func (p *player) copiedJust(want string) {
	p.t.Helper()
	if got := p.desk.Clipboard(); got != want {
		p.t.Fatalf("copied\n%s\nwant\n%s", got, want)
	}
}

func (p *player) lacks(unwanted string) {
	p.t.Helper()
	if strings.Contains(p.screen(), unwanted) {
		p.t.Fatalf("the window has %q:\n%s", unwanted, p.screen())
	}
}

func TestAWholePostOverTwoLaunches(t *testing.T) {
	for _, width := range []float32{1280, 680} {
		p := newPlayer(t)
		p.resize(fyne.NewSize(width, 720))
		p.meetHound()
		p.menu("Write")
		p.writes("The hound comes. ")
		p.tap("Speech")
		p.writes("Behind me.")
		p.menu("Speech")
		p.writes(" ")
		p.layoutKey(native.Chord{Control: true, Symbol: "i"})
		p.writes("Not again.")
		p.pasteText(sheettest.Line)

		p = p.restart()
		p.resize(fyne.NewSize(width, 720))
		p.tap("On INT", "Write")
		p.sees("not applied yet")
		p.press(fyne.KeyDown)
		p.writes("Bone meets bone.")
		p.tap("OOC")
		p.writes("Away Friday.")
		p.tap("To the GM")
		p.writes("He counts [lamps].")
		p.fitsEverySize("writing")
		p.menu("Apply and copy")
		p.copiedJust("The hound comes. <Red>\"Behind me.\"</Red> <i>Not again.</i>\n\n" + sheettest.MeleePost +
			"\n\nBone meets bone.\n\n<Orange>OOC: Away Friday.</Orange>\n\n[Private to GM: He counts (lamps).]")
	}
}

func TestACopiedPostStaysAndCanBeMended(t *testing.T) {
	p := newPlayer(t)
	p.menu("Write")
	p.writes("It hruts")
	p.press(fyne.KeyEscape)
	p.menu("Take damage")
	p.fill("Damage", "3")
	p.tap("On SPD", "Add to the post", "Apply and copy")

	p = p.restart()
	p.sees("COPIED TODAY AT", "It hruts")
	p.tap("Change it")
	p.fill("Story 1", "It hurts.")
	p.tap("Apply and copy")
	p.copied("It hurts.\n\n", "on SPD")
	if spd := p.saved().Identity(1).Scores[5]; spd.Injured.Value != -1 {
		t.Fatalf("%+v", spd)
	}

	p.press(fyne.KeyEscape)
	p.pasteText(sheettest.Line)
	p.lacks("It hurts.")
	p.tap("Add to the last post", "New post", "Add to the last post", "Apply and copy")
	p.copied("It hurts.", "on SPD", "(To Hit)")

	p.menu("Search the journal")
	p.writes("hurts")
	p.sees("2 of 4")
}

func TestAnEventLeavesTheDraftWhenUndone(t *testing.T) {
	p := newPlayer(t)
	p.menu("Write")
	p.writes("Before.")
	p.pasteText(sheettest.Line)
	p.tap("Add another roll")
	p.menu("Undo")
	p.lacks("(To Hit)")
	p.menu("Redo")

	p.fill("Story 3", "After.")
	p.tap("Part 2 up", "Part 1 down", "Part 2 remove")
	p.lacks("(To Hit)")
	p.tap("Part 2 undo")
	if _, used := p.desk.Session.Archive().UsedNow(sheettest.Dice(sheettest.Line).Keys()); used {
		t.Error("the roll still counts")
	}
	p.tap("Apply and copy")
	p.copiedJust("Before.\n\nAfter.")
}

func TestAPendingRollIsAlwaysInSightAndCanBeDropped(t *testing.T) {
	p := newPlayer(t)
	p.menu("Write")
	p.writes("Before.")
	p.pasteText(sheettest.Line)
	p.tap("Part 2 remove")
	p.lacks("(To Hit)")

	p.tap("Test POW")
	p.fill("T#", "3")
	p.sees("not applied yet", "automatic success")
	p.tap("Drop it", "Apply and copy")
	p.copiedJust("Before.")
}

func TestOneRollIsPrivateInAPublicPost(t *testing.T) {
	p := newPlayer(t)
	p.menu("Write")
	p.writes("In the open.")
	p.pasteText("Secret Roll: Johann rolled 6 using 3d6 with rolls of 1,2,3.")
	p.tap("Add another roll")
	p.pasteText(sheettest.Line)
	p.tap("Add another roll")
	p.choose("Part 3 readers", "Private to a player")
	p.fill("Name", "Mara")
	p.enter()
	p.tap("Apply and copy")
	p.copied("In the open.\n\n[Private to GM: <b>", "1,2,3.</small>]\n\n[Private to Mara: <b>")
	p.settle()
	if public := session.Public(p.desk.Session.Journal().Entries(), p.desk.Sheet()); len(public) > 0 {
		t.Errorf("a printed journal would show %+v", public)
	}
}

func TestProseWithARollerLineInItIsProse(t *testing.T) {
	p := newPlayer(t)
	p.menu("Write")
	p.pasteText("All of this was written last night in another program, with a line in it.\r\n" + sheettest.Line)
	p.lacks("not applied")
	p.tap("Status line")
	p.fyne.Canvas().OnTypedRune()('<')
	p.writes("b>open")
	p.sees("<b> is left open")
}

func TestAGMWritesToo(t *testing.T) {
	p := newPlayer(t)
	p.menu("New GM's encounter")
	p.fill("Name", "The Vast")
	p.enter()
	p.menu("Write")
	p.writes("Night falls.")
	p.fitsEverySize("a GM's draft")
	p.menu("Apply and copy")
	p.copiedJust("Night falls.")
}

func TestRollsKeptByAnEarlierReleaseMoveIntoTheDraft(t *testing.T) {
	lib := library.Library(t.TempDir())
	must(t, lib.Make())
	path, err := lib.Create("Johann", library.Example())
	must(t, err)
	s, err := session.Open(lib, path, func() {})
	must(t, err)
	private := "[Private to GM: " + sheettest.MeleePost + "]"
	for _, code := range []string{sheettest.MeleePost, private, "Undone."} {
		entry, err := s.Commit(sheet.PassTime{Hours: 1}, func(*sheet.Outcome) string { return code })
		must(t, err)
		s.Remember(func(memory *session.Memory) { memory.Kept = append(memory.Kept, entry.ID) })
	}
	_, err = s.Undo()
	must(t, err)
	for range 40 { // more than a launch reads of the journal
		_, err = s.Commit(sheet.MindGapCheck{}, func(*sheet.Outcome) string { return strings.Repeat("Later. ", 4000) })
		must(t, err)
	}
	must(t, s.Flush())
	p := launched(t, lib).restart()
	p.tap("Apply and copy")
	p.copiedJust(sheettest.MeleePost + "\n\n" + private)
}

func TestATypedOverNoteComesBack(t *testing.T) {
	p := newPlayer(t)
	p.menu("Add a note")
	p.fill("Text of note 2", "The lamp-keeper lies.")
	p.fyne.Canvas().Focused().(fyne.Shortcutable).TypedShortcut(&fyne.ShortcutSelectAll{})
	p.writes("x")
	p.menu("Undo")
	if got := p.saved().Notes[1].Text; got != "The lamp-keeper lies." {
		t.Error(got)
	}

	p.menu("New Roan")
	p.fill("Name", "Mara")
	p.fill("Name", "x")
	p.menu("Undo")
	p.menu("Undo")
	p.press(fyne.KeyDown)
	p.sees("Mara")
}

func TestTypingIntoAFullSheetIsRefused(t *testing.T) {
	p := newPlayer(t)
	for room := p.desk.Sheet().TextRoom(); room > 2; room = p.desk.Sheet().TextRoom() {
		p.desk.Do(sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Text: strings.Repeat("\n", min(room-2, sheet.MaxText))}})
	}
	p.menu("Write")
	p.writes("abc")
	p.sees("no room for more text")
	p.lacks("abc")
}

func TestWritingGoesOnAfterARollThatNeededThePanel(t *testing.T) {
	p := newPlayer(t)
	p.resize(fyne.NewSize(680, 720))
	p.meetHound()
	p.menu("Write")
	p.writes("Before.")
	p.pasteText(sheettest.Line)
	p.tap("On INT", "Write")
	p.writes("After.")
	p.menu("Apply and copy")
	p.copiedJust("Before.\n\n" + sheettest.MeleePost + "\n\nAfter.")
}

func TestAnAppliedRollLeavesThePanelWithTheNextEvent(t *testing.T) {
	p := newPlayer(t)
	p.meetHound()
	p.pasteText(sheettest.Line)
	p.tap("On INT", "Apply and copy")
	p.sees("Not defended")
	p.desk.Do(sheet.PassTime{Hours: 1})
	p.redraw()
	p.lacks("Not defended")
}

func TestTheJournalDrawsAnEventThatWasNeverCopied(t *testing.T) {
	p := newPlayer(t)
	p.desk.Do(sheet.PassTime{Hours: 1})
	p.tap("Journal tab")
	p.settle()
	p.sees("Johann 'The Vicious'", "TAKING IT BACK WOULD POST")
	p.lacks("<Orange>")
}
