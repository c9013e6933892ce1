package post

import (
	"fmt"
	"slices"
	"strings"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

// Of is the post for an action. It is empty for one that is nobody else's business, such as an edit.
func Of(outcome *sheet.Outcome, options Options) Post {
	p := Post{Private: options.Private || outcome.IsPrivate(options.Revealed)}
	if len(outcome.Events) == 0 {
		return p
	}
	if outcome.Kind == sheet.Character {
		p.add(Plain, bold(outcome.Actor), Span{Text: deed(outcome.Events[0])})
	}
	for _, event := range outcome.Events {
		p.event(event)
	}
	p.sums("", outcome.Sums)
	p.sources(outcome.Throws)
	if options.StatusLine && outcome.Kind == sheet.Character {
		p.small(Span{Text: Status(&outcome.Roan)})
	}
	return p
}

// deed is what follows the name in a post's first line.
func deed(event sheet.Event) string {
	fought, ok := event.(sheet.Fought)
	switch target := fought.Exchange.Target; {
	case !ok:
		return ""
	case !fought.DefendOnly:
		return strings.TrimRight(" attacks "+target, " ")
	case target == "":
		return " defends"
	default:
		return " defends against " + target
	}
}

func (p *Post) event(event sheet.Event) {
	switch event := event.(type) {
	case sheet.Told:
		p.add(Orange, Span{Text: string(event)})
	case sheet.Tested:
		p.add(Orange, test(event.Stat.String()+" test", event.Result)...)
	case sheet.RolledInitiative:
		p.add(Orange, text("Initiative: %s", sum(event.Check)))
	case sheet.MindGapTested:
		spans := test("Mind Gap test", event.Result)
		if event.After != event.Before {
			spans = append(spans, text(". Mind Gap %d to %d.", event.Before, event.After))
		}
		p.add(Orange, spans...)
	case sheet.Shot:
		spans := append(test("Ranged attack on "+event.Exchange.Target, event.Result), text("."))
		if event.Exchange.Dealt.Filled {
			spans = append(spans, text(" Deals %s", dealt(event.Exchange)))
		}
		if blow := event.Exchange.Blow; blow != nil {
			spans = append(spans, text(" T%s.", strings.TrimPrefix(blow.String(), "t")))
		}
		p.add(Orange, spans...)
	case sheet.Fought:
		p.melee(event)
	case sheet.Noticed:
		p.notice(event)
	}
}

func sum(check rules.Check) string {
	return fmt.Sprintf("DIE %d + MOD %d = %d", check.Die, check.Modifier, check.Total())
}

func dealt(exchange sheet.Exchange) string {
	if exchange.Killed {
		return fmt.Sprintf("%d. %s dies.", exchange.Dealt.Value, exchange.Target)
	}
	return fmt.Sprintf("%d.", exchange.Dealt.Value)
}

// melee writes the game's own template, which must be exact, and then the result.
func (p *Post) melee(fought sheet.Fought) {
	melee, exchange := fought.Melee, fought.Exchange
	if !fought.DefendOnly {
		p.add(Pink, text("(To Hit) %s", sum(melee.Hit)))
	}
	p.add(Aqua, text("(To Defend) %s", sum(melee.Defend)))
	if !fought.DefendOnly {
		p.add(Green, text("(React) DIE = %d", melee.React))
	}
	var result []Span
	switch {
	case melee.Hit.Passes():
		result = append(result, text("Hit (%d+): deals %s ", melee.Hit.Target.Value, dealt(exchange)))
	case melee.Hit.Fails():
		result = append(result, text("Miss (%d+). ", melee.Hit.Target.Value))
	}
	switch {
	case melee.Defend.Passes():
		p.add(Orange, append(result, text("Defend holds (%d+).", melee.Defend.Target.Value))...)
	case melee.Defend.Fails():
		p.add(Orange, append(result, text("Defend fails (%d+): %s.", melee.Defend.Target.Value, exchange.Blow))...)
	}
}

// test ends in "= TOTAL vs T#N: Success", which GMs scan for.
func test(name string, result rules.Result) []Span {
	if result.Easy() {
		return []Span{text("%s: T#%d is Easy, automatic success", name, result.TN.Value)}
	}
	if result.DIS {
		name += " (DIS)"
	}
	spans := []Span{text("%s: DICE ", name)}
	for i, face := range result.Faces {
		if i > 0 {
			spans = append(spans, text(", "))
		}
		spans = append(spans, Span{Text: fmt.Sprint(face), Style: Style{Struck: i == result.Dropped}})
	}
	if result.Faces == nil {
		spans = append(spans, text("%d (total)", result.Sum))
	}
	spans = append(spans, text(" + MOD %d = %d", result.Modifier, result.Total))
	if result.Verdict != rules.NoVerdict {
		spans = append(spans, text(" vs T#%d: %s", result.TN.Value, result.Verdict))
	}
	return spans
}

// sums says what numbers are made of, in one small line.
func (p *Post) sums(lead string, sums []sheet.Sum) {
	if len(sums) == 0 {
		return
	}
	told := make([]string, len(sums))
	for i, sum := range sums {
		told[i] = sum.String()
	}
	p.small(Span{Text: lead + strings.Join(told, " · ")})
}

// sources says where the dice came from. Only a pasted line may look like RPoL's roller.
func (p *Post) sources(throws []roller.Throw) {
	for _, throw := range throws {
		switch {
		case throw.Proof != "":
			p.small(text("%s – ", throw.Text), Span{Text: throw.Proof, Style: Style{Proof: true}})
		case throw.Source == roller.Pasted:
			p.small(Span{Text: throw.Text})
		}
	}
	from := func(source roller.Source) bool {
		return slices.ContainsFunc(throws, func(throw roller.Throw) bool { return throw.Source == source })
	}
	if from(roller.Typed) {
		p.small(text("(dice entered by hand)"))
	}
	if from(roller.Rolled) {
		p.small(text("(rolled in Roan)"))
	}
}

// Status is the optional last line of a post.
func Status(r *sheet.Roan) string {
	var parts []string
	if slot := r.InControl(); slot != sheet.NoSlot {
		identity := r.Identity(slot)
		parts = append(parts, identity.Title)
		for _, stat := range rules.Stats {
			if score := identity.Scores[stat]; score.Injured.Filled {
				parts = append(parts, fmt.Sprintf("%s %s (base %s)", stat, score.Injured.Signed(), rules.Signed(score.Base)))
			}
		}
	}
	if state := r.State(); state != sheet.Awake {
		parts = append(parts, state.String())
	}
	parts = append(parts, "Mind Gap "+r.GapScore())
	if !r.Dead() {
		parts = append(parts, wakefulness(r), fmt.Sprintf("next Vast test T#%d", r.Clock.NextTN()))
		if len(r.Owed) > 0 {
			parts = append(parts, "owes "+sheet.DescribeOwed(r.Owed))
		}
	}
	return strings.Join(parts, " · ")
}

// wakefulness is the time since the last finished Deep Sleep, which a sleeper still carries.
func wakefulness(r *sheet.Roan) string {
	if r.Sleep.Asleep {
		return "was awake " + rules.Span(r.Clock.HoursAwake) + " before this sleep"
	}
	return "awake " + rules.Span(r.Clock.HoursAwake)
}
