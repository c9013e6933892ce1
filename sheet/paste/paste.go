// Package paste reads what a GM or player copies from the forum: creatures'
// stat blocks and players' posts, as RPoL code or as the browser shows them.
package paste

import (
	"errors"
	"fmt"
	"html"
	"strings"

	"roan/rules/lazy"
	"roan/rules/roller"
	"roan/sheet"
)

// Found is all that a pasted text holds.
type Found struct {
	Blocks []sheet.Block
	Posts  []Post
}

var (
	breakTags = lazy.Regexp(`(?i)<(?:br|hr|/tr|/table)\s*/?>`)
	cellTags  = lazy.Regexp(`(?i)</t[dh]>`)
	otherTags = lazy.Regexp(`(?i)</?[a-z]+(?:[ =][^<>\n]*)?>|\[(?:private|secret) to [^:\]\n]*:`)
)

// Read finds the stat blocks and posts in text.
func Read(text string) (Found, error) {
	if len(text) > roller.MaxPaste {
		return Found{}, roller.ErrTooLong
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\u00a0", " ", "−", "-").Replace(strings.ToValidUTF8(text, "\ufffd"))
	text = breakTags().ReplaceAllString(text, "\n")
	text = cellTags().ReplaceAllString(text, "\t")
	lines := strings.Split(otherTags().ReplaceAllString(text, ""), "\n")

	found := Found{Blocks: readBlocks(lines), Posts: readPosts(lines)}
	switch count := len(found.Blocks) + len(found.Posts); {
	case count == 0:
		return Found{}, errors.New(`there is no stat block ("To-Hit: 3+"), attack or initiative roll in the pasted text`)
	case count > sheet.MaxCombatants:
		return Found{}, fmt.Errorf("the text holds %d blocks and posts, over the limit of %d", count, sheet.MaxCombatants)
	}
	return found, nil
}

// plain undoes the entities of RPoL code. It runs after cells are split, so an escaped pipe stays text.
func plain(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(html.UnescapeString(text), "\u00a0", " "))
}
