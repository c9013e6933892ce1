package sheet_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"roan/sheet"
	"roan/sheet/sheettest"
	"roan/sheet/styled"
)

func story(text string) sheet.Action {
	return sheet.WriteProse{New: true, Text: text, Now: sheettest.Noon}
}

func landing(action sheet.Action, at sheet.Place) sheet.Drafted {
	write := func(*sheet.Outcome) ([]styled.Block, bool) { return []styled.Block{{}}, false }
	return sheet.Drafted{Action: action, Write: write, At: at, Now: sheettest.Noon}
}

var (
	anHour   = sheet.PassTime{Hours: 1}
	copyPost = sheet.CopyPost{Status: func(*sheet.Roan) string { return "" }, Now: sheettest.Noon}
)

func cursor(offset int) sheet.Place { return sheet.Place{From: offset, To: offset} }

// outline is a draft's prose, with # for an event and @ before a private part.
func outline(draft sheet.Draft) string {
	var parts []string
	for _, part := range draft.Parts {
		switch {
		case !part.IsProse():
			parts = append(parts, "#")
		case part.To != "":
			parts = append(parts, "@"+part.Text)
		default:
			parts = append(parts, part.Text)
		}
	}
	return strings.Join(parts, "|")
}

func TestTheDraftIsArranged(t *testing.T) {
	up, down := sheet.MovePart{Index: 1, Up: true}, sheet.MovePart{Index: 1}
	for want, actions := range map[string][]sheet.Action{
		"One.|#|Two.":               {story("One. Two."), landing(anHour, cursor(4))},
		"One. Two.|#":               {story("One. Two."), landing(anHour, sheet.AtEnd)},
		`"One two."|#|Three.`:       {story(`"One two." Three.`), landing(anHour, cursor(4))},
		"[Private to GM: a b]|#|c":  {story("[Private to GM: a b] c"), landing(anHour, cursor(17))},
		"A|#|B\n\nC":                {story("A\n\nB\n\nC"), landing(anHour, sheet.AtEnd), up, up},
		"A\n\nB|#|C":                {story("A\n\nB\n\nC"), landing(anHour, cursor(1)), down},
		"#|<spoiler>A\nB</spoiler>": {story("<spoiler>A\nB</spoiler>"), landing(anHour, sheet.AtEnd), up},
		"A|@B|C":                    {story("A B C"), sheet.AddAside{At: sheet.Place{From: 2, To: 3}, To: "Mara"}},
		"A\n\nB":                    {story("A B"), sheet.KeepRollPlace{At: cursor(1)}, sheet.DeletePart{Index: 1}},
		"#":                         {story("Old."), copyPost, landing(anHour, sheet.AtEnd)},
		"Old.|#":                    {story("Old."), copyPost, landing(anHour, sheet.AtEnd), sheet.ReopenPost{}},
		"New.":                      {story("Old."), copyPost, story("New."), sheet.ReopenPost{}, sheet.SplitOffLast{}},
	} {
		if got := outline(sheettest.Do(t, johann, actions...).Draft); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAnEventsNumbersCannotBeEdited(t *testing.T) {
	s := sheettest.Do(t, johann, landing(anHour, sheet.AtEnd)).Sheet
	if _, err := s.Do(sheet.WriteProse{Text: "Two hours."}); err == nil {
		t.Error("an event was written over")
	}
}

func TestAPostCopiedUnderTheTickStaysPrivate(t *testing.T) {
	s := johann
	s.Private = true
	s = sheettest.Do(t, s, story("Hush."), copyPost).Sheet
	s.Private = false
	if got := outline(sheettest.Do(t, s, sheet.ReopenPost{}).Draft); got != "@Hush." {
		t.Error(got)
	}
}

func TestOnlyAWebPageIsAThread(t *testing.T) {
	if got := sheettest.Do(t, johann, sheet.SetThread{Address: " rpol.net/display.cgi?gi=7 "}).Thread; got != "https://rpol.net/display.cgi?gi=7" {
		t.Error(got)
	}
	for _, address := range []string{"file:///notes.txt", "mailto:gm", "two words"} {
		if _, err := johann.Do(sheet.SetThread{Address: address}); err == nil {
			t.Errorf("%q was taken", address)
		}
	}
}

// letters are those of a draft's prose, in no order and without spaces.
func letters(draft sheet.Draft) []rune {
	var all []rune
	for _, part := range draft.Parts {
		if part.IsProse() {
			all = append(all, []rune(strings.Join(strings.Fields(part.Text), ""))...)
		}
	}
	slices.Sort(all)
	return all
}

func TestArrangingLosesNoWords(t *testing.T) {
	sheettest.Check(t, func(t *rapid.T) {
		s := johann
		for range 30 {
			action := sheettest.DraftAction(t, &s)
			outcome, err := s.Do(action)
			if err != nil {
				continue
			}
			switch action.(type) {
			case sheet.AddAside, sheet.KeepRollPlace, sheet.MovePart, sheet.MarkPart:
				if !slices.Equal(letters(s.Draft), letters(outcome.Draft)) {
					t.Fatalf("%#v made %q of %q", action, outline(outcome.Draft), outline(s.Draft))
				}
			}
			s = outcome.Sheet
		}
	})
}
