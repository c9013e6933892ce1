package events

import (
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/spots"
	"roan/sheet"
)

// SleepDialog begins a Deep Sleep, or finishes the one begun.
func (p *Page) SleepDialog() {
	s := p.desk.Sheet()
	if s.Sleep.Asleep {
		p.wakeDialog()
		return
	}
	begin := sheet.BeginSleep{Into: s.InControl(), Place: s.Clock.Place}
	p.openEvent(&desk.Dialog{Title: "Begin a Deep Sleep", Width: 560, Body: func() kit.Node {
		advice := "No swap. Finishing the sleep heals one point and resets the hours awake."
		if begin.Into != s.InControl() || begin.Into == sheet.NoSlot {
			advice = "A swap takes effect on waking. If the sleep is broken, the Roan is Lost."
		}
		return kit.Column(parts.Gap,
			parts.Prose("It lasts 18 hours. Begin it now; finish it, or interrupt it, when the GM says."),
			parts.Labelled("Wake as", kit.Column(4, spots.Identities(s, s.Living(), begin.Into, kit.Set(&begin.Into)), parts.Aside(advice))),
			parts.PlaceChoice(&begin.Place))
	}}, func() (sheet.Action, error) { return begin, nil })
}

// onlyInjury is the stat that a sleep heals, if that leaves no choice.
func (p *Page) onlyInjury() sheet.Spot {
	injuries := p.desk.Sheet().Injuries()
	if len(injuries) != 1 {
		return sheet.Spot{}
	}
	return injuries[0]
}

func (p *Page) healingChoice(heal *sheet.Spot) kit.Node {
	s := p.desk.Sheet()
	finish := func(spot sheet.Spot) sheet.Action { return sheet.FinishSleep{Heal: spot} }
	return spots.Choice{Sheet: s, Chosen: heal, Action: finish}.Rows(s.Injuries(), true)
}

func (p *Page) wakeDialog() {
	finish := sheet.FinishSleep{Heal: p.onlyInjury()}
	d := &desk.Dialog{Title: "Finish the Deep Sleep", Width: 660}
	d.Body = func() kit.Node {
		healing := parts.Labelled("Heal one point of", p.healingChoice(&finish.Heal))
		if len(p.desk.Sheet().Injuries()) == 0 {
			healing = parts.Prose("No Identity is injured, so there is nothing to heal.")
		}
		return kit.Column(parts.Gap, healing, kit.Row(0, parts.Link("Woken early instead?", func() {
			p.desk.Close(d)
			p.InterruptDialog()
		})))
	}
	p.openEvent(d, func() (sheet.Action, error) { return finish, nil })
}

// CanInterrupt says why there is no sleep to interrupt.
func (p *Page) CanInterrupt() error {
	_, err := p.desk.Sheet().Do(sheet.Interrupt{})
	return err
}

// InterruptDialog ends a Deep Sleep early.
func (p *Page) InterruptDialog() {
	hours := ""
	p.openEvent(&desk.Dialog{Title: "The Deep Sleep is interrupted", Width: 560, Focus: "Hours", Body: func() kit.Node {
		return kit.Column(parts.Gap, parts.Prose("A broken sleep heals nothing and does not reset the hours awake."),
			parts.Inline("Hours slept, not on the clock yet", parts.Input("Hours", &hours)))
	}}, func() (sheet.Action, error) {
		var f parts.Form
		return sheet.Interrupt{Hours: f.Amount("Hours", hours)}, f.Err
	})
}

// CanTakeOver says why no Identity need take over.
func (p *Page) CanTakeOver() error {
	if err := p.desk.Sheet().CanAct(); err != nil {
		return err
	}
	_, err := p.desk.Sheet().Do(sheet.TakeOver{By: p.desk.Sheet().Living()[0]})
	return err
}

// TakeOverDialog chooses who follows a dead Identity.
func (p *Page) TakeOverDialog() {
	s := p.desk.Sheet()
	next, atOnce, place := sheet.NoSlot, false, s.Clock.Place
	if living := s.Living(); len(living) == 1 {
		next = living[0]
	}
	p.openEvent(&desk.Dialog{Title: "Who takes over?", Width: 560, Body: func() kit.Node {
		return kit.Column(parts.Gap,
			spots.Identities(s, s.Living(), next, kit.Set(&next)),
			parts.Aside("The next Identity takes over after a Deep Sleep, which begins now."),
			kit.Row(0, kit.Check("The GM says it takes over at once", &atOnce)), kit.When(!atOnce, parts.PlaceChoice(&place)))
	}}, func() (sheet.Action, error) {
		if atOnce {
			return sheet.TakeOver{By: next}, nil
		}
		return sheet.BeginSleep{Into: next, Place: place}, nil
	})
}
