package rules

// Settings are the rules that differ from table to table. The GM decides them.
type Settings struct {
	ToHit, ToDefend, Defense Stat
	DamageGoesTo             Spread
}

// DefaultSettings are the settings of a table that has not said otherwise.
var DefaultSettings = Settings{ToHit: ACC, ToDefend: SPD, Defense: NoStat}

// SettingStats are the choices for a setting that names a stat.
var SettingStats = []Stat{NoStat, ACC, INT, CHA, DUR, POW, SPD}

// Spread says which stats may take a hit.
type Spread int

// The two spreads.
const (
	AnyStat Spread = iota
	UninjuredStat
)

// Spreads lists every spread.
var Spreads = []Spread{AnyStat, UninjuredStat}

// Differences describes each setting that is not the default.
func (s Settings) Differences() []string {
	var lines []string
	stat := func(name string, chosen, usual Stat) {
		switch chosen {
		case usual:
		case NoStat:
			lines = append(lines, name+" uses no stat")
		default:
			lines = append(lines, name+" uses "+chosen.String())
		}
	}
	stat("To Hit", s.ToHit, DefaultSettings.ToHit)
	stat("To Defend", s.ToDefend, DefaultSettings.ToDefend)
	stat("Defense", s.Defense, DefaultSettings.Defense)
	if s.DamageGoesTo == UninjuredStat {
		lines = append(lines, "each hit takes an uninjured stat")
	}
	return lines
}
