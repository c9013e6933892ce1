package roll

import (
	"reflect"
	"strings"

	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/session"
)

// Pending tells the draft of the roll that is not yet applied.
func (p *Panel) Pending() parts.PendingRoll {
	r := p.readRoll()
	if !p.rolling(r) {
		return parts.PendingRoll{}
	}
	pending := parts.PendingRoll{Title: p.kind.String(), Private: p.desk.Sheet().PostsPrivately([]roller.Throw{r.Throw}, p.revealed)}
	if err := r.Blocked(); err != nil {
		pending.Text, pending.Blocked = parts.Sentence(err), true
	} else {
		pending.Text = r.Outcome.Effect
	}
	return pending
}

// Drop forgets the roll that is not yet applied.
func (p *Panel) Drop() {
	p.moveOn()
	p.dice, p.on, p.terms = dice.Input{}, sheet.Spot{}, terms{}
}

// OnlyRollerLines tells roller lines from prose that has one in it. A browser's selection often takes a few more words along.
func OnlyRollerLines(text string) bool {
	const mostOthers = 8
	others := 0
	for _, line := range roller.Unwrap(text) {
		if !roller.Mentioned(line) {
			others += len(strings.Fields(line))
		}
	}
	return others <= mostOthers && roller.Mentioned(text)
}

// Update keeps dice that are not yet applied, with their terms, for the next launch.
func (p *Panel) Update() {
	var pending *session.PendingRoll
	if p.done() == nil && len(p.dice.Throws) > 0 {
		pending = &session.PendingRoll{
			Text: p.dice.Text, Throws: p.dice.Throws, Kind: kindKeys[p.kind], Stat: p.stat,
			TN: p.tn, Modifier: p.modifier, DefendModifier: p.defendModifier, DIS: p.dis, DefendOnly: p.defendOnly,
			Near: p.near, Seen: p.seen,
		}
		pending.SetCalls(p.calls)
	}
	if !reflect.DeepEqual(pending, p.desk.Session.Memory().Roll) {
		p.desk.Session.Remember(func(memory *session.Memory) { memory.Roll = pending })
	}
}

func (p *Panel) recall(pending *session.PendingRoll) {
	if pending == nil {
		return
	}
	p.dice = dice.Input{Text: pending.Text, Throws: pending.Throws}
	p.kind, p.stat, p.near, p.seen = kindOfKey(pending.Kind), pending.Stat, pending.Near, pending.Seen
	p.terms = terms{
		tn: pending.TN, modifier: pending.Modifier, defendModifier: pending.DefendModifier,
		dis: pending.DIS, defendOnly: pending.DefendOnly, calls: pending.AllCalls(),
	}
}
