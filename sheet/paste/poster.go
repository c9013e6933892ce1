package paste

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/sheet"
	"roan/sheet/paste/claim"
)

var (
	// In a bio: "Mind Gap 7", "MG: 5", "Gap 10/10".
	bioMindGap = lazy.Regexp(`(?i)\b(?:mind ?-?gap|m\.?g\.?|gap)\W{0,3}(\d{1,4})\b`)
	// In a post: "Mind Gap 8 to 7", "Mind Gap now 4", "Mind Gap: 9" on its own line, or a status line.
	postMindGap = lazy.Regexp(`(?i)\b(?:mind ?-?gap|mg)(?::? (?:goes |drops |falls )?(?:from )?\d{1,4} ?(?:to|->|→) ?|:? (?:is )?(?:now|(?:drops|falls|down) to)(?: at)?:? )(\d{1,4})\b|` +
		`(?:^|· )mind gap:? (\d{1,4})(?:$|\.$| ·| of \d)`)
)

// readMindGap finds the score that a message leaves its author with: as posted, or else as in the bio beside it.
func (m *Message) readMindGap() rules.Box {
	var said string
	if match := bioMindGap().FindStringSubmatch(strings.Join(m.Bio, "\n")); match != nil {
		said = match[1]
	}
	const longest = 600
	for line := range strings.Lines(m.body) {
		line = strings.TrimSpace(line[max(len(line)-longest, 0):])
		lower := strings.ToLower(line)
		if !strings.Contains(lower, "gap") && !strings.Contains(lower, "mg") {
			continue
		}
		for _, match := range postMindGap().FindAllStringSubmatch(line, -1) {
			said = match[1] + match[2]
		}
	}
	score, _ := rules.ParseBox(said)
	return score
}

// readPoster takes what goes with any post of a Roan: that they have posted, and their Mind Gap.
func (w *weigher) readPoster(row *Row) {
	heard := sheet.Heard{Roan: row.Roan}
	if row.Fragment() {
		heard.Roan = row.soleRoller()
	}
	if heard.Roan == "" || row.Standing == Left {
		return
	}
	fighter, known := w.Encounter.Fighter(heard.Roan)
	onlyInitiative := row.Rolls != nil && !slices.ContainsFunc(row.Rolls, func(roll claim.Roll) bool { return !isInitiative(roll) })
	heard.Posted = row.Standing == New && !row.Past && row.Round == w.Encounter.Round && w.at >= w.opener && !onlyInitiative
	if row.Latest || row.Standing == New {
		heard.MindGap = row.mindGap
	}
	reading := Reading{Part: "poster", Weight: Quiet}
	if heard.MindGap.Filled && heard.MindGap != fighter.MindGap {
		reading.Says = fmt.Sprintf("Mind Gap %s%d", either(fighter.MindGap.Filled, fighter.MindGap.String()+" → ", ""), heard.MindGap.Value)
	}
	if !known && (!row.Past || w.Kind == sheet.GM) || known && (heard.Posted && !fighter.Posted || reading.Says != "") {
		reading.Action = heard
		w.add(row, reading)
	}
}

// soleRoller is the one Roan that all of a fragment's rolls were taken for.
func (r *Row) soleRoller() string {
	name := ""
	for _, reading := range r.Readings {
		switch {
		case reading.Roll == nil:
		case !reading.Ticked || name != "" && name != reading.Taken.Roan || reading.Taken.Kind == sheet.TookInitiative:
			return ""
		default:
			name = reading.Taken.Roan
		}
	}
	return name
}
