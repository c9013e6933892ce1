package sheet_test

import (
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/sheet"
	"roan/sheet/sheettest"
	"roan/sheet/tomlfile"
)

func awaitingMindGap() sheet.Sheet {
	s := johann
	s.PutMindGap(rules.Box{}, rules.Box{})
	return s
}

func TestTestsWaitForTheStartingMindGap(t *testing.T) {
	s := do(t, awaitingMindGap(), sheet.SkillTest{Stat: rules.POW, Throw: dice("3,3,3")}, sheet.PassTime{Hours: 48, Place: rules.Vast}).Sheet
	if s.Dead() || len(s.Owed) != 2 {
		t.Fatalf("dead %v, with %d tests owed", s.Dead(), len(s.Owed))
	}
	refused(t, s, sheet.MindGapTest{Throw: dice("1,1,1")}, "yet to give")
	refused(t, s, sheet.MindGapCheck{}, "yet to give")
	refused(t, s, sheet.SetMindGap{}, "starting Mind Gap")

	given := do(t, s, sheet.SetMindGap{MindGap: 12})
	if given.Change(&s).Reversible() {
		t.Error("the first score is taken for a gain")
	}
	if got := do(t, given.Sheet, sheet.MindGapTest{Throw: dice("1,1,1")}).GapOfStart(); got != "11 of 12" {
		t.Error(got)
	}
}

func TestAWantedMindGapIsNeverShownAsZero(t *testing.T) {
	s := awaitingMindGap()
	correct := s.Correction()
	correct.PutMindGap(rules.Filled(8), rules.Box{})
	asleep := do(t, s, sheet.BeginSleep{Place: rules.Vast})
	for got, want := range map[string]string{
		post.Bio(&s.Roan):      "Mind Gap not yet given\nThe Vicious, 1 hurt",
		post.Bio(&asleep.Roan): "No Mind Gap yet, asleep\n",
		post.Of(asleep, post.Options{StatusLine: true}).Markup(): "· Mind Gap not yet given ·",
		post.Sheet(&s).Markup():                                  "· awake\nMind Gap not yet given · awake 4d 6h",
		do(t, s, correct).Effect:                                 "Mind Gap from not yet given to 8; starting Mind Gap from not yet given to 8.",
		string(tomlfile.Encode(s)):                               "mind_gap = \"not yet given\"\n\n",
	} {
		if !strings.Contains(got, want) || strings.Contains(got, "Dead") {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestOnlyTheWordsMakeAMindGapWantedInAFile(t *testing.T) {
	file := string(tomlfile.Encode(awaitingMindGap()))
	with := func(line string) (sheet.Sheet, error) {
		s, _, err := tomlfile.Decode([]byte(strings.Replace(file, `mind_gap = "not yet given"`, line, 1)))
		return s, err
	}
	s, err := with(`Mind_Gap = " Not Yet Given"`)
	sheettest.Must(t, err)
	if !s.MindGapWanted {
		t.Error("it is not wanted")
	}
	for line, cause := range map[string]string{
		"": "mind_gap is missing", `mind_gap = "soon"`: "whole number", "mind_gap = \"not yet given\"\nmind_gap_start = 9": "no score or start",
	} {
		if _, err := with(line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v", line, err)
		}
	}
}
