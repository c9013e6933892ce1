package roller

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"roan/rules"
)

var errNoFaces = errors.New(`the line does not show its faces: roll with "Record each die" ticked`)

// fit checks that every roll was made with the wanted dice, and cuts typed faces into rolls.
func (t Throw) fit(want rules.Dice) ([]Roll, error) {
	if len(t.Rolls) == 0 {
		return nil, fmt.Errorf("roll %s first", want)
	}
	if t.Source != Typed {
		for _, roll := range t.Rolls {
			if !slices.Equal(roll.Dice, []rules.Dice{want}) {
				return nil, wrongDice(roll.notation(), want)
			}
		}
		return t.Rolls, nil
	}
	faces := t.Rolls[0].Faces
	if len(faces) == 1 && want == rules.ThreeD6 && faces[0] >= 111 && faces[0] <= 999 {
		faces = []int{faces[0] / 100, faces[0] / 10 % 10, faces[0] % 10} // "326"
	}
	if len(faces)%want.Count != 0 {
		return nil, fmt.Errorf("%s needs %s, not %d", want, rules.Count(want.Count, "face"), len(faces))
	}
	var rolls []Roll
	for chunk := range slices.Chunk(faces, want.Count) {
		rolls = append(rolls, Roll{Faces: chunk, Total: rules.Sum(chunk)})
	}
	return rolls, checkFaces(faces, want.Sides)
}

func wrongDice(got string, want rules.Dice) error {
	return fmt.Errorf("the dice rolled were %s, but this needs %s", got, want)
}

func only[T any](rolls []T, want rules.Dice) (T, error) {
	if len(rolls) != 1 {
		var none T
		return none, fmt.Errorf("this needs one roll of %s, not %d", want, len(rolls))
	}
	return rolls[0], nil
}

// Faces gives the faces of a single roll of the wanted dice.
func (t Throw) Faces(want rules.Dice) ([]int, error) {
	rolls, err := t.fit(want)
	if err != nil {
		return nil, err
	}
	roll, err := only(rolls, want)
	if err == nil && roll.Faces == nil {
		err = errNoFaces
	}
	return roll.Faces, err
}

// Tests gives each roll as the dice of a 3d6 test. A bare total serves only
// if it was rolled as the test needs: with the highest dropped for DIS, else plainly.
func (t Throw) Tests(hasDIS bool) ([]rules.Roll, error) {
	rolls, err := t.fit(rules.ThreeD6)
	if err != nil {
		return nil, err
	}
	dropped, _ := readOptions(t.Options, rules.ThreeD6.Count)
	tests := make([]rules.Roll, len(rolls))
	for i, roll := range rolls {
		tests[i] = rules.Roll{Faces: roll.Faces, Sum: roll.Total - roll.Modifier}
		switch {
		case roll.Faces != nil:
		case hasDIS && dropped != dis:
			return nil, fmt.Errorf("this test has DIS, but the roll did not drop just the highest die, and %w", errNoFaces)
		case !hasDIS && dropped != drop{}:
			return nil, fmt.Errorf("this test counts all three dice, but the roll says %.60q and %w", t.Options, errNoFaces)
		}
	}
	return tests, nil
}

// Test is Tests where exactly one roll is wanted.
func (t Throw) Test(hasDIS bool) (rules.Roll, error) {
	rolls, err := t.Tests(hasDIS)
	if err != nil {
		return rules.Roll{}, err
	}
	return only(rolls, rules.ThreeD6)
}

// Cup hands out the faces of several throws in order, for games that ask for dice step by step.
type Cup struct{ dice []die }

type die struct{ sides, face int } // sides is 0 for a typed face

// NewCup fills a cup. Every roll must show its faces.
func NewCup(throws []Throw) (*Cup, error) {
	cup := &Cup{}
	for _, throw := range throws {
		for _, roll := range throw.Rolls {
			if roll.Faces == nil {
				return nil, errNoFaces
			}
			var sides []int
			for _, dice := range roll.Dice {
				sides = append(sides, slices.Repeat([]int{dice.Sides}, dice.Count)...)
			}
			for i, face := range roll.Faces {
				next := die{face: face}
				if sides != nil {
					next.sides = sides[i]
				}
				cup.dice = append(cup.dice, next)
			}
		}
	}
	return cup, nil
}

// Left counts the faces not yet drawn.
func (c *Cup) Left() int { return len(c.dice) }

// ShortError says which dice must be rolled before a game can go on.
type ShortError struct {
	Who  string // empty unless sides take turns
	Dice []rules.Dice
}

func (e *ShortError) Error() string {
	roll := Roll{Dice: e.Dice}
	return "roll " + strings.ReplaceAll(roll.notation(), "+", ",")
}

// Draw takes the faces of the wanted dice, or fails with a *ShortError.
// A d2 or d3 may be read off a larger die that divides evenly.
func (c *Cup) Draw(want ...rules.Dice) ([]int, error) {
	var faces []int
	for i, dice := range want {
		for drawn := range dice.Count {
			if len(c.dice) == 0 {
				return nil, &ShortError{Dice: append([]rules.Dice{{Count: dice.Count - drawn, Sides: dice.Sides}}, want[i+1:]...)}
			}
			next := c.dice[0]
			c.dice = c.dice[1:]
			if next.sides != 0 && next.sides != dice.Sides {
				if dice.Sides > 3 || next.sides%dice.Sides != 0 {
					return nil, wrongDice("d"+strconv.Itoa(next.sides), dice)
				}
				next.face = ReadOff(next.face, next.sides, dice.Sides)
			}
			if err := checkFaces([]int{next.face}, dice.Sides); err != nil {
				return nil, err
			}
			faces = append(faces, next.face)
		}
	}
	return faces, nil
}

// ReadOff reads a small die off a larger one in equal runs: 1-4 on a d12 is a d3's 1.
func ReadOff(face, largeSides, smallSides int) int {
	return (face-1)/(largeSides/smallSides) + 1
}
