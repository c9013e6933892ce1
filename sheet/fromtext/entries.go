package fromtext

import (
	"slices"
	"strconv"
	"strings"

	"roan/rules/lazy"
	"roan/rules/tidy"
	"roan/sheet"
)

// A typed power or item is a name, a description and a count. Its bonuses stay words, for the player to set.

// listed parts "knife, rope (50 ft, frayed), 3 torches" at its commas. A description keeps its own.
func listed(text string) []string {
	var entries []string
	depth, start := 0, 0
	for at, char := range text {
		switch {
		case char == '(':
			depth++
		case char == ')':
			depth--
		case depth > 0:
		case char == ':' || char == '—' || strings.HasPrefix(text[at:], " - ") || strings.HasPrefix(text[at:], " – "):
			return []string{text}
		case char == ';' || strings.HasPrefix(text[at:], ", "):
			entries, start = append(entries, text[start:at]), at+1
		}
	}
	return append(entries, strings.TrimSuffix(text[start:], "."))
}

func isNothing(text string) bool {
	return slices.Contains([]string{"", "none", "none yet", "nothing", "n/a", "tbd"}, tidy.Fold(strings.Trim(text, ornaments+".()")))
}

var (
	nameEnd  = lazy.Regexp(`: |\t| [-–] | ?— ?`)
	brackets = lazy.Regexp(`^([^()]+) \(([^()]+)\)\.?$`)
)

func typedPower(text string) sheet.Power {
	const longestName = 80
	text = withoutBullet(text)
	name, description := text, ""
	if match := brackets().FindStringSubmatch(text); match != nil && !nameEnd().MatchString(match[1]) {
		name, description = match[1], match[2]
	} else if end := nameEnd().FindStringIndex(text); end != nil {
		name, description = text[:end[0]], text[end[1]:]
	}
	if len(name) > longestName {
		return sheet.Power{Text: text}
	}
	if strings.Count(name, "*")%2 == 1 { // the name was in italics
		description = strings.TrimPrefix(description, "*")
	}
	return sheet.Power{Name: strings.Trim(name, " *:"), Text: strings.Join(strings.Fields(description), " ")}
}

var (
	countBefore = lazy.Regexp(`^(\d{1,6}) ?[x×]? +(\p{L}.*)$`)
	countAfter  = lazy.Regexp(`^(.*\S) +(?:[x×] ?(\d{1,6})|\([x×]?(\d{1,6})\))$`)
	countAlone  = lazy.Regexp(`^[x×]? ?(\d{1,6})$`)
	measure     = lazy.Regexp(`(?i)^(?:ft|feet|foot|m|met(?:er|re)s?|yards?|inch(?:es)?|in|lbs?|kg|pounds?|days?|weeks?|handed)\b`)
)

func typedItem(text string) sheet.Item {
	item := sheet.Item{Power: typedPower(text), Count: 1}
	count := "1"
	before := countBefore().FindStringSubmatch(item.Name)
	after := countAfter().FindStringSubmatch(item.Name)
	alone := countAlone().FindStringSubmatch(item.Text)
	switch {
	case after != nil:
		item.Name, count = after[1], after[2]+after[3]
	case alone != nil:
		item.Text, count = "", alone[1]
	case before != nil && !measure().MatchString(before[2]):
		item.Name, count = before[2], before[1]
	}
	item.Count, _ = strconv.Atoi(count) // the patterns take only digits
	return item
}
