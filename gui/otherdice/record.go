package otherdice

import (
	"fmt"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/parts/dice"
	"roan/rules/roller"
	"roan/sheet"
)

// post is the post for the play so far, or why there is none.
func (p *Page) post(played play) (post.Post, error) {
	var written post.Post
	switch {
	case played.err != nil:
		return written, played.err
	case played.game == nil && len(played.bout.Rounds) > 0:
		written = post.Bout(p.contest, played.bout, played.throws)
	case played.short != nil:
		return written, fmt.Errorf("there is no result yet: %w", played.short)
	default:
		if p.desk.Sheet().Kind == sheet.Character {
			played.scoring.Who = p.desk.Sheet().Name
		}
		written = post.Score(played.scoring, played.throws)
	}
	written.Private = p.desk.Sheet().PostsPrivately(played.throws, p.revealed)
	return written, nil
}

// posting is the play so far, for the draft. Once it is recorded there is only the draft itself.
func (p *Page) posting(played play) (desk.Posting, error) {
	written, err := p.post(played)
	if err != nil || p.recorded {
		return desk.Posting{}, err
	}
	roll := sheet.OtherRoll{Title: p.game.String(), Result: played.name + ": " + played.scoring.Result() + ".", Throws: played.throws}
	if played.game == nil {
		roll.Result = played.name + ". " + post.BoutResult(p.contest, played.bout)
	}
	return desk.Posting{Action: roll, Write: func(*sheet.Outcome) post.Post { return written }}, nil
}

// Copy records the play so far, once, and copies the post that it is in.
func (p *Page) Copy() { p.record(true, func() {}) }

// addProse records the play, and goes on to the prose round it.
func (p *Page) addProse() { p.record(false, p.desk.Writer.Open) }

func (p *Page) record(copied bool, then func()) {
	played := p.play()
	posting, err := p.posting(played)
	if err != nil {
		p.desk.Refuse(err)
		return
	}
	posting.Copy = copied
	dice.UnlessUsed(p.desk, p.unrecorded(played), func() {
		if copied || posting.Action != nil {
			_, done := p.desk.Post(posting)
			if !done {
				return
			}
		}
		p.recorded = true
		p.rememberDuel()
		then()
	})
}

// unrecorded is the dice that should be in no journal entry yet. A duel's earlier ones may be in its earlier posts.
func (p *Page) unrecorded(played play) []roller.Throw {
	switch {
	case p.recorded:
		return nil
	case p.game == rainbow:
		return played.throws[len(played.throws)-1:]
	}
	return played.throws
}
