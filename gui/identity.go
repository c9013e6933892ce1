package gui

import (
	"fmt"
	"strconv"

	"roan/export/typeset"
	"roan/gui/kit"
	"roan/rules"
	"roan/sheet"
)

const (
	statWidth = 36
	boxWidth  = 54
)

func (w *window) identityCard(slot sheet.Slot) kit.Node {
	s := w.sheet()
	identity := s.Identity(slot)
	title := kit.Field{
		Input: w.inPlace(fmt.Sprint("Title ", slot), identity.Title, textEdit(func(text string) sheet.Action { return sheet.SetTitle{Slot: slot, Title: text} })),
		Look:  inPlaceLook, Font: kit.Font{Face: typeset.Serif, Size: 16},
	}
	shape := cardShape
	var tag kit.Node
	switch standing := s.Standing(slot); {
	case standing == "active":
		shape.Fill, shape.Stroke, tag = kit.Lit, kit.Accent, pill(standing, kit.Accent, kit.OnAccent)
	case standing == "next":
		shape.Stroke, tag = kit.Purple, pill(standing, kit.Purple, kit.OnAccent)
	case standing == "dead":
		shape.Fill, title.Look.Ink, tag = kit.Background, kit.Muted, pill(standing, kit.HurtFill, kit.Hurt)
	case s.Lost:
		shape.Stroke, tag = kit.Hurt, pill("lost", kit.HurtFill, kit.Hurt)
	}

	stats := kit.Column(3, boxCaptions())
	for _, stat := range rules.Stats {
		stats.Add(w.statRow(sheet.Spot{Slot: slot, Stat: stat}))
	}
	return kit.Box{Shape: shape, PadX: 8, PadY: 8, Child: kit.Column(4,
		kit.Row(4, kit.Grow(title), tag),
		kit.Pad(4, 0, kit.Column(5, breathCount(identity.Scores.Injuries()), stats, kit.Height(2, kit.Drawing{}), kit.Rule())),
		w.figures(slot), kit.Pad(4, 0, kit.Rule()), kit.Grow(w.powers(slot)))}
}

func boxCaptions() kit.Node {
	return kit.Row(5, kit.Width(statWidth, kit.Drawing{}), kit.Width(boxWidth, caption("Base").Centre()), kit.Width(boxWidth, caption("Injured").Centre()))
}

// breathCount is the count toward a Last Breath.
func breathCount(injuries int) kit.Node {
	pips := kit.Drawing{Width: 6 * 14, Height: 10, Paint: func(p *kit.Pen, box kit.Rect) {
		for i := range rules.Stats {
			fill, stroke := kit.Clear, kit.Outline
			if i < injuries {
				fill, stroke = kit.Hurt, kit.Clear
			}
			p.Disc(box.X+5+14*float32(i), box.Y+5, 5, fill, stroke)
		}
	}}
	return kit.Row(5, pips, kit.Text(fmt.Sprintf("%d of 6 injured", injuries)).Size(11).Ink(kit.Muted))
}

var statFont = kit.Font{Face: typeset.Bold, Size: 14}

func statBox(input kit.Input, look kit.Look) kit.Node {
	return kit.Width(boxWidth, kit.Field{Input: input, Look: look, Font: statFont, Number: true})
}

func injuredLook(injured bool) kit.Look {
	if injured {
		return kit.Look{Fill: kit.HurtFill, Stroke: kit.Hurt, Ink: kit.Hurt}
	}
	return kit.Look{Stroke: kit.Outline, Ink: kit.Strong}
}

var baseLook = kit.Look{Fill: kit.Raised, Ink: kit.Strong}

