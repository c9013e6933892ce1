// Package fromtext reads a Roan from a sheet that is kept as text: Roan's own Copy sheet or
// one typed by hand, as RPoL code or as a browser shows it. What the text does not
// say is left empty, never 0, and what was not understood is handed back.
package fromtext

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/sheet"
	"roan/sheet/styled"
)

// MaxText is the most bytes that are read at once.
const MaxText = 8 << 20

// ErrNoSheet is the answer for text that has no Identity's stats in it.
var ErrNoSheet = errors.New("no character sheet is in that text: it needs an Identity's stats, such as ACC +1, INT 0, CHA -1")

// leastStats is how many of its six an Identity must have for the text to be a sheet. A post names fewer.
const leastStats = 4

// Found is what a text says of a Roan. Empty text, an empty Box and NoSlot mean that it does not say.
type Found struct {
	Name, Player          string
	Identities            [3]Identity
	Active                sheet.Slot
	MindGap, MindGapStart rules.Box
	// Standing is nil for a typed sheet. Only Roan's own says these things.
	Standing *Standing

	Items     []sheet.Item
	Backstory string
	Notes     []sheet.Note
	// Unread is the lines that were not understood, and those that only some readers could see.
	Unread string
	// Private marks a sheet that was itself in a private line or a spoiler.
	Private bool
}

// Identity is what a text says of one of the three.
type Identity struct {
	Title             string
	Base, Injured     [len(rules.Stats)]rules.Box
	Defense           rules.Box // its own, before stats and gear
	Slain             bool
	Look, Personality string
	Powers            []sheet.Power
}

// Standing is the clocks, the sleep, what is owed and the table's settings.
type Standing struct {
	Clock rules.Clock
	// WholeDays marks a sheet of an older Roan, which gives the Vast's T# but not the hours toward it.
	WholeDays bool
	Sleep     sheet.Sleep
	Lost      bool
	Owed      []sheet.Owed
	Settings  rules.Settings
	// MeleeWeapon and RangedWeapon are the names of those in hand.
	MeleeWeapon, RangedWeapon string
}

// KnownStats counts the BASE boxes that were read.
func (i *Identity) KnownStats() int {
	known := 0
	for _, box := range i.Base {
		if box.Filled {
			known++
		}
	}
	return known
}

func (f *Found) isSheet() bool {
	return slices.ContainsFunc(f.Identities[:], func(identity Identity) bool { return identity.KnownStats() >= leastStats })
}

// Read finds the one sheet that text is.
func Read(text string) (Found, error) {
	if len(text) > MaxText {
		return Found{}, fmt.Errorf("the text is over the limit of %d MiB for a sheet", MaxText>>20)
	}
	if !namesStats(text) {
		return Found{}, ErrNoSheet
	}
	text = plainLines.Replace(strings.ToValidUTF8(text, "\uFFFD"))
	if found, isOwn := readOwn(text); isOwn {
		return found, nil
	}
	prose := styled.Read(withoutBBCode(text), styled.PlainSpeech, false)
	for _, private := range []bool{false, true} {
		found := readTyped(typedLines(prose, private))
		found.Private = private
		if found.isSheet() {
			return found, nil
		}
	}
	return Found{}, ErrNoSheet
}

var plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "")

// namesStats turns most other text away at little cost.
func namesStats(text string) bool {
	var named [len(rules.Stats)]bool
	count := 0
	for word := range strings.FieldsFuncSeq(text, func(char rune) bool { return !isLetter(char) }) {
		stat := parseStat(word)
		if stat != rules.NoStat && !named[stat] {
			named[stat] = true
			count++
		}
	}
	return count >= leastStats
}

// unread gathers lines for Found.Unread, with one empty line where others were left out between them.
type unread struct {
	lines []string
	last  int
}

func (u *unread) keep(at int, text string) {
	if strings.TrimSpace(text) == "" {
		return
	}
	if len(u.lines) > 0 && at > u.last+1 {
		u.lines = append(u.lines, "")
	}
	u.lines, u.last = append(u.lines, strings.TrimSpace(text)), at
}

func (u *unread) String() string { return strings.Join(u.lines, "\n") }
