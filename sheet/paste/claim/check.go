package claim

import (
	"fmt"
	"slices"

	"roan/rules"
	"roan/rules/roller"
)

// Faces are the dice that the post shows, in the order rolled.
func (r *Roll) Faces() []int {
	var faces []int
	for _, sum := range []*Sum{r.Hit, r.Defend, r.Sum} {
		if sum != nil {
			faces = append(faces, sum.Faces...)
		}
	}
	if r.React.Filled {
		faces = append(faces, r.React.Value)
	}
	return faces
}

// Faults lists what is wrong with the roll on its own terms: its sums, its dice and its roller line.
func (r *Roll) Faults() []string {
	var faults []string
	add := func(fault string) {
		if fault != "" {
			faults = append(faults, fault)
		}
	}
	if r.unreadable != nil {
		add(fmt.Sprintf("Its roller line: %v.", r.unreadable))
	}
	if r.Kind == Unexplained {
		return faults
	}
	add(r.wrongSum("To Hit", r.Hit))
	add(r.wrongSum("To Defend", r.Defend))
	add(r.wrongSum("The "+r.Kind.String(), r.Sum))
	add(r.lacks())
	faults = append(faults, r.doubts...)
	for _, face := range r.Faces() {
		if rules.InRange(face, 1, 6) != nil {
			add(fmt.Sprintf("A d6 has no %d.", face))
		}
	}
	for _, throw := range r.Throws {
		add(r.against(throw))
		add(throw.OptionNotice(r.DIS))
	}
	return faults
}

func (r *Roll) wrongSum(name string, sum *Sum) string {
	switch {
	case sum == nil:
		return ""
	case !sum.ShowsDice() && (r.Throws == nil || r.Kind == Melee):
		return fmt.Sprintf("%s gives only a total, so it cannot be checked.", name)
	case sum.Faces != nil && sum == r.Sum && len(sum.Faces) != r.handful().Count, sum != r.Sum && len(sum.Faces) > 1:
		return fmt.Sprintf("%s has the wrong number of dice.", name)
	case sum.Dice.Filled && rules.InRange(sum.Dice.Value, 2, 18) != nil:
		return fmt.Sprintf("3d6 cannot make %d.", sum.Dice.Value)
	case !sum.Total.Filled || sum.Total.Value == r.Total(sum):
		return ""
	}
	total, sign := r.Total(sum), "+"
	if sum.Modifier < 0 {
		sign = "-"
	}
	return fmt.Sprintf("%s: %d %s %d is %d, not %d.", name, total-sum.Modifier, sign, max(sum.Modifier, -sum.Modifier), total, sum.Total.Value)
}

// lacks names a missing line of the melee template. To Defend alone is a roll of its own.
func (r *Roll) lacks() string {
	switch {
	case r.Kind != Melee || r.handful() == rules.OneD6:
		return ""
	case r.Hit == nil:
		return "Roan found no To Hit die."
	case r.Defend == nil:
		return "Roan found no To Defend die."
	case !r.React.Filled:
		return "Roan found no React die."
	}
	return ""
}

// against says how the post's dice differ from a roller line's.
func (r *Roll) against(throw roller.Throw) string {
	rolled, faces := throw.Rolls[0], r.Faces()
	if !isOf(throw, r.handful()) {
		return fmt.Sprintf("Its roller line is not of %s.", r.handful())
	}
	if r.Kind == Melee && rolled.Faces == nil {
		return "Its roller line does not show each die, so their order cannot be checked."
	}
	if r.Kind == Melee && len(faces) != r.handful().Count {
		return "" // what it lacks is a fault already
	}
	if faces != nil && rolled.Faces != nil {
		shown := rolled.Faces
		if r.Kind != Melee {
			faces, shown = slices.Sorted(slices.Values(faces)), slices.Sorted(slices.Values(shown))
		}
		if !slices.Equal(faces, shown) {
			return fmt.Sprintf("The post uses %s, but its roller line shows %s.", rules.List(r.Faces()), rules.List(rolled.Faces))
		}
		return ""
	}
	if r.Sum == nil {
		return ""
	}
	dice := rolled.Total - rolled.Modifier
	if rolled.Faces != nil {
		dice = r.Total(&Sum{Faces: rolled.Faces})
	}
	said := r.Total(r.Sum)
	if r.Sum.ShowsDice() && said-r.Sum.Modifier == dice || !r.Sum.ShowsDice() && said == dice+rolled.Modifier {
		return ""
	}
	return fmt.Sprintf("The post makes it %d, but its roller line has %d.", said, dice+rolled.Modifier)
}

// WrongVerdict says how the post's verdict on a sum differs from the right one against a number.
func (r *Roll) WrongVerdict(name string, sum *Sum, target int, written string) string {
	total := r.Total(sum)
	right, verb := rules.Failure, "fails"
	if total >= target {
		right, verb = rules.Success, "succeeds"
	}
	switch {
	case sum.Verdict != rules.NoVerdict && sum.Verdict != right:
		return fmt.Sprintf("%s %d %s against %s, whatever the post says.", name, total, verb, written)
	case sum.Against.Filled && sum.Against.Value != target:
		return fmt.Sprintf("%s is against %s, not %d as the post has it.", name, written, sum.Against.Value)
	}
	return ""
}
