package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/sheettest"
)

func gain(item sheet.Item) sheet.Action {
	item.Count = max(item.Count, 1)
	return sheet.PutItem{Index: sheet.Add, Item: item}
}

func adding(name string, figure sheet.Figure, bonus int) sheet.Power {
	power := sheet.Power{Name: name}
	power.Bonuses[figure] = bonus
	return power
}

// archer has POW +1, no powers, and a bow (0), a knife (1) and two arrows (2).
func archer(t *testing.T) sheet.Sheet {
	bare := johann
	bare.Items = nil
	hound := sheettest.Hound
	hound.Creature.HP = 20
	return do(t, bare, hound, sheet.DeletePower{Slot: 1}, sheet.SetBase{Spot: spot(1, rules.POW), Base: 1},
		gain(sheet.Item{Power: adding("Bow", sheet.Damage, 1), Ranged: true, Spends: "arrows"}),
		gain(sheet.Item{Power: adding("Knife", sheet.Damage, 1), Melee: true}),
		gain(sheet.Item{Power: sheet.Power{Name: "Arrows"}, Count: 2})).Sheet
}

func attack(kind sheet.RollKind, grip sheet.Grip, faces string) sheet.Roll {
	return sheet.Request{Kind: kind, Target: "Shadow Hound", Weapon: grip, OneAreaAway: true, Seen: true}.Roll(dice(faces))
}

func TestAnAttackUsesOneWeapon(t *testing.T) {
	s := archer(t)
	axe := gain(sheet.Item{Power: adding("Axe", sheet.Damage, 3), Melee: true})
	withKnife := do(t, s, axe).Sheet
	withKnife.Wielded.Melee.Weapon = "knife"
	lostKnife := do(t, withKnife, sheet.DeleteItem{Index: 1}).Sheet
	for name, c := range map[string]struct {
		sheet sheet.Sheet
		roll  sheet.Roll
		deals int
	}{
		"the knife":                  {s, attack(sheet.ForMelee, sheet.Grip{}, "6,6,6"), 2},
		"the bow":                    {s, attack(sheet.ForRanged, sheet.Grip{}, "6,6,6"), 2},
		"bare hands":                 {s, attack(sheet.ForMelee, sheet.Grip{Bare: true}, "6,6,6"), 1},
		"the best":                   {do(t, s, axe).Sheet, attack(sheet.ForMelee, sheet.Grip{}, "6,6,6"), 4},
		"the one remembered":         {withKnife, attack(sheet.ForMelee, sheet.Grip{}, "6,6,6"), 2},
		"the one named":              {withKnife, attack(sheet.ForMelee, sheet.Grip{Weapon: "AXE"}, "6,6,6"), 4},
		"the best once that is gone": {lostKnife, attack(sheet.ForMelee, sheet.Grip{}, "6,6,6"), 4},
		"a ring with any weapon":     {do(t, s, gain(sheet.Item{Power: adding("Ring", sheet.Damage, 1)})).Sheet, attack(sheet.ForRanged, sheet.Grip{}, "6,6,6"), 3},
	} {
		if dealt := 20 - do(t, c.sheet, c.roll).Encounter.Creatures[0].HP; dealt != c.deals {
			t.Errorf("%s deals %d, want %d", name, dealt, c.deals)
		}
	}
	refused(t, s, attack(sheet.ForMelee, sheet.Grip{Weapon: "Bow"}, "6,6,6"), "melee weapons (Knife)")
}

func TestAShotSpendsAnArrow(t *testing.T) {
	s, miss := archer(t), attack(sheet.ForRanged, sheet.Grip{}, "1,1,1")
	bolts := s.Items[2]
	bolts.Name = "Bolts"
	empty := do(t, s, miss, sheet.PutItem{Index: 2, Item: bolts}, miss, miss)
	if empty.Items[2].Count != 0 {
		t.Errorf("%d are left", empty.Items[2].Count)
	}
	refused(t, empty.Sheet, miss, "Bow needs Bolts")
}

var tracker = sheet.Power{Name: "Tracker", Tests: [6]int{rules.INT: 2, rules.DUR: 1}, Called: true, Uses: sheet.Uses{Left: 1, Full: 1}}

