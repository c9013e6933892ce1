package shashnia

import (
	"errors"
	"math"
	"testing"

	"roan/rules"
	"roan/rules/roller"
)

func cupOf(t *testing.T, text string) *roller.Cup {
	t.Helper()
	throws, err := roller.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	cup, err := roller.NewCup(throws)
	if err != nil {
		t.Fatal(err)
	}
	return cup
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestScores(t *testing.T) {
	for _, c := range []struct {
		game Game
		dice string
		want int
	}{
		{HighFor(Great, Poor.Sides()), "1,2,4,4", 5},
		{HighFor(Terrible, 8), "8", 6},
		{HighFor(Fair, 2), "A rolled 9 using 2d6 with rolls of 4,5.", 3},
		{Chains{Rank: Terrible}, "6,6,6,2", 20},
		{Chains{Rank: Mediocre}, "6,5,6, 1,4", 10},
		{Low{rules.Dice{Count: 2, Sides: 10}, -1}, "3 9", 11},
		{Small{Sides: 3, From: 12}, "5", 2},
	} {
		if got, err := c.game.Play(cupOf(t, c.dice)); err != nil || got.Score != c.want {
			t.Errorf("%+v with %s scored %d, %v; want %d", c.game, c.dice, got.Score, err, c.want)
		}
	}
}

func TestGreatWithPoorOdds(t *testing.T) {
	odds := HighFor(Great, 4).Odds()
	for i, ways := range []float64{1, 15, 65, 108, 54, 12, 1} {
		if got := odds.Exactly(i+1) * 256; !near(got, ways) {
			t.Errorf("score %d comes up %v times, want %v", i+1, got, ways)
		}
	}
}

// enumerate plays every way that the dice can fall, up to depth of them.
func enumerate(t *testing.T, game Game, faces []int, chance float64, depth int, tally map[int]float64) {
	t.Helper()
	cup, _ := roller.NewCup([]roller.Throw{{Rolls: []roller.Roll{{Faces: append([]int{}, faces...)}}}})
	scored, err := game.Play(cup)
	short, isShort := errors.AsType[*roller.ShortError](err)
	switch {
	case err == nil:
		tally[scored.Score] += chance
	case !isShort:
		t.Fatal(err)
	case len(faces) < depth:
		sides := short.Dice[0].Sides
		for face := 1; face <= sides; face++ {
			enumerate(t, game, append(faces, face), chance/float64(sides), depth, tally)
		}
	}
}

func TestOddsMatchEnumeration(t *testing.T) {
	games := []Game{
		Chains{Rank: Terrible}, Chains{Rank: Poor, Modifier: 1}, HighFor(Good, 20),
		Low{rules.Dice{Count: 3, Sides: 8}, 2}, Small{Sides: 2, From: 10},
	}
	for _, category := range Ranks {
		games = append(games, HighFor(category, 2), HighFor(category, 6))
	}
	for _, game := range games {
		tally := map[int]float64{}
		enumerate(t, game, nil, 1, 10, tally)
		odds := game.Odds()
		for score := odds.Low - 1; score <= odds.High(); score++ {
			if !near(odds.Exactly(score), tally[score]) {
				t.Errorf("%+v: score %d has chance %v, enumerated %v", game, score, odds.Exactly(score), tally[score])
			}
		}
		if total := totalChance(odds); !near(total, 1) {
			t.Errorf("%+v: chances add up to %v", game, total)
		}
	}
}

func totalChance(odds rules.Odds) float64 { return odds.AtMost(odds.Low) + odds.AtLeast(odds.Low+1) }

func TestRoundChances(t *testing.T) {
	if got := RoundChances(Side{}, Side{}, true); !near(got.Win, 5.0/9) || !near(got.Draw, 2.0/9) || !near(got.Loss, 2.0/9) {
		t.Errorf("unscaled duel: %+v", got)
	}
	// A third of rolls tie on colour; a d4 then beats a d2 in 5 of 8 and equals it in 2.
	if got := RoundChances(Side{Companion: 4}, Side{Companion: 2}, false); !near(got.Win, 1.0/3+5.0/24) || !near(got.Draw, 2.0/24) {
		t.Errorf("d4 against d2: %+v", got)
	}
}

func TestContests(t *testing.T) {
	plain, scaled := [2]Side{{Name: "A"}, {Name: "B"}}, [2]Side{{"A", 3}, {"B", 8}}
	for _, c := range []struct {
		contest Contest
		dice    string
		points  [2]int
		winner  int
	}{
		{Contest{Sides: plain}, "1 6", [2]int{1, 0}, 0},
		{Contest{Sides: plain}, "1 4", [2]int{}, -1},
		{Contest{Sides: scaled}, "1 3  4 7", [2]int{0, 1}, 1},
		{Contest{Sides: plain, BestOf: 1}, "1 1 1  2 1", [2]int{0, 1}, 1},
		{Contest{Sides: plain, BestOf: 3}, "2 1  2 1  1 2 3", [2]int{2, 1}, 0},
		{Contest{Sides: plain, BestOf: 5, WinnerAttacks: true}, "2 1  1 2 1  2 1", [2]int{1, 3}, 1},
	} {
		cup := cupOf(t, c.dice)
		bout, err := c.contest.Play(cup)
		if err != nil || !bout.Over || bout.Winner != c.winner || bout.Open.Points != c.points || cup.Left() > 0 {
			t.Errorf("%+v with %s: %+v, %v", c.contest, c.dice, bout, err)
		}
	}
}

func TestADuelSaysWhoRollsNext(t *testing.T) {
	_, err := Contest{Sides: [2]Side{{"A", 3}, {"B", 8}}, BestOf: 3}.Play(cupOf(t, "2 3"))
	if short, ok := errors.AsType[*roller.ShortError](err); !ok || short.Who != "B" || short.Error() != "roll 1d6,1d8" {
		t.Errorf("got %v", err)
	}
}
