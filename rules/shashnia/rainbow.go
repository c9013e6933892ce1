package shashnia

import (
	"cmp"
	"errors"
	"fmt"

	"roan/rules"
	"roan/rules/roller"
)

// Colour is a face of the rainbow die, 1 to 6.
type Colour int

// The colours, in the order of the faces.
const (
	Red Colour = iota + 1
	Orange
	Yellow
	Green
	Blue
	Purple
)

// Colours lists every colour.
var Colours = []Colour{Red, Orange, Yellow, Green, Blue, Purple}

func (c Colour) String() string {
	return [...]string{"", "red", "orange", "yellow", "green", "blue", "purple"}[c]
}

// Outcome is how one roll fares against another.
type Outcome int

// The outcomes, for the first of the two rolls.
const (
	Loss Outcome = iota - 1
	Draw
	Win
)

// Against compares two colours: each beats the two before it on the wheel.
func (c Colour) Against(other Colour) Outcome {
	return [...]Outcome{Draw, Win, Win, Draw, Loss, Loss}[(c-other+6)%6]
}

// Hand is one side's roll: a colour and, when scaled, its companion die.
type Hand struct {
	Colour    Colour
	Companion int
}

func (h Hand) String() string {
	if h.Companion == 0 {
		return h.Colour.String()
	}
	return fmt.Sprint(h.Colour, " ", h.Companion)
}

// Against compares two hands; the higher companion breaks a colour tie.
func (h Hand) Against(other Hand) Outcome {
	return cmp.Or(h.Colour.Against(other.Colour), Outcome(cmp.Compare(h.Companion, other.Companion)))
}

// Side is a contestant. Companion is the size of its companion die, 0 when unscaled.
type Side struct {
	Name      string
	Companion int
}

func (s Side) draw(cup *roller.Cup) (Hand, error) {
	want := []rules.Dice{rules.OneD6}
	if s.Companion > 0 {
		want = append(want, rules.Dice{Count: 1, Sides: s.Companion})
	}
	faces, err := cup.Draw(want...)
	if short, ok := errors.AsType[*roller.ShortError](err); ok {
		short.Who = s.Name
	}
	if err != nil {
		return Hand{}, err
	}
	return Hand{Colour(faces[0]), rules.Sum(faces[1:])}, nil
}

func (s Side) hands() []Hand {
	var hands []Hand
	for _, colour := range Colours {
		for companion := min(s.Companion, 1); companion <= s.Companion; companion++ {
			hands = append(hands, Hand{colour, companion})
		}
	}
	return hands
}

// Chances are the probabilities of each outcome.
type Chances struct{ Win, Draw, Loss float64 }

// RoundChances are the attacker's in one round; in a duel it has a second roll.
func RoundChances(attacker, defender Side, duel bool) Chances {
	var total Chances
	attacks, defences := attacker.hands(), defender.hands()
	for _, defence := range defences {
		var ways [3]float64
		for _, attack := range attacks {
			ways[attack.Against(defence)-Loss] += 1 / float64(len(attacks))
		}
		loss, draw, win := ways[0], ways[1], ways[2]
		if again := 1 - win; duel {
			loss, draw, win = again*loss, again*draw, win+again*win
		}
		share := 1 / float64(len(defences))
		total = Chances{total.Win + win*share, total.Draw + draw*share, total.Loss + loss*share}
	}
	return total
}

// Contest is an opposed roll of rainbow dice. Sides[0] attacks first.
type Contest struct {
	Sides [2]Side
	// BestOf is a duel's length; 0 is an even contest of one roll each.
	BestOf int
	// WinnerAttacks lets a round's winner attack next, and makes an attacker's loss cost two points.
	WinnerAttacks bool
}

// Round is one round of a contest.
type Round struct {
	Attacker int // index into Sides
	Attacks  []Hand
	Defence  Hand
	Outcome  Outcome // the attacker's
	Points   [2]int  // after the round
}

// Bout is a contest as far as it has been played.
type Bout struct {
	Rounds []Round
	// Open is the round in play: its hands so far, with zero colours for those to come.
	Open   Round
	Over   bool
	Winner int // index into Sides, or -1
}

// Play runs the contest until it is over or the cup runs out.
func (c Contest) Play(cup *roller.Cup) (Bout, error) {
	bout := Bout{Winner: -1}
	for !bout.Over {
		if err := c.playRound(cup, &bout.Open); err != nil {
			return bout, err
		}
		round := bout.Open
		bout.Rounds = append(bout.Rounds, round)
		for side, points := range round.Points {
			if points > c.BestOf/2 {
				bout.Winner = side
			}
		}
		bout.Over = bout.Winner >= 0 || c.BestOf == 0
		bout.Open = Round{Attacker: 1 - round.Attacker, Points: round.Points}
		if c.WinnerAttacks && round.Outcome == Win {
			bout.Open.Attacker = round.Attacker
		}
	}
	return bout, nil
}

func (c Contest) playRound(cup *roller.Cup, round *Round) error {
	attack := func() error {
		hand, err := c.Sides[round.Attacker].draw(cup)
		if err == nil {
			round.Attacks = append(round.Attacks, hand)
		}
		return err
	}
	err := attack()
	if err != nil {
		return err
	}
	round.Defence, err = c.Sides[1-round.Attacker].draw(cup)
	if err != nil {
		return err
	}
	if c.BestOf > 0 && round.Attacks[0].Against(round.Defence) != Win {
		if err := attack(); err != nil {
			return err
		}
	}
	round.Outcome = round.Attacks[len(round.Attacks)-1].Against(round.Defence)
	switch {
	case round.Outcome == Win:
		round.Points[round.Attacker]++
	case round.Outcome == Loss && c.WinnerAttacks && c.BestOf > 0:
		round.Points[1-round.Attacker] += 2
	case round.Outcome == Loss:
		round.Points[1-round.Attacker]++
	}
	return nil
}
