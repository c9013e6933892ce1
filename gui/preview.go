package gui

import (
	"cmp"

	"roan/export/post"
	"roan/gui/kit"
	"roan/sheet/session"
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
	if p.Private {
		return kit.Box{Shape: kit.Shape{Stroke: kit.Gold, Radius: 6}, PadX: 7, PadY: 5, Child: lines}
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

func (w *window) statusLineTick() kit.Node {
	return kit.Tick("Status line", w.prefs.StatusLine, func() {
		w.prefs.StatusLine = !w.prefs.StatusLine
		w.savePrefs()
	})
}

// privateTick is the sheet's one choice to post to the GM alone. A Secret Roll ticks it for that roll, until it is revealed.
func (w *window) privateTick(secret bool, revealed *bool) kit.Node {
	on := w.goesPrivate(secret, secret && *revealed)
	return kit.Tick("Private", on, func() {
		if secret {
			*revealed = on
		}
		w.session.Remember(func(memory *session.Memory) { memory.Private = !on })
	})
}

func (w *window) goesPrivate(secret, revealed bool) bool {
	return w.session.Memory().Private || secret && !revealed
}
