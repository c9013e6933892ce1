// Package otherdice is the Other dice tab: Roll High, Roll Low, small dice and rainbow dice.
package otherdice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/parts"
	"roan/gui/parts/dice"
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

// Page is a game's terms, and its dice so far.
type Page struct {
	desk *desk.Desk

	game             game
	category         string
	rank, result     shashnia.Rank
	sides            int // overrides the result rank's die, if not 0
	low              rules.Dice
	small            shashnia.Small
	modifier, target string
	contest          shashnia.Contest

	taken    []roller.Throw // the dice so far, for games that go on
	dice     dice.Input     // the next
	remarks  []string       // on the dice last taken
	recorded bool
	revealed sheet.Revealed
}

// New makes the page for the desk's sheet, taking up any duel in play.
func New(d *desk.Desk) Page {
	p := Page{
		desk:     d,
		category: shashnia.Categories[0],
		rank:     shashnia.Fair,
		result:   shashnia.Mediocre,
		low:      rules.ThreeD6,
		small:    shashnia.Small{Sides: 3, From: 6},
		contest:  shashnia.Contest{Sides: [2]shashnia.Side{{Name: d.Sheet().Name}, {Name: "Rival"}}},
	}
	if duel := d.Session.Memory().Duel; duel != nil {
		p.game, p.contest, p.taken = rainbow, duel.Contest, duel.Throws
	}
	return p
}

func (p *Page) restart() {
	p.taken, p.dice, p.remarks, p.recorded, p.revealed = nil, dice.Input{}, nil, false, nil
}

// InPlay reports whether there are dice that are in no post or journal entry yet.
func (p *Page) InPlay() bool { return len(p.taken) > 0 && (!p.recorded || p.play().short != nil) }

// TakeBackDice drops the last dice of a game that goes on.
func (p *Page) TakeBackDice() {
	p.taken, p.dice, p.remarks, p.recorded = p.taken[:len(p.taken)-1], dice.Input{}, nil, false
	p.rememberDuel()
}

func (p *Page) startAgain() {
	again := func() {
		p.restart()
		p.rememberDuel()
	}
	if p.InPlay() {
		p.desk.Confirm("Start again?", "The dice so far are dropped, and Undo does not bring them back.", "Start again", again)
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

func (played play) finished() bool { return played.short == nil && played.err == nil }

func (p *Page) chosenGame(f *parts.Form) (shashnia.Game, string) {
	switch p.game {
	case rollHigh:
		high := shashnia.HighFor(p.rank, cmp.Or(p.sides, p.result.Sides()))
		high.Modifier += f.Box("Modifier", p.modifier).Value
		return high, fmt.Sprintf("Roll High, %s %s (%s)", p.rank, p.category, high.Dice)
	case sixesOnly:
		chains := shashnia.Chains{Rank: p.rank, Modifier: f.Box("Modifier", p.modifier).Value}
		return chains, fmt.Sprintf("Roll High, %s %s (%s, sixes roll again)", p.rank, p.category, chains.Dice())
	case rollLow:
		return shashnia.Low{Dice: p.low, Modifier: f.Box("Modifier", p.modifier).Value}, fmt.Sprintf("Roll Low (%s)", p.low)
	case smallDie:
		if p.small.From == p.small.Sides {
			return p.small, fmt.Sprintf("d%d", p.small.Sides)
		}
		return p.small, fmt.Sprintf("d%d, read off a d%d", p.small.Sides, p.small.From)
	default:
		return nil, "Rainbow dice"
	}
}

func (p *Page) play() play {
	var f parts.Form
	played := play{throws: p.taken}
	played.game, played.name = p.chosenGame(&f)
	if p.game <= rollLow {
		played.target = f.Box("Target", p.target)
	}
	if throw, chosen := p.dice.Chosen(p.dice.Throws); chosen {
		played.throws = append(slices.Clip(played.throws), throw)
	}
	cup, err := roller.NewCup(played.throws)
	played.err = cmp.Or(f.Err, err)
	if played.err != nil {
		return played
	}
	if played.game == nil {
		played.bout, err = p.contest.Play(cup)
	} else {
		played.scoring = post.Scoring{Name: played.name, Target: played.target, Low: p.game == rollLow}
		played.scoring.Scored, err = played.game.Play(cup)
	}
	if short, wanted := errors.AsType[*roller.ShortError](err); wanted {
		played.short, err = short, nil
	}
	played.err = cmp.Or(p.dice.Err, err)
	if played.err == nil && cup.Left() > 0 {
		played.err = fmt.Errorf("that is %s more than this roll uses", rules.Count(cup.Left(), "face"))
	}
	return played
}

// giveDice puts dice in. Ones that leave the game wanting more are kept, and the field is cleared for the next.
func (p *Page) giveDice(given dice.Input, whole bool) {
	if p.recorded && p.play().short == nil {
		p.restart()
	}
	p.dice, p.remarks = dice.Input{}, nil
	asked := p.play().short
	p.dice, p.recorded = given, false
	if throw, chosen := given.Chosen(given.Throws); chosen {
		p.remarks = p.remarksOn(throw, asked)
	}
	played := p.play()
	isStep := played.short != nil || len(p.taken) > 0
	if whole && played.err == nil && len(played.throws) > len(p.taken) && isStep {
		p.taken, p.dice = played.throws, dice.Input{}
		p.rememberDuel()
	}
}

// remarksOn says what is odd about a roller line. One player may roll for both sides, so none is a reason to refuse.
func (p *Page) remarksOn(throw roller.Throw, asked *roller.ShortError) []string {
	if asked == nil || asked.Who == "" {
		return p.desk.Sheet().LineNotices(throw, false)
	}
	var remarks []string
	isASide := slices.ContainsFunc(p.contest.Sides[:], func(side shashnia.Side) bool { return sheet.SameName(side.Name, throw.Name) })
	if isASide && !sheet.SameName(throw.Name, asked.Who) {
		remarks = append(remarks, fmt.Sprintf("%s rolled that, but it counts for %s, whose turn it was.", throw.Name, asked.Who))
	}
	if notice := throw.OptionNotice(false); notice != "" {
		remarks = append(remarks, notice)
	}
	return remarks
}

// rememberDuel keeps an unfinished contest across restarts.
func (p *Page) rememberDuel() {
	var duel *session.Duel
	if p.game == rainbow && p.InPlay() {
		duel = &session.Duel{Contest: p.contest, Throws: slices.Clip(p.taken)}
	}
	if duel != nil || p.desk.Session.Memory().Duel != nil {
		p.desk.Session.Remember(func(memory *session.Memory) { memory.Duel = duel })
	}
}

// Paste takes a roller line as the next dice.
func (p *Page) Paste(text string) { p.giveDice(dice.Pasted(text), true) }

// RollHere rolls the next dice.
func (p *Page) RollHere() {
	p.dice = dice.Input{}
	if p.play().short == nil && (p.recorded || p.game != rainbow) {
		p.restart()
	}
	if played := p.play(); played.short != nil {
		p.giveDice(dice.Rolled(played.short.Dice...), true)
	} else {
		p.desk.Refuse(cmp.Or(played.err, errors.New("the contest is over: copy its post, or start again")))
	}
}
