// Package claim reads the rolls that a post claims, whether Roan wrote it or a
// player did by hand, and checks each on its own terms. It knows of no fight.
package claim

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet/thread"
)

// Kind is what a roll is for.
type Kind int

// The kinds. Unexplained is dice that the post says nothing more about.
const (
	Unexplained Kind = iota
	Melee
	Ranged
	Initiative
	Test
	MindGapTest
)

func (k Kind) String() string {
	return [...]string{"roll", "melee", "ranged attack", "initiative", "test", "Mind Gap test"}[k]
}

// Roll is one roll of a post.
type Roll struct {
	Kind Kind
	// Name is who the post's own heading, or else its roller line, says rolled.
	Name string
	// Target is the creature that the heading names. Without one, see Aim.
	Target string

	Hit, Defend *Sum // of melee
	React       rules.Box
	Sum         *Sum       // of any other kind
	Stat        rules.Stat // of a test, or NoStat
	DIS         bool

	Throws []roller.Throw

	Voice       thread.Voice // the least open that it was read from
	First, Last int          // its lines
	Words       string       // that it was read from

	Entered bool // by the user, and not read from the post

	unreadable error // why its roller line could not be read
	amounts    []amount
	// strays are the words before numbers that were not understood, any of which may be damage.
	strays []string
	doubts []string
	about  []words
	// mechanics are the lines from its dice on, and any short ones that lead into them.
	mechanics []words
	// aboutEarlier is what the attack before it was said to be aimed at.
	aboutEarlier []words
	// inTotals marks melee that is told as "7 to hit, 4 to defend".
	inTotals bool
	// alone marks a roller line that backs no sum.
	alone bool
}

// Attacks reports whether the roll can deal damage.
func (r *Roll) Attacks() bool { return r.Hit != nil || r.Kind == Ranged }

// IsSecret reports whether only some readers could see the roll.
func (r *Roll) IsSecret() bool { return r.Voice == thread.Hidden || roller.AnySecret(r.Throws) }

// Fights reports whether the roll is against a creature.
func (r *Roll) Fights() bool { return r.Kind == Melee || r.Kind == Ranged }

// Dice is the roll's numbers alone, which are the same however it was written.
func (r *Roll) Dice() string {
	said := []string{r.Kind.String(), r.React.String()}
	for _, sum := range []*Sum{r.Hit, r.Defend, r.Sum} {
		if sum != nil {
			said = append(said, fmt.Sprint(sum.Faces, sum.Dice, sum.Modifier, r.Total(sum)))
		}
	}
	return strings.Join(said, " ")
}

// Total redoes one of the roll's sums. It is the stated total only if the post shows no dice.
func (r *Roll) Total(sum *Sum) int {
	if !sum.ShowsDice() {
		return sum.Total.Value
	}
	test := rules.Test{Modifier: sum.Modifier, DIS: r.DIS && len(sum.Faces) == rules.ThreeD6.Count}
	return test.Resolve(rules.Roll{Faces: sum.Faces, Sum: sum.Dice.Value}).Total
}

// Rolled is what a lone roller line shows: "11 (3, 2, 6)".
func (r *Roll) Rolled() string {
	if len(r.Sum.Faces) < 2 {
		return r.Sum.Total.String()
	}
	return fmt.Sprintf("%d (%s)", r.Total(r.Sum), rules.List(r.Sum.Faces))
}

// ShowsDice reports whether there is more to the sum than its total.
func (s *Sum) ShowsDice() bool { return s.Faces != nil || s.Dice.Filled }

// MaxRolls is the most that are read from one message. Read gives up one past it.
const MaxRolls = 200

// Read finds the rolls of a message, in order. A quoted one is no one's, and is left out.
func Read(message thread.Message) []Roll {
	lines := linesOf(message)
	var r reader
	for i := 0; i < len(lines) && len(r.rolls) <= MaxRolls; i++ {
		r.read(&lines[i])
	}
	if len(r.rolls) > MaxRolls {
		return r.rolls
	}
	r.dropIdle(slices.ContainsFunc(lines, func(l line) bool { return l.rolled != "" }) && !message.ByGM())
	r.pairThrows(lines, message.Fragment())
	if len(r.rolls) == 0 && r.unread != nil && !message.ByGM() && !message.Fragment() {
		r.rolls = append(r.rolls, *r.unread)
	}
	for i := range r.rolls {
		r.rolls[i].readAbout(r.surroundings(i, lines))
		if i > 0 && !message.Fragment() {
			r.rolls[i].readPreamble(lines[:placeOf(lines, r.rolls[0].First)])
		}
		if i > 0 && r.rolls[i-1].Fights() && !message.Fragment() {
			r.rolls[i].aboutEarlier = r.rolls[i-1].about
		}
	}
	if !message.Fragment() {
		putInOrderRolled(r.rolls)
	}
	return r.rolls
}
