package rules

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func ExampleTest_Resolve() {
	result := Test{DIS: true, TN: Filled(9)}.Resolve(Roll{Faces: []int{3, 5, 6}})
	fmt.Println(result.Total, result.Verdict)
	// Output: 8 Failure
}

func TestDISLeavesOutOneDieOnATie(t *testing.T) {
	if got := (Test{DIS: true}).Resolve(Roll{Faces: []int{6, 6, 2}}); got.Total != 8 || got.Verdict != NoVerdict {
		t.Errorf("got %+v, want 8 and no verdict", got)
	}
}

func TestOnlyMindGapTestsRollAtEasyTargets(t *testing.T) {
	roll := Roll{Faces: []int{1, 1, 2}}
	if got := (Test{Modifier: 1, TN: Filled(6), AlwaysRolled: true}).Resolve(roll); got.Total != 5 || got.Verdict != Failure {
		t.Errorf("Mind Gap test: %+v", got)
	}
	if got := (Test{TN: Filled(8)}).Resolve(roll); got.Verdict != Success {
		t.Errorf("Easy test: %+v", got)
	}
}

func TestMeleeReadsDiceInOrder(t *testing.T) {
	melee := Melee{Hit: Check{Modifier: 1, Target: Filled(3)}, Defend: Check{Modifier: 1, Target: Filled(4)}}.With([3]int{3, 2, 6})
	if melee.Hit.Total() != 4 || !melee.Hit.Passes() || melee.Defend.Total() != 3 || !melee.Defend.Fails() || melee.React != 6 {
		t.Errorf("got %+v", melee)
	}
	if hit, defend := Percent(melee.Hit.Chance()), Percent(melee.Defend.Chance()); hit != "83%" || defend != "67%" {
		t.Errorf("chances %s and %s", hit, defend)
	}
	if tn := RangedTN(3); tn != 12 {
		t.Errorf("ranged T#%d", tn)
	}
}

func TestInjuriesStackAndHealAPointAtATime(t *testing.T) {
	score := Score{Base: 2}.Hurt(3)
	if score.Current() != -1 || score.Hurt(1).Current() != -2 {
		t.Fatalf("got %+v", score)
	}
	score = score.Hurt(1).Heal().Heal().Heal()
	if !score.Injured.Filled || score.Heal().Injured.Filled {
		t.Errorf("the fourth sleep should clear %+v", score)
	}
	if got := (Score{2, Filled(1)}).Wither(); got != (Score{1, Filled(0)}) {
		t.Errorf("a permanent loss gave %+v", got)
	}
}

func TestDaysAwakeFallDue(t *testing.T) {
	for days, want := range map[int]int{6: 0, 7: 1, 9: 3} {
		if _, due := (Clock{}).Pass(days*Day, Covered, false); len(due) != want {
			t.Errorf("%d days owe %d points, want %d", days, len(due), want)
		}
	}
}

func TestOnlyAFullDayInShelterResetsTheVast(t *testing.T) {
	for sheltered, want := range map[int][]int{18: {6, 7, 8, 9}, 24: {6, 7, 8, 6}} {
		clock, first := Clock{}.Pass(72, Vast, false)
		clock, _ = clock.Pass(sheltered, Shelter, false)
		_, second := clock.Pass(24, Vast, false)
		var got []int
		for _, due := range append(first, second...) {
			got = append(got, due.TN)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d h of shelter: tests at %v, want %v", sheltered, got, want)
		}
	}
}

func TestWaysInTheRules(t *testing.T) {
	for test, want := range map[Test]int{{}: 160, {Modifier: 2}: 196, {DIS: true}: 23, {Modifier: -1, DIS: true}: 11} {
		test.TN = Filled(9)
		if got := test.Ways(); got != want {
			t.Errorf("%+v succeeds in %d, want %d", test, got, want)
		}
	}
}

func TestOddsMatchEnumeration(t *testing.T) {
	for _, dis := range []bool{false, true} {
		for modifier := -4; modifier <= 4; modifier++ {
			for tn := range 25 {
				test := Test{Modifier: modifier, DIS: dis, TN: Filled(tn), AlwaysRolled: true}
				want := 0
				for n := range Outcomes {
					if test.Resolve(Roll{Faces: []int{n%6 + 1, n/6%6 + 1, n/36 + 1}}).Verdict == Success {
						want++
					}
				}
				below := test.Odds().AtMost(tn - 1)
				if test.Ways() != want || math.Abs(1-below-float64(want)/Outcomes) > 1e-12 {
					t.Fatalf("%+v: %d ways and %v below, want %d", test, test.Ways(), below, want)
				}
			}
		}
	}
}

func TestPercentNeverClaimsCertainty(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1.0 / 216: "<1%", 215.0 / 216: ">99%", 1: "100%", 0.125: "13%"} {
		if got := Percent(chance); got != want {
			t.Errorf("Percent(%v) = %s, want %s", chance, got, want)
		}
	}
}

func TestInitiativeTies(t *testing.T) {
	five := Filled(5)
	order := []Combatant{
		{"Wolf", true, five}, {"Ant", true, five}, {"Late", false, Box{}}, {"zed", false, five},
		{"Fay", false, five}, {"Émile", false, five}, {"Slow", false, Filled(-1)}, {"Quick", true, Filled(6)},
	}
	SortByInitiative(order)
	var got []string
	for _, combatant := range order {
		got = append(got, combatant.Name)
	}
	if want := []string{"Quick", "Émile", "Fay", "zed", "Wolf", "Ant", "Slow", "Late"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]int{"+2": 2, "−1\u00a0\t": -1, "4+": 4} {
		if got, err := ParseNumber(text); got != want || err != nil {
			t.Errorf("%q gave %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "-", "1.5", "10000", "two"} {
		if _, err := ParseNumber(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestParseSum(t *testing.T) {
	for text, want := range map[string]int{"1250-35": 1215, "1,250 – 35 + 5": 1220, "+5": 15, "-3": 7, "0": 0} {
		if got, err := ParseSum(text, 10); got != want || err != nil {
			t.Errorf("%q is %d, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "12-", "1,25", "1 2", "2x3", "1.5", "1--2", "9999999999999"} {
		if got, err := ParseSum(text, 10); err == nil {
			t.Errorf("%q is %d", text, got)
		}
	}
}
