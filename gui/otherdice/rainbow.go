package otherdice

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"roan/export/post"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/rules"
	"roan/rules/shashnia"
)

func companionName(sides int) string {
	if at := slices.IndexFunc(shashnia.Ranks, func(rank shashnia.Rank) bool { return rank.Sides() == sides }); at >= 0 {
		return dieName(sides) + ", " + shashnia.Ranks[at].String()
	}
	return dieName(sides) + ", the default"
}

func scalingName(scaled bool) string {
	if scaled {
		return "Scaled"
	}
	return "Unscaled"
}

// setScaled gives both sides the usual companion die, or none.
func (p *Page) setScaled(scaled bool) {
	const usualCompanion = 3
	sides := 0
	if scaled {
		sides = usualCompanion
	}
	p.contest.Sides[0].Companion = sides
	setter(p, &p.contest.Sides[1].Companion)(sides)
}

func (p *Page) rainbowSettings() []kit.Node {
	contest := &p.contest
	scaled := contest.Sides[0].Companion > 0
	nodes := []kit.Node{
		parts.Evenly(p.field("Attacker", &contest.Sides[0].Name, false), p.field("Defender", &contest.Sides[1].Name, false)),
		kit.Segments([]bool{false, true}, scaled, scalingName, p.setScaled),
	}
	// Other terms would deal the dice so far to other hands.
	if p.InPlay() {
		terms := parts.Prose("Rainbow dice: " + post.Terms(*contest)).Bold()
		return []kit.Node{nodes[0], terms, parts.Aside("The terms stand while dice are in play. Start again to change them.")}
	}
	if scaled {
		sizes := dieSizes[:len(dieSizes)-1]
		nodes = append(nodes, parts.Evenly(
			dropdown(p, "Attacker's companion", sizes, &contest.Sides[0].Companion, companionName),
			dropdown(p, "Defender's companion", sizes, &contest.Sides[1].Companion, companionName)))
	}
	nodes = append(nodes, dropdown(p, "Length", []int{0, 1, 3, 5, 7, 9, 11, 15, 21}, &contest.BestOf, func(n int) string {
		if n == 0 {
			return "Even contest: one roll each"
		}
		return "Duel, best of " + strconv.Itoa(n)
	}))
	if contest.BestOf == 0 {
		return nodes
	}
	return append(nodes,
		kit.Row(0, kit.Tick("The winner attacks next", contest.WinnerAttacks, func() { setter(p, &contest.WinnerAttacks)(!contest.WinnerAttacks) })),
		parts.Aside("The attacker rolls, then the defender; if that did not win, the attacker rolls once more. With the winner attacking, an attacker who loses gives up two points."))
}

func rainbowPicture(contest shashnia.Contest, bout shashnia.Bout) kit.Node {
	round := bout.Open
	if bout.Over {
		round = bout.Rounds[len(bout.Rounds)-1]
	}
	attacker, defender := contest.Sides[round.Attacker], contest.Sides[1-round.Attacker]
	chances := shashnia.RoundChances(attacker, defender, contest.BestOf > 0)
	side := func(i int) kit.Node {
		role, hands := "defends", []shashnia.Hand{round.Defence}
		if i == round.Attacker {
			role, hands = "attacks", round.Attacks
		}
		var shown []string
		for _, hand := range hands {
			if hand.Colour != 0 {
				shown = append(shown, hand.String())
			}
		}
		if shown != nil {
			role += ": " + strings.Join(shown, ", then ")
		}
		who := kit.Column(0, kit.Text(contest.Sides[i].Name).Bold(), parts.Aside(role).Lines(1))
		points := kit.Text(strconv.Itoa(round.Points[i])).Serif().Size(24)
		return parts.Well(kit.Row(8, kit.Grow(who), points))
	}
	odds := fmt.Sprintf("In a round %s wins %s, draws %s and loses %s.",
		kit.Short(attacker.Name, 30), rules.Percent(chances.Win), rules.Percent(chances.Draw), rules.Percent(chances.Loss))
	return kit.Column(8, parts.Evenly(side(0), side(1)), parts.Aside(odds).Centre(), kit.Grow(kit.Drawing{Height: 260, Paint: paintWheel}),
		parts.Aside("An arrow points at the colour that is beaten. Opposite and equal colours tie.").Centre())
}

func paintWheel(p *kit.Pen, box kit.Rect) {
	const disc = 34
	radius := float64(min(box.W, box.H)/2 - disc - 4)
	at := func(colour shashnia.Colour) (float64, float64) {
		sin, cos := math.Sincos(float64(colour-1) * math.Pi / 3)
		return float64(box.X+box.W/2) + radius*sin, float64(box.Y+box.H/2) - radius*cos
	}
	for _, colour := range shashnia.Colours {
		x, y := at(colour)
		ink := preview.Inks[post.Rainbow(colour)]
		for _, other := range shashnia.Colours {
			if colour.Against(other) != shashnia.Win {
				continue
			}
			toX, toY := at(other)
			angle := math.Atan2(y-toY, x-toX)
			from := func(x, y, distance, turn float64) (float64, float64) {
				return x + distance*math.Cos(angle+turn), y + distance*math.Sin(angle+turn)
			}
			tipX, tipY := from(toX, toY, disc+4, 0)
			p.Line(float32(x), float32(y), float32(tipX), float32(tipY), 2, ink)
			for _, turn := range []float64{-0.4, 0.4} {
				barbX, barbY := from(tipX, tipY, 12, turn)
				p.Line(float32(barbX), float32(barbY), float32(tipX), float32(tipY), 2, ink)
			}
		}
	}
	for _, colour := range shashnia.Colours {
		x, y := at(colour)
		p.Disc(float32(x), float32(y), disc, preview.Inks[post.Rainbow(colour)], kit.Clear)
		p.Put(kit.Rect{X: float32(x) - disc, Y: float32(y) - 21, W: 2 * disc, H: 2 * disc}, kit.Column(-3,
			kit.Text(strconv.Itoa(int(colour))).Serif().Size(17).Ink(kit.OnAccent).Centre(), kit.Text(colour.String()).Size(12).Bold().Ink(kit.OnAccent).Centre()))
	}
}
