package session

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/sheettest"
)

func TestAListIsRestoredAndNeverTakenForAnother(t *testing.T) {
	lists := rapid.SliceOfN(rapid.IntRange(0, 3), 0, 6)
	sheettest.Check(t, func(t *rapid.T) {
		from, to := lists.Draw(t, "from"), lists.Draw(t, "to")
		forth, rest := diffList(from, to, equal)
		back, restBack := diffList(to, from, equal)
		if alike := slices.Equal(forth, back) && slices.Equal(rest, restBack); alike != slices.Equal(from, to) {
			t.Fatal("the two patches are alike:", alike)
		}
		if err := restore(forth, from, &rest); err != nil || !slices.Equal(rest, to) {
			t.Fatal(rest, err)
		}
	})
}

func TestAStepCarriesOnlyWhatChangedOfALargeTable(t *testing.T) {
	fightFrom := func(first int) sheet.Sheet {
		s := sheet.NewGM("Table")
		for i := first; i < first+sheet.MaxCombatants; i++ {
			creature := sheet.Creature{Name: fmt.Sprint("Hound ", i), HP: 5, FullHP: 5}
			s.Encounter.Creatures = append(s.Encounter.Creatures, creature)
			member, _ := s.Party.Member(fmt.Sprint("Roan ", i))
			s.Party.Members = append(s.Party.Members, member)
			s.Encounter.Favourites = append(s.Encounter.Favourites, creature)
			s.Encounter.Seen = append(s.Encounter.Seen, fmt.Sprint("message ", i))
			s.Encounter.Taken = append(s.Encounter.Taken, sheet.Taken{Round: 1, Creature: creature.Name})
		}
		return s
	}
	before, after := fightFrom(0), fightFrom(1)
	after.Encounter.Creatures[90].HP = 2
	for _, way := range [][2]sheet.Sheet{{before, after}, {after, before}} {
		step := diff(way[0], way[1])
		crossed, err := step.apply(way[0])
		if err != nil || !reflect.DeepEqual(crossed.Encounter, way[1].Encounter) || !slices.Equal(crossed.Party.Names(), way[1].Party.Names()) {
			t.Error("the step leads elsewhere", err)
		}
		if len(step.Sheet) > 1000 {
			t.Errorf("the step holds %d bytes", len(step.Sheet))
		}
	}
}
