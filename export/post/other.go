package post

import (
	"fmt"

	"roan/rules"
	"roan/rules/roller"
	"roan/rules/shashnia"
)

// Scoring is a finished roll of the other dice that ends in one score.
type Scoring struct {
	Who, Name string // such as "Roll High, Social (4d4)"
	Scored    shashnia.Scored
	Target    rules.Box
	Low       bool // it succeeds at or under the target
}

// Result is the score and its verdict.
func (s Scoring) Result() string {
	if !s.Target.Filled {
		return fmt.Sprint(s.Scored.Score)
	}
	bound := "or more"
	if s.Low {
		bound = "or less"
	}
	return fmt.Sprintf("%d vs %d %s: %s", s.Scored.Score, s.Target.Value, bound, s.Scored.Verdict(s.Target, s.Low))
}

// Score is the post for a Scoring.
func Score(s Scoring, throws []roller.Throw) Post {
	var p Post
	if s.Who != "" {
		p.add(Plain, bold(s.Who))
	}
	modifier := ""
	if s.Scored.Modifier != 0 {
		modifier = fmt.Sprintf(" + MOD %d", s.Scored.Modifier)
	}
	p.add(Orange, text("%s: DICE %s%s scores %s", s.Name, rules.List(s.Scored.Faces), modifier, s.Result()))
	p.sources(throws)
	return p
}

// Rainbow is the RPoL colour of a rainbow die's face.
func Rainbow(colour shashnia.Colour) Colour {
	return [...]Colour{Plain, Red, Orange, Yellow, Green, Blue, Purple}[colour]
}

func hand(h shashnia.Hand) Span {
	return Span{Text: h.String(), Style: Style{Colour: Rainbow(h.Colour), Bold: true}}
}

// BoutResult says how a bout stands.
func BoutResult(contest shashnia.Contest, bout shashnia.Bout) string {
	points := bout.Open.Points
	switch {
	case !bout.Over:
		return fmt.Sprintf("So far: %s %d, %s %d.", contest.Sides[0].Name, points[0], contest.Sides[1].Name, points[1])
	case bout.Winner < 0:
		return "A draw."
	case contest.BestOf == 0:
		return contest.Sides[bout.Winner].Name + " wins."
	}
	return fmt.Sprintf("%s wins the duel, %d to %d.", contest.Sides[bout.Winner].Name, points[bout.Winner], points[1-bout.Winner])
}

// Terms says what kind of contest it is.
func Terms(contest shashnia.Contest) string {
	first, second := contest.Sides[0], contest.Sides[1]
	terms := "even contest"
	if contest.BestOf > 0 {
		terms = fmt.Sprintf("duel, best of %d", contest.BestOf)
		if contest.WinnerAttacks {
			terms += ", winner attacks"
		}
	}
	if first.Companion > 0 {
		terms += fmt.Sprintf(", scaled d%d against d%d", first.Companion, second.Companion)
	}
	return terms
}

// Bout is the post for a contest of rainbow dice, as far as it has been played.
func Bout(contest shashnia.Contest, bout shashnia.Bout, throws []roller.Throw) Post {
	var p Post
	first, second := contest.Sides[0], contest.Sides[1]
	p.add(Plain, bold(first.Name), text(" against "), bold(second.Name), text(": rainbow dice, %s", Terms(contest)))
	for i, round := range bout.Rounds {
		p.add(Plain, roundSpans(contest, i+1, round)...)
	}
	p.add(Orange, Span{Text: BoutResult(contest, bout)})
	p.sources(throws)
	return p
}

func roundSpans(contest shashnia.Contest, number int, round shashnia.Round) []Span {
	attacker, defender := contest.Sides[round.Attacker].Name, contest.Sides[1-round.Attacker].Name
	if contest.BestOf == 0 {
		return []Span{text("%s rolls ", attacker), hand(round.Attacks[0]), text(", %s rolls ", defender), hand(round.Defence), text(".")}
	}
	spans := []Span{text("Round %d: %s attacks with ", number, attacker), hand(round.Attacks[0])}
	if len(round.Attacks) > 1 {
		spans = append(spans, text(", then "), hand(round.Attacks[1]))
	}
	result := map[shashnia.Outcome]string{shashnia.Win: attacker + " scores", shashnia.Draw: "a draw", shashnia.Loss: defender + " scores"}[round.Outcome]
	return append(spans, text(", against "), hand(round.Defence), text(": %s (%d-%d).", result, round.Points[0], round.Points[1]))
}
