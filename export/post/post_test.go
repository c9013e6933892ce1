package post_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"roan/export/post"
	"roan/rules"
	"roan/rules/roller"
	"roan/rules/shashnia"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/sheettest"
)

var (
	johann = library.Example()
	do     = sheettest.Do
	dice   = sheettest.Dice
)

func spot(slot sheet.Slot, stat rules.Stat) sheet.Spot { return sheet.Spot{Slot: slot, Stat: stat} }

func ExampleOf() {
	outcome, _ := library.Example().Do(sheet.SkillTest{Stat: rules.DUR, Terms: sheet.Terms{TN: rules.Filled(9)}, Throw: dice("3,5,6")})
	fmt.Println(post.Of(&outcome, post.Options{StatusLine: true}).Markup())
	// Output:
	// <b>Johann 'The Vicious'</b>
	// <Orange>DUR test (DIS): DICE 3, 5, <s>6</s> + MOD 0 = 8 vs T#9: Failure</Orange>
	// <small>(dice entered by hand)</small>
	// <small>The Vicious · DUR 0 (base +2) · Mind Gap 7 · awake 4d 6h · next Vast test T#9</small>
}

func TestTheMeleeTemplateIsExact(t *testing.T) {
	outcome := do(t, johann, sheettest.Hound, sheet.MeleeAttack{Target: "Shadow Hound", Throw: dice(sheettest.Line), On: spot(1, rules.INT)})
	if got := post.Of(outcome, post.Options{}).Markup(); got != sheettest.MeleePost {
		t.Error(got)
	}
}

func TestEachActionsPost(t *testing.T) {
	type actions = []sheet.Action
	tn := func(n int) sheet.Terms { return sheet.Terms{TN: rules.Filled(n)} }
	fair := roller.Fair(func(int) int { return 3 }, rules.OneD6)
	swap := sheet.BeginSleep{Into: 2, Place: rules.Shelter}
	for want, done := range map[string]actions{
		"<Pink>(To Hit) DIE 3 + MOD -1 = 2</Pink>":                              {sheet.MeleeAttack{HitModifier: -2, Throw: dice("3,2,6")}},
		"<Green>(React) DIE = 6</Green>\n<small>Damage 3":                       {sheet.MeleeAttack{Throw: dice("3,2,6")}},
		"<Orange>Miss (3+). Defend holds (4+).</Orange>":                        {sheet.MeleeAttack{Target: "Shadow Hound", Throw: dice("1,3,6")}},
		"defends against Shadow Hound\n<Aqua>(To Defend) DIE 5":                 {sheet.MeleeAttack{Target: "Shadow Hound", DefendOnly: true, Throw: dice("5")}},
		"<Orange>POW test: T#8 is Easy, automatic success</Orange>":             {sheet.SkillTest{Stat: rules.POW, Terms: tn(8)}},
		"<Orange>POW test: DICE 11 (total) + MOD 2 = 13</Orange>":               {sheet.SkillTest{Stat: rules.POW, Throw: dice("Johann rolled 13 using 3d6+2.")}},
		"Initiative: DIE 4 + MOD 1 = 5</Orange>\n<small>(rolled in Roan)":       {sheet.InitiativeRoll{Throw: fair}},
		"3,2,6. – [roll=1.23.4]</small>":                                        {sheet.MeleeAttack{Throw: dice(sheettest.Line + " – [roll=1.23.4]")}},
		"DICE 1, 1, 2 + MOD 0 = 4 vs T#9: Failure. Mind Gap 7 to 6.</Orange>":   {sheet.MindGapTest{Throw: dice("1,1,2")}},
		"<small>MOD 4: POW +2, the GM +2</small>":                               {sheet.SkillTest{Stat: rules.POW, Terms: sheet.Terms{Modifier: 2}, Throw: dice("1,4,2")}},
		"<Orange>Uses Bone Spurs.</Orange>":                                     {sheet.UsePower{Source: sheet.Source{Slot: 1}}},
		"<Orange>Mind Gap Check: 7.</Orange>":                                   {sheet.MindGapCheck{}},
		"Damage 3, less Defense 1: takes 2 on SPD, now -1.":                     {sheet.TakeDamage{Damage: 3, On: spot(1, rules.SPD)}},
		"Begins a Deep Sleep in True Shelter, to wake as The Simple.":           {swap},
		"<b>Johann 'The Simple'</b>\n<Orange>Wakes from a Deep Sleep as":        {swap, sheet.FinishSleep{Heal: spot(1, rules.DUR)}},
		"Woken during a swap, Johann is Lost":                                   {swap, sheet.Interrupt{}},
		"<b>Johann (Lost)</b>\n<Orange>POW test (DIS): DICE 1, <s>4</s>, 2 + M": {swap, sheet.Interrupt{}, sheet.SkillTest{Stat: rules.POW, Throw: dice("1,4,2")}},
		"<Orange>Ranged attack on Shadow Hound: DICE 4, 4, 3 + MOD 1 = 12 vs T#12: Success. Deals 3.</Orange>": {
			sheet.RangedAttack{Target: "Shadow Hound", OneAreaAway: true, Seen: true, Throw: dice("4,4,3")},
		},
	} {
		if got := post.Of(do(t, johann, append(actions{sheettest.Hound}, done...)...), post.Options{}).Markup(); !strings.Contains(got, want) {
			t.Errorf("want %s\ngot  %s", want, got)
		}
	}
	if got := post.Of(do(t, johann, sheet.SetPlayer{Player: "Sam"}), post.Options{StatusLine: true, Private: true}).Markup(); got != "" {
		t.Errorf("an edit has a post: %s", got)
	}
}

