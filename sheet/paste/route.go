package paste

import "roan/rules/lazy"

var fightWords = lazy.Regexp(`(?im)\b(?:to[ ‐‑–-]?(?:hit|defend)|hit points|hp)\b[ \t]*[):=|]|\bmsg #\d|^\W*(?:<b>)?round \d+\W*(?:</b>)?\s*$|\bmod\b[^\n=]{0,8}=`)

// ForEncounter reports whether text is a stat block, a post or a page of them, and not just dice.
func ForEncounter(text string) bool {
	const enough = 64 << 10
	return fightWords().MatchString(text[:min(len(text), enough)])
}
