// Package styled is text with RPoL's styles: the lines that a post is made of, and
// the reading of a player's prose, with its speech, thoughts and tags, into them.
package styled

// Colour is one of RPoL's colour tags.
type Colour string

// RPoL's colours. Orange is the custom for out-of-character text.
const (
	Plain      Colour = ""
	Red        Colour = "Red"
	Orange     Colour = "Orange"
	Aqua       Colour = "Aqua"
	Blue       Colour = "Blue"
	DarkBlue   Colour = "DarkBlue"
	Green      Colour = "Green"
	DarkGreen  Colour = "DarkGreen"
	Brown      Colour = "Brown"
	Purple     Colour = "Purple"
	Yellow     Colour = "Yellow"
	Pink       Colour = "Pink"
	Royalred   Colour = "Royalred"
	Coral      Colour = "Coral"
	Goldenrod  Colour = "Goldenrod"
	Seagreen   Colour = "Seagreen"
	Periwinkle Colour = "Periwinkle"
	Lavender   Colour = "Lavender"
	Rose       Colour = "Rose"
	Gray       Colour = "Gray"
)

// Colours lists them, without Plain.
var Colours = []Colour{
	Red, Royalred, Rose, Pink, Coral, Orange, Brown, Goldenrod, Yellow, Green,
	DarkGreen, Seagreen, Aqua, Blue, DarkBlue, Periwinkle, Lavender, Purple, Gray,
}

// Span is a run of text in one style.
type Span struct {
	Text string
	Style
}

// Style is how a span differs from its line.
type Style struct {
	Colour       Colour
	Bold, Struck bool
	// Proof marks a "[roll=ID]", which the forum turns into the roll itself.
	Proof bool
	// Within is the tags of the player's prose that are open round the span.
	Within *Nest
}

// Line is a line of a post, or a cell of a table. A line of prose holds all of its paragraphs.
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

// Speech is how words in quotes are set: in a colour, in bold, or as they are.
type Speech string

// The ways to set speech that are not colours.
const (
	BoldSpeech  Speech = "bold"
	PlainSpeech Speech = "none"
)

// Speeches lists every way to set speech.
func Speeches() []Speech {
	var all []Speech
	for _, colour := range Colours {
		all = append(all, Speech(colour))
	}
	return append(all, BoldSpeech, PlainSpeech)
}
