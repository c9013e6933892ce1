package sheet_test

import (
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
)

func order(fight *sheet.Encounter) string {
	var names []string
	for _, seat := range fight.Lineup() {
		name, _ := fight.At(seat)
		names = append(names, name)
	}
	return strings.Join(names, ", ")
}

func joins(name string, initiative int) sheet.Action {
	return sheet.PutFighter{Fighter: sheet.Fighter{Name: name, Turn: sheet.Turn{Initiative: rules.Filled(initiative)}}}
}

func TestSeveralOfAKindAreNumbered(t *testing.T) {
	pack := sheettest.Hound
	pack.Count = 2
	after := do(t, sheet.NewGM("Table"), pack, sheettest.Hound, sheettest.Hound)
	if got := order(&after.Encounter); got != "Shadow Hound 1, Shadow Hound 2, Shadow Hound, Shadow Hound 3" {
		t.Error(got)
	}
	kept := do(t, after.Sheet, sheettest.Strike("Mara", "Shadow Hound 2", 4, 0), sheet.KeepFavourite{Name: "Shadow Hound 2"})
	if favourite := kept.Encounter.Favourites[0]; favourite.Name != "Shadow Hound" || favourite.HP != 5 {
		t.Errorf("kept as %+v", favourite)
	}
}

func TestOrderOfTheRound(t *testing.T) {
	s := do(t, sheet.NewGM("Table"), sheettest.Hound, sheet.SetInitiative{Name: "Shadow Hound", Initiative: rules.Filled(4)},
		joins("Zed", 4), joins("émile", 4), joins("Ada", 2), joins("Wren", 6)).Sheet
	if got := order(&s.Encounter); got != "Wren, émile, Zed, Shadow Hound, Ada" {
		t.Error(got)
	}
	s = do(t, s, sheet.Reorder{Name: "Ada", By: -1}, sheet.NextRound{}).Sheet
	if got := order(&s.Encounter); got != "Wren, émile, Zed, Ada, Shadow Hound" || s.Encounter.Round != 2 {
		t.Errorf("by hand, in round %d: %s", s.Encounter.Round, got)
	}
	refused(t, s, joins(" ZED", 1), "in the encounter already")
}

func TestAStrikeMarksTheRoanAndWoundsTheCreature(t *testing.T) {
	strike := sheettest.Strike("mara", "Shadow Hound", 3, 6)
	s := do(t, sheet.NewGM("Table"), sheettest.Hound, joins("Mara", 3), joins("Wren", 2), strike).Sheet
	hound := s.Encounter.Creatures[0]
	if awaited := s.Encounter.Awaited(); hound.HP != 2 || hound.Reacts[0].By != "Mara" || len(awaited) != 1 || awaited[0] != "Wren" {
		t.Errorf("%+v, awaiting %v", hound, awaited)
	}
	s = do(t, s, sheet.NextRound{}).Sheet
	if len(s.Encounter.Awaited()) != 2 || !s.Encounter.Creatures[0].Reacts[0].LastRound {
		t.Errorf("the next round: %+v", s.Encounter)
	}
	if reacts := do(t, s, sheet.NextRound{}).Encounter.Creatures[0].Reacts; reacts != nil {
		t.Errorf("two rounds on: %+v", reacts)
	}
	if dead := do(t, s, strike); order(&dead.Encounter) != "Mara, Wren" {
		t.Error("a dead creature has a turn")
	}
}

func TestABlockUpdatesItsCreature(t *testing.T) {
	block := sheettest.Hound.Creature.Block()
	block.Name, block.HP = "SHADOW  hound", rules.Filled(1)
	s := do(t, sheet.NewGM("Table"), sheettest.Hound, sheet.PutBlock{Block: block}).Sheet
	if creatures := s.Encounter.Creatures; len(creatures) != 1 || creatures[0].HP != 1 || creatures[0].FullHP != 5 {
		t.Errorf("%+v", creatures)
	}
	block.Name, block.Damage = "Wasp", rules.Box{}
	refused(t, s, sheet.PutBlock{Block: block}, "needs its Damage")
}
