package encounter

import (
	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/sheet"
)

func (p *Page) noticeCard() kit.Node {
	fight := &p.desk.Sheet().Encounter
	var posts []post.Post
	if len(fight.Public().Lineup()) > 0 {
		posts = append(posts, post.Round(fight))
	}
	pane := preview.Pane(posts, p.desk.ShowCode, "The round's notice will appear here: the order, each living creature, and who is awaited.")
	choices := kit.Flow(8,
		kit.Check("Code", &p.desk.ShowCode),
		kit.Tick("Last round", fight.Recap, p.desk.Doing(sheet.SetRecap{Recap: !fight.Recap})))
	card := kit.Column(8, parts.Caption("Notice"), kit.GrowBy(5, kit.AtLeast(130, pane)), kit.Apart(6, choices, parts.Primary("Copy round post", p.CopyRound)))
	if p.pasted.IsOpen() {
		return parts.Card(card)
	}
	return parts.Card(card.Add(kit.Grow(p.notes())))
}

func (p *Page) notes() kit.Node {
	set := desk.TextEdit(func(text string) sheet.Action { return sheet.SetGMNotes{Notes: text} })
	notes := p.desk.InPlace("GM's notes", p.desk.Sheet().Encounter.Notes, set)
	notes.Hint, notes.Limit = "Never posted.", sheet.MaxText
	caption := "Your notes"
	if p.isGM() {
		caption = "GM's notes"
	}
	return kit.Column(8, parts.Caption(caption), kit.Grow(kit.Editor{Input: notes, Height: 40}))
}

// CopyRound copies the round's notice.
func (p *Page) CopyRound() {
	round := post.Round(&p.desk.Sheet().Encounter)
	_, done := p.desk.Post(desk.Posting{Action: sheet.PostRound{}, Write: func(*sheet.Outcome) post.Post { return round }})
	if done {
		p.desk.CopyParts("Notice", round)
	}
}
