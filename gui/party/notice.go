package party

import (
	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/preview"
	"roan/sheet"
)

var giving = desk.Posting{Action: sheet.GiveNotice{}, Roll: true}

// noticeCard is the notice as it will be copied, with whatever else is in the draft.
func (p *Page) noticeCard() kit.Node {
	d := p.desk
	shown := d.Showing(giving)
	if shown.Last {
		shown = desk.Showing{}
	}
	head := kit.Row(0, kit.Grow(parts.Caption("Notice")),
		kit.When(!d.Sheet().Last.Blank(), parts.Link("Copy the last again", p.copyLast)), parts.Link("Write round it", p.Write))
	pane := preview.Pane(shown.Posts, d.ShowCode, "The notice will appear here: the day, the time that has passed, and who owes what.")
	var remark kit.Node
	switch fault := post.FirstFault(d.Sheet()); {
	case fault != "":
		remark = parts.Warning(fault)
	case p.party().Withholds():
		remark = kit.Text("Something that is owed rests on a private post, and is left out. Click the Roan to allow it.").Size(11).Ink(kit.Gold).Lines(2)
	}
	ticks := kit.Row(1, kit.Check("Code", &d.ShowCode), kit.When(d.Sheet().Private, d.PrivateTick(nil, nil)))
	return parts.Card(kit.Column(6, kit.Height(20, head), kit.Grow(kit.AtLeast(72, pane)), remark, kit.Apart(6, ticks, parts.Primary("Copy notice", p.CopyNotice))))
}

// CopyNotice copies the draft with the notice in it.
func (p *Page) CopyNotice() {
	posting := giving
	posting.Copy = true
	p.desk.Post(posting)
}

func (p *Page) copyLast() { p.desk.CopyParts("Post", post.OfLast(p.desk.Sheet(), false)...) }

// Write puts the notice into the draft, and opens that for prose above and below it.
func (p *Page) Write() {
	_, done := p.desk.Post(giving)
	if done {
		p.desk.Writer.Open()
	}
}

// CopyParty copies the party's table.
func (p *Page) CopyParty() {
	p.desk.CopyParts("Party", post.Party(p.desk.Sheet(), false))
	if leftOut := post.PartyLeftOut(p.party()); leftOut != "" && !p.desk.Covered() {
		p.desk.Say("Party copied, with " + leftOut + ".")
	}
}