func (w *window) statRow(spot sheet.Spot) kit.Node {
	s := w.sheet()
	score, id := s.Score(spot), fmt.Sprint(spot.Stat, " ", spot.Slot)
	base := w.inPlace("BASE "+id, minus(rules.Signed(score.Base)),
		parsedEdit(rules.ParseNumber, func(n int) sheet.Action { return sheet.SetBase{Spot: spot, Base: n} }))
	injured := w.inPlace("INJURED "+id, minus(score.Injured.Signed()),
		parsedEdit(rules.ParseBox, func(box rules.Box) sheet.Action { return sheet.SetInjured{Spot: spot, Injured: box} }))

	row := kit.Row(5,
		kit.Width(statWidth, kit.Text(spot.Stat.String()).Bold()), statBox(base, baseLook), statBox(injured, injuredLook(score.Injured.Filled)),
		kit.When(score.Injured.Filled, kit.Text("DIS").Size(10).Bold().Ink(kit.Hurt)), kit.Space())
	if spot.Slot == s.Active {
		test := named("Test "+spot.Stat.String(), link("Test", func() { w.testStat(spot.Stat) }))
		if test.Forbidden = s.CanRoll(); test.Forbidden != nil {
			test.Content = kit.Text("Test").Size(12).Ink(kit.Muted)
		}
		row.Add(test)
	}
	return row
}

func (w *window) figures(slot sheet.Slot) kit.Node {
	row := kit.Row(0)
	for _, figure := range sheet.CombatFigures {
		ink := [...]kit.Ink{kit.Accent, kit.Aqua, kit.Strong, kit.Strong}[figure]
		row.Add(kit.Grow(kit.Button{
			ID: fmt.Sprint(figure, " ", slot), Look: kit.Look{PadY: 2}, OnTap: func() { w.figureDialog(slot, figure) },
			Content: kit.Column(-2,
				kit.Text(minus(figure.Format(w.sheet().Figure(slot, figure)))).Bold().Size(18).Ink(ink).Centre(),
				kit.Text(figure.String()).Size(11).Ink(kit.Muted).Centre()),
		}))
	}
	return row
}

// figureDialog shows where a number comes from. An Identity's own Defense is edited here.
func (w *window) figureDialog(slot sheet.Slot, figure sheet.Figure) {
	line := func(name, value *kit.Label) kit.Node { return kit.Row(8, kit.Grow(name.Lines(2)), value) }
	w.open(&dialog{title: w.sheet().Identity(slot).Title + ": " + figure.String(), width: 400, focus: "Its own Defense", body: func() kit.Node {
		s := w.sheet()
		parts, sum := s.Parts(slot, figure), kit.Column(5)
		for _, part := range parts {
			sum.Add(line(kit.Text(part.From), kit.Text(minus(rules.Signed(part.Value)))))
		}
		sum.Add(kit.When(parts == nil, aside("No stat, power or item adds to it.")), kit.Rule(),
			line(kit.Text(figure.String()).Bold(), kit.Text(minus(figure.Format(s.Figure(slot, figure)))).Bold()))
		body := kit.Column(gap, well(sum))
		if figure == sheet.Defense {
			body.Add(inline("Its own Defense", w.inPlace("Its own Defense", strconv.Itoa(s.Identity(slot).Defense),
				parsedEdit(rules.ParseNumber, func(n int) sheet.Action { return sheet.SetDefense{Slot: slot, Defense: n} }))))
		}
		return body.Add(kit.When(figure != sheet.Damage, aside("Which stat counts here is the GM's to decide, in Roan > Table settings.")))
	}})
}

func (w *window) powers(slot sheet.Slot) kit.Node {
	s := w.sheet()
	list, powersHeight := kit.Column(0), float32(22)
	if w.narrow() { // the cards then have no spare height to share
		powersHeight = 54
	}
	for i, power := range s.Identity(slot).Powers {
		list.Add(kit.Button{
			ID: "Power " + power.Name, Look: kit.Bare, OnTap: func() { w.powerDialog(slot, i) },
			Content: entryLabel(power.Name, power.Detail(), !power.Off && !s.Lost).Size(12).Lines(3),
		})
	}
	list.Add(kit.When(len(s.Identity(slot).Powers) == 0, kit.Pad(4, 2, aside("None yet."))))
	return kit.Column(0,
		kit.Row(0, kit.Pad(4, 0, caption("Powers")), kit.Space(), named(fmt.Sprint("Add power ", slot), link("+ Add", func() { w.powerDialog(slot, sheet.Add) }))),
		kit.Grow(kit.Scroll{ID: "Powers", Child: list, Height: powersHeight}))
}
