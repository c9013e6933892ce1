// Package paste reads what a GM or player copies from the forum: stat blocks,
// players' posts and round posts, as RPoL code or as the browser shows them.
package paste

import (
	"errors"
	"fmt"
	"html"
	"strings"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/roller"
	"roan/sheet"
)

// Found is all that a pasted text holds.
type Found struct {
	Blocks []Block
	Posts  []Post
	// Round is filled if the text begins a later round than the encounter's.
	Round rules.Box
}

// finding is what blocks and posts have in common.
type finding struct {
	// Doubt says why it should not be taken unless the GM insists.
	Doubt string

	line    int
	private bool
}

var (
	struckOut = lazy.Regexp(`(?is)<s>.*?</s>`)
	breakTags = lazy.Regexp(`(?i)<(?:br|hr|/tr|/table)\s*/?>`)
	cellTags  = lazy.Regexp(`(?i)</t[dh]>`)
	otherTags = lazy.Regexp(`(?i)</?[a-z]+(?:[ =][^<>\n]*)?>`)
)

// Read finds what text holds for an encounter. used reports whether a roll has been taken before.
func Read(text string, fight *sheet.Encounter, used func(roller.Throw) bool) (Found, error) {
	if len(text) > roller.MaxPaste {
		return Found{}, roller.ErrTooLong
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", hush, "", "\u00a0", " ", "−", "-").Replace(strings.ToValidUTF8(text, "\ufffd"))
	text = cellTags().ReplaceAllString(breakTags().ReplaceAllString(text, "\n"), "\t")

	// In a post a struck-out die was dropped; in a stat block a struck-out number is an old one.
	t := thread{fight: fight, used: used, posts: readPosts(linesOf(text), fight)}
	lines := linesOf(struckOut().ReplaceAllStringFunc(text, func(struck string) string { return strings.Repeat("\n", strings.Count(struck, "\n")) }))
	t.readRounds(lines)
	t.blocks = append(t.blocks, readBlocks(untabled(lines), fight)...)
	switch count := len(t.blocks) + len(t.posts); {
	case count == 0:
		return Found{}, errors.New(`there is no stat block ("To-Hit: 3+"), attack or initiative roll in the pasted text`)
	case count > sheet.MaxCombatants:
		return Found{}, fmt.Errorf("the text holds %d blocks and posts, over the limit of %d", count, sheet.MaxCombatants)
	}
	return t.weighed(), nil
}

func linesOf(text string) []string {
	return strings.Split(hushed(otherTags().ReplaceAllString(text, "")), "\n")
}

// plain undoes the entities of RPoL code. It runs after cells are split, so an escaped pipe stays text.
func plain(text string) string {
	return strings.TrimSpace(strings.ReplaceAll(html.UnescapeString(strings.ReplaceAll(text, hush, "")), "\u00a0", " "))
}

// words is a line as plain text with single spaces.
func words(line string) string { return strings.Join(strings.Fields(plain(line)), " ") }
