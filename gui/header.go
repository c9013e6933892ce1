package gui

import (
	"fmt"
	"strconv"

	"roan/export/post"
	"roan/export/typeset"
	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

var inPlaceLook = kit.Look{Ink: kit.Strong, PadX: 4}

func (w *window) header() kit.Node {
	s := w.sheet()
	name := kit.Field{
		Input: w.inPlace("Name", s.Name, textEdit(func(text string) sheet.Action { return sheet.SetName{Name: text} })),
		Look:  inPlaceLook, Font: kit.Font{Face: typeset.Serif, Size: 24},
	}
	if s.Kind == sheet.GM {
		return kit.Pad(14, 6, kit.Row(8, vast(), kit.Grow(kit.Column(0, name, kit.Height(kit.ControlHeight, kit.Pad(4, 4, aside("A GM's encounter, with no Roan of its own")))))))
	}
	player := kit.Field{
		Input: w.inPlace("Player", s.Player, textEdit(func(text string) sheet.Action { return sheet.SetPlayer{Player: text} })),
		Look:  kit.Look{Ink: kit.Muted, PadX: 4},
	}
	player.Hint = "add player"
	who := kit.Column(-4, name, kit.Row(0, kit.Pad(4, 0, w.stateLine()), kit.Text("·").Ink(kit.Muted), kit.Grow(player)))

	shape := kit.Shape{}
	if s.Lost || s.Dead() {
		shape.Fill = kit.HurtFill
	}
	return kit.Box{Shape: shape, PadX: 14, PadY: 7, Child: kit.Row(8,
		w.portraitButton(), kit.Grow(who), kit.Pad(8, 0, w.gauges()), kit.When(!w.narrow(), w.eventButtons()))}
}

func (w *window) eventButtons() kit.Node {
	event := func(label string, open func()) kit.Node {
		return kit.Button{Label: label, OnTap: open, Forbidden: w.sheet().CanAct()}
	}
	return kit.Row(6, event("Take damage", w.damageDialog), event("Time passes", w.timeDialog), event(w.sleepLabel(), w.sleepDialog), w.bioButton())
}

func (w *window) stateLine() kit.Node {
	s := w.sheet()
	switch state := s.State(); {
	case s.Lost || s.Dead() || s.InControl() == sheet.NoSlot:
		return pill(state, kit.Hurt, kit.OnAccent)
	default:
		return kit.Row(0, kit.AtMost(130, kit.Text("'"+s.Identity(s.Active).Title+"'").Ink(kit.Muted)), kit.Text(" · "+state).Ink(kit.Muted))
	}
}

// bioButton carries a dot while the bio differs from the one last copied.
func (w *window) bioButton() kit.Node {
	dot := kit.Span{Text: " ✓", Ink: kit.Muted}
	if post.Bio(&w.sheet().Roan) != w.session.Memory().Bio {
		dot = kit.Span{Text: " ●", Ink: kit.Gold}
	}
	return kit.Button{ID: "Copy bio", Content: kit.Rich(kit.Span{Text: "Copy bio"}, dot).Bold(), OnTap: w.copyBio}
}

func gauge(name string, reading kit.Node, value, full int, ink kit.Ink) kit.Node {
	return kit.Width(132, kit.Column(1, caption(name), kit.Height(kit.ControlHeight, kit.Row(0, kit.Grow(reading))), kit.Gauge(value, full, ink)))
}

func (w *window) gauges() kit.Node {
	s := w.sheet()
	clock := s.Clock
	score := kit.Field{
		Input: w.inPlace("Mind Gap score", strconv.Itoa(s.MindGap), parsedEdit(rules.ParseNumber, func(n int) sheet.Action { return sheet.SetMindGap{MindGap: n} })),
		Look:  inPlaceLook, Font: kit.Font{Face: typeset.Bold}, Number: true,
	}
	mindGap := gauge("Mind Gap", kit.Row(3, score, kit.Text(fmt.Sprint("of ", s.MindGapStart)).Ink(kit.Muted)), s.MindGap, s.MindGapStart, kit.Blue)

	awake := gauge("Awake", kit.Rich(strong(rules.Span(clock.HoursAwake)), muted(" of 6 days")), clock.HoursAwake, rules.FreeAwake, kit.Gold)
	switch {
	case s.Sleep.Asleep:
		awake = gauge("Asleep", kit.Rich(strong(rules.Span(s.Sleep.Hours)), muted(" of 18h")), s.Sleep.Hours, rules.DeepSleep, kit.Purple)
	case clock.HoursAwake > rules.FreeAwake:
		next := rules.Span(rules.Day - clock.HoursAwake%rules.Day)
		awake = gauge("Awake too long", kit.Rich(strong(rules.Span(clock.HoursAwake)), muted(" loss in "+next)), 1, 1, kit.Hurt)
	}

	next, value := " test in "+rules.Span(clock.HoursToTest()), rules.Day-clock.HoursToTest()
	switch {
	case clock.Place == rules.Shelter && clock.VastHours > 0:
		next, value = " resets in "+rules.Span(max(rules.Day-clock.ShelterHours, 1)), clock.ShelterHours
	case clock.Place != rules.Vast:
		next = " on hold"
	}
	exposure := gauge(clock.Place.In(), kit.Rich(strong(fmt.Sprint("T#", clock.NextTN())), muted(next)), value, rules.Day, kit.Accent)
	return kit.Row(18, mindGap, awake, exposure)
}

// stateBars say what the Roan's state means and what is owed, each with its next step.
func (w *window) stateBars() []kit.Node {
	s := w.sheet()
	if s.Dead() {
		return []kit.Node{w.unpostedBar(), bar(kit.Hurt, "Dead", s.Name+"'s story is over, unless the GM says otherwise.", small("Correct the sheet", w.correctDialog))}
	}
	var bars []kit.Node
	switch {
	case s.Sleep.Asleep:
		text := "No skill or combat rolls until the sleep ends."
		if s.Sleep.Into != sheet.NoSlot {
			text = "To wake as " + s.Identity(s.Sleep.Into).Title + ". If woken early, the Roan is Lost."
		}
		bars = append(bars, bar(kit.Purple, "Deep Sleep", text, small("Interrupted", w.interruptDialog), small("Finish the sleep", w.sleepDialog)))
	case s.Lost:
		bars = append(bars, bar(kit.Hurt, "Lost", "Every stat counts as 0, every test has DIS, and powers are gone.", small("Sleep into an Identity", w.sleepDialog)))
	case s.InControl() == sheet.NoSlot:
		bars = append(bars, bar(kit.Hurt, "Last Breath", s.Identity(s.Active).Title+" is dead.", small("Choose who takes over", w.takeOverDialog)))
	}
	bars = append(bars, w.unpostedBar())
	if len(s.Owed) > 0 {
		bars = append(bars, bar(kit.Gold, "Owed", sheet.DescribeOwed(s.Owed)+".",
			kit.When(len(s.Owing(rules.MindGapTest)) > 0, small("Roll the tests", w.turnToOwedTests)),
			kit.When(len(s.Owing(rules.SleepLoss)) > 0, small("Pay a point", w.lossDialog))))
	}
	return bars
}
