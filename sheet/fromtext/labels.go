package fromtext

import (
	"strings"

	"roan/rules/lazy"
	"roan/rules/tidy"
)

// label is what a word such as "Gear:" begins.
type label int

const (
	noLabel label = iota
	nameLabel
	playerLabel
	activeLabel
	identitiesLabel
	gearLabel
	backstoryLabel
	notesLabel

	defenseLabel
	lookLabel
	personalityLabel
	powersLabel
)

func (l label) ofIdentity() bool { return l >= defenseLabel }

var labelWords = map[string]label{
	"name": nameLabel, "character": nameLabel, "character name": nameLabel, "given name": nameLabel, "roan": nameLabel, "roan name": nameLabel,
	"player": playerLabel, "player name": playerLabel, "played by": playerLabel,
	"active": activeLabel, "active identity": activeLabel, "current identity": activeLabel,
	"identities": identitiesLabel,
	"gear":       gearLabel, "equipment": gearLabel, "inventory": gearLabel, "items": gearLabel, "possessions": gearLabel,
	"belongings": gearLabel, "weapons": gearLabel, "weapon": gearLabel, "carrying": gearLabel,
	"backstory": backstoryLabel, "back story": backstoryLabel, "background": backstoryLabel, "history": backstoryLabel,
	"bio": backstoryLabel, "biography": backstoryLabel,
	"notes": notesLabel, "note": notesLabel, "secrets": notesLabel, "secret": notesLabel, "other": notesLabel,
	"gm only": notesLabel, "gm notes": notesLabel, "for the gm": notesLabel, "private": notesLabel, "ooc": notesLabel,
	"defense": defenseLabel, "defence": defenseLabel, "def": defenseLabel,
	"look": lookLabel, "looks": lookLabel, "appearance": lookLabel, "description": lookLabel, "physical description": lookLabel,
	"personality": personalityLabel, "demeanor": personalityLabel, "demeanour": personalityLabel, "temperament": personalityLabel,
	"powers": powersLabel, "power": powersLabel, "power(s)": powersLabel, "abilities": powersLabel, "ability": powersLabel,
	"special abilities": powersLabel, "special ability": powersLabel, "special powers": powersLabel, "special power": powersLabel,
}

func labelNamed(word string) label { return labelWords[tidy.Fold(strings.Trim(word, ornaments))] }

var (
	labelEnd    = lazy.Regexp(`[:\t=]| [-–—] `)
	bareDefense = lazy.Regexp(`(?i)^\s*(?:defen[sc]e|def) +(` + number + `)$`)
	playedBy    = lazy.Regexp(`(?i)^\s*played by +(.+)$`)
)

// readLabel reads "Look: tall" as a label and its value, and "== Gear ==" as a label alone.
func readLabel(text string) (label, string) {
	const longest = 40
	if match := bareDefense().FindStringSubmatch(text); match != nil {
		return defenseLabel, match[1]
	}
	if match := playedBy().FindStringSubmatch(text); match != nil {
		return playerLabel, match[1]
	}
	if len(text) <= longest && labelNamed(text) != noLabel {
		return labelNamed(text), ""
	}
	end := labelEnd().FindStringIndex(text)
	if end == nil || end[0] > longest {
		return noLabel, ""
	}
	word, value := text[:end[0]], text[end[1]:]
	if strings.Count(word, "*")%2 == 1 { // the label was in italics
		value = strings.TrimPrefix(value, "*")
	}
	if text[end[0]] != '\t' {
		value = strings.TrimPrefix(strings.TrimLeft(value, " "), "\t")
	}
	return labelNamed(word), strings.TrimRight(strings.TrimLeft(value, " "), " \t")
}
