package roll

import (
	"reflect"
	"strings"

	"roan/gui/parts"
	"roan/gui/parts/dice"
	"roan/rules/roller"
	"roan/sheet/session"
)

// Pending tells the draft of the roll that is not yet applied.
func (p *Panel) Pending() parts.PendingRoll {
	r := p.readRoll()
	if !p.tray.rolling(r) {
		return parts.PendingRoll{}
	}
	pending := parts.PendingRoll{Title: p.form.kind.String(), Private: p.desk.Sheet().PostsPrivately([]roller.Throw{r.Throw}, p.revealed)}
	if err := r.Blocked(); err != nil {
		pending.Text, pending.Blocked = parts.Sentence(err), true
	} else {
		pending.Text = r.Outcome.Effect
	}
	return pending
}

// Drop forgets the roll that is not yet applied.
func (p *Panel) Drop() {
	p.tray.put(dice.Input{})
	p.form.terms = terms{}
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

// keepPending keeps dice that are not yet applied, with their terms, for the next launch.
func (p *Panel) keepPending() {
	var pending *session.PendingRoll
	if p.tray.done() == nil && len(p.tray.dice.Throws) > 0 {
		pending = &session.PendingRoll{
			Text: p.tray.dice.Text, Throws: p.tray.dice.Throws, Kind: kindKeys[p.form.kind], Stat: p.form.stat,
			TN: p.form.tn, Modifier: p.form.modifier, DefendModifier: p.form.defendModifier, DIS: p.form.dis, DefendOnly: p.form.defendOnly,
			Near: p.form.near, Seen: p.form.seen,
		}
		pending.SetCalls(p.form.calls)
	}
	if !reflect.DeepEqual(pending, p.desk.Session.Memory().Roll) {
		p.desk.Session.Remember(func(memory *session.Memory) { memory.Roll = pending })
	}
}

func (p *Panel) recall(pending *session.PendingRoll) {
	if pending == nil {
		return
	}
	p.tray.dice = dice.Input{Text: pending.Text, Throws: pending.Throws}
	p.form.kind, p.form.stat, p.form.near, p.form.seen = kindOfKey(pending.Kind), pending.Stat, pending.Near, pending.Seen
	p.form.terms = terms{
		tn: pending.TN, modifier: pending.Modifier, defendModifier: pending.DefendModifier,
		dis: pending.DIS, defendOnly: pending.DefendOnly, calls: pending.AllCalls(),
	}
}
