// Package rules holds the arithmetic of 3DIE6: stats, tests, combat, the two
// clocks and exact odds. It touches no file, clock or toolkit.
package rules

import (
	"fmt"
	"strings"

	"roan/rules/tidy"
)

// Stat is one of an Identity's six stats.
type Stat int

// The stats, in the order of the printed sheet.
const (
	ACC Stat = iota
	INT
	CHA
	DUR
	POW
	SPD

	// NoStat is a setting or a choice that names no stat.
	NoStat Stat = -1
)

// Stats lists every stat in sheet order.
var Stats = [...]Stat{ACC, INT, CHA, DUR, POW, SPD}

func (s Stat) String() string {
	if !s.Valid() {
		return "none"
	}
	return [...]string{"ACC", "INT", "CHA", "DUR", "POW", "SPD"}[s]
}

// Valid reports whether s is one of the six.
func (s Stat) Valid() bool { return s >= ACC && s <= SPD }

// Name is the stat's full name.
func (s Stat) Name() string {
	return [...]string{"Accuracy", "Intelligence", "Charm", "Durability", "Power", "Speed"}[s]
}

// ParseStat reads a stat's short or full name in any letter case.
func ParseStat(text string) (Stat, error) {
	text = tidy.Line(text)
	for _, stat := range Stats {
		if strings.EqualFold(text, stat.String()) || strings.EqualFold(text, stat.Name()) {
			return stat, nil
		}
	}
	return NoStat, fmt.Errorf("%.40q is not a stat: use ACC, INT, CHA, DUR, POW or SPD", text)
}

// Score is one stat's BASE and INJURED boxes.
type Score struct {
	Base    int
	Injured Box
}

// Current is the value that tests use.
func (s Score) Current() int { return s.Injured.Or(s.Base) }

// Wound is how far the stat is below its BASE.
func (s Score) Wound() int { return s.Base - s.Current() }

// Wounded is the score with a BASE and a wound.
func Wounded(base, wound int) Score {
	if wound == 0 {
		return Score{Base: base}
	}
	return Score{Base: base}.Hurt(wound)
}

// Hurt takes damage off the current value. There is no floor.
func (s Score) Hurt(damage int) Score {
	s.Injured = Filled(s.Current() - damage)
	return s
}

// Heal restores one point; the box empties on reaching BASE.
func (s Score) Heal() Score {
	s.Injured = Filled(s.Current() + 1)
	if s.Current() >= s.Base {
		s.Injured = Box{}
	}
	return s
}

// Wither takes the permanent point that a day without sleep costs. It is no injury.
func (s Score) Wither() Score {
	s.Base--
	if s.Injured.Filled {
		s.Injured.Value--
	}
	return s
}

// Scores are an Identity's stats, indexed by Stat.
type Scores [len(Stats)]Score

// Injuries counts the injured stats.
func (s Scores) Injuries() int {
	count := 0
	for _, score := range s {
		if score.Injured.Filled {
			count++
		}
	}
	return count
}

// FatalInjuries is how many injured stats kill an Identity: all of them.
const FatalInjuries = len(Stats)

// Tally is the injuries against those that kill: "2 of 6".
func (s Scores) Tally() string { return fmt.Sprintf("%d of %d", s.Injuries(), FatalInjuries) }

// Kills reports whether an injury to a stat would be the last.
func (s Scores) Kills(stat Stat) bool {
	return s.Injuries() == FatalInjuries-1 && !s[stat].Injured.Filled
}

// LastBreath reports whether the Identity is dead of its injuries.
func (s Scores) LastBreath() bool { return s.Injuries() == FatalInjuries }
