// Package chart draws the odds of a roll.
package chart

import (
	"fmt"
	"math"
	"strconv"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/rules"
)

// series is one of the chart's three lines of figures. Each has its own mark, so colour is never the only sign.
type series struct {
	name, short string
	ink         kit.Ink
	chance      func(rules.Odds, int) float64
	mark        func(p *kit.Pen, x, y float32)
}

var chartSeries = []series{
	{"Each result", "Each", kit.Green, rules.Odds.Exactly, func(p *kit.Pen, x, y float32) {
		p.Rect(kit.Rect{X: x - 3, Y: y - 6, W: 7, H: 12}, kit.Shape{Fill: kit.Green})
	}},
	{"At least", "At least", kit.Blue, rules.Odds.AtLeast, func(p *kit.Pen, x, y float32) { p.Disc(x, y, 4, kit.Blue, kit.Clear) }},
	{"At most", "At most", kit.Gold, rules.Odds.AtMost, func(p *kit.Pen, x, y float32) {
		p.Rect(kit.Rect{X: x - 4, Y: y - 4, W: 8, H: 8}, kit.Shape{Fill: kit.Card, Stroke: kit.Gold})
	}},
}

// Of draws a distribution, with the target marked and the figures under it.
func Of(odds rules.Odds, target rules.Box) kit.Node {
	var legend []kit.Node
	for _, s := range chartSeries {
		name := s.name
		if target.Filled {
			name = parts.Minus(fmt.Sprintf("%s %d: %s", s.short, target.Value, exactPercent(s.chance(odds, target.Value))))
			if s.ink == kit.Green {
				name = parts.Minus(fmt.Sprintf("Exactly %d: %s", target.Value, exactPercent(odds.Exactly(target.Value))))
			}
		}
		mark := kit.Drawing{Width: 10, Height: 12, Paint: func(p *kit.Pen, box kit.Rect) { s.mark(p, box.X+5, box.Y+6) }}
		legend = append(legend, kit.Row(5, mark, kit.Text(name).Size(12)))
	}
	return kit.Column(8, kit.Flow(14, legend...), kit.Grow(kit.Drawing{Height: 260, Paint: func(p *kit.Pen, box kit.Rect) { paintChart(p, box, odds, target) }}))
}

func exactPercent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0001:
		return "<0.01%"
	case chance > 0.9999 && chance < 1:
		return ">99.99%"
	}
	return fmt.Sprintf("%.2f%%", chance*100)
}

func paintChart(p *kit.Pen, box kit.Rect, odds rules.Odds, target rules.Box) {
	const axis, row, top = 50, 16, 18
	plot := kit.Rect{X: box.X + axis, Y: box.Y + top, W: box.W - axis, H: box.H - top - 4*row - 4}
	pitch := plot.W / float32(len(odds.Each))
	x := func(result int) float32 { return plot.X + (float32(result-odds.Low)+0.5)*pitch }
	y := func(chance float64) float32 { return plot.Y + plot.H*float32(1-chance) }
	label := func(centre, top float32, text *kit.Label) {
		p.Put(kit.Rect{X: centre - 30, Y: top, W: 60, H: row}, text.Size(10).Centre())
	}

	if target.Filled && target.Value >= odds.Low && target.Value <= odds.High() {
		wide := max(pitch, 3)
		p.Rect(kit.Rect{X: x(target.Value) - wide/2, Y: plot.Y, W: wide, H: box.H - top}, kit.Shape{Fill: kit.Chosen})
		label(x(target.Value), box.Y, kit.Text("target").Bold().Ink(kit.Accent))
	}
	for quarter := range 5 {
		level := y(float64(quarter) / 4)
		p.Rect(kit.Rect{X: plot.X, Y: level, W: plot.W, H: 1}, kit.Shape{Fill: kit.Border})
		label(box.X+axis/2, level-7, kit.Text(fmt.Sprint(quarter*25, "%")).Ink(kit.Muted))
	}
	// With many results, only those that have room are drawn and labelled.
	drawn, labelled := int(math.Ceil(float64(3/pitch))), int(math.Ceil(float64(21/pitch)))
	for result := odds.Low; result <= odds.High(); result += drawn {
		if chance := odds.Exactly(result); chance > 0 {
			tall, wide := max(plot.H*float32(chance), 1), max(pitch*0.6, 2)
			p.Rect(kit.Rect{X: x(result) - wide/2, Y: plot.Y + plot.H - tall, W: wide, H: tall}, kit.Shape{Fill: kit.Green})
		}
	}
	for _, s := range chartSeries[1:] {
		for result := odds.Low; result < odds.High(); result += drawn {
			next := min(result+drawn, odds.High())
			p.Line(x(result), y(s.chance(odds, result)), x(next), y(s.chance(odds, next)), 1.5, s.ink)
		}
	}
	foot := plot.Y + plot.H + 4
	for i, s := range chartSeries {
		label(box.X+axis/2-2, foot+float32(i+1)*row, kit.Text(s.short+" %").Ink(s.ink))
	}
	for result := odds.Low; result <= odds.High(); result++ {
		if (result-target.Or(odds.Low))%labelled != 0 {
			continue
		}
		label(x(result), foot, kit.Text(parts.Minus(strconv.Itoa(result))).Bold())
		for i, s := range chartSeries {
			percent := rules.Percent(s.chance(odds, result))
			label(x(result), foot+float32(i+1)*row, kit.Text(percent[:len(percent)-1]).Ink(s.ink))
			if i > 0 {
				s.mark(p, x(result), y(s.chance(odds, result)))
			}
		}
	}
}
