package sheet

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
)

// Table is the action that leaves the table's settings as this sheet has them.
func (s *Sheet) Table() SetSettings {
	table := SetSettings{Settings: s.Settings}
	if s.MindGapStart > 0 {
		table.MindGapStart = rules.Filled(s.MindGapStart)
	}
	return table
}

// Changes reports whether the settings differ from a Roan's own.
func (a SetSettings) Changes(s *Sheet) bool {
	return a.Settings != s.Settings || a.MindGapStart.Filled && a.MindGapStart != s.KnownMindGapStart()
}

func (a SetSettings) clauses() []string {
	adds := func(figure Figure) string {
		stat := figure.stat(a.Settings)
		return figure.String() + " adds " + rules.Either(stat.Valid(), stat.String(), "no stat")
	}
	onto := rules.Either(a.Settings.DamageGoesTo == rules.AnyStat, "any stat", "an uninjured stat")
	said := []string{adds(ToHit), adds(ToDefend), adds(Defense), "damage goes on " + onto}
	if a.MindGapStart.Filled {
		said = append(said, fmt.Sprint("Mind Gap starts at ", a.MindGapStart.Value))
	}
	return said
}

// String is the sentence that gives the settings in a post, and that a player's Roan reads back.
func (a SetSettings) String() string {
	return "Table settings: " + strings.Join(a.clauses(), "; ") + "."
}

// Differences words the settings that are not as a sheet has them. It is empty if all are.
func (a SetSettings) Differences(s *Sheet) string {
	own := s.Table().clauses()
	return strings.Join(slices.DeleteFunc(a.clauses(), func(clause string) bool { return slices.Contains(own, clause) }), "; ")
}

// GiveSettings keeps the table's settings in a GM's file, and posts them.
type GiveSettings struct{ SetSettings }

func (a GiveSettings) apply(o *Outcome) error {
	if err := o.checkGM(); err != nil {
		return err
	}
	o.Events = append(o.Events, Told(a.String()))
	return a.SetSettings.apply(o)
}
