package kit

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// clicks counts a run of clicks on one spot: one sets the cursor, two select a word and three a paragraph.
// Fyne's own double tap comes only after a wait, and it has no triple.
type clicks struct {
	count      int
	clickedAt  time.Time
	clicked    int // the offset of the last
	begin, end int // of what the last one selected, which a drag extends
}

const clickTime = 400 * time.Millisecond

func (w *editor) Cursor() desktop.Cursor      { return desktop.TextCursor }
func (w *editor) MouseUp(*desktop.MouseEvent) {}
func (w *editor) DragEnd()                    {}

func (w *editor) offsetUnder(at fyne.Position) int {
	at = at.Subtract(w.origin)
	index := int(at.Y / w.passage.rowHeight())
	if index >= len(w.rows) {
		return len(w.text)
	}
	return w.offsetAt(index, at.X)
}

// unitAt is what the current run of clicks selects at an offset.
func (w *editor) unitAt(offset int) (start, end int) {
	switch w.count {
	case 2:
		return w.wordAt(offset)
	case 3:
		return w.paragraphAt(offset)
	}
	return offset, offset
}

func (w *editor) MouseDown(event *desktop.MouseEvent) {
	offset := w.offsetUnder(event.Position)
	from, to := w.span()
	switch {
	case event.Button == desktop.MouseButtonSecondary && offset >= from && offset <= to:
	case event.Modifier&fyne.KeyModifierShift != 0:
		w.clicks = clicks{begin: w.anchor, end: w.anchor}
		w.move(offset, true)
	default:
		if offset != w.clicked || now().Sub(w.clickedAt) > clickTime {
			w.count = 0
		}
		w.count, w.clicked, w.clickedAt = w.count%3+1, offset, now()
		w.begin, w.end = w.unitAt(offset)
		w.anchor, w.cursor = w.begin, w.end
	}
	w.view.Canvas.Focus(w)
	w.moved()
}

func (w *editor) Dragged(event *fyne.DragEvent) {
	start, end := w.unitAt(w.offsetUnder(event.Position))
	w.anchor, w.cursor = min(w.begin, len(w.text)), end
	if start < w.begin {
		w.anchor, w.cursor = min(w.end, len(w.text)), start
	}
	w.moved()
}

func (w *editor) TappedSecondary(event *fyne.PointEvent) {
	var more []*fyne.MenuItem
	if w.node.Menu != nil {
		more = w.node.Menu()
	}
	w.view.editMenu(w, w.cursor != w.anchor, event.AbsolutePosition, more)
}
