package rules

import (
	"fmt"
	"math"
)

// Odds is the distribution of a roll: Each[i] is the chance of Low+i.
type Odds struct {
	Low  int
	Each []float64
	Tail float64 // the chance of a result past High, for dice that roll again
}

// High is the last result listed.
func (o Odds) High() int { return o.Low + len(o.Each) - 1 }

// Shift adds a modifier to every result.
func (o Odds) Shift(modifier int) Odds {
	o.Low += modifier
	return o
}

// Exactly is the chance of one result.
func (o Odds) Exactly(result int) float64 {
	if result < o.Low || result > o.High() {
		return 0
	}
	return o.Each[result-o.Low]
}

// AtLeast is the chance of target or more.
func (o Odds) AtLeast(target int) float64 {
	if target <= o.Low {
		return 1
	}
	return o.Tail + o.between(target, o.High())
}

// AtMost is the chance of target or less.
func (o Odds) AtMost(target int) float64 {
	if target >= o.High() {
		return 1 - o.Tail
	}
	return o.between(o.Low, target)
}

func (o Odds) between(low, high int) float64 {
	chance := 0.0
	for result := low; result <= high; result++ {
		chance += o.Exactly(result)
	}
	// Rounding must not turn the nearly certain into the certain.
	return min(chance, math.Nextafter(1, 0))
}

// SumOdds is the distribution of the dice added together.
func SumOdds(dice Dice) Odds {
	each := []float64{1}
	for range dice.Count {
		next := make([]float64, len(each)+dice.Sides-1)
		for sum, chance := range each {
			for face := range dice.Sides {
				next[sum+face] += chance / float64(dice.Sides)
			}
		}
		each = next
	}
	return Odds{Low: dice.Count, Each: each}
}

// Outcomes is the number of ways that 3d6 can fall.
const Outcomes = 216

// Odds is the distribution of the test's total.
func (t Test) Odds() Odds {
	if !t.DIS {
		return SumOdds(ThreeD6).Shift(t.Modifier)
	}
	// The two dice that count are low ≤ middle; the third is any face from middle up.
	odds := Odds{Low: 2 + t.Modifier, Each: make([]float64, 11)}
	for low := 1; low <= 6; low++ {
		for middle := low; middle <= 6; middle++ {
			ways := 3 + 6*(6-middle)
			if low == middle {
				ways = 1 + 3*(6-middle)
			}
			odds.Each[low+middle-2] += float64(ways) / Outcomes
		}
	}
	return odds
}

// Ways counts the outcomes, of 216, in which a test with a known T# succeeds.
func (t Test) Ways() int {
	if t.Easy() {
		return Outcomes
	}
	return int(math.Round(t.Odds().AtLeast(t.TN.Value) * Outcomes))
}

// Percent writes a chance, keeping 0% and 100% for the impossible and the certain.
func Percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance > 0.99 && chance < 1:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", math.Round(chance*100))
}
