package sheet

import (
	"strconv"

	"roan/rules"
)

// Figure is one of the numbers that stats, powers and items add up to.
type Figure int

// The figures.
const (
	ToHit Figure = iota
	ToDefend
	Damage
	Defense
	Initiative
)

// Figures lists every figure.
var Figures = [...]Figure{ToHit, ToDefend, Damage, Defense, Initiative}

// CombatFigures are the four that a sheet shows for each Identity.
var CombatFigures = Figures[:Initiative]

func (f Figure) String() string {
	return [...]string{"To Hit", "To Defend", "Damage", "Defense", "Initiative"}[f]
}

// stat is the one that the figure starts from at a table, or NoStat.
func (f Figure) stat(settings rules.Settings) rules.Stat {
	return [...]rules.Stat{settings.ToHit, settings.ToDefend, rules.POW, settings.Defense, rules.SPD}[f]
}

func (f Figure) isModifier() bool { return f != Damage && f != Defense }

// Format writes a value of the figure: modifiers carry a sign, amounts do not.
func (f Figure) Format(value int) string {
	if !f.isModifier() {
		return strconv.Itoa(value)
	}
	return rules.Signed(value)
}

// Bonuses are what a power or item adds to each Figure.
type Bonuses [len(Figures)]int
