package kit

import (
	"cmp"
	"sort"

	"fyne.io/fyne/v2"

	"roan/export/typeset"
)

// Editor is many lines of text, edited in place. Fyne's own wrapped Entry breaks
// every line again at each key, which takes seconds in a long note; this is a Passage.
type Editor struct {
	Input

	Height float32 // the least to ask for
	Size   float32 // of the text
	// Runs styles the text as it is typed.
	Runs func(text string) []Run
	// Flowing leaves out the box and its scroller: the editor is as tall as its text.
	Flowing bool
	// OnEdge hears an arrow key that would leave the text: -1 at its start and 1 at its end.
	OnEdge func(by int)
	// OnEraseEdge hears a Backspace at the start of the text.
	OnEraseEdge func()
	// OnPaste may take pasted text in place of the editor.
	OnPaste func(text string) bool
	// Menu adds to the right-click menu.
	Menu func() []*fyne.MenuItem
}

const editorPad = 7

func (e Editor) passage(text string) Passage {
	passage := Passage{Text: text, Size: e.Size}
	if e.Runs != nil {
		passage.Runs = e.Runs(text)
	}
	return passage
}

func (e Editor) measure(width float32) fyne.Size {
	if !e.Flowing {
		return fyne.NewSize(width, e.Height)
	}
	return e.passage(e.Value).measure(width).Max(fyne.NewSize(width, e.Height))
}

func (e Editor) place(p *Pen, box Rect) {
	// The widget lives outside its own scroller, so that it keeps its state as the text outgrows the box.
	w := control(p, e.ID, box, newEditor)
	w.placed(p, box)
	w.follow(e)
	if e.Flowing {
		w.rows = w.passage.rows(box.W)
		w.paint(p, box)
		return
	}
	w.rows = w.passage.rows(box.W - 2*editorPad - scrollGutter)
	look := Boxed
	if w.focused {
		look.Stroke = Accent
	}
	p.plate(box, look, false, false)
	text := Drawing{Height: float32(len(w.rows))*w.passage.rowHeight() + 2*editorPad, Paint: func(p *Pen, box Rect) {
		w.paint(p, box.Inset(editorPad-1, editorPad-1))
	}}
	Scroll{ID: e.ID, Child: text}.place(p, box.Inset(1, 1))
}

type editor struct {
	unseen
	part
	selection
	typist
	clicks

	node           Editor
	typing, edited bool
	shift          bool
	seekCursor     bool    // scroll to it at the next paint
	column         float32 // that Up and Down aim for, or 0

	passage Passage
	rows    []row
	origin  fyne.Position // of the first row, within the widget
}

func newEditor() *editor {
	w := &editor{}
	w.ExtendBaseWidget(w)
	return w
}

// follow takes up a new description. Text set from outside, as by Undo, replaces what was being typed.
func (w *editor) follow(e Editor) {
	outside := !w.focused || !w.typing && e.Value != w.node.Value
	if outside && e.Value != w.text {
		w.set(e.Value)
		w.typist, w.seekCursor = typist{}, w.focused
	}
	w.node = e
	w.passage = e.passage(w.text)
}

// rowOf is the row that an offset is on. One at a wrap belongs to the row after it.
func (w *editor) rowOf(offset int) int {
	return sort.Search(len(w.rows), func(i int) bool { return w.rows[i].start > offset }) - 1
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
	return stops[sort.Search(len(stops)-1, func(i int) bool { return w.passage.xOf(r, stops[i])+w.passage.xOf(r, stops[i+1]) > 2*x })]
}

func (w *editor) paint(p *Pen, box Rect) {
	w.origin = fyne.NewPos(box.X-w.box.X, box.Y-w.box.Y)
	if p.scroller != w.scroller {
		w.origin = fyne.NewPos(editorPad, editorPad).Subtract(p.scroller.Offset)
	}
	if w.text == "" {
		Text(w.node.Hint).Size(w.node.Size).Ink(Faint).Wrap().place(p, box.Inset(0, 1))
	}
	from, to := w.span()
	for r, line := range w.passage.inSight(p, w.rows, box) {
		if w.focused && from < to && from <= r.end && to > r.start {
			left := w.passage.xOf(r, from)
			lit := Rect{line.X + left, line.Y, max(w.passage.xOf(r, to)-left, 4), line.H}
			p.rect(lit, p.palette.tinted(Clear, Accent, 30), Clear, 0, 0)
		}
		w.passage.paint(p, r, line)
	}
	if w.focused {
		w.paintCursor(p, box)
	}
}

func (w *editor) paintCursor(p *Pen, box Rect) {
	at, height := w.rowOf(w.cursor), w.passage.rowHeight()
	cursor := Rect{box.X + min(w.passage.xOf(w.rows[at], w.cursor), box.W), box.Y + float32(at)*height, 2, height}
	p.Rect(cursor, Shape{Fill: Accent})
	if w.seekCursor {
		w.seekCursor = false
		p.scroller.reveal(Rect{box.X, cursor.Y, 0, height}.Inset(0, 1-editorPad))
	}
}

// FocusGained scrolls a flowing editor only as far as its cursor, since it may be taller than the window.
func (w *editor) FocusGained() {
	if !w.node.Flowing {
		w.focus(true)
		return
	}
	w.focused, w.seekCursor = true, true
	w.view.Changed()
}

func (w *editor) FocusLost() {
	if w.edited && w.node.OnLeave != nil {
		w.edited = false
		w.node.OnLeave(w.text, w.node.Value) // long typing is never thrown away
	}
	w.shift = false
	w.interrupt()
	w.focus(false)
}

// moved ends a gesture that changed only the selection.
func (w *editor) moved() {
	w.interrupt()
	w.column, w.seekCursor = 0, true
	w.view.Refresh()
}

// insert replaces the selection.
func (w *editor) insert(text string, kind stroke) {
	from, to := w.span()
	if from == to && text == "" {
		return
	}
	if err := w.node.refuses(len(w.text), len(w.text)-(to-from)+len(text)); err != nil {
		w.view.run(func() { w.view.Refuse(err) })
		return
	}
	if kind == typed && from < to {
		kind = replaced
	}
	w.change(kind, w.selection, w.node.History)
	w.replace(text)
	w.changed()
}

func (w *editor) changed() {
	w.typing, w.edited, w.seekCursor, w.column = true, true, true, 0
	w.view.run(func() { w.node.OnChange(w.text) })
	w.typing = false
}

// Selection is what is selected in an editor, as offsets into its text. It stays when the keyboard leaves.
func (v *View) Selection(id string) (from, to int) {
	w, ok := cmp.Or(v.controls[id], v.previous[id]).(*editor)
	if !ok {
		return 0, 0
	}
	return w.span()
}

// Select gives an editor the keyboard at the next Refresh, with a selection in the text that it then has.
func (v *View) Select(id string, from, to int) {
	v.Focus(id)
	v.wantSelected = &selection{anchor: from, cursor: to}
}

// take makes the selection that Select asked for.
func (w *editor) take(wanted *selection) {
	w.anchor, w.cursor = min(wanted.anchor, len(w.text)), min(wanted.cursor, len(w.text))
	w.moved()
}
