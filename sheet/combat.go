package sheet

import (
	"strconv"
	"strings"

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

// Format writes a value of the figure: modifiers carry a sign, amounts do not.
func (f Figure) Format(value int) string {
	if f == Damage || f == Defense {
		return strconv.Itoa(value)
	}
	return rules.Signed(value)
}

// Bonuses are what a power or item adds to each Figure.
type Bonuses [len(Figures)]int

func (b Bonuses) String() string {
	var words []string
	for _, figure := range Figures {
		if b[figure] != 0 {
			words = append(words, rules.Signed(b[figure])+" "+figure.String())
		}
	}
	return strings.Join(words, ", ")
}

// Part is one source of a figure.
type Part struct {
	From  string
	Value int
}

// Figure is a figure's value with the Identity in slot in control.
func (r *Roan) Figure(slot Slot, figure Figure) int {
	total := 0
	for _, part := range r.Parts(slot, figure) {
		total += part.Value
	}
	return total
}

// Parts says where a figure comes from. While Lost, and for NoSlot, every stat
// counts as 0 and only items add to it.
func (r *Roan) Parts(slot Slot, figure Figure) []Part {
	var (
		identity Identity
		parts    []Part
		total    int
	)
	add := func(from string, value int) {
		parts, total = append(parts, Part{from, value}), total+value
	}
	note := ""
	if r.Lost {
		note = " (Lost)"
	} else if slot != NoSlot {
		identity = *r.Identity(slot)
	}

	stat := [...]rules.Stat{r.Settings.ToHit, r.Settings.ToDefend, rules.POW, r.Settings.Defense, rules.SPD}[figure]
	if stat != rules.NoStat {
		if identity.Scores[stat].Injured.Filled {
			note = " (injured)"
		}
		add(stat.String()+note, identity.Scores[stat].Current())
	}
	if floor := rules.BaseDamage(total); figure == Damage && floor != total {
		add("Raised to the least damage, 1", floor-total)
	}
	if figure == Defense && identity.Defense != 0 {
		add("Its own Defense", identity.Defense)
	}
	for _, power := range identity.Powers {
		if !power.Off && power.Bonuses[figure] != 0 {
			add(power.Name, power.Bonuses[figure])
		}
	}
	for i := range r.Items {
		if item := &r.Items[i]; item.Bonuses[figure] != 0 && item.Works() {
			add(item.Name, item.Bonuses[figure])
		}
	}
	if (figure == Damage || figure == Defense) && total < 0 {
		add("Raised to 0", -total)
	}
	return parts
}

// Now is a figure's value as the Roan stands.
func (r *Roan) Now(figure Figure) int { return r.Figure(r.InControl(), figure) }

// Terms are what the GM sets for a test.
type Terms struct {
	Modifier int
	DIS      bool
	TN       rules.Box
}

// Test is a test of a stat as the Roan stands.
func (r *Roan) Test(stat rules.Stat, terms Terms) rules.Test {
	test := rules.Test{Modifier: terms.Modifier, DIS: true, TN: terms.TN}
	if slot := r.InControl(); slot != NoSlot {
		score := r.Identity(slot).Scores[stat]
		test.Modifier += score.Current()
		test.DIS = terms.DIS || score.Injured.Filled
	}
	return test
}
