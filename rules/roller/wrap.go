package roller

import (
	"strings"

	"roan/rules/lazy"
	"roan/rules/tidy"
)

// longestWrapped bounds a mended line, which keeps the work linear.
const longestWrapped = 600

var (
	beginsWithClock = lazy.Regexp(`^\d{1,2}:\d\d`)
	// An opening is the start of a roller line, cut before its dice.
	opening      = lazy.Regexp(`(?i)^\d{1,2}:\d\d(?: ?[ap]m)?,.{0,120}$|^Secret$|Secret Roll:.{0,80}$|^\(Fudged.{0,80}$| rolled(?: -?\d[\d, -]*)?$`)
	afterName    = lazy.Regexp(`(?i)^rolled(?: -?\d|$)`)
	diceEnded    = lazy.Regexp(`(?i) rolled -?\d[\d, -]* using[^.]*\.`)
	moreOfDice   = lazy.Regexp(`(?i)^(?:[\d,.+-]|\(\(|d\d|(?:with|rolls|of|drop\w*|keep\w*|re-?roll\w*|unique|highest|lowest|dice|die|only|ones|max\w*)\b|all ones|(?:the )?(?:\d+ |one |two )?(?:high|low)est|the$|all$)`)
	endsInAProof = lazy.Regexp(`(?i)\[roll=[\d.]+\]$`)
)

// Unwrap tidies text and joins each roller line that a mail program or a narrow window has broken.
func Unwrap(text string) []string {
	var lines []string
	for line := range strings.SplitSeq(tidy.Text(text), "\n") {
		line = strings.Join(strings.Fields(line), " ")
		if last := len(lines) - 1; last >= 0 && goesOn(lines[last], line) {
			lines[last] += " " + line
		} else {
			lines = append(lines, line)
		}
	}
	return lines
}

func goesOn(line, next string) bool {
	switch {
	case line == "" || next == "" || len(line) > longestWrapped || beginsWithClock().MatchString(next):
		return false
	case !Mentioned(line):
		return opening().MatchString(line) || afterName().MatchString(next)
	case Mentioned(next) || endsInAProof().MatchString(line):
		return false
	}
	return endsInAProof().MatchString(next) || !diceEnded().MatchString(line) && moreOfDice().MatchString(next)
}
