package setup

import (
	"fmt"
	"slices"
	"strings"

	"roan/export/post"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/fromtext"
)

// alsoFound says what a sheet brings that the form has no box for.
func alsoFound(found *fromtext.Found) kit.Node {
	told := func(lead string, ink kit.Ink, text string) kit.Node {
		return kit.When(text != "", kit.Rich(kit.Span{Text: lead + "  ", Bold: true, Ink: ink}, parts.Muted(text)).Size(12).Lines(3))
	}
	const mostShown = 400
	unread := kit.Short(strings.ReplaceAll(strings.ReplaceAll(found.Unread, "\n\n", "\n"), "\n", " / "), mostShown)
	lines := []kit.Node{
		told("Also read", kit.Strong, belongings(found)),
		told("As it stands", kit.Strong, standing(found)),
		told("Kept as a private note", kit.Gold, unread),
	}
	if !slices.ContainsFunc(lines, func(line kit.Node) bool { return line != nil }) {
		return nil
	}
	return parts.Well(kit.Column(3, lines...))
}

func belongings(found *fromtext.Found) string {
	var powers, looks, personalities int
	for _, identity := range found.Identities {
		powers += len(identity.Powers)
		looks += min(len(identity.Look), 1)
		personalities += min(len(identity.Personality), 1)
	}
	var things []string
	count := func(n int, one, several string) {
		switch {
		case n == 1:
			things = append(things, "1 "+one)
		case n > 1:
			things = append(things, fmt.Sprint(n, " ", several))
		}
	}
	count(powers, "power", "powers")
	count(len(found.Items), "item", "items")
	count(looks, "look", "looks")
	count(personalities, "personality", "personalities")
	count(len(found.Notes), "note", "notes")
	if found.Backstory != "" {
		things = append(things, "the backstory")
	}
	switch {
	case things == nil:
		return ""
	case found.Standing == nil && powers+len(found.Items) > 0:
		return strings.Join(things, ", ") + ". Bonuses and weapons stay words until you set them on the sheet."
	}
	return strings.Join(things, ", ") + "."
}

func standing(found *fromtext.Found) string {
	s := found.Sheet()
	s.Settings = rules.DefaultSettings // the form shows them
	var sentences []string
	if found.Standing != nil {
		sentences = append(sentences, fmt.Sprintf("Awake %s, %s, next test T#%d.", rules.Span(s.Clock.HoursAwake), s.Clock.Place.In(), s.Clock.NextTN()))
		sentences = append(sentences, post.Remarks(&s.Roan)...)
	}
	for i, identity := range found.Identities {
		if identity.Slain && sheet.Slots[i] != found.Active {
			sentences = append(sentences, identity.Title+" is dead.")
		}
	}
	if found.Private {
		sentences = append(sentences, "The sheet was private, so Private is ticked.")
	}
	return strings.Join(sentences, " ")
}
