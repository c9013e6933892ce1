package sheet

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"roan/rules/tidy"
	"roan/sheet/styled"
	"roan/sheet/thread"
)

// Name is the fight's title, or else its number.
func (e *Encounter) Name() string {
	return cmp.Or(strings.TrimSpace(e.Title), fmt.Sprint("Fight ", e.PastFights+1))
}

// Living are the creatures that are still in the fight.
func (e *Encounter) Living() []Creature {
	return slices.DeleteFunc(slices.Clone(e.Creatures), Creature.Dead)
}

// Public is the fight as the players may see it: with no hidden creature, no attack that was hidden or on one,
// and no private line in what is said of the others.
func (e *Encounter) Public() *Encounter {
	public := *e
	public.Creatures = slices.DeleteFunc(slices.Clone(e.Creatures), func(c Creature) bool { return c.Hidden })
	for i := range public.Creatures {
		creature := &public.Creatures[i]
		for _, text := range []*string{&creature.Description, &creature.Area, &creature.Condition} {
			*text = styled.Unhidden(*text)
		}
	}
	public.Taken = slices.DeleteFunc(slices.Clone(e.Taken), func(taken Taken) bool {
		return taken.Secret || !slices.ContainsFunc(public.Creatures, func(c Creature) bool { return c.Name == taken.Creature })
	})
	return &public
}

// Fight is the encounter with the sheet's own Roan in it, once there is anyone to fight.
func (s *Sheet) Fight() *Encounter {
	fight := s.Encounter
	_, seated := fight.seat(s.Name)
	if s.Kind == Character && !seated && len(fight.Creatures)+len(fight.Roans) > 0 {
		fight.Roans = put(fight.Roans, Add, Fighter{Name: s.Name})
	}
	return &fight
}

// BeginRound goes on to the round that a GM has posted.
type BeginRound struct {
	Number int
	Title  string // of the fight, if the post names it
	// From is the fight's first message, if the page shows it.
	From Origin
}

func (a BeginRound) apply(o *Outcome) error {
	o.Title = "Begin a round"
	if a.Title != "" && !SameName(a.Title, o.Encounter.Name()) || o.Kind == Character {
		o.Encounter.Title = cmp.Or(a.Title, o.Encounter.Title)
	}
	if a.From.Number > 0 && !a.From.Before(o.Encounter.Start) && !slices.ContainsFunc(o.Encounter.Taken, func(t Taken) bool { return t.Before(a.From) }) {
		o.Encounter.Start = Origin{Thread: a.From.Thread, Number: a.From.Number}
	}
	if a.Number > o.Encounter.Round {
		o.beginRound(a.Number)
	}
	return nil
}

// BeginFight clears away the last fight for one that a GM has posted. A hidden creature stays.
type BeginFight struct {
	From Origin
	// Prelude is what has been taken for the new fight already, and Staying names its creatures.
	Prelude []Taken
	Staying []string
}

func (a BeginFight) apply(o *Outcome) error {
	o.Title = "Begin a fight"
	old := o.Encounter
	fight := &o.Encounter
	fight.clear(a.From)
	fight.Taken = a.Prelude
	for _, creature := range old.Living() {
		if creature.Hidden || slices.Contains(a.Staying, creature.Name) {
			fight.Creatures = append(fight.Creatures, creature.fresh())
		}
	}
	for _, taken := range a.Prelude {
		if taken.Before(fight.Start) {
			fight.Start = Origin{Thread: taken.Thread, Number: taken.Number}
		}
		turn, _ := old.TurnOf(taken.Roan)
		seat, seated := fight.seat(taken.Roan)
		if seated && taken.Kind == TookInitiative {
			fight.setInitiative(seat, turn.Initiative)
		}
	}
	o.note("A new fight begins.")
	return nil
}

// EndFight clears the creatures and the round. The Roans and favourites stay for the next fight.
type EndFight struct{}

func (EndFight) apply(o *Outcome) error {
	fight := &o.Encounter
	o.Title = "End the fight"
	o.note("The fight ends in round %d.", fight.Round)
	next := fight.Start
	for _, taken := range fight.Taken {
		if taken.Number > 0 && !taken.Before(next) {
			next = Origin{Thread: taken.Thread, Number: taken.Number + 1}
		}
	}
	fight.clear(next)
	return nil
}

func (e *Encounter) clear(start Origin) {
	e.PastFights++
	e.Title, e.Round, e.Start = "", 1, Origin{Thread: start.Thread, Number: start.Number}
	e.Creatures, e.Order, e.Taken, e.Roans = nil, nil, nil, slices.Clone(e.Roans)
	for i := range e.Roans {
		e.Roans[i].Turn, e.Roans[i].Posted = Turn{}, false
	}
}

// SetFightTitle names the fight.
type SetFightTitle struct{ Title string }

func (a SetFightTitle) apply(o *Outcome) error {
	o.typed("the fight's name", 0)
	o.Encounter.Title = a.Title
	o.note("The fight is now %s.", o.Encounter.Name())
	return nil
}

// SetRecap says whether the notice opens with what happened last round.
type SetRecap struct{ Recap bool }

func (a SetRecap) apply(o *Outcome) error {
	o.Title, o.Encounter.Recap, o.Effect = "Last round in the notice", a.Recap, "The notice leaves out last round."
	if a.Recap {
		o.Effect = "The notice opens with last round."
	}
	return nil
}

// PostRound records that the round's notice was made, so that it is known when it comes back on a page.
type PostRound struct{}

func (PostRound) apply(o *Outcome) error {
	fight := &o.Encounter
	public := fight.Public()
	if len(public.Lineup()) == 0 {
		return errors.New("the encounter is empty: add a Roan or a creature first")
	}
	var blocks []Block
	for _, creature := range public.Living() {
		blocks = append(blocks, creature.Block())
	}
	notice := fmt.Sprint(noticeKey(fight.Name(), fight.Round, blocks), " ", fight.PastFights)
	fight.Notices = newest(put(fight.Notices, slices.Index(fight.Notices, notice), notice), MaxNotices)
	o.Title = "Round post"
	o.note("Posted round %d.", fight.Round)
	return nil
}

// Posted reports whether a notice was made from this file, and if so whether in a fight that has ended.
func (e *Encounter) Posted(title string, round int, blocks []Block) (posted, past bool) {
	key := noticeKey(title, round, blocks) + " "
	posted = slices.ContainsFunc(e.Notices, func(notice string) bool { return strings.HasPrefix(notice, key) })
	return posted, posted && !slices.Contains(e.Notices, fmt.Sprint(key, e.PastFights))
}

// noticeKey leaves out the creatures' names, which a page may not give back letter for letter.
func noticeKey(title string, round int, blocks []Block) string {
	said := []string{fmt.Sprint(tidy.Fold(title), round)}
	for _, block := range blocks {
		said = append(said, fmt.Sprint(block.ToHit, block.ToDefend, block.HP, block.Damage))
	}
	slices.Sort(said)
	return thread.Digest(said...)
}
