package claim

import (
	"slices"

	"roan/rules"
	"roan/rules/roller"
	"roan/rules/tidy"
)

// pairThrows gives each roller line to the roll that it backs, or makes a roll of it.
// In a fragment, which may hold the posts of many, a line backs only the roll above it.
func (r *reader) pairThrows(lines []line, fragment bool) {
	type pasted struct {
		roller.Throw
		line *line
		err  error
	}
	var waiting []pasted
	for i := range lines {
		if lines[i].rolled == "" || len(waiting) > MaxRolls {
			continue
		}
		throws, err := roller.Read(lines[i].rolled)
		if err != nil {
			waiting = append(waiting, pasted{line: &lines[i], err: err})
		}
		for _, throw := range joinedMelee(roller.Apart(throws)) {
			waiting = append(waiting, pasted{Throw: throw, line: &lines[i]})
		}
	}
	// Lines that show a roll's very dice are placed first, so that a wrong one cannot take their place.
	for _, exact := range []bool{true, false} {
		waiting = slices.DeleteFunc(waiting, func(p pasted) bool {
			owner := r.owner(p.Throw, p.line, exact, fragment)
			if owner == nil {
				return false
			}
			owner.Voice, owner.unreadable = max(owner.Voice, p.line.voice), p.err
			if p.err == nil {
				owner.back(p.Throw)
			}
			if owner.Name == "" {
				owner.Name = Untitled(p.Name)
			}
			return true
		})
	}
	for _, p := range waiting {
		roll := lone(p.Throw, p.line)
		roll.unreadable = p.err
		r.rolls = append(r.rolls, roll)
	}
	slices.SortStableFunc(r.rolls, func(a, b Roll) int { return a.First - b.First })
}

// back gives a roll its roller line, whose third die is the React that a post leaves out.
func (r *Roll) back(throw roller.Throw) {
	r.Throws = append(r.Throws, throw)
	faces := throw.Rolls[0].Faces
	if r.Hit != nil && r.Defend != nil && !r.React.Filled && isOf(throw, rules.ThreeD6) && len(faces) == rules.ThreeD6.Count {
		r.React = rules.Filled(faces[2])
	}
}

// putInOrderRolled turns round tests that were pasted from the roller's log, which has the newest first.
func putInOrderRolled(rolls []Roll) {
	if slices.ContainsFunc(rolls, func(roll Roll) bool { return !roll.alone || roll.Fights() || roll.Throws[0].Clock == "" }) {
		return
	}
	slices.SortStableFunc(rolls, func(a, b Roll) int { return a.Throws[0].MinutesAfter(b.Throws[0]) })
}

// IsUnplaced reports a lone roller line that may have been rolled before or after another of its post.
func (r *Roll) IsUnplaced(among []Roll) bool {
	return r.alone && slices.ContainsFunc(among, func(other Roll) bool {
		return other.alone && other.Kind == r.Kind && other.Throws[0].Text != r.Throws[0].Text && other.Throws[0].Clock == r.Throws[0].Clock
	})
}

// Called is the T# that the roll names: in its sum, or else in the reason of its lone roller line.
func (r *Roll) Called() rules.Box {
	if r.Sum.Against.Filled || !r.alone || r.Throws[0].Skipped > 0 {
		return r.Sum.Against
	}
	w := split(r.Throws[0].Reason)
	for at := range w {
		number := w.skip(at+1, "#", ".")
		if w.is(at, "t", "tn", "vs") && w.isNumber(number) {
			return w[number].number
		}
	}
	return rules.Box{}
}

// joinedMelee makes one throw of three single dice that were rolled together.
func joinedMelee(throws []roller.Throw) []roller.Throw {
	single := func(throw roller.Throw) bool { return isOf(throw, rules.OneD6) && throw.Text == throws[0].Text }
	if len(throws) != rules.ThreeD6.Count || slices.ContainsFunc(throws, func(throw roller.Throw) bool { return !single(throw) }) {
		return throws
	}
	all := roller.Roll{Dice: []rules.Dice{rules.ThreeD6}}
	for _, throw := range throws {
		all.Faces = append(all.Faces, throw.Rolls[0].Faces...)
	}
	all.Total = rules.Sum(all.Faces)
	throws[0].Rolls = []roller.Roll{all}
	return throws[:1]
}

func isOf(throw roller.Throw, dice rules.Dice) bool {
	return len(throw.Rolls) == 1 && slices.Equal(throw.Rolls[0].Dice, []rules.Dice{dice})
}

// handful is the dice that the roll takes.
func (r *Roll) handful() rules.Dice {
	if r.Kind == Initiative || r.Kind == Melee && r.Hit == nil && !r.React.Filled {
		return rules.OneD6
	}
	return rules.ThreeD6
}

func (r *reader) owner(throw roller.Throw, l *line, exact, fragment bool) *Roll {
	var owner *Roll
	for i := range r.rolls {
		roll := &r.rolls[i]
		above := roll.First <= l.number
		if fragment && above {
			owner = nil
		}
		stranger := fragment && roll.Name != "" && throw.Name != "" && !tidy.Same(roll.Name, Untitled(throw.Name))
		switch {
		case roll.Throws != nil || roll.unreadable != nil:
		case exact && (throw.Rolls == nil || !isOf(throw, roll.handful()) || roll.against(throw) != ""):
		case !exact && isOf(throw, rules.OneD6) && (roll.handful() != rules.OneD6 || stranger):
		case owner == nil && (above || !fragment || exact):
			owner = roll
		}
	}
	return owner
}

// lone is the roll of a roller line that backs no sum.
func lone(throw roller.Throw, l *line) Roll {
	roll := Roll{Name: Untitled(throw.Name), Stat: rules.NoStat, First: l.number, Last: -1}
	roll.cite(l)
	if throw.Rolls == nil {
		return roll
	}
	roll.Throws, roll.alone = []roller.Throw{throw}, true
	dice := throw.Rolls[0]
	roll.Sum = &Sum{Faces: dice.Faces, Modifier: dice.Modifier, Total: rules.Filled(dice.Total)}
	if dice.Faces == nil {
		roll.Sum.Dice = rules.Filled(dice.Total - dice.Modifier)
	}
	said := append(split(l.prose), split(throw.Reason)...)
	switch {
	case isOf(throw, rules.OneD6) && said.has(0, len(said), "initiative", "init", "ini"):
		roll.Kind = Initiative
	case isOf(throw, rules.ThreeD6):
		roll.Kind, roll.Stat = said.hint(len(said))
		roll.DIS = dice.Faces != nil && rules.Sum(dice.Faces)+dice.Modifier != dice.Total || said.has(0, len(said), "dis") && dice.Faces != nil
		if roll.DIS {
			roll.Sum.Total = rules.Box{}
		}
	}
	return roll
}

// OneDie reports a lone roller line of 1d6 that does not say what it is for.
func (r *Roll) OneDie() bool {
	return r.Kind == Unexplained && len(r.Throws) == 1 && isOf(r.Throws[0], rules.OneD6)
}
