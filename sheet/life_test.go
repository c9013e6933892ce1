package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
)

// rested is the example with both clocks at 0.
func rested(t *testing.T) sheet.Sheet {
	t.Helper()
	correct := johann.Correction()
	correct.Clock = rules.Clock{}
	return do(t, johann, correct).Sheet
}

func owedTargets(c *sheet.Condition) (targets []int) {
	for _, at := range c.Owing(rules.MindGapTest) {
		targets = append(targets, c.Owed[at].TN)
	}
	return targets
}

func lastBreath(slot sheet.Slot) (blows []sheet.Action) {
	for _, stat := range []rules.Stat{rules.DUR, rules.ACC, rules.SPD, rules.INT, rules.CHA, rules.POW} {
		blows = append(blows, hurt(1, slot, stat))
	}
	return blows
}

func TestFourSleepsClearFourDamage(t *testing.T) {
	acc := spot(1, rules.ACC)
	s := do(t, johann, sheet.SetBase{Spot: acc, Base: 2}, hurt(3, 1, rules.ACC), hurt(1, 1, rules.ACC)).Sheet
	for _, want := range []rules.Box{rules.Filled(-2), rules.Filled(-1), rules.Filled(0), rules.Filled(1)} {
		if got := s.Score(acc).Injured; got != want {
			t.Fatalf("INJURED %v, want %v", got, want)
		}
		s = do(t, s, sheet.BeginSleep{Place: rules.Covered}, sheet.FinishSleep{Heal: acc}).Sheet
	}
	if s.Score(acc).Injured.Filled || s.Clock.HoursAwake != 0 {
		t.Errorf("after four sleeps: %+v, awake %d", s.Score(acc), s.Clock.HoursAwake)
	}
}

func TestASwapTakesEffectOnWaking(t *testing.T) {
	asleep := do(t, johann, sheet.BeginSleep{Into: 2}).Sheet
	if asleep.Active != 1 {
		t.Error("the swap came before waking")
	}
	refused(t, asleep, sheet.SkillTest{Throw: dice("1,2,3")}, "Deep Sleep")
	refused(t, asleep, sheet.FinishSleep{}, "choose the injured stat")
	refused(t, asleep, sheet.PassTime{Hours: 19}, "18 hours left")

	woken := do(t, asleep, sheet.PassTime{Hours: 5}, sheet.FinishSleep{Heal: spot(3, rules.SPD)})
	if woken.Active != 2 || woken.Score(spot(3, rules.SPD)).Injured.Filled || !slices.Equal(owedTargets(&woken.Condition), []int{9}) {
		t.Errorf("18 hours in the Vast must swap, heal another Identity and call for a test: %s", woken.Effect)
	}
}

func TestABrokenSleep(t *testing.T) {
	plain := do(t, johann, sheet.BeginSleep{}, sheet.Interrupt{Hours: 3})
	if plain.Lost || plain.Sleep.Asleep || plain.Clock.HoursAwake != 102 || plain.Identities[0].Scores != johann.Identities[0].Scores {
		t.Errorf("with no swap it only fails to heal: %+v", plain.Condition)
	}
	swapping := do(t, johann, sheet.BeginSleep{Into: 2}).Sheet
	if !do(t, swapping, sheet.TakeDamage{Damage: 1}).Sleep.Asleep {
		t.Error("damage that Defense stopped woke the sleeper")
	}
	if !do(t, swapping, sheet.TakeDamage{Damage: 2, On: spot(1, rules.INT)}).Lost {
		t.Error("damage past Defense must break the swap")
	}
}

func TestLost(t *testing.T) {
	blade := sheet.PutItem{Index: sheet.Add, Item: sheet.Item{Power: sheet.Power{Bonuses: sheet.Bonuses{sheet.Damage: 2}}, Count: 1}}
	lost := do(t, johann, blade, sheet.BeginSleep{Into: 2}, sheet.Interrupt{}).Sheet
	if got := figures(&lost); got != [4]int{0, 0, 3, 0} {
		t.Errorf("only items count while Lost: %v", got)
	}
	plan, err := sheet.SkillTest{Stat: rules.POW}.Plan(&lost)
	if err != nil {
		t.Fatal(err)
	}
	if test := plan.Tests[0]; test.Modifier != 0 || !test.DIS {
		t.Errorf("test %+v", test)
	}
	lost = do(t, lost, sheet.TakeDamage{Damage: 2, On: spot(2, rules.POW)}).Sheet
	if got := lost.Score(spot(2, rules.POW)).Current(); got != 1 {
		t.Errorf("damage comes off the real value: %d", got)
	}
	refused(t, lost, sheet.BeginSleep{}, "choose an Identity")
	if !do(t, lost, sheet.BeginSleep{Into: 1}, sheet.Interrupt{}).Lost {
		t.Error("only a finished sleep ends it")
	}
	found := do(t, lost, sheet.BeginSleep{Into: 1}, sheet.FinishSleep{Heal: spot(2, rules.POW)})
	if got := figures(&found.Sheet); found.Lost || got != [4]int{1, 1, 5, 1} {
		t.Errorf("afterwards: %v", got)
	}
}

