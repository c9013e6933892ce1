package otherdice

import (
	"fmt"
	"slices"
	"strconv"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/chart"
	"roan/gui/parts/dice"
	"roan/gui/parts/postpane"
	"roan/gui/parts/preview"
	"roan/rules/roller"
	"roan/rules/shashnia"
)

var dieSizes = []int{2, 3, 4, 6, 8, 10, 12, 20, 100}

func dieName(sides int) string { return "d" + strconv.Itoa(sides) }

// Build is the tab.
func (p *Page) Build() kit.Node {
	played := p.play()
	setup := kit.Column(parts.Gap, kit.Segments(games, p.game, game.String, func(g game) {
		if g != p.game {
			p.switchGame(g)
		}
	}))
	setup.Add(p.settings()...).Add(kit.Space(),
		parts.Aside("From an unfinished draft of Shashnia. The ranks Mediocre and Good, Superb's dice, every die size but Poor's, Roll Low and the rainbow's order and ties are our reconstruction.").Size(11))

	var picture kit.Node
	if played.game != nil {
		picture = kit.Column(8, kit.Text(played.name).Serif().Size(16), kit.Grow(chart.Of(played.game.Odds(), played.target)))
	} else {
		picture = rainbowPicture(p.contest, played.bout)
	}
	rolling := parts.Card(p.rolling(played))
	if p.desk.Width() >= 1160 {
		return kit.Row(parts.Gap, kit.Width(340, parts.Card(setup)), kit.Grow(parts.Card(picture)), kit.Width(340, rolling)).Stretch()
	}
	return kit.Column(parts.Gap, kit.Grid(parts.Gap, 290, parts.Card(setup), rolling), kit.Grow(parts.Card(picture)))
}

// switchGame leaves a duel in play remembered, and takes it up again on return.
func (p *Page) switchGame(g game) {
	p.game = g
	p.restart()
	if duel := p.desk.Session.Memory().Duel; duel != nil && g == rainbow {
		p.contest, p.taken = duel.Contest, duel.Throws
	}
}

// setter is a handler for a choice on the tab. A finished roll is not read again under new terms.
func setter[T any](p *Page, variable *T) func(T) {
	return func(value T) {
		if p.recorded && p.play().short == nil {
			p.restart()
		}
		*variable = value
		if p.game == rainbow {
			p.rememberDuel()
		}
	}
}

func (p *Page) wantSmall(sides int) {
	setter(p, &p.small.Sides)(sides)
	if p.small.From%sides != 0 {
		p.small.From = 6
	}
}

func dropdown[T comparable](p *Page, label string, options []T, variable *T, name func(T) string) kit.Node {
	return parts.Labelled(label, kit.Select(p.desk.View, label, options, *variable, name, setter(p, variable)))
}

func (p *Page) field(label string, text *string, number bool) kit.Node {
	input := parts.Input(label, text)
	input.OnChange = setter(p, text)
	return parts.Labelled(label, kit.Field{Input: input, Number: number})
}

func (p *Page) settings() []kit.Node {
	skill := parts.Evenly(dropdown(p, "Category", shashnia.Categories, &p.category, func(name string) string { return name }),
		dropdown(p, "Its rank", shashnia.Ranks, &p.rank, shashnia.Rank.String))
	numbers := parts.Evenly(p.field("Modifier", &p.modifier, true), p.field("Target", &p.target, true))
	switch p.game {
	case rollHigh:
		return []kit.Node{skill, parts.Evenly(
			dropdown(p, "Result rank", shashnia.Ranks, &p.result, shashnia.Rank.String),
			dropdown(p, "Die", append([]int{0}, dieSizes...), &p.sides, func(sides int) string {
				if sides == 0 {
					return dieName(p.result.Sides()) + ", by rank"
				}
				return dieName(sides)
			})), numbers, parts.Aside("The category gives the number of dice, and the result their size. Score the highest die, +1 for each top face after the first.")}
	case sixesOnly:
		return []kit.Node{skill, numbers, parts.Aside("Roll a d6 for each step of rank. Then roll one more for each 6, and add it on. The highest chain scores.")}
	case rollLow:
		return []kit.Node{
			parts.Evenly(dropdown(p, "How many", []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, &p.low.Count, strconv.Itoa), dropdown(p, "Die", dieSizes, &p.low.Sides, dieName)),
			numbers, parts.Aside("Add the dice. The roll succeeds at or under the target."),
		}
	case smallDie:
		larger := slices.DeleteFunc(slices.Clone(dieSizes), func(sides int) bool { return sides%p.small.Sides != 0 })
		wanted := kit.Select(p.desk.View, "Wanted", []int{2, 3}, p.small.Sides, dieName, p.wantSmall)
		return []kit.Node{
			parts.Evenly(parts.Labelled("Wanted", wanted), dropdown(p, "Read off a", larger, &p.small.From, dieName)),
			parts.Aside(fmt.Sprintf("The larger die is cut into equal runs: a face up to %d is a 1.", p.small.From/p.small.Sides)),
		}
	default:
		return p.rainbowSettings()
	}
}

