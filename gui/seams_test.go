package gui

import (
	"strings"
	"testing"

	"roan/gui/desk"
	"roan/sheet"
)

func TestALostRoansNumbersAreGivenOnce(t *testing.T) {
	p := newPlayer(t)
	correct := p.desk.Sheet().Correction()
	correct.Lost = true
	p.does(correct)
	p.menu("Copy sheet")
	p.copied("| <b>Damage</b> | 3 | 3 | 1 |", "While Lost: To Hit 0, To Defend 0, Damage 1, Defense 0.")
}

func TestATakeBackReturnsAShotAndAUseWhileTheyAreInTheDraft(t *testing.T) {
	p := newPlayer(t)
	arrows := len(p.desk.Sheet().Items)
	p.does(
		sheet.PutItem{Index: sheet.Add, Item: sheet.Item{Power: sheet.Power{Name: "Arrows"}, Count: 12}},
		sheet.PutItem{Index: 0, Item: sheet.Item{Power: sheet.Power{Name: "Bow"}, Ranged: true, Spends: "Arrows", Count: 1}},
		sheet.PutPower{Slot: 1, Index: 0, Power: sheet.Power{Name: "Mist", Uses: sheet.Uses{Left: 2, Full: 2}}},
		sheet.UsePower{Source: sheet.Source{Slot: 1}})
	p.meetHound()
	p.tap("Ranged", "One Area away", "Seen")
	p.pasteText("Johann rolled 18 using 3d6 with rolls of 6,6,6.")
	p.menu("Apply and add another roll")
	p.takesBack("Ranged attack")
	p.takesBack("Use Mist")
	p.desk.CopyPost()
	p.copied("Uses Mist (1 of 2 left).", "(11 left)", "Shadow Hound HP 3 to 5. Count of Arrows 11 to 12.", "Uses of Mist 1 to 2.")
	p.menu("Undo")
	p.menu("Undo")
	saved := p.saved()
	hound, _ := saved.Encounter.Creature("Shadow Hound")
	if saved.Items[arrows].Count != 12 || hound.HP != 5 || saved.Identity(1).Powers[0].Uses.Left != 1 {
		t.Errorf("%+v %+v", saved.Roan, hound)
	}
}

func TestAMindGapNotYetGivenIsNeverANumber(t *testing.T) {
	p := watched(t, newPlayer(t))
	correct := p.desk.Sheet().Correction()
	correct.MindGap, correct.MindGapStart, correct.MindGapWanted = 0, 0, true
	p.does(correct, sheet.PassTime{Hours: 48})
	p.takesBack("Time passes")
	seen := audience{}
	p.publish(seen)
	for output, text := range seen {
		if strings.Contains(text, "Mind Gap 0") || strings.Contains(text, "0 of 0") || strings.Contains(text, "Dead") {
			t.Error(output, text)
		}
	}
	p.holds("the sheet", seen["Copy sheet"], []string{"Mind Gap not yet given"})
}

func TestAPastedAttackThatWasTakenBackCountsNowhere(t *testing.T) {
	for _, damage := range []int{4, 12} {
		p := leading(t, "Mara")
		p.brings(sheet.Creature{Name: "Hound"})
		p.strikes("Hound", damage, false)
		p.takesBack("Attack")
		p.recaps()
		p.menu("Copy round post")
		if strings.Contains(p.clipboard(), "Mara hit") {
			t.Error(p.clipboard())
		}
		p.strikes("Hound", 2, false)
		p.menu("Copy round post")
		p.copied("Hit Points: 7")
	}
}

func TestTakingBackAnEditedAttackGivesBackOnlyTheEdit(t *testing.T) {
	p := leading(t, "Mara")
	p.brings(sheet.Creature{Name: "Hound"})
	p.strikes("Hound", 2, false)
	first := p.desk.Sheet().Encounter.Taken[0]
	edited := first
	edited.Damage = 5
	edit, _ := p.desk.Post(desk.Posting{Action: sheet.Steps{sheet.Unstrike{Taken: first}, sheet.Strike{Taken: edited}}})
	p.settle()
	back, err := p.desk.Session.Journal().TakeBack(edit.ID, p.desk.Sheet())
	must(t, err)
	p.does(back)
	p.recaps()
	p.menu("Copy round post")
	p.copied("Mara hit Hound for 2.", "Hit Points: 7")
}
