package journal

import (
	"errors"

	"roan/gui/kit"
	"roan/gui/parts"
	"roan/sheet"
	"roan/sheet/session"
)

// fate is what has become of an entry.
type fate int

const (
	stands fate = iota
	undone
	takenBack
)

func (f fate) String() string { return [...]string{"stands", "undone", "taken back"}[f] }

func (p *Page) fateOf(entry session.Entry) fate {
	switch {
	case p.desk.Session.Undone(entry.ID):
		return undone
	case p.desk.Session.Journal().TakenBack(entry.ID):
		return takenBack
	}
	return stands
}

func (p *Page) canTakeBack(entry session.Entry) bool {
	return entry.Change.Reversible() && entry.TakesBack == 0 && p.fateOf(entry) == stands
}

func (p *Page) previewTakeBack(entry session.Entry) (sheet.Action, *sheet.Outcome, error) {
	return p.desk.Preview(func() (sheet.Action, error) {
		return p.desk.Session.Journal().TakeBack(entry.ID, p.desk.Sheet())
	})
}

// takingBack shows what Take this back would post, or what stands in its way.
func (p *Page) takingBack(entry session.Entry) kit.Node {
	if !p.canTakeBack(entry) {
		return nil
	}
	_, outcome, err := p.previewTakeBack(entry)
	if err != nil {
		return parts.Labelled("It cannot simply be taken back", parts.Warning(parts.Sentence(err)).Lines(4))
	}
	return parts.Labelled("Taking it back would post", parts.Aside(outcome.Effect).Lines(6))
}

func (p *Page) takeBackButton(entry session.Entry) kit.Node {
	isOlder := entry.Change == nil && entry.Post != "" && entry.Story == "" && p.fateOf(entry) == stands
	switch {
	case p.canTakeBack(entry):
		return parts.Button("Take this back", func() { p.takeBack(entry) })
	case isOlder && p.desk.Sheet().Kind == sheet.Character:
		return parts.Link("Correct the sheet", func() { p.links.Correct(entry, errNothingKept) })
	}
	return nil
}

var errNothingKept = errors.New("the journal holds no change for this entry to reverse")

// takeBack reverses an entry. Where later events make that unclear, it leaves the numbers to the player.
func (p *Page) takeBack(entry session.Entry) {
	action, outcome, err := p.previewTakeBack(entry)
	_, isUnclear := errors.AsType[*sheet.UnclearError](err)
	switch {
	case isUnclear && p.desk.Sheet().Kind == sheet.Character:
		p.links.Correct(entry, err)
	case err != nil:
		p.desk.Refuse(err)
	default:
		p.desk.GuardDeath(outcome, func() {
			if p.desk.Do(action) {
				p.query, p.opened = "", 0
				p.desk.Say("Taken back. It is in your post.")
			}
		})
	}
}
