package sheet

import (
	"slices"

	"roan/rules"
)

// Expected is what a member's sheet makes of a number in a post.
type Expected struct {
	// Usual is the number with the best weapon in hand and no bonus called on.
	Usual Sum
	// Possible is every total that some weapon and some choice of bonuses gives.
	Possible []int
}

// mostOffers bounds the choices of bonuses that are tried.
const mostOffers = 8

// asSheet is the member under the table's settings, for the player's own rules to work on.
func (m *Member) asSheet(settings rules.Settings) *Sheet {
	s := &Sheet{Roan: m.Roan}
	s.Settings = settings
	return s
}

func (m *Member) knowsStat(stat rules.Stat) bool {
	if m.Roan.Lost || stat == rules.NoStat {
		return true
	}
	return m.Acting() != NoSlot && m.Current(Spot{m.Roan.Active, stat}).Filled
}

// ExpectFigure works a figure out, if its stat is known.
func (m *Member) ExpectFigure(settings rules.Settings, figure Figure, ranged bool) (Expected, bool) {
	s := m.asSheet(settings)
	if !m.knowsStat(figure.stat(settings)) {
		return Expected{}, false
	}
	ready := s.stance(s.InControl(), nil)
	ready.weapon = s.InHand(ranged)
	expected := Expected{Usual: ready.figure(figure)}
	for _, ready.weapon = range append(s.Weapons(ranged), BareHands) {
		expected.try(ready, ready.offers(rules.NoStat, figure), func(s stance) Sum { return s.figure(figure) })
	}
	return expected, true
}

// DamageOf is what a member of the party deals, if their whole sheet is known and leaves no choice.
func (p *Party) DamageOf(name string, settings rules.Settings, ranged bool) rules.Box {
	member, _ := p.Member(name)
	member = member.Public() // the notice shows what it deals
	expected, known := member.ExpectFigure(settings, Damage, ranged)
	if !known || !member.Knows(AboutGear.Fact()) || len(expected.Possible) != 1 {
		return rules.Box{}
	}
	return rules.Filled(expected.Possible[0])
}

// ExpectTest works the modifier of a stat's tests out, if the stat is known.
func (m *Member) ExpectTest(settings rules.Settings, stat rules.Stat) (Expected, bool) {
	s := m.asSheet(settings)
	if !m.knowsStat(stat) {
		return Expected{}, false
	}
	modifier := func(s stance) Sum {
		_, sum := s.test(stat, Terms{})
		return sum
	}
	ready := s.stance(s.InControl(), nil)
	expected := Expected{Usual: modifier(ready)}
	expected.try(ready, ready.offers(stat), modifier)
	return expected, true
}

func (e *Expected) try(ready stance, offers []Offer, sum func(stance) Sum) {
	offers = offers[:min(len(offers), mostOffers)]
	for choice := range 1 << len(offers) {
		ready.calls = Calls{}
		for i, offer := range offers {
			ready.calls[offer.Source] = choice>>i&1 == 1
		}
		if total := sum(ready).Total(); !slices.Contains(e.Possible, total) {
			e.Possible = append(e.Possible, total)
		}
	}
}
