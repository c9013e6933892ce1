// Package post builds what Roan writes for RPoL. A Post is built once, as lines
// and tables of plain text, and then written as markup or drawn as a preview.
// All of its text is escaped on writing, whoever wrote it.
package post

import (
	"fmt"

	"roan/sheet"
	"roan/sheet/styled"
)

// A post is made of styled text, which a draft can keep.
type (
	// Colour is one of RPoL's colour tags.
	Colour = styled.Colour
	// Span is a run of text in one style.
	Span = styled.Span
	// Style is how a span differs from its line.
	Style = styled.Style
	// Line is a line of a post, or a cell of a table.
	Line = styled.Line
	// Table is rows of cells under an optional header.
	Table = styled.Table
	// Block is a line, or else a table.
	Block = styled.Block
)

// The colours that Roan's own lines use.
const (
	Plain  = styled.Plain
	Pink   = styled.Pink
	Aqua   = styled.Aqua
	Green  = styled.Green
	Orange = styled.Orange
	Red    = styled.Red
	Yellow = styled.Yellow
	Blue   = styled.Blue
	Purple = styled.Purple
)

// Post is the text for one action, or for one part of a draft.
type Post struct {
	Blocks  []Block
	Private bool
	To      string // who may read it if it is private; the GM if empty
}

// Options are the player's choices for a post.
type Options struct {
	StatusLine bool
	Private    bool // even if the sheet and the rolls would let it be public
	Revealed   sheet.Revealed
}

func text(format string, args ...any) Span { return Span{Text: fmt.Sprintf(format, args...)} }

func bold(text string) Span { return Span{Text: text, Style: Style{Bold: true}} }

func line(spans ...Span) Line { return Line{Spans: spans} }

func cell(text string) Line { return line(Span{Text: text}) }

func (p *Post) add(colour Colour, spans ...Span) {
	p.Blocks = append(p.Blocks, Block{Line: Line{Spans: spans, Colour: colour}})
}

func (p *Post) small(spans ...Span) {
	p.Blocks = append(p.Blocks, Block{Line: Line{Spans: spans, Small: true}})
}

// table adds a table after an empty line, which parts it from any table above.
func (p *Post) table(table Table) {
	if len(table.Rows) > 0 {
		p.Blocks = append(p.Blocks, Block{}, Block{Table: &table})
	}
}
