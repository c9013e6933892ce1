package gui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"roan/export/post"
	"roan/rules"
	"roan/rules/roller"
	"roan/rules/shashnia"
	"roan/sheet"
	"roan/sheet/session"
)

type game int

const (
	rollHigh game = iota
	sixesOnly
	rollLow
	smallDie
	rainbow
)

var games = []game{rollHigh, sixesOnly, rollLow, smallDie, rainbow}

func (g game) String() string {
	return [...]string{"Roll High", "d6 only", "Roll Low", "d2, d3", "Rainbow"}[g]
}

// otherDice is the state of the Other dice tab.
type otherDice struct {
	ready bool // set when the tab is first opened

	game             game
	category         string
	rank, result     shashnia.Rank
	sides            int // overrides the result rank's die, if not 0
	low              rules.Dice
	small            shashnia.Small
	modifier, target string
	contest          shashnia.Contest

	taken    []roller.Throw // the dice so far, for games that go on
	dice     diceInput      // the next
	remark   string         // on the dice last taken
	recorded bool
	entry    session.ID // that recorded it
	revealed bool
}

func (w *window) otherState() *otherDice {
	o := &w.other
	if !o.ready {
		*o = otherDice{
			ready: true, category: shashnia.Categories[0], rank: shashnia.Fair, result: shashnia.Mediocre,
			low: rules.ThreeD6, small: shashnia.Small{Sides: 3, From: 6},
			contest: shashnia.Contest{Sides: [2]shashnia.Side{{Name: w.sheet().Name}, {Name: "Rival"}}},
		}
		if duel := w.session.Memory().Duel; duel != nil {
			o.game, o.contest, o.taken = rainbow, duel.Contest, duel.Throws
		}
	}
	return o
}

func (o *otherDice) restart() {
	o.taken, o.dice, o.remark, o.recorded, o.revealed = nil, diceInput{}, "", false, false
}

// inPlay reports whether there are dice that are in no post or journal entry yet.
func (o *otherDice) inPlay() bool { return len(o.taken) > 0 && (!o.recorded || o.play().short != nil) }

func (w *window) takeBackDice() {
	o := w.otherState()
	o.taken, o.dice, o.remark, o.recorded = o.taken[:len(o.taken)-1], diceInput{}, "", false
	w.rememberDuel()
}

func (w *window) startAgain() {
	o := w.otherState()
	again := func() {
		o.restart()
		w.rememberDuel()
	}
	if o.inPlay() {
		w.confirm("Start again?", "The dice so far are dropped, and Undo does not bring them back.", "Start again", again)
		return
	}
	again()
}

// play is the tab's game as far as its dice go.
type play struct {
	game    shashnia.Game // nil for rainbow dice
	name    string
	target  rules.Box
	throws  []roller.Throw
	scoring post.Scoring
	bout    shashnia.Bout
	short   *roller.ShortError // the dice still wanted
	err     error
}

func (p play) finished() bool { return p.short == nil && p.err == nil }

func (o *otherDice) chosenGame(f *form) (shashnia.Game, string) {
	switch o.game {
	case rollHigh:
		high := shashnia.HighFor(o.rank, cmp.Or(o.sides, o.result.Sides()))
		high.Modifier += f.box("Modifier", o.modifier).Value
		return high, fmt.Sprintf("Roll High, %s %s (%s)", o.rank, o.category, high.Dice)
	case sixesOnly:
		chains := shashnia.Chains{Rank: o.rank, Modifier: f.box("Modifier", o.modifier).Value}
		return chains, fmt.Sprintf("Roll High, %s %s (%s, sixes roll again)", o.rank, o.category, chains.Dice())
	case rollLow:
		return shashnia.Low{Dice: o.low, Modifier: f.box("Modifier", o.modifier).Value}, fmt.Sprintf("Roll Low (%s)", o.low)
	case smallDie:
		if o.small.From == o.small.Sides {
			return o.small, fmt.Sprintf("d%d", o.small.Sides)
		}
		return o.small, fmt.Sprintf("d%d, read off a d%d", o.small.Sides, o.small.From)
	default:
		return nil, "Rainbow dice"
	}
}

