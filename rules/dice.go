package rules

import "fmt"

// Dice is a handful of dice of one size, such as 3d6.
type Dice struct{ Count, Sides int }

// The dice that 3DIE6 uses.
var (
	ThreeD6 = Dice{3, 6}
	OneD6   = Dice{1, 6}
)

// The largest handful that Roan reads or rolls.
const (
	MaxDice  = 100
	MaxSides = 1000
)

func (d Dice) String() string { return fmt.Sprintf("%dd%d", d.Count, d.Sides) }

// Sum adds up faces.
func Sum(faces []int) int {
	total := 0
	for _, face := range faces {
		total += face
	}
	return total
}
