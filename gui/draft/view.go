package draft

import (
	"fmt"
	"time"

	"roan/export/post"
	"roan/gui/desk"
	"roan/gui/kit"
	"roan/gui/parts"
	"roan/gui/parts/postpane"
	"roan/gui/parts/preview"
	"roan/rules"
	"roan/sheet"
)

// Build is the editor, with its buttons. shown is the post that it makes, and more are links for its heading.
func (p *Page) Build(shown desk.Showing, more ...kit.Node) kit.Node {
	well := kit.Box{Shape: kit.Shape{Fill: kit.Well, Stroke: kit.Outline, Radius: 8}, PadX: 2, PadY: 2}
	if p.Typing() {
		well.Stroke = kit.Accent
	}
	well.Child = kit.Scroll{ID: "Draft", Child: kit.Pad(10, 8, p.body()), Height: 90}
	return parts.Card(kit.Column(6,
		p.heading(more),
		kit.Grow(well),
		p.foot(shown)))
}

// Alone is the editor and the post side by side, for a file with no roll panel.
func (p *Page) Alone() kit.Node {
	d := p.desk
	copyPost := parts.Named("Apply and copy", parts.Primary("Copy post", d.CopyPost))
	side := parts.Card(kit.Column(7,
		kit.Grow(postpane.Pane(d, desk.Posting{}, "The post appears here as you write.")),
		kit.Apart(1, kit.Row(1, d.PrivateTick(nil, nil), kit.Check("Code", &d.ShowCode)), copyPost)))
	editor := p.Build(d.Showing(desk.Posting{}), parts.Link("Back", p.Leave))
	return kit.Row(parts.Gap, kit.GrowBy(2, editor), kit.Grow(side)).Stretch().FoldUnder(900)
}

// heading gives up the count of words before it gives the buttons a line of their own.
func (p *Page) heading(more []kit.Node) kit.Node {
	title, progress := kit.Text("Your post").Serif().Size(16), kit.Text(p.progress()).Size(11).Ink(kit.Muted)
	tools := kit.Flow(4, append(p.Tools.buttons(), more...)...)
	return kit.ByWidth(func(width float32) kit.Node {
		whole := kit.Row(8, title, progress)
		if kit.Measure(whole, width).Width+6+kit.Measure(tools, width).Width > width {
			return kit.Apart(6, title, tools)
		}
		return kit.Apart(6, whole, tools)
	})
}

func (p *Page) progress() string {
	draft := p.draft()
	if draft.Blank() {
		return ""
	}
	words := rules.Count(draft.Words(), "word")
	if draft.Begun.IsZero() {
		return words
	}
	return "begun " + postpane.Day(draft.Begun, time.Now()) + " · " + words
}

// foot has the first fault of the prose, and the count against RPoL's limit.
func (p *Page) foot(shown desk.Showing) kit.Node {
	var remark kit.Node = kit.Text("Saved as you type. Esc goes back.").Size(11).Ink(kit.Muted)
	if fault := post.FirstFault(p.desk.Sheet()); fault != "" {
		remark = parts.Warning(fault).Lines(2)
	}
	length := 0
	if !shown.Last {
		length = post.Length(post.Join(shown.Posts...))
	}
	count := kit.Text(thousands(length) + " of " + thousands(post.Limit)).Size(11).Ink(kit.Muted)
	if length > post.Limit {
		count = kit.Text(thousands(length-post.Limit) + " over RPoL's limit: it is copied in parts").Size(11).Ink(kit.Hurt)
	}
	return kit.Row(8, kit.Grow(remark), count)
}

func thousands(n int) string {
	if n < 1000 {
		return fmt.Sprint(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func (p *Page) body() kit.Node {
	body := kit.Column(6, p.lastPost())
	rows := rowsOf(p.desk.Sheet())
	for i, r := range rows {
		switch {
		case i == len(rows)-1:
			body.Add(p.lastEditor(r)...)
		case r.gap && p.desk.View.Focused() != r.id():
			body.Add(kit.Height(6, p.prose.editor(r, "")))
		case r.Flows():
			body.Add(p.prose.editor(r, ""))
		default:
			body.Add(p.cards.of(r))
		}
	}
	return body
}

// lastEditor fills the room, so that a click anywhere below the text lands in it. A roll that
// has no place of its own goes after it, and so ends the post.
func (p *Page) lastEditor(r row) []kit.Node {
	editor := p.prose.editor(r, p.hint())
	if !p.hasUnplacedRoll() {
		return []kit.Node{kit.Grow(editor)}
	}
	unplaced := row{DraftPart: sheet.DraftPart{Kind: sheet.RollPlace}, index: r.index + 1, gap: true}
	return []kit.Node{editor, p.cards.roll(unplaced)}
}

// lastPost keeps what was copied in sight, above the post that follows it, until that has begun.
func (p *Page) lastPost() kit.Node {
	s := p.desk.Sheet()
	if s.Last.Blank() || len(s.Draft.Parts) > 0 {
		return nil
	}
	copied := kit.Row(8,
		kit.Grow(parts.Caption("Copied "+postpane.When(s.Last.Copied, time.Now()))),
		kit.Text("Click to change it").Size(11).Ink(kit.Blue))
	return kit.Pad(0, 3, kit.Button{
		ID: "Last post", Look: kit.Look{Fill: kit.Card, PadX: 10, PadY: 7},
		Content: kit.Column(6, preview.Posts(post.OfLast(s, false), false), copied),
		OnTap:   func() { postpane.ChangeLast(p.desk) },
	})
}

func (p *Page) hint() string {
	switch {
	case p.dying != "":
		return "Tell the Last Breath of " + p.dying + "."
	case len(p.draft().Parts) > 0:
		return ""
	case !p.desk.Sheet().Last.Blank():
		return "Begin the next post here."
	}
	return `Tell what happens. "Speech" takes its colour, and *a thought* is italic. Paste a roller line where the roll belongs.`
}
