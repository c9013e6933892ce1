package kit

import (
	"sort"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"roan/export/typeset"
)

// Editor is many lines of text, edited in place. Fyne's own wrapped Entry
// breaks every line again at each key, which takes seconds in a long note;
// this breaks only the paragraph that changed and draws only the rows in sight.
type Editor struct {
	Input

	Height float32 // the least to ask for
}

const editorPad = 7

var editorFont = Font{}

func rowHeight() float32 { return editorFont.height() + 2 }

func (e Editor) measure(width float32) fyne.Size { return fyne.NewSize(width, e.Height) }

func (e Editor) place(p *Pen, box Rect) {
	// The widget lives outside the scroller, so that it keeps its state as the text outgrows the box.
	w := control(p, e.ID, box, func() *editor {
		w := &editor{}
		w.ExtendBaseWidget(w)
		return w
	})
	w.placed(p, box)
	if !w.focused || !w.typing && e.Value != w.node.Value {
		w.set(e.Value)
	}
	w.node = e
	w.wrap(box.W - 2*editorPad - scrollGutter)
	look := Boxed
	if w.focused {
		look.Stroke = Accent
	}
	p.plate(box, look, false, false)
	Scroll{ID: e.ID, Child: Drawing{Height: float32(len(w.rows))*rowHeight() + 2*editorPad, Paint: w.paint}}.place(p, box.Inset(1, 1))
}

// row is one line on screen, as offsets into the text.
type row struct{ start, end int }

// paragraph is text with the length of each of its rows.
type paragraph struct {
	text    string
	lengths []int
}

type editor struct {
	unseen
	part
	selection

	node           Editor
	typing, edited bool
	shift, follow  bool
	column         float32 // that Up and Down aim for, or 0

	rows       []row
	width      float32
	wrapped    string // the text that rows are for
	paragraphs []paragraph
	origin     fyne.Position // of the first row, within the widget
}

func (w *editor) wrap(width float32) {
	if w.rows != nil && width == w.width && w.text == w.wrapped {
		return
	}
	if width != w.width {
		w.paragraphs = nil
	}
	w.rows, w.width, w.wrapped = w.rows[:0], width, w.text
	known, count := w.paragraphs, strings.Count(w.text, "\n")+1
	w.paragraphs = make([]paragraph, 0, count)
	start := 0
	for text := range strings.SplitSeq(w.text, "\n") {
		// An edit leaves a paragraph at its place from the start, or else from the end.
		next := paragraph{text: text}
		for _, at := range []int{len(w.paragraphs), len(w.paragraphs) + len(known) - count} {
			if next.lengths == nil && at >= 0 && at < len(known) && known[at].text == text {
				next.lengths = known[at].lengths
			}
		}
		if next.lengths == nil {
			measure := func(text string) float64 { return editorFont.about(shown(text)) }
			for line := range typeset.Wrap(text, float64(width), float64(width), measure) {
				next.lengths = append(next.lengths, len(line))
			}
		}
		w.paragraphs = append(w.paragraphs, next)
		for _, length := range next.lengths {
			w.rows, start = append(w.rows, row{start, start + length}), start+length
		}
		start++
	}
}

func shown(text string) string { return strings.ReplaceAll(typeset.Printable(text), "\n", " ") }

// rowOf is the row that an offset is on. One at a wrap belongs to the row after it.
func (w *editor) rowOf(offset int) int {
	return sort.Search(len(w.rows), func(i int) bool { return w.rows[i].start > offset }) - 1
}

func (w *editor) xOf(r row, offset int) float32 {
	return editorFont.exact(shown(w.text[r.start:max(min(offset, r.end), r.start)]))
}

