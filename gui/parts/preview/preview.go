// Package preview draws a post as the forum will show it.
package preview

import (
	"cmp"

	"roan/export/post"
	"roan/gui/kit"
	"roan/gui/parts"
)

// Inks are the window's colours for RPoL's.
var Inks = map[post.Colour]kit.Ink{
	post.Plain: kit.Clear, post.Pink: kit.Accent, post.Aqua: kit.Aqua, post.Green: kit.Green, post.Orange: kit.Orange,
	post.Red: kit.Red, post.Yellow: kit.Gold, post.Blue: kit.Blue, post.Purple: kit.Purple,
}

// Post draws a post as the forum will show it.
func Post(p post.Post) kit.Node {
	lines := kit.Column(1, kit.When(p.Private, parts.Caption("Private to GM").Bold().Ink(kit.Gold)))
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
	if p.Private {
		return kit.Box{Shape: kit.Shape{Stroke: kit.Gold, Radius: 6}, PadX: 7, PadY: 5, Child: lines}
	}
	return lines
}

func lineView(line post.Line, private bool) kit.Node {
	spans := make([]kit.Span, len(line.Spans))
	for i, span := range line.Spans {
		spans[i] = kit.Span{Text: post.Shown(span.Text, private), Ink: Inks[span.Colour], Bold: span.Bold, Struck: span.Struck}
	}
	if line.Small {
		return kit.Rich(spans...).Size(11).Ink(kit.Muted).Wrap()
	}
	return kit.Rich(spans...).Size(12).Ink(cmp.Or(Inks[line.Colour], kit.Strong)).Wrap()
}

// Pane is a well with posts in it, drawn or as code; with none it gives advice.
func Pane(posts []post.Post, code bool, advice string) kit.Node {
	var content kit.Node
	switch {
	case len(posts) == 0:
		content = parts.Aside(advice)
	case code:
		content = parts.Prose(post.Join(posts...)).Size(12)
	default:
		drawn := kit.Column(parts.Gap)
		for _, p := range posts {
			drawn.Add(Post(p))
		}
		content = drawn
	}
	return parts.Well(kit.Scroll{ID: "Post", Child: content, Height: 36, End: len(posts) > 1})
}
