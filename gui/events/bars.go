package events

import (
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

// Bars say what the Roan's state means and what is owed, each with its next step.
func (p *Page) Bars() []kit.Node {
	s := p.desk.Sheet()
	if s.Dead() {
		return []kit.Node{parts.Bar(kit.Hurt, "Dead", s.Name+"'s story is over, unless the GM says otherwise.", parts.Small("Correct the sheet", p.CorrectDialog))}
	}
	var bars []kit.Node
	switch {
	case s.Sleep.Asleep:
		text := "No skill or combat rolls until the sleep ends."
		if s.Sleep.Into != sheet.NoSlot {
			text = "To wake as " + s.Identity(s.Sleep.Into).Title + ". If woken early, the Roan is Lost."
		}
		bars = append(bars, parts.Bar(kit.Purple, "Deep Sleep", text, parts.Small("Interrupted", p.InterruptDialog), parts.Small("Finish the sleep", p.SleepDialog)))
	case s.Lost:
		bars = append(bars, parts.Bar(kit.Hurt, "Lost", "Every stat counts as 0, every test has DIS, and powers are gone.", parts.Small("Sleep into an Identity", p.SleepDialog)))
	case s.InControl() == sheet.NoSlot:
		bars = append(bars, parts.Bar(kit.Hurt, "Last Breath", s.Identity(s.Active).Title+" is dead.", parts.Small("Choose who takes over", p.TakeOverDialog)))
	}
	if len(s.Owed) > 0 {
		bars = append(bars, parts.Bar(kit.Gold, "Owed", sheet.DescribeOwed(s.Owed)+".",
			kit.When(len(s.Owing(rules.MindGapTest)) > 0, parts.Small("Roll the tests", p.turnToOwedTests)),
			kit.When(len(s.Owing(rules.SleepLoss)) > 0, parts.Small("Pay a point", p.LossDialog))))
	}
	return bars
}
