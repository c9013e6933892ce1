// Package preview draws a post as the forum will show it, and styles prose as it is typed.
package preview

import (
	"roan/export/post"
	"roan/gui/kit"
	"roan/gui/parts"
)

const textSize, blankLine = 12, 18

// Post draws a post as the forum will show it.
func Post(p post.Post) kit.Node {
	column := kit.Column(1)
	var lines passage
	before, after := p.Brackets()
	lines.add(before, kit.Style{Ink: kit.Gold})
	for i, block := range p.Blocks {
		if block.Table != nil {
			column.Add(lines.take(), table(block.Table, p.Private))
			continue
		}
		if i > 0 && p.Blocks[i-1].Table == nil {
			lines.add("\n", kit.Style{})
		}
		lines.line(block.Line, p.Private)
	}
	lines.add(after, kit.Style{Ink: kit.Gold})
	return column.Add(lines.take())
}

func table(t *post.Table, private bool) kit.Node {
	rows := kit.Column(1)
	for _, row := range append([][]post.Line{t.Header}, t.Rows...) {
		var cells passage
		for _, cell := range row {
			cells.line(cell, private)
			cells.add("   ", kit.Style{})
		}
		if len(row) > 0 {
			rows.Add(kit.Box{Shape: kit.Shape{Stroke: kit.Outline}, PadX: 6, PadY: 4, Child: cells.take()})
		}
	}
	return rows
}

// Posts draws several as the one post that they make, or shows their code.
func Posts(posts []post.Post, code bool) kit.Node {
	if code {
		return kit.Passage{Text: post.Join(posts...), Size: textSize}
	}
	drawn := kit.Column(blankLine)
	for _, p := range posts {
		drawn.Add(Post(p))
	}
	return drawn
}

// Pane is a well with posts in it; with none it gives advice. Of several it shows the end, where the newest is.
func Pane(posts []post.Post, code bool, advice string) kit.Node {
	return PaneAt(posts, code, advice, 0)
}

// PaneAt is a Pane that keeps a share of the way down in sight, unless that is 0.
func PaneAt(posts []post.Post, code bool, advice string, share float32) kit.Node {
	content := Posts(posts, code)
	if len(posts) == 0 {
		content = parts.Aside(advice)
	}
	return parts.Well(kit.Scroll{ID: "Post", Child: content, Height: 36, End: len(posts) > 1 && share == 0, Follow: share})
}