func TestACalledBonusIsSpentAndComesBackWithSleep(t *testing.T) {
	s := do(t, johann, sheet.PutPower{Slot: 1, Index: sheet.Add, Power: tracker}).Sheet
	request := sheet.Request{Stat: rules.INT}
	if plan, _ := request.Plan(&s); plan.Modifier != -1 || len(plan.Offers) != 1 || plan.Offers[0].Ticked || plan.Offers[0].Adds != "+2 INT tests" {
		t.Errorf("before the call: %+v", plan)
	}
	request, err := request.Calling(&s, "tracker")
	sheettest.Must(t, err)
	rolled := do(t, s, request.Roll(dice("3,3,3")))
	if got := rolled.Sums[0].String(); got != "MOD 1: INT -1, Tracker +2" {
		t.Error(got)
	}
	if plan, _ := request.Plan(&rolled.Sheet); plan.Modifier != -1 {
		t.Error("a spent bonus still counts")
	}
	if _, err := request.Calling(&rolled.Sheet, "Tracker"); err == nil {
		t.Error("a spent bonus can be called on")
	}
	left := func(actions ...sheet.Action) int {
		return do(t, rolled.Sheet, actions...).Identity(1).Powers[1].Uses.Left
	}
	if left(sheet.BeginSleep{}, sheet.Interrupt{}) != 0 || left(sheet.BeginSleep{Into: 2}, sheet.FinishSleep{Heal: spot(1, rules.DUR)}) != 1 {
		t.Error("only a finished sleep brings a use back")
	}
	request.Stat = rules.DUR
	if plan, _ := request.Plan(&s); !plan.HasDIS() || plan.Modifier != 1 {
		t.Errorf("a bonus never removes DIS: %+v", plan.Tests)
	}
	request.TN = rules.Filled(8)
	if do(t, s, request.Roll(roller.Throw{})).Identity(1).Powers[1].Uses.Left != 1 {
		t.Error("an Easy test spent a use")
	}
}

func TestAnUncalledBonusIsSpentOnlyWhenItCounts(t *testing.T) {
	ward := adding("Ward", sheet.Defense, 5)
	ward.Uses = sheet.Uses{Left: 2, Full: 2, Return: sheet.ByGMsWord}
	s := do(t, archer(t), gain(sheet.Item{Power: ward})).Sheet
	for want, actions := range [][]sheet.Action{
		{attack(sheet.ForMelee, sheet.Grip{}, "6,1,6"), sheet.TakeDamage{Damage: 4}, sheet.BeginSleep{}, sheet.FinishSleep{Heal: spot(1, rules.DUR)}},
		{sheet.UsePower{Source: sheet.Source{Index: 3}}},
		{attack(sheet.ForMelee, sheet.Grip{}, "6,6,6"), hurt(1, 1, rules.INT)},
	} {
		if got := do(t, s, actions...).Items[3].Uses.Left; got != want {
			t.Errorf("%d uses are left, want %d", got, want)
		}
	}
	refused(t, s, sheet.UsePower{Source: sheet.Source{Slot: 2}}, "active Identity")
}

func TestOneUseServesOneOwedTest(t *testing.T) {
	calm := sheet.Power{Name: "Calm", Tests: [6]int{rules.CHA: 9}, Uses: sheet.Uses{Left: 1, Full: 1}}
	s := do(t, johann, sheet.PutPower{Slot: 1, Index: sheet.Add, Power: calm}, sheet.PassTime{Hours: 7 * rules.Day}).Sheet
	if plan, _ := (sheet.MindGapTest{}).Plan(&s); len(plan.Tests) != 7 || strings.Count(plan.OnRPoL(), "3d6") != 6 {
		t.Errorf("%d tests ask for %s", len(plan.Tests), plan.OnRPoL())
	}
	if after := do(t, s, sheet.MindGapTest{Throw: dice("1,1,1,1,1,1")}); after.MindGap != 6 {
		t.Error(after.Effect)
	}
}

func TestRevealingOneSecretRollDoesNotRevealTheNext(t *testing.T) {
	first := []roller.Throw{dice("11:18, Today: Secret Roll: Johann rolled 4 using 1d6.")}
	next := []roller.Throw{dice("11:20, Today: Secret Roll: Johann rolled 2 using 1d6.")}
	tick, revealed := johann.TogglePrivate(first, nil)
	if tick || johann.PostsPrivately(first, revealed) || !johann.PostsPrivately(slices.Concat(first, next), revealed) {
		t.Errorf("the tick is %v, with %q revealed", tick, revealed)
	}
	ticked := johann
	ticked.Private = true
	if !ticked.PostsPrivately(first, revealed) || !ticked.PostsPrivately(nil, nil) {
		t.Error("the sheet's tick is ignored")
	}
}

func TestTheJournalSaysWhatChanged(t *testing.T) {
	moss := johann.Items[1]
	moss.Name, moss.Melee = "Moss", true
	for want, action := range map[string]sheet.Action{
		"Glow moss 3 → 1250.":                                 sheet.SetCount{Index: 1, Count: 1250},
		"Moss was named Glow moss; (plain) → (melee weapon).": sheet.PutItem{Index: 1, Item: moss},
		"Moved Humming cube to place 1.":                      sheet.Move{From: 2},
		"The Vicious's DUR is no longer injured.":             sheet.SetInjured{Spot: spot(1, rules.DUR)},
	} {
		if got := do(t, johann, action).Effect; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
