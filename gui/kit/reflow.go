package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Nodes that change their shape with the room that they get, so that nothing scrolls sideways.

// Measure is the size that a node wants when it may be at most width wide.
func Measure(node Node, width float32) fyne.Size { return node.measure(width) }

// ByWidth is the node that build makes for the width that there is.
func ByWidth(build func(width float32) Node) Node { return &byWidth{build: build} }

type byWidth struct {
	build func(width float32) Node
	width float32 // that built is for
	built Node
}

func (b *byWidth) at(width float32) Node {
	if b.built == nil || width != b.width {
		b.built, b.width = b.build(width), width
	}
	return b.built
}

func (b *byWidth) measure(width float32) fyne.Size { return b.at(width).measure(width) }
func (b *byWidth) place(p *Pen, box Rect)          { b.at(box.W).place(p, box) }

// FoldUnder turns a row into a column when it has less than least to be wide in.
func (f *Flex) FoldUnder(least float32) Node {
	return ByWidth(func(width float32) Node {
		if width >= least {
			return f
		}
		column := Column(f.gap)
		for _, child := range f.children {
			if fixed, ok := child.(sized); ok {
				fixed.width = 0
				child = fixed
			}
			column.Add(child)
		}
		return column
	})
}

// Grid sets nodes in equal cells of at least least wide, in as few even rows as that allows.
func Grid(gap, least float32, nodes ...Node) Node {
	nodes = present(nodes)
	return ByWidth(func(width float32) Node {
		most := max(int((width+gap)/(least+gap)), 1)
		rows := max((len(nodes)+most-1)/most, 1)
		across := max((len(nodes)+rows-1)/rows, 1)
		grid := Column(gap)
		for cells := range slices.Chunk(nodes, across) {
			row := Row(gap).Stretch()
			for _, cell := range cells {
				row.Add(Grow(cell))
			}
			for range across - len(cells) {
				row.Add(Space())
			}
			grid.Add(row)
		}
		return grid
	})
}

// Apart sets two nodes at the ends of a line, or the second under the first if they do not fit on one.
func Apart(gap float32, left, right Node) Node {
	return ByWidth(func(width float32) Node {
		if left == nil || right == nil || left.measure(width).Width+gap+right.measure(width).Width <= width {
			return Row(0, left, Space(), right)
		}
		return Column(gap, Align(0, 0, left), Align(1, 0, right))
	})
}

// AtLeast gives a node a least height.
func AtLeast(height float32, node Node) Node { return tall{node, height} }

type tall struct {
	Node
	least float32
}

func (t tall) measure(width float32) fyne.Size {
	return t.Node.measure(width).Max(fyne.NewSize(0, t.least))
}

// Split gives Top the height that it wants and Foot the rest. When room is short
// Top scrolls, so that Foot stays in sight.
type Split struct {
	ID        string
	Gap       float32
	Top, Foot Node
	// LeastTop is how far Top may be squeezed.
	LeastTop float32
}

func (s Split) measure(width float32) fyne.Size {
	top := min(s.Top.measure(width).Height, s.LeastTop)
	return fyne.NewSize(width, top+s.Gap+s.Foot.measure(width).Height)
}

func (s Split) place(p *Pen, box Rect) {
	top := min(s.Top.measure(box.W).Height, box.H-s.Gap-s.Foot.measure(box.W).Height)
	Scroll{ID: s.ID, Child: s.Top}.place(p, Rect{box.X, box.Y, box.W, top})
	s.Foot.place(p, Rect{box.X, box.Y + top + s.Gap, box.W, box.H - top - s.Gap})
}