func TestBio(t *testing.T) {
	for want, action := range map[string][]sheet.Action{
		"Mind Gap 7\nThe Vicious, 1 hurt":         nil,
		"Mind Gap 7, asleep\nThe Vicious, 1 hurt": {sheet.BeginSleep{}},
		"Mind Gap 7\nLost, 3 hurt":                {sheet.BeginSleep{Into: 2}, sheet.Interrupt{}},
		"Mind Gap 0\nDead":                        {sheet.SetMindGap{}},
		"Mind Gap 7\nThe (b)Very Lon.., 1 hurt":   {sheet.SetTitle{Slot: 1, Title: "The <b>Very\nLong Indeed"}},
	} {
		if got := post.Bio(&do(t, johann, action...).Roan); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSheet(t *testing.T) {
	got := post.Sheet(&johann).Markup()
	if parts := post.Sheet(&johann).Parts(); len(parts) != 1 || parts[0] != got {
		t.Errorf("in parts: %q", parts)
	}
	for _, want := range []string{
		"| Stat | The Vicious (active) | The Simple | The Romantic |\n|---|---|---|---|\n",
		"| <b>DUR</b> | <Red>0 DIS</Red> (base +2) | +3 | -1 |", "| <b>Damage</b> | 3 | 3 | 1 |", "Old Songs", "×3",
		"<small>The Vicious · Damage 3: POW +2, Bone Spurs +1</small>",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestTheRoundPostKeepsTheGMsNotes(t *testing.T) {
	pack := sheettest.Hound
	pack.Count, pack.Creature.Note = 2, "SECRET"
	s := do(t, sheet.NewGM("T"), pack, sheet.SetGMNotes{Notes: "SECRET"}, sheet.PutNote{Index: sheet.Add, Note: sheet.Note{Text: "SECRET"}},
		sheettest.Strike("Mara", "Shadow Hound 1", 9, 0), sheet.Heard{Roan: "Wren"}, sheet.SetInitiative{Name: "Wren", Initiative: rules.Filled(4)},
		sheet.PutBlock{Block: sheet.Block{Name: "Shadow Hound 2", HP: rules.Filled(4)}},
		sheet.PutBlock{Block: sheet.Creature{Name: "SECRET", HP: 1}.Block(), Hidden: true})
	want := `<b>Round 1</b> · Fight 1
1. <b>Wren</b> (4)
2. <b>Mara</b>
3. Shadow Hound 2

| <b>Shadow Hound 2</b> |  | To-Hit: 3+ | To-Defend: 4+ | Hit Points: 4 | Damage: 3 | Ranged: no |

<Orange>Dead: Shadow Hound 1.</Orange>
<Orange>Waiting for: Wren.</Orange>`
	if got := post.Sheet(&s.Sheet).Markup(); got != want {
		t.Error(got)
	}
}

func TestAScoreMeetsItsTargetFromEitherSide(t *testing.T) {
	for want, c := range map[string]struct {
		score int
		low   bool
	}{
		"4 vs 5 or more: Failure": {4, false}, "5 vs 5 or more: Success": {5, false}, "6 vs 5 or more: Success": {6, false},
		"4 vs 5 or less: Success": {4, true}, "5 vs 5 or less: Success": {5, true}, "6 vs 5 or less: Failure": {6, true},
	} {
		if got := (post.Scoring{Scored: shashnia.Scored{Score: c.score}, Target: rules.Filled(5), Low: c.low}).Result(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPartNeverEndsOnANotesTitle(t *testing.T) {
	s := johann
	s.Notes = slices.Repeat([]sheet.Note{{OnSheet: true, Title: "Title", Text: strings.Repeat("sand ", 4000)}}, 9)
	parts := post.Sheet(&s).Parts()
	if len(parts) < 4 || slices.ContainsFunc(parts, func(part string) bool { return strings.HasSuffix(part, "</b>") }) {
		t.Errorf("%d parts, of which one may end on a title", len(parts))
	}
}
