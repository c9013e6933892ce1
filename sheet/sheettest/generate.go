package sheettest

import (
	"strings"

	"pgregory.net/rapid"

	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
)

var awkward = []string{
	"<b>", "</Orange>", "<", ">", "[", "]", "[roll=1.2]", "[Private to GM: ", "&", "&amp;", "&lt", "&#60;", "#", ";", "amp", "|", "| a |", `\`, `\n`,
	`"`, `""`, `"""`, "'", "'''", "\n", "\r\n", "\r", "\t", " ", "\x00", "\x1b", "\x7f", "\u0085", "\u2028", "\ufeff", "\u202e", "%s", "=",
	"Żółć", "e\u0301", "Ωμέγα", "日本語", "مرحبا", "🎲", "salt & bone", "# End of the sheet.",
}

// Text is anything that can be typed or pasted, leaning to what markup and TOML trip on.
var Text = rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom(awkward), rapid.SampledFrom(awkward), rapid.StringN(0, 4, -1)), 0, 6),
	func(pieces []string) string { return strings.Join(pieces, "") })

// Name is Text that is not blank.
var Name = rapid.Custom(func(t *rapid.T) string { return Text.Draw(t, "before") + "N" + Text.Draw(t, "after") })

type drawer struct {
	t *rapid.T
	s *sheet.Sheet
}

func one[T any](d drawer, of ...T) T { return rapid.SampledFrom(of).Draw(d.t, "one") }

func (d drawer) n(low, high int) int { return rapid.IntRange(low, high).Draw(d.t, "n") }
func (d drawer) flag() bool          { return rapid.Bool().Draw(d.t, "flag") }
func (d drawer) text() string        { return Text.Draw(d.t, "text") }
func (d drawer) name() string        { return Name.Draw(d.t, "name") }
func (d drawer) slot() sheet.Slot    { return one(d, sheet.Slots[:]...) }
func (d drawer) stat() rules.Stat    { return one(d, rules.Stats[:]...) }
func (d drawer) place() rules.Place  { return one(d, rules.Places...) }
func (d drawer) box() rules.Box      { return one(d, rules.Box{}, rules.Filled(d.n(-3, 14))) }

func (d drawer) spot() sheet.Spot {
	return sheet.Spot{Slot: one(d, d.s.Active, d.slot()), Stat: d.stat()}
}

func (d drawer) throw(dice rules.Dice) roller.Throw {
	return roller.Fair(func(n int) int { return d.n(0, n-1) }, dice)
}

func (d drawer) terms() sheet.Terms {
	return sheet.Terms{Modifier: d.n(-2, 2), DIS: d.flag(), TN: d.box(), Calls: sheet.Calls{d.source(): d.flag()}}
}

func (d drawer) source() sheet.Source {
	return sheet.Source{Slot: one(d, sheet.NoSlot, d.s.Active), Index: d.n(0, 2)}
}

func (d drawer) power() sheet.Power {
	power := sheet.Power{Name: d.text(), Text: d.text(), Off: d.flag(), Called: d.flag()}
	power.Tests[d.stat()] = d.n(-1, 2)
	power.Uses = sheet.Uses{Full: d.n(0, 2), Return: one(d, sheet.Returns...)}
	power.Uses.Left = d.n(0, power.Uses.Full)
	power.Bonuses[one(d, sheet.Figures[:]...)] = d.n(-3, 3)
	return power
}

func (d drawer) combatant() string {
	names := []string{""}
	for _, seat := range d.s.Encounter.Lineup() {
		name, _ := d.s.Encounter.At(seat)
		names = append(names, name, name)
	}
	return one(d, names...)
}

// Action draws any action. The sheet may well refuse it.
func Action(t *rapid.T, s *sheet.Sheet) sheet.Action {
	d := drawer{t, s}
	if s.Kind == sheet.GM {
		return one(d, d.party, d.party, d.encounter)()
	}
	return one(d, d.life, d.life, d.roll, d.edit, d.encounter, d.drafted)()
}

func (d drawer) life() sheet.Action {
	correct := d.s.Correction()
	correct.PutMindGap(one(d, rules.Filled(d.n(0, 9)), rules.Box{}), one(d, d.s.KnownMindGapStart(), rules.Box{}))
	correct.Active, correct.Reason, correct.Slain[d.n(0, 2)] = d.slot(), d.text(), d.n(0, 3) == 3
	heal := one(d, append(d.s.Injuries(), sheet.Spot{})...)
	return one[sheet.Action](d,
		sheet.TakeDamage{Damage: d.n(1, 5), IgnoreDefense: d.flag(), On: d.spot()}, sheet.PassTime{Hours: d.n(0, 90), Place: d.place()},
		sheet.BeginSleep{Into: d.slot(), Place: d.place()}, sheet.FinishSleep{Heal: heal}, sheet.Interrupt{Hours: d.n(0, 18)},
		sheet.PayLoss{On: d.spot()}, sheet.TakeOver{By: d.slot()}, correct)
}

func (d drawer) roll() sheet.Action {
	three := d.throw(rules.ThreeD6)
	return one[sheet.Action](d,
		sheet.MeleeAttack{Target: d.combatant(), Throw: three, On: d.spot()},
		sheet.RangedAttack{Target: d.combatant(), OneAreaAway: true, Seen: true, Throw: three, On: d.spot()},
		sheet.MindGapTest{Throw: three}, sheet.SkillTest{Stat: d.stat(), Terms: d.terms(), Throw: three},
		sheet.InitiativeRoll{Throw: d.throw(rules.OneD6)}, sheet.MindGapCheck{}, sheet.UsePower{Source: d.source()})
}

func (d drawer) edit() sheet.Action {
	index, text, power := d.n(sheet.Add, 2), d.text(), d.power()
	setting := one(d, rules.SettingStats...)
	return one[sheet.Action](d,
		sheet.PutNote{Index: index, Note: sheet.Note{Title: power.Name, Text: text, OnSheet: d.flag()}}, sheet.DeleteNote{Index: index},
		sheet.SetCount{Index: index, Count: d.n(0, 9)}, sheet.Move{List: sheet.List{Notes: d.flag(), Slot: d.source().Slot}, From: index, To: d.n(0, 2)},
		sheet.PutItem{Index: index, Item: sheet.Item{
			Power: power, Kind: one(d, sheet.ItemKinds...), Melee: d.flag(), Ranged: d.flag(), NotWeapon: d.flag(), Spends: one(d, "", "Glow moss"), Count: d.n(0, 3),
		}},
		sheet.DeleteItem{Index: index}, sheet.PutPower{Slot: d.slot(), Index: index, Power: power}, sheet.DeletePower{Slot: d.slot(), Index: index},
		sheet.SetName{Name: text}, sheet.SetPlayer{Player: text}, sheet.SetTitle{Slot: d.slot(), Title: text},
		sheet.SetPortrait{Slot: one(d, sheet.NoSlot, d.slot()), Portrait: sheet.Portrait{Image: text, Crop: sheet.Crop{Zoom: d.n(0, 300), Right: d.n(-500, 500), Down: d.n(0, 1000)}}},
		sheet.Describe{Slot: d.slot(), Topic: one(d, sheet.Look, sheet.Personality, sheet.Backstory), Text: text},
		sheet.SetBase{Spot: d.spot(), Base: d.n(-3, 5)}, sheet.SetInjured{Spot: d.spot(), Injured: d.box()},
		sheet.SetDefense{Slot: d.slot(), Defense: d.n(-1, 3)}, sheet.SetMindGap{MindGap: d.n(0, 12)},
		sheet.SetSettings{Settings: rules.Settings{ToHit: setting, ToDefend: d.stat(), Defense: setting, DamageGoesTo: one(d, rules.Spreads...)}})
}

func (d drawer) encounter() sheet.Action {
	who := d.combatant()
	creature := sheet.Creature{Name: d.name(), Description: d.text(), ToHit: d.n(0, 6), ToDefend: d.n(0, 6), HP: d.n(1, 9), Damage: d.n(0, 4), Ranged: d.flag()}
	creature.Area, creature.Condition = d.text(), d.text()
	return one[sheet.Action](d,
		sheet.AddCreature{Creature: creature, Count: d.n(1, 2)}, sheet.PutFighter{Fighter: sheet.Fighter{Name: d.name(), MindGap: d.box()}},
		sheet.TakeMessages{Steps: sheet.Steps{Strike("Mara", who, d.n(0, 3), d.n(1, 6))}, Seen: []sheet.Seen{{Key: "a", Version: "b", Left: d.flag()}}},
		sheet.SetFightTitle{Title: d.text()}, sheet.SetRecap{Recap: d.flag()}, sheet.PostRound{}, sheet.BeginFight{}, sheet.PutBlock{Block: creature.Block(), Hidden: d.flag()},
		sheet.SetReacts{Name: who, LastRound: d.flag(), Dice: []int{d.n(1, 6)}}, sheet.PutFavourite{Index: d.n(sheet.Add, 1), Creature: creature},
		sheet.EditCreature{Name: who, Creature: creature}, sheet.SetInitiative{Name: who, Initiative: d.box()}, sheet.KeepFavourite{Name: who},
		sheet.MarkTurn{Name: who, Moved: d.flag(), Acted: d.flag(), Posted: d.flag()}, sheet.Reorder{Name: who, By: one(d, -1, 1)},
		sheet.Dismiss{Name: who}, sheet.NextRound{}, sheet.SetGMNotes{Notes: d.text()}, sheet.EndFight{})
}

// Played is a sheet after a random run of actions.
func Played(t *rapid.T, s sheet.Sheet) sheet.Sheet {
	for range rapid.IntRange(5, 40).Draw(t, "actions") {
		if outcome, err := s.Do(Action(t, &s)); err == nil && outcome.Incomplete() == nil {
			s = outcome.Sheet
		}
	}
	return s
}
