package styled

import (
	"fmt"
	"slices"
	"strings"
)

// Role is what a piece of prose is for.
type Role int

// The roles.
const (
	Words  Role = iota // shown as typed
	Mark               // a star or tag, which only sets the style
	Alone              // a tag that is shown without words, like a rule
	Proof              // a "[roll=ID]"
	Broken             // a tag that cannot work where it is, and is shown as typed
	Open               // a tag that nothing closes. It lasts to the end of the prose
)

// Piece is a stretch of prose, as offsets into its text.
type Piece struct {
	Start, End int
	Role       Role
	Within     *Nest
}

// Prose is a player's text as it was read.
type Prose struct {
	Text string
	// Pieces cover the text, in order.
	Pieces []Piece
	// Faults say what the player should look at.
	Faults []string
}

// deepest is how many tags may be open at once. One that text needs to stay hidden always opens.
const deepest = 24

// reader turns marks into pieces.
type reader struct {
	Prose

	open     *Nest
	private  bool // the whole text is in a private line
	brackets int  // plain ones that are open inside a Bracketed tag
}

// Read finds the speech, *thoughts*, **bold** and RPoL tags in text. Whatever else it holds is words.
// Inside a private line, which private says that the text will be, square brackets are words too.
func Read(text string, speech Speech, private bool) Prose {
	marks := findMarks(text, speech)
	r := reader{Prose: Prose{Text: text, Pieces: make([]Piece, 0, 2*len(marks)+1)}, private: private}
	for _, m := range marks {
		r.add(m.start, Words)
		r.take(m)
	}
	r.add(len(text), Words)
	for open := r.open; open != nil; open = open.Outer {
		at, _ := slices.BinarySearchFunc(r.Pieces, open.opener.start, func(piece Piece, start int) int { return piece.Start - start })
		r.Pieces[at].Role = Open
		r.fault("%s is left open: end it with %s.", strings.TrimSpace(open.Begin), open.End)
	}
	return r.Prose
}

func (r *reader) fault(format string, args ...any) {
	r.Faults = append(r.Faults, fmt.Sprintf(format, args...))
}

// add covers the text up to end.
func (r *reader) add(end int, role Role) {
	start := 0
	if len(r.Pieces) > 0 {
		start = r.Pieces[len(r.Pieces)-1].End
	}
	if start < end {
		r.Pieces = append(r.Pieces, Piece{start, end, role, r.open})
	}
}

func (r *reader) take(m mark) {
	switch {
	case m.sign == rightBracket:
		r.rightBracket(m)
	case m.sign == leftBracket:
		r.leftBracket()
	case m.sign == attempt:
		r.fault("%s hides nothing without a name and a colon, as in [Private to GM: …].", r.Text[m.start:m.end])
		r.leftBracket()
		r.add(m.end, Broken)
	case r.Text[m.start] == '[' && (r.private || r.open.InBrackets()):
		r.bracketInBrackets(m)
	case m.sign == proof:
		r.add(m.end, Proof)
	case m.sign == alone:
		r.open = r.open.with(m)
		r.add(m.end, Alone)
		r.open = r.open.Outer
	case m.sign == opens:
		r.begin(m)
	default:
		r.end(m)
	}
}

func (r *reader) leftBracket() {
	if r.open.InBrackets() {
		r.brackets++
	}
}

func (r *reader) rightBracket(m mark) {
	line := r.open.find(func(open *Nest) bool { return open.Bracketed() })
	switch {
	case line == nil:
	case r.brackets > 0:
		r.brackets--
	default:
		r.add(m.end, Mark)
		r.open = r.open.without(line)
	}
}

func (r *reader) bracketInBrackets(m mark) {
	if m.tag != nil && m.tag.Bracketed() {
		r.fault("%s does nothing inside a private line: all who read that line will see it.", strings.TrimSpace(m.tag.Begin))
		r.leftBracket()
		r.add(m.end, Broken)
	}
}

func (r *reader) begin(m mark) {
	if m.key == speechKey {
		if r.open.Ink() != Plain { // a colour that the player typed wins
			m.tag = unmarked
		}
		r.open = r.open.with(m)
		return
	}
	needed := m.tag.Bracketed() || m.tag.Hides() && !r.open.Hidden()
	if r.open.Depth() >= deepest && !needed {
		r.fault("More than %d tags are open at once.", deepest)
		r.add(m.end, Broken)
		return
	}
	r.open = r.open.with(m)
	if m.tag.Cell() {
		r.add(m.end, Alone)
	} else {
		r.add(m.end, Mark)
	}
}

func (r *reader) end(m mark) {
	open := r.open.find(func(open *Nest) bool { return open.opener.key == m.key })
	switch {
	case open == nil:
		r.fault("%s closes nothing.", r.Text[m.start:m.end])
		r.add(m.end, Broken)
		return
	case m.key == speechKey:
		r.add(m.end, Words)
	default:
		r.add(m.end, Mark)
	}
	r.open = r.open.without(open)
}

// Spans is what the forum shows of the prose.
func (p Prose) Spans() []Span {
	spans := make([]Span, 0, len(p.Pieces))
	for _, piece := range p.Pieces {
		span := Span{p.Text[piece.Start:piece.End], Style{Within: piece.Within, Proof: piece.Role == Proof}}
		switch piece.Role {
		case Mark, Open:
			continue
		case Alone:
			span.Text = ""
		default:
		}
		spans = append(spans, span)
	}
	return spans
}

// Uncut is the stretch round an offset that a cut would spoil, since speech, a thought or a tag runs through it.
// Where there is none, both ends are the offset.
func (p Prose) Uncut(offset int) (start, end int) {
	at, _ := slices.BinarySearchFunc(p.Pieces, offset, func(piece Piece, offset int) int { return piece.End - 1 - offset })
	if at == len(p.Pieces) || p.Pieces[at].Within == nil && p.Pieces[at].Role == Words {
		return offset, offset
	}
	first, last := at, at
	for first > 0 && p.joined(first-1) {
		first--
	}
	for last+1 < len(p.Pieces) && p.joined(last) {
		last++
	}
	if offset == p.Pieces[first].Start {
		return offset, offset
	}
	return p.Pieces[first].Start, p.Pieces[last].End
}

// joined reports whether a piece and the next are both inside something.
func (p Prose) joined(at int) bool { return p.Pieces[at].Within != nil && p.Pieces[at+1].Within != nil }
