package files

import (
	"fmt"
	"strconv"
	"strings"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/tomlfile"
)

// A glance shows so many rows of each part, and so many letters of each row. The copy has the rest.
const (
	glanceRows    = 30
	glanceLetters = 600
)

// onlyIn lists the lines of a version's file that the open sheet's lacks, which is what a player comes looking for.
func onlyIn(version, open sheet.Sheet) []string {
	version.Lasting = open.Lasting
	lines := func(s sheet.Sheet) []string {
		for _, slot := range append(sheet.Slots[:], sheet.NoSlot) {
			*s.PortraitOf(slot) = sheet.Portrait{}
		}
		return strings.Split(strings.ReplaceAll(string(tomlfile.Encode(s)), `"""`, "\n"), "\n")
	}
	known := map[string]bool{}
	for _, line := range lines(open) {
		known[plainLine(line)] = true
	}
	var only []string
	for _, line := range lines(version) {
		if plain := plainLine(line); !known[plain] {
			only = append(only, plain)
		}
	}
	return only
}

// plainLine takes the file's punctuation off a line. One with nothing to read becomes empty.
func plainLine(line string) string {
	key, value, isPair := strings.Cut(line, " = ")
	switch {
	case strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && !strings.Contains(line, " "):
		return ""
	case !isPair || strings.Contains(key, " "):
		return line
	case strings.HasPrefix(value, "{"):
		value = strings.NewReplacer("{ ", "", " }", "", " = ", " ").Replace(value)
	}
	if text, err := strconv.Unquote(value); err == nil {
		value = text
	}
	if value == "" || key == "text" || key == "notes" {
		return value
	}
	return strings.ReplaceAll(key, "_", " ") + ": " + value
}

// glance is a version to read: first how it differs, if it is of the open character, and then the sheet.
func glance(s *sheet.Sheet, only []string, compare bool) kit.Node {
	page := kit.Column(3, kit.Text(s.Name).Serif().Size(17).Lines(2))
	if s.Kind == sheet.Character {
		page.Add(parts.Aside(fmt.Sprintf("Mind Gap %s · awake %s", s.GapOfStart(), rules.Span(s.Clock.HoursAwake))))
	}
	if compare {
		page.Add(difference(only))
	}
	if s.Kind == sheet.Character {
		page.Add(glancePart("Identities", len(s.Identities), func(i int) (string, string) { return s.Identities[i].Title, scores(&s.Identities[i]) }))
	}
	draft, creatures := s.Draft.Parts, s.Encounter.Creatures
	return page.Add(
		glancePart("Draft", len(draft), func(i int) (string, string) { return draft[i].Title, draft[i].Text }),
		glancePart("Gear", len(s.Items), func(i int) (string, string) { return s.Items[i].Name, s.Items[i].Detail() }),
		glancePart("Notes", len(s.Notes), func(i int) (string, string) { return s.Notes[i].Title, s.Notes[i].Text }),
		glancePart("Creatures", len(creatures), func(i int) (string, string) { return creatures[i].Name, creatures[i].Numbers() }),
		glancePart("Encounter notes", min(len(s.Encounter.Notes), 1), func(int) (string, string) { return "", s.Encounter.Notes }))
}

func difference(only []string) kit.Node {
	if len(only) == 0 {
		return parts.Aside("Everything in this version is still in the open sheet.")
	}
	lines := glancePart("Only in this version", len(only), func(i int) (string, string) { return "", only[i] })
	return kit.Pad(0, 4, kit.Box{Shape: kit.Shape{Stroke: kit.Gold, Radius: 6}, PadX: 8, PadY: 2, Child: lines})
}

func glancePart(title string, count int, row func(int) (name, text string)) kit.Node {
	if count == 0 {
		return nil
	}
	rows := kit.Column(2, parts.Caption(title))
	for i := range min(count, glanceRows) {
		name, text := row(i)
		if name != "" {
			name = kit.Short(name, 80) + "  "
		}
		rows.Add(kit.Rich(parts.Strong(name), kit.Span{Text: kit.Short(text, glanceLetters)}).Size(12).Wrap())
	}
	if count > glanceRows {
		rows.Add(parts.Aside(fmt.Sprintf("And %d more, in the copy.", count-glanceRows)))
	}
	return kit.Pad(0, 4, rows)
}

func scores(identity *sheet.Identity) string {
	var words []string
	for _, stat := range rules.Stats {
		words = append(words, fmt.Sprintf("%s\u00a0%s", stat, parts.Minus(rules.Signed(identity.Scores[stat].Current()))))
	}
	for _, power := range identity.Powers {
		words = append(words, power.Name)
	}
	return strings.Join(words, " · ")
}
