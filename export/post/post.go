// Package post builds what Roan writes for RPoL. A Post is built once, as lines
// and tables of plain text, and then written as markup or drawn as a preview.
// All of its text is escaped on writing, whoever wrote it.
package post

import "fmt"

// Colour is one of RPoL's colour tags.
type Colour string

// The colours that Roan uses. Orange is the custom for out-of-character text.
const (
	Plain  Colour = ""
	Pink   Colour = "Pink"
	Aqua   Colour = "Aqua"
	Green  Colour = "Green"
	Orange Colour = "Orange"
	Red    Colour = "Red"
	Yellow Colour = "Yellow"
	Blue   Colour = "Blue"
	Purple Colour = "Purple"
)

// Span is a run of text in one style.
type Span struct {
	Text string
	Style
}

// Style is how a span differs from its line.
type Style struct {
	Colour       Colour
	Bold, Struck bool
	proof        bool // a "[roll=ID]" that the roller package matched
}

// Line is a line of a post, or a cell of a table.
type Line struct {
	Spans  []Span
	Colour Colour
	Small  bool
}

// Table is rows of cells under an optional header.
type Table struct {
	Header []Line
	Rows   [][]Line
}

// Block is a line, or else a table. The zero Block is an empty line.
type Block struct {
	Line  Line
	Table *Table
}

// Post is the text for one action.
type Post struct {
	Blocks  []Block
	Private bool // to the GM
}

// Options are the player's choices for a post.
type Options struct{ StatusLine, Private bool }

func text(format string, args ...any) Span { return Span{Text: fmt.Sprintf(format, args...)} }

func bold(text string) Span { return Span{text, Style{Bold: true}} }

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
