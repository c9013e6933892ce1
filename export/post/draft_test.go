package post_test

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/export/post"
	"roan/sheet"
	"roan/sheet/sheettest"
	"roan/sheet/styled"
)

func intoDraft(action sheet.Action, at sheet.Place) sheet.Action {
	return sheet.Drafted{Action: action, At: at, Roll: true, Write: func(outcome *sheet.Outcome) ([]styled.Block, bool) {
		own := post.Of(outcome, post.Options{})
		return own.Blocks, own.Private
	}}
}

func prose(index int, text string) sheet.Action {
	return sheet.WriteProse{Index: index, New: true, Text: text}
}

func codeOf(outcome *sheet.Outcome, statusLine bool) string {
	return post.Join(post.OfDraft(&outcome.Sheet, statusLine)...)
}

var melee = sheet.MeleeAttack{Target: "Shadow Hound", Throw: sheettest.Dice(sheettest.Line), On: sheet.Spot{Slot: 1, Stat: 1}}

func TestAWholePost(t *testing.T) {
	got := codeOf(sheettest.Do(t, johann, sheettest.Hound,
		prose(0, "\"Behind me.\" *Not again.*\n\n2 < 3, <b>left open"), intoDraft(melee, sheet.AtEnd),
		sheet.AddAside{At: sheet.AtEnd, Kind: sheet.OutOfCharacter}, sheet.WriteProse{Index: 2, Text: `Away "Friday".`},
		sheet.AddAside{At: sheet.AtEnd, To: "Mara"}, sheet.WriteProse{Index: 3, Text: "a] b"}), false)
	want := "<Red>\"Behind me.\"</Red> <i>Not again.</i>\n\n2 &#60; 3, <b>left open</b>\n\n" + sheettest.MeleePost +
		"\n\n<Orange>OOC: Away \"Friday\".</Orange>\n\n[Private to Mara: a) b]"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestARollAloneIsItsUsualPost(t *testing.T) {
	outcome := sheettest.Do(t, johann, sheettest.Hound, intoDraft(melee, sheet.AtEnd))
	if got, want := codeOf(outcome, true), post.Of(outcome, post.Options{StatusLine: true}).Markup(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestSpeechKeepsTheColourOfWhoWasActive(t *testing.T) {
	swap := johann.Correction()
	swap.Active = 2
	got := codeOf(sheettest.Do(t, johann, prose(0, `"Mine."`), swap, prose(1, `"Now mine."`)), false)
	if got != "<Red>\"Mine.\"</Red>\n\n<Blue>\"Now mine.\"</Blue>" {
		t.Error(got)
	}
}

func TestTheStatusLineDoesNotTellOfAPrivateRoll(t *testing.T) {
	got := codeOf(sheettest.Do(t, johann, sheettest.Hound, intoDraft(melee, sheet.AtEnd), sheet.MarkPart{To: sheet.TheGM}, prose(1, "Open.")), true)
	if !strings.Contains(got, "Open.\n\n[Private to GM: <small>The Vicious · INT -3") {
		t.Error(got)
	}
}

func TestAKeptRollKeepsItsCode(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		s := johann
		s.Name = sheettest.Name.Draw(t, "name")
		outcome, err := s.Do(sheettest.Action(t, &s))
		if err != nil {
			return
		}
		code := post.Of(&outcome, post.Options{StatusLine: true, Private: rapid.Bool().Draw(t, "private")}).Markup()
		if got := post.OfPart(&johann, post.KeptRoll("", "", code)).Markup(); got != code {
			t.Fatalf("got  %q\nwant %q", got, code)
		}
	})
}

func TestALongDraftComesInWholeParts(t *testing.T) {
	s := sheettest.Do(t, johann, prose(0, "<spoiler>"+strings.Repeat(`"a" *b* `, 9000)), sheet.MarkPart{To: "Mara"}, prose(1, "end")).Sheet
	all := ""
	for _, part := range post.Gathered(post.OfDraft(&s, false)) {
		page, err := forum(part)
		if err != nil || post.Length(part) > post.Limit || strings.ContainsAny(page.public, "ab") {
			t.Fatalf("a part of %d: %v", post.Length(part), err)
		}
		all += page.whole
	}
	if strings.Count(all, `"a"`) != 9000 || strings.Count(all, "b") != 9000 || !strings.HasSuffix(all, "end") {
		t.Error("words were lost")
	}
}

var forumTokens = regexp.MustCompile(`</?\w+>|\[/?(?:list|\*)\]|\[roll=[\d.]+\]|\[(?:Private to|Secret to|Language) [^:\[\]]*: |[^<\[\]]+|.`)

// page is what readers see of some code: those who see everything, and those who see nothing hidden.
type page struct{ whole, public string }

// forum reads code as strictly as RPoL might: tags must nest, and the first "]" ends a bracket command.
func forum(code string) (page, error) {
	var (
		seen page
		open []string
	)
	for _, token := range forumTokens.FindAllString(code, -1) {
		bracketed := slices.Contains(open, "]")
		text := ""
		switch {
		case token == "<", token == "[", token[0] == '[' && bracketed:
			return seen, fmt.Errorf("a stray %q", token)
		case token == "<hr>", token == "[*]":
		case token[:min(2, len(token))] == "</", token == "[/list]", token == "]" && bracketed:
			if len(open) == 0 || open[len(open)-1] != token {
				return seen, fmt.Errorf("%s crosses %q", token, open)
			}
			open = open[:len(open)-1]
			if token == "]" {
				seen.whole += token
			}
		case token[0] == '<', token == "[list]":
			open = append(open, token[:1]+"/"+token[1:])
		case token[0] == '[' && strings.HasSuffix(token, ": "):
			open, text = append(open, "]"), token
		default:
			text = token
		}
		seen.whole += html.UnescapeString(text)
		if !slices.Contains(open, "]") && !slices.Contains(open, "</spoiler>") {
			seen.public += html.UnescapeString(text)
		}
	}
	if len(open) > 0 {
		return seen, fmt.Errorf("%q are left open", open)
	}
	return seen, nil
}

// previewed is the text that the preview draws.
func previewed(posts []post.Post) string {
	var text strings.Builder
	for _, p := range posts {
		before, after := p.Brackets()
		text.WriteString(before)
		for _, block := range p.Blocks {
			for _, span := range post.Displayed(block.Line, p.Private) {
				text.WriteString(span.Text)
			}
		}
		text.WriteString(after)
	}
	return text.String()
}

// inked drops spaces, and the signs that stand in for what the forum draws.
func inked(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \n—•¦", r) }), "")
}

// written is a sheet with a melee roll among random prose. Its private parts, and only those, hold the word ☠.
func written(t *rapid.T) sheet.Sheet {
	s := johann
	act := func(action sheet.Action) {
		if outcome, err := s.Do(action); err == nil {
			s = outcome.Sheet
		}
	}
	arrange := func() {
		for range 12 {
			switch action := sheettest.DraftAction(t, &s).(type) {
			case sheet.WriteProse, sheet.AddAside, sheet.MovePart, sheet.SetSpeech, sheet.KeepRollPlace:
				act(action)
			}
		}
	}
	act(sheettest.Hound)
	arrange()
	act(intoDraft(melee, sheettest.Place(t, &s.Draft)))
	arrange()
	for i, part := range s.Draft.Parts {
		if part.IsProse() && part.To != "" {
			act(sheet.WriteProse{Index: i, Text: "☠" + part.Text + "☠" + sheettest.Prose.Draw(t, "secret") + "☠"})
		}
	}
	return s
}

func TestAnyProseMakesASoundPost(t *testing.T) {
	const template = "attacks Shadow Hound\n<Pink>(To Hit) DIE 3 + MOD 1 = 4</Pink>\n<Aqua>(To Defend) DIE 2 + MOD 1 = 3</Aqua>\n<Green>(React) DIE = 6</Green>\n"
	sheettest.Check(t, func(t *rapid.T) {
		s := written(t)
		posts := post.OfDraft(&s, rapid.Bool().Draw(t, "status"))
		code := post.Join(posts...)
		seen, err := forum(code)
		if err != nil {
			t.Fatalf("tags do not balance: %v in %q", err, code)
		}
		if shown := previewed(posts); inked(shown) != inked(seen.whole) {
			t.Fatalf("code    %q\nforum   %q\npreview %q", code, seen.whole, shown)
		}
		if strings.Contains(seen.public, "☠") {
			t.Fatalf("a private part leaks from %q", code)
		}
		before, _, found := strings.Cut(code, "<b>Johann 'The Vicious'</b> "+template)
		if _, err := forum(before); !found || err != nil {
			t.Fatalf("the template is touched (%v) in %q", err, code)
		}
	})
}

func TestAnEventNeverUncoversHiddenWords(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		plain := rapid.SampledFrom([]string{"", "a ", "b\n\nc "})
		hidden := rapid.SampledFrom([]string{"[Private to GM: ☠ ☠\n\n☠]", "<spoiler>☠\n☠ ☠</spoiler>", "[Language Old: ☠ [☠]\n☠"})
		outcome, _ := johann.Do(prose(0, plain.Draw(t, "before")+hidden.Draw(t, "hidden")+plain.Draw(t, "after")))
		outcome, _ = outcome.Do(intoDraft(sheet.PassTime{Hours: 1}, sheettest.Place(t, &outcome.Draft)))
		for range 4 {
			if moved, err := outcome.Do(sheet.MovePart{Index: outcome.Landed, Up: rapid.Bool().Draw(t, "up")}); err == nil {
				outcome = moved
			}
			if seen, err := forum(codeOf(&outcome, false)); err != nil || strings.Contains(seen.public, "☠") {
				t.Fatalf("%v in %q", err, codeOf(&outcome, false))
			}
		}
	})
}

func TestADraftIsInNoOtherText(t *testing.T) {
	s := sheettest.Do(t, johann, prose(0, "Xyzzy."), sheet.CopyPost{Status: post.Status}, prose(0, "Xyzzy?")).Sheet
	if all := post.Sheet(&s).Markup() + post.Bio(&s.Roan); strings.Contains(all, "Xyzzy") {
		t.Error(all)
	}
}
