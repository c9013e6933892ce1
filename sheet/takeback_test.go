package sheet_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
)

type actions = []sheet.Action

// takingBackTheFirst plays some actions, and gives the action that takes back the first of them.
func takingBackTheFirst(t *testing.T, s sheet.Sheet, played actions) (sheet.Sheet, sheet.TakeBack) {
	var events []sheet.Past
	for i, action := range played {
		outcome := do(t, s, action)
		events = append(events, sheet.Past{Title: outcome.Title, When: fmt.Sprint("day ", i), Change: outcome.Change(&s)})
		s = outcome.Sheet
	}
	return s, sheet.TakeBack{Event: events[0], Later: events[1:]}
}

func numbers(s *sheet.Sheet) string {
	return fmt.Sprint(s.Condition, s.Identities, s.Items, s.Encounter.Creatures)
}

var (
	wounding = sheet.MeleeAttack{Target: "Shadow Hound", Throw: dice("3,2,6"), On: spot(1, rules.INT)}
	shooting = attack(sheet.ForRanged, sheet.Grip{}, "6,6,6")
	twoDays  = sheet.PassTime{Hours: 2 * rules.Day}
)

func TestTakingBackIsAsIfItNeverHappened(t *testing.T) {
	s := do(t, archer(t), sheet.PutPower{Slot: 1, Index: sheet.Add, Power: tracker}).Sheet
	use, sleep := sheet.UsePower{Source: sheet.Source{Slot: 1}}, actions{sheet.BeginSleep{}, sheet.FinishSleep{Heal: spot(1, rules.DUR)}}
	bolts := s.Items[2]
	bolts.Name = "Bolts"
	for name, played := range map[string]actions{
		"an injury":                {wounding, hurt(1, 1, rules.INT), shooting, twoDays},
		"after the fight is over":  {wounding, sheet.EndFight{}, sheettest.Hound},
		"a shot":                   {shooting, shooting, sheet.Move{From: 2}},
		"a failed test":            {sheet.MindGapTest{Throw: dice("1,1,1")}, sheet.MindGapTest{Throw: dice("1,1,2")}},
		"time, with more after it": {twoDays, sheet.PassTime{Hours: 30}, sheet.PassTime{Hours: 5, Place: rules.Covered}},
		"time, before a sleep":     append(actions{sheet.PassTime{Hours: 70}}, sleep...),
		"a day of shelter":         {sheet.PassTime{Hours: 24, Place: rules.Shelter}, twoDays},
		"a use":                    {use, twoDays},
	} {
		after, back := takingBackTheFirst(t, s, played)
		got, want := &do(t, after, back).Sheet, &do(t, s, played[1:]...).Sheet
		if name == "time, with more after it" || name == "a day of shelter" {
			got.Owed, want.Owed = sorted(got.Owed), sorted(want.Owed)
		}
		if numbers(got) != numbers(want) {
			t.Errorf("%s:\n got %s\nwant %s", name, numbers(got), numbers(want))
		}
	}

	after, back := takingBackTheFirst(t, s, actions{sheet.SetCount{Index: 2, Count: 9}, sheet.PutItem{Index: 2, Item: sheet.Item{Power: bolts.Power, Count: 8}}})
	if got := do(t, after, back).Effect; got != "Taken back: Change count. Count of Bolts 8 to 1." {
		t.Error(got)
	}
	after, back = takingBackTheFirst(t, s, actions{wounding, twoDays})
	if got := do(t, after, back).Effect; got != "Taken back: Melee. INT is no longer injured. Shadow Hound HP 18 to 20." {
		t.Error(got)
	}
}

func sorted(owed []sheet.Owed) []sheet.Owed {
	return slices.SortedFunc(slices.Values(owed), func(a, b sheet.Owed) int { return a.TN - b.TN })
}

func TestLaterEventsThatMakeItUnclearAreNamed(t *testing.T) {
	s := archer(t)
	weak := s.Encounter.Creatures[0]
	weak.HP = 3
	s = do(t, s, sheet.EditCreature{Name: weak.Name, Creature: weak}).Sheet
	moved := s.Correction()
	moved.Clock.HoursAwake = 1
	for want, played := range map[string]actions{
		"Finish Deep Sleep": {hurt(2, 1, rules.INT), sheet.BeginSleep{}, sheet.FinishSleep{Heal: spot(1, rules.INT)}, hurt(3, 1, rules.INT)},
		"Ranged attack":     {wounding, shooting},
		"Mind Gap test":     {sheet.PassTime{Hours: 24}, sheet.MindGapTest{Throw: dice("1,1,1")}},
		"Correct the sheet": {sheet.PassTime{Hours: 1}, moved},
		"Time passes":       {sheet.BeginSleep{}, sheet.PassTime{Hours: 1}},
	} {
		after, back := takingBackTheFirst(t, s, played)
		_, err := after.Do(back)
		if unclear, ok := errors.AsType[*sheet.UnclearError](err); !ok || len(unclear.Later) != 1 || unclear.Later[0].Title != want {
			t.Errorf("want %s named, got %v", want, err)
		}
	}
}

func TestTakingBackTheLastEventRestoresItsNumbers(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		before := sheettest.Played(t, johann)
		outcome, err := before.Do(sheettest.Action(t, &before))
		if err != nil || before.Dead() || outcome.Events == nil || !outcome.Change(&before).Reversible() {
			return
		}
		back, err := outcome.Do(sheet.TakeBack{Event: sheet.Past{Change: outcome.Change(&before)}})
		if err != nil {
			t.Fatalf("%s: %v", outcome.Effect, err)
		}
		if left := back.Change(&before); left != nil {
			t.Fatalf("after %s, %+v is left", outcome.Effect, left)
		}
	})
}

func TestAChangeAsJournalsHoldIt(t *testing.T) {
	const stored = `{"stats":[{"identity":1,"stat":3,"wound":[2,1]}],"tallies":[{"of":"uses","identity":1,"name":"Tracker","from":0,"to":1}],` +
		`"time":{"before":{"Place":0,"HoursAwake":102,"VastHours":78,"ShelterHours":0},"after":{"Place":0,"HoursAwake":0,"VastHours":96,"ShelterHours":0},` +
		`"spells":[{"hours":18,"place":0,"asleep":true,"rested":true}]},"fell_due":[{"toll":0,"tn":9}],` +
		`"control":[{"active":1,"sleep":{"Asleep":true,"Into":2,"Hours":0}},{"active":2}]}`
	spent := tracker
	spent.Uses.Left = 0
	asleep := do(t, johann, sheet.PutPower{Slot: 1, Power: spent}, sheet.BeginSleep{Into: 2}).Sheet
	var read *sheet.Change
	sheettest.Must(t, json.Unmarshal([]byte(stored), &read))
	if want := do(t, asleep, sheet.FinishSleep{Heal: spot(1, rules.DUR)}).Change(&asleep); !reflect.DeepEqual(read, want) {
		t.Errorf("read %+v, want %+v", read, want)
	}
}
