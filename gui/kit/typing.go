package kit

// FinishTyping has the field with the keyboard hand over its text, as if it were left.
// A shortcut leaves the keyboard where it is, and must not act on the value from before the typing.
func (v *View) FinishTyping() {
	if w, typing := v.Canvas.Focused().(*field); typing && w.edited {
		w.leave()
	}
}

// DropNumber puts back a Number field's value, and reports whether anything typed in it was dropped.
func (v *View) DropNumber() bool {
	w, typing := v.Canvas.Focused().(*field)
	if !typing || !w.node.Number || !w.edited || w.Text == w.node.Value {
		return false
	}
	w.load()
	return true
}