func (p *Page) rolling(played play) kit.Node {
	var prompt kit.Node = kit.Text("The dice are in.").Ink(kit.Muted)
	if played.err != nil {
		prompt = kit.Text("These dice cannot be used.").Ink(kit.Muted)
	}
	if played.short != nil {
		who := "Next, "
		if played.short.Who != "" {
			who = kit.Short(played.short.Who, 30) + ": "
		}
		prompt = kit.Rich(parts.Strong(who+played.short.Error()), parts.Muted("  on RPoL, record each die")).Lines(2)
	}
	column := kit.Column(8, prompt,
		p.dice.Row(p.desk.Clipboard, dice.Source{
			Typed: func(text string) { p.giveDice(dice.Typed(text), false) }, Pasted: p.Paste, Roll: p.RollHere,
			Enter: func() { p.giveDice(p.dice, true) },
		}),
		p.dice.Picker(p.dice.Throws, func() { p.giveDice(p.dice, true) }))
	if played.err != nil {
		column.Add(parts.Warning(parts.Sentence(played.err)))
	}
	if last := len(played.throws) - 1; last >= 0 && !p.recorded {
		_, used := p.desk.Session.Journal().Used(played.throws[last].Keys())
		used = used || slices.ContainsFunc(played.throws[:last], played.throws[last].Same)
		column.Add(kit.When(used, parts.Warning("This roller line has been pasted before.")))
	}
	for _, remark := range p.remarks {
		column.Add(parts.Warning(remark))
	}
	if played.finished() && played.game != nil {
		var faces []kit.Node
		for _, face := range played.scoring.Scored.Faces {
			faces = append(faces, dice.Face(face, false, kit.Blue, false, 32))
		}
		column.Add(kit.Flow(5, faces...), kit.Text(parts.Minus("Scores "+played.scoring.Result())).Bold())
	}
	if len(played.throws) > 0 {
		column.Add(kit.Row(0, kit.When(len(p.taken) > 0, parts.Link("Take back the last dice", p.TakeBackDice)), kit.Space(), parts.Link("Start again", p.startAgain)))
	}
	posting, err := p.posting(played)
	pane := preview.Pane(nil, false, "Paste a roller line, type the faces and press Enter, or roll here.")
	if err == nil {
		shown := p.desk.Showing(posting)
		pane = kit.Column(2, kit.Row(0, kit.Space(), postpane.LastPostLink(p.desk, shown)), kit.Grow(preview.Pane(shown.Posts, p.desk.ShowCode, "")))
	}
	var unrecorded []roller.Throw
	if !p.recorded {
		unrecorded = played.throws
	}
	copyPost, add := parts.Primary("Copy post", p.Copy), parts.Link("Add prose", p.addProse)
	copyPost.Forbidden = err
	return column.Add(kit.Grow(pane), kit.Apart(2,
		kit.Row(2, p.desk.PrivateTick(unrecorded, &p.revealed), kit.Check("Code", &p.desk.ShowCode)),
		kit.Row(2, kit.When(posting.Action != nil, add), copyPost)))
}
