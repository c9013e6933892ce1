package gui

import (
	"errors"
	"fmt"

	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

// openEvent shows a dialog for something that happens in the game, with the post that it will give.
func (w *window) openEvent(d *dialog, action func() (sheet.Action, error)) {
	questions := d.body
	d.body = func() kit.Node {
		var shown kit.Node = aside("The post will appear here.")
		if _, outcome, _ := w.preview(action); outcome != nil {
			shown = postView(w.usualPost(outcome))
		}
		return kit.Column(12, questions(), labelled("Post", well(shown)))
	}
	d.check = func() error {
		_, _, err := w.preview(action)
		return err
	}
	apply := func(copied bool) {
		chosen, outcome, _ := w.preview(action)
		w.guardDeath(outcome, func() {
			entry, err := w.commit(chosen, w.usualPost)
			if err != nil {
				w.refuse(err)
				return
			}
			w.close(d)
			w.turnToOwedTests()
			if copied {
				w.copy("Post", entry.Post)
			} else {
				w.say("Done. The post is in the journal.")
			}
		})
	}
	d.ok, d.accept = "Apply and copy post", func() { apply(true) }
	d.extras = func() []kit.Node {
		return []kit.Node{link("Apply only", func() { w.submit(d, func() { apply(false) }) }), w.statusLineTick(), w.privateTick(false, nil)}
	}
	w.open(d)
}

func (w *window) damageDialog() {
	var (
		amount string
		damage sheet.TakeDamage
	)
	action := func() (sheet.Action, error) {
		var f form
		damage.Damage = f.number("Damage", amount)
		return damage, f.err
	}
	w.openEvent(&dialog{title: "Take damage", width: 620, focus: "Damage", body: func() kit.Node {
		s := w.sheet()
		body := kit.Column(gap, kit.Row(gap,
			inline("Damage", draft("Damage", &amount)),
			kit.Text(fmt.Sprint("less Defense ", s.Now(sheet.Defense))).Size(12).Ink(kit.Muted), kit.Space(),
			kit.Check("The GM says Defense does not count", &damage.IgnoreDefense)))
		choice := spotChoice{s, &damage.On, func(spot sheet.Spot) sheet.Action {
			return sheet.TakeDamage{Damage: damage.Damage, IgnoreDefense: damage.IgnoreDefense, On: spot}
		}}
		if _, err := action(); err != nil {
			return body
		}
		if unplaced, err := s.Do(choice.action(sheet.Spot{})); err == nil && unplaced.Unplaced > 0 {
			identities, spots := choice.identities(s.Exposed(), rules.Stats[:]...)
			body.Add(caption(fmt.Sprintf("Put %d damage on", unplaced.Unplaced)), identities, choice.rows(spots, false))
		}
		return body
	}}, action)
}

var placeAdvice = map[rules.Place]string{
	rules.Vast:    "Each 24 hours in the Vast calls for a Mind Gap test, asleep or awake.",
	rules.Covered: "Under cover the Vast's clock stops, but is not reset.",
	rules.Shelter: "24 unbroken hours in True Shelter put the Vast's T# back to 6.",
}

func placeChoice(place *rules.Place) kit.Node {
	return labelled("Where", kit.Column(4, kit.Segments(rules.Places, *place, rules.Place.Name, kit.Set(place)), aside(placeAdvice[*place])))
}

func (w *window) timeDialog() {
	var days, hours string
	place := w.sheet().Clock.Place
	action := func() (sheet.Action, error) {
		var f form
		return sheet.PassTime{Hours: f.amount("Days", days)*rules.Day + f.amount("Hours", hours), Place: place}, f.err
	}
	w.openEvent(&dialog{title: "Time passes", width: 560, focus: "Days", body: func() kit.Node {
		body := kit.Column(gap, kit.Row(16, inline("Days", draft("Days", &days)), inline("Hours", draft("Hours", &hours))), placeChoice(&place))
		if _, after, err := w.preview(action); err == nil {
			due := "Nothing falls due."
			if fresh := after.Owed[len(w.sheet().Owed):]; len(fresh) > 0 {
				due = "Falls due: " + sheet.DescribeOwed(fresh) + "."
			}
			body.Add(kit.Rich(strong(due), muted(fmt.Sprintf(" Then awake %s; next Vast test T#%d.", rules.Span(after.Clock.HoursAwake), after.Clock.NextTN()))).Wrap())
		}
		return body
	}}, action)
}

func (w *window) sleepLabel() string {
	if w.sheet().Sleep.Asleep {
		return "Wake up"
	}
	return "Deep Sleep"
}

// sleepDialog begins a Deep Sleep, or finishes the one begun.
func (w *window) sleepDialog() {
	s := w.sheet()
	if s.Sleep.Asleep {
		w.wakeDialog()
		return
	}
	begin := sheet.BeginSleep{Into: s.InControl(), Place: s.Clock.Place}
	w.openEvent(&dialog{title: "Begin a Deep Sleep", width: 560, body: func() kit.Node {
		advice := "No swap. Finishing the sleep heals one point and resets the hours awake."
		if begin.Into != s.InControl() || begin.Into == sheet.NoSlot {
			advice = "A swap takes effect on waking. If the sleep is broken, the Roan is Lost."
		}
		return kit.Column(gap,
			prose("It lasts 18 hours. Begin it now; finish it, or interrupt it, when the GM says."),
			labelled("Wake as", kit.Column(4, identitySegments(s, s.Living(), begin.Into, kit.Set(&begin.Into)), aside(advice))),
			placeChoice(&begin.Place))
	}}, func() (sheet.Action, error) { return begin, nil })
}

func (w *window) wakeDialog() {
	var finish sheet.FinishSleep
	if injuries := w.sheet().Injuries(); len(injuries) == 1 {
		finish.Heal = injuries[0]
	}
	d := &dialog{title: "Finish the Deep Sleep", width: 660}
	d.body = func() kit.Node {
		choice := spotChoice{w.sheet(), &finish.Heal, func(spot sheet.Spot) sheet.Action { return sheet.FinishSleep{Heal: spot} }}
		healing := labelled("Heal one point of", choice.rows(w.sheet().Injuries(), true))
		if len(w.sheet().Injuries()) == 0 {
			healing = prose("No Identity is injured, so there is nothing to heal.")
		}
		return kit.Column(gap, healing, kit.Row(0, link("Woken early instead?", func() {
			w.close(d)
			w.interruptDialog()
		})))
	}
	w.openEvent(d, func() (sheet.Action, error) { return finish, nil })
}

func (w *window) canInterrupt() error {
	_, err := w.sheet().Do(sheet.Interrupt{})
	return err
}

func (w *window) interruptDialog() {
	hours := ""
	w.openEvent(&dialog{title: "The Deep Sleep is interrupted", width: 560, focus: "Hours", body: func() kit.Node {
		return kit.Column(gap, prose("A broken sleep heals nothing and does not reset the hours awake."),
			inline("Hours slept that are not on the clock yet", draft("Hours", &hours)))
	}}, func() (sheet.Action, error) {
		var f form
		return sheet.Interrupt{Hours: f.amount("Hours", hours)}, f.err
	})
}

func (w *window) canTakeOver() error {
	if err := w.sheet().CanAct(); err != nil {
		return err
	}
	_, err := w.sheet().Do(sheet.TakeOver{By: w.sheet().Living()[0]})
	return err
}

func (w *window) takeOverDialog() {
	s := w.sheet()
	next, atOnce, place := sheet.NoSlot, false, s.Clock.Place
	if living := s.Living(); len(living) == 1 {
		next = living[0]
	}
	w.openEvent(&dialog{title: "Who takes over?", width: 560, body: func() kit.Node {
		return kit.Column(gap,
			identitySegments(s, s.Living(), next, kit.Set(&next)),
			aside("The next Identity takes over after a Deep Sleep, which begins now."),
			kit.Row(0, kit.Check("The GM says it takes over at once", &atOnce)), kit.When(!atOnce, placeChoice(&place)))
	}}, func() (sheet.Action, error) {
		if atOnce {
			return sheet.TakeOver{By: next}, nil
		}
		return sheet.BeginSleep{Into: next, Place: place}, nil
	})
}

func (w *window) canPayLoss() error {
	if err := w.sheet().CanAct(); err != nil || len(w.sheet().Owing(rules.SleepLoss)) > 0 {
		return err
	}
	return errors.New("no permanent loss is owed: the first falls due after seven days awake")
}

func (w *window) lossDialog() {
	var loss sheet.PayLoss
	w.openEvent(&dialog{title: "A day too long awake", width: 600, body: func() kit.Node {
		if err := w.canPayLoss(); err != nil {
			return prose(sentence(err))
		}
		choice := spotChoice{w.sheet(), &loss.On, func(spot sheet.Spot) sheet.Action { return sheet.PayLoss{On: spot} }}
		identities, spots := choice.identities(w.sheet().LossFallsOn(), rules.INT, rules.DUR)
		return kit.Column(gap, prose("One point of BASE INT or DUR is lost for good. It is no injury, and sleep does not bring it back."), identities, choice.rows(spots, true))
	}}, func() (sheet.Action, error) { return loss, nil })
}
