package rules

import "slices"

// EasyTN is the highest target number that succeeds without a roll.
const EasyTN = 8

// Test is a roll of 3d6 plus a modifier against a target number.
type Test struct {
	Modifier     int
	DIS          bool // the highest die is left out
	TN           Box  // empty when the GM keeps it secret
	AlwaysRolled bool // Mind Gap tests are never Easy
}

// Easy reports whether the test succeeds with no roll.
func (t Test) Easy() bool { return t.TN.Filled && t.TN.Value <= EasyTN && !t.AlwaysRolled }

// Roll is the dice for one test: their faces, or only the sum of those that count.
type Roll struct {
	Faces []int
	Sum   int
}

// Verdict is how a test came out.
type Verdict int

// A test against a secret T# has no verdict.
const (
	NoVerdict Verdict = iota
	Success
	Failure
)

func (v Verdict) String() string { return [...]string{"", "Success", "Failure"}[v] }

// Result is a test with its dice.
type Result struct {
	Test
	Roll
	Dropped int // index of the face that DIS left out, or -1
	Total   int
	Verdict Verdict
}

// Resolve reads a roll against the test.
func (t Test) Resolve(roll Roll) Result {
	result := Result{Test: t, Roll: roll, Dropped: -1}
	if t.Easy() {
		return Result{Test: t, Dropped: -1, Verdict: Success}
	}
	if len(roll.Faces) > 0 {
		result.Sum = Sum(roll.Faces)
		if t.DIS {
			highest := slices.Max(roll.Faces)
			result.Dropped = slices.Index(roll.Faces, highest)
			result.Sum -= highest
		}
	}
	result.Total = result.Sum + t.Modifier
	if t.TN.Filled {
		result.Verdict = Failure
		if result.Total >= t.TN.Value {
			result.Verdict = Success
		}
	}
	return result
}
