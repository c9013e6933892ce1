package gui

import (
	"cmp"

	"roan/export/post"
	"roan/gui/kit"
)

var postInks = map[post.Colour]kit.Ink{
	post.Plain: kit.Clear, post.Pink: kit.Accent, post.Aqua: kit.Aqua, post.Green: kit.Green, post.Orange: kit.Orange,
	post.Red: kit.Red, post.Yellow: kit.Gold, post.Blue: kit.Blue, post.Purple: kit.Purple,
}

// postView draws a post as the forum will show it.
func postView(p post.Post) kit.Node {
	lines := kit.Column(1, kit.When(p.Private, caption("Private to GM").Bold().Ink(kit.Gold)))
	for _, block := range p.Blocks {
		if block.Table == nil {
			lines.Add(lineView(block.Line, p.Private))
			continue
		}
		for _, row := range block.Table.Rows {
			cells := make([]kit.Node, len(row))
			for i, cell := range row {
				cells[i] = kit.When(cell.Spans[0].Text != "", lineView(cell, p.Private))
			}
			lines.Add(kit.Box{Shape: kit.Shape{Stroke: kit.Outline}, PadX: 6, PadY: 4, Child: kit.Flow(10, cells...)})
		}
	}
	return lines
}

func lineView(line post.Line, private bool) kit.Node {
	spans := make([]kit.Span, len(line.Spans))
	for i, span := range line.Spans {
		spans[i] = kit.Span{Text: post.Shown(span.Text, private), Ink: postInks[span.Colour], Bold: span.Bold, Struck: span.Struck}
	}
	if line.Small {
		return kit.Rich(spans...).Size(11).Ink(kit.Muted).Wrap()
	}
	return kit.Rich(spans...).Size(12).Ink(cmp.Or(postInks[line.Colour], kit.Strong)).Wrap()
}

// postPane is a well with posts in it, drawn or as code; with none it gives advice.
func postPane(posts []post.Post, code bool, advice string) kit.Node {
	var content kit.Node
	switch {
	case len(posts) == 0:
		content = aside(advice)
	case code:
		content = prose(post.Join(posts...)).Size(12)
	default:
		drawn := kit.Column(gap)
		for _, p := range posts {
			drawn.Add(postView(p))
		}
		content = drawn
	}
	return well(kit.Scroll{ID: "Post", Child: content, Height: 36, End: len(posts) > 1})
}