// offsetAt is the place in a row that is nearest to x.
func (w *editor) offsetAt(index int, x float32) int {
	index = max(min(index, len(w.rows)-1), 0)
	r := w.rows[index]
	stops := []int{r.start}
	for letter := range typeset.Letters(w.text[r.start:r.end]) {
		stops = append(stops, stops[len(stops)-1]+len(letter))
	}
	if index+1 < len(w.rows) && w.rows[index+1].start == r.end && len(stops) > 1 {
		stops = stops[:len(stops)-1]
	}
	return stops[sort.Search(len(stops)-1, func(i int) bool { return w.xOf(r, stops[i])+w.xOf(r, stops[i+1]) > 2*x })]
}

func (w *editor) paint(p *Pen, box Rect) {
	box = box.Inset(editorPad-1, editorPad-1)
	w.origin = fyne.NewPos(editorPad, editorPad)
	if p.scroller != w.scroller {
		w.origin = w.origin.Subtract(p.scroller.Offset)
	}
	line := func(i int) Rect { return Rect{box.X, box.Y + float32(i)*rowHeight(), box.W, rowHeight()} }
	if w.text == "" {
		Text(w.node.Hint).Ink(Faint).Wrap().place(p, box)
	}
	from, to := w.span()
	for i := max(int((p.clip.Y-box.Y)/rowHeight()), 0); i < len(w.rows) && p.sees(line(i)); i++ {
		r := w.rows[i]
		if w.focused && from < to && from <= r.end && to > r.start {
			left := w.xOf(r, from)
			p.rect(Rect{box.X + left, line(i).Y, max(w.xOf(r, to)-left, 4), rowHeight()}, p.palette.tinted(Clear, Accent, 30), Clear, 0, 0)
		}
		p.text(line(i), shown(w.text[r.start:r.end]), editorFont, Strong, fyne.TextAlignLeading)
	}
	if w.focused {
		at := w.rowOf(w.cursor)
		cursor := Rect{box.X + w.xOf(w.rows[at], w.cursor), line(at).Y, 2, rowHeight()}
		if p.Rect(cursor, Shape{Fill: Accent}); w.follow {
			w.follow = false
			p.scroller.reveal(cursor.Inset(0, 1-editorPad))
		}
	}
}

func (w *editor) Cursor() desktop.Cursor { return desktop.TextCursor }
func (w *editor) FocusGained()           { w.focus(true) }
func (w *editor) DragEnd()               {}

func (w *editor) FocusLost() {
	if w.edited && w.node.OnLeave != nil {
		w.edited = false
		w.node.OnLeave(w.text, w.node.Value) // long typing is never thrown away
	}
	w.shift = false
	w.focus(false)
}

func (w *editor) point(at fyne.Position, extend bool) {
	at = at.Subtract(w.origin)
	w.move(w.offsetAt(int(at.Y/rowHeight()), at.X), extend)
	w.column, w.follow = 0, true
	w.view.Refresh()
}

func (w *editor) MouseDown(event *desktop.MouseEvent) {
	w.view.Canvas.Focus(w)
	w.point(event.Position, w.shift)
}

func (w *editor) MouseUp(*desktop.MouseEvent)   {}
func (w *editor) Dragged(event *fyne.DragEvent) { w.point(event.Position, true) }

func (w *editor) DoubleTapped(*fyne.PointEvent) {
	w.selectWord()
	w.view.Refresh()
}

func isShift(event *fyne.KeyEvent) bool {
	return event.Name == desktop.KeyShiftLeft || event.Name == desktop.KeyShiftRight
}

func (w *editor) KeyDown(event *fyne.KeyEvent) { w.shift = w.shift || isShift(event) }
func (w *editor) KeyUp(event *fyne.KeyEvent)   { w.shift = w.shift && !isShift(event) }

func (w *editor) TypedRune(r rune) {
	if utf8.ValidRune(r) {
		w.insert(string(r))
	}
}

func (w *editor) insert(text string) {
	from, to := w.span()
	if err := w.node.refuses(len(w.text) - (to - from) + len(text)); err != nil && text != "" {
		w.view.run(func() { w.view.Refuse(err) })
		return
	}
	w.replace(text)
	w.typing, w.edited, w.follow, w.column = true, true, true, 0
	w.view.run(func() { w.node.OnChange(w.text) })
	w.typing = false
}
