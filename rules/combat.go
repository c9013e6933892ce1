package rules

// Check is one melee die, with its modifier, against a creature's number.
type Check struct {
	Die, Modifier int
	Target        Box // empty with no creature chosen
}

// Total is the die plus the modifier.
func (c Check) Total() int { return c.Die + c.Modifier }

// Passes reports whether the total reaches a known target.
func (c Check) Passes() bool { return c.Target.Filled && c.Total() >= c.Target.Value }

// Fails reports whether the total falls short of a known target.
func (c Check) Fails() bool { return c.Target.Filled && !c.Passes() }

// Chance is the probability of passing, before the die is rolled.
func (c Check) Chance() float64 {
	return SumOdds(OneD6).Shift(c.Modifier).AtLeast(c.Target.Value)
}

// Melee is one exchange: three dice, read one by one.
type Melee struct {
	Hit, Defend Check
	React       int
}

// With puts three faces, in the order rolled, into the exchange.
func (m Melee) With(faces [3]int) Melee {
	m.Hit.Die, m.Defend.Die, m.React = faces[0], faces[1], faces[2]
	return m
}

// RangedTN is the target number for shooting a creature.
func RangedTN(toHit int) int { return 9 + toHit }

// BaseDamage is what POW deals before bonuses.
func BaseDamage(pow int) int { return max(pow, 1) }

// PastDefense is the part of a blow that injures.
func PastDefense(damage, defense int) int { return max(damage-defense, 0) }
