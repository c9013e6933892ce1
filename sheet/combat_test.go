package sheet_test

import (
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

var (
	johann = library.Example()
	do     = sheettest.Do
	dice   = sheettest.Dice
)

func spot(slot sheet.Slot, stat rules.Stat) sheet.Spot { return sheet.Spot{Slot: slot, Stat: stat} }

func hurt(damage int, slot sheet.Slot, stat rules.Stat) sheet.Action {
	return sheet.TakeDamage{Damage: damage, IgnoreDefense: true, On: spot(slot, stat)}
}

func refused(t *testing.T, s sheet.Sheet, action sheet.Action, cause string) {
	t.Helper()
	if _, err := s.Do(action); err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("%T: got %v, want an error with %q", action, err, cause)
	}
}

func figures(r *sheet.Sheet) [4]int {
	now := func(figure sheet.Figure) int { return r.Figure(r.InControl(), figure) }
	return [4]int{now(sheet.ToHit), now(sheet.ToDefend), now(sheet.Damage), now(sheet.Defense)}
}

func TestFiguresFollowStatsSettingsAndGear(t *testing.T) {
	shield := sheet.Item{Power: sheet.Power{Bonuses: sheet.Bonuses{sheet.Defense: 2, sheet.ToHit: -1}}, Count: 3}
	stowed, spent := shield, shield
	stowed.Off, spent.Count = true, 0
	for name, c := range map[string]struct {
		action sheet.Action
		want   [4]int
	}{
		"as it stands":          {sheet.MindGapCheck{}, [4]int{1, 1, 3, 1}},
		"ACC injured":           {hurt(3, 1, rules.ACC), [4]int{-2, 1, 3, 1}},
		"least damage, + power": {hurt(5, 1, rules.POW), [4]int{1, 1, 2, 1}},
		"other settings":        {sheet.SetSettings{Settings: rules.Settings{ToHit: rules.POW, ToDefend: rules.NoStat, Defense: rules.POW}}, [4]int{2, 0, 3, 3}},
		"Defense stops at 0":    {sheet.SetDefense{Slot: 1, Defense: -2}, [4]int{1, 1, 3, 0}},
		"an item counts once":   {sheet.PutItem{Index: sheet.Add, Item: shield}, [4]int{0, 1, 3, 3}},
		"switched off":          {sheet.PutItem{Index: sheet.Add, Item: stowed}, [4]int{1, 1, 3, 1}},
		"none left":             {sheet.PutItem{Index: sheet.Add, Item: spent}, [4]int{1, 1, 3, 1}},
	} {
		if got := figures(&do(t, johann, c.action).Sheet); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if got := johann.Sum(1, sheet.Damage).String(); got != "Damage 3: POW +2, Bone Spurs +1" {
		t.Errorf("Damage comes from %v", got)
	}
}

func TestMeleeDealsAndTakes(t *testing.T) {
	fight := do(t, johann, sheettest.Hound).Sheet
	attack := sheet.MeleeAttack{Target: "shadow hound", Throw: dice("3,2,6")}
	if unplaced := do(t, fight, attack); unplaced.Unplaced != 2 || unplaced.Incomplete() == nil {
		t.Errorf("with no stat chosen, %d is left to place", unplaced.Unplaced)
	}
	attack.On = spot(1, rules.POW)
	after := do(t, fight, attack)
	if hp, pow := after.Encounter.Creatures[0].HP, after.Score(attack.On).Injured; hp != 2 || pow != rules.Filled(0) {
		t.Errorf("HP %d and POW %v: the blow must be dealt with the POW from before the injury", hp, pow)
	}
	if fight.Encounter.Creatures[0].HP != 5 || fight.Score(attack.On).Injured.Filled {
		t.Error("the action changed the sheet that it began with")
	}

	killing := do(t, after.Sheet, attack)
	if !killing.Encounter.Creatures[0].Dead() || killing.Score(attack.On).Current() != -2 {
		t.Errorf("a killing blow must not cancel the To Defend die: %s", killing.Effect)
	}
	refused(t, killing.Sheet, attack, "is dead")
}

func TestMeleeNeverHasDIS(t *testing.T) {
	after := do(t, johann, sheettest.Hound, hurt(1, 1, rules.ACC), sheet.MeleeAttack{Target: "Shadow Hound", Throw: dice("6,5,1")})
	if fought := after.Events[0].(sheet.Fought); fought.Melee.Hit.Total() != 6 || !fought.Melee.Defend.Passes() {
		t.Errorf("got %+v", fought.Melee)
	}
}

func TestRanged(t *testing.T) {
	archer := sheettest.Hound
	archer.Creature.Name, archer.Creature.Ranged = "Archer", true
	aim := sheet.PutItem{Index: sheet.Add, Item: sheet.Item{Power: sheet.Power{Bonuses: sheet.Bonuses{sheet.ToHit: 5}}, Count: 1}}
	fight := do(t, johann, sheettest.Hound, archer, aim).Sheet
	shot := func(target, faces string) sheet.RangedAttack {
		return sheet.RangedAttack{Target: target, OneAreaAway: true, Seen: true, Throw: dice(faces)}
	}
	if hit := do(t, fight, shot("Shadow Hound", "4,4,3")); hit.Encounter.Creatures[0].HP != 2 {
		t.Errorf("12 against T#12: %s", hit.Effect)
	}
	if miss := do(t, fight, shot("Shadow Hound", "4,3,3")); miss.Encounter.Creatures[0].HP != 5 || miss.Unplaced != 0 {
		t.Errorf("a miss, which no To Hit bonus saves, against a creature that cannot shoot: %s", miss.Effect)
	}
	if miss := do(t, fight, shot("Archer", "4,3,3")); miss.Unplaced != 2 {
		t.Errorf("a miss against one that can: %s", miss.Effect)
	}
	refused(t, fight, sheet.RangedAttack{Target: "Archer", Seen: true}, "one Area away")
	refused(t, fight, sheet.RangedAttack{Target: "Archer", OneAreaAway: true}, "seen")
	refused(t, do(t, fight, sheet.DeleteItem{Index: 0}).Sheet, shot("Archer", "6,6,6"), "no ranged weapon")
}

func TestAnInjuredStatTestsWithDISButInitiativeDoesNot(t *testing.T) {
	tested := do(t, johann, sheet.SkillTest{Stat: rules.DUR, Terms: sheet.Terms{DIS: true, TN: rules.Filled(9)}, Throw: dice("3,5,6")})
	if result := tested.Events[0].(sheet.Tested).Result; result.Total != 8 || result.Verdict != rules.Failure {
		t.Errorf("DIS must not stack: %+v", result)
	}
	rolled := do(t, johann, hurt(2, 1, rules.SPD), sheet.InitiativeRoll{Throw: dice("6")})
	if got := rolled.Events[0].(sheet.RolledInitiative).Check.Total(); got != 5 {
		t.Errorf("initiative %d", got)
	}
}

func TestDamage(t *testing.T) {
	if stopped := do(t, johann, sheet.TakeDamage{Damage: 1, On: spot(1, rules.ACC)}); stopped.Identity(1).Scores != johann.Identity(1).Scores {
		t.Error("damage that Defense stops must be no injury")
	}
	refused(t, johann, hurt(1, 2, rules.ACC), "active Identity")

	settings := rules.DefaultSettings
	settings.DamageGoesTo = rules.UninjuredStat
	refused(t, do(t, johann, sheet.SetSettings{Settings: settings}).Sheet, hurt(1, 1, rules.DUR), "injured already")

	after := do(t, johann, hurt(2, 1, rules.SPD))
	want := "SPD tests gain DIS. 2 of 6 injured. To Defend +1 → -1, Initiative +1 → -1."
	if got := sheet.Consequences(&johann, &after.Sheet, spot(1, rules.SPD)); got != want {
		t.Errorf("got %q", got)
	}
}
