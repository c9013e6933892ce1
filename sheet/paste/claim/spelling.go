package claim

import "strings"

// keyWords are those that a slip of the keys is forgiven in.
var keyWords = []string{"defend", "react", "initiative", "damage"}

// respelled mends "defned" and "initative".
func respelled(text string) string {
	for _, right := range keyWords {
		if text[0] == right[0] && isSlipOf(text, right) {
			return right
		}
	}
	return text
}

// isSlipOf reports two letters swapped, one doubled, or an inner one left out.
func isSlipOf(typed, right string) bool {
	at := 0
	for at < min(len(typed), len(right)) && typed[at] == right[at] {
		at++
	}
	rest, due := typed[at:], right[at:]
	switch {
	case rest == "":
		return false
	case len(typed) == len(right):
		return len(rest) > 1 && rest[0] == due[1] && rest[1] == due[0] && rest[2:] == due[2:]
	case len(typed) == len(right)+1:
		return rest[1:] == due && strings.HasSuffix(typed[:at], rest[:1])
	}
	return due != "" && rest == due[1:]
}
