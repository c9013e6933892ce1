package header

import (
	"fmt"

	"roan/export/typeset"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
	"roan/sheet"
)

func gauge(name string, reading kit.Node, value, full int, ink kit.Ink) kit.Node {
	return kit.Grow(kit.Column(0,
		kit.Fit(parts.Caption(name)),
		kit.Height(kit.ControlHeight, kit.Row(0, kit.Grow(reading))),
		kit.Gauge(value, full, ink)))
}

func reading(strong, muted string) kit.Node {
	return kit.ByWidth(func(width float32) kit.Node {
		label := kit.Rich(parts.Strong(strong), parts.Muted(muted))
		if width < 110 {
			return label.Size(10).Lines(2)
		}
		return kit.Fit(label)
	})
}

func (h *Header) gauges() kit.Node {
	s := h.desk.Sheet()
	return kit.Row(14, h.mindGap(), wakefulness(&s.Condition), exposure(s.Clock))
}

func (h *Header) mindGap() kit.Node {
	s := h.desk.Sheet()
	edit := desk.ParsedEdit(rules.ParseNumber, func(n int) sheet.Action { return sheet.SetMindGap{MindGap: n} })
	score := kit.Field{
		Input:  h.desk.NumberInPlace("Mind Gap score", s.KnownMindGap().String(), edit),
		Look:   parts.InPlaceLook,
		Font:   kit.Font{Face: typeset.Bold},
		Number: true,
	}
	if s.MindGapWanted {
		score.Look, score.Hint = kit.Look{Stroke: kit.Gold, Ink: kit.Strong, PadX: 4}, "?"
		ask := kit.Text(sheet.NotYetGiven).Size(11).Ink(kit.Gold).Lines(2)
		return gauge("Mind Gap", kit.Row(5, kit.Width(30, kit.Height(24, score)), kit.Grow(ask)), 0, 1, kit.Blue)
	}
	outOf := kit.Text(fmt.Sprint("of ", s.MindGapStart)).Ink(kit.Muted)
	return gauge("Mind Gap", kit.Row(3, score, outOf), s.MindGap, s.MindGapStart, kit.Blue)
}

func wakefulness(c *sheet.Condition) kit.Node {
	awake := c.Clock.HoursAwake
	switch {
	case c.Sleep.Asleep:
		return gauge("Asleep", reading(rules.Span(c.Sleep.Hours), " of 18h"), c.Sleep.Hours, rules.DeepSleep, kit.Purple)
	case c.Clock.AwakeTooLong():
		next := rules.Span(c.Clock.HoursToLoss())
		return gauge("Awake "+rules.Span(awake), reading("Loses a point", " in "+next), 1, 1, kit.Hurt)
	}
	return gauge("Awake", reading(rules.Span(awake), " of 6 days"), awake, rules.FreeAwake, kit.Gold)
}

func exposure(clock rules.Clock) kit.Node {
	tn, exposed := fmt.Sprint("T#", clock.NextTN()), clock.HoursSinceTest()
	switch {
	case clock.Resetting():
		left := rules.Span(clock.HoursToReset())
		return gauge(clock.Place.In(), reading(tn, " resets in "+left), clock.ShelterHours, rules.Day, kit.Accent)
	case clock.Place != rules.Vast:
		return gauge(clock.Place.In(), reading("No Vast tests", " here"), exposed, rules.Day, kit.Outline)
	}
	return gauge("Next Vast test", reading(tn, " in "+rules.Span(clock.HoursToTest())), exposed, rules.Day, kit.Accent)
}
