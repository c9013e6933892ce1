// Package shashnia holds the other dice: Roll High, Roll Low and rainbow dice,
// from a draft for the game Shashnia. They never touch a 3DIE6 sheet.
//
// Each game draws its dice from a roller.Cup, and fails with a
// *roller.ShortError that names the dice to roll next when the cup runs out.
package shashnia

import (
	"math"
	"slices"

	"roan/rules"
	"roan/rules/roller"
)

// Rank is a step of skill.
type Rank int

// The ranks, worst first.
const (
	Terrible Rank = iota
	Poor
	Mediocre
	Fair
	Good
	Great
	Superb
)

// Ranks lists every rank.
var Ranks = []Rank{Terrible, Poor, Mediocre, Fair, Good, Great, Superb}

// Categories are the six kinds of skill: SAPTIS.
var Categories = []string{"Social", "Animal", "Physical", "Technical", "Intellectual", "Spiritual"}

func (r Rank) String() string {
	return [...]string{"Terrible", "Poor", "Mediocre", "Fair", "Good", "Great", "Superb"}[r]
}

// Sides is the size of die that a result rank gives.
func (r Rank) Sides() int { return [...]int{2, 4, 6, 8, 10, 12, 20}[r] }

// Scored is a finished roll: its faces and what they come to.
type Scored struct {
	Faces    []int
	Modifier int
	Score    int
}

// Game is a roll that ends in one score.
type Game interface {
	Play(cup *roller.Cup) (Scored, error)
	Odds() rules.Odds
}

// High is Roll High: the highest die, +1 for each top face after the first.
type High struct {
	Dice     rules.Dice
	Modifier int
}

// HighFor is the roll for a category rank with dice of the given size.
func HighFor(category Rank, sides int) High {
	return High{
		Dice:     rules.Dice{Count: max(int(category-Mediocre)+1, 1), Sides: sides},
		Modifier: min(int(category-Mediocre), 0),
	}
}

// Play scores the roll.
func (h High) Play(cup *roller.Cup) (Scored, error) {
	faces, err := cup.Draw(h.Dice)
	if err != nil {
		return Scored{}, err
	}
	tops := count(faces, h.Dice.Sides)
	return Scored{faces, h.Modifier, slices.Max(faces) + max(tops-1, 0) + h.Modifier}, nil
}

func count(faces []int, face int) int {
	return len(slices.DeleteFunc(slices.Clone(faces), func(other int) bool { return other != face }))
}

// Odds is the distribution of the score.
func (h High) Odds() rules.Odds {
	n, sides := float64(h.Dice.Count), float64(h.Dice.Sides)
	odds := rules.Odds{Low: 1 + h.Modifier}
	for face := 1.0; face < sides; face++ {
		odds.Each = append(odds.Each, math.Pow(face/sides, n)-math.Pow((face-1)/sides, n))
	}
	ways := 1.0 // of choosing which dice show the top face
	for tops := 1.0; tops <= n; tops++ {
		ways *= (n - tops + 1) / tops
		odds.Each = append(odds.Each, ways*math.Pow(1/sides, tops)*math.Pow(1-1/sides, n-tops))
	}
	return odds
}

// Chains is Roll High with d6s only: a 6 is rolled again and added, and the highest chain scores.
type Chains struct {
	Rank     Rank
	Modifier int
}

// Dice is the first handful.
func (c Chains) Dice() rules.Dice { return rules.Dice{Count: int(c.Rank) + 1, Sides: 6} }

// Play draws the first handful, then one more die for each 6, until none is a 6.
func (c Chains) Play(cup *roller.Cup) (Scored, error) {
	scored := Scored{Modifier: c.Modifier, Score: c.Modifier}
	for dice := c.Dice(); dice.Count > 0; {
		faces, err := cup.Draw(dice)
		if err != nil {
			return Scored{}, err
		}
		// A chain that goes on beats any that stopped, so only each handful's highest matters.
		scored.Faces, scored.Score = append(scored.Faces, faces...), scored.Score+slices.Max(faces)
		dice.Count = count(faces, 6)
	}
	return scored, nil
}

// Odds is the distribution of the score up to 29, with the rest as its tail.
func (c Chains) Odds() rules.Odds {
	atMost := func(score int) float64 {
		one := 1 - math.Pow(6, -float64(score/6))*(1-float64(score%6)/6)
		return math.Pow(one, float64(c.Dice().Count))
	}
	const listed = 29
	odds := rules.Odds{Low: 1 + c.Modifier, Tail: 1 - atMost(listed)}
	for score := 1; score <= listed; score++ {
		odds.Each = append(odds.Each, max(atMost(score)-atMost(score-1), 0))
	}
	return odds
}

// Low is Roll Low: the dice are added, and succeed at or under the target.
type Low struct {
	Dice     rules.Dice
	Modifier int
}

// Play adds the dice.
func (l Low) Play(cup *roller.Cup) (Scored, error) {
	faces, err := cup.Draw(l.Dice)
	return Scored{faces, l.Modifier, rules.Sum(faces) + l.Modifier}, err
}

// Odds is the distribution of the sum.
func (l Low) Odds() rules.Odds { return rules.SumOdds(l.Dice).Shift(l.Modifier) }

// Small is a d2 or d3 read off a larger die that divides evenly.
type Small struct{ Sides, From int }

// Play reads the larger die.
func (s Small) Play(cup *roller.Cup) (Scored, error) {
	faces, err := cup.Draw(rules.Dice{Count: 1, Sides: s.From})
	if err != nil {
		return Scored{}, err
	}
	return Scored{Faces: faces, Score: roller.ReadOff(faces[0], s.From, s.Sides)}, nil
}

// Odds is even over the small die's faces.
func (s Small) Odds() rules.Odds { return rules.SumOdds(rules.Dice{Count: 1, Sides: s.Sides}) }

// Verdict is how the score fares against a target: at or over it, or for Roll Low at or under.
func (s Scored) Verdict(target rules.Box, low bool) rules.Verdict {
	switch {
	case !target.Filled:
		return rules.NoVerdict
	case low && s.Score <= target.Value, !low && s.Score >= target.Value:
		return rules.Success
	}
	return rules.Failure
}
