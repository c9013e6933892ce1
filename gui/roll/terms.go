package roll

import (
	"fmt"
	"maps"
	"strings"

	"roan/gui/desk"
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

// form is the controls that say what is to be rolled. Any change to them readies the tray for a new roll.
type form struct {
	desk         *desk.Desk
	tray         *tray
	editCreature func(name string, chosen func(name string))

	terms

	kind       sheet.RollKind
	stat       rules.Stat
	near, seen bool
}

// request is the roll that the controls ask for.
func (f *form) request() (sheet.Request, error) {
	var typed parts.Form
	creature, _ := f.target()
	request := sheet.Request{
		Kind:           f.kind,
		Stat:           f.stat,
		Terms:          sheet.Terms{Modifier: typed.Box("Modifier", f.modifier).Value, DIS: f.dis, TN: typed.Box("T#", f.tn), Calls: f.calls},
		Target:         creature.Name,
		DefendModifier: typed.Box("Modifier", f.defendModifier).Value,
		DefendOnly:     f.defendOnly,
		OneAreaAway:    f.near,
		Seen:           f.seen,
		On:             f.tray.on,
	}
	return request, typed.Err
}

// term is a number that readies the panel for a new roll as it is typed in.
func (f *form) term(label, id string, text *string, hint string) kit.Node {
	typed := func(typed string) {
		f.tray.moveOn()
		*text = typed
	}
	return parts.Inline(label, kit.Input{ID: id, Value: *text, Hint: hint, Limit: sheet.MaxLine, OnChange: typed})
}

func (f *form) termTick(label string, on *bool) kit.Node {
	return kit.Tick(label, *on, func() {
		f.tray.moveOn()
		*on = !*on
	})
}

func (f *form) controls(offers []sheet.Offer, mindGapCheck func()) []kit.Node {
	line := func(controls ...kit.Node) kit.Node {
		return kit.Flow(8, append(controls, parts.Offers(offers, f.call)...)...)
	}
	modifier, dis := f.term("Modifier", "Modifier", &f.modifier, "0"), f.termTick("GM's DIS", &f.dis)
	switch f.kind {
	case sheet.ForSkill:
		return []kit.Node{
			kit.Segments(rules.Stats[:], f.stat, rules.Stat.String, f.setStat),
			line(f.term("T#", "T#", &f.tn, "?"), modifier, dis),
		}
	case sheet.ForMelee:
		modifiers := line(
			kit.When(!f.defendOnly, f.term("Hit ±", "Hit modifier", &f.modifier, "0")),
			f.term("Defend ±", "Defend modifier", &f.defendModifier, "0"),
			f.termTick("Defend only", &f.defendOnly))
		if f.weaponChoice() != nil || len(offers) > 0 {
			return []kit.Node{f.targetAndWeapon(), modifiers}
		}
		return []kit.Node{kit.Row(7, kit.Grow(f.targetChoice()), modifiers).FoldUnder(590)}
	case sheet.ForRanged:
		return []kit.Node{
			f.targetAndWeapon(),
			line(f.termTick("One Area away", &f.near), f.termTick("Seen", &f.seen), modifier, dis),
		}
	case sheet.ForInitiative:
		return []kit.Node{line(modifier)}
	default:
		advice, next := f.owedTests()
		check := parts.Link("Mind Gap Check", mindGapCheck)
		check.Forbidden = f.desk.Sheet().CanAct()
		return []kit.Node{
			kit.Row(8, kit.Grow(parts.Aside(advice)), check),
			line(f.term("T#", "T#", &f.tn, fmt.Sprint(next)), modifier, dis),
		}
	}
}

func (f *form) setStat(stat rules.Stat) {
	f.tray.moveOn()
	if stat != f.stat {
		f.stat, f.calls = stat, nil
	}
}

// owedTests says what a Mind Gap test would settle, and gives its T#.
func (f *form) owedTests() (advice string, tn int) {
	s := f.desk.Sheet()
	owed := s.Owing(rules.MindGapTest)
	if len(owed) == 0 {
		return "No test is owed. Use Time passes for days in the Vast; this one is extra, if the GM calls for it.", s.Clock.NextTN()
	}
	switch {
	case strings.TrimSpace(f.tn) != "":
		advice = "With a T# typed this is an extra test. Clear it to settle what is owed."
	case len(owed) > sheet.TestsAtOnce:
		advice = fmt.Sprintf("%d tests owed. RPoL records the dice of %d at once, so roll those first.", len(owed), sheet.TestsAtOnce)
	default:
		advice = rules.Count(len(owed), "test") + " owed. One roller line can settle several, in order."
	}
	return advice, s.Owed[owed[0]].TN
}

func (f *form) call(at sheet.Source, on bool) {
	f.tray.moveOn()
	calls := sheet.Calls{}
	maps.Copy(calls, f.calls)
	calls[at] = on
	f.calls = calls
}
