package post_test

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/export/post"
	"roan/rules/roller"
	"roan/rules/shashnia"
	"roan/sheet"
	"roan/sheet/sheettest"
)

var ourTags = regexp.MustCompile(`</?(b|s|small|Pink|Aqua|Green|Orange|Red|Yellow|Blue|Purple)>`)

// rendered reads code as the forum would: it gives the text of each cell or line, or what would be taken for markup.
func rendered(code string, private bool) (string, error) {
	if private {
		inner, opened := strings.CutPrefix(code, "[Private to GM: ")
		code = strings.TrimSuffix(inner, "]")
		if !opened || code == inner || strings.ContainsAny(html.UnescapeString(code), "[]") {
			return "", fmt.Errorf("a bracket may end the private line: %q", code)
		}
	}
	var shown []string
	for line := range strings.SplitSeq(ourTags.ReplaceAllString(code, ""), "\n") {
		switch {
		case strings.ContainsAny(line, "<["):
			return "", fmt.Errorf("markup in %q", line)
		case strings.HasPrefix(line, "|---|"):
		case strings.HasPrefix(strings.TrimSpace(line), "|"):
			cells := strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "| "), " |"), " | ")
			if row := strings.ReplaceAll(strings.Join(cells, "\x00"), `\n`, "\n"); !strings.ContainsAny(row, `|\`) {
				shown = append(shown, "\x01"+html.UnescapeString(row))
				continue
			}
			return "", fmt.Errorf("a stray pipe or backslash in %q", line)
		default:
			shown = append(shown, html.UnescapeString(line))
		}
	}
	return strings.Join(shown, "\n"), nil
}

// meant is the same text, taken from the post's structure.
func meant(p post.Post) string {
	words := func(cells ...post.Line) string {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			for _, span := range cell.Spans {
				texts[i] += span.Text
			}
			texts[i] = post.Shown(texts[i], p.Private)
		}
		return strings.Join(texts, "\x00")
	}
	var lines []string
	for _, block := range p.Blocks {
		if block.Table == nil {
			lines = append(lines, words(block.Line))
			continue
		}
		if block.Table.Header != nil {
			lines = append(lines, "\x01"+words(block.Table.Header...))
		}
		for _, row := range block.Table.Rows {
			lines = append(lines, "\x01"+words(row...))
		}
	}
	return strings.Join(lines, "\n")
}

func TestAUsersTextStaysText(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		name := func() string { return sheettest.Name.Draw(t, "name") }
		s := johann
		throws := []roller.Throw{{Source: roller.Pasted, Text: name()}}
		contest := shashnia.Contest{BestOf: 1, Sides: [2]shashnia.Side{{Name: name()}, {Name: name()}}}
		bout := shashnia.Bout{Over: true, Rounds: []shashnia.Round{{Attacks: []shashnia.Hand{{Colour: 1}}, Defence: shashnia.Hand{Colour: 2}}}}
		posts := []post.Post{post.Bout(contest, bout, throws), post.Score(post.Scoring{Who: name()}, throws)}
		act := func(action sheet.Action) {
			if outcome, err := s.Do(action); err == nil {
				s, posts = outcome.Sheet, append(posts, post.Of(&outcome, post.Options{StatusLine: true}))
			}
		}
		act(sheet.SetName{Name: name()})
		act(sheet.SetTitle{Slot: 1, Title: name()})
		for range 30 {
			act(sheettest.Action(t, &s))
		}
		// Prose takes tags on purpose.
		s.Backstory = ""
		for i := range s.Identities {
			s.Identities[i].Person = sheet.Person{}
		}
		for _, p := range append(posts, post.Sheet(&s), post.Round(&s.Encounter)) {
			for _, p.Private = range []bool{false, true} {
				if got, err := rendered(p.Markup(), p.Private); p.Blocks != nil && (err != nil || got != meant(p)) {
					t.Fatalf("%v\ncode  %q\nshows %q\nmeant %q", err, p.Markup(), got, meant(p))
				}
			}
		}
		bio := post.Bio(&s.Roan)
		first, second, _ := strings.Cut(bio, "\n")
		if max(post.Length(first), post.Length(second)) > post.BioWidth || strings.ContainsAny(second, "\n<[") || html.UnescapeString(bio) != bio {
			t.Fatalf("bio %q", bio)
		}
	})
}

func TestHarmlessTextIsLeftAsTyped(t *testing.T) {
	const name = `Żó's "salt & bone" > R&D, a|b\c]`
	if got := post.Of(do(t, johann, sheet.SetName{Name: name}, sheet.MindGapCheck{}), post.Options{}).Markup(); !strings.Contains(got, name) {
		t.Error(got)
	}
}

func TestAPrivatePostHasNoProofInBrackets(t *testing.T) {
	got := post.Of(do(t, johann, sheet.MeleeAttack{Throw: dice(sheettest.Line + " [a] – [roll=1.2]")}), post.Options{Private: true}).Markup()
	if !strings.HasSuffix(got, "3,2,6. (a) – (roll=1.2)</small>]") {
		t.Error(got)
	}
}

func TestALongSheetComesInWholeParts(t *testing.T) {
	s := johann
	s.Notes = []sheet.Note{{OnSheet: true, Text: strings.Repeat("<🎲 ", 30_000)}}
	s.Items = []sheet.Item{{Power: sheet.Power{Text: strings.Repeat("¶|", 20_000)}}}
	for i := range 2000 {
		s.Items = append(s.Items, sheet.Item{Power: sheet.Power{Name: fmt.Sprint("§ ", i)}})
	}
	all := ""
	for _, part := range post.Sheet(&s).Parts() {
		shown, err := rendered(part, false)
		all += shown
		if err != nil || post.Length(part) > post.Limit || strings.Contains(part, "§") && !strings.Contains(part, "| Gear | Effect | Description |") {
			t.Fatalf("a part of %d: %v", post.Length(part), err)
		}
	}
	for mark, want := range map[string]int{"🎲": 30_000, "<": 30_000, "¶": 20_000, "§": 2000} {
		if got := strings.Count(all, mark); got != want {
			t.Errorf("%d of %d %s", got, want, mark)
		}
	}
}