func (o *otherDice) play() play {
	var f form
	p := play{throws: o.taken}
	if p.game, p.name = o.chosenGame(&f); o.game <= rollLow {
		p.target = f.box("Target", o.target)
	}
	if throw, chosen := o.dice.chosen(o.dice.throws); chosen {
		p.throws = append(slices.Clip(p.throws), throw)
	}
	cup, err := roller.NewCup(p.throws)
	if p.err = cmp.Or(f.err, err); p.err != nil {
		return p
	}
	if p.game == nil {
		p.bout, err = o.contest.Play(cup)
	} else {
		p.scoring = post.Scoring{Name: p.name, Target: p.target, Low: o.game == rollLow}
		p.scoring.Scored, err = p.game.Play(cup)
	}
	if short, wanted := errors.AsType[*roller.ShortError](err); wanted {
		p.short, err = short, nil
	}
	if p.err = cmp.Or(o.dice.err, err); p.err == nil && cup.Left() > 0 {
		p.err = fmt.Errorf("that is %s more than this roll uses", rules.Count(cup.Left(), "face"))
	}
	return p
}

// giveDice puts dice in. Ones that leave the game wanting more are kept, and the field is cleared for the next.
func (w *window) giveDice(dice diceInput, whole bool) {
	o := w.otherState()
	if o.recorded && o.play().short == nil {
		o.restart()
	}
	o.dice, o.remark = diceInput{}, ""
	asked := o.play().short
	o.dice, o.recorded = dice, false
	// One player may roll for both sides, so this is no reason to refuse.
	if throw, chosen := dice.chosen(dice.throws); chosen && asked != nil && asked.Who != "" && !sheet.SameName(throw.Name, asked.Who) &&
		slices.ContainsFunc(o.contest.Sides[:], func(side shashnia.Side) bool { return sheet.SameName(side.Name, throw.Name) }) {
		o.remark = fmt.Sprintf("%s rolled that, but it counts for %s, whose turn it was.", throw.Name, asked.Who)
	}
	if p := o.play(); whole && p.err == nil && len(p.throws) > len(o.taken) && (p.short != nil || len(o.taken) > 0) {
		o.taken, o.dice = p.throws, diceInput{}
		w.rememberDuel()
	}
}

// rememberDuel keeps an unfinished contest across restarts.
func (w *window) rememberDuel() {
	var duel *session.Duel
	if o := w.otherState(); o.game == rainbow && o.inPlay() {
		duel = &session.Duel{Contest: o.contest, Throws: slices.Clip(o.taken)}
	}
	if duel != nil || w.session.Memory().Duel != nil {
		w.session.Remember(func(memory *session.Memory) { memory.Duel = duel })
	}
}

func (w *window) pasteOther(text string) { w.giveDice(pastedDice(text), true) }

func (w *window) rollOther() {
	o := w.otherState()
	if o.dice = (diceInput{}); o.play().short == nil && (o.recorded || o.game != rainbow) {
		o.restart()
	}
	if p := o.play(); p.short != nil {
		w.giveDice(rolledDice(p.short.Dice...), true)
	} else {
		w.refuse(cmp.Or(p.err, errors.New("the contest is over: copy its post, or start again")))
	}
}

// otherPost is the post for the play so far, or why there is none.
func (w *window) otherPost(p play) (post.Post, error) {
	o := w.otherState()
	var written post.Post
	switch {
	case p.err != nil:
		return written, p.err
	case p.game == nil && len(p.bout.Rounds) > 0:
		written = post.Bout(o.contest, p.bout, p.throws)
	case p.short != nil:
		return written, fmt.Errorf("there is no result yet: %w", p.short)
	default:
		if w.sheet().Kind == sheet.Character {
			p.scoring.Who = w.sheet().Name
		}
		written = post.Score(p.scoring, p.throws)
	}
	written.Private = w.goesPrivate(roller.AnySecret(p.throws), o.revealed)
	return written, nil
}

func (w *window) copyOther() {
	o := w.otherState()
	p := o.play()
	written, err := w.otherPost(p)
	if err == nil && !o.recorded {
		roll := sheet.OtherRoll{Title: o.game.String(), Result: p.name + ": " + p.scoring.Result() + ".", Throws: p.throws}
		if p.game == nil {
			roll.Result = p.name + ". " + post.BoutResult(o.contest, p.bout)
		}
		var entry session.Entry
		entry, err = w.commit(roll, func(*sheet.Outcome) post.Post { return written })
		o.entry = entry.ID
	}
	if err != nil {
		w.refuse(err)
		return
	}
	o.recorded = true
	w.session.Repost(o.entry, written.Markup())
	w.rememberDuel()
	w.copyParts("Post", written)
}
