package gui

import (
	"fmt"
	"slices"
	"strconv"

	"roan/export/post"
	"roan/gui/kit"
	"roan/rules/roller"
	"roan/rules/shashnia"
)

var dieSizes = []int{2, 3, 4, 6, 8, 10, 12, 20, 100}

func dieName(sides int) string { return "d" + strconv.Itoa(sides) }

func (w *window) otherDicePage() kit.Node {
	o := w.otherState()
	p := o.play()
	setup := kit.Column(gap, kit.Segments(games, o.game, game.String, func(g game) {
		if g != o.game {
			w.switchGame(g)
		}
	}))
	setup.Add(w.otherSettings()...).Add(kit.Space(),
		aside("From an unfinished draft of Shashnia. The ranks Mediocre and Good, Superb's dice, every die size but Poor's, Roll Low and the rainbow's order and ties are our reconstruction.").Size(11))

	var picture kit.Node
	if p.game != nil {
		picture = kit.Column(8, kit.Text(p.name).Serif().Size(16), kit.Grow(chart(p.game.Odds(), p.target)))
	} else {
		picture = rainbowPicture(o.contest, p.bout)
	}
	return kit.Row(gap, kit.Width(340, card(setup)), kit.Grow(card(picture)), kit.Width(340, card(w.otherRolling(p)))).Stretch()
}

// switchGame leaves a duel in play remembered, and takes it up again on return.
func (w *window) switchGame(g game) {
	o := w.otherState()
	o.game = g
	o.restart()
	if duel := w.session.Memory().Duel; duel != nil && g == rainbow {
		o.contest, o.taken = duel.Contest, duel.Throws
	}
}

// setting is a handler for a choice on the tab. A finished roll is not read again under new terms.
func setting[T any](w *window, variable *T) func(T) {
	return func(value T) {
		if o := w.otherState(); o.recorded && o.play().short == nil {
			o.restart()
		}
		if *variable = value; w.other.game == rainbow {
			w.rememberDuel()
		}
	}
}

func choose[T comparable](w *window, label string, options []T, variable *T, name func(T) string) kit.Node {
	return labelled(label, kit.Select(w.view, label, options, *variable, name, setting(w, variable)))
}

func (w *window) otherField(label string, text *string, number bool) kit.Node {
	input := draft(label, text)
	input.OnChange = setting(w, text)
	return labelled(label, kit.Field{Input: input, Number: number})
}

func (w *window) otherSettings() []kit.Node {
	o := w.otherState()
	skill := evenly(choose(w, "Category", shashnia.Categories, &o.category, func(name string) string { return name }),
		choose(w, "Its rank", shashnia.Ranks, &o.rank, shashnia.Rank.String))
	numbers := evenly(w.otherField("Modifier", &o.modifier, true), w.otherField("Target", &o.target, true))
	switch o.game {
	case rollHigh:
		return []kit.Node{skill, evenly(
			choose(w, "Result rank", shashnia.Ranks, &o.result, shashnia.Rank.String),
			choose(w, "Die", append([]int{0}, dieSizes...), &o.sides, func(sides int) string {
				if sides == 0 {
					return dieName(o.result.Sides()) + ", by rank"
				}
				return dieName(sides)
			})), numbers, aside("The category gives the number of dice, and the result their size. Score the highest die, +1 for each top face after the first.")}
	case sixesOnly:
		return []kit.Node{skill, numbers, aside("Roll a d6 for each step of rank. Then roll one more for each 6, and add it on. The highest chain scores.")}
	case rollLow:
		return []kit.Node{
			evenly(choose(w, "How many", []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, &o.low.Count, strconv.Itoa), choose(w, "Die", dieSizes, &o.low.Sides, dieName)),
			numbers, aside("Add the dice. The roll succeeds at or under the target."),
		}
	case smallDie:
		larger := slices.DeleteFunc(slices.Clone(dieSizes), func(sides int) bool { return sides%o.small.Sides != 0 })
		if !slices.Contains(larger, o.small.From) {
			o.small.From = 6
		}
		return []kit.Node{
			evenly(choose(w, "Wanted", []int{2, 3}, &o.small.Sides, dieName), choose(w, "Read off a", larger, &o.small.From, dieName)),
			aside(fmt.Sprintf("The larger die is cut into equal runs: a face up to %d is a 1.", o.small.From/o.small.Sides)),
		}
	default:
		return w.rainbowSettings()
	}
}

func (w *window) otherRolling(p play) kit.Node {
	o := w.otherState()
	var prompt kit.Node = kit.Text("The dice are in.").Ink(kit.Muted)
	if p.err != nil {
		prompt = kit.Text("These dice cannot be used.").Ink(kit.Muted)
	}
	if p.short != nil {
		who := "Next, "
		if p.short.Who != "" {
			who = kit.Short(p.short.Who, 30) + ": "
		}
		prompt = kit.Rich(strong(who+p.short.Error()), muted("  on RPoL, record each die")).Lines(2)
	}
	column := kit.Column(8, prompt,
		w.diceRow(&o.dice, diceSource{
			typed: func(text string) { w.giveDice(readDice(text), false) }, pasted: w.pasteOther, roll: w.rollOther,
			enter: func() { w.giveDice(o.dice, true) },
		}),
		o.dice.picker(o.dice.throws, func() { w.giveDice(o.dice, true) }))
	if p.err != nil {
		column.Add(warning(sentence(p.err)))
	}
	if last := len(p.throws) - 1; last >= 0 && !o.recorded {
		keys := p.throws[last].Keys()
		_, used := w.session.Used(keys)
		for _, earlier := range p.throws[:last] {
			used = used || keys != nil && slices.Equal(earlier.Keys(), keys)
		}
		column.Add(kit.When(used, warning("This roller line has been pasted before.")))
	}
	column.Add(kit.When(o.remark != "", warning(o.remark)))
	if p.finished() && p.game != nil {
		var faces []kit.Node
		for _, face := range p.scoring.Scored.Faces {
			faces = append(faces, dieFace(face, false, kit.Blue, false, 32))
		}
		column.Add(kit.Flow(5, faces...), kit.Text(minus("Scores "+p.scoring.Result())).Bold())
	}
	if len(p.throws) > 0 {
		column.Add(kit.Row(0, kit.When(len(o.taken) > 0, link("Take back the last dice", w.takeBackDice)), kit.Space(), link("Start again", w.startAgain)))
	}
	written, err := w.otherPost(p)
	var posts []post.Post
	if err == nil {
		posts = append(posts, written)
	}
	copyPost := primary("Copy post", w.copyOther)
	copyPost.Forbidden = err
	return column.Add(
		kit.Grow(postPane(posts, w.roll.code, "Paste a roller line, type the faces and press Enter, or roll here.")),
		kit.Row(2, w.privateTick(roller.AnySecret(p.throws), &o.revealed), kit.Check("Code", &w.roll.code), kit.Space(), copyPost))
}
