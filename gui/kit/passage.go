package kit

import (
	"cmp"
	"hash/maphash"
	"iter"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"roan/export/typeset"
)

// Style is how part of a Passage is set. The zero Style is plain text.
type Style struct {
	Ink, Fill                        Ink
	Bold, Italic, Struck, Underlined bool
	// Centred centres the rows that begin in this style.
	Centred bool
	// Larger is added to the size of the text, and Rise lifts it off the line.
	Larger, Rise float32
}

// Run gives a style to the text from the end of the run before it. Text past the last run is plain.
type Run struct {
	End int
	Style
}

// Passage is paragraphs in mixed styles. Only a paragraph that has changed is broken into rows again,
// and only the rows in sight are drawn.
type Passage struct {
	Text string
	Runs []Run
	Size float32
}

// Add puts more text at the end.
func (t *Passage) Add(text string, style Style) {
	t.Text += text
	t.Runs = append(t.Runs, Run{len(t.Text), style})
}

// Snug is a Passage of one line that takes only the width that it needs, as on a button.
func Snug(t Passage) Node {
	line := row{0, len(t.Text)}
	return Drawing{Width: round(t.xOf(line, line.end)), Height: t.rowHeight(), Paint: func(p *Pen, box Rect) { t.paint(p, line, box) }}
}

// row is one line on screen, as offsets into the text.
type row struct{ start, end int }

func (t Passage) rowHeight() float32 { return Font{Size: t.Size}.height() + 2 }

func (t Passage) font(style Style) Font {
	return Font{typeset.SansFace(style.Bold, style.Italic), cmp.Or(t.Size, textSize) + style.Larger}
}

func (t Passage) runAt(offset int) int {
	return sort.Search(len(t.Runs), func(i int) bool { return t.Runs[i].End > offset })
}

// pieces yields the text between two offsets, one style at a time.
func (t Passage) pieces(from, to int) iter.Seq2[string, Style] {
	return func(yield func(string, Style) bool) {
		for at := t.runAt(from); from < to; at++ {
			run := Run{End: to}
			if at < len(t.Runs) {
				run = t.Runs[at]
			}
			end := min(run.End, to)
			if !yield(t.Text[from:end], run.Style) {
				return
			}
			from = end
		}
	}
}

func shown(text string) string { return strings.ReplaceAll(typeset.Drawable(text), "\n", " ") }

func (t Passage) roughWidth(from, to int) float64 {
	width := 0.0
	for text, style := range t.pieces(from, to) {
		width += t.font(style).roughWidth(shown(text))
	}
	return width
}

// xOf is how far along its row an offset is drawn.
func (t Passage) xOf(r row, offset int) float32 {
	var x float32
	for text, style := range t.pieces(r.start, min(offset, r.end)) {
		x += t.font(style).exact(shown(text))
	}
	return x
}

func (t Passage) rows(width float32) []row {
	var rows []row
	start := 0
	for paragraph := range strings.SplitSeq(t.Text, "\n") {
		for _, length := range t.rowLengths(start, start+len(paragraph), width) {
			rows = append(rows, row{start, start + length})
			start += length
		}
		start++
	}
	return rows
}

func (t Passage) rowLengths(start, end int, width float32) []int {
	var hash maphash.Hash
	hash.SetSeed(breakSeed)
	maphash.WriteComparable(&hash, width)
	maphash.WriteComparable(&hash, t.Size)
	_, _ = hash.WriteString(t.Text[start:end]) // it never fails
	fonts := uint64(0)
	for text, style := range t.pieces(start, end) {
		const prime = 1_000_003
		font := t.font(style)
		fonts = (fonts*prime+uint64(len(text)))*prime + uint64(font.Size*64) + uint64(font.Face)
	}
	maphash.WriteComparable(&hash, fonts)
	return breaks.of(hash.Sum64(), func() (lengths []int) {
		measure := func(from, to int) float64 { return t.roughWidth(start+from, start+to) }
		for line := range typeset.WrapMixed(t.Text[start:end], float64(width), float64(width), measure) {
			lengths = append(lengths, len(line))
		}
		return lengths
	})
}

// breakMemory keeps the row lengths of the paragraphs seen lately, by a hash of their text, fonts and width.
type breakMemory struct {
	newer, older map[uint64][]int
	rows         int // in newer
}

var (
	breakSeed = maphash.MakeSeed()
	breaks    breakMemory
)

func (m *breakMemory) of(key uint64, work func() []int) []int {
	const mostRows = 50_000
	lengths, known := m.newer[key]
	if known {
		return lengths
	}
	lengths, known = m.older[key]
	if !known {
		lengths = work()
	}
	if m.newer == nil || m.rows > mostRows {
		*m = breakMemory{newer: map[uint64][]int{}, older: m.newer}
	}
	m.newer[key] = lengths
	m.rows += len(lengths)
	return lengths
}

func (t Passage) measure(width float32) fyne.Size {
	return fyne.NewSize(width, float32(len(t.rows(width)))*t.rowHeight())
}

func (t Passage) place(p *Pen, box Rect) {
	if p.sees(box) {
		for r, line := range t.inSight(p, t.rows(box.W), box) {
			t.paint(p, r, line)
		}
	}
}

// inSight yields the rows that can be seen, each with its place.
func (t Passage) inSight(p *Pen, rows []row, box Rect) iter.Seq2[row, Rect] {
	return func(yield func(row, Rect) bool) {
		height := t.rowHeight()
		for i := max(int((p.clip.Y-box.Y)/height), 0); i < len(rows); i++ {
			line := Rect{box.X, box.Y + float32(i)*height, box.W, height}
			if !p.sees(line) || !yield(rows[i], line) {
				return
			}
		}
	}
}

func (t Passage) paint(p *Pen, r row, line Rect) {
	if first := t.runAt(r.start); first < len(t.Runs) && t.Runs[first].Centred {
		line.X += max(line.W-t.xOf(r, r.end), 0) / 2
	}
	for text, style := range t.pieces(r.start, r.end) {
		text = shown(text)
		font, ink := t.font(style), cmp.Or(style.Ink, Strong)
		line.W = font.exact(text)
		p.Rect(line, Shape{Fill: style.Fill})
		// Text of another size keeps the row's baseline.
		top := line.Y + 1 - style.Larger*ascent - style.Rise
		p.text(Rect{line.X, top, line.W + 1, font.height()}, text, font, ink, fyne.TextAlignLeading)
		if style.Struck {
			p.Rect(Rect{line.X, line.Y + line.H*0.53, line.W, 1}, Shape{Fill: ink})
		}
		if style.Underlined {
			p.Rect(Rect{line.X, line.Y + line.H - 3, line.W, 1}, Shape{Fill: ink})
		}
		line.X += line.W
	}
}
