package roll

import (
	"fmt"
	"maps"
	"strings"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// terms are what the GM set and the player called on for this one roll.
// They are cleared once it is applied, so none carries over unseen.
type terms struct {
	tn, modifier, defendModifier string
	dis, defendOnly              bool
	calls                        sheet.Calls
}

// request is the roll that the panel's controls ask for.
func (p *Panel) request() (sheet.Request, error) {
	var f parts.Form
	creature, _ := p.target()
	request := sheet.Request{
		Kind:           p.kind,
		Stat:           p.stat,
		Terms:          sheet.Terms{Modifier: f.Box("Modifier", p.modifier).Value, DIS: p.dis, TN: f.Box("T#", p.tn), Calls: p.calls},
		Target:         creature.Name,
		DefendModifier: f.Box("Modifier", p.defendModifier).Value,
		DefendOnly:     p.defendOnly,
		OneAreaAway:    p.near,
		Seen:           p.seen,
		On:             p.on,
	}
	return request, f.Err
}

// term is a number that readies the panel for a new roll as it is typed in.
func (p *Panel) term(label, id string, text *string, hint string) kit.Node {
	typed := func(typed string) {
		p.moveOn()
		*text = typed
	}
	return parts.Inline(label, kit.Input{ID: id, Value: *text, Hint: hint, Limit: sheet.MaxLine, OnChange: typed})
}

func (p *Panel) termTick(label string, on *bool) kit.Node {
	return kit.Tick(label, *on, func() {
		p.moveOn()
		*on = !*on
	})
}

func (p *Panel) rollTerms(offers []sheet.Offer) []kit.Node {
	line := func(controls ...kit.Node) kit.Node {
		return kit.Flow(8, append(controls, parts.Offers(offers, p.call)...)...)
	}
	modifier, dis := p.term("Modifier", "Modifier", &p.modifier, "0"), p.termTick("GM's DIS", &p.dis)
	switch p.kind {
	case sheet.ForSkill:
		return []kit.Node{
			kit.Segments(rules.Stats[:], p.stat, rules.Stat.String, p.setStat),
			line(p.term("T#", "T#", &p.tn, "?"), modifier, dis),
		}
	case sheet.ForMelee:
		modifiers := line(
			kit.When(!p.defendOnly, p.term("Hit ±", "Hit modifier", &p.modifier, "0")),
			p.term("Defend ±", "Defend modifier", &p.defendModifier, "0"),
			p.termTick("Defend only", &p.defendOnly))
		if p.weaponChoice() != nil || len(offers) > 0 {
			return []kit.Node{p.targetAndWeapon(), modifiers}
		}
		return []kit.Node{kit.Row(7, kit.Grow(p.targetChoice()), modifiers).FoldUnder(590)}
	case sheet.ForRanged:
		return []kit.Node{
			p.targetAndWeapon(),
			line(p.termTick("One Area away", &p.near), p.termTick("Seen", &p.seen), modifier, dis),
		}
	case sheet.ForInitiative:
		return []kit.Node{line(modifier)}
	default:
		advice, next := p.owedTests()
		check := parts.Link("Mind Gap Check", p.MindGapCheck)
		check.Forbidden = p.desk.Sheet().CanAct()
		return []kit.Node{
			kit.Row(8, kit.Grow(parts.Aside(advice)), check),
			line(p.term("T#", "T#", &p.tn, fmt.Sprint(next)), modifier, dis),
		}
	}
}

func (p *Panel) setStat(stat rules.Stat) {
	p.moveOn()
	if stat != p.stat {
		p.stat, p.calls = stat, nil
	}
}

// owedTests says what a Mind Gap test would settle, and gives its T#.
func (p *Panel) owedTests() (advice string, tn int) {
	s := p.desk.Sheet()
	owed := s.Owing(rules.MindGapTest)
	if len(owed) == 0 {
		return "No test is owed. Use Time passes for days in the Vast; this one is extra, if the GM calls for it.", s.Clock.NextTN()
	}
	switch {
	case strings.TrimSpace(p.tn) != "":
		advice = "With a T# typed this is an extra test. Clear it to settle what is owed."
	case len(owed) > sheet.TestsAtOnce:
		advice = fmt.Sprintf("%d tests owed. RPoL records the dice of %d at once, so roll those first.", len(owed), sheet.TestsAtOnce)
	default:
		advice = rules.Count(len(owed), "test") + " owed. One roller line can settle several, in order."
	}
	return advice, s.Owed[owed[0]].TN
}

func (p *Panel) call(at sheet.Source, on bool) {
	p.moveOn()
	calls := sheet.Calls{}
	maps.Copy(calls, p.calls)
	calls[at] = on
	p.calls = calls
}