func TestLastBreathAndDeath(t *testing.T) {
	first := do(t, johann, lastBreath(1)...)
	if first.Dying != "The Vicious" || first.Dead() {
		t.Fatalf("got %q: %s", first.Dying, first.Effect)
	}
	refused(t, first.Sheet, sheet.SkillTest{}, "no Identity has taken over")
	refused(t, first.Sheet, hurt(1, 1, rules.ACC), "is dead")
	refused(t, first.Sheet, sheet.BeginSleep{Into: 1}, "is dead")
	refused(t, do(t, first.Sheet, sheet.BeginSleep{Into: 2}).Sheet, sheet.FinishSleep{Heal: spot(1, rules.ACC)}, "is dead")
	refused(t, johann, sheet.TakeOver{By: 2}, "only after")

	last := do(t, first.Sheet, slices.Concat([]sheet.Action{sheet.TakeOver{By: 2}}, lastBreath(2), []sheet.Action{sheet.TakeOver{By: 3}}, lastBreath(3))...)
	if !last.Dead() || !strings.Contains(last.Effect, "Johann is dead") {
		t.Fatal(last.Effect)
	}
	refused(t, last.Sheet, sheet.PassTime{Hours: 1}, "Johann is dead")

	revive := last.Correction()
	revive.Scores[2][rules.POW].Injured, revive.Reason = rules.Box{}, "a miscount"
	if revived := do(t, last.Sheet, revive); revived.Dead() || !strings.Contains(revived.Effect, "(a miscount)") {
		t.Error(revived.Effect)
	}
}

func TestTheVastAndTrueShelter(t *testing.T) {
	for shelter, want := range map[int][]int{18: {6, 7, 8, 9}, 24: {6, 7, 8, 6}} {
		after := do(t, rested(t), sheet.PassTime{Hours: 72}, sheet.PassTime{Hours: shelter, Place: rules.Shelter}, sheet.PassTime{Hours: 24})
		if got := owedTargets(&after.Condition); !slices.Equal(got, want) {
			t.Errorf("%d hours of shelter: tests at %v", shelter, got)
		}
	}
}

func TestOneLineSettlesSeveralTests(t *testing.T) {
	owing := do(t, rested(t), sheet.PassTime{Hours: 72}).Sheet
	after := do(t, owing, sheet.MindGapTest{Throw: dice("Johann rolled 4,9 using 3d6,3d6 with rolls of 1,1,2,3,3,3.")})
	if after.MindGap != 6 || !slices.Equal(owedTargets(&after.Condition), []int{8}) {
		t.Errorf("%s, owing %v", after.Effect, after.Owed)
	}
	refused(t, after.Sheet, sheet.MindGapTest{Throw: dice("1,1,1,2,2,2")}, "2 rolls for 1 test")

	fatal := do(t, owing, sheet.SetMindGap{MindGap: 1}, sheet.MindGapTest{Throw: dice("1,1,1,1,1,1")})
	if !fatal.Dead() || fatal.MindGap != 0 {
		t.Error(fatal.Effect)
	}
}

func TestPermanentLosses(t *testing.T) {
	for days, want := range map[int]int{6: 0, 7: 1, 9: 3} {
		if got := len(do(t, rested(t), sheet.PassTime{Hours: days * rules.Day, Place: rules.Covered}).Owed); got != want {
			t.Errorf("%d days awake: %d owed", days, got)
		}
	}
	dur := spot(1, rules.DUR)
	owing := do(t, rested(t), sheet.SetInjured{Spot: dur, Injured: rules.Filled(1)}, sheet.PassTime{Hours: 168, Place: rules.Covered}).Sheet
	refused(t, owing, sheet.PayLoss{On: spot(1, rules.POW)}, "INT or DUR")
	if got := *do(t, owing, sheet.PayLoss{On: dur}).Score(dur); got != (rules.Score{Base: 1, Injured: rules.Filled(0)}) {
		t.Errorf("both boxes must drop: %+v", got)
	}
	swapped := do(t, owing, sheet.BeginSleep{Into: 2, Place: rules.Covered}, sheet.FinishSleep{Heal: dur}).Sheet
	refused(t, swapped, sheet.PayLoss{On: spot(2, rules.INT)}, "was awake when it fell due")
}

func TestAGMsFileHasNoRoan(t *testing.T) {
	table := do(t, sheet.NewGM("Table"), sheettest.Hound).Sheet
	for _, action := range []sheet.Action{hurt(1, 1, rules.ACC), sheet.PassTime{Hours: 1}, sheet.MindGapCheck{}, sheet.MeleeAttack{}, sheet.Correct{}} {
		refused(t, table, action, "has no Roan")
	}
}

func TestTheLimitOnAllTextCountsWhatWasThere(t *testing.T) {
	s, long := johann, strings.Repeat("x", sheet.MaxText)
	s.Notes, s.Items = nil, nil
	for len(s.Notes) < 4 {
		s.Notes, s.Items = append(s.Notes, sheet.Note{Text: long}), append(s.Items, sheet.Item{Power: sheet.Power{Text: long[10:]}})
	}
	s.Items = s.Items[:len(s.Items)-1]
	sheettest.Must(t, s.Validate())
	if _, err := s.Do(sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Text: long}}); err == nil || !strings.Contains(err.Error(), "over the limit of 4 MiB") {
		t.Error(err)
	}
}
