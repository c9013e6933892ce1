// Package roller reads dice from the three places they come from: a line of
// RPoL's dice roller, faces typed by hand, and a fair roll.
package roller

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"roan/rules"
	"roan/rules/tidy"
)

// MaxPaste is the most text, in bytes, that is read for dice or stat blocks.
const MaxPaste = 256 << 10

// MaxRecorded is the most dice that RPoL shows the faces of in one line.
const MaxRecorded = 20

// ErrTooLong refuses text past MaxPaste.
var ErrTooLong = fmt.Errorf("the pasted text is over the limit of %d KiB", MaxPaste>>10)

// Source is where dice came from. A post always says which.
type Source int

// The sources. None is an Easy test's.
const (
	None Source = iota
	Pasted
	Typed
	Rolled
)

// Roll is one total of a roller line, with the dice behind it.
type Roll struct {
	Dice     []rules.Dice // nil for typed faces, which fit any dice
	Modifier int
	Total    int
	Faces    []int // in rolled order; nil if the line did not record them
}

// Throw is one roller line, one list of typed faces or one fair roll.
type Throw struct {
	Source Source
	Rolls  []Roll

	// The rest describe a pasted line.
	Text    string // without its proof
	Proof   string // "[roll=ID]"
	Name    string // who rolled
	Options string
	Reason  string
	Secret  bool
	Clock   string // the time of day
	Skipped int    // rolls of the line before Rolls[0]
}

// Fair rolls the dice. pick returns a uniform number below n, as rand.IntN does.
func Fair(pick func(n int) int, handfuls ...rules.Dice) Throw {
	throw := Throw{Source: Rolled}
	for _, dice := range handfuls {
		faces := make([]int, dice.Count)
		for i := range faces {
			faces[i] = pick(dice.Sides) + 1
		}
		throw.Rolls = append(throw.Rolls, Roll{Dice: []rules.Dice{dice}, Faces: faces, Total: rules.Sum(faces)})
	}
	return throw
}

// Read finds every roller line in text, in the order pasted, or else reads it as typed faces.
func Read(text string) ([]Throw, error) {
	if len(text) > MaxPaste {
		return nil, ErrTooLong
	}
	text = strings.TrimSpace(tidy.Text(text))
	if text == "" {
		return nil, errors.New("there are no dice: paste a roller line or type the faces")
	}
	if !strings.ContainsFunc(text, unicode.IsLetter) {
		faces, err := readFaces(text)
		if err == nil && len(faces) == 0 {
			err = errors.New("there are no faces: type them like 3,2,6")
		}
		if err != nil {
			return nil, err
		}
		return []Throw{{Source: Typed, Rolls: []Roll{{Faces: faces, Total: rules.Sum(faces)}}}}, nil
	}
	if strings.Contains(text, "</small>") {
		return nil, errors.New("this is a post, not a roller line: copy the line from RPoL's dice roller")
	}
	throws, err := readLines(text)
	if err == nil && len(throws) == 0 {
		err = errors.New(`this is not a roller line: one reads "Johann rolled 11 using 3d6 with rolls of 3,2,6."`)
	}
	return throws, err
}

func readFaces(text string) ([]int, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;()", r) })
	faces := make([]int, len(words))
	for i, word := range words {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("%.20q is not the face of a die", word)
		}
		faces[i] = face
	}
	return faces, nil
}

// Apart gives each roll of the throws as a throw of its own, for the player to pick from.
func Apart(throws []Throw) []Throw {
	var single []Throw
	for _, throw := range throws {
		for i := range throw.Rolls {
			one := throw
			one.Rolls, one.Skipped = throw.Rolls[i:i+1], throw.Skipped+i
			single = append(single, one)
		}
	}
	return single
}

// Pick is the only choice, or the one picked, counting from 0. Roan never guesses among several.
func Pick(choices []Throw, pick rules.Box) (Throw, bool) {
	switch {
	case len(choices) == 1:
		return choices[0], true
	case pick.Filled && pick.Value >= 0 && pick.Value < len(choices):
		return choices[pick.Value], true
	}
	return Throw{}, false
}

// AnySecret reports whether a throw was a Secret Roll, whose post is private by default.
func AnySecret(throws []Throw) bool {
	return slices.ContainsFunc(throws, func(throw Throw) bool { return throw.Secret })
}

// Summary is a short description of the throw, for a list of choices.
func (t Throw) Summary() string {
	totals := make([]string, len(t.Rolls))
	for i, roll := range t.Rolls {
		totals[i] = strconv.Itoa(roll.Total)
		if roll.Faces != nil {
			totals[i] += " (" + rules.List(roll.Faces) + ")"
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s: %s %s", t.Clock, t.Name, strings.Join(totals, ", "), t.Reason))
}

func (r Roll) notation() string {
	terms := make([]string, len(r.Dice))
	for i, dice := range r.Dice {
		terms[i] = dice.String()
	}
	return strings.Join(terms, "+")
}

// count is how many dice were rolled.
func (r Roll) count() int {
	count := 0
	for _, dice := range r.Dice {
		count += dice.Count
	}
	return count
}
