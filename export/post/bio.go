package post

import (
	"fmt"
	"strings"

	"roan/export/typeset"
	"roan/sheet"
)

// BioWidth is the most characters in each of a bio's two lines.
const BioWidth = 25

// A bio has no markup, so it has no escapes either: what could be taken for markup is swapped out.
var bioPlain = strings.NewReplacer("<", "(", ">", ")", "[", "(", "]", ")")

// Bio is the two lines that a player keeps in their RPoL bio.
func Bio(r *sheet.Roan) string {
	first := "Mind Gap " + r.GapScore()
	switch {
	case r.Sleep.Asleep && r.MindGapWanted:
		first = "No Mind Gap yet, asleep" // the usual words would not fit
	case r.Sleep.Asleep:
		first += ", asleep"
	}
	identity := r.Identity(r.Active)
	who, state, hurt := identity.Title, "", identity.Scores.Injuries()
	switch {
	case r.Dead():
		who, hurt = "Dead", 0
	case r.Lost:
		who, hurt = "Lost", len(r.Injuries())
	case !identity.Alive():
		state, hurt = ", dead", 0
	}
	if hurt > 0 {
		state = fmt.Sprintf(", %d hurt", hurt)
	}
	return first + "\n" + shortened(plainTitle(who), BioWidth-len(state)) + state
}

func plainTitle(title string) string {
	pieces := strings.Split(bioPlain.Replace(strings.Join(strings.Fields(typeset.Printable(title)), " ")), "&")
	for i := 1; i < len(pieces); i++ {
		if beginsEntity(pieces[i]) {
			pieces[i] = " " + pieces[i]
		}
	}
	return strings.Join(pieces, "&")
}

func shortened(title string, width int) string {
	if Length(title) <= width {
		return title
	}
	short := ""
	for letter := range typeset.Letters(title) {
		if Length(short+letter) > width-2 {
			break
		}
		short += letter
	}
	return strings.TrimRight(short, " ") + ".."
}
