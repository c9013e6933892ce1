package paste

import (
	"strings"

	"roan/rules/lazy"
	"roan/rules/roller"
	"roan/rules/tidy"
	"roan/sheet/thread"
)

var fightWords = lazy.Regexp(`(?i)\b(?:to[ -]?(?:hit|defend)|hit points|hp|react|initiative)\b[ \t]*(?:[):=|\t]|\d|die\b)|\bmsg #\d|^\W*(?:<b>)?round \d+\b|\bmod\b[^=]{0,8}=`)

// ForEncounter reports whether text is a stat block, a post or a page of them, and not just dice.
// It looks only at the start of a long text.
func ForEncounter(text string) bool {
	const enough = 32 << 10
	text = tidy.Text(text[:min(len(text), enough)])
	if thread.IsPage(text) {
		return true
	}
	for line := range strings.Lines(text) {
		// Whatever follows the dice of a roller line is only its reason.
		if at := strings.Index(line, " rolled "); at >= 0 && roller.Mentioned(line) {
			line = line[:at]
		}
		if fightWords().MatchString(line) {
			return true
		}
	}
	return false
}
