package paste

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

// Review is a post checked against the creature that it fought.
type Review struct {
	Summary string
	Faults  []string
	Hits    bool
	Report  sheet.Report
}

// Review redoes the post's sums. The zero Creature is one that is not known.
func (p *Post) Review(creature sheet.Creature) Review {
	review := Review{
		Faults: p.faults(),
		Report: sheet.Report{
			Roan: p.Roan, MindGap: p.MindGap, Target: creature.Name, Throws: p.Throws,
			Acted: p.attacks() && !p.earlier,
		},
	}
	var said []string
	check := func(name string, sum *Sum, target int, passes, fails string) bool {
		total, passed := sum.Dice+sum.Modifier, false
		text := fmt.Sprintf("%s %d", name, total)
		if creature.Name != "" {
			if passed = total >= target; !passed {
				passes = fails
			}
			text += fmt.Sprintf(" %s (%d+)", passes, target)
		}
		said = append(said, text)
		return passed
	}
	if p.Hit != nil {
		review.Hits = check("To Hit", p.Hit, creature.ToHit, "hits", "misses")
	}
	if p.Shot != nil {
		review.Hits = check("Ranged", p.Shot, rules.RangedTN(creature.ToHit), "hits", "misses")
	}
	if p.Defend != nil {
		check("To Defend", p.Defend, creature.ToDefend, "holds", "fails")
	}
	if p.React.Filled {
		if creature.Name != "" && !p.earlier && rules.InRange(p.React.Value, 1, 6) == nil {
			review.Report.React = p.React
		}
		said = append(said, "React "+p.React.String())
	}
	if p.Initiative != nil {
		review.Report.Initiative = rules.Filled(p.Initiative.Dice + p.Initiative.Modifier)
		said = append(said, "Initiative "+review.Report.Initiative.String())
	}
	if creature.Name != "" && (p.claimsHit && !review.Hits || p.claimsMiss && review.Hits) {
		review.Faults = append(review.Faults, fmt.Sprintf("The post's verdict does not hold against %s's To-Hit of %d+.", creature.Name, creature.ToHit))
	}
	review.Summary = cmp.Or(strings.Join(said, " · "), "In the round's order")
	return review
}

// faults lists what is wrong with the post on its own terms.
func (p *Post) faults() []string {
	var (
		faults []string
		faces  []int
	)
	for i, sum := range []*Sum{p.Hit, p.Defend, p.Shot, p.Initiative} {
		if sum == nil {
			continue
		}
		faces = append(faces, sum.Faces...)
		if total := sum.Dice + sum.Modifier; total != sum.Total {
			name := [...]string{"To Hit", "To Defend", "Ranged", "Initiative"}[i]
			faults = append(faults, fmt.Sprintf("%s: %d + %d is %d, not %d.", name, sum.Dice, sum.Modifier, total, sum.Total))
		}
	}
	if p.React.Filled {
		faces = append(faces, p.React.Value)
	}
	for _, face := range faces {
		if rules.InRange(face, 1, 6) != nil {
			faults = append(faults, fmt.Sprintf("A d6 has no %d.", face))
		}
	}
	if p.unreadable != nil {
		faults = append(faults, fmt.Sprintf("Its roller line: %v.", p.unreadable))
	}
	rolls := roller.Apart(p.Throws)
	if len(rolls) > 0 && faces != nil && rolls[0].Rolls[0].Faces != nil &&
		!slices.ContainsFunc(rolls, func(t roller.Throw) bool { return slices.Equal(t.Rolls[0].Faces, faces) }) {
		faults = append(faults, fmt.Sprintf("The post uses %s, but its roller line shows %s.", rules.List(faces), rules.List(rolls[0].Rolls[0].Faces)))
	}
	return faults
}
