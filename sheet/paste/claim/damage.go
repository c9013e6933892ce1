package claim

import (
	"slices"

	"roan/rules"
)

var (
	damageWords = []string{"damage", "dmg", "dam"}
	dealWords   = []string{"deals", "deal", "dealing", "dealt", "inflicts", "inflicting"}
	takeWords   = []string{"take", "takes", "taking", "took", "suffer", "suffers", "suffering", "receive", "receives", "eat", "eats", "lose", "loses"}
	selfWords   = []string{"me", "myself", "her", "him", "herself", "himself", "us", "my"}
)

// amount is damage that a post speaks of.
type amount struct {
	value int
	taken bool // by the Roan
	// subject is the word before "takes" or "deals". If it names the creature, the damage goes the other way.
	subject string
}

// Damage is what a post says passed between its Roan and a creature.
type Damage struct {
	Deals []int // each different amount
	Takes bool
	// Unread marks a post with a number after its dice that was not understood.
	Unread bool
}

// Damage reads the post's amounts as they bear on a creature.
func (r *Roll) Damage(creature string) Damage {
	damage, kind := Damage{}, nameOf(creature).kind
	damage.Unread = slices.ContainsFunc(r.strays, func(before string) bool { return !slices.Contains(kind, before) })
	for _, one := range r.amounts {
		turned := one.subject == "it" || slices.Contains(kind, one.subject)
		switch {
		case one.taken != turned:
			damage.Takes = damage.Takes || one.value > 0 && !r.Entered
		case !slices.Contains(damage.Deals, one.value):
			damage.Deals = append(damage.Deals, one.value)
		}
	}
	return damage
}

// subject is the word that a verb follows, unless that is another verb's object: "hits the hound and deals".
func (w words) subject(verb int) string {
	const reach = 4
	at := verb - 1
	if w.isNumber(at) {
		at--
	}
	if w.is(verb, dealWords...) && (w.has(at-reach, at, "on", "at", "hit", "hits", "attacks") || w.is(verb, "dealing", "inflicting")) {
		return ""
	}
	return w.at(at).text
}

func (w words) isDamage(p phrase) bool {
	return w.is(p.end, damageWords...) || w.has(p.start-2, p.start, dealWords...) || w.has(p.start-3, p.start, damageWords...) && !p.Against.Filled
}

// amountAt reads "2", "two" or "2 + 1 = 3".
func (w words) amountAt(at int) (value rules.Box, end int) {
	if !w.isNumber(at) || w[at].used {
		if w.at(at).used {
			return rules.Box{}, at
		}
		return w.amount(at), at + 1
	}
	p := phrase{}
	end = w.readTerms(&p, at)
	added := w.is(at+1, "+") || w.isStat(at+1) && w.is(at+2, "+")
	if !added || p.terms == nil {
		return w[at].number, at + 1
	}
	sum := p.as(rules.OneD6)
	value = rules.Filled(rules.Sum(sum.Faces) + sum.Modifier)
	past := w.readTotal(&p, end)
	if p.Total != value {
		return value, end // a total that differs is left over, to be asked about
	}
	return value, past
}

func (r *Roll) readDamage(w words) {
	for at := 0; at < len(w); at++ {
		start := at
		does := w.is(at, "do", "does") && (w.is(at+2, damageWords...) || w.is(at+2, "", ".", ",", "and", "to"))
		led := does || w.is(at, dealWords...) || w.is(at, takeWords...) || w.is(at, damageWords...)
		if led {
			start = w.skip(at+1, ":", "=", "is", "of", "dealt", "taken", "another", "only", "just", "would", "be", "pow")
		}
		value, end := w.amountAt(start)
		unit := w.skip(end, "point", "points", "pt", "pts", "of", "more", "hp")
		named := w.is(unit, damageWords...) && !w.isNumber(w.skip(unit+1, ":", "=")) || w.is(end, "hp") && w.is(at-1, "for", "down")
		hitFor := w.is(at-1, "for") && w.has(at-8, at, "hit", "hits") && w.is(end, "", ".", ",", "!", ")", ";")
		if !value.Filled || !led && !named && !hitFor || !w.isNumber(start) && !named {
			continue
		}
		if named {
			end = w.skip(unit, damageWords...)
		}
		next := amount{value: value.Value, taken: w.isTaken(at, start, end)}
		switch {
		case w.nearest(at, "last") > w.nearest(at, ".", "!", "?", "now") && w.has(at-8, at, "round", "turn", "time"):
			w.use(start, end)
			continue
		case next.taken:
		case w.is(at-1, "for") && w.is(at-2, "hits", "bites", "claws", "strikes"):
			next.subject = w.subject(at - 2)
		case w.is(at, takeWords...) && !named && !w.is(end, "", ".", ",", "(", ")", "!"):
			continue // "takes 2 steps"
		case w.is(at, takeWords...) || w.is(at, dealWords...) || does:
			next.taken, next.subject = w.is(at, takeWords...), w.subject(at)
		}
		if !next.taken {
			r.doubtAmount(w, start, end, next.value)
		}
		r.amounts = append(r.amounts, next)
		w.use(start, end)
		w[min(end, len(w))-1].wound = next.taken
		useParts(w, end, next.value)
		at = end - 1
	}
}

// readStrays notes the numbers of a line that were not understood.
func (r *Roll) readStrays(w words) {
	for at := range w {
		if w.isNumber(at) && !w[at].used && !w.isTarget(at) && !w.is(at-1, "#", "-") && !slices.Contains(r.strays, w.at(at-1).text) && len(r.strays) < MaxRolls {
			r.strays = append(r.strays, w.at(at-1).text)
		}
	}
}

// nearest is the place of the last of the texts a little before at that no sum has used, or -1.
func (w words) nearest(at int, texts ...string) int {
	const reach = 12
	for i := at - 1; i >= max(at-reach, 0); i-- {
		if w.is(i, texts...) && !w[i].used {
			return i
		}
	}
	return -1
}

// isTaken tells damage to the Roan from damage to the creature.
func (w words) isTaken(at, start, end int) bool {
	onto := w.skip(end, "to", "on", "in", "from", "off", "(", "his", "their")
	ontoRoan := onto > end && (w.isStat(onto) && !w.is(end, "(", "from") || w.is(onto, selfWords...) && !w.is(end, "from"))
	// "Defend fails, so 3 damage"
	ofDefence := at == start && w.nearest(at, "defend", "defence", "defense", "ouch", "ow") > w.nearest(at, ".", "!", ";", "hit", "hits", "but", "holds")
	return ontoRoan || ofDefence || w.is(end, "for") && w.is(end+1, selfWords...) || w.is(end, "taken", "back") || w.has(at, start, "taken") || w.is(at-1, "for") && w.is(at-2, "me", "her", "him")
}
